"""The keys of the bank `classification`, worked out again from the printed numbers."""

import math
import re
from fractions import Fraction
from itertools import product

import pytest

from quizgen.marking import mark_part
from tests.keys.by_hand import (
    all_subtrees,
    chosen,
    draws,
    keys,
    mistakes,
    numbers,
    shrink_points,
    spelled,
    winner,
)
from tests.keys.classes_by_hand import IMPURITY, decimal, gain, shares, together, weighted, wrong


def tips(box):
    return [tip for child in box.children for tip in tips(child)] or [box]


def printed_counts(box):
    return [int(line.split()[0]) for line in box.lines]


def test_read_tree_agrees_with_walking_the_printed_tree():
    for question in draws("read-tree", 150):
        box, row = question.figures["1"].root, question.text.split("A new ")[1]
        while box.children:
            name, threshold = box.lines[0].split(" ≤ ")
            answer = "yes" if int(re.search(rf"{name} (\d+)", row)[1]) <= int(threshold) else "no"
            (box,) = (child for child in box.children if child.edge == answer)
        counts = {line.split(" ", 1)[1]: int(line.split()[0]) for line in box.lines}
        predicted, probability = question.parts
        assert [name for name in counts if counts[name] == max(counts.values())] == chosen(
            predicted
        )
        asked = re.search("“(.*)”", probability.ask)[1]
        assert Fraction(probability.answer) == Fraction(counts[asked], sum(counts.values()))


def test_tree_partition_has_one_root_that_draws_the_printed_regions():
    def regions(box, test, edges):
        if not box.children:
            return [(edges, "marked" in box.lines)]
        axis, at = test or ("₁₂".index(box.lines[0][1]), int(box.lines[0].split()[-1]))
        low, high = list(edges), list(edges)
        low[2 * axis + 1] = high[2 * axis] = at
        return regions(box.children[0], None, low) + regions(box.children[1], None, high)

    for question in draws("tree-partition", 150):
        cells, tree = question.figures["1"].cells, question.figures["2"].root
        names = {tuple(map(int, (c.left, c.right, c.bottom, c.top))): c.name for c in cells}
        root, region = question.parts
        fitting = {}
        for option in root.options:
            axis, at = map(int, re.findall(r"\d+", option))
            made = regions(tree, (axis - 1, at), [0, 10, 0, 10])
            if {tuple(edges) for edges, _ in made} == set(names):
                fitting[option] = [f"Region {names[tuple(edges)]}" for edges, star in made if star]
        assert fitting == {chosen(root)[0]: chosen(region)}


def test_node_impurity():
    for question in draws("node-impurity", 150):
        counts = numbers(question.given["counts"])
        for measure, key in keys(question).items():
            assert decimal(key) == pytest.approx(float(IMPURITY[measure](counts)), abs=1e-12)
        nats = -sum(p * math.log(p) for p in shares(counts))
        assert decimal(mistakes(question.parts[2])["wrong-base"]) == pytest.approx(nats, abs=1e-4)


def test_impurity_gain():
    for question in draws("impurity-gain", 150):
        given, key = numbers(question.given), keys(question)
        split = given["measure"], given["left"], given["right"]
        assert decimal(key["children"]) == pytest.approx(float(weighted(*split)), abs=1e-12)
        assert decimal(key["gain"]) == pytest.approx(float(gain(*split)), abs=1e-12)
        assert sum(together(*split[1:])) <= 20
        assert given["measure"] != "entropy" or gain(*split) >= 0.1


def ways_to_round(count):
    """Each kind of value on the way is rounded to three places, or is not."""
    return product([lambda value: round(float(value), 3), float], repeat=count)


def rough_entropy(counts, share, log, term):
    return sum(term(-share(p) * log(math.log2(share(p)))) for p in shares(counts))


def scores(question, part, value):
    return mark_part(question, part, {part: f"{value:.3f}"}).verdict == "correct"


def test_entropy_worked_to_three_places_scores():
    for question in draws("node-impurity", 100):
        counts = numbers(question.given["counts"])
        for way in ways_to_round(3):
            assert scores(question, "entropy", rough_entropy(counts, *way)), counts


