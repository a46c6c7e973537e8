import re
from base64 import b64decode
from fractions import Fraction
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizgen.english import as_prose
from quizgen.lms import moodle_xml
from tests.lms.examples import AWKWARD, AWKWARD_SHOWN, exported, part, question
from tests.lms.platforms import read_moodle, shown


@pytest.fixture
def cloze(tmp_path):
    def convert(*parts, **fields):
        return read_moodle(exported(tmp_path, "moodle", question(*parts, **fields)))[0]

    return convert


def test_a_fraction_is_asked_for_and_keyed_as_a_decimal(cloze):
    made = cloze(part("number", "25/6"))
    assert "Type a decimal, not a fraction. Round to 2 decimal places" in made.text
    shares = {
        typed: made.boxes[0].share(typed) for typed in ("4.17", "4.1667", "4.16", "4.2", "25")
    }
    assert shares == {"4.17": 1, "4.1667": 1, "4.16": 0, "4.2": 0, "25": 0}


def test_a_half_may_be_rounded_either_way(cloze):
    box = cloze(part("number", "-1/8")).boxes[0]
    assert [box.share(typed) for typed in ("-0.12", "-0.13", "-0.14", "0.125")] == [1, 1, 0, 0]


def test_a_count_must_be_exact(cloze):
    box = cloze(part("count", "10")).boxes[0]
    assert [box.share(typed) for typed in ("10", "10.001", "1")] == [1, 0, 0]


def test_the_key_comes_first_and_each_mistake_is_explained_at_its_value(cloze):
    box = cloze(part("number", "48", "70", "25/3")).boxes[0]
    assert box.answers[0].share == 1
    assert [box.match(typed)[::2] for typed in ("70", "8.33")] == [(0, "Slip 1."), (0, "Slip 2.")]


def test_a_list_of_unstated_length_is_its_length_and_its_ends(cloze):
    made = cloze(part("list", "1/2, 2, 25/6", "1/2, 3, 5", "1, 25/6"))
    assert [
        box.share(typed) for box, typed in zip(made.boxes, ("3", "0.5", "4.17"), strict=True)
    ] == [1, 1, 1]
    said = [[answer.feedback for answer in box.answers if answer.feedback] for box in made.boxes]
    assert [[words[-7:] for words in box] for box in said] == [
        ["Slip 2."],
        ["Slip 2."],
        ["Slip 1."],
    ]


def test_beside_one_of_several_boxes_a_mistake_says_which_whole_answer_it_explains(cloze):
    made = cloze(part("choices", "a", "a,b,c", options=("w", "x", "y"), say="Tree 2 is not in."))
    assert made.boxes[0].answers[2].feedback == "If you answered (a), (b), (c): Tree 2 is not in."


def test_a_sign_in_a_list_is_no_subtraction_and_a_table_s_cells_have_rules(cloze):
    made = cloze(part("count", "1"), text="$-2,\\ -1$\n\n| a | b |\n|--:|---|\n| 1 | 2 |")
    assert r"\(-2,\ {-}1\)" in made.text
    assert len(re.findall('<t[hd] style="border:1px', made.text)) == 4
    assert made.text.count("text-align:right") == 2


def test_a_list_of_stated_length_has_a_box_for_each_value(cloze):
    made = cloze(part("list", "7, 8, 9, 10", size=4))
    assert [box.share(typed) for box, typed in zip(made.boxes, (7, 8, 9, 10), strict=True)] == [
        1
    ] * 4
    assert "Value 4: [box]" in made.text


def test_mistakes_that_share_a_value_are_both_explained(cloze):
    feedback = cloze(part("list", "1, 2, 3", "1, 4", "1, 5")).boxes[0].match("2").feedback
    assert "Slip 1." in feedback and "Slip 2." in feedback


@pytest.mark.parametrize(
    ("kind", "keys"),
    [("list", ("5", "1, 2, 3, 250/3")), ("interval", ("[0, 250/3)", "[4, oo)", "(-oo, -3]"))],
)
def test_neither_the_boxes_nor_their_widths_depend_on_the_key(cloze, kind, keys):
    made = [cloze(part(kind, key)) for key in keys]
    assert len({one.text for one in made}) == 1
    values = [[one.text.split(":")[0] for one in box.answers] for m in made for box in m.boxes]
    assert len({max(map(len, written)) for written in values}) == 1


def test_an_infinite_end_is_typed_as_the_question_says(cloze):
    made = cloze(part("interval", "[25/6, oo)", "[25/6, 9)"))
    assert "Type 9999 for ∞" in made.text
    assert [made.boxes[1].share(typed) for typed in ("9999", "9")] == [1, 0]


def test_weights_are_whole_and_keep_the_parts_in_proportion(cloze):
    made = cloze(part("list", "1, 2"), part("count", "3", points=2), part("interval", "[1, 2)"))
    assert [box.weight for box in made.boxes] == [2, 2, 2, 12, 3, 3]


def test_yes_and_no_use_the_question_s_own_words(cloze):
    box = cloze(part("yesno", "no", "yes", words=("allowed", "refused"))).boxes[0]
    assert box.answers == [(0, "allowed", "Slip 1."), (1, "refused", "")]


