"""Whole questions: named mistakes, points and follow-through."""

import pytest
from msgspec.structs import replace

from quizgen.errors import QuizgenError
from quizgen.marking import mark, mark_part
from quizgen.question import FollowThrough, Mistake, Part, Question


def part(id, kind, answer, mistakes=(), rule=None, uses=("gain",), **more):
    named = tuple(
        Mistake(name, gives, f"You did {name}.") for name, gives in dict(mistakes).items()
    )
    places = 2 if kind in ("number", "list", "interval") else 0
    follows = FollowThrough(rule, uses) if rule else None
    return Part(id, "?", kind, answer, 2, (), (), named, places, follows=follows, **more)


def question(*parts):
    return Question("invented", "Title", "skill", 1, "", "Text", {}, parts, "", {}, {})


GAIN = part("gain", "number", "25/6", {"parent": "70/3", "twin": "70/3", "zero": "0", "low": "5/9"})
SPLIT = question(
    GAIN,
    part("passes", "yesno", "no", {"backwards": "yes"}, "gain >= 5"),
    part("small", "yesno", "no", rule="gain < 1"),
    part("total", "number", "250", {"parent": "1400"}, "gain * 60"),
    part("share", "number", "6/25", rule="1 / (gain - 5 + 5)"),
)


@pytest.mark.parametrize(
    "typed",
    ["70/3", "23.33", "23⅓", "gain = 140/6 ≈ 23.33", r"$\frac{70}{3}$", "23,33", "23.3", "23"],
)
def test_a_mistake_is_named_in_any_form_and_the_first_of_equals_wins(typed):
    found = mark(SPLIT, {"gain": typed})["gain"]
    assert (found.verdict, found.points, found.mistake) == ("incorrect", 0, "parent")
    assert "You did parent." in found.message


@pytest.mark.parametrize("typed", ["23.4", "1", "17", "-25/6", "2333/100"])
def test_no_mistake_is_invented(typed):
    assert mark(SPLIT, {"gain": typed})["gain"].mistake is None


def test_an_exact_match_beats_a_rough_one_and_two_rough_ones_name_nothing():
    close = question(
        part("n", "number", "5", {"a": "121/6", "b": "20", "c": "301/10", "d": "149/5"})
    )
    assert mark(close, {"n": "20"})["n"].mistake == "b"
    assert mark(close, {"n": "30"})["n"].mistake is None


@pytest.mark.parametrize(
    ("kind", "key", "gives", "typed"),
    [
        ("count", "3", "4", "four leaves"),
        ("yesno", "yes", "no", "No, too small"),
        ("choice", "a", "b", "two"),
        ("choices", "a", "a,b", "b & a"),
        ("list", "1, 2", "1/3, 2", "[0.33 2]"),
        ("interval", "[0, 2)", "[2, oo)", "α ≥ 2"),
    ],
)
def test_mistakes_are_named_for_every_kind(kind, key, gives, typed):
    asked = question(part("p", kind, key, {"slip": gives}, options=("One", "Two")))
    assert mark(asked, {"p": typed})["p"].mistake == "slip"


@pytest.mark.parametrize(
    ("typed", "points"), [("4.17", 2), ("4.2", 1), ("4.16", 1), ("4", 0), ("5", 0), ("?", 0)]
)
def test_points(typed, points):
    assert mark_part(SPLIT, "gain", {"gain": typed}).points == points


def test_a_missing_part_is_blank():
    assert [found.verdict for found in mark(SPLIT, {}).values()] == ["blank"] * 5


@pytest.mark.parametrize(
    ("gain", "later", "typed"),
    [
        ("70/3", "passes", "yes"),
        ("23.33", "total", "1399.8"),  # from the value as typed
        ("23.33", "total", "1400"),  # from the value before it was rounded
        ("5", "total", "300"),
        ("25/3", "total", "500"),  # just twice the key
        ("25/12", "total", "125"),
        ("4.2", "total", "252"),
        ("16/3 = 5.33", "total", "320"),
        ("6", "share", "0.17"),
        ("6", "passes", "yes"),
        ("41.67", "passes", "yes"),  # far off, but with a cause: the point has slipped
    ],
)
def test_a_sound_step_from_a_wrong_answer_earns_the_points(gain, later, typed):
    found = mark(SPLIT, {"gain": gain, later: typed})[later]
    assert (found.verdict, found.points, found.followed) == ("incorrect", 2, True)
    assert "follow-through" in found.message


