"""`check` decides by wrong keys whether `verify` confirms a part."""

import re

import pytest

from quizgen.authoring.check.confirmation import check_confirmation
from quizgen.authoring.check.findings import Findings
from quizgen.authoring.loading.banks import load_template

ROUTE = "double == n + n"
PART = """\
  - id: more
    kind: {}
    ask: And?
    answer: {}
    hints: [Think.]
    working: [Thought.]
lesson:"""


def unconfirmed(path):
    findings = Findings("")
    check_confirmation(load_template(str(path)), {}, findings)
    return re.findall(r"nothing confirms the key of '(\w+)'", str(findings))


@pytest.mark.parametrize(
    "check",
    [
        "n > 0",
        "double > 0",
        "double >= n + n",
        "double % 2 == 0",
        "double % n == 0",
        "double - double == 0",
        "double == n + n or n > 0",
        "double == 2*n",
    ],
)
def test_a_check_that_a_wrong_key_passes_confirms_nothing(template_file, check):
    assert unconfirmed(template_file(ROUTE, check)) == ["double"]


@pytest.mark.parametrize(
    "changes",
    [
        (ROUTE, "double / 2 == n"),
        (ROUTE, "double >= n + n\n  - double <= n + n"),
        ("id: double", "id: result"),
        (ROUTE, "half == n", "require:", "  half: double / 2\nrequire:"),
        (ROUTE, "more == 4 * n", "lesson:", PART.format("count", "double + double")),
        ("lesson:", PART.format("yesno", "n > 200")),
        ("lesson:", PART.format("interval", "[double, oo]")),
    ],
)
def test_a_key_may_be_confirmed_in_many_ways(template_file, changes):
    assert unconfirmed(template_file(*changes)) == []


@pytest.mark.parametrize(
    ("kind", "answer", "check"),
    [
        ("count", "double + 1", "n > 0"),
        ("list", "[n + 1, n + 2]", "more[0] == 1 + n"),
        ("interval", "[n + 1, n + 9]", "more[1] - 9 == n"),
        ("number", "n / 1009", "0 < more < 1"),
    ],
)
def test_each_part_and_each_of_its_numbers_needs_confirming(template_file, kind, answer, check):
    path = template_file(ROUTE, f"{ROUTE}\n  - {check}", "lesson:", PART.format(kind, answer))
    assert unconfirmed(path) == ["more"]


def test_a_rare_case_needs_confirming_too(template_file):
    cases = "cases: {usual: 99, rare: 1}\ndraw:"
    assert unconfirmed(template_file("draw:", cases, ROUTE, f"case == 'rare' or {ROUTE}")) == [
        "double"
    ]