def test_several_of_scores_in_full_only_for_just_the_right_options(cloze):
    made = cloze(part("choices", "a,c", "a", "a,b,c", options=("w", "x", "y", "z")))
    box = made.boxes[0]
    assert box.kind == "MULTIRESPONSE"
    assert [box.share(ticked) for ticked in ([0, 2], [0], [0, 1, 2])] == [1, Fraction(1, 2), 0]
    assert box.answers[1].feedback.endswith("Slip 2.")
    assert "If you answered (a): Slip 1." in shown(made.solution)


def test_awkward_signs_survive_everywhere(cloze):
    choice = part("choice", "b", "a", say=AWKWARD, options=(AWKWARD, "=b"), working=(AWKWARD,))
    made = cloze(choice, part("number", "1", "2", say=AWKWARD, ask=AWKWARD), text=AWKWARD)
    options, number = made.boxes
    assert [shown(one.text) for one in options.answers] == [f"a) {AWKWARD_SHOWN}", "b) =b"]
    assert shown(options.answers[0].feedback) == AWKWARD_SHOWN
    assert shown(number.match("2").feedback).endswith(AWKWARD_SHOWN.partition(r"\)")[2])
    assert shown(made.text).count(AWKWARD_SHOWN) == 2
    assert AWKWARD_SHOWN in shown(made.solution)
    assert "{#" not in made.text


@given(st.text("{}#~<>&\\%=:;1a]", min_size=1, max_size=12))
def test_any_explanation_comes_back_as_it_was_written(tmp_path_factory, words):
    path = tmp_path_factory.getbasetemp() / "any.xml"
    body = moodle_xml.exported(question(part("number", "1", "2", "3", say=as_prose(words))))
    path.write_bytes(b'<quiz><question type="cloze">' + body + b"</question></quiz>")
    (box,) = read_moodle(path)[0].boxes
    assert [shown(box.match(typed).feedback) for typed in "23"] == [words, words]


def test_maths_uses_the_delimiters_that_moodle_reads(cloze):
    made = cloze(part("count", "1"), text="So $a < b$ and\n\n$$c = d$$")
    assert r"\(a &lt; b\)" in made.text and r"\[c = d\]" in made.text and "$" not in made.text


def test_a_pop_up_has_its_maths_as_text_and_the_solution_has_it_typeset(cloze):
    made = cloze(part("number", "1", "2", say=r"Then $\alpha < \frac{25}{6}$."))
    assert shown(made.boxes[0].match("2").feedback).split() == ["Then", "α", "<", "25/6."]
    assert r"Then \(\alpha < \frac{25}{6}\)." in shown(made.solution)


def test_each_field_holds_just_the_figures_that_it_shows(cloze):
    made = cloze(part("count", "1", working=("![t](figure:2)",)), text="![t](figure:1)")
    for tag, label in (("questiontext", ">1<"), ("generalfeedback", ">2<")):
        (file,) = made.element.findall(f"{tag}/file")
        assert f'src="@@PLUGINFILE@@/{file.get("name")}"' in made.element.findtext(f"{tag}/text")
        assert label in b64decode(file.text).decode()
    assert re.search(r'alt="A tree\. Its root \(1\) splits', made.text)


def test_figures_that_follow_each_other_share_a_paragraph(cloze):
    made = cloze(part("count", "1"), text="![t](figure:1)\n\n![t](figure:2)")
    assert re.match(r"<p><img [^>]*> <img [^>]*></p>", made.text)


def test_figures_in_options_stand_outside_the_box(cloze):
    made = cloze(part("choice", "a", options=("![t](figure:1)", "![t](figure:2)")))
    assert [answer.text for answer in made.boxes[0].answers] == ["a", "b"]
    assert made.text.count("<img") == len(made.element.findall("questiontext/file")) == 2


def test_the_solution_and_hints_are_kept_out_of_the_question(cloze):
    made = cloze(part("number", "25/6", hints=("First.", "Second.")))
    assert shown(made.solution) == r"Work it out.Answer: \(25/6 \approx 4.17\)Lesson."
    assert [shown(hint.text) for hint in made.element.iterfind("hint/text")] == [
        "First.",
        "Second.",
    ]
    assert "Work" not in made.text and "First" not in made.text


def test_a_slash_in_a_title_does_not_start_a_category(tmp_path):
    path = exported(tmp_path, "moodle", question(part("count", "1")), title="A/B & C/")
    category = ElementTree.parse(path).findtext("question/category/text")
    assert category == "$course$/top/A//B & C// /Made up (made-up)"


def test_with_no_places_a_fraction_scores_when_rounded_and_a_whole_key_only_exactly(cloze):
    made = cloze(part("number", "1250/3", places=0), part("list", "3, 4", places=0, size=2))
    assert [made.boxes[0].share(typed) for typed in ("417", "416.7", "416")] == [1, 1, 0]
    assert [made.boxes[1].share(typed) for typed in ("3", "3.2")] == [1, 0]
    assert "Type a whole number" in made.text and "decimal" not in made.text
