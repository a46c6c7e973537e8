"""The keys of the validation templates, worked out again from what each question prints."""

import re
from fractions import Fraction
from itertools import pairwise, product
from statistics import mean, pstdev, stdev, variance

import pytest

from tests.keys.by_hand import (
    all_subtrees,
    chosen,
    draws,
    keys,
    mistakes,
    numbers,
    shrink_points,
    spelled,
    sse,
    winner,
)


def quoted(part, key=None):
    """The first number in an option."""
    (text,) = chosen(part, key)
    return Fraction(re.search(r"\d+(\.\d+)?", text)[0])


def test_alpha_is_picked_by_the_lowest_validation_error():
    for question in draws("pick-alpha"):
        given, (alpha, why) = numbers(question.given), question.parts
        alphas, validation, test = given["alphas"], given["validation"], given["test"]
        assert validation.count(min(validation)) == 1
        assert quoted(alpha) == alphas[validation.index(min(validation))]
        assert quoted(alpha, mistakes(alpha)["test-picks"]) == alphas[test.index(min(test))]
        assert f"{given['n_validation']} validation rows" in chosen(why)[0]
        assert f"{given['n_test']} test rows" in chosen(why, mistakes(why)["test-picks"])[0]
        assert f"{given['n']} training rows" in chosen(why, mistakes(why)["training-picks"])[0]


def test_the_reasons_for_an_alpha_quote_no_error_and_no_fee():
    for question in draws("pick-alpha"):
        given = question.given
        sizes = {given["n"], given["n_validation"], given["n_test"], given["leaves"][0]}
        assert set(re.findall(r"\d+", " ".join(question.parts[1].options))) <= sizes


def test_each_tree_in_the_alpha_table_really_wins_at_its_alpha():
    for question in draws("pick-alpha"):
        given = numbers(question.given)
        rows = list(zip(given["leaves"], [given["n"] * e for e in given["training"]], strict=True))
        assert [winner(rows, alpha) for alpha in given["alphas"]] == rows
        assert not set(given["alphas"]) & set(shrink_points(rows))
        assert max(given["leaves"]) <= 8


def test_the_validation_curve_is_the_one_that_falls_and_its_low_point_divides_the_fits():
    for question in draws("validation-curve"):
        given, (curve, fit) = numbers(question.given), question.parts
        curves = {"Curve A": given["curve_a"], "Curve B": given["curve_b"]}
        (name,) = [name for name, errors in curves.items() if errors != sorted(errors)]
        assert chosen(curve) == [name]
        errors, starts, mark = curves[name], given["starts"], given["mark"]
        assert errors.count(min(errors)) == 1
        assert mark not in starts
        low, high = starts[errors.index(min(errors)) :][:2]
        verdict = "overfits" if mark < low else "underfits" if mark > high else "is the best"
        assert chosen(fit) == [f"It {verdict}."]
        if verdict != "is the best":
            swapped = "It underfits." if mark < low else "It overfits."
            assert chosen(fit, mistakes(fit)["dial-reversed"]) == [swapped]


def test_the_refit_leaves_out_only_the_test_rows_and_reports_their_error():
    for question in draws("refit-and-test"):
        given, (rows, report, _) = numbers(question.given), question.parts
        assert int(rows.answer) == given["n_train"] + given["n_validation"]
        assert int(mistakes(rows)["trains-on-test"]) == int(rows.answer) + given["n_test"] <= 200
        assert Fraction(report.answer) == given["test_mse"]
        assert Fraction(mistakes(report)["reports-validation"]) == given["validation_mse"]
        above = given["test_mse"] > given["validation_mse"]
        assert above == (question.case == "test-above-validation")


def plan_of(option):
    """The sets of rows that a plan chooses on, fits on and reports on."""
    found = re.fullmatch(r"Choose the value on (.*), refit on (.*), and report (.*)", option)
    every = {"training", "validation", "test", "new"}
    choosing, fitting, reporting = ({n for n in every if n in words} for words in found.groups())
    if "old" in found[2]:
        fitting |= every - {"new"}
    if "other" in found[2]:
        fitting = every - choosing
    return choosing, fitting, reporting


