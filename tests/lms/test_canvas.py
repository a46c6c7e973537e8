import re
from html import unescape
from urllib.parse import unquote
from zipfile import ZipFile

import pytest

from quizgen.errors import QuizgenError
from tests.lms.examples import AWKWARD, exported, part, question
from tests.lms.platforms import member, read_canvas, shown


@pytest.fixture
def groups(tmp_path):
    def convert(*parts, **fields):
        return read_canvas(exported(tmp_path, "canvas", question(*parts, **fields)))

    return convert


def test_a_number_is_asked_for_to_exactly_its_places_and_no_wrong_value_is_listed(groups):
    ((_, _, (item,)),) = groups(part("number", "25/6", "70"))
    assert "Give exactly 2 decimal places." in item.text
    assert set(item.boxes[0]) == {"4.17", "4,17", "4.167", "4.1667"}
    assert "If you answered 70: Slip 1." in shown(item.solution)


@pytest.mark.parametrize(
    ("key", "right", "wrong"),
    [
        ("9/2", ("4.50", "4.5", "4,5"), ("4", "5")),
        ("-1/8", ("-0.12", "-0.13", "-.13", "-0.125"), ("0.13", "-0.1")),
        ("100", ("100", "100.00"), ("1", "10")),
        ("-1/1000", ("0", "0.00"), ("0.01",)),
    ],
)
def test_a_rounded_key_may_be_written_in_the_usual_ways(groups, key, right, wrong):
    (accepted,) = groups(part("number", key))[0].items[0].boxes
    assert set(right) <= set(accepted) and not set(wrong) & set(accepted)


def test_a_variant_is_one_question_with_all_its_parts(groups):
    choice = part("choice", "b", ask="Which split?", options=("left", "right"), points=2)
    ((title, points, (item,)),) = groups(part("list", "1, 2, 7/2"), choice, text="Stem.")
    assert (title, points, item.kind) == ("Made up", 3, "fill_in_multiple_blanks_question")
    assert re.search(r"Stem.*box1.*box2.*box3.*Which split.*a. left.*b. right.*box4", item.text)
    assert all(item.accepts("3", "1", "3.50", "B"))
    assert not any(item.accepts("2", "2", "3", "a"))


def test_choices_and_verdicts_are_typed(groups):
    verdict = part("yesno", "no", words=("allowed", "refused"))
    item = groups(part("choices", "a,c", options=("x", "y", "z")), verdict)[0].items[0]
    assert all(item.accepts("a, c", "refused") + item.accepts("ac", "No"))
    assert not any(item.accepts("a", "allowed"))


def test_a_key_may_have_more_places_than_canvas_s_own_numbers(groups):
    assert groups(part("number", "1/7000", places=6))[0].items[0].accepts("0.000143") == [True]


def test_text_that_names_a_box_does_not_become_one(groups):
    assert groups(part("count", "1"), text="See [box1].")[0].items[0].text.count("[box1]") == 1


def test_one_attempt_hidden_results_and_the_total_are_in_the_file(tmp_path):
    path = exported(tmp_path, "canvas", question(part("count", "1", points=7)))
    settings = member(path, "assessment_meta.xml")
    names = ("allowed_attempts", "hide_results", "points_possible")
    assert [settings.findtext("{*}" + name) for name in names] == ["1", "always", "7"]


@pytest.mark.parametrize(("steps", "kept"), [(3, "equation_image"), (90, "α²"), (900, "Answer: 7")])
def test_a_long_solution_is_shortened_until_canvas_can_save_it(groups, steps, kept):
    item = groups(part("count", "7", working=(r"Then $\alpha^2$ grows.",) * steps))[0].items[0]
    assert len(item.solution) < 5120 and kept in item.solution + shown(item.solution)


def test_a_text_that_canvas_would_throw_away_is_refused(groups):
    with pytest.raises(QuizgenError, match="16 KB"):
        groups(part("count", "1"), text="word " * 4000)


def test_awkward_signs_survive_in_text_and_maths(groups):
    text = groups(part("count", "1"), text=AWKWARD)[0].items[0].text
    address, tex = re.search(r'images/([^"]*)".*data-equation-content="([^"]*)"', text).groups()
    assert unquote(unquote(address)) == unescape(tex) == r"\frac{a}{b} < \{c\} ~ \#d"
    assert "& {1:SA:=x} or {#1}, a~b #2 # <i> } ]]> { \\" in shown(text)


def test_figures_are_members_that_the_manifest_lists(tmp_path):
    drawn = question(part("count", "1", working=("![t](figure:2)",)), text="![t](figure:1)")
    path = exported(tmp_path, "canvas", drawn)
    item = read_canvas(path)[0].items[0]
    names = re.findall(r'src="%24IMS-CC-FILEBASE%24/([^"]*)"', item.text + item.solution)
    assert len(set(names)) == 2
    with ZipFile(path) as package:
        for name in names:
            assert package.read(name).startswith(b"<svg")
            assert f'<file href="{name}"/>' in package.read("imsmanifest.xml").decode()


def test_a_second_quiz_does_not_overwrite_the_first_on_import(tmp_path):
    drawn = question(part("count", "1"))
    idents = {
        read_canvas(exported(tmp_path, "canvas", drawn, title=title))[0]
        .items[0]
        .element.get("ident")
        for title in ("Week 1", "Week 2")
    }
    assert len(idents) == 2


def test_an_interval_with_no_places_still_says_how_to_type_infinity(tmp_path):
    out = exported(tmp_path, "canvas", question(part("interval", "[3, oo)", places=0)))
    item = read_canvas(out)[-1].items[0]
    assert all(item.accepts("3", "9999")) and "9999 for ∞" in shown(item.text)
