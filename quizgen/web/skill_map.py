"""Lays skills out in rows, each below all that it needs, with the lines between them."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from quizgen.practice.standing import Standing
from quizgen.practice.syllabus import depths

# A skill's id, and a row. A line that crosses a row takes a place there, so it hides no skill.
_Place = tuple[str, int]


class MapLine(NamedTuple):
    """From the row above. The ends are percentages of the map's width."""

    top: float
    bottom: float
    done: bool  # the prerequisite is mastered


class MapRow(NamedTuple):
    lines: list[MapLine]
    cells: list[Standing | None]  # None where a line passes through


class Island(NamedTuple):
    """Skills that prerequisites join."""

    rows: list[MapRow]
    columns: int


def lay_out(standings: Sequence[Standing]) -> list[Island]:
    skills = {skill.id: skill for skill in standings}
    needs = {name: [n for n in skill.needs if n in skills] for name, skill in skills.items()}
    depth = depths(needs)
    above: dict[_Place, list[_Place]] = {}
    for name in skills:
        above[name, depth[name]] = [(need, depth[name] - 1) for need in needs[name]]
        for need in needs[name]:
            for row in range(depth[need] + 1, depth[name]):
                above[need, row] = [(need, row - 1)]
    return [
        _island({place: ups for place, ups in above.items() if place[0] in group}, skills, depth)
        for group in _groups(needs)
    ]


def _groups(needs: dict[str, list[str]]) -> list[frozenset[str]]:
    group = {name: frozenset([name]) for name in needs}
    for name, its_needs in needs.items():
        joined = group[name].union(*(group[need] for need in its_needs))
        group |= dict.fromkeys(joined, joined)
    return list(dict.fromkeys(group.values()))


def _island(
    above: dict[_Place, list[_Place]], skills: dict[str, Standing], depth: dict[str, int]
) -> Island:
    deepest = max(row for _, row in above)
    layers = [[place for place in above if place[1] == row] for row in range(deepest + 1)]
    columns = max(map(len, layers))
    for upper, lower in pairwise(layers):  # under their prerequisites, fewer lines cross
        lower.sort(key=lambda place: fmean(map(upper.index, above[place])))
    across = {
        place: round(100 * (index + 0.5 + (columns - len(layer)) / 2) / columns, 1)
        for layer in layers
        for index, place in enumerate(layer)
    }
    rows = []
    for layer in layers:
        lines = [
            MapLine(across[up], across[place], skills[up[0]].state in ("mastered", "due"))
            for place in layer
            for up in above[place]
        ]
        rows.append(
            MapRow(lines, [skills[name] if depth[name] == row else None for name, row in layer])
        )
    return Island(rows, columns)
