"""What a word processor puts into a template is read, or else named."""

import pytest

import quizgen
from quizgen.errors import TemplateError

NO_BREAK = "\u00a0"


@pytest.mark.parametrize("title", ["Doubling 👩\u200d🏫", "دو\u200cبرابر", "Dou\u00adbling"])
def test_a_title_may_hold_joiners(template_file, title):
    assert quizgen.generate(template_file("Twice a number", title), seed=1).title == title


@pytest.mark.parametrize(
    ("old", "new"),
    [("2 * n", "2_*_n"), ("Take the number", "Take_the number_!"), ("level: 1", "level: 1_")],
)
def test_a_special_space_inside_a_value_is_harmless(template_file, old, new):
    question = quizgen.generate(template_file(old, new.replace("_", NO_BREAK)), seed=1)
    assert int(question.parts[0].answer) == 2 * int(question.given["n"])


@pytest.mark.parametrize("space", [NO_BREAK, "\u202f", "\u3000"])
@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("id: doubling", "id:_doubling", 1),
        ("level: 1", "level:_1", 4),
        ("level: 1", "level_: 1", 4),
        ("draw:", "draw:_", 5),
        ("draw:", "draw: _", 5),
        ("  n: between", "  n:_between", 6),
        ("  double: 2", "  double:_2", 7),
        ("  double: 2", "__double: 2", 7),
        ("- n > 2", "-_n > 2", 9),
        ("given: [", "given:_[", 12),
        ("text: Take", "text: |_\n  Take", 13),
        ("text: Take", "text: _|\n  Take", 13),
        ("- id: double", "- id:_double", 15),
        ("kind: number", "kind:_number", 16),
        ("- ${{ n }}", "-_${{ n }}", 21),
        ("{n: 21", "{n:_21", 28),
        ("21, expect", "21,_expect", 28),
    ],
)
def test_a_special_space_in_the_layout_is_named(template_file, old, new, line, space):
    path = template_file(old, new.replace("_", space))
    with pytest.raises(TemplateError, match=rf"yaml:{line}: .*U\+{ord(space):04X} \(.*space\)"):
        quizgen.generate(path, seed=1)


@pytest.mark.parametrize(
    ("old", "new", "name"),
    [
        ("2 * n", "3 * n – n", "en dash"),
        ("2 * n", "3 * n − n", "minus sign"),
        ("2 * n", "2 × n", "multiplication sign"),
        ("2 * n", "2 * \u200bn", "zero width space"),
        ("number {{ n }}", "number {{ n – 0 }}", "en dash"),
        ("Twice a", "Twice\u202e a", "right-to-left override"),
        ("Twice a", "Twice\x0b a", "U\\+000B"),
    ],
)
def test_a_character_that_cannot_be_read_is_named(template_file, old, new, name):
    with pytest.raises(TemplateError, match=name):
        quizgen.generate(template_file(old, new), seed=1)
