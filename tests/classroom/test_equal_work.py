"""Lists of one length on every paper, even where a template's cases differ in them."""

import json
from collections import Counter
from pathlib import Path

import pytest

from quizgen.authoring.loading.banks import load_bank
from quizgen.classroom.papers.drawing import Placing, draw_paper, of_equal_work


def drawn(name, seed, bank="all", count=20):
    places = of_equal_work([Placing(load_bank(bank).templates[name])], seed)
    return [draw_paper(places, seed, str(id))[1][0] for id in range(count)]


def lengths(question):
    given = {name: len(one) for name, one in question.given.items() if isinstance(one, list)}
    keys = [part.answer.count(",") for part in question.parts if part.kind == "list"]
    return repr((given, keys))


@pytest.mark.parametrize("seed", "bd")
@pytest.mark.parametrize(
    ("name", "bank"),
    [
        ("sklearn-path", "all"),
        ("split-checks", "all"),
        ("tighten-control", "all"),
        ("penalised-score", "all"),
        ("score-lines", "all"),
        ("xgboost-gain", "all"),
        ("size-range", "all"),
        ("tree-partition", "classification"),
    ],
)
def test_lists_have_one_length_and_no_part_has_one_answer(name, bank, seed):
    questions = drawn(name, seed, bank)
    assert len(set(map(lengths, questions))) == 1
    for parts in zip(*(question.parts for question in questions), strict=True):
        assert max(Counter(part.answer for part in parts).values()) < 17


@pytest.mark.parametrize("seed", "abc")
def test_a_length_that_is_the_answer_varies_only_a_little(seed):
    leaves = {int(question.parts[0].answer) for question in drawn("leaves-and-depth", seed)}
    assert len(leaves) > 1 and max(leaves) - min(leaves) <= 2


def test_papers_that_leave_out_a_case_or_a_list_can_be_rekeyed(command):
    names = ("penalised-score", "sklearn-path", "tighten-control", "leaves-and-depth")
    templates = [word for name in names for word in ("--template", name)]
    command("worksheet", "--out", "w", *templates, "--versions", 12, "--seed", 1, "--format", "md")
    assert json.loads(Path("w/private/issued.json").read_bytes())["workloads"][1]["cases"]
    for number in range(1, 5):
        assert "Nothing changed" in command("rekey", "w", number)
