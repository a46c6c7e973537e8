"""With no roster, tells a mistyped id in a sheet of points from a student who typed nothing.

A mistyped id splits one student in two: each half has parts that the other lacks. So have two
students whose markers share out the work, but then their files are not about the same students.
"""

from collections.abc import Iterator, Mapping, Sequence, Set
from functools import cache
from typing import NamedTuple

from quizgen.classroom.messages import listed, quoted, who
from quizgen.classroom.owners.lookalikes import Names, NearIds, are_other_names
from quizgen.classroom.owners.matching import Match
from quizgen.classroom.students import Student
from quizgen.classroom.tables.responses import Submission

_MOST_SUGGESTED = 3
_MOST_MISTYPED = 0.2  # of a sheet's ids
_BY_NAME = "has the name of"


class PointsSoFar(NamedTuple):
    student: Student
    given: Set[str]  # the parts for which a sheet has points
    awaited: Set[str]
    named_in: Submission | None  # a sheet's row, if nothing else vouches for the id


def stray_points(
    everyone: Sequence[PointsSoFar], ids_in: Mapping[str, Set[str]]
) -> Iterator[tuple[Submission, Match]]:
    """Each row that may be an earlier student's. Its own id is the last of its candidates.

    `ids_in` has the students for whom each file gives answers or points.
    """
    if not any(each.awaited for each in everyone) or not any(each.named_in for each in everyone):
        return
    places = {each.student: at for at, each in enumerate(everyone)}
    near, names = NearIds(places), Names(places)

    @cache
    def awaiting(labels: frozenset[str]) -> list[Student]:
        return [each.student for each in everyone if each.awaited & labels]

    @cache
    def files_of(student: Student) -> frozenset[str]:
        return frozenset(file for file, ids in ids_in.items() if student.id in ids)

    @cache
    def are_one_group(*files: frozenset[str]) -> bool:
        groups = ({id for file in each for id in ids_in[file]} for each in files)
        fewer, more = sorted(groups, key=len)
        return len(fewer - more) <= max(1, len(fewer) * _MOST_MISTYPED)

    for at, stray in enumerate(everyone):
        if not (row := stray.named_in):
            continue
        student = stray.student
        waiting = awaiting(frozenset(stray.given))
        for clue, found in (
            (_BY_NAME, names.others(student.name)),
            ("is close to", near.swapped(student.id)),
            ("is close to", near.mistyped(student.id)),
            ("may be from", waiting if stray.awaited and len(waiting) == 1 else []),
        ):
            earlier = sorted(places[each] for each in found if places[each] < at)
            halves = (everyone[n].student for n in earlier if _is_other_half(everyone[n], stray))
            likely = [
                each
                for each in halves
                if files_of(each).isdisjoint(files_of(student))
                and (clue == _BY_NAME or are_one_group(files_of(each), files_of(student)))
            ]
            if likely := likely[:_MOST_SUGGESTED]:
                doubt = (
                    f"{quoted(student.id)} has points for {listed(stray.given)}, but no answers. "
                    f"It {clue} {' or '.join(map(who, likely))}, who lacks those points. Say whose "
                    "they are, or correct the wrong id in its file and mark that again."
                )
                yield row, Match(None, doubt, (*likely, student), "unknown")
                break


def _is_other_half(other: PointsSoFar, stray: PointsSoFar) -> bool:
    if other.given & stray.given or are_other_names(other.student.name, stray.student.name):
        return False
    return bool(stray.awaited or other.awaited & stray.given)
