"""A partition as SVG: its regions to scale, with a tick wherever one of them ends."""

from fractions import Fraction

from quizgen.figure import Partition
from quizgen.render.figures.sketch import LINE, Sketch, stroke, text, text_width

_WIDTH, _HEIGHT = 240, 190
_MARGIN, _TICK = 10, 4


def partition_sketch(figure: Partition) -> Sketch:
    across, up = figure.x_edges, figure.y_edges
    left = LINE + _MARGIN + _TICK + max(map(text_width, up))
    bottom = _MARGIN + _HEIGHT
    x, y = _placed(across, left, _WIDTH), _placed(up, bottom, -_HEIGHT)
    body = ""
    for cell in figure.cells:
        x0, x1, y0, y1 = x[cell.left], x[cell.right], y[cell.bottom], y[cell.top]
        body += stroke(f"M{x0} {y0}H{x1}V{y1}H{x0}z", ' stroke-width="1.5"')
        body += text((x0 + x1) / 2, (y0 + y1) / 2, cell.name, more=' font-weight="bold"')
    ticks = "".join(f"M{at} {bottom}v{_TICK}" for at in x.values())
    ticks += "".join(f"M{left:.0f} {at}h-{_TICK}" for at in y.values())
    body += stroke(ticks)
    body += "".join(text(at, bottom + _TICK + _MARGIN, edge) for edge, at in x.items())
    body += "".join(text(left - _TICK - 3, at, edge, "end") for edge, at in y.items())
    body += text(left + _WIDTH / 2, bottom + _TICK + _MARGIN + LINE + 2, figure.x_label)
    turn = f"translate({LINE / 2 + 1} {bottom - _HEIGHT / 2}) rotate(-90)"
    body += f'<g transform="{turn}">{text(0, 0, figure.y_label)}</g>'
    right = left + _WIDTH + max(_MARGIN, text_width(across[-1]) / 2 + 2)
    return Sketch(right, bottom + _TICK + 2 * _MARGIN + LINE + 2, body)


def _placed(edges: list[str], start: float, length: int) -> dict[str, int]:
    low, high = Fraction(edges[0]), Fraction(edges[-1])
    return {at: round(start + length * (Fraction(at) - low) / (high - low)) for at in edges}
