"""A corrected template gives keys for the numbers as issued, or refuses."""

import re
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizgen.authoring.loading.banks import built_in_glossary, load_template
from quizgen.authoring.loading.library import built_in_templates
from quizgen.authoring.loading.template import Template
from quizgen.authoring.rekey.face import Differs
from quizgen.authoring.rekey.search import Origin, rekeyed, search

TEXT = """\
id: own
title: Own
skill: test
level: 5
draw:
  k: between(10, 99)
given: [k]
text: A parent has error {{ k }}, and its children 2 and 3.
parts:
  - id: a
    kind: number
    ask: What is the gain?
    answer: k - 2
    hints: [Think.]
    working: ["It is {{ a }}."]
lesson: Done.
"""
RIGHT = ("k - 2", "k - 5")


@pytest.fixture(scope="module")
def edited(tmp_path_factory):
    def make(*edits, text=TEXT):
        for old, new in edits:
            assert old in text
            text = text.replace(old, new)
        path = tmp_path_factory.mktemp("template") / "own.yaml"
        path.write_text(text, encoding="utf-8")
        return Template(path, built_in_glossary())

    return make


@pytest.fixture(autouse=True)
def short_search(monkeypatch):
    monkeypatch.setattr("quizgen.authoring.rekey.search._MOST_THROWS", 3000)


def again(wrong, right, papers=12):
    for paper in range(papers):
        issued = wrong.draw("seed", paper, 1)
        yield issued, search(right, issued, Origin([("seed", paper, 1)], {}), rekeyed)


@pytest.mark.parametrize("name", built_in_templates())
def test_an_unchanged_template_gives_the_same_question(name):
    template = load_template(name)
    for issued, new in again(template, template, 3):
        assert new.question == issued
        assert not (new.rewording or new.copied or new.unmet)


@pytest.mark.parametrize("name", built_in_templates())
def test_a_corrupted_copy_is_put_right(name, edited):
    """The copy has wrong keys and rejects nothing after its numbers, so it draws other tries."""
    right = load_template(name)
    wrong = edited(text=right.path.read_text(encoding="utf-8"))
    truth = {}

    def corrupt(part):
        solve = part.solve

        def solve_wrongly(scope, dice, may_redraw):
            solved = solve(scope, dice, False)
            truth[part.id] = solved.key
            return type(solved)(solved.value, "0", solved.places, solved.offered, [])

        part.solve = solve_wrongly

    for part in wrong.engine.parts:
        corrupt(part)
    for _, new in again(wrong, right, 3):
        assert {part.id: part.answer for part in new.question.parts} == truth


@settings(max_examples=15, deadline=None, derandomize=True)
@given(low=st.integers(10, 300), divisor=st.integers(1, 5), reword=st.booleans())
def test_keys_follow_the_printed_number_whatever_else_was_edited(edited, low, divisor, reword):
    right = edited(
        RIGHT,
        ("between(10, 99)", f"between({low}, {low + 50})\nrequire: [k % {divisor} == 0]"),
        ("A parent has", "The parent node has" if reword else "A parent has"),
    )
    for issued, new in again(edited(), right, 3):
        k = int(re.search(r"error (\d+)", issued.text)[1])
        assert new.question.text == issued.text
        assert new.question.parts[0].answer == str(k - 5)
        assert new.question.parts[0].working == (f"It is {k - 5}.",)
        assert (bool(new.rewording), bool(new.unmet)) == (reword, k % divisor != 0)


def test_a_printed_value_that_was_drawn_from_the_wrong_key_stays(edited):
    right = load_template("split-gain")
    wrong = edited(
        ("gain: split_gain(left, right)", "gain: split_gain(left, right) + 20"),
        ("gain == gain_from_means(left, right)", "gain > 0"),
        text=right.path.read_text(encoding="utf-8"),
    )

    def error(values):
        return sum(v * v for v in values) - Fraction(sum(values) ** 2, len(values))

    for issued, new in again(wrong, right):
        left, other = ([int(v) for v in issued.given[side]] for side in ("left", "right"))
        gain, gamma = error(left + other) - error(left) - error(other), issued.given["gamma"]
        assert [part.answer for part in new.question.parts] == [
            str(gain),
            "yes" if gain >= Fraction(gamma) else "no",
        ]
        assert new.question.text == issued.text
        assert new.question.parts[1].follows.rule.endswith(gamma)


