"""However a week goes, the gradebook is that of marking the final files once."""

import csv
import json
import re
import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from quizgen.classroom.folder import Folder
from quizgen.errors import QuizgenError
from tests.classroom.stopping import stopped_at

ONLINE, ON_PAPER, LATE = ["11", "12", "13"], ["21", "22", "23"], "14"
SHEET = "typed/answers.csv"
FORMS = ["monday/responses.csv", "tuesday/responses.csv"]  # two sections, under one name

forms = st.sampled_from(FORMS)
ids = st.sampled_from([*ONLINE, LATE, "99"])
answers = st.tuples(st.sampled_from([*ONLINE, *ON_PAPER, "lots"]), st.sampled_from(["yes", "no"]))
picks = st.integers(0, 5)
stops = st.none() | st.integers(0, 20)


def test_the_gradebook_is_that_of_marking_the_final_files_once(command, monkeypatch):
    monkeypatch.setattr("quizgen.classroom.reports.marks_folder.class_report", lambda *_: b"")
    Path("roster.csv").write_text("\n".join(["id", *ONLINE, *ON_PAPER]), encoding="utf-8")
    Path("late.csv").write_text(f"id\n{LATE}", encoding="utf-8")
    paper = ("--template", "split-gain", "--format", "md", "--seed", 1)
    command("worksheet", "--out", "issued", "--roster", "roster.csv", *paper)
    papers = json.loads(Path("issued/private/issued.json").read_bytes())["papers"]
    keys = {each["id"]: each["questions"][0]["parts"][0]["answer"] for each in papers}
    serial = count(1)

    class Week(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            self.root = Path(shutil.copytree("issued", f"week{next(serial)}"))
            self.files = {}
            self.seconds = count(7, 61)

        def run(self, stop, *arguments):
            """An interrupted command is run again, and may then be refused as done."""
            if stop is not None and stopped_at(monkeypatch, stop, lambda: command(*arguments)):
                with suppress(QuizgenError):
                    command(*arguments)
            elif stop is None:
                command(*arguments)

        def mark(self, name, stance, stop):
            Path(name).parent.mkdir(exist_ok=True)
            with Path(name).open("w", encoding="utf-8", newline="") as file:
                csv.writer(file).writerows([["Timestamp", "id", "1a", "1b"], *self.files[name]])
            if stop is not None:
                with suppress(QuizgenError):
                    stopped_at(monkeypatch, stop, lambda: command("mark", self.root, name))
            try:
                command("mark", self.root, name)
            except QuizgenError as question:
                assert stance in str(question)
                command("mark", self.root, name, stance)

        def table(self, root, name):
            with (Folder(root).marks / name).open(encoding="utf-8-sig", newline="") as file:
                return list(csv.DictReader(file))

        @initialize(id=ids, given=answers)
        def begin(self, id, given):
            self.download(FORMS[0], id, given, None)

        @rule(name=forms, id=ids, given=answers, stop=stops)
        def download(self, name, id, given, stop):
            time = "2026-10-05 09:{:02}:{:02}".format(*divmod(next(self.seconds), 60))
            self.files.setdefault(name, []).append([time, id, keys.get(given[0], "lots"), given[1]])
            self.mark(name, "--adds", stop)

        @rule(pick=picks, column=st.sampled_from([1, 2]), id=ids, stop=stops)
        def correct(self, pick, column, id, stop):
            rows = [(name, row) for name in FORMS for row in self.files.get(name, ())]
            name, row = rows[pick % len(rows)]
            row[column] = id if column == 1 else keys.get(id, "1,250")
            self.mark(name, "--corrects", stop)

        @rule(line=st.integers(0, 2), given=answers, stop=stops)
        def type_in(self, line, given, stop):
            sheet = self.files.setdefault(SHEET, [["", id, "", ""] for id in ON_PAPER])
            sheet[line][2:] = keys.get(given[0], "lots"), given[1]
            self.mark(SHEET, "--corrects", stop)

        @precondition(lambda self: SHEET in self.files)
        @rule(line=st.integers(0, 2), stop=stops)
        def swap_lines(self, line, stop):
            one, other = self.files[SHEET][line], self.files[SHEET][line - 1]
            one[2:], other[2:] = other[2:], one[2:]
            self.mark(SHEET, "--corrects", stop)

        @rule(stop=stops)
        def add(self, stop):
            self.run(stop, "worksheet", "--out", self.root, "--roster", "late.csv", "--add")

        @rule(pick=picks, student=st.sampled_from([*ONLINE, None]), stop=stops)
        def settle(self, pick, student, stop):
            cases = [case for case in self.table(self.root, "review.csv") if case["case"]]
            if not cases:
                return
            case = cases[pick % len(cases)]
            about_row = ["--student", student] if student else ["--ignore"]
            way = ["--points", "1"] if case["part"] else about_row
            self.run(stop, "settle", self.root, case["case"], *way)

        @rule(pick=picks, stop=stops)
        def undo(self, pick, stop):
            if numbers := re.findall(r"Decision (\d+):", command("undo", self.root)):
                self.run(stop, "undo", self.root, numbers[pick % len(numbers)])

        @rule()
        def move(self):
            self.root = self.root.rename(f"week{next(serial)}")

        @invariant()
        def is_as_if_marked_once(self):
            once = Folder(Path(f"once{next(serial)}"))
            once.private.mkdir(parents=True)
            for path in filter(
                Path.exists, (Folder(self.root).issued, Folder(self.root).decisions)
            ):
                shutil.copy(path, once.private)
            command("mark", once.root, *self.files, "--adds")
            assert self.table(self.root, "gradebook.csv") == self.table(once.root, "gradebook.csv")

    run_state_machine_as_test(
        Week,
        settings=settings(
            max_examples=6,
            stateful_step_count=12,
            deadline=None,
            derandomize=True,
            phases=[Phase.generate],  # shrinking would take minutes
            suppress_health_check=list(HealthCheck),
        ),
    )
