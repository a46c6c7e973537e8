"""A key that is found wrong after issue, put right by `quizgen rekey`."""

import csv
import json
import shutil
from pathlib import Path

import pytest

from quizgen.errors import QuizgenError

TEMPLATE = """\
id: gain
title: Gain
skill: test
level: 5
draw:
  k: between(10, 99)
given: [k]
text: A parent has error {{ k }}, and its children 2 and 3.
parts:
  - id: a
    kind: number
    ask: What is the gain?
    answer: k - OFF
    hints: [Think.]
    working: ["Take off OFF to leave {{ a }}."]
    mistakes:
      one-child: {gives: k - 3, say: Take off both children (OFF).}
  - id: b
    kind: number
    ask: What is twice the gain?
    answer: a * 2 + 5 - OFF
    hints: [Think.]
    working: [Double it.]
lesson: Done.
"""


class Course:
    def __init__(self, command):
        self._command = command
        self.write(2)
        self.enrol("ann", "bob", "cy", options=("--template", "gain.yaml", "--format", "md"))

    def run(self, name, *arguments, **more):
        return self._command(name, "week", *arguments, **more)

    def write(self, off, name="gain.yaml", text=TEMPLATE):
        Path(name).write_text(text.replace("OFF", str(off)), encoding="utf-8")

    def enrol(self, *ids, options=("--add",)):
        Path("roster.csv").write_text("\n".join(["id", *ids]), encoding="utf-8")
        self._command("worksheet", "--out", "week", "--roster", "roster.csv", "--seed", 1, *options)

    def k(self, id):
        """Read from the paper that the student was given."""
        return int(self.text(f"handout/{id}.md").split("has error ")[1].split(",")[0])

    def mark(self, **offs):
        rows = [f"{id},{self.k(id) - off},{2 * (self.k(id) - off)}" for id, off in offs.items()]
        name = f"{'-'.join(offs)}.csv"
        Path(name).write_text("\n".join(["id,1a,1b", *rows]), encoding="utf-8")
        return self.run("mark", name)

    def text(self, name):
        return Path("week", name).read_text(encoding="utf-8")

    @property
    def totals(self):
        rows = csv.DictReader(self.text("private/marks/gradebook.csv").splitlines())
        return {row["id"]: float(row["total"]) for row in rows if row["total"]}

    def files(self):
        return {path: path.read_bytes() for path in Path("week").rglob("*") if path.is_file()}

    def refusal(self, *arguments):
        before = self.files()
        with pytest.raises(QuizgenError) as raised:
            self.run(*arguments)
        assert self.files() == before
        return str(raised.value)


@pytest.fixture
def course(command):
    return Course(command)


def test_new_keys_reach_everything_and_undo_takes_them_back(course):
    course.mark(ann=5, bob=2, cy=3)
    assert course.totals == {"ann": 0, "bob": 1, "cy": 0}
    issued, solution = map(
        course.text, ["private/issued.json", "private/solutions/ann-solution.md"]
    )
    course.write(5)
    said = course.run("rekey", 1)
    assert "6 keys changed (3 in 1a, 3 in 1b)" in said
    assert "Totals changed: ann from 0 to 2, cy from 0 to 1." in said
    assert said.count("ann from") == 1
    assert course.totals == {"ann": 2, "bob": 1, "cy": 1}  # 1b follows through by the new rule
    working = f"Take off 5 to leave {course.k('ann') - 5}."
    assert working in course.text("private/solutions/ann-solution.md")
    assert "Take off both children (5)" in course.text("private/marks/feedback/cy-feedback.md")
    assert course.text("private/issued.json") == issued
    Path("gain.yaml").unlink()
    course.run("mark", "--again")
    assert course.totals["ann"] == 2
    assert "1a: correct" in course.run("mark", "--paper", "ann", stdin=f"{course.k('ann') - 5}\n")
    assert "Decision 1: new keys for question 1" in course.run("undo")
    assert "ann from 2 to 0" in course.run("undo", 1)
    assert course.totals == {"ann": 0, "bob": 1, "cy": 0}
    assert course.text("private/solutions/ann-solution.md") == solution


