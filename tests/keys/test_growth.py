"""The keys of the skill `growth`, worked out again from the printed numbers."""

import re
from itertools import pairwise

from tests.keys.by_hand import chosen, draws, keys, mistakes, numbers, spelled, sse

AIMS = {
    "minimum leaf size": ["small-leaves", "support", "privacy", "outliers"],
    "minimum gain": ["worthwhile", "noise", "pays-its-way", "any-size"],
    "leaf cap": ["groups", "updates", "printed", "splits"],
}


def test_each_aim_is_met_by_its_own_control_at_the_stated_number():
    for question in draws("which-control"):
        aim, limit = question.given["aim"], int(question.given["limit"])
        (control,) = (name for name, aims in AIMS.items() if aim in aims)
        (part,) = question.parts
        assert chosen(part) == [f"Set the {control} to {limit}."]
        assert re.findall(r"\d+", question.text) == [str(limit - (aim == "splits"))]
        wrong = {name: chosen(part, key)[0] for name, key in mistakes(part).items()}
        assert re.search("learning rate|number of trees", wrong["boosting-dial"])
        assert ("depth" in wrong.get("cap-as-depth", "")) == (control == "leaf cap")
        assert ("nodes" in wrong.get("checks-parent-size", "")) == (control == "minimum leaf size")


def test_the_stricter_model_fits_worse_and_only_validation_picks_the_better():
    seen = set()
    for question in draws("tighten-control"):
        given = numbers(question.given)
        a, b = given["settings"]
        strict = int(b < a if given["control"] == "leaf cap" else b > a)
        models = ["Model A", "Model B"]
        stricter, better = question.parts
        assert chosen(stricter) == [models[strict]]
        assert given["training"][strict] > given["training"][1 - strict]
        if "validation" in given:
            a, b = given["validation"]
            assert chosen(better) == [models[b < a]]
            assert max(a, b) > min(a, b) * 11 / 10
        else:
            assert chosen(better) == ["These figures cannot tell us"]
        wrong = mistakes(better)
        assert chosen(better, wrong.get("simpler-always-better")) == [models[strict]]
        assert chosen(better, wrong.get("training-picks")) == [models[1 - strict]]
        seen.add((given["control"], question.case))
    assert len(seen) == 9


def controls(size, gain, cap):
    names = {"The minimum leaf size": size, "The minimum gain": gain, "The leaf cap": cap}
    return [name for name in names if names[name]] or ["None of these, so the split is allowed"]


def test_split_checks_lists_just_the_controls_that_are_broken():
    lone_rows = strict_ties = 0
    for question in draws("split-checks"):
        given = numbers(question.given)
        left, right, gamma = given["left"], given["right"], given["gamma"]
        gain = sse(left + right) - sse(left) - sse(right)
        spare_rows = min(len(left), len(right)) - given["min_leaf"]
        spare_leaves = given["cap"] - (given["leaves"] + 1)
        strict = "strictly greater" in question.text
        weak = not (gain > gamma if strict else gain >= gamma)
        broken = question.parts[1]
        assert numbers(question.parts[0].answer) == gain
        assert chosen(broken) == controls(spare_rows < 0, weak, spare_leaves < 0)
        wrong = mistakes(broken)
        assert chosen(broken, wrong.get("strict-boundary")) == controls(
            spare_rows <= 0, gain <= gamma, spare_leaves <= 0
        )
        if gain < gamma:
            lenient = controls(spare_rows < 0, False, spare_leaves < 0)
            assert chosen(broken, wrong["any-gain-passes"]) == lenient
        assert given["min_leaf"] <= len(left + right) <= 8
        assert max(map(abs, left + right)) <= 12
        assert given["leaves"] <= given["cap"]
        lone_rows += min(len(left), len(right)) == 1 and gain >= 20 and not weak
        strict_ties += strict and gain == gamma
    assert lone_rows >= 30
    assert strict_ties > 0


def offers(rows, least):
    """(gain, threshold) of each split that leaves `least` rows on both sides, best first."""
    found = []
    for (a, _), (b, _) in pairwise(rows):
        left, right = [y for x, y in rows if x <= a], [y for x, y in rows if x > a]
        if min(len(left), len(right)) >= least:
            found.append((sse(left + right) - sse(left) - sse(right), (a + b) / 2))
    return sorted(found, reverse=True)


def rows_of(given):
    assert given["x"] == sorted(set(given["x"]))
    assert max(map(abs, given["x"] + given["y"])) <= 20
    return list(zip(given["x"], given["y"], strict=True))


