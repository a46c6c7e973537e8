"""What the marker says, and how it treats its caller."""

import math
from decimal import Decimal
from fractions import Fraction

import pytest

from quizgen.errors import QuizgenError
from quizgen.marking import confusable, key_value, mark_answer
from tests.marking.reading import read_answer


@pytest.mark.parametrize(
    ("kind", "typed", "read_as"),
    [
        ("number", "gain = 70 - 2 - 20", "48"),
        ("number", "83,30", "83.30"),
        ("number", "4½", "9/2"),
        ("number", "4e-3", "0.004"),
        ("number", "73.5 - 13.33", "60.17"),
        ("number", "1.0/3", "about 0.333333"),
        ("number", "500/6 (83.333…)", "250/3 = 83.333..."),
        ("count", "twelve leaves", "12"),
        ("count", "3.004", "3.004"),
        ("yesno", "not kept", "no (pruned)"),
        ("yesno", "Yes, because 48 > 40", "yes (kept); the reason is not marked"),
        ("choice", "(B)", "b"),
        ("choices", "ca", "a, c"),
        ("list", "0,5; 4 1/6", "0.5, 25/6"),
        ("interval", "α > 2", "from 2 to ∞"),
        ("interval", "α < 2", "up to 2"),
    ],
)
def test_the_reading_is_echoed(kind, typed, read_as):
    reading = read_answer(kind, typed, ("P", "Q", "R"), ("kept", "pruned"))
    assert (reading.readable, reading.read_as) == (True, read_as)


@pytest.mark.parametrize(
    ("kind", "typed", "why"),
    [
        ("number", "1,250", "did you mean 1250 or 1.250?"),
        ("number", "1.5(16)", "`1.5*16` or `1.5161616...`"),
        ("number", "2 7/3", "not a proper mixed number"),
        ("number", "25-Jun", "date"),
        ("number", "5/0", "divides by zero"),
        ("number", "(70-2", "brackets"),
        ("number", "48+", "missing"),
        ("number", "1 2", "two numbers"),
        ("number", "3 million", "“million”"),
        ("number", "%50", "% sign"),
        ("number", "1" * 201, "200 characters"),
        ("number", "(99^40)^40", "400 digits"),
        ("number", "<b>", r"“\<”"),
        ("yesno", "yes no", "both"),
        ("choice", "e", "from `a` to `c`"),
        ("list", "0,5, 4,17", "`;`"),
        ("list", "5 = 6", "Spaces separate the items"),
        ("interval", "[5, 2]", "smaller end first"),
    ],
)
def test_an_unreadable_answer_is_told_why_and_shown_a_form(kind, typed, why):
    reading = read_answer(kind, typed, ("P", "Q", "R"))
    assert not reading.readable
    assert why in reading.message
    assert "Type " in reading.message


@pytest.mark.parametrize(("key", "typed"), [("49/36", "1.4"), ("5/3", "1.666"), ("1/7000", "0")])
def test_an_imprecise_answer_is_told_the_places_and_no_other_digit(key, typed):
    message = mark_answer("number", key, typed, places=3).message
    assert "3 decimal places" in message
    assert [char for char in message if char.isdigit()] == ["3"]


def test_a_late_cut_is_correct_with_a_note():
    assert "cut off" in mark_answer("number", "25/6", "4.166").message
    assert "cut off" not in mark_answer("number", "25/6", "4.167").message


@pytest.mark.parametrize(
    ("kind", "key", "typed", "slip"),
    [
        ("number", "25/6", "-4.17", "sign"),
        ("number", "-5/3", "5/3", "sign"),
        ("number", "25/6", "41.7", "decimal point"),
        ("number", "25/6", "0.42", "decimal point"),
        ("number", "1/125", "0.08", "decimal point"),
        ("number", "10", "0.1", "decimal point"),
        ("number", "10", "1/10", "upside down"),
        ("number", "25/36", "1.44", "upside down"),
        ("number", "48", "70-2-22 = 48", "not all equal"),
        ("list", "1/2, 25/6, 9", "9, 0.5, 4.17", "wrong order"),
        ("list", "-5/3, 7/2", "1.67, 3.5", "sign"),
        ("interval", "[1/2, oo)", "α > 5", "decimal point"),
    ],
)
def test_general_slips_are_noticed(kind, key, typed, slip):
    mark = mark_answer(kind, key, typed)
    assert (mark.verdict, mark.mistake) == ("incorrect", None)
    assert slip in mark.message


