"""The keys of the questions on libraries' output, worked out again from what they print."""

import re
from fractions import Fraction

from tests.keys.by_hand import chosen, draws, mistakes, numbers, shrink_points, spelled, winner


def test_a_scikit_learn_path_has_one_tree_for_each_different_value():
    for question in draws("sklearn-path"):
        given, (trees, alphas, why) = numbers(question.given), question.parts
        path, values = given["ccp_alphas"], sorted(set(given["ccp_alphas"]))
        assert path == sorted(path)
        assert path[0] == 0 < path[1]
        assert len(path) <= 6
        entries = [value for value in path if value <= given["up_to"]]
        assert given["up_to"] not in path
        assert int(trees.answer) == len(set(entries))
        assert alphas.answer == spelled(value * given["n"] for value in values[1:])
        assert mistakes(alphas)["scale-ignored"] == spelled(values[1:])
        repeats = len(values) < len(path)
        assert repeats == (question.case == "repeat")
        assert mistakes(trees).get("repeats-counted") == (str(len(entries)) if repeats else None)
        unsound = r"rounds|decimal places|One cut|at random"
        assert chosen(why) == [text for text in why.options if not re.search(unsound, text)]


def test_every_cp_is_the_fee_at_which_its_line_starts_to_win():
    for question in draws("rpart-cp"):
        given, (cp, alpha, _) = numbers(question.given), question.parts
        rows = [(s + 1, e) for s, e in zip(given["nsplit"], given["rel_error"], strict=True)]
        hidden = given["cps"].index("?")
        filled = [Fraction(cp.answer) if value == "?" else value for value in given["cps"]]
        assert filled[:-1] == shrink_points(rows)[::-1]
        assert [winner(rows, fee) for fee in filled] == rows
        in_rss = [(leaves, error * given["root_rss"]) for leaves, error in rows]
        assert Fraction(alpha.answer) == shrink_points(in_rss)[::-1][hidden]
        assert Fraction(mistakes(alpha)["mean-not-sum"]) == Fraction(alpha.answer) / given["n"]
        assert Fraction(mistakes(cp)["cp-as-error"]) == rows[hidden][1]
        jumps = rows[hidden + 1][0] - rows[hidden][0] > 1
        assert jumps == (question.case == "jumps") == ("no-per-leaf" in mistakes(cp))


def test_the_one_standard_error_choice_from_a_cp_table_is_clear_of_its_limit():
    for question in draws("rpart-cp"):
        given, leaves = numbers(question.given), question.parts[2]
        errors = given["xerror"]
        assert 1 + 1 / given["n"] <= errors[0] <= 1 + 4 / given["n"]
        assert errors.count(min(errors)) == 1
        limit = min(errors) + given["xstd"][errors.index(min(errors))]
        assert all(abs(error / limit - 1) >= Fraction(1, 100) for error in errors)
        splits = min(s for s, error in zip(given["nsplit"], errors, strict=True) if error <= limit)
        assert int(leaves.answer) == splits + 1
        assert int(mistakes(leaves)["splits-as-leaves"]) == splits


def test_a_fall_that_is_itself_the_hidden_cp_is_not_a_step_on_the_way():
    for question in draws("rpart-cp"):
        given, cp = numbers(question.given), question.parts[0]
        line = given["cps"].index("?")
        extra = given["nsplit"][line + 1] - given["nsplit"][line]
        fall = given["rel_error"][line] - given["rel_error"][line + 1]
        expected = [extra, fall] if extra > 1 else [extra]
        assert [Fraction(step.answer) for step in cp.steps] == expected
