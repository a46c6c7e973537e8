"""issued.json: every question as it was issued, so that marking needs no template."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Raw, Struct

from quizgen.classroom import stored
from quizgen.classroom.quiz import Quiz
from quizgen.classroom.students import Student
from quizgen.errors import QuizgenError
from quizgen.files import replacing
from quizgen.kinds import kind_named
from quizgen.question import Part, Question
from quizgen.render.formats import Format, Page
from quizgen.render.style import Style

# Plain papers are format 2 as well: a reader of format 1 would skip a part's tolerance or units,
# and mark it wrongly.
FORMAT = 2

_CURE = "Put back a copy from a backup, or issue the same papers again with the same seed."
_QUESTIONS = msgspec.json.Decoder(tuple[Question, ...])
_RAW_QUESTIONS = msgspec.json.Decoder(list[Raw])


class Workload(Struct, frozen=True, omit_defaults=True):
    """What every paper's question at one number is held to."""

    sizes: dict[str, tuple[int, int]] = {}  # of its lists
    steps: int = 0
    cases: tuple[str, ...] = ()  # those that can have such lists, if not all can
    near: dict[str, int] = {}  # the usual lengths of the given lists that cannot be held


class PaperOptions(Struct, frozen=True):
    bank: str = "all"
    templates: tuple[str, ...] = ()  # the id or path at each question number
    skills: tuple[str, ...] = ()
    levels: tuple[int, ...] = ()
    title: str = ""
    format: Format = "pdf"
    page: Page = "a4"
    versions: int = 0  # how many are dealt out to a roster; 0 gives everyone their own numbers
    paper_file: str = ""  # its path, if the papers came from one
    style: Style = Style()
    cases: dict[int, str] = {}  # those that it fixes, by question number

    def seconds_to_write(self, papers: int) -> float:
        """Roughly, on one core."""
        return papers * len(self.templates) / (150 if self.format == "pdf" else 1500)


class Paper(Struct, frozen=True, omit_defaults=True):
    id: str
    questions: Raw  # still JSON: a large class's questions would fill the memory as objects
    version: str = ""  # where a roster shares a few
    tries: dict[int, int] = {}  # by question number, which try was kept, if not the first

    @property
    def drawn_as(self) -> str:
        return self.version or self.id

    def read(self) -> tuple[Question, ...]:
        return _QUESTIONS.decode(self.questions)

    def raw_questions(self) -> list[Raw]:
        return _RAW_QUESTIONS.decode(self.questions)

    def part(self, label: str) -> Part:
        return next(slot.part for slot in slots(self.read()) if slot.label == label)


class Issued(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    seed: str = ""
    options: PaperOptions = PaperOptions()
    heading: str = "Worksheet"  # the title as printed
    skills: dict[str, str] = {}  # the title of each
    roster: list[Student] | None = None
    assignments: list[str] = []  # those of a Canvas roster
    points_possible: dict[str, float] = {}  # what each of those is out of, where it is known
    quiz: Quiz | None = None  # its papers then hold the variants, and belong to nobody
    workloads: list[Workload] = []  # by question
    papers: list[Paper]

    @property
    def has_versions(self) -> bool:
        """Whether a student must say which paper they had."""
        return self.roster is None and self.quiz is None and len(self.papers) > 1

    def sample(self) -> tuple[Question, ...]:
        """One paper's questions. Every paper has the same parts and points."""
        return self.papers[0].read()

    @property
    def names(self) -> dict[str, str]:
        """Whose each paper is, by its id. A quiz's variants are nobody's."""
        return {} if self.quiz else {each.id: each.name for each in self.roster or ()}


class Slot(NamedTuple):
    """A part at its place on the paper."""

    label: str
    number: int
    question: Question
    part: Part

    @property
    def is_by_hand(self) -> bool:
        return kind_named(self.part.kind).is_by_hand


def slots(questions: Sequence[Question]) -> list[Slot]:
    return [
        Slot(label, number, question, part)
        for number, question in enumerate(questions, 1)
        for label, part in zip(question.labels(number), question.parts, strict=True)
    ]


def shape(questions: Sequence[Question]) -> list[list[tuple[str, str, int]]]:
    """What every paper of a worksheet has in common."""
    return [[(part.id, part.kind, part.points) for part in each.parts] for each in questions]


def load_issued(path: Path) -> Issued:
    issued = stored.load(path, Issued, _CURE, FORMAT)
    ids = {paper.id for paper in issued.papers}
    if not ids or len(ids) != len(issued.papers):
        raise stored.damaged(path, "it has no papers, or two with one id", _CURE)
    if issued.quiz:
        if any(paper.id != str(variant) for variant, paper in enumerate(issued.papers, 1)):
            raise stored.damaged(path, "its variants are not numbered in order", _CURE)
    elif issued.roster is not None and ids != {student.id for student in issued.roster}:
        raise stored.damaged(path, "its papers and its roster do not match", _CURE)
    first = None
    for paper in issued.papers:
        try:
            own = shape(paper.read())
        except (msgspec.DecodeError, UnicodeError) as error:
            raise damaged_paper(path, paper, error) from None
        first = first or own
        if own != first or not own or not all(0 < len(parts) <= 26 for parts in own):
            raise damaged_paper(path, paper, "it has parts missing or changed")
    return issued


def damaged_paper(path: Path, paper: Paper, why: object) -> QuizgenError:
    return stored.damaged(path, f"paper {paper.id}: {why}", _CURE)


def save_issued(path: Path, issued: Issued, more: Iterable[Paper]) -> None:
    """Writes a paper a line, taking `more` as they are made."""
    head = msgspec.json.encode(msgspec.structs.replace(issued, format=FORMAT, papers=[]))
    with replacing(path) as file:
        file.write(head.removesuffix(b"]}"))
        separator = b"\n"
        for papers in (issued.papers, more):
            for paper in papers:
                file.write(separator + msgspec.json.encode(paper))
                separator = b",\n"
        file.write(b"\n]}\n")