def test_it_needs_no_responses(course):
    course.write(4)
    course.run("rekey", 1)
    course.run("undo", 1)
    assert "Take off 2" in course.text("private/solutions/ann-solution.md")
    course.write(5)
    course.run("rekey", "1a")
    course.mark(ann=5)
    assert course.totals == {"ann": 2}


def test_late_students_get_the_keys_that_count(course):
    course.enrol("dee")
    course.write(5, "fixed.yaml")
    course.run("rekey", 1, "--template", "fixed.yaml")
    Path("fixed.yaml").unlink()
    course.enrol("eve")
    course.mark(ann=5, dee=5, eve=5)
    assert course.totals == {"ann": 2, "dee": 2, "eve": 2}
    assert "keeping their keys: eve." in course.run("undo", 1)
    course.enrol("fay")
    course.mark(fay=5)
    assert course.totals == {"ann": 0, "dee": 0, "eve": 2, "fay": 0}
    course.write(5)
    course.run("rekey", 1)
    assert course.totals == {"ann": 2, "dee": 2, "eve": 2, "fay": 2}


def test_a_second_rekey_starts_from_the_file_of_the_first(course):
    course.mark(ann=5)
    course.write(4, "fixed.yaml")
    course.run("rekey", 1, "--template", "fixed.yaml")
    assert "Nothing changed" in course.run("rekey", 1)
    course.write(5, "fixed.yaml")
    course.run("rekey", 1)
    assert course.totals == {"ann": 2}
    course.run("undo", 2)
    assert "Take off 4" in course.text("private/solutions/ann-solution.md")


def test_set_points_stay_and_readings_meet_the_new_key(course):
    course.mark(ann=5, bob=9)
    course.run("override", "ann", "1a", "0.5")
    course.run("override", "bob", "1a", "--read-as", course.k("bob") - 5)
    course.write(5)
    assert "stay (decision 1)" in course.run("rekey", 1)
    assert course.totals == {"ann": 1.5, "bob": 1}


def test_a_rewording_is_shown_and_the_papers_keep_their_words(course):
    course.write(5, text=TEMPLATE.replace("is the gain?", "does the split gain?"))
    said = course.run("rekey", 1)
    assert "Printed: What is the gain?" in said and "What does the split gain?" in said
    assert "What is the gain?" in course.text("private/solutions/ann-solution.md")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("2 and 3", "2 and 4", "other numbers"),
        ("kind: number", "kind: number\n    points: 2", "worth 2"),
        ("id: gain", "id: other", "has the id 'other'"),
        ("k - OFF", "k - ", "gain.yaml"),
    ],
)
def test_a_refusal_names_the_cause_and_changes_nothing(course, old, new, cause):
    course.mark(ann=5)
    course.write(5, text=TEMPLATE.replace(old, new))
    assert cause in course.refusal("rekey", 1)


def test_a_missing_question_template_or_stored_file_is_named(course):
    assert "no question or part '2'" in course.refusal("rekey", 2)
    course.write(5)
    course.run("rekey", 1)
    Path("gain.yaml").unlink()
    assert "--template FILE" in course.refusal("rekey", 1)
    path = next(Path("week/private/rekeys").glob("*.json"))
    stored = json.loads(path.read_bytes())
    del stored["papers"]["ann"]["parts"][0]
    path.write_text(json.dumps(stored), encoding="utf-8")
    assert f"{path.name} is damaged" in course.refusal("mark", "--paper", "ann")


def test_a_stored_rekey_still_opens(command):
    shutil.copytree(Path(__file__).parents[1] / "stored" / "rekey-1", "week/private")
    issued = json.loads(Path("week/private/issued.json").read_bytes())
    k = int(issued["papers"][0]["questions"][0]["given"]["k"])
    assert "1: correct" in command("mark", "week", "--paper", "1", stdin=f"{k - 5}\n")
