"""With no roster, tells a mistyped id in a sheet of points from a student who typed nothing.

A mistyped id splits one student in two: each half has parts that the other lacks.
"""

from collections.abc import Iterator, Sequence, Set
from functools import cache
from typing import NamedTuple

from quizgen.classroom.messages import listed, quoted, who
from quizgen.classroom.owners.lookalikes import Names, NearIds, are_other_names
from quizgen.classroom.owners.matching import Match
from quizgen.classroom.students import Student
from quizgen.classroom.tables.responses import Submission

_MOST_SUGGESTED = 3


class PointsSoFar(NamedTuple):
    student: Student
    given: Set[str]  # the parts for which a sheet has points
    awaited: Set[str]
    named_in: Submission | None  # a sheet's row, if nothing else vouches for the id


def stray_points(everyone: Sequence[PointsSoFar]) -> Iterator[tuple[Submission, Match]]:
    """Each row that may be an earlier student's. Its own id is the last of its candidates."""
    if not any(each.awaited for each in everyone) or not any(each.named_in for each in everyone):
        return
    places = {each.student: at for at, each in enumerate(everyone)}
    near, names = NearIds(places), Names(places)

    @cache
    def awaiting(labels: frozenset[str]) -> list[Student]:
        return [each.student for each in everyone if each.awaited & labels]

    for at, stray in enumerate(everyone):
        if not (row := stray.named_in):
            continue
        student = stray.student
        waiting = awaiting(frozenset(stray.given))
        for clue, found in (
            ("has the name of", names.others(student.name)),
            ("is close to", near.swapped(student.id)),
            ("is close to", near.mistyped(student.id)),
            ("may be from", waiting if stray.awaited and len(waiting) == 1 else []),
        ):
            earlier = sorted(places[each] for each in found if places[each] < at)
            likely = [everyone[n].student for n in earlier if _is_other_half(everyone[n], stray)]
            if likely := likely[:_MOST_SUGGESTED]:
                doubt = (
                    f"{quoted(student.id)} has points for {listed(stray.given)}, but no answers. "
                    f"It {clue} {' or '.join(map(who, likely))}, who lacks those points. Say whose "
                    "they are, or correct the wrong id in its file and mark that again."
                )
                yield row, Match(None, doubt, (*likely, student), "unknown")
                break


def _is_other_half(other: PointsSoFar, stray: PointsSoFar) -> bool:
    if other.named_in and stray.named_in and other.named_in.source == stray.named_in.source:
        return False  # one sheet lists both
    if other.given & stray.given or are_other_names(other.student.name, stray.student.name):
        return False
    return bool(stray.awaited or other.awaited & stray.given)
