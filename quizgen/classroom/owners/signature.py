"""Measures how well a row of answers fits each paper. docs/benchmarks.md gives its error rates.

A fit is a log likelihood ratio: how much likelier the answers are from a student who worked on
that paper than from one who never saw it. A match counts for more the fewer papers share it.
"""

from collections.abc import Mapping, Sequence, Set
from enum import Enum, auto
from math import exp, hypot, log, sqrt
from typing import NamedTuple

from quizgen.classroom.owners.answer_index import AnswerIndex, Holders

Answers = Mapping[str, str]

# The share of their own paper that a student gets right, and how their other answers fall.
_WEAK, _TYPICAL, _STRONG = 0.3, 0.6, 0.85
_EACH_MISTAKE, _OTHER = 0.25, 0.625
# Who may have written a row, with weights. A poor fit to another paper is too often chance, so
# there a weak writer counts for little.
_OWN_WRITERS = {_WEAK: 0.5, _STRONG: 0.5}
_OTHER_WRITERS = {_WEAK: 0.15, _STRONG: 1}
_GUESSERS = 0.01  # the share of rows that owe nothing to any paper
_ODDS = 30  # how much likelier another paper must be, after allowing for how many there are
_FEWEST_MATCHES = 2
_AS_GOOD = log(3)
_MOST_NAMED = 3

# The share of answers that a weak class takes from its own papers, and how usual such a class is.
_WEAK_CLASSES = ((0.35, 0.9), (0.1, 0.1))
_TOO_WEAK = 0.25
_DEVIATIONS = 3


class RowRank(Enum):
    """How well a row fits its paper, beside the other rows with the same id."""

    ONLY = auto()
    BEST = auto()
    WORSE = auto()
    SETBACK = auto()  # it matches nothing, after a row that had several numbers right


# A mistyped id leaves one student with two rows and another with none. So a row's rank makes the
# students with no row likelier writers. Each pair is the weight that they share, and the
# most that one of them gets.
_STRAY_WEIGHTS = {
    RowRank.ONLY: (0, 0),
    RowRank.BEST: (60, 3),
    RowRank.WORSE: (60, 3),
    RowRank.SETBACK: (60, 60),
}


class Misfit(NamedTuple):
    papers: tuple[str, ...]  # the best first; several if they fit about as well
    matches: int  # with the first of them
    own_matches: int
    answered: int


class Tally(NamedTuple):
    matches: int
    answered: int