def test_only_the_sound_plan_reports_on_rows_that_neither_chose_nor_were_fitted():
    for question in draws("refit-and-test"):
        step = question.parts[2]
        plans = {option: plan_of(option) for option in step.options}
        sound = [text for text, (pick, fit, report) in plans.items() if not report & (pick | fit)]
        assert chosen(step) == sound
        wrong = {name: plans[chosen(step, key)[0]] for name, key in mistakes(step).items()}
        assert wrong["test-picks"][0] == wrong["test-picks"][2] != {"validation"}
        assert wrong["trains-on-test"][2] < wrong["trains-on-test"][1]
        assert wrong["reports-validation"][2] == {"validation"}


def test_the_validation_curve_is_not_always_the_upper_one():
    ends_lower = []
    for question in draws("validation-curve"):
        given = numbers(question.given)
        curves = given["curve_a"], given["curve_b"]
        training, validation = sorted(curves, key=lambda errors: errors != sorted(errors))
        assert all(a != b for a, b in zip(training, validation, strict=True))
        ends_lower.append(validation[-1] < training[-1])
    assert 0.25 < mean(ends_lower) < 0.55


def test_cross_validation_picks_the_lowest_mean_and_regrows_on_every_row():
    for question in draws("kfold-alpha"):
        given, (errors, alpha, final) = numbers(question.given), question.parts
        cells, alphas = given["cells"], given["alphas"]
        means = [mean(row) for row in cells]
        assert alphas[-1] >= given["n"]
        assert given["n"] % given["folds"] == 0
        assert all(len(row) == given["folds"] and min(row) > 0 for row in cells)
        assert errors.answer == spelled(means)
        assert means.count(min(means)) == 1
        assert quoted(alpha) == alphas[means.index(min(means))]
        lucky = alphas[cells.index(min(cells, key=min))]
        assert (lucky == quoted(alpha)) == (question.case == "lowest-cell-wins")
        if lucky != quoted(alpha):
            assert quoted(alpha, mistakes(alpha)["best-single-fold"]) == lucky
        unsound = r"best of the|lowest MSE|unpruned|kept whole"
        assert chosen(final) == [text for text in final.options if not re.search(unsound, text)]


def test_the_one_standard_error_rule_takes_the_smallest_tree_within_the_limit():
    for question in draws("one-se-rule"):
        given, (limit, leaves) = numbers(question.given), question.parts
        errors, folds = (
            dict(zip(given["sizes"], given["errors"], strict=True)),
            given["fold_errors"],
        )
        lowest = min(errors.values())
        assert mean(folds) == lowest
        assert given["errors"].count(lowest) == 1
        margin = Fraction(limit.answer) - lowest
        assert margin > 0
        assert margin**2 == variance(folds) / len(folds)
        assert (Fraction(mistakes(limit)["sd-not-se"]) - lowest) ** 2 == variance(folds)
        within = [size for size, error in errors.items() if error <= lowest + margin]
        assert int(leaves.answer) == min(within)
        assert int(mistakes(leaves)["dial-reversed"]) == max(within)
        cases = {lowest: "minimum-stays", lowest + margin: "on-the-limit"}
        assert question.case == cases.get(errors[min(within)], "smaller-wins")


def printed_tree(given):
    """The tree with each node's mean and threshold, which are listed level by level."""
    root = {"branch": given["tree"]}
    nodes, thresholds = [root], iter(given["thresholds"])
    for node, centre in zip(nodes, given["means"], strict=False):
        cost, *below = node["branch"]
        node |= {"cost": cost, "mean": centre, "children": [{"branch": b} for b in below]}
        node["threshold"] = next(thresholds) if below else None
        nodes += node["children"]
    return root


def prunings(node, rows):
    """Every subtree, as its leaves, each with the validation targets that reach it."""
    found = [[(node, [y for _, y in rows])]]
    if node["children"]:
        left, right = node["children"]
        lefts = prunings(left, [row for row in rows if row[0] <= node["threshold"]])
        rights = prunings(right, [row for row in rows if row[0] > node["threshold"]])
        found += [a + b for a, b in product(lefts, rights)]
    return found


def best_at(subtrees, alpha):
    return min(subtrees, key=lambda s: (sum(leaf["cost"] + alpha for leaf, _ in s), len(s)))


