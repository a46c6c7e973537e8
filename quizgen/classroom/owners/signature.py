"""Tells when answers point to another paper, or to none. docs/benchmarks.md has the error rates."""

from collections.abc import Mapping, Sequence, Set
from enum import Enum, auto
from math import exp, log, sqrt
from typing import NamedTuple

from quizgen.classroom.owners.answer_index import AnswerIndex, Holders
from quizgen.classroom.owners.fits import Fits

Answers = Mapping[str, str]

# The share of their own paper that a student gets right.
_WEAK, _TYPICAL, _STRONG = 0.3, 0.6, 0.85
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
        return Fits(self._found(answers), self._size, _TYPICAL).of(paper)

    def fits(self, answers: Answers, at_least: float) -> dict[str, float]:
        """Of the papers that have one of the answers, those that fit this well."""
        return Fits(self._found(answers), self._size, _TYPICAL).at_least(at_least)

    def tally(self, answers: Answers, paper: str) -> Tally:
        found = self._found(answers)
        return Tally(sum(each.include(paper) for each in found), len(found))

    def ranks(self, rows: Sequence[Answers], paper: str) -> list[RowRank]:
        """For the rows with one id, the earliest first."""
        if len(rows) == 1:
            return [RowRank.ONLY]
        fits = [self.fit(answers, paper) for answers in rows]
        ranks, best, most_right = [], max(fits), 0
        for found, fit in zip(map(self._found, rows), fits, strict=True):
            if most_right >= _FEWEST_MATCHES and not any(each.include(paper) for each in found):
                ranks.append(RowRank.SETBACK)
            else:
                ranks.append(RowRank.WORSE if fit < best else RowRank.BEST)
            most_right = max(most_right, sum(paper in each.as_key for each in found))
        return ranks

    def misfit(
        self,
        answers: Answers,
        own: str,
        unused: Set[str] = frozenset(),
        rank: RowRank = RowRank.ONLY,
        had_before: str | None = None,
    ) -> Misfit | None:
        """The papers that the answers fit far better than `own`.

        A stray row is likelier to belong to one of the `unused` papers, which no row names. A paper
        that the student `had_before`, by the instructor's word, need only fit better.
        """
        if had_before and self.fit(answers, had_before) > self.fit(answers, own):
            return self._misfit(answers, (had_before,), own)
        found = self._found(answers)
        fewest = 1 if rank is RowRank.SETBACK else _FEWEST_MATCHES
        if sum(each.count > 0 and own not in each.as_key for each in found) < fewest:
            return None
        own_fits = (fits.of(own) + weight for fits, weight in self._by(_OWN_WRITERS, found))
        needed = log(_ODDS) + _log_sum(*own_fits, log(_GUESSERS))
        any_paper = -log(self._size - 1)
        between_them, most = _STRAY_WEIGHTS[rank]
        sharing = len(unused) or 1
        unused_paper = _log_sum(any_paper, log(1 / sharing + min(between_them / sharing, most)))
        odds: dict[str, float] = {}
        for fits, weight in self._by(_OTHER_WRITERS, found):
            for paper, fit in fits.at_least(needed - unused_paper - weight).items():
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

    def _by(self, writers: dict[float, float], found: list[Holders]) -> list[tuple[Fits, float]]:
        """Each writer's fits and log weight. A strong one leaves few parts blank."""
        blanks = len(self.index.personal) - len(found)
        return [
            (Fits(found, self._size, right), log(weight) + blanks * log((1 - right) / (1 - _WEAK)))
            for right, weight in writers.items()
        ]


def _favours(holders: Holders, paper: str, own: str) -> bool:
    return own not in holders.as_key and holders.include(paper)


def _log_sum(*logs: float) -> float:
    most = max(logs)
    return most + log(sum(exp(each - most) for each in logs))
