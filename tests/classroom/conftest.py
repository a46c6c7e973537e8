import csv
import io
import random
import sys
from pathlib import Path

import msgspec
import pytest

from quizgen.authoring.building import seeds
from quizgen.classroom.folder import Folder
from quizgen.classroom.issued import Issued, Paper, PaperOptions, save_issued
from quizgen.classroom.tables.responses import read_responses
from quizgen.classroom.tables.roster import read_roster
from quizgen.classroom.tables.table import FileOptions
from quizgen.cli.main import app
from quizgen.errors import QuizgenError
from quizgen.question import FollowThrough, Mistake, Part, Question

SAMPLES = Path(__file__).parent / "samples"


def _part(id, kind, answer, points, mistakes=(), **more):
    places = 2 if kind == "number" else 0
    working = (f"Work out the {id}.",)
    return Part(id, f"Give the {id}.", kind, answer, points, (), working, mistakes, places, **more)


def _question(name, *parts):
    return Question(name, f"The {name}", name, 1, "", "Read on.", {}, parts, "Take care.", {}, {})


def _questions(speed):
    """The paper that the sample responses answer: 1a, 1b, 2 and 3, out of 10."""
    inverted = (Mistake("inverted", "3/4", "Divide the distance by the speed."),)
    follows = FollowThrough("time * 20", ("time",))
    return [
        _question(
            "trip",
            _part("time", "number", "25/6", 2, inverted),
            _part("speed", "number", speed, 3, follows=follows),
        ),
        _question("graph", _part("graph", "choice", "b", 1, options=("p", "q", "r", "s"))),
        _question("slope", _part("slope", "number", "-1/2", 4)),
    ]


def submissions(path):
    """The rows of a file of responses to that paper."""
    paper = Paper("1", msgspec.Raw(msgspec.json.encode(_questions("250/3"))))
    return read_responses(path, Issued(papers=[paper]), FileOptions()).submissions


class Week:
    """A worksheet folder with known keys, and the commands that work on it."""

    def __init__(self, root, command, roster, versions, speeds, format):
        self.folder, self._command = Folder(root), command
        self.folder.private.mkdir(parents=True)
        (self.folder.private / ".lock").touch()
        listed = read_roster(SAMPLES / roster) if roster else None
        ids = [s.id for s in listed.students] if listed else map(str, range(1, versions + 1))
        issued = Issued(
            options=PaperOptions(format=format),
            roster=listed and listed.students,
            assignments=listed.assignments if listed else [],
            points_possible=listed.points_possible if listed else {},
            papers=[],
        )
        encoded = {id: msgspec.json.encode(_questions(speeds.get(id, "250/3"))) for id in ids}
        papers = [Paper(id, msgspec.Raw(text)) for id, text in encoded.items()]
        save_issued(self.folder.issued, issued, papers)

    def run(self, command, *arguments, **more):
        return self._command(command, self.folder.root, *arguments, **more)

    def file(self, *rows, header="id,1a,1b,2,3", name="answers.csv"):
        path = self.folder.root.parent / name
        path.write_text("\n".join([header, *rows]) + "\n", encoding="utf-8")
        return path

    def mark(self, *rows, options=(), **more):
        return self.run("mark", self.file(*rows, **more), *options)

    def refusal(self, command, *arguments):
        """The message, having checked that nothing changed."""
        before = self.snapshot()
        with pytest.raises(QuizgenError) as raised:
            self.run(command, *arguments)
        assert self.snapshot() == before
        return str(raised.value)

    def snapshot(self):
        return {path: path.read_bytes() for path in self.folder.root.rglob("*") if path.is_file()}

    def table(self, name):
        encoding = "utf-8" if name.startswith(("gradebook", "upload")) else "utf-8-sig"
        with (self.folder.marks / name).open(encoding=encoding, newline="") as file:
            return list(csv.DictReader(file))

    @property
    def gradebook(self):
        return {row["id"]: row for row in self.table("gradebook.csv")}

    @property
    def totals(self):
        return {id: row["total"] for id, row in self.gradebook.items() if row["total"]}

    @property
    def cases(self):
        return [row for row in self.table("review.csv") if row["case"]]

    def feedback(self, id):
        return self.folder.feedback(id, "md").read_text(encoding="utf-8")


@pytest.fixture
def samples():
    return SAMPLES


@pytest.fixture
def command(capsys, monkeypatch, tmp_path, request):
    """Runs a command in this process, which is quick, and returns all that it printed."""
    monkeypatch.chdir(tmp_path)
    dice = random.Random(request.node.name)  # so that no test passes or fails by chance
    monkeypatch.setattr(seeds, "private_seed", lambda: dice.randbytes(16).hex())

    def run(*arguments, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.StringIO(stdin))
        capsys.readouterr()
        app(list(map(str, arguments)), standalone_mode=False)
        return "".join(capsys.readouterr())

    return run


@pytest.fixture
def make_week(tmp_path, command):
    def make(roster="roster_plain.csv", versions=1, speeds=None, format="md"):
        return Week(tmp_path / "week", command, roster, versions, speeds or {}, format)

    return make


@pytest.fixture
def week(make_week):
    return make_week()
