"""Students, and how a typed id or e-mail address finds one."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable

from msgspec import Struct

from quizgen.render.plain import printable


class Student(Struct, frozen=True, omit_defaults=True):
    id: str
    name: str = ""
    email: str = ""
    login: str = ""
    canvas_id: str = ""  # Canvas's own number, which only an upload needs
    section: str = ""
    login_is_number: bool = False  # the roster gave the same text as both

    @property
    def number(self) -> str:
        """The student number, or nothing where another identifier had to stand in for it."""
        borrowed = self.id in (self.login, self.canvas_id) and not self.login_is_number
        stands_in = "@" in self.id or borrowed
        return "" if stands_in else self.id


class Roster(Struct):
    students: list[Student]
    assignments: list[str]  # a Canvas gradebook's columns, such as "Quiz 1 (50731)"
    points_possible: dict[str, float]  # of those columns, where the file gives them
    notes: list[str]


def clean_id(text: str) -> str:
    """An id without what files add: Brightspace's #, a spreadsheet's ' or ="...", and .0."""
    text = unicodedata.normalize("NFKC", printable(text))
    text = "".join(filter(str.isprintable, text)).strip()
    if wrapped := re.fullmatch(r"""[#'](\w\S*)|="(.*)"|(\d+)[.,]0+""", text):
        return wrapped[wrapped.lastindex or 0]
    return text


def folded(text: str) -> str:
    """Without letter case. Ids that still differ are distinct file names on every system."""
    return text.upper().casefold()


def without_zeros(text: str) -> str:
    return (text.lstrip("0") or "0") if text.isdecimal() else text


class Directory:
    """Finds students by id, login or e-mail address, and never by name."""

    def __init__(self, students: Iterable[Student]) -> None:
        self._ids: dict[str, Student] = {}
        self._aliases: dict[str, set[Student]] = defaultdict(set)
        self._unpadded: dict[str, set[Student]] = defaultdict(set)
        for student in students:
            self._ids[folded(student.id)] = student
            self._unpadded[without_zeros(student.id)].add(student)
            for alias in filter(None, (student.email, student.login)):
                self._aliases[folded(alias)].add(student)

    def find(self, text: str) -> Student | None:
        """The one student whom the text can mean."""
        key = folded(text)
        if key in self._ids:
            return self._ids[key]
        found = self._aliases.get(key) or self._unpadded.get(without_zeros(text)) or set()
        if not found and "@" in key:
            # Canvas and Blackboard list no addresses, but an address starts with the login.
            login = key.partition("@")[0]
            found = {each for each in self._aliases.get(login, ()) if not each.email}
        return next(iter(found)) if len(found) == 1 else None
