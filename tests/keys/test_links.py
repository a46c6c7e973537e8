"""The keys of the templates on weakest links, worked out again from what they print."""

import re
from fractions import Fraction
from string import ascii_uppercase

from tests.keys.by_hand import all_subtrees, chosen, draws, keys, mistakes, numbers, shrink_points


def branches(tree):
    """The RSS that cutting each split node adds, and its leaves. Letters go level by level."""
    found, nodes = {}, [tree]
    for name, node in zip(ascii_uppercase, nodes, strict=False):
        nodes.extend(node[1:])
        if node[1:]:
            leaves, rss = max(all_subtrees(node))
            found[name] = node[0] - rss, leaves
    return found


def numbered_trees(candidates, condition):
    return [f"Tree {at}" for at, splits in enumerate(candidates, 1) if condition(set(splits))]


def test_a_later_winner_keeps_only_splits_of_the_present_one():
    for question in draws("nested-sequence"):
        now, trees = set(question.given["split_nodes"]), question.given["candidates"]
        part = question.parts[0]
        possible = numbered_trees(trees, now.issuperset)
        smaller = numbered_trees(trees, lambda splits, now=now: len(splits) < len(now))
        assert chosen(part) == possible
        assert chosen(part, mistakes(part)["regrows-tree"]) == smaller != possible
        assert (len(possible) == 1) == (question.case == "one-possible")
        assert len({frozenset(splits) for splits in [now, *trees]}) == 5
        assert all(len(splits) + 1 <= 8 for splits in trees)
        assert int(question.given["later_alpha"]) > int(question.given["alpha"])


def test_nesting_is_explained_by_cuts_that_go_on_paying():
    for question in draws("nested-sequence"):
        why = question.parts[1]
        assert re.search("same RSS.*saves more in fees|costs more.*stays the same", chosen(why)[0])
        assert set(mistakes(why)) == {"regrows-tree", "dial-reversed", "one-leaf-per-step"}


def test_the_first_wrong_step_and_the_true_first_cut():
    for question in draws("spot-pruning-error"):
        given = numbers(question.given)
        true = {
            name: Fraction(rise, leaves - 1)
            for name, (rise, leaves) in branches(given["tree"]).items()
        }
        shown = dict(zip(given["nodes"], given["links"], strict=True))
        sound = [
            *(shown[name] == true[name] for name in shown),
            given["cut"] == min(shown, key=shown.get),
            given["alpha"] == shown[given["cut"]],
        ]
        slips = [f"Step {at}" for at, right in enumerate(sound, 1) if not right]
        assert shown.keys() == true.keys()
        assert len(slips) == (question.case != "no-slip")
        assert chosen(question.parts[0]) == (slips or ["No step is wrong"])
        assert keys(question)["alpha"] == str(shrink_points(all_subtrees(given["tree"]))[0])
        assert len(true) + 1 <= 6


def test_a_planted_slip_is_of_its_kind_and_changes_the_result():
    for question in draws("spot-pruning-error"):
        given = numbers(question.given)
        cuts = branches(given["tree"])
        wrong = numbers(mistakes(question.parts[1]))
        for name, divisor, link in zip(
            given["nodes"], given["divisors"], given["links"], strict=True
        ):
            rise, leaves = cuts[name]
            slip = {"undivided": 1, "wrong-divisor": leaves}.get(question.case)
            assert divisor in (leaves - 1, slip)
            assert link == rise / divisor
        strongest = max(rise / (leaves - 1) for rise, leaves in cuts.values())
        assert wrong.get("cuts-strongest", given["alpha"]) == strongest
        assert wrong.get("trusts-working") == (
            None if question.case == "no-slip" else given["alpha"]
        )


def test_the_steps_start_from_every_link_strength_and_reach_every_cut():
    for question in draws("weakest-link", 40):
        tree, steps = numbers(question.given["tree"]), question.parts[0].steps
        first = {
            f"node {name}'s link strength in the full tree": Fraction(rise, leaves - 1)
            for name, (rise, leaves) in branches(tree).items()
        }
        assert {step.name: numbers(step.answer) for step in steps[: len(first)]} == first
        items = {step.item: numbers(step.answer) for step in steps if step.item is not None}
        assert items == dict(enumerate(shrink_points(all_subtrees(tree))))


def test_each_candidate_tree_has_a_step_that_looks_for_a_regained_split():
    for question in draws("nested-sequence", 40):
        now, trees = set(question.given["split_nodes"]), question.given["candidates"]
        regains = ["no" if now.issuperset(splits) else "yes" for splits in trees]
        assert [step.answer for step in question.parts[0].steps[1:]] == regains
