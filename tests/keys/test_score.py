"""The keys of the templates on the penalised score, worked out again from what they print."""

import re
from fractions import Fraction
from itertools import pairwise

from tests.keys.by_hand import (
    chosen,
    draws,
    keys,
    mistakes,
    numbers,
    shrink_points,
    spelled,
    winner,
)


def table_of(given):
    return list(zip(given["leaves"], given.get("rss") or given["misclassified"], strict=True))


def winning_ranges(table):
    starts = [0, *shrink_points(table)]
    ends = [*starts[1:], "oo"]
    return {winner(table, low)[0]: (low, high) for low, high in zip(starts, ends, strict=True)}


def test_the_penalised_score_charges_every_leaf():
    for question in draws("penalised-score"):
        given = numbers(question.given)
        rss, alpha = given["rss"], given["alpha"]
        leaves = given.get("leaves", len(given.get("split_nodes", [])) + 1)
        wrong = {
            "splits-as-leaves": rss + alpha * (leaves - 1),
            "sign-flipped": rss - alpha * leaves,
        }
        if leaves > 1:
            wrong["fee-once"] = rss + alpha
            wrong["fee-left-out"] = rss
            wrong["nodes-as-leaves"] = rss + alpha * (leaves + leaves - 1)
            wrong["adds-before-multiplying"] = (rss + alpha) * leaves
        if alpha * rss + leaves not in wrong.values():
            wrong["fee-on-error"] = alpha * rss + leaves
        assert keys(question) == {"score": str(rss + alpha * leaves)}
        assert numbers(mistakes(question.parts[0])) == wrong
        assert leaves <= 8
        assert ("no splits" in question.text) == (leaves == 1)


def test_the_best_subtree_has_the_lowest_score_and_ties_go_to_the_smaller():
    for question in draws("best-subtree"):
        given = numbers(question.given)
        table, alphas = table_of(given), given["alphas"]
        winners = [winner(table, alpha)[0] for alpha in alphas]
        assert keys(question) == {
            "scores": spelled(error + alphas[0] * size for size, error in table),
            "leaves": spelled(winners),
        }
        just_below = [winner(table, alpha - Fraction(1, 1000))[0] for alpha in alphas]
        tie_to_bigger = spelled(just_below) if just_below != winners else None
        assert mistakes(question.parts[1]).get("tie-to-bigger") == tie_to_bigger
        assert {
            "full-tree": winners[0] == table[-1][0],
            "middle": winners[-1] > 1 and winners[0] < table[-1][0],
            "root": winners[-1] == 1,
            "tie": tie_to_bigger is not None,
        }[question.case]


def test_a_table_of_subtrees_is_a_pruning_path():
    for question in draws("best-subtree"):
        table = table_of(numbers(question.given))
        assert sorted(winning_ranges(table)) == [size for size, _ in table]
        assert table[0][0] == 1
        assert table[-1][0] <= 8


def test_a_size_wins_between_two_changes_of_winner_or_never():
    for question in draws("alpha-range"):
        given = numbers(question.given)
        ranges = winning_ranges(table_of(given))
        interval, never = question.parts
        assert interval.answer == "[{}, {})".format(*ranges[given["size"]])
        named = [int(size) for text in chosen(never) for size in re.findall(r"\d+", text)]
        assert named == [size for size in given["leaves"] if size not in ranges]
        assert given["leaves"] == list(range(1, len(given["rss"]) + 1))
        assert len(given["rss"]) <= 6
        assert all(more > fewer for more, fewer in pairwise(given["rss"]))


def test_comparing_only_neighbouring_rows_is_named_wherever_it_is_wrong():
    for question in draws("alpha-range"):
        given = numbers(question.given)
        savings = ["oo", *(more - fewer for more, fewer in pairwise(given["rss"])), 0]
        size, interval = int(given["size"]), question.parts[0]
        from_neighbours = f"[{savings[size]}, {savings[size - 1]})"
        assert mistakes(interval).get("every-size-wins", interval.answer) == from_neighbours
        assert question.case != "skipped-size" or "no-per-leaf" in mistakes(interval)


def test_a_tie_is_reached_from_the_two_differences():
    for question in draws("subtree-wins", 40):
        given, part = numbers(question.given), question.parts[0]
        rss, small, big = dict(table_of(given)), given["smaller"], given["bigger"]
        saved = rss[small] - rss[big]
        assert numbers([step.answer for step in part.steps]) == [saved, big - small]
        assert numbers(part.last_step.answer) == saved / (big - small)


def test_each_winner_is_reached_from_its_lowest_score():
    for question in draws("best-subtree", 40):
        given, expected = numbers(question.given), []
        for alpha in given["alphas"]:
            size, error = winner(table_of(given), alpha)
            expected += [error + alpha * size, size]
        steps = question.parts[1].steps
        assert numbers([step.answer for step in steps]) == expected
        assert [step.item for step in steps] == [None, 0, None, 1, None, 2]


def test_a_range_has_a_step_for_its_tie_with_each_other_size():
    for question in draws("alpha-range", 40):
        given = numbers(question.given)
        rss, size = dict(table_of(given)), given["size"]
        ties = [abs((rss[other] - rss[size]) / (other - size)) for other in rss if other != size]
        steps = [step for step in question.parts[0].steps if step.ask.endswith("tie?")]
        assert sorted(numbers([step.answer for step in steps])) == sorted(ties)


def test_each_score_is_a_line_and_the_two_meet_at_the_crossing():
    for question in draws("score-lines", 100):
        given = numbers(question.given)
        small, big = given["small_errors"], given["big_errors"]
        found = keys(question)
        assert found["small"] == f"{sum(small)} + {len(small)}*alpha"
        assert found["big"] == f"{sum(big)} + {len(big)}*alpha"
        crossing = Fraction(found["crossing"])
        assert sum(error + crossing for error in small) == sum(error + crossing for error in big)
        assert crossing > 0
        assert small[:-1] == big[: len(small) - 1]
        for errors in (small, big):
            assert r",\ ".join(map(str, errors)) in question.text
        assert (
            mistakes(question.parts[1])["splits-as-leaves"] == f"{sum(big)} + {len(big) - 1}*alpha"
        )
