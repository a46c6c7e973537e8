"""Irrational values and formulas in templates, against floats and results worked by hand."""

import math
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import quizgen
from quizgen.authoring.building.vocabulary import LANGUAGE
from quizgen.authoring.check.run import check_all
from quizgen.authoring.wording.printing import finished, printed
from quizgen.expressions.budget import Budget, FormulaError, spending
from quizgen.expressions.compiler import Formula
from quizgen.marking import key_value
from quizgen.question import Question

TEMPLATE = Path(__file__).with_name("class-entropy.yaml")


def value(source):
    with spending(Budget()):
        return Formula(source, LANGUAGE, ())({})


def changed(tmp_path, old, new):
    text = TEMPLATE.read_text(encoding="utf-8")
    assert old in text
    (path := tmp_path / TEMPLATE.name).write_text(text.replace(old, new), encoding="utf-8")
    return str(path)


def draws(count, template=TEMPLATE):
    for seed in range(count):
        question = quizgen.generate(str(template), seed=seed)
        yield question, int(question.given["a"]), int(question.given["b"])


@pytest.mark.parametrize(
    ("source", "key"),
    [
        ("3 / sqrt(5)", "3*sqrt(5)/5"),
        ("ln(7/3) / 2", "ln(7/3)/2"),
        ("-1/3 * log2(1/3) - 2/3 * log2(2/3)", "log2(3) - 2/3"),
        ("1 / (1 + exp(-1))", "1/(1 + exp(-1))"),
        ("(1 / (1 + exp(-2))) / (1 - 1 / (1 + exp(-2)))", "exp(2)"),
        ("16 ** (1/3)", "2*2^(1/3)"),
        ("[8 ** (2/3), ln(8) / ln(2), exp(2 * ln(3)), sqrt(2) * sqrt(8)]", "[4, 3, 9, 4]"),
        ("ln(6) == ln(2) + ln(3) and sqrt(3 + 2 * sqrt(2)) == 1 + sqrt(2)", "True"),
        ("sqrt(10 ** 40 + 1) > 10 ** 20 and ln(3) != round(ln(3), 12)", "True"),
        ("exp(11 * ln(11/19) + 9 * ln(8/19)) == (11/19) ** 11 * (8/19) ** 9", "True"),
        ("(2/19) ** 20 < exp(20 * ln(2/19)) or (2/19) ** 20 > exp(20 * ln(2/19))", "False"),
        ("solve(2 * x == ln(3), x)", "ln(3)/2"),
        ("solve([x >= 0, 3 + x < 9 - x, 2 * x >= 1], x) == [1/2, 3]", "True"),
        ("[solve([x > 1, x <= 1], x), solve([x >= 1, x <= 1], x)]", "[[], [1, 1]]"),
    ],
)
def test_a_value_is_exact_and_in_its_simplest_form(source, key):
    assert str(value(source)) == key


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("exp(exp(exp(99)))", "45 digits"),
        ("sqrt(2) + 1 / 10 ** 90 == sqrt(2)", "45 digits"),
        ("sqrt(2) ** 10 ** 9", "between -200 and 200"),
        ("sum([sqrt(k) for k in range(2, 2000)])", "too many"),
        ("sqrt(3 + 2 * sqrt(2)) - sqrt(2)", "cannot be shown to be equal"),
        ("ln(0)", "positive"),
        ("log(3)", r"Write ln\(x\)"),
        ("solve([x * x > 1], x)", "linear"),
        ("solve(1 < x < 3, x)", "alone"),
        ("(variable('a') + variable('b') + 1) ** 16", "too large"),
    ],
)
def test_what_has_no_quick_answer_is_refused(source, reason):
    with pytest.raises(FormulaError, match=reason):
        value(source)


SOURCES = st.recursive(
    st.sampled_from(["2", "3", "(7/3)", "(1/4)", "12"]),
    lambda inner: (
        st.builds("({} {} {})".format, inner, st.sampled_from("+-*/"), inner)
        | st.builds("{}(abs({}))".format, st.sampled_from(["sqrt", "ln", "log2"]), inner)
        | st.builds("exp(-abs({}) / 9)".format, inner)
        | st.builds("abs({}) ** (2/3)".format, inner)
    ),
    max_leaves=5,
)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(SOURCES)
def test_a_key_has_the_value_that_floats_give_and_scores_when_typed(source):
    try:
        key = str(value(source))
    except FormulaError:  # a logarithm of zero, or a division by it
        return
    by_floats = eval(source, vars(math) | {"ln": math.log})
    assert float(key_value("number", key)) == pytest.approx(by_floats, abs=1e-6)
    assert quizgen.mark_answer("number", key, key).verdict == "correct"


