"""How each series is drawn. Dashes and markers tell them apart, so colour is never needed."""

from typing import NamedTuple

from quizgen.figure import Series
from quizgen.render.figures.axes import MANY_POINTS, Point
from quizgen.render.figures.sketch import stroke

_DASHES = ("", "8 4", "2 3", "10 3 2 3", "4 3")
_CIRCLE = "m-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0"
_SQUARE = "m-3.2-3.2h6.4v6.4h-6.4z"
_TRIANGLE = "m0-4.5l4.2 7.5h-8.4z"
_DIAMOND = "m0-4.6l4.6 4.6-4.6 4.6-4.6-4.6z"
_SPECK = "m-1.4 0a1.4 1.4 0 1 0 2.8 0a1.4 1.4 0 1 0-2.8 0"
_MARKERS = (
    (_CIRCLE, True),
    (_SQUARE, False),
    (_TRIANGLE, True),
    (_DIAMOND, False),
    (_SQUARE, True),
    (_CIRCLE, False),
    (_DIAMOND, True),
    (_TRIANGLE, False),
)


class Pen(NamedTuple):
    line: str | None  # the line's attributes, or None for separate dots
    marker: str = ""
    filled: bool = True

    def trace(self, path: list[Point], marked: list[Point]) -> str:
        joined = ""
        if self.line is not None:
            joined = stroke("M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in path), self.line)
        crowded = len(marked) > MANY_POINTS
        if not self.marker or (crowded and joined):
            return joined
        shape = _SPECK if crowded and self.marker == _CIRCLE else self.marker
        marks = "".join([f"M{x:.1f} {y:.1f}{shape}" for x, y in marked])
        return joined + (f'<path d="{marks}"/>' if self.filled else stroke(marks))


def pens_for(all_series: list[Series]) -> list[Pen]:
    """Series of one name and style share a pen."""
    turns: dict[tuple[str, str], int] = {}
    pens = []
    for series in all_series:
        if series.style == "envelope":
            pens.append(Pen(' stroke-width="6" stroke-opacity=".4" stroke-linejoin="round"'))
        elif not series.name and series.style != "points" and len(all_series) > 1:
            pens.append(Pen(' stroke-width="1.5"'))
        else:
            turn = turns.setdefault((series.name, series.style), len(turns))
            dashes = _DASHES[turn % len(_DASHES)]
            line = ' stroke-width="1.5"' + (f' stroke-dasharray="{dashes}"' if dashes else "")
            marker = _MARKERS[turn % len(_MARKERS)]
            pens.append(Pen(None if series.style == "points" else line, *marker))
    return pens