def test_a_gain_worked_to_three_places_scores():
    for question in draws("impurity-gain", 100):
        given = numbers(question.given)
        sides, measure = [given["left"], given["right"]], given["measure"]
        for *way, node, weight in ways_to_round(5):
            share, _, term = way
            rough = {
                "entropy": lambda counts, way=way: rough_entropy(counts, *way),
                "gini": lambda counts, s=share, t=term: (
                    1 - sum(t(s(p) ** 2) for p in shares(counts))
                ),
                "error": lambda counts, s=share: 1 - s(max(shares(counts))),
            }[measure]
            size = sum(together(*sides))
            mixed = sum(term(weight(sum(side) / size) * node(rough(side))) for side in sides)
            assert scores(question, "children", mixed), given
            assert scores(question, "gain", node(rough(together(*sides))) - node(mixed)), given


def test_error_blind():
    for question in draws("error-blind", 150):
        splits, key = numbers(question.given["splits"]), keys(question)
        gains = [gain("gini", *sides) for sides in splits]
        assert together(*splits[0]) == together(*splits[1])
        assert {wrong(left) + wrong(right) for left, right in splits} == {int(key["errors"])}
        assert key["gains"] == spelled(gains)
        assert gains[0] != gains[1]
        assert chosen(question.parts[2]) == [f"Split {gains.index(max(gains)) + 1}"]
        assert "purer" in chosen(question.parts[3])[0]


def test_best_class_split():
    for question in draws("best-class-split", 150):
        given = numbers(question.given)
        tests = [[x <= at for x in given["x"]] for at in (1.5, 2.5, 3.5)]
        tests.append([flag in (True, "yes") for flag in question.given["flags"]])
        gains = {}
        for letter, passes in zip("abcd", tests, strict=True):
            rows = list(zip(given["y"], passes, strict=True))
            sides = [[rows.count((c, side)) for c in set(given["y"])] for side in (True, False)]
            if min(map(sum, sides)) >= given["min_leaf"]:
                gains[letter] = gain("gini", *sides)
        best = max(gains.values())
        assert [letter for letter in gains if gains[letter] == best] == [keys(question)["split"]]
        assert Fraction(keys(question)["gain"]) == best


def costs(box, cost):
    if box.children:
        assert together(*map(printed_counts, box.children)) == printed_counts(box)
    return [cost(printed_counts(box)), *(costs(child, cost) for child in box.children)]


def gini_cost(counts):
    return sum(counts) * IMPURITY["gini"](counts)


def test_class_scales():
    for question in draws("class-scales", 150):
        root, key = question.figures["1"].root, numbers(keys(question))
        node = next((child for child in root.children if child.children), root)
        counts = printed_counts(root)
        assert f"split at {node.name}?" in question.parts[0].ask
        sides = [printed_counts(child) for child in node.children]
        assert key["improve"] == sum(together(*sides)) * gain("gini", *sides)
        by_gini, by_errors = (all_subtrees(costs(root, cost)) for cost in (gini_cost, wrong))
        assert key["ccp_alpha"] == shrink_points(by_gini)[0] / sum(counts)
        assert winner(by_errors, key["cp"] * wrong(counts))[0] == len(tips(root)) - 1
        assert winner(by_errors, key["cp"] * wrong(counts) - Fraction(1, 99))[0] == len(tips(root))


def test_prune_by_errors():
    for question in draws("prune-by-errors", 150):
        root, alpha = question.figures["1"].root, Fraction(question.given["alpha"])
        subtrees = all_subtrees(costs(root, wrong))
        assert keys(question) == {
            "errors": str(sum(wrong(printed_counts(tip)) for tip in tips(root))),
            "alphas": spelled(shrink_points(subtrees)),
            "leaves": str(winner(subtrees, alpha)[0]),
        }
        by_gini = shrink_points(all_subtrees(costs(root, gini_cost)))
        named = numbers(mistakes(question.parts[1])["prunes-on-impurity"].split(", "))
        assert list(map(float, named)) == pytest.approx(list(map(float, by_gini)), abs=1e-4)


def test_gains_of_zero_are_a_named_mistake_and_not_poor_rounding():
    question = next(one for one in draws("error-blind", 20) if one.case == "neither-saves")
    assert mark_part(question, "gains", {"gains": "0, 0"}).mistake == "same-class-useless"
