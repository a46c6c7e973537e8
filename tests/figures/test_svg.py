import re
from fractions import Fraction
from itertools import combinations, pairwise
from xml.etree import ElementTree

import pytest
import typst
from hypothesis import given, settings

from quizgen.figure import Box, Chart, GuideLine, Series, TreeFigure
from quizgen.render.figures.forms import figure_graphic
from quizgen.render.figures.sketch import text_width
from tests.figures.samples import CURVES, CUT, DATA, FIGURES, charts, pairs, trees

SVG = "{http://www.w3.org/2000/svg}"


def figure_svg(figure):
    return figure_graphic(figure).svg()


def placed(figure):
    """The drawing's size, and each element with the shift that its groups give it."""
    root = ElementTree.fromstring(figure_svg(figure))
    found = []

    def visit(element, x, y):
        if shift := element.get("transform"):
            dx, dy = map(float, re.findall(r"-?\d+", shift))
            x, y = x + dx, y + dy
        found.append((element, x, y))
        for child in element:
            visit(child, x, y)

    visit(root, 0, 0)
    return float(root.get("width")), float(root.get("height")), found


def bounds(found, tag):
    for element, x, y in found:
        if element.tag != SVG + tag or (tag == "text" and not (element.text or "").strip()):
            continue
        x, y = x + float(element.get("x")), y + float(element.get("y"))
        if tag == "rect":
            yield x, y, x + float(element.get("width")), y + float(element.get("height"))
        else:
            width = text_width(element.text)
            x -= width * {"start": 0, None: 0.5, "end": 1}[element.get("text-anchor")]
            yield x + 1, y - 10, x + width - 1, y + 3


def assert_tidy(figure):
    width, height, found = placed(figure)
    for tag in ("rect", "text"):
        boxes = list(bounds(found, tag))
        for left, top, right, bottom in boxes:
            assert 0 <= left <= right + 2 and right <= width and 0 <= top < bottom <= height
        for a, b in combinations(boxes, 2):
            assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]


def texts(figure):
    return [element.text for element, _, _ in placed(figure)[2] if element.tag == SVG + "text"]


@pytest.mark.parametrize("name", FIGURES)
def test_no_label_or_node_collides_or_leaves_the_drawing(name):
    assert_tidy(FIGURES[name])


@settings(max_examples=150)
@given(trees | charts)
def test_nor_in_any_other_figure(figure):
    assert_tidy(figure)


@pytest.mark.parametrize("name", FIGURES)
def test_a_drawing_takes_the_page_s_colour_and_has_no_ids(name):
    for element, _, _ in placed(FIGURES[name])[2]:
        assert "id" not in element.attrib
        assert {element.get("fill"), element.get("stroke")} <= {None, "none", "currentColor"}


def test_typst_places_every_figure_with_its_own_fonts():
    files = {f"{name}.svg": figure_svg(figure).encode() for name, figure in FIGURES.items()}
    files["main.typ"] = "".join(f'#image("{name}")' for name in files).encode()
    pdf, warnings = typst.compile_with_warnings(files, ignore_system_fonts=True)
    assert b"LibertinusSerif" in pdf
    assert not warnings


def test_labels_stay_text():
    label = '</text><script>"a" & b'
    assert texts(TreeFigure(Box(label, ("\x00x < 2",)), label)) == [label, "x < 2", label]


def test_a_cut_node_is_heavy_and_the_nodes_below_it_are_dashed():
    nodes = [element for element, _, _ in placed(CUT)[2] if element.tag == SVG + "rect"]
    assert ["stroke-width" in node.attrib for node in nodes] == [False, False, True, False, False]
    assert ["stroke-dasharray" in node.attrib for node in nodes] == [False] * 3 + [True] * 2


def test_four_shapes_fit_side_by_side_on_a_phone_and_sixty_leaves_on_a_page():
    assert 4 * placed(FIGURES["shape"])[0] < 380
    width, height, _ = placed(FIGURES["sixty"])
    assert width < 650 and height < 1000


def test_a_tree_deeper_than_python_s_stack_is_drawn():
    box = Box()
    for _ in range(1100):
        box = Box(children=(Box(), box))
    assert figure_svg(TreeFigure(box)).count("<rect") == 2201


def test_each_dot_lies_level_with_its_value_on_the_axis():
    _, _, found = placed(DATA)
    ticks = {e.text: float(e.get("y")) - 4.5 for e, _, _ in found if e.get("text-anchor") == "end"}
    dots = next(e.get("d") for e, _, _ in found if "a3.5" in e.get("d", ""))
    heights = [float(y) for y in re.findall(r"M\S+ ([\d.]+)m", dots)]
    assert heights == pytest.approx([ticks[y] for y in ("1", "2", "4", "7", "8", "11")], abs=0.6)


def test_ticks_are_round_and_evenly_spaced():
    chart = Chart("", "", (Series("points", pairs(("1/3", "25/6"), (17, 83))),))
    numbers = [Fraction(label) for label in texts(chart)]
    assert [number for number in numbers if number >= 10] == list(range(10, 91, 10))
    assert {b - a for a, b in pairwise(n for n in numbers if n < 10)} == {Fraction(1, 2)}


def test_curves_differ_in_dashes_and_are_named():
    lines = [e for e, _, _ in placed(CURVES)[2] if e.get("stroke-width") == "1.5"]
    assert len({line.get("stroke-dasharray") for line in lines}) == 2
    assert {"Curve A", "Curve B", "marked α"} <= set(texts(CURVES))


def test_a_guide_beyond_the_data_widens_the_axis():
    assert "20" in texts(Chart("x", "y", DATA.series, (GuideLine("20"),)))


def test_a_line_under_an_envelope_has_no_marker_where_it_is_clipped():
    line = Series("line", pairs((0, 5), (8, 21)), "2 leaves")
    chart = Chart("", "", (line, Series("envelope", pairs((0, 5), (10, 15)))))
    dots = next(e.get("d") for e, _, _ in placed(chart)[2] if "a3.5" in e.get("d", ""))
    assert re.findall(r"M(\S+) ", dots) == ["0.0"]


@pytest.mark.parametrize("top", [7, 27, 48, 95, 270, 490])
def test_grid_lines_stand_far_enough_apart_to_print(top):
    chart = Chart("", "", (Series("steps", pairs((0, 0), (top, top))),))
    grid = next(e.get("d") for e, _, _ in placed(chart)[2] if e.get("stroke-opacity"))
    for pattern in (r"M(\S+) 0V", r"M0 ([\d.]+)H"):
        places = sorted(map(float, re.findall(pattern, grid)))
        assert min(b - a for a, b in pairwise(places)) > 8
