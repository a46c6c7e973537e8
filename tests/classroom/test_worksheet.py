import json
import re
import shutil
from collections import Counter
from importlib.resources import files
from pathlib import Path

import openpyxl
import pytest
from pypdf import PdfReader

from quizgen.authoring.loading.banks import load_bank
from quizgen.classroom.papers.choosing import Wanted, choose
from quizgen.errors import QuizgenError

SHORT = ("--template", "split-gain", "--template", "leaf-size")
QUICK = (*SHORT, "--format", "md")
TWO_QUESTIONS_ONLY = """\
id: doubling
title: Doubling
skill: sums
level: 1
draw:
  n: between(3, 4)
given: [n]
text: Take the number {{ n }}.
lesson: Doubling is adding.
parts:
  - id: twice
    kind: number
    ask: What is twice that?
    answer: 2 * n
    hints: [Add it to itself.]
    working: [Add it to itself.]
"""


def papers(folder):
    issued = json.loads(Path(folder, "private/issued.json").read_bytes())
    return {paper["id"]: paper["questions"] for paper in issued["papers"]}


def contents(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def roster(*rows):
    Path("roster.csv").write_text("\n".join(["id,name", *rows]), encoding="utf-8")
    return "--roster", "roster.csv"


@pytest.mark.parametrize("seed", ["1", "2", "3"])
def test_the_default_sheet_is_spread_and_easy_first(seed):
    bank = load_bank("all")
    chosen = [choice.content for choice in choose(bank, Wanted(), seed)]
    core = [each for each in bank.templates.values() if each.id not in bank.extras]
    assert len(chosen) == 10
    assert [each.level for each in chosen] == sorted(each.level for each in chosen)
    assert len({each.id for each in chosen}) == min(10, len(core))
    assert not bank.extras & {each.id for each in chosen}
    assert len({each.skill for each in chosen}) >= 6
    assert len({each.level for each in chosen}) >= 3


def test_questions_are_chosen_by_skill_level_or_template():
    def ids(**wanted):
        return [choice.content for choice in choose(load_bank("all"), Wanted(**wanted), "1")]

    assert {each.skill for each in ids(skills=["gain", "cap"])} == {"gain", "cap"}
    assert {each.level for each in ids(levels=[1])} == {1}
    named = ["weakest-link", "leaf-size"]
    assert [each.id for each in ids(templates=named)] == named
    assert Counter(each.id for each in ids(templates=named, count=4)) == dict.fromkeys(named, 2)
    with pytest.raises(QuizgenError, match="no template of that skill and level"):
        ids(levels=[9])


def test_a_class_gets_named_papers_a_print_file_and_an_answer_sheet(command, samples):
    listed = ("--roster", samples / "roster_plain.csv")
    command("worksheet", "--out", "w", *SHORT, *listed, "--title", "Quiz #1 $", "--page", "letter")
    first = PdfReader("w/handout/004217.pdf")
    assert "Zoë Álvarez" in first.pages[0].extract_text()
    assert "Quiz #1 $" in first.pages[0].extract_text()
    assert first.pages[0].mediabox.width == 612
    sheets = sum((len(PdfReader(path).pages) + 1) // 2 for path in Path("w/handout").iterdir())
    assert len(PdfReader("w/private/print.pdf").pages) == 2 * sheets
    assert len(list(Path("w/private/solutions").glob("*-solution.pdf"))) == 6
    sheet = openpyxl.load_workbook("w/private/answers.xlsx").active
    assert [cell.value for cell in sheet[1]] == ["id", "name", "1a", "1b", "2"]
    assert sheet["A2"].value == "004217"
    assert {cell.number_format for row in sheet.iter_rows() for cell in row} == {"@"}
    for cell, part in zip(sheet[2][2:4], papers("w")["004217"][0]["parts"], strict=True):
        cell.value = part["answer"]
    sheet.parent.save("w/private/answers.xlsx")
    assert "from 2 to 2" in command("mark", "w", "w/private/answers.xlsx")
    assert PdfReader("w/private/marks/feedback/004217-feedback.pdf").pages


def test_a_paper_depends_only_on_the_seed_and_its_id(command):
    command("worksheet", "--out", "a", *QUICK, "--seed", "s3cret", "--versions", 3)
    listed = roster("9,Ann", "2,Bo")
    command("worksheet", "--out", "b", *SHORT, "--seed", "s3cret", "--format", "html", *listed)
    assert papers("a")["2"] == papers("b")["2"] != papers("a")["1"]
    assert not any(b"s3cret" in data for data in contents("b/handout").values())


def test_without_a_seed_no_two_worksheets_are_alike(run_quizgen, tmp_path):
    for out in "ab":
        run_quizgen("worksheet", "--out", out, *QUICK, "--versions", 3)
    assert papers(tmp_path / "a") != papers(tmp_path / "b")


def test_a_late_student_gets_the_paper_that_they_would_have_had(command):
    command("worksheet", "--out", "all", *SHORT, "--seed", 5, *roster("007,Ann", "8,Bo"))
    command("worksheet", "--out", "w", *SHORT, "--seed", 5, *roster("007,Ann"))
    before = contents("w/handout") | contents("w/private/solutions")
    said = command("worksheet", "--out", "w", *roster("8,Bo", "7,Ann"), "--add")
    assert "Added 1 paper, for 8" in said
    assert papers("w") == papers("all")
    assert before.items() < contents("w").items()
    added, whole = (Path(out, "private/print.pdf").read_bytes() for out in ("w", "all"))
    varying = re.compile(rb"/CreationDate\(.*?\)|/ID\[.*", re.DOTALL)
    assert varying.sub(b"", added) == varying.sub(b"", whole)
    assert openpyxl.load_workbook("w/private/answers.xlsx").active["A3"].value == "8"
    with pytest.raises(QuizgenError, match="--seed is not the one"):
        command("worksheet", "--out", "w", *roster("9,Cy"), "--add", "--seed", 6)


def test_adding_a_student_leaves_a_filled_answer_sheet_alone(command):
    command("worksheet", "--out", "w", *QUICK, *roster("7,Ann"))
    book = openpyxl.load_workbook("w/private/answers.xlsx")
    book.active["C2"] = "25/6"
    book.save("w/private/answers.xlsx")
    assert "typed in" in command("worksheet", "--out", "w", *QUICK, *roster("8,Bo"), "--add")
    assert openpyxl.load_workbook("w/private/answers.xlsx").active["C2"].value == "25/6"


def test_a_changed_template_stops_new_papers_but_changes_no_mark(command):
    shutil.copy(files("quizgen.templates") / "gain" / "split-gain.yaml", "own.yaml")
    command("worksheet", "--out", "w", "--template", "own.yaml", "--format", "md", *roster("7,Ann"))
    Path("own.yaml").write_text(TWO_QUESTIONS_ONLY, encoding="utf-8")
    with pytest.raises(QuizgenError, match="have changed"):
        command("worksheet", "--out", "w", *roster("8,Bo"), "--add")
    Path("own.yaml").unlink()
    keys = ",".join(part["answer"] for part in papers("w")["7"][0]["parts"])
    Path("answers.csv").write_text(f"id,1a,1b\n7,{keys}\n", encoding="utf-8")
    assert "mean 2 out of 2" in command("mark", "w", "answers.csv")


def test_no_paper_repeats_a_question_and_identical_papers_are_reported(command):
    Path("own.yaml").write_text(TWO_QUESTIONS_ONLY, encoding="utf-8")
    own = ("--template", "own.yaml", "--format", "md")
    assert "identical" in command("worksheet", "--out", "w", *own, "--count", 2, "--versions", 6)
    for questions in papers("w").values():
        assert {question["given"]["n"] for question in questions} == {"3", "4"}
    with pytest.raises(QuizgenError, match="too few different questions"):
        command("worksheet", "--out", "x", *own, "--count", 3)
    assert sorted(path.name for path in Path().iterdir()) == ["own.yaml", "w"]


def test_issued_papers_are_never_replaced_but_other_files_are_no_obstacle(command):
    listed = roster("../x,<b>", "CON,=1+1")
    command("worksheet", "--out", ".", *QUICK, *listed)
    assert sorted(path.name for path in Path().iterdir()) == ["handout", "private", "roster.csv"]
    assert len(list(Path("handout").iterdir())) == 2
    before = contents(".")
    with pytest.raises(QuizgenError, match="never replaced"):
        command("worksheet", "--out", ".", *QUICK)
    assert contents(".") == before


@pytest.mark.parametrize("wrong", [("--add",), ("--encoding", "gbk")])
def test_options_that_do_not_go_together_are_wrong_usage(run_quizgen, wrong):
    assert "--roster" in run_quizgen("worksheet", "--out", "w", *wrong, status=2).stderr


@pytest.mark.parametrize(("draws", "words"), [("1, 6", "only 6 variants"), ("1, 90", "coincide")])
def test_identical_papers_come_with_their_cause(command, draws, words):
    Path("own.yaml").write_text(TWO_QUESTIONS_ONLY.replace("3, 4", draws), encoding="utf-8")
    options = ("--template", "own.yaml", "--format", "md", "--versions", 30, "--seed", 1)
    assert words in command("worksheet", "--out", "w", *options)


@pytest.mark.parametrize(
    ("templates", "heading"),
    [
        (["own.yaml"], "Doubling"),
        (["own.yaml", "other.yaml"], "Worksheet"),
        (["own.yaml", "leaf-size"], "Tree controls and pruning"),
    ],
)
def test_the_built_in_title_heads_only_papers_with_built_in_questions(command, templates, heading):
    Path("own.yaml").write_text(TWO_QUESTIONS_ONLY, encoding="utf-8")
    Path("other.yaml").write_text(TWO_QUESTIONS_ONLY.replace("oubling", "ual"), encoding="utf-8")
    command("worksheet", "--out", "w", "--format", "md", *(f"--template={t}" for t in templates))
    assert Path("w/handout/1.md").read_text(encoding="utf-8").startswith(f"# {heading}\n")
