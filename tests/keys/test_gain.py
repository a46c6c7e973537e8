"""The keys of the skill `gain`, worked out again from the printed numbers."""

import re
from fractions import Fraction

from quizgen.marking import mark_part
from tests.keys.by_hand import chosen, draws, keys, mistakes, numbers, sse


def test_a_leafs_update_is_its_mean_residual_times_any_learning_rate():
    rates = set()
    for question in draws("node-error"):
        given = numbers(question.given)
        targets, predictions = given["targets"], given["predictions"]
        residuals = [y - now for y, now in zip(targets, predictions, strict=True)]
        update = given.get("rate", 1) * sum(residuals) / len(residuals)
        assert numbers(keys(question)) == {"update": update, "error": sse(residuals)}
        assert len(targets) <= 4
        assert max(map(abs, targets + predictions)) <= 10
        rate, rows = given.get("rate", 1), len(residuals)
        mean = sum(residuals) / rows
        of_update, of_error = (numbers(mistakes(part)) for part in question.parts)
        possible = {
            "sign-flipped": -update,
            "rate-ignored": mean,
            "sum-not-mean": rate * sum(residuals),
            "targets-as-residuals": rate * sum(targets) / rows,
            "signs-dropped": rate * sum(map(abs, residuals)) / rows,
        }
        assert of_update.items() <= possible.items()
        possible = {
            "uncentred": sum(r * r for r in residuals),
            "mean-not-sum": sse(residuals) / rows,
            "no-square": sum(abs(r - mean) for r in residuals),
            "centres-on-update": sum((r - update) ** 2 for r in residuals),
            "rate-in-error": rate * sse(residuals),
            "targets-as-residuals": sse(targets),
        }
        assert of_error.items() <= possible.items()
        assert "mean-not-sum" in of_error
        assert ("sign-flipped" in of_update) == ("uncentred" in of_error) == bool(update)
        assert ("rate-ignored" in of_update) == (update != mean)
        rates.add("rate" in given)
    assert rates == {True, False}


def test_the_gain_from_means_is_that_of_any_rows_with_those_means():
    def rows(size, mean):
        return [mean - 2, mean + 2] + [mean] * (int(size) - 2)

    for question in draws("gain-from-means"):
        given = numbers(question.given)
        left = rows(given["left_size"], given["left_mean"])
        right = rows(given["right_size"], given["right_mean"])
        gain = sse(left + right) - sse(left) - sse(right)
        gap = abs(given["left_mean"] - given["right_mean"])
        assert numbers(keys(question)) == {"gain": gain}
        wrong = numbers(mistakes(question.parts[0]))
        always = {
            "no-size-weight": gap**2,
            "no-square": gain / gap,
            "mean-not-sum": gain / len(left + right),
            "gap-for-every-row": len(left + right) * gap**2,
            "weight-undivided": gain * len(left + right),
        }
        assert always.items() <= wrong.items()
        means = given["left_mean"], given["right_mean"]
        halfway = sum((r - sum(means) / 2) ** 2 for r in left + right) - sse(left) - sse(right)
        assert wrong.get("midpoint-as-mean", gain) == halfway
        assert max(abs(given["left_mean"]), abs(given["right_mean"])) <= 12


def splits_made(splits, gamma, name="A"):
    if name not in splits or splits[name][0] < gamma:
        return []
    _, left, right = splits[name]
    return [name, *splits_made(splits, gamma, left), *splits_made(splits, gamma, right)]


def as_interval(gammas):
    """Gains are whole, so a run of whole γ values stands for (one below its first, its last]."""
    assert gammas == list(range(gammas[0], gammas[-1] + 1))
    return f"({max(gammas[0] - 1, 0)}, {gammas[-1]}]"


def test_gamma_ranges_are_those_found_by_regrowing_at_every_gamma():
    for question in draws("gamma-range"):
        given = numbers(question.given)
        splits = {name: rest for name, *rest in given["splits"]}
        gains = [gain for gain, _, _ in splits.values()]
        made = {gamma: splits_made(splits, gamma) for gamma in range(100)}
        size = given["size"]
        assert keys(question) == {
            "largest": str(max(gamma for gamma in made if given["named"] in made[gamma])),
            "gammas": as_interval([gamma for gamma in made if len(made[gamma]) + 1 == size]),
        }
        wrong = mistakes(question.parts[1])
        assert wrong["splits-as-leaves"] == as_interval([g for g in made if len(made[g]) == size])
        unblocked = as_interval([g for g in made if sum(one >= g for one in gains) + 1 == size])
        assert wrong.get("ignores-ancestors", question.parts[1].answer) == unblocked
        assert len(splits) + 1 <= 6
        assert all(gain > 0 and gain.denominator == 1 for gain in gains)


def first_wrong_step(given):
    groups = [given["left"] + given["right"], given["left"], given["right"]]
    totals, centres, errors = given["totals"], given["centres"], given["errors"]
    means = [
        total == sum(group) and centre * len(group) == total
        for group, total, centre in zip(groups, totals, centres, strict=True)
    ]
    right = [
        means[0],
        errors[0] == sse(groups[0]),
        means[1] and errors[1] == sse(groups[1]),
        means[2] and errors[2] == sse(groups[2]),
        given["claimed"] == errors[0] - errors[1] - errors[2],
    ]
    return "No step is wrong" if all(right) else f"Step {right.index(False) + 1}"


def test_the_slip_is_the_first_printed_step_that_is_wrong():
    found = set()
    for question in draws("spot-gain-error"):
        given = numbers(question.given)
        left, right = given["left"], given["right"]
        step, gain = question.parts
        assert chosen(step) == [first_wrong_step(given)]
        assert Fraction(gain.answer) == sse(left + right) - sse(left) - sse(right)
        printed = re.search(r"^\*\*Step 5\..* = (\d+)\$\.$", question.text, re.MULTILINE)[1]
        assert mistakes(gain).get("trusts-working", gain.answer) == printed
        assert len(left + right) <= 8
        assert max(map(abs, left + right)) <= 12
        found.update(chosen(step))
    assert len(found) == 6


def test_the_range_of_gamma_must_include_its_upper_end_alone():
    (question,) = draws("gamma-range", 1)
    low, high = question.parts[1].answer[1:-1].split(", ")
    typed = [f"({low}, {high}]", f"[{low}, {high})", f"[{low}, {high}]"]
    verdicts = [mark_part(question, "gammas", {"gammas": text}).verdict for text in typed]
    assert verdicts == ["correct", "imprecise", "imprecise"]
