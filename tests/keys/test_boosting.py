"""The boosting bank's keys, worked out again from the printed numbers."""

import math
from fractions import Fraction

import pytest

import quizgen
from tests.keys.by_hand import chosen, draws, keys, numbers, spelled, sse, yes_no


def mean(values):
    return Fraction(sum(values), len(values))


def stump(residuals, min_leaf, gamma):
    """The number of rows on the left, or None, and each row's leaf value."""
    sizes = range(int(min_leaf), len(residuals) - int(min_leaf) + 1)
    gains = {at: sse(residuals) - sse(residuals[:at]) - sse(residuals[at:]) for at in sizes}
    best = max(gains, key=gains.get)
    if gains[best] < gamma:
        return None, [mean(residuals)] * len(residuals)
    left, right = residuals[:best], residuals[best:]
    return best, [mean(left)] * len(left) + [mean(right)] * len(right)


def test_rate_and_rounds():
    for question in draws("rate-and-rounds", 100):
        given, found = numbers(question.given), keys(question)
        assert int(found["splits"]) == given["rounds"] * (given["cap"] - 1)
        is_dial = "learning rate" in given["change"] or "rounds" in given["change"]
        assert found["reshapes"] == yes_no(not is_dial)
        _, best = min(zip(given["validation"], given["checked"], strict=True))
        assert chosen(question.parts[2]) == [f"Round {best}"]


def test_boost_round():
    for question in draws("boost-round", 150):
        given = numbers(question.given)
        groups = given["first"], given["second"]
        rows = groups[0] + groups[1]
        start = 0 if given["start"] == "zero" else mean(rows)
        gain = sse(rows) - sum(map(sse, groups))
        allowed = min(map(len, groups)) >= given["min_leaf"] and gain >= given["gamma"]
        after = [start + given["rate"] * (mean(one if allowed else rows) - start) for one in groups]
        rss = sum((y - guess) ** 2 for one, guess in zip(groups, after, strict=True) for y in one)
        wanted = {"allowed": yes_no(allowed), "predictions": spelled(after), "rss": str(rss)}
        assert keys(question) == wanted


def test_boost_two_rounds():
    for question in draws("boost-two-rounds", 100):
        given = numbers(question.given)
        y = given["y"]
        predictions = [mean(y)] * len(y)
        for _ in range(2):
            residuals = [target - guess for target, guess in zip(y, predictions, strict=True)]
            at, values = stump(residuals, given["min_leaf"], given["gamma"])
            predictions = [old + value / 2 for old, value in zip(predictions, values, strict=True)]
        assert keys(question)["residuals"] == spelled(residuals)
        assert chosen(question.parts[1]) == [f"At {at}.5" if at else "It does not split"]
        assert keys(question)["predictions"] == spelled(predictions)


def test_adaboost_round_scores_for_one_who_keeps_three_places_at_every_step():
    for question in draws("adaboost-round", 100):
        given = numbers(question.given)
        wrong = [a != b for a, b in zip(given["truth"], given["said"], strict=True)]
        error = sum(weight for weight, bad in zip(given["weights"], wrong, strict=True) if bad)
        assert Fraction(keys(question)["error"]) == error
        halved, rows = given["halved"] == "yes", (given["wrong_row"], given["right_row"])
        for places in (3, 12):
            ratio = round(float((1 - error) / error), places)
            vote = round(round(math.log(ratio), places) / (1 + halved), places)
            factors = round(math.exp(-vote * halved), places), round(math.exp(vote), places)
            pairs = zip(given["weights"], wrong, strict=True)
            raw = [round(float(weight) * factors[bad], places) for weight, bad in pairs]
            new = [raw[int(row) - 1] / sum(raw) for row in rows]
            typed = {"vote": f"{vote:.3f}", "weights": ", ".join(f"{one:.3f}" for one in new)}
            marks = quizgen.mark(question, typed)
            assert [marks[part].verdict for part in typed] == ["correct"] * 2, (given, typed)
        exact = [float(Fraction(one)) for one in keys(question)["weights"].split(",")]
        assert exact == pytest.approx(new)
