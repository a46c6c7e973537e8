"""Exact entropies, and `quizgen solve` with classes."""

import json
import math
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizgen.trees.bits import Bits
from quizgen.trees.class_growth import ClassRows, class_saving
from quizgen.trees.solve.class_inputs import labels
from tests.keys.classes_by_hand import decimal, gain, together

counts = st.lists(st.integers(0, 12), min_size=3, max_size=3).filter(any)


def power(counts):
    """2 to the power of rows × entropy."""
    return Fraction(sum(counts) ** sum(counts), math.prod(count**count for count in counts))


@settings(derandomize=True, deadline=None)
@given(counts, counts, counts, counts)
def test_entropies_are_ordered_as_their_rational_powers_are(a, b, c, d):
    first, second = (power(together(*s)) / power(s[0]) / power(s[1]) for s in ((a, b), (c, d)))
    one, other = class_saving(a, b, "entropy"), class_saving(c, d, "entropy")
    assert (one < other, one == other, one > 0) == (first < second, first == second, first > 1)
    assert decimal(str(one)) == pytest.approx(math.log2(first), abs=1e-9)


def test_a_tie_is_found_and_a_near_tie_is_not():
    assert Bits.log2(6) == Bits.log2(2) + Bits.log2(3)
    below = Fraction("1.58496250072115618145373894394781650875981440769248")
    assert below < Bits.log2(3) < below + Fraction(1, 10**50)


@pytest.mark.parametrize("impurity", ["gini", "entropy", "error"])
@settings(derandomize=True, deadline=None, max_examples=12)
@given(st.lists(st.sampled_from("abc"), min_size=100, max_size=110), st.integers(1, 60))
def test_floats_never_rule_out_the_best_cut(impurity, y, least):
    rows = ClassRows(y, [at // 2 for at in range(len(y))], impurity)
    splits = [rows.split(0, at, len(y)) for at in rows.cuts(0, len(y), least) if len(set(y)) > 1]
    assert rows.best(0, len(y), least)[0] == max(splits, key=lambda one: one.saving, default=None)


@pytest.mark.parametrize("impurity", ["gini", "entropy", "error"])
@pytest.mark.parametrize("left, right", [("4,0", "1,5"), ("0,49,5", "0,1,45"), ("1,2", "2,4")])
def test_a_split(run_quizgen, impurity, left, right):
    options = f"--left-classes={left}", f"--right-classes={right}", f"--impurity={impurity}"
    found = json.loads(run_quizgen("solve", "split", *options, "--json").stdout)
    expected = float(gain(impurity, json.loads(f"[{left}]"), json.loads(f"[{right}]")))
    assert [found["approx"], decimal(found["gain"])] == pytest.approx([expected] * 2, abs=1e-12)
    assert "The gain is" in run_quizgen("solve", "split", *options).stdout


def test_a_tree_is_grown_by_impurity_and_pruned_by_errors(run_quizgen):
    y = "--y=" + ",".join("AAAABBBBBBAAAABB")
    found = json.loads(run_quizgen("solve", "grow", y, "--json").stdout)
    assert found["thresholds"] == ["9/2", "21/2", "29/2"]
    path = [(stage["alpha"], stage["leaves"], stage["rss"]) for stage in found["path"]]
    assert path == [("0", 4, "0"), ("2", 2, "4"), ("4", 1, "8")]
    assert "RSS" not in run_quizgen("solve", "grow", y).stdout


def test_labels_are_printed_as_they_are_typed(run_quizgen):
    printed = run_quizgen("solve", "grow", "--y=[a](b),*c*,$d$").stdout
    assert "class [a](b)" in printed
    assert "figure:" not in printed
    assert "$d$ : *c* : [a](b)" in " ".join(printed.split())


@pytest.mark.parametrize(
    "text",
    ["no,not yet,no", "['no', 'not yet', 'no']", "no\r\nnot yet\r\nno\r\n", "no ; not  yet;no"],
)
def test_labels_are_read_however_they_are_laid_out(text):
    assert labels("--y", text, are_classes=False) == ["no", "not yet", "no"]


def test_numbers_are_classes_only_when_asked():
    assert labels("--y", "0,1,1.0", are_classes=False) is None
    assert labels("--y", "0,1,1.0", are_classes=True) == ["0", "1", "1"]


@pytest.mark.parametrize(
    "arguments, said",
    [
        ("split --left-classes=3,1", "--right-classes"),
        ("split --left=1 --right=2 --impurity=gini", "--left-classes"),
        ("split --left-classes=3,1 --right-classes=1,2,3", "0 for a class that is absent"),
        ("split --left-classes=0,0 --right-classes=1,2", "at least one row"),
        ("split --left-classes=0.5,0.5 --right-classes=1,2", "not whole"),
        ("split --left-classes=a,b --right-classes=1,2", "rows in each class"),
        ("grow --y=a,,b", "value 2: a label is missing"),
        ("grow --y=Yes,yes,no", "differ only in capitals"),
        ("grow --y=aabba", "separated by commas"),
        ("grow --y=1,2,x,4", "value 3"),
        ("grow --y=a,b,3rd", "--impurity"),
        ("grow --y=a,b --x=1,2,3", "differ in length"),
    ],
)
def test_bad_input(run_quizgen, arguments, said):
    assert said in " ".join(run_quizgen("solve", *arguments.split(), status=1).stderr.split())
