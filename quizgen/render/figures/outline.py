"""A tree as a list of rows, parents first. There is no recursion, so depth is no limit."""

from typing import NamedTuple

from quizgen.figure import Box


class Place(NamedTuple):
    box: Box
    depth: int
    parent: int  # its row's index, or -1 for the root
    last: bool  # the last child of its parent
    removed: bool  # below a cut


def outline(root: Box) -> list[Place]:
    rows: list[Place] = []
    waiting = [Place(root, 0, -1, True, False)]
    while waiting:
        row = waiting.pop()
        for place, child in enumerate(reversed(row.box.children)):
            removed = row.removed or row.box.cut
            waiting.append(Place(child, row.depth + 1, len(rows), place == 0, removed))
        rows.append(row)
    return rows