@pytest.mark.parametrize(
    ("gain", "later", "typed"),
    [
        ("17", "passes", "yes"),
        ("0", "small", "yes"),
        ("0", "total", "0"),
        ("8.34", "total", "500.4"),
        ("2", "total", "120"),
        ("-5", "total", "-300"),
        ("5", "total", "301"),
        ("", "total", "300"),
        ("5?", "total", "300"),
        ("25/6", "passes", "yes"),
    ],
)
def test_a_guess_or_an_unsound_step_earns_nothing(gain, later, typed):
    found = mark(SPLIT, {"gain": gain, later: typed})[later]
    assert (found.verdict, found.points, found.followed) == ("incorrect", 0, False)


def test_a_right_answer_stays_right_after_a_wrong_one():
    found = mark(SPLIT, {"gain": "70/3", "passes": "no"})["passes"]
    assert (found.verdict, found.points, found.followed) == ("correct", 2, False)


def test_a_yes_that_follows_is_not_blamed_on_another_mistake():
    assert mark(SPLIT, {"gain": "70/3", "passes": "yes"})["passes"].mistake is None
    assert mark(SPLIT, {"gain": "25/6", "passes": "yes"})["passes"].mistake == "backwards"


def test_a_rounded_answer_may_be_carried_forward():
    found = mark(SPLIT, {"gain": "4.17", "total": "250.2"})["total"]
    assert found.points == 2
    assert "round only at the end" in found.message


def test_a_number_copied_from_the_question_buys_no_verdict():
    asked = replace(SPLIT, text="The left child's error is $6$.")
    assert mark(asked, {"gain": "6", "passes": "yes"})["passes"].points == 0


@pytest.mark.parametrize(
    ("typed", "points"), [("(26, 43]", 2), ("43 >= g > 26", 2), ("[26, 43)", 1), ("26 to 43", 1)]
)
def test_a_part_may_mark_which_end_is_included(typed, points):
    asked = question(part("g", "interval", "(26, 43]", ends_marked=True))
    assert mark(asked, {"g": typed})["g"].points == points


def test_a_part_states_the_least_value_and_lends_its_nouns():
    size = replace(part("m", "interval", "[1, 4)", least="1"), ask="For how many samples?")
    assert mark(question(size), {"m": "below 4 samples"})["m"].verdict == "correct"


def test_a_rule_with_no_value_earns_nothing():
    asked = question(GAIN, part("next", "number", "-6/5", rule="1 / (gain - 5)"))
    assert not mark(asked, {"gain": "5", "next": "0"})["next"].followed


def test_lists_intervals_and_letters_follow_through():
    asked = question(
        part("alphas", "list", "2, 9", {"stale": "2, 5"}),
        part("range", "interval", "[9, oo)", rule="[alphas[1], oo]", uses=("alphas",)),
        part("tree", "choice", "a", rule="'a' if range[0] > 6 else 'b'", uses=("range",)),
        part("pick", "choice", "a", rule="'a' if alphas[1] > 6 else 'b'", uses=("alphas",)),
        part(
            "both", "choices", "a", rule="['b', 'a'] if alphas[1] < 6 else ['a']", uses=("alphas",)
        ),
    )
    answers = {"alphas": "2 5", "range": "α > 5", "tree": "b", "pick": "b", "both": "ab"}
    assert [found.points for found in mark(asked, answers).values()] == [0, 2, 2, 2, 2]


def test_an_unknown_part_is_the_callers_error():
    with pytest.raises(QuizgenError, match="Did you mean 'gain'"):
        mark(SPLIT, {"gian": "4"})
    with pytest.raises(QuizgenError, match="no part 'other'"):
        mark_part(SPLIT, "other", {})
    with pytest.raises(QuizgenError, match="by part"):
        mark(SPLIT, ["4"])
