"""Gathers what a person must decide into numbered cases, one for each set of identical problems."""

from dataclasses import dataclass, field
from datetime import date
from difflib import get_close_matches

from quizgen.classroom.marks.grading import Graded
from quizgen.classroom.marks.matching import claim
from quizgen.classroom.marks.results import ClassResults
from quizgen.classroom.marks.selection import WAITING
from quizgen.classroom.students import Student
from quizgen.classroom.wording import listed, prose_line, quoted, shell_word, who
from quizgen.marking import without_advice

ANSWER_PROBLEMS = ("unreadable", "date", "number", "changed")
_MOST_COMPARISONS = 20_000
_TITLES = {
    "unreadable": "unreadable answer",
    "date": "answer turned into a date",
    "number": "list turned into one value",
    "changed": "answer changed since a decision",
    "unknown": "unknown id",
    "disagree": "id and e-mail disagree",
    "paper": "unknown paper",
}


@dataclass
class Case:
    number: int
    problem: str
    part: str
    typed: str
    why: str
    students: list[Student] = field(default_factory=list)  # those whose marks wait for it
    rows: list[str] = field(default_factory=list)

    @property
    def title(self) -> str:
        return _TITLES[self.problem]

    @property
    def heading(self) -> str:
        ids, rows = listed(student.id for student in self.students), listed(self.rows, 3)
        if self.problem in ANSWER_PROBLEMS:
            what = f"{quoted(self.typed)} in {self.part}, from {ids}"
        elif self.problem == "paper":
            what = f"from {ids}, in {rows}"
        else:
            what = f"{quoted(self.typed)} in {rows}"
        return f"Case {self.number}: {self.title} {what}"

    @property
    def options(self) -> list[str]:
        return [choice.split()[0] for choice in self.choices]

    @property
    def choices(self) -> list[str]:
        """The options of `settle` that fit."""
        if self.problem in ANSWER_PROBLEMS:
            return ["--read-as TEXT", "--points N", *["--as-typed"] * (self.problem == "changed")]
        if self.problem == "paper":
            return ["--paper N", "--ignore"]
        ids = [shell_word(student.id) for student in self.students] or ["ID"]
        return [*(f"--student {id}" for id in ids), "--ignore"]


def find_cases(marks: ClassResults, numbered: list[tuple[str, str, str]]) -> list[Case]:
    """A case keeps its number from run to run: `numbered` gains each that is new."""
    numbers = {key: number for number, key in enumerate(numbered, 1)}
    cases: dict[int, Case] = {}

    def add(key: tuple[str, str, str], why: str, students: list[Student], row: str) -> None:
        if key not in numbers:
            numbered.append(key)
            numbers[key] = len(numbered)
        case = cases.setdefault(numbers[key], Case(numbers[key], *key, why))
        case.students += students
        case.rows += [row] if row else []

    waiting = marks.selection.having(WAITING)
    absent = {each.student.id: each.student for each in marks.results if not each.row}
    worth_comparing = len(waiting) * len(absent) <= _MOST_COMPARISONS
    for row, match in waiting:
        why = match.doubt
        if worth_comparing and not match.candidates:
            for id in get_close_matches(row.id or row.email, absent, n=1, cutoff=0.8):
                why += f" It is close to {who(absent[id])}, who has no response."
        problem = "disagree" if match.candidates else "unknown"
        add((problem, "", claim(row)), why, list(match.candidates), row.place)
    for result in marks.results:
        if result.row and not result.paper:
            given = f"gives {quoted(result.row.paper)}" if result.row.paper else "gives none"
            why = f"The row {given}, and the papers are numbered 1 to {len(marks.issued.papers)}."
            key = ("paper", "", f"{result.student.id}: paper {result.row.paper or 'not given'}")
            add(key, why, [result.student], result.row.place)
    for label in marks.slots:
        for result in marks.results:
            if (part := result.parts.get(label)) and part.problem:
                place = result.row.place if result.row else ""
                add((part.problem, label, part.typed), _why(part), [result.student], place)
    for case in cases.values():
        case.students = list(dict.fromkeys(case.students))
    return [cases[number] for number in sorted(cases)]


def _why(part: Graded) -> str:
    if part.problem == "changed":
        return f"The decision was about {quoted(part.earlier) if part.earlier else 'a blank'}."
    if part.problem == "number":
        return "A list was asked for, and a spreadsheet may have stored it as one number or date."
    why = without_advice(prose_line(part.mark.message))
    try:
        day = date.fromisoformat(part.typed)
    except ValueError:
        return why
    guesses = [f"{day.day}/{day.month}", f"{day.month}/{day.day}"]
    if day.day == 1:  # 5/32 becomes the first of May 1932
        guesses.append(f"{day.month}/{day.year % 100}")
    return f"{why} It may have been {' or '.join(dict.fromkeys(guesses))}."