@pytest.mark.parametrize(
    ("kind", "key", "typed"),
    [
        ("number", "48", "47"),
        ("number", "48", "5"),
        ("number", "48", "0.05"),
        ("number", "48", "0"),
        ("number", "0", "3"),
        ("number", "25/6", "-4"),
        ("number", "25/6", "16/3 = 5.33"),
        ("count", "2", "20"),
        ("list", "1, 2, 3", "3, 3, 2"),
        ("interval", "[1, 2)", "α > 3"),
    ],
)
def test_no_cause_is_invented(kind, key, typed):
    assert mark_answer(kind, key, typed).message == "That is not right."


@pytest.mark.parametrize(
    ("kind", "key", "typed", "verdict"),
    [
        ("number", "3/10", 0.1 + 0.2, "correct"),
        ("number", Fraction(25, 6), Decimal("4.17"), "correct"),
        ("number", 0.5, Fraction(1, 2), "correct"),
        ("count", 0, 0, "correct"),
        ("count", "1", True, "unreadable"),
        ("count", "1", None, "blank"),
        ("number", "1", math.nan, "blank"),
        ("yesno", "no", False, "correct"),
        ("choices", "a,c", {"c", "a"}, "correct"),
        ("list", "1/2, 3", [0.5, 3], "correct"),
        ("interval", "[2, oo)", (2, math.inf), "correct"),
        pytest.param("number", "1", 10**5000, "unreadable", id="huge"),
    ],
)
def test_python_values_are_answers_too(kind, key, typed, verdict):
    assert mark_answer(kind, key, typed).verdict == verdict


@pytest.mark.parametrize(
    ("arguments", "cure"),
    [
        (("numbr", "1", "1"), "Did you mean 'number'"),
        (("number", "1/0", "1"), "250/3"),
        (("number", "", ""), "250/3"),
        (("count", "1/2", "1"), "'3'"),
        (("yesno", "maybe", "no"), "'yes'"),
        (("choice", "a,b", "a"), "'b'"),
        (("choice", "c", "a", 0, ("P", "Q")), "past the last"),
        (("interval", "[3, 2)", "1"), "25/6, oo"),
        (("number", "1", "1", -1), "places"),
        (("yesno", "no", "no", 0, (), ("kept",)), "pair"),
    ],
)
def test_a_bad_call_is_the_callers_error(arguments, cure):
    with pytest.raises(QuizgenError, match=cure):
        mark_answer(*arguments)


def test_keys_become_values():
    assert key_value("number", "-25/6") == Fraction(-25, 6)
    assert key_value("count", "3") == 3
    assert key_value("yesno", "no") is False
    assert key_value("choice", "b") == "b"
    assert key_value("choices", "a,c") == ["a", "c"]
    assert key_value("list", "1/2, 3") == [Fraction(1, 2), 3]
    assert key_value("interval", "(3, oo)") == [3, math.inf]


@pytest.mark.parametrize(
    ("kind", "key", "other", "expected"),
    [
        ("number", "25/6", "4", True),
        ("number", "25/6", "21/5", True),
        ("number", "25/6", "104/25", True),  # 4.16, the key cut off
        ("number", "25/6", "1261/300", True),  # 4.2033, typed as 4.2
        ("number", "25/6", "17/4", False),
        ("number", "4", "25/6", False),
        ("count", "4", "5", False),
        ("choices", "a,c", "c,a", True),
        ("list", "1, 25/6", "1, 4", True),
        ("list", "1, 25/6", "2, 4", False),
        ("list", "1, 2", "1", False),
        ("interval", "[3, oo)", "(3, oo)", True),
        ("interval", "[3, oo)", "[3, 8)", False),
    ],
)
def test_confusable_values(kind, key, other, expected):
    assert confusable(kind, key, other, 2) is expected


@pytest.mark.parametrize(
    ("kind", "key", "typed"),
    [
        ("expression", "0", "0 or (1 + 4)"),
        ("expression", "0", "0 is wrong"),
        ("yesno", "yes", "yes is wrong"),
        ("yesno", "yes", "Yes would be incorrect"),
        ("yesno", "yes", "yes, nope"),
        ("yesno", "no", "no, yeah"),
    ],
)
def test_an_answer_that_takes_itself_back_is_not_read(kind, key, typed):
    assert mark_answer(kind, key, typed).verdict == "unreadable"