@pytest.fixture(scope="module")
def validated():
    return draws("prune-and-validate")


def test_each_winning_subtree_is_scored_on_the_validation_rows(validated):
    for question in validated:
        given, key = numbers(question.given), keys(question)
        subtrees = prunings(printed_tree(given), list(zip(given["xs"], given["ys"], strict=True)))
        alphas = shrink_points(all_subtrees(given["tree"]))
        path = [best_at(subtrees, alpha) for alpha in [0, *alphas]]
        errors = [sum((y - leaf["mean"]) ** 2 for leaf, ys in s for y in ys) / 4 for s in path]
        assert key["alphas"] == spelled(alphas)
        assert key["errors"] == spelled(errors)
        assert errors.count(min(errors)) == 1
        low, high = [0, *alphas, "oo"][errors.index(min(errors)) :][:2]
        assert key["best"] == f"[{low}, {high})"
        recentred = [sum(sse(ys) for _, ys in s if ys) / 4 for s in path]
        assert mistakes(question.parts[1])["validation-means"] == spelled(recentred)
        jumps = any(len(a) - len(b) > 1 for a, b in pairwise(path))
        assert jumps == (question.case == "whole-branch")


def test_the_tree_to_validate_fits_at_most_ten_training_rows(validated):
    def fits(node, first, last):
        """Whether rows at x = first...last could give the node its mean and its error."""
        if not node["children"]:
            return first < last or (first == last and node["cost"] == 0)
        (left, right), edge = node["children"], int(node["threshold"])
        sides = [(left, edge - first + 1), (right, last - edge)]
        between = sum(rows * (side["mean"] - node["mean"]) ** 2 for side, rows in sides)
        return (
            sum(rows * (side["mean"] - node["mean"]) for side, rows in sides) == 0
            and 0 < between == node["cost"] - left["cost"] - right["cost"]
            and fits(left, first, edge)
            and fits(right, edge + 1, last)
        )

    for question in validated:
        given = numbers(question.given)
        assert any(fits(printed_tree(given), 1, rows) for rows in range(4, 11))
        assert all(abs(value) <= 20 and value.denominator == 1 for value in given["ys"])


def test_the_limit_is_reached_by_way_of_the_variance_and_the_standard_error():
    for question in draws("one-se-rule"):
        folds = numbers(question.given)["fold_errors"]
        centre, squares, spread, deviation, error = (
            Fraction(step.answer) for step in question.parts[0].steps
        )
        assert (centre, squares, spread) == (mean(folds), sse(folds), variance(folds))
        assert deviation**2 == error**2 * len(folds) == variance(folds)


def test_the_wrong_standard_errors_are_those_that_their_names_say():
    seen, sizes = set(), set()
    for question in draws("one-se-rule"):
        folds = numbers(question.given)["fold_errors"]
        sizes.add(stdev(folds))
        margins = {
            "k-not-root-k": stdev(folds) / 4,
            "sd-divides-by-k": pstdev(folds) / 2,
            "one-division-only": pstdev(folds),
            "no-square-root": variance(folds) / 2,
            "variance-not-se": variance(folds),
        }
        wrong = mistakes(question.parts[0])
        for name in margins.keys() & wrong.keys():
            assert float(Fraction(wrong[name]) - mean(folds)) == pytest.approx(margins[name])
            seen.add(name)
    assert seen == set(margins)
    assert sizes == {2, 3, 4, 5, 6}  # no mistake's value rules out a spread


def test_each_fee_has_its_total_and_then_its_mean_as_steps():
    for question in draws("kfold-alpha"):
        cells, errors = numbers(question.given)["cells"], question.parts[0]
        expected = [value for row in cells for value in (sum(row), mean(row))]
        assert [Fraction(step.answer) for step in errors.steps] == expected
        by_fold = spelled(map(mean, zip(*cells, strict=True)))
        assert mistakes(errors)["averages-columns"] == by_fold


def test_the_steps_to_a_fit_say_on_which_side_a_better_tree_lies():
    sides = {"overfits": ["no", "yes"], "best": ["no", "no"], "underfits": ["yes", "no"]}
    for question in draws("validation-curve"):
        assert [step.answer for step in question.parts[1].steps[1:]] == sides[question.case]
