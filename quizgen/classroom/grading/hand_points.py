"""What several sheets of points come to, when each is laid over the earlier ones."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from quizgen.classroom.tables.points import PointsRow
from quizgen.errors import QuizgenError

Cells = dict[tuple[str, str], float]  # by student and part


class HandPoints(NamedTuple):
    given: dict[str, dict[str, float]]  # by student and part
    last: dict[str, PointsRow]  # by student
    spared: list[str]  # the sheets that a later one overlaps too little to correct


def laid_over(
    sheets: Sequence[Sequence[PointsRow]], owner: Callable[[PointsRow], str]
) -> HandPoints:
    """A later cell outranks an earlier. An empty one leaves it, so markers can share the work.

    Only a correction takes points away. Every marker's copy may be called points.xlsx, and two may
    overlap, so a correction must also fill at least half of the earlier sheet's cells.
    """
    layers: list[tuple[Sequence[PointsRow], Cells]] = []
    last: dict[str, PointsRow] = {}
    spared: dict[str, None] = {}
    for rows in filter(None, sheets):
        cells: Cells = {}
        empty = set()
        for row in rows:
            if not (id := owner(row)):
                continue
            empty |= {(id, label) for label in row.points if label not in row.given}
            for label, points in row.given.items():
                if cells.setdefault((id, label), points) != points:
                    raise QuizgenError(
                        f"{row.who.place}: an earlier row gives {id} other points for {label}. "
                        "Keep one of the two."
                    )
            if row.given and (row.who.paper or id not in last):
                last[id] = row
        for before, earlier in layers:
            if before[0].who.file != rows[0].who.file or earlier.keys().isdisjoint(cells):
                continue
            moved = _under_mistaken_ids(before, rows, owner)
            dropped = earlier.keys() & (empty | moved)
            if 2 * len(earlier.keys() - cells - moved) <= len(earlier):
                for cell in dropped:
                    del earlier[cell]
            elif dropped:
                spared[before[0].who.source] = None
        layers.append((rows, cells))
    given: dict[str, dict[str, float]] = {}
    for _, cells in layers:
        for (id, label), points in cells.items():
            given.setdefault(id, {})[label] = points
    return HandPoints(given, last, list(spared))


def _under_mistaken_ids(
    before: Sequence[PointsRow], now: Sequence[PointsRow], owner: Callable[[PointsRow], str]
) -> set[tuple[str, str]]:
    """The cells of each earlier row that now has the same place and points, but another id."""
    earlier_ids, ids = set(map(owner, before)), set(map(owner, now))
    newcomers = {row.who.row: row.given for row in now if owner(row) not in earlier_ids}
    return {
        (owner(row), label)
        for row in before
        if owner(row) not in ids and newcomers.get(row.who.row) == row.given
        for label in row.given
    }
