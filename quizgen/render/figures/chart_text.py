"""A chart in words, and for the terminal."""

from textwrap import wrap

from quizgen.figure import Chart, Series
from quizgen.render.figures.axes import MANY_POINTS, Axis, Plot, Point, plot_of
from quizgen.render.figures.labels import flattened
from quizgen.render.figures.text_plot import symbols, text_plot

_STYLE_WORDS = {"points": "dots", "line": "a line", "steps": "steps", "envelope": "a heavy line"}


def chart_sentences(chart: Chart) -> list[str]:
    plot = plot_of(chart)
    return [
        f"A chart of {chart.y_label or 'y'} against {chart.x_label or 'x'}.",
        *(_series_sentence(series, points, plot) for series, points in plot.series),
        *_guide_sentences(chart, plot),
    ]


def chart_lines(chart: Chart, width: int) -> list[str]:
    plot = plot_of(chart)
    marks = symbols(plot)
    lines = [*wrap(flattened(chart.y_label), width), *text_plot(plot, width)]
    lines += [line.center(len(lines[-2])) for line in wrap(flattened(chart.x_label), width)]
    table = [] if chart.tabled else _table(chart, plot, marks, width)
    notes = _guide_sentences(chart, plot)
    if chart.tabled:
        names = {mark: one.name for mark, one in zip(marks, chart.series, strict=True) if one.name}
        notes[:0] = [", ".join(f"{mark} {name}" for mark, name in names.items())]
    elif table and chart.series[0].style == "steps":
        notes[:0] = [f"Each value holds from that {chart.x_label or 'x'} up to the next."]
    elif not table:
        notes[:0] = [
            f"{mark} {_series_sentence(series, points, plot)}"
            for mark, (series, points) in zip(marks, plot.series, strict=True)
        ]
    lines += ["", *table] if table or any(notes) else []
    for note in notes:
        lines += wrap(flattened(note), width, subsequent_indent="  ", break_on_hyphens=False)
    return lines


def _table(chart: Chart, plot: Plot, marks: list[str], width: int) -> list[str]:
    """A row a series, if the series share their x values and the table fits. Else nothing."""
    shared = {tuple(x for x, _ in points) for _, points in plot.series}
    styles = {series.style for series, _ in plot.series}
    if len(shared) != 1 or len(styles) != 1 or len(xs := shared.pop()) > MANY_POINTS:
        return []
    heading = (chart.x_label or "x") + (" from" if styles == {"steps"} else "")
    rows = [[f"  {flattened(heading)}", *map(plot.x.reading, xs)]]
    for mark, (series, points) in zip(marks, plot.series, strict=True):
        name = flattened(series.name or chart.y_label or "y")
        rows.append([f"{mark} {name}", *(plot.y.reading(y) for _, y in points)])
    first, *others = (max(map(len, column)) for column in zip(*rows, strict=True))
    lines = [
        f"{name:<{first}} │ " + "  ".join(map(str.rjust, cells, others)) for name, *cells in rows
    ]
    return lines if len(lines[0]) <= width else []


def _series_sentence(series: Series, points: list[Point], plot: Plot) -> str:
    style = _STYLE_WORDS[series.style]
    opening = f"{series.name}: {style}" if series.name else style.capitalize()
    if len(points) > MANY_POINTS:
        xs, ys = zip(*points, strict=True)
        return (
            f"{opening}, {len(points):,} points in all, from {_extent(xs, plot.x)} across "
            f"and from {_extent(ys, plot.y)} up."
        )
    read = [(plot.x.reading(x), plot.y.reading(y)) for x, y in points]
    if series.style == "steps":
        return f"{opening} at {', then '.join(f'{y} from {x}' for x, y in read)} onwards."
    link = "at" if series.style == "points" else "through"
    return f"{opening} {link} {', '.join(f'({x}, {y})' for x, y in read)}."


def _guide_sentences(chart: Chart, plot: Plot) -> list[str]:
    sentences = []
    for guides, axis, name in (
        (plot.x_guides, plot.x, chart.x_label or "x"),
        (plot.y_guides, plot.y, chart.y_label or "y"),
    ):
        if len(guides) > MANY_POINTS:
            extent = _extent(tuple(at for at, _ in guides), axis)
            sentences.append(f"{len(guides):,} dashed lines mark {name} from {extent}.")
        elif guides:
            opening = "A dashed line marks" if len(guides) == 1 else "Dashed lines mark"
            places = ", ".join(_guide(name, axis.reading(at), label) for at, label in guides)
            sentences.append(f"{opening} {places}.")
    return sentences


def _guide(name: str, reading: str, label: str) -> str:
    place = f"{name} = {reading}".replace("= ≈", "≈ ")
    return place if label in ("", reading, place) else f"{place} (labelled “{label}”)"


def _extent(values: tuple[float, ...], axis: Axis) -> str:
    return f"{axis.reading(min(values))} to {axis.reading(max(values))}"