class Signatures:
    def __init__(self, index: AnswerIndex) -> None:
        self.index = index
        self._size = len(index.papers)

    def fit(self, answers: Answers, paper: str) -> float:
        return self._fit(self._found(answers), paper)

    def fits(self, answers: Answers, at_least: float) -> dict[str, float]:
        """Of the papers that have one of the answers, those that fit this well."""
        return self._fits(self._found(answers), at_least)

    def tally(self, answers: Answers, paper: str) -> Tally:
        found = self._found(answers)
        return Tally(sum(each.include(paper) for each in found), len(found))

    def standings(self, rows: Sequence[Answers], paper: str) -> list[RowRank]:
        """For the rows with one id, the earliest first."""
        if len(rows) == 1:
            return [RowRank.ONLY]
        fits = [self.fit(answers, paper) for answers in rows]
        standings, best, most_right = [], max(fits), 0
        for found, fit in zip(map(self._found, rows), fits, strict=True):
            if most_right >= _FEWEST_MATCHES and not any(each.include(paper) for each in found):
                standings.append(RowRank.SETBACK)
            else:
                standings.append(RowRank.WORSE if fit < best else RowRank.BEST)
            most_right = max(most_right, sum(paper in each.as_key for each in found))
        return standings

    def misfit(
        self,
        answers: Answers,
        own: str,
        unused: Set[str] = frozenset(),
        standing: RowRank = RowRank.ONLY,
        had_before: str | None = None,
    ) -> Misfit | None:
        """The papers that the answers fit far better than `own`.

        A stray row is likelier to belong to one of the `unused` papers, which no row names. A paper
        that the student `had_before`, by the instructor's word, need only fit better.
        """
        found = self._found(answers)
        if had_before and self._fit(found, had_before) > self._fit(found, own):
            return self._misfit(answers, (had_before,), own)
        fewest = 1 if standing is RowRank.SETBACK else _FEWEST_MATCHES
        if sum(each.count > 0 and own not in each.as_key for each in found) < fewest:
            return None
        own_fits = (
            self._fit(found, own, right) + weight
            for right, weight in self._weighed(_OWN_WRITERS, found)
        )
        needed = log(_ODDS) + _log_sum(*own_fits, log(_GUESSERS))
        any_paper = -log(self._size - 1)
        between_them, most = _STRAY_WEIGHTS[standing]
        sharing = len(unused) or 1
        unused_paper = _log_sum(any_paper, log(1 / sharing + min(between_them / sharing, most)))
        odds: dict[str, float] = {}
        for right, weight in self._weighed(_OTHER_WRITERS, found):
            for paper, fit in self._fits(found, needed - unused_paper - weight, right).items():
                fit += weight + (unused_paper if paper in unused else any_paper)
                if fit >= needed and sum(_favours(each, paper, own) for each in found) >= fewest:
                    odds[paper] = max(fit, odds.get(paper, fit))
        if not odds:
            return None
        ranked = sorted(odds, key=lambda paper: (-odds[paper], paper))[:_MOST_NAMED]
        best = tuple(paper for paper in ranked if odds[ranked[0]] - odds[paper] < _AS_GOOD)
        return self._misfit(answers, best, own)

    def fit_nobody(self, rows: Sequence[tuple[Answers, str]]) -> bool:
        """Whether chance explains the rows' matches, where even a weak class would have more."""
        trials = [
            (each.include(paper), each.count / self._size)
            for answers, paper in rows
            for each in self._found(answers)
        ]
        excess = sum(matched - chance for matched, chance in trials)
        if excess > _DEVIATIONS * sqrt(sum(chance * (1 - chance) for _, chance in trials)):
            return False
        as_weak_class = (
            log(usual) + sum(log(1 - own + (own / chance if hit else 0)) for hit, chance in trials)
            for own, usual in _WEAK_CLASSES
        )
        if _log_sum(*as_weak_class) >= log(_TOO_WEAK):
            return False
        # A column of ids that has slipped gives rows that fit the wrong papers. They become cases.
        return 2 * sum(bool(self.misfit(*row)) for row in rows) < len(rows)

    def _misfit(self, answers: Answers, papers: tuple[str, ...], own: str) -> Misfit:
        matches, answered = self.tally(answers, papers[0])
        return Misfit(papers, matches, self.tally(answers, own).matches, answered)

    def _found(self, answers: Answers) -> list[Holders]:
        return self.index.look_up(answers, self.index.personal)

    def _weighed(
        self, writers: dict[float, float], found: list[Holders]
    ) -> list[tuple[float, float]]:
        """Each writer's log weight, given that a strong one leaves few parts blank."""
        blanks = len(self.index.personal) - len(found)
        return [
            (right, log(weight) + blanks * log((1 - right) / (1 - _WEAK)))
            for right, weight in writers.items()
        ]

    def _fit(self, found: list[Holders], paper: str, right: float = _TYPICAL) -> float:
        matched = (each for each in found if each.include(paper))
        gains = (self._gains(each, right)[paper not in each.as_key] for each in matched)
        return _no_match(found, right) + sum(gains)

    def _fits(
        self, found: list[Holders], at_least: float, right: float = _TYPICAL
    ) -> dict[str, float]:
        """Takes the rarest values first, and drops each paper once it cannot reach `at_least`."""
        start = _no_match(found, right)
        rarest_first = sorted((each for each in found if each.count), key=lambda each: each.count)
        gains = [self._gains(each, right) for each in rarest_first]
        to_come = sum(as_key for as_key, _ in gains)
        fits: dict[str, float] = {}
        for each, (as_key, as_mistake) in zip(rarest_first, gains, strict=True):
            is_open = start + to_come >= at_least
            if not is_open:
                fits = {paper: fit for paper, fit in fits.items() if fit + to_come >= at_least}
            for papers, gain in ((each.as_key, as_key), (each.as_mistake, as_mistake)):
                for paper in papers if is_open else papers.intersection(fits):
                    fits[paper] = fits.get(paper, start) + gain
            to_come -= as_key
        return {paper: fit for paper, fit in fits.items() if fit >= at_least}

    def _gains(self, holders: Holders, right: float) -> tuple[float, float]:
        """What a match adds to a fit: as the key, and as a named mistake."""
        # One paper with a value says little about how common it is, so it counts for a quarter.
        papers = len(holders.as_key) + len(holders.as_mistake) / 4
        chance = max(papers - 0.75, 0.25) / self._size
        if holders.whole is not None:  # slips and guesses often land on small whole numbers
            chance = hypot(chance, 0.5 / (abs(holders.whole) + 2))
        unmatched = _OTHER * chance
        return log(1 + right / (1 - right) / unmatched), log(1 + _EACH_MISTAKE / unmatched)


def _no_match(found: list[Holders], right: float) -> float:
    return len(found) * log(_OTHER * (1 - right))


def _favours(holders: Holders, paper: str, own: str) -> bool:
    return own not in holders.as_key and holders.include(paper)


def _log_sum(*logs: float) -> float:
    most = max(logs)
    return most + log(sum(exp(each - most) for each in logs))
