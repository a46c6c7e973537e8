"""The keys of the skill `cap`, worked out again from the printed numbers."""

from functools import cache

from tests.keys.by_hand import draws, keys, mistakes


def leaf_depths(splits, name="A"):
    if name not in splits:
        return [0]
    return [depth + 1 for child in splits[name] for depth in leaf_depths(splits, child)]


@cache
def possible_depths(leaves):
    """The depth of every tree with so many leaves."""
    if leaves == 1:
        return {0}
    return {
        1 + max(a, b)
        for left in range(1, leaves)
        for a in possible_depths(left)
        for b in possible_depths(leaves - left)
    }


def test_leaves_and_depth_agree_with_walking_the_tree_and_trying_every_shape():
    for question in draws("leaves-and-depth"):
        splits = {name: children for name, *children in question.given["splits"]}
        depths, cap = leaf_depths(splits), int(question.given["cap"])
        assert keys(question) == {
            "leaves": str(len(depths)),
            "depth": str(max(depths)),
            "deepest": str(max(possible_depths(cap))),
        }
        wrong = {
            name: gives for part in question.parts[:2] for name, gives in mistakes(part).items()
        }
        assert wrong.items() >= {
            ("nodes-as-leaves", str(len(depths) + len(splits))),
            ("depth-counts-nodes", str(max(depths) + 1)),
        }
        for name, value in [
            ("bottom-row-only", depths.count(max(depths))),
            ("assumes-balanced", 2 ** max(depths)),
            ("splits-as-depth", len(splits)),
        ]:
            assert wrong.get(name, str(value)) == str(value)
        assert {"two-leaves-per-split": str(cap // 2)} | mistakes(question.parts[2]) == {
            "cap-as-depth": str(cap),
            "assumes-balanced": str(min(possible_depths(cap))),
            "two-leaves-per-split": str(cap // 2),
        }
        assert len(depths) <= 8
        assert (max(depths) - min(depths) <= 1) == (question.case == "balanced")
        assert (max(depths) == len(splits)) == (question.case == "chain")