def threshold_in(part, key=None):
    found = re.fullmatch(r"\$x \\le ([\d.]+)\$", chosen(part, key)[0])
    return found and numbers(found[1])


def test_the_best_split_is_the_one_largest_gain_of_allowed_size():
    for question in draws("best-split"):
        given = numbers(question.given)
        rows = rows_of(given)
        allowed, top = offers(rows, given["min_leaf"]), offers(rows, 1)[0]
        best = allowed[0] if allowed else (0, None)
        threshold, gain = question.parts
        assert (numbers(gain.answer), threshold_in(threshold)) == best
        assert all(other < best[0] for other, _ in allowed[1:])
        assert (top == best) == (question.case == "top-gain-allowed")
        assert threshold_in(threshold, mistakes(threshold).get("gain-overrides")) == top[1]
        assert numbers(mistakes(gain).get("gain-overrides", gain.answer)) == top[0]
        assert 4 <= len(rows) <= 6
        if allowed:
            sides = leaves_of(rows, [best[1]])
            errors = [sse(ys) for ys in [given["y"], *sides] if len(ys) > 1]
            asked = [numbers(step.answer) for step in gain.steps if "error" in step.ask]
            assert asked == errors


def grown(rows, least, gamma, cap, method="best-first"):
    """The thresholds in order, the RSS, and whether a tie was met."""
    leaves, thresholds, tied = [rows], [], False
    while len(leaves) < cap:
        ready = [
            (gain, threshold, at)
            for at, leaf in enumerate(leaves)
            for gain, threshold in offers(leaf, least)
            if gain > 0 and gain >= gamma
            if method != "gives-up" or offers(leaf, 1)[0][0] == offers(leaf, least)[0][0]
        ]
        if not ready:
            break
        if method == "left-first":
            ready = [offer for offer in ready if offer[2] == ready[0][2]]
        gain, threshold, at = max(ready)
        tied |= sum(offer[0] == gain for offer in ready) > 1
        thresholds.append(threshold)
        leaves[at : at + 1] = [
            [row for row in leaves[at] if (row[0] <= threshold) == left] for left in (True, False)
        ]
    return thresholds, sum(sse([y for _, y in leaf]) for leaf in leaves), tied


def leaves_of(rows, thresholds):
    edges = [0, *sorted(thresholds), 99]
    return [[y for x, y in rows if low < x <= high] for low, high in pairwise(edges)]


def test_greedy_growth_agrees_with_trying_every_split_at_every_step():
    for question in draws("greedy-growth"):
        given = numbers(question.given)
        rows, least, gamma, cap = rows_of(given), given["min_leaf"], given["gamma"], given["cap"]
        thresholds, rss, tied = grown(rows, least, gamma, cap)
        assert not tied
        assert keys(question) == {
            "thresholds": spelled(thresholds),
            "leaves": str(len(grown(rows, least, given["raised_gamma"], cap)[0]) + 1),
            "rss": str(rss),
        }
        assert 6 <= len(rows) <= 8
        assert len(thresholds) + 1 <= 6
        relaxed = {
            "size-binds": (1, gamma, cap),
            "gain-binds": (least, 0, cap),
            "cap-binds": (least, gamma, cap + 1),
        }
        assert set(grown(rows, *relaxed[question.case])[0]) != set(thresholds)
        methods = {
            "depth-first": (least, gamma, cap, "left-first"),
            "refused-means-leaf": (least, gamma, cap, "gives-up"),
            "any-gain-passes": relaxed["gain-binds"],
            "splits-as-leaves": relaxed["cap-binds"],
            "gain-overrides": relaxed["size-binds"],
        }
        root = sse(given["y"])
        other_errors = {
            "mean-not-sum": rss / len(rows),
            "mse-for-sse": sum(sse(ys) / len(ys) for ys in leaves_of(rows, thresholds)),
            "root-error": root,
            "gain-as-error": root - rss,
            "stops-after-one": grown(rows, least, gamma, 2)[1],
        }
        for name, gives in mistakes(question.parts[2]).items():
            if name in other_errors:
                assert numbers(gives) == other_errors[name]
                continue
            its_thresholds, its_rss, its_tie = grown(rows, *methods[name])
            listed = mistakes(question.parts[0]).get(name, "")
            assert its_tie or (gives, listed) == (str(its_rss), spelled(its_thresholds))


def test_the_order_of_growth_matters_in_about_half_the_questions():
    matters = 0
    for question in draws("greedy-growth"):
        given = numbers(question.given)
        settings = rows_of(given), given["min_leaf"], given["gamma"], given["cap"]
        matters += grown(*settings)[0] != grown(*settings, "left-first")[0]
    assert matters >= 135
