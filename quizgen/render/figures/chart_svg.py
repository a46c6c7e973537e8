"""Draws a chart. Every label stands outside the frame, in room that is measured for it."""

from quizgen.figure import Chart
from quizgen.render.figures.axes import Axis, Plot, Point, corners, plot_of
from quizgen.render.figures.pens import Pen, pens_for
from quizgen.render.figures.sketch import LINE, Sketch, moved, stroke, text, text_width, wrapped

# The frame. Its top left corner is (0, 0) until the margins are known.
_WIDTH = 350
_HEIGHT = 190
_MOST_GUIDE_ROWS = 3
_SIDE_LABEL_WIDTH = 110
_SAMPLE = 34  # the length of a line in the legend
_GUIDE = ' stroke-dasharray="5 3"'


class _Labels:
    """Gathers text, and the room that it takes up."""

    def __init__(self) -> None:
        self.pieces: list[str] = []
        self.left, self.right, self.top, self.bottom = -5.0, _WIDTH + 5.0, -5.0, _HEIGHT + 5.0

    def add(self, x: float, middle: float, label: str, anchor: str = "middle") -> None:
        width = text_width(label)
        start = x - width * {"start": 0, "middle": 0.5, "end": 1}[anchor]
        self.left, self.right = min(self.left, start), max(self.right, start + width)
        self.top = min(self.top, middle - LINE / 2)
        self.bottom = max(self.bottom, middle + LINE / 2)
        self.pieces.append(text(x, middle, label, anchor))


def chart_sketch(chart: Chart) -> Sketch:
    plot = plot_of(chart)
    pens = pens_for([series for series, _ in plot.series])
    labels = _Labels()
    pieces = [_grid(plot, labels), _upright_guides(plot, labels), _level_guides(plot, labels)]
    for pen, (series, points) in zip(pens, plot.series, strict=True):
        marked = _placed(plot, points)
        steps = series.style == "steps"
        path = _placed(plot, corners(series, points, plot.x.high)) if steps else marked
        clipped = plot.window and series.style == "line" and len(marked) > 1
        pieces.append(pen.trace(path, marked[:-1] if clipped else marked))
    for line in reversed(wrapped(chart.y_label, _WIDTH)):
        labels.add(labels.left, labels.top - LINE / 2 - 2, line, "start")
    for line in wrapped(chart.x_label, _WIDTH):
        labels.add(_WIDTH / 2, labels.bottom + LINE / 2 + 1, line)
    pieces.append(_legend(plot, pens, labels))
    left, top = round(2 - labels.left), round(2 - labels.top)
    body = moved("".join(pieces + labels.pieces), left, top)
    return Sketch(left + labels.right + 2, top + labels.bottom + 2, body)


def _across(axis: Axis, value: float) -> float:
    return axis.share(value) * _WIDTH


def _down(axis: Axis, value: float) -> float:
    return (1 - axis.share(value)) * _HEIGHT


def _placed(plot: Plot, points: list[Point]) -> list[Point]:
    x_low, x_scale = plot.x.low, _WIDTH / (plot.x.high - plot.x.low)
    y_high, y_scale = plot.y.high, _HEIGHT / (plot.y.high - plot.y.low)
    return [((x - x_low) * x_scale, (y_high - y) * y_scale) for x, y in points]


def _lines(plot: Plot, xs: list[float], ys: list[float]) -> str:
    upright = [f"M{_across(plot.x, x):.1f} 0V{_HEIGHT}" for x in xs]
    return "".join(upright + [f"M0 {_down(plot.y, y):.1f}H{_WIDTH}" for y in ys])


def _grid(plot: Plot, labels: _Labels) -> str:
    x, y = plot.x, plot.y
    x_ticks = x.ticks()
    room = _WIDTH * x.step / (x.high - x.low)
    every = int((max(text_width(label) for _, label in x_ticks) + 8) // room) + 1
    for value, label in x_ticks:
        if round(value / x.step) % every == 0:
            labels.add(_across(x, value), _HEIGHT + 13, label)
    for value, label in y.ticks():
        labels.add(-7, _down(y, value), label, "end")
    fine = _lines(plot, x.multiples(x.fine_step()), y.multiples(y.fine_step()))
    return (
        stroke(fine, ' stroke-opacity=".09" stroke-width=".7"')
        + stroke(
            _lines(plot, x.multiples(x.step), y.multiples(y.step)),
            ' stroke-opacity=".18" stroke-width=".7"',
        )
        + stroke(f"M0 0V{_HEIGHT}H{_WIDTH}")
    )


def _upright_guides(plot: Plot, labels: _Labels) -> str:
    """Labels stand above their lines, in more rows if they are close. Crowded ones are left off."""
    row_ends = [-float("inf")] * _MOST_GUIDE_ROWS
    for at, label in plot.x_guides:
        x, half = _across(plot.x, at), text_width(label) / 2
        row = next((row for row, end in enumerate(row_ends) if x - half > end + 6), None)
        if label and row is not None:
            row_ends[row] = x + half
            labels.add(x, -14 - row * LINE, label)
    places = dict.fromkeys(f"{_across(plot.x, at):.1f}" for at, _ in plot.x_guides)
    return stroke("".join(f"M{x} -5V{_HEIGHT}" for x in places), _GUIDE)


def _level_guides(plot: Plot, labels: _Labels) -> str:
    """Labels stand to the right, each moved down until it clears the one above."""
    free, leaders = -float("inf"), ""
    for at, label in reversed(plot.y_guides):
        y = _down(plot.y, at)
        lines = wrapped(label, _SIDE_LABEL_WIDTH)
        middle = max(y, free)
        if lines and middle <= _HEIGHT + LINE * _MOST_GUIDE_ROWS:
            leaders += f"M{_WIDTH} {y:.1f}L{_WIDTH + 9} {middle:.1f}"
            for count, line in enumerate(lines):
                labels.add(_WIDTH + 12, middle + count * LINE, line, "start")
            free = middle + len(lines) * LINE + 1
    return stroke(_lines(plot, [], [at for at, _ in plot.y_guides]), _GUIDE) + stroke(leaders)


def _legend(plot: Plot, pens: list[Pen], labels: _Labels) -> str:
    named = zip((series.name for series, _ in plot.series), pens, strict=True)
    entries = dict.fromkeys((name, pen) for name, pen in named if name)
    if not entries:
        return ""
    left, room = labels.left + 4, labels.right - labels.left - 4
    column = max(text_width(name) for name, _ in entries) + _SAMPLE + 18
    columns = max(1, min(len(entries), int((room + 12) // column)))
    left += max(0, (room + 12 - columns * column) / 2)
    top, samples = labels.bottom + LINE, ""
    for count, (name, pen) in enumerate(entries):
        x, y = left + count % columns * column, top + count // columns * (LINE + 3)
        samples += pen.trace([(x, y), (x + _SAMPLE, y)], [(x + _SAMPLE / 2, y)])
        labels.add(x + _SAMPLE + 6, y, name, "start")
    return samples
