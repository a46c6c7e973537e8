"""The keys of the skill `gain-scales`, worked out again from the printed numbers."""

from tests.keys.by_hand import draws, keys, mistakes, numbers, sse, yes_no


def clear_of(boundary, value):
    return abs(value - boundary) >= max(abs(value), boundary) / 100


def test_the_impurity_decrease_is_the_gain_over_all_training_rows():
    for question in draws("gain-scale"):
        given = numbers(question.given)
        gain, n, rows, limit = (given[name] for name in ("gain", "n", "node_rows", "limit"))
        assert keys(question) == {"scaled": str(gain / n), "passes": yes_no(gain / n >= limit)}
        wrong = {"scale-ignored": gain, "scale-reversed": gain * n}
        wrong |= {"converts-setting": limit * n}
        if rows < n:
            wrong |= {"wrong-n": gain / rows, "share-of-total": gain * rows / n}
            wrong |= {"share-twice": gain * rows / n**2}
        possible = wrong | {"share-only": rows / n, "divides-by-setting": gain / limit}
        assert wrong.items() <= numbers(mistakes(question.parts[0])).items() <= possible.items()
        assert clear_of(limit, gain / n)
        assert 2 <= rows <= n
        assert n in (4, 5, 8, 10, 20, 25, 40, 50, 100, 200)


def test_xgboosts_gain_is_the_childrens_scores_less_the_parents():
    for question in draws("xgboost-gain"):
        given = numbers(question.given)
        left, right, lam, gamma = (given[name] for name in ("left", "right", "lam", "gamma"))
        nodes = [left, right, left + right]
        a, b, parent = (sum(node) ** 2 / (len(node) + lam) for node in nodes)
        gain, plain = a + b - parent, sse(left + right) - sse(left) - sse(right)
        assert keys(question) == {
            "gain": str(gain),
            "passes": yes_no(gain >= gamma),
            "left_value": str(sum(left) / (len(left) + lam)),
        }
        unsummed = [sum(r * r for r in node) / (len(node) + lam) for node in nodes]
        wrong = {
            "lambda-ignored": plain,
            "half-factor": gain / 2,
            "squares-before-sum": unsummed[0] + unsummed[1] - unsummed[2],
            "children-only": a + b,
        }
        possible = wrong | {
            "gamma-subtracted": gain - gamma,
            "parent-without-lambda": a + b - sum(left + right) ** 2 / len(left + right),
        }
        assert wrong.items() <= numbers(mistakes(question.parts[0])).items() <= possible.items()
        steps = [sum(left), a, sum(right), b, sum(left + right), parent]
        assert numbers([step.answer for step in question.parts[0].steps]) == steps
        assert (gain < 0) == (question.case == "negative-gain")
        assert (0 < gain < gamma < plain) == (question.case == "fails-through-lambda")
        assert clear_of(gamma, gain)
        assert len(left + right) <= 8
        assert max(map(abs, left + right)) <= 20