@pytest.mark.parametrize(
    ("prose", "source", "shown"),
    [
        ("$v = {}$", "ln(3) / 2", r"$v = \frac{1}{2} \ln(3) \approx 0.549$"),
        (r"$v \approx {}$", "ln(3) / 2", r"$v \approx 0.549$"),
        ("${}$", "-3 * log2(5) / 8", r"$-\frac{3}{8} \log_2(5)$"),
        ("It is {}.", "sqrt(2)", r"It is $\sqrt{2} \approx 1.414$."),
        ("$1 - {} = y$", "1 + sqrt(2)", r"$1 - (1 + \sqrt{2}) = y$"),
        ("${}^2$", "exp(-0.7)", "$(e^{-0.7})^2$"),
        ("$2 {}$", "2.5 + 3 * variable('alpha')", r"$2 (2.5 + 3 \alpha)$"),
    ],
)
def test_a_value_prints_to_suit_its_place(prose, source, shown):
    assert finished(prose.format(printed(value(source)))) == shown


def test_the_example_passes_the_check_and_survives_storage():
    (findings,) = check_all([str(TEMPLATE)], 20)
    assert not findings.faults, str(findings)
    for question, a, b in draws(5):
        stored = msgspec.json.decode(msgspec.json.encode(question), type=Question)
        assert quizgen.mark(stored, {"vote": f"{math.log(b / a) / 2:.3f}"})["vote"].points == 1


def test_three_place_working_scores_and_a_named_mistake_does_not():
    for question, a, b in draws(80):
        shares = [round(count / (a + b), 3) for count in (a, b)]
        entropy = sum(round(-p * round(math.log2(p), 3), 3) for p in shares)
        nats = sum(round(-p * round(math.log(p), 3), 3) for p in shares)
        assert quizgen.mark(question, {"entropy": f"{entropy:.3f}"})["entropy"].points == 1
        wrong = quizgen.mark(question, {"entropy": f"{nats:.3f}"})["entropy"]
        assert (wrong.points, wrong.mistake) == (0, "wrong-base")


def test_the_check_notes_a_tolerance_that_rounded_working_would_miss(tmp_path):
    (findings,) = check_all([changed(tmp_path, "    tolerance: working\n", "")], 20)
    assert "right working for 'entropy'" in str(findings)


def test_a_wide_tolerance_redraws_until_the_mistakes_are_outside_it(tmp_path):
    for _, a, b in draws(15, changed(tmp_path, "tolerance: working", "tolerance: 0.13")):
        entropy = -sum(count / (a + b) * math.log2(count / (a + b)) for count in (a, b))
        assert entropy * (1 - math.log(2)) > 0.26


def test_causes_and_the_guide_and_follow_through_take_logarithms():
    question, a, b = next(one for one in draws(20) if one[2] / one[1] not in (2, 4))
    slip = quizgen.mark(question, {"vote": f"{math.log10(b / a) / 2:.3f}"})["vote"]
    assert (slip.cause, slip.did) == ("slip", "took a logarithm to the wrong base")
    own = math.log(b / a)
    answers = {"vote": f"ln({b}/{a})", "odds": f"{math.exp(own):.3f}, {math.exp(-own):.3f}"}
    assert quizgen.mark(question, answers | {"vote": f"0.9 ln({b}/{a})"})["odds"].points == 0
    carried = {"vote": f"{own * 0.9:.3f}", "odds": f"e^{own * 0.9:.3f}, e^-{own * 0.9:.3f}"}
    assert quizgen.mark(question, carried)["odds"].followed
    guide, share = quizgen.guide(question, "entropy", "5"), a / (a + b)
    assert guide.answer(f"{-share * math.log2(share):.3f}").points == 1
    assert guide.answer("7").points == 0
    assert guide.found == 1


def test_an_example_may_use_the_letters_but_not_the_formulas_made_of_them(tmp_path):
    text = (Path(__file__).parents[2] / "templates/score/score-lines.yaml").read_text("utf-8")
    for expected, holds in (("34 + 2 * alpha", True), ("small", False)):
        path = tmp_path / "lines.yaml"
        path.write_text(text.replace("34 + 2 * variable('alpha')", expected), encoding="utf-8")
        (findings,) = check_all([str(path)], 1)
        assert ("examples: 1 of 1 hold" in findings.figures) == holds


def test_a_fault_that_an_example_and_a_draw_both_meet_is_told_once(tmp_path):
    (findings,) = check_all([changed(tmp_path, "answer: ", "answer: log(2) + ")], 1)
    assert str(findings).count("no function 'log'") == 1


def test_a_crossing_follows_from_a_mistaken_formula():
    question = quizgen.generate("score-lines", seed=2)
    small, big = (list(map(int, question.given[name])) for name in ("small_errors", "big_errors"))
    answers = {
        "small": f"{sum(small)} + {len(small) - 1}α",
        "big": f"{sum(big)} + {len(big)}α",
        "crossing": f"{sum(small) - sum(big)}/{len(big) - len(small) + 1}",
    }
    marks = quizgen.mark(question, answers)
    assert (marks["small"].mistake, marks["big"].points) == ("splits-as-leaves", 1)
    assert marks["crossing"].followed
    slip = quizgen.mark(question, {"big": f"{sum(big) + 1} + {len(big)}α"})["big"]
    assert slip.reason == "Only your constant term is wrong."
