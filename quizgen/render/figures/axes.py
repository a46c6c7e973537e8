"""A chart's numbers: the range of each axis, its round ticks, and how finely it can be read."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from quizgen.figure import Chart, GuideLine, Series

Point = tuple[float, float]

# Past this many, a series is summed up in words, and its points are drawn small.
MANY_POINTS = 40

_MOST_STEPS = 10
_MOST_FINE_STEPS = 22
_READABLE_PARTS = 200  # an eye finds a value to about this share of an axis


class Axis(NamedTuple):
    low: float
    high: float
    step: float
    whole: bool  # every point on it is at a whole number

    def share(self, value: float) -> float:
        return (value - self.low) / (self.high - self.low)

    def multiples(self, step: float) -> list[float]:
        first, last = math.ceil(self.low / step - 1e-9), math.floor(self.high / step + 1e-9)
        return [count * step for count in range(first, last + 1)]

    def ticks(self) -> list[tuple[float, str]]:
        places = _places(self.step)
        return [(value, _decimal(value, places)) for value in self.multiples(self.step)]

    def fine_step(self) -> float:
        """The gap between the fainter grid lines. Where they would crowd, there are none."""
        fine = self.step / (5 if f"{self.step:e}".startswith("5") else 2)
        crowded = (self.high - self.low) / fine > _MOST_FINE_STEPS
        return self.step if crowded or (self.whole and self.step == 1) else fine

    def reading(self, value: float) -> str:
        """The value no more finely than the picture shows it, so that words give no key away."""
        places = _places((self.high - self.low) / _READABLE_PARTS)
        text = _decimal(value, places)
        if places:
            text = text.rstrip("0").rstrip(".")
        return text if round(value, places) == value else f"≈{text}"


class Plot(NamedTuple):
    x: Axis
    y: Axis
    series: list[tuple[Series, list[Point]]]
    x_guides: list[tuple[float, str]]
    y_guides: list[tuple[float, str]]
    window: bool  # lines under an envelope come clipped to a window, whose edges they reach


def plot_of(chart: Chart) -> Plot:
    series = [
        (one, [(_number(x), _number(y)) for x, y in one.points])
        for one in chart.series
        if one.points
    ]
    x_guides, y_guides = _guides(chart.x_guides), _guides(chart.y_guides)
    xs = [x for _, points in series for x, _ in points]
    ys = [y for _, points in series for _, y in points]
    styles = {one.style for one, _ in series}
    window = "envelope" in styles
    x_room = 0 if window or styles == {"steps"} else 0.04
    x = _axis(xs, x_guides, x_room, 0.12 if styles == {"steps"} else x_room)
    y = _axis(ys, y_guides, 0.04, 0 if window else 0.04, enclosed=not window)
    return Plot(x, y, series, x_guides, y_guides, window)


def corners(series: Series, points: list[Point], right_edge: float) -> list[Point]:
    """The path that joins a series' points."""
    if series.style != "steps":
        return points
    ends = [x for x, _ in points[1:]] + [right_edge]
    return [
        corner for (x, y), end in zip(points, ends, strict=True) for corner in ((x, y), (end, y))
    ]


def _number(exact: str) -> float:
    top, _, bottom = exact.partition("/")
    return int(top) / int(bottom) if bottom else float(top)


def _guides(guides: Sequence[GuideLine]) -> list[tuple[float, str]]:
    return sorted((_number(guide.at), guide.label) for guide in guides)


def _axis(
    values: list[float],
    guides: list[tuple[float, str]],
    below: float,
    above: float,
    enclosed: bool = False,
) -> Axis:
    """Leaves shares of the range free at each end. `enclosed` puts ticks beyond the values."""
    shown = values + [at for at, _ in guides]
    least, most = min(shown, default=0), max(shown, default=1)
    if most - least <= abs(most) * 1e-12:
        margin = abs(most) / 2 or 1
        least, most = least - margin, most + margin
    span = most - least
    whole = span >= 1 and all(value % 1 == 0 for value in values)
    step = _round_step(span / _MOST_STEPS)
    if whole:
        step = max(step, 1)
    low, high = least - below * span, most + above * span
    if enclosed:
        low = min(low, math.floor(least / step + 1e-9) * step)
        high = max(high, math.ceil(most / step - 1e-9) * step)
    return Axis(low, high, step, whole)


def _round_step(least: float) -> float:
    power = 10.0 ** math.floor(math.log10(least))
    return next(size * power for size in (1, 2, 5, 10) if size * power >= least * (1 - 1e-9))


def _places(step: float) -> int:
    return max(0, -math.floor(math.log10(step) + 1e-9))


def _decimal(value: float, places: int) -> str:
    return f"{value:z.{places}f}".replace("-", "−")
