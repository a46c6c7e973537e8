"""Figures of each kind that questions use, and some awkward ones."""

import random
from fractions import Fraction

from hypothesis import strategies as st

from quizgen.figure import Box, Chart, GuideLine, Series, TreeFigure


def pairs(xs, ys):
    return tuple((str(x), str(y)) for x, y in zip(xs, ys, strict=True))


def shape(nested):
    return Box(children=tuple(map(shape, nested)))


def grown(leaves, rng, edge="", lines=2):
    """A tree of a random shape."""
    label = (f"S = {rng.randrange(200)}", f"mean = {rng.randrange(40) / 2:g}")[:lines]
    if leaves == 1:
        return Box(lines=label, edge=edge)
    left = rng.randrange(1, leaves)
    children = grown(left, rng, "yes", lines), grown(leaves - left, rng, "no", lines)
    return Box(lines=(f"x ≤ {rng.randrange(60)}.5", *label), children=children, edge=edge)


CUT = TreeFigure(
    Box(
        "A",
        ("S = 25",),
        (
            Box("B", ("S = 1",)),
            Box("C", ("S = 21", "g = 16"), (Box("D", ("S = 5",)), Box("E", ("S = 0",))), cut=True),
        ),
    ),
    "Step 1: cut at C",
)
DATA = Chart(
    "x",
    "y",
    (Series("points", pairs(range(1, 7), (1, 2, 4, 7, 8, 11))),),
    (GuideLine("2.5", "x ≤ 2.5"), GuideLine("3.5", "x ≤ 3.5")),
)
ENVELOPE = Chart(
    "α",
    "RSS + α·leaves",
    (
        Series("line", pairs((0, 20), (60, 80)), "1 leaf"),
        Series("line", pairs((0, 20), (45, 85)), "2 leaves"),
        Series("line", pairs((0, 20), (30, 90)), "3 leaves"),
        Series("line", pairs((0, 14), (20, 90)), "5 leaves"),
        Series("line", pairs((0, "37/3"), (16, 90)), "6 leaves"),
        Series("envelope", pairs((0, 4, 5, 15, 20), (16, 40, 45, 75, 80)), "lowest score"),
    ),
    (GuideLine("4", "4"), GuideLine("5", "5"), GuideLine("15", "15")),
)
CURVES = Chart(
    "α",
    "Mean squared error",
    (
        Series("steps", pairs((0, 2, 5, 9, 14), (1, 2, "3.5", 6, 11)), "Curve A"),
        Series("steps", pairs((0, 2, 5, 9, 14), (9, 7, "5.5", 8, 12)), "Curve B"),
    ),
    (GuideLine("7", "marked α"),),
)
_rng = random.Random(1)
FIGURES = {
    "cut": CUT,
    "root": TreeFigure(Box()),
    "shape": TreeFigure(shape([[[], []], [[], [[], []]]]), "Tree B"),
    "four": TreeFigure(grown(4, _rng)),
    "eight": TreeFigure(grown(8, _rng)),
    "sixty": TreeFigure(grown(60, _rng, lines=1)),
    "data": DATA,
    "envelope": ENVELOPE,
    "curves": CURVES,
    "limit": Chart(
        "Leaves",
        "Cross-validated error",
        (Series("line", pairs((1, 2, 3, 5, 8), ("0.92", "0.61", "0.5", "0.47", "0.55"))),),
        y_guides=(GuideLine("0.51", "minimum + 1 SE"), GuideLine("0.47", "minimum")),
    ),
    "thousand": Chart(
        "x",
        "y",
        (
            Series(
                "points",
                pairs(range(1000), (x // 250 * 9 - _rng.randrange(12) for x in range(1000))),
            ),
        ),
        tuple(GuideLine(f"{at}.5", f"{at}.5") for at in (249, 260, 270, 280, 499, 749)),
    ),
    "flat": Chart("", "", (Series("points", pairs(["1000000"], ["-0.001"])),)),
    "empty": Chart("x", "y", ()),
}

_labels = st.text("aW1 .≤<&α", max_size=24)
_numbers = st.builds(
    lambda value, scale: str(value * scale),
    st.fractions(-50, 50, max_denominator=12),
    st.sampled_from([1, 1, 1, 10**6, Fraction(1, 10**5)]),
)


def _boxes(children):
    lines = st.lists(_labels, max_size=3).map(tuple)
    return st.builds(Box, _labels, lines, children, st.sampled_from(["yes", ""]), st.booleans())


trees = st.builds(
    TreeFigure,
    st.recursive(_boxes(st.just(())), lambda box: _boxes(st.tuples(box, box)), max_leaves=12),
    _labels,
)
_guides = st.lists(st.builds(GuideLine, _numbers, _labels), max_size=5).map(tuple)
_series = st.builds(
    Series,
    st.sampled_from(["points", "line", "steps", "envelope"]),
    st.lists(st.tuples(_numbers, _numbers), max_size=5).map(tuple),
    _labels,
)
charts = st.builds(
    Chart, _labels, _labels, st.lists(_series, max_size=4).map(tuple), _guides, _guides, _labels
)