def test_options_keep_their_issued_order(edited):
    choice = [
        ("kind: number", "kind: choice\n    options:\n      n in [2, 3, 5, 6]: '{{ k - n }}'"),
        ("answer: k - 2", "answer: 2"),
    ]
    right = edited(*choice, ("answer: 2", "answer: 5"), ("draw:", "draw:\n  spare: between(1, 9)"))
    for issued, new in again(edited(*choice), right):
        part = new.question.parts[0]
        assert part.options == issued.parts[0].options
        assert part.options["abcd".index(part.answer)] == str(int(issued.given["k"]) - 5)


def test_the_places_stay_as_the_paper_asked(edited):
    for _, new in again(edited(), edited(("k - 2", "k / 7001")), 2):
        assert new.question.parts[0].places == 2


HIDDEN = ("k: between(10, 99)", "gain: between(5, 90)\n  k: gain + 5"), ("k - 2", "gain")
SIDE = (
    ("draw:", "draw:\n  side: pick(['left', 'right'])"),
    ("the gain?", "left once the {{ side }} child is taken off?"),
    ("k - 2", "k - (2 if side == 'left' else 3)"),
)


def test_a_hidden_value_is_found_again_from_the_printed_ones(edited):
    wrong = edited(*HIDDEN, ("gain + 5", "gain + 6"), ("5, 90", "5, 80"))
    for issued, new in again(wrong, edited(*HIDDEN)):
        assert int(new.question.parts[0].answer) == int(issued.given["k"]) - 5


def test_a_hidden_word_is_not_taken_for_a_rewording(edited):
    right = edited(*SIDE, ("['left', 'right']", "['right', 'left']"))
    for issued, new in again(edited(*SIDE), right):
        child = 2 if "the left child" in issued.parts[0].ask else 3
        assert int(new.question.parts[0].answer) == int(issued.given["k"]) - child


def test_a_requirement_that_ties_a_hidden_value_to_the_paper_must_hold(edited):
    tied = ("draw:", "require: [gain + 5 == k]\ndraw:\n  gain: between(5, 14)"), ("99", "19")
    right = edited(*tied, ("k - 2", "gain"), ("between(5, 14)", "19 - between(5, 14)"))
    for issued, new in again(edited(*tied), right):
        assert int(new.question.parts[0].answer) == int(issued.given["k"]) - 5


@pytest.mark.parametrize(
    ("before", "after", "cause"),
    [
        ((), [("2 and 3", "2 and 4")], "other numbers"),
        ((), [("kind: number", "kind: count")], r"a \(count, worth 1\)"),
        ((), [("kind: number", "kind: number\n    points: 2")], "worth 2"),
        ((), [("given:", "verify: [a == k - 5]\ngiven:")], "second route"),
        (HIDDEN, [("5, 90", "500, 900")], "needs 'gain'"),
        (SIDE, [("A parent", "The parent")], "wording has changed, and it needs 'side'"),
        (
            [("given: [k]", "  twice: k * 3\ngiven: [k, twice]")],
            [("k * 3", "k * 2")],
            "'twice' no longer comes to",
        ),
        (
            [("kind: number", "kind: choice\n    options: {p: One, q: Two}"), ("k - 2", "p")],
            [("Two", "Three")],
            "options that were printed",
        ),
    ],
)
def test_what_cannot_be_shown_is_refused(edited, before, after, cause):
    with pytest.raises(Differs, match=cause):
        list(again(edited(*before), edited(*before, *after), 1))
