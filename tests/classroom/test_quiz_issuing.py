"""A quiz from the command that makes it to its marks."""

import csv
from pathlib import Path

import pytest
import typer

from quizgen.classroom.issued import load_issued
from quizgen.classroom.mixed_papers import MixedPapers
from quizgen.classroom.quiz import find_code
from quizgen.errors import QuizgenError
from tests.classroom.platforms import Sitting, moodle_file, moodle_rows
from tests.lms.platforms import member, read_backup, read_canvas, shown

STORED = Path(__file__).parents[1] / "stored"
TWO = ("--template", "split-gain", "--template", "split-gain", "--versions", 2)
WRONG_KEY = """
id: gain
title: Gain
skill: gain
level: 1
draw: {k: "between(10, 9999)"}
given: [k]
text: A parent has error {{ k }}, and its children 2 and 3.
parts:
  - {id: gain, kind: number, ask: "Gain?", answer: k - 2, hints: [Think.], working: [Subtract.]}
lesson: Take off both.
"""


def issued(out="w"):
    return load_issued(Path(out, "private/issued.json"))


@pytest.mark.parametrize("platform", ["moodle", "canvas"])
def test_each_code_leads_to_the_stored_variant_that_was_shown(command, platform):
    Path("w").mkdir()
    said = command("worksheet", "--out", "w", "--format", platform, *TWO)
    quiz = issued()
    if platform == "moodle":
        made = read_backup("w/private/quiz.mbz")
        posed = [(one.text, one.boxes[0].answers[0].text) for one in made]
    else:
        items = [item for group in read_canvas("w/private/quiz.zip") for item in group.items]
        posed = [(item.text, item.boxes[0][0]) for item in items]
    codes = [find_code(shown(text)) for text, _ in posed]
    assert codes == [(quiz.quiz.stamp, number, v) for number in (1, 2) for v in (1, 2)]
    for code, (_, key) in zip(codes, posed, strict=True):
        assert quiz.papers[code.variant - 1].read()[code.number - 1].parts[0].answer == key
    assert f"In {platform.title()}:" in said and "quizgen mark w" in said
    assert quiz.heading.endswith(f"[{quiz.quiz.stamp}]") and not Path("w/handout").exists()


def test_a_rekey_and_a_void_reach_students_who_drew_different_variants(command):
    Path("gain.yaml").write_text(WRONG_KEY, encoding="utf-8")
    command("worksheet", "--out", "w", "--format", "moodle", "--template", "gain.yaml", *TWO[2:])
    quiz, sittings = issued(), []
    for login, variants in {"ana": (1, 2), "ben": (2, 1)}.items():
        gain, split = (quiz.papers[v - 1].read()[n] for n, v in enumerate(variants))
        keys = [part.answer for part in split.parts]
        sittings.append(Sitting(login, [str(int(gain.given["k"]) - 5)], keys, variants))
    rows = moodle_rows(sittings, stamp=quiz.quiz.stamp)
    command("mark", "w", moodle_file(Path("report.html"), rows))

    def totals():
        command("term", "w", "--out", "term.csv")
        with Path("term.csv").open(encoding="utf-8-sig") as table:
            return [float(row["total"]) for row in csv.DictReader(table)]

    assert totals() == [2, 2]
    Path("gain.yaml").write_text(WRONG_KEY.replace("k - 2", "k - 5"), encoding="utf-8")
    command("rekey", "w", "1")
    assert totals() == [3, 3]
    command("void", "w", "2b")
    assert totals() == [2, 2]


def test_a_late_student_joins_the_roster_and_the_quiz_stays(command):
    Path("r.csv").write_text("id,email\n1,ana@example.edu\n", encoding="utf-8")
    options = ("--title", "Quiz 1", "--due", "2026-10-05 17:00 +02:00", "--roster", "r.csv")
    command("worksheet", "--out", "w", "--format", "moodle", *TWO, *options)
    file, before = Path("w/private/quiz.mbz"), issued()
    content = file.read_bytes()
    settings = member(file, "/quiz.xml")
    assert [settings.findtext(f"quiz/{x}") for x in ("name", "timeclose")] == [
        f"Quiz 1 [{before.quiz.stamp}]",
        "1791212400",
    ]
    Path("r.csv").write_text("id,email\n1,ana@example.edu\n2,ben@example.edu\n", encoding="utf-8")
    assert "Added 2" in command("worksheet", "--out", "w", "--roster", "r.csv", "--add")
    assert [student.id for student in issued().roster] == ["1", "2"]
    assert (issued().papers, file.read_bytes()) == (before.papers, content)


def test_a_quiz_that_cannot_be_made_leaves_nothing(command):
    long = f"questions:\n  - {{text: {'word ' * 3500}, points: 1}}\n"
    Path("paper.yaml").write_text(long, encoding="utf-8")
    with pytest.raises(QuizgenError, match="16 KB"):
        command("worksheet", "paper.yaml", "--out", "w", "--format", "canvas")
    with pytest.raises(typer.BadParameter, match="--form-link"):
        command("worksheet", "--out", "w", "--format", "canvas", "--form-link", "https://a.example")
    assert [path.name for path in Path().iterdir()] == ["paper.yaml"]


def test_a_stored_quiz_still_opens():
    quiz = load_issued(STORED / "quiz-2" / "issued.json")
    first, second = quiz.papers
    assert MixedPapers(quiz.papers).get("v2.1").read() == (second.read()[0], first.read()[1])
    assert [MixedPapers(quiz.papers).get(id) for id in ("v3.1", "v1", "v0.1", "1")] == [None] * 4
