"""Looks past a row's id, at its name and its answers, for signs that it is someone else's."""

from collections import defaultdict
from collections.abc import Sequence, Set
from functools import cached_property, cmp_to_key
from math import inf, log

from quizgen.classroom.messages import shown, who
from quizgen.classroom.owners.lookalikes import Names, NearIds
from quizgen.classroom.owners.matching import Match, Matcher
from quizgen.classroom.owners.signature import Misfit, RowRank, Signatures
from quizgen.classroom.students import Student
from quizgen.classroom.tables.responses import Submission
from quizgen.classroom.tables.times import is_after

# Log odds that each clue adds for a student being the writer of a row with an unknown id.
_SWAPPED, _MISTYPED, _NAMED = log(15_000), log(3_000), log(100_000)
_HAS_RESPONDED = log(0.05)
_WORST_FIT = log(0.1)  # a weak student's answers fit no paper
_LIKELY = log(3)
_AS_LIKELY = log(10)
_MOST_SUGGESTED = 3


def checked_matches(
    rows: Sequence[Submission], matcher: Matcher, signatures: Signatures, accepted: Set[str]
) -> list[Match]:
    """Whose each row is. Rows from the `accepted` sources are taken at their word."""
    matches = [matcher.match(row) for row in rows]
    if not matcher.roster or matcher.quiz:  # a platform knows who was logged in
        return matches
    clues = _Clues(matcher.roster, signatures, list(zip(rows, matches, strict=True)))

    def checked(row: Submission, match: Match) -> Match:
        if not match.student:
            return clues.with_likely_writers(row, match) if match.problem == "unknown" else match
        if row.source in accepted or matcher.is_decided(match.student, row):
            return match
        return clues.doubt(row, match.student, matcher.papers_had.get(match.student.id)) or match

    return list(map(checked, rows, matches))


def fit_in_words(misfit: Misfit, papers: Sequence[str], own: str) -> str:
    """A fact about the numbers. How it came about is for the instructor to say."""
    best, *others = papers
    also = f" They fit {' and '.join(others)} about as well." if others else ""
    return (
        f"The answers fit {best}: a right answer or a named mistake there matches {misfit.matches} "
        f"of the {misfit.answered} numbers, against {misfit.own_matches} on {own}.{also}"
    )


class _Clues:
    def __init__(
        self, roster: list[Student], signatures: Signatures, rows: list[tuple[Submission, Match]]
    ) -> None:
        self._students = {student.id: student for student in roster}
        self._signatures = signatures
        self._names = Names(roster)
        self._rows: dict[str, list[Submission]] = defaultdict(list)
        for row, match in rows:
            if match.student:
                self._rows[match.student.id].append(row)
        self._absent = self._students.keys() - self._rows.keys()
        self._ranks: dict[int, RowRank] = {}
        for paper, own in self._rows.items():
            if len(own) > 1:
                own.sort(key=cmp_to_key(_by_time))
                ranks = signatures.ranks([row.answers for row in own], paper)
                self._ranks.update(zip(map(id, own), ranks, strict=True))

    def doubt(self, row: Submission, student: Student, had_before: str | None) -> Match | None:
        rank = self._ranks.get(id(row), RowRank.ONLY)
        misfit = self._signatures.misfit(row.answers, student.id, self._absent, rank, had_before)
        named = self._names.others(row.name, than=student)[:_MOST_SUGGESTED]
        if misfit and (agreed := tuple(each.id for each in named if each.id in misfit.papers)):
            matches = self._signatures.tally(row.answers, agreed[0]).matches
            misfit = misfit._replace(papers=agreed, matches=matches)
        fitting = [self._students[paper] for paper in misfit.papers] if misfit else []
        if not (named or fitting):
            return None
        why = f"The id is that of {who(student)}"
        why += f", but the name that of {' or '.join(map(who, named))}." if named else "."
        if misfit:
            papers = [f"the paper of {who(each)}" for each in fitting]
            why += " " + fit_in_words(misfit, papers, f"the paper of {shown(student.id)}")
            if rank in (RowRank.WORSE, RowRank.SETBACK):
                why += " Another row with this id fits its own paper better."
        likeliest = [*named, *fitting][0]
        has = "no response" if likeliest.id in self._absent else "a row of their own"
        why += f" {shown(likeliest.id)} has {has}."
        candidates = tuple(dict.fromkeys([*named, *fitting, student]))
        return Match(None, why, candidates, "name" if named else "fit")

    def with_likely_writers(self, row: Submission, match: Match) -> Match:
        typed = row.id or row.email
        clues: dict[str, dict[str, float]] = defaultdict(dict)
        for students, clue, weight in (
            (self._near_ids.mistyped(typed), "is close to", _MISTYPED),
            (self._near_ids.swapped(typed), "is close to", _SWAPPED),
            (self._names.others(row.name), "has the name of", _NAMED),
        ):
            for student in students:
                clues[student.id][clue] = weight
        absent, present = -log(len(self._absent) or 1), _HAS_RESPONDED - log(len(self._students))
        fits = {id: self._signatures.fit(row.answers, id) for id in clues}
        odds = {
            id: max(fit, _WORST_FIT)
            + sum(clues[id].values())
            + (absent if id in self._absent else present)
            for id, fit in (self._signatures.fits(row.answers, _LIKELY - absent) | fits).items()
        }
        least = max(_LIKELY, max(odds.values(), default=-inf) - _AS_LIKELY)
        likely = sorted((id for id in odds if odds[id] >= least), key=lambda id: (-odds[id], id))
        writers = tuple(self._students[id] for id in likely[:_MOST_SUGGESTED])
        reasons = (self._reason(row, each, list(clues[each.id])) for each in writers)
        return match._replace(doubt=" ".join([match.doubt, *reasons]), likely=writers)

    def _reason(self, row: Submission, student: Student, clues: list[str]) -> str:
        reason = f"It {' and '.join(clues) or 'may be from'} {who(student)}, who has "
        reason += "no response" if student.id in self._absent else "another row"
        matches, answered = self._signatures.tally(row.answers, student.id)
        if matches:
            reason += f", and whose paper matches {matches} of its {answered} numeric answers"
        return f"{reason}."

    @cached_property
    def _near_ids(self) -> NearIds:
        return NearIds(self._students.values())


def _by_time(row: Submission, other: Submission) -> int:
    if not row.times or not other.times:
        return 0
    return is_after(row.times[0], other.times[0]) - is_after(other.times[0], row.times[0])
