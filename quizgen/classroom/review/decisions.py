"""decisions.json: what the instructor decided. No entry is removed: an undo is one more."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct

from quizgen.classroom import stored
from quizgen.classroom.messages import decimal, listed, quoted

FORMAT = 2


class _Tagged(Struct, frozen=True, omit_defaults=True, tag_field="kind", tag=str.lower):
    pass


class Ruling(_Tagged, frozen=True):
    """On one typed answer. With neither `read_as` nor `points`, it is marked as typed."""

    part: str
    typed: str
    students: tuple[str, ...]
    read_as: str | None = None
    points: float | None = None
    note: str = ""


class Owner(_Tagged, frozen=True):
    """Whose some rows are. With no student, they are left out."""

    rows: str  # the id, address and name that they give
    student: str | None = None
    submissions: tuple[str, ...] | None = None  # their fingerprints, which format 1 lacks


class Version(_Tagged, frozen=True):
    """The paper that a student had, where their row names none or fits another.

    With no paper, those rows are left out.
    """

    student: str
    typed: str
    paper: str | None = None
    submissions: tuple[str, ...] | None = None  # the rows' fingerprints; else all that say `typed`


class Void(_Tagged, frozen=True):
    parts: tuple[str, ...]
    note: str = ""


class Extension(_Tagged, frozen=True):
    student: str
    due: str


class Rekey(_Tagged, frozen=True):
    """New keys for one question, from its corrected template."""

    question: Annotated[int, Meta(ge=1)]
    keys: Annotated[str, Meta(pattern=r"^[\w-]+$")]  # the name of its files in rekeys/
    template: str  # the id or path, for the next rekey


class Undo(_Tagged, frozen=True):
    decision: int  # counted from 1


Undoable = Ruling | Owner | Version | Void | Extension | Rekey
Decision = Undoable | Undo
Entry = TypeVar("Entry")


class _StoredDecisions(Struct):
    format: int
    decisions: list[Decision]


class Decisions:
    """The decisions that stand, arranged for look-up. A later one outranks an earlier."""

    def __init__(self, entries: list[Decision]) -> None:
        self.entries = entries
        undone = {entry.decision for entry in entries if isinstance(entry, Undo)}
        self.standing = {
            number: entry
            for number, entry in enumerate(entries, 1)
            if number not in undone and not isinstance(entry, Undo)
        }
        self.versions = self._of_kind(Version)
        self.extensions = self._of_kind(Extension)
        self.rekeys = self._of_kind(Rekey)
        self.voided = {part: void for void in self._of_kind(Void) for part in void.parts}
        self.owners: dict[str, dict[str, Owner]] = {}  # by claim, then by fingerprint
        for owner in self._of_kind(Owner):
            covered = dict.fromkeys(owner.submissions or (), owner)
            self.owners.setdefault(owner.rows, {}).update(covered)

    def rekeyed_from(self, question: int) -> str | None:
        """The template or paper file of this question's last rekey."""
        return {each.question: each.template for each in self.rekeys}.get(question)

    def rulings(self, id_now: Callable[[str], str]) -> dict[str, dict[str, Ruling]]:
        """By student, then by part. With no roster, a later file may spell an id another way."""
        rulings: dict[str, dict[str, Ruling]] = {}
        for entry in self._of_kind(Ruling):
            for student in entry.students:
                self._add_ruling(rulings.setdefault(id_now(student), {}), entry)
        return rulings

    def _of_kind(self, kind: type[Entry]) -> list[Entry]:
        return [entry for entry in self.standing.values() if isinstance(entry, kind)]

    @staticmethod
    def _add_ruling(own: dict[str, Ruling], ruling: Ruling) -> None:
        earlier = own.get(ruling.part)
        if earlier and earlier.typed == ruling.typed and ruling.points is not None:
            # New points leave the reading alone: later parts may follow through from it.
            ruling = msgspec.structs.replace(ruling, read_as=earlier.read_as)
        own[ruling.part] = ruling


def load_decisions(path: Path) -> Decisions:
    if not path.exists():
        return Decisions([])
    cure = "Correct it, or put back a copy from a backup."
    return Decisions(stored.load(path, _StoredDecisions, cure, FORMAT).decisions)


def save_decisions(path: Path, decisions: Decisions) -> None:
    stored.save(path, _StoredDecisions(FORMAT, decisions.entries))


def describe(decision: Undoable) -> str:
    match decision:
        case Ruling(part, typed, students, read_as, points):
            what = "marked as typed" if read_as is None else f"read as {quoted(read_as)}"
            if points is not None:
                what = f"points set to {decimal(points)}"
            answer = quoted(typed) if typed else "a blank"
            return f"{answer} in {part} from {listed(students)}, {what}"
        case Owner(rows, student):
            fate = f"count for {quoted(student)}" if student else "are left out"
            return f"the answers given under {quoted(rows)} {fate}"
        case Version(student, typed, None):
            return f"the rows of {quoted(student)} that give paper {quoted(typed)} are left out"
        case Version(student, _, paper):
            return f"{quoted(student)} had paper {paper}"
        case Void(parts):
            return f"{listed(parts)} {'are' if parts[1:] else 'is'} void"
        case Extension(student, due):
            return f"{quoted(student)} has until {due.replace('.999999', '')}"
        case Rekey(question, _, template):
            return f"new keys for question {question}, from {quoted(Path(template).name)}"
