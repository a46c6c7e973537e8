import math
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizgen.errors import QuizgenError
from quizgen.lms.decimals import window
from quizgen.lms.export import export
from tests.lms.examples import Listed, exported, part, question
from tests.lms.platforms import read_moodle, shown

values = st.fractions(-300, 300, max_denominator=200)


def roundings(value, places):
    """Both ways, at a half."""
    scaled = value * 10**places
    nearest = {math.floor(scaled + Fraction(1, 2)), math.ceil(scaled - Fraction(1, 2))}
    return {Fraction(units, 10**places) for units in nearest}


def accepts(key, typed):
    centre, reach = (Fraction(key.written(units)) for units in (key.centre, key.reach))
    return abs(typed - centre) <= reach


@given(values, st.integers(0, 5), st.integers(0, 4))
def test_every_well_rounded_key_is_accepted_and_its_neighbours_are_not(value, places, more):
    key = window(value, places)
    assert all(accepts(key, typed) for typed in roundings(value, places + more))
    good, unit = roundings(value, places), Fraction(1, 10**places)
    assert not accepts(key, max(good) + unit) and not accepts(key, min(good) - unit)


@given(values, st.fractions(-3, 3, max_denominator=400), st.integers(1, 4), st.integers(0, 3))
def test_a_value_that_is_let_through_as_wrong_never_scores(value, offset, places, more):
    key, other = window(value, places), value + offset / 10**places
    scores = any(accepts(key, typed) for typed in roundings(other, places + more))
    assert key.admits(window(other, places)) or not scores


def test_a_variant_whose_mistake_would_score_is_redrawn_in_the_same_case(tmp_path):
    drawn = (
        question(part("list", "1, 2, 9", "1, 3, 9"), text="Unfit.", case="tied"),
        question(part("list", "1, 2, 9", "1, 2, 8"), text="Other case.", case="plain"),
        question(part("list", "1, 2, 9", "1, 2, 8"), text="Same case.", case="tied"),
    )
    (made,) = read_moodle(exported(tmp_path, "moodle", *drawn))
    assert shown(made.text).startswith("Same case.")


def test_a_mistake_that_is_always_in_the_middle_gets_a_box_of_its_own(tmp_path):
    drawn = question(part("list", "1, 2, 3, 9", "1, 2, 4, 9"))
    (made,) = read_moodle(exported(tmp_path, "moodle", drawn))
    assert "Value 3 (0 if the list is shorter): [box]" in made.text
    assert made.boxes[3].share("3") == 1 and made.boxes[3].match("4").feedback.endswith("Slip 1.")


@pytest.mark.parametrize("to", ["moodle", "canvas"])
@pytest.mark.parametrize(
    ("unfit", "reason"),
    [
        (part("number", "1/3", "0.334"), "the mistake 'slip-1' gives 0.334"),
        (part("list", "1, 2", "1, 2, 3", size=2), "the mistake 'slip-1' gives 1, 2, 3"),
        (part("list", "1, 2", size=3), "has 2 values"),
        (part("count", str(10**15)), "more digits"),
        (part("choice", "a", options=("only",)), "two options"),
        (part("count", "1", ask=r"$\frac{1$"), "cannot be shown"),
    ],
)
def test_an_unfit_template_is_refused_by_name_and_the_old_file_stays(tmp_path, to, unfit, reason):
    out = exported(tmp_path, to, question(part("count", "1")))
    before = out.read_bytes()
    templates = [Listed((question(part("count", "2")),)), Listed((question(unfit),), "unfit")]
    with pytest.raises(QuizgenError, match=f"'unfit' cannot be exported: .*{reason}"):
        export(templates, to, out, "Quiz", 1, "1")
    assert out.read_bytes() == before
    assert list(tmp_path.iterdir()) == [out]


def test_repeats_are_replaced_while_there_are_other_variants(tmp_path):
    drawn = [question(part("count", "1"), text=text) for text in "aaabbac"]
    made = read_moodle(exported(tmp_path, "moodle", *drawn, variants=3))
    assert [shown(one.text)[0] for one in made] == ["a", "b", "c"]


def test_a_small_pool_is_filled_evenly_and_the_summary_says_so(tmp_path):
    drawn = tuple(question(part("count", "1"), text=text) for text in "aaab")
    summary = export([Listed(drawn)], "moodle", tmp_path / "pool.xml", "Quiz", 4, "1")
    assert "4 (2 distinct)" in summary
    assert [shown(one.text)[0] for one in read_moodle(tmp_path / "pool.xml")] == list("abab")
