import re

import pytest

import quizgen
from quizgen.authoring.check.run import check_all

CHOICE = """\
  - id: why
    kind: choice
    ask: Why?
    options:
      right: {right}
      wrong: {wrong}
    answer: right
    hints: [Think.]
    working: [Thought.]
lesson:"""


def faults_of(path):
    (findings,) = check_all([str(path)], 200)
    return list(findings.faults.values())


def test_a_sound_template_passes(template_file, run_quizgen):
    report = run_quizgen("check", template_file(), "--draws", 200).stdout
    assert re.search(r"200 draws: 1\d\d distinct variants, 0.0 redraws", report)
    assert "adds-two 100%" in report


@pytest.mark.parametrize(
    ("changes", "line", "words"),
    [
        (("double: 42", "double: 43"), 28, "expects 43 for 'double', but the template gives 42"),
        (("between(3, 400)", "between(3, 9)"), 12, "only 7 distinct variants"),
        (("between(3, 400)", "between(3, 400) if chance(0.3) else 7"), 18, "can be guessed"),
        (("gives: n + 2", "gives: n + 2\n        when: n < 0"), 24, "'adds-two' never applies"),
        (("= {{ double }}$", "= {{ double }}$, not {{ n / 7 }}"), 21, "unfriendly number"),
        (("level: 1", "level: 1\nterms: [doubler]"), 5, "'doubler' is not in the glossary"),
        (("level: 1", "level: 1\nglossary: {twice: Two times.}"), 18, "'twice' is used here"),
        (("twice that?", r"$\twice{x}$?"), 17, "maths will not render"),
        (("twice that?", "$2x?"), 17, "has no partner"),
        (("twice that?", "{{ frac(n, 2) }}?"), 17, r"'\frac' is outside maths"),
        (("twice that?", r"\(2x\)?"), 17, r"'\(' is outside maths"),
        (("double == n + n", "double == double"), 11, "cannot fail"),
        (("[Add it to itself.]", "['It is {{ double }}.']"), 19, "holds its answer"),
        (("[Add it to itself.]", "[]"), 15, "needs a hint"),
        (("verify:\n  - double == n + n\n", ""), 16, "nothing confirms the key"),
        (("n + n", "n + n + n // 390"), 11, "second route disagrees"),
        (
            ("lesson:", CHOICE.format(right="It is {{ n % 2 }}", wrong="It is {{ n % 3 }}")),
            30,
            "two options came out the same",
        ),
        (
            ("lesson:", CHOICE.format(right="Because of a long, careful reason", wrong="Chance")),
            30,
            "the longest option is right in 100%",
        ),
        (
            ("lesson:", CHOICE.format(right="It is, in short", wrong="It is not, by any means")),
            30,
            "the shortest option is right in 100%",
        ),
        (
            ("lesson:", CHOICE.format(right="It is 12 rows", wrong="It is no rows")),
            30,
            "the only option with a number is right",
        ),
        (
            ("lesson:", CHOICE.format(right="${{ n }}$", wrong="${{ n - 1 }}$\n      far: 401")),
            30,
            "the middle number is right",
        ),
        (
            ("lesson:", CHOICE.format(right="${{ n % 9 }}/8$", wrong="0.5")),
            30,
            "equal in value",
        ),
    ],
)
def test_each_kind_of_fault_is_found_with_its_line(template_file, changes, line, words):
    path = template_file(*changes)
    assert any(
        fault.startswith(f"{path}:{line}: ") and words in fault for fault in faults_of(path)
    ), faults_of(path)


def test_the_seed_in_a_fault_shows_it(template_file, run_quizgen):
    path = template_file("{{ n }}.", "{{ n }}{% if n > 390 %} and {{ 1 / 3 }}{% endif %}.")
    seed = re.search(r"unfriendly.*\(seed (\d+)\)", run_quizgen("check", path, status=1).stdout)[1]
    assert r"\frac{1}{3}" in quizgen.generate(path, seed=int(seed)).text


def test_an_unreadable_file_does_not_hide_the_others(template_file, run_quizgen, tmp_path):
    template_file()
    template_file("level: 1", "level: [", name="broken.yaml")
    report = run_quizgen("check", tmp_path, "--draws", 50, status=1).stdout
    assert "doubling: ok" in report
    assert "2 checked, 1 with faults" in report
