"""Gathers what a person must decide into numbered cases, one for each set of identical problems."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date

from quizgen.classroom.grading.graded import Graded
from quizgen.classroom.grading.results import ClassResults, Result
from quizgen.classroom.grading.selection import WAITING
from quizgen.classroom.messages import listed, prose_line, quoted, shell_word, shown
from quizgen.classroom.owners.matching import claim
from quizgen.classroom.owners.strays import fit_in_words
from quizgen.classroom.responses.fingerprints import fingerprint
from quizgen.classroom.students import Student
from quizgen.classroom.tables.responses import Submission

ANSWER_PROBLEMS = ("unreadable", "date", "number", "damaged", "changed")
PAPER_PROBLEMS = ("paper", "version")
_TITLES = {
    "unreadable": "unreadable answer",
    "date": "answer turned into a date",
    "number": "list turned into one value",
    "damaged": "damaged answer",
    "changed": "answer changed since a decision",
    "unknown": "unknown id",
    "disagree": "id and e-mail disagree",
    "name": "id and name disagree",
    "fit": "answers fit another student's paper",
    "paper": "unknown paper",
    "version": "answers fit another paper",
}


@dataclass
class Case:
    number: int
    problem: str
    part: str
    typed: str
    why: str
    students: list[Student] = field(default_factory=list)  # those whom it concerns
    submissions: list[Submission] = field(default_factory=list)
    papers: tuple[str, ...] = ()  # those that the row may answer, the likeliest first

    @property
    def rows(self) -> list[str]:
        return [row.place for row in self.submissions]

    @property
    def title(self) -> str:
        return _TITLES[self.problem]

    @property
    def heading(self) -> str:
        ids, rows = listed(student.id for student in self.students), listed(self.rows, 3)
        if self.problem in ANSWER_PROBLEMS:
            is_lost = self.problem == "damaged" and not self.typed
            what = f"{'' if is_lost else quoted(self.typed)} in {self.part}, from {ids}".strip()
        elif self.problem in PAPER_PROBLEMS:
            what = f"from {ids}, in {rows}"
        elif self.problem == "fit":
            what = f"in {rows}"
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
            may_stand = self.problem in ("damaged", "changed")
            return ["--read-as TEXT", "--points N", *["--as-typed"] * may_stand]
        papers = [f"--paper {shell_word(paper)}" for paper in self.papers]
        if self.problem in PAPER_PROBLEMS:
            return [*(papers or ["--paper N"]), "--ignore"]
        ids = [shell_word(student.id) for student in self.students] or ["ID"]
        return [*(f"--student {id}" for id in ids), *papers, "--ignore"]


def find_cases(marks: ClassResults, numbered: list[tuple[str, str, str]]) -> list[Case]:
    """A case keeps its number from run to run: `numbered` gains each that is new."""
    numbers = {key: number for number, key in enumerate(numbered, 1)}
    cases: dict[int, Case] = {}

    def add(
        key: tuple[str, str, str], why: str, students: Iterable[Student], row: Submission | None
    ) -> Case:
        if key not in numbers:
            numbered.append(key)
            numbers[key] = len(numbered)
        case = cases.setdefault(numbers[key], Case(numbers[key], *key, why))
        case.students += students
        case.submissions += [row] if row else []
        return case

    row: Submission | None
    for row, match in marks.selection.having(WAITING):
        if match.problem == "fit":  # one case for each row, as the id's other rows may be genuine
            said = f"{claim(row)} ({fingerprint(row)[:6]})"
            case = add(("fit", "", said), match.doubt, match.candidates, row)
            case.papers = tuple(student.id for student in match.candidates[:-1])
        else:
            add((match.problem, "", claim(row)), match.doubt, match.candidates or match.likely, row)
    for result in marks.results:
        if result.row and not result.paper:
            key, why, papers = _paper_case(marks, result, result.row)
            add(key, why, [result.student], result.row).papers = papers
    for label in marks.slots:
        for result in marks.results:
            part, row = result.parts.get(label), result.row
            if part and row and part.problem == "damaged":  # what was lost differs by student
                key = part.problem, label, f"{result.student.id} ({fingerprint(row)[:6]})"
                add(key, row.damage[label].why, [result.student], row).typed = part.typed
            elif part and part.problem:
                add((part.problem, label, part.typed), _why(part), [result.student], row)
    for case in cases.values():
        case.students = list(dict.fromkeys(case.students))
    return [cases[number] for number in sorted(cases)]


def _paper_case(
    marks: ClassResults, result: Result, row: Submission
) -> tuple[tuple[str, str, str], str, tuple[str, ...]]:
    said = f"{result.student.id}: paper {row.paper or 'not given'}"
    if misfit := result.misfit:
        if marks.issued.roster:
            own, version = result.student.id, {p.id: p.version for p in marks.issued.papers}
            papers = [f"version {version[id]}, as on paper {shown(id)}" for id in misfit.papers]
            why = fit_in_words(misfit, papers, f"their own, version {version[own]}")
        else:
            own = marks.matcher.paper_named(row.paper) or ""
            papers = [f"paper {paper}" for paper in misfit.papers]
            why = fit_in_words(misfit, papers, f"paper {own}, which the row gives")
        return ("version", "", f"{said} ({fingerprint(row)[:6]})"), why, (*misfit.papers, own)
    if marks.issued.quiz:
        why = (
            f"The download gives the variants {row.paper}, but a code is missing or changed. Read "
            "the last number of each code in the attempt, and give them in that form."
        )
        return ("paper", "", said), why, ()
    given = f"gives {quoted(row.paper)}" if row.paper else "gives none"
    why = f"The row {given}, and the papers are numbered 1 to {len(marks.issued.papers)}."
    return ("paper", "", said), why, ()


def _why(part: Graded) -> str:
    if part.problem == "changed":
        return f"The decision was about {quoted(part.earlier) if part.earlier else 'a blank'}."
    if part.problem == "number":
        return "A list was asked for, and a spreadsheet may have stored it as one number or date."
    why = prose_line(part.mark.reason or part.mark.message)
    try:
        day = date.fromisoformat(part.typed)
    except ValueError:
        return why
    guesses = [f"{day.day}/{day.month}", f"{day.month}/{day.day}"]
    if day.day == 1:  # a spreadsheet makes 5/32 the first of May 1932
        guesses.append(f"{day.month}/{day.year % 100}")
    return f"{why} It may have been {' or '.join(dict.fromkeys(guesses))}."
