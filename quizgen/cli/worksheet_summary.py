"""What the worksheet command says that it made, and what to do next."""

import sys

from quizgen.classroom.folder import Folder
from quizgen.classroom.issued import slots
from quizgen.classroom.messages import listed, path_list, shell_word
from quizgen.classroom.papers.print_run import PrintRun
from quizgen.classroom.quiz import Quiz
from quizgen.classroom.tables.times import read_due
from quizgen.english import counted
from quizgen.render.plain import printable

_FOR_MARKERS = "for markers: keys, steps and common wrong values"
_FOR_POINTS = "for points that you give by hand"


def report(folder: Folder, outcome: PrintRun, added: bool) -> None:
    for note in outcome.notes:
        print(f"Note: {note}", file=sys.stderr)
    if outcome.new_addresses:
        print(f"Filled in the address of {counted(outcome.new_addresses, 'student')}.")
    if outcome.issued.quiz:
        _report_quiz(folder, outcome, outcome.issued.quiz, added)
    else:
        _report_papers(folder, outcome, added)


def _report_quiz(folder: Folder, outcome: PrintRun, quiz: Quiz, added: bool) -> None:
    from quizgen.lms.teacher_steps import quiz_steps

    if added:
        late = listed(student.id for student in outcome.made) or "nobody"
        print(f"Added {late} to the roster. The quiz itself needs no change.")
        return
    options, file = outcome.issued.options, folder.quiz(quiz.platform)
    variants = counted(options.versions, "variant")
    print(f"Made a quiz of {_size(outcome)}, with {variants} of each.")
    places = {
        file: "to upload. It holds the keys: keep it private",
        folder.solutions: "with full working, by variant",
        folder.key(options.format): _FOR_MARKERS,
        folder.points_sheet: _FOR_POINTS,
    }
    print(path_list(places))
    if due := options.style.due:
        print(f"It is due on {read_due(due, None).astimezone():%Y-%m-%d at %H:%M %Z}.")
    print(printable(quiz_steps(file.suffix, file.name, outcome.issued.heading, bool(due))))
    command = f"quizgen mark {shell_word(folder.root)}"
    print(f"Then: {command} DOWNLOAD")
    _report_written(folder, outcome, command)


def _report_papers(folder: Folder, outcome: PrintRun, added: bool) -> None:
    if not outcome.made:
        print("Everyone on this roster already has a paper, and no paper was changed.")
        return
    parts = slots(outcome.sample)
    papers = counted(len(outcome.made), "paper")
    if added:
        print(f"Added {papers}, for {listed(student.id for student in outcome.made)}.")
    else:
        dealt = min(outcome.issued.options.versions, len(outcome.made))
        versions = f", in {counted(dealt, 'version')}" if dealt else ""
        print(f"Made {papers} of {_size(outcome)}{versions}.")
    format = outcome.issued.options.format
    only = outcome.made[0].id if len(outcome.made) == 1 else None
    alone = only and not outcome.issued.roster
    typed = [slot.label for slot in parts if not slot.is_by_hand]
    by_hand = len(typed) < len(parts)
    places = {
        folder.paper(only, format) if only else folder.handout: "for students: no answers here",
        folder.solution(only, format) if only else folder.solutions: "with full working",
        folder.key(format): "" if alone else _FOR_MARKERS,
        folder.printing: "" if alone else "every paper, to print on both sides",
        folder.paper_merge: "who gets which paper",
        folder.answer_sheet: f"to type answers into: {listed(typed, 30)}" * bool(typed),
        folder.google_form: "" if alone or added else "a script that makes a Google form for them",
        folder.microsoft_form: "" if alone or added else "or Quick Import this to Microsoft Forms",
        folder.points_sheet: "" if alone and not by_hand else _FOR_POINTS,
    }
    print(path_list(places))
    command = f"quizgen mark {shell_word(folder.root)}"
    if alone:
        print(f"Next, to check your own answers: {command}")
        print(f"Or, to mark a class's: {command} RESPONSES.csv")
    else:
        print(f"Next, once the answers are in: {command} RESPONSES.csv")
    _report_written(folder, outcome, command)


def _report_written(folder: Folder, outcome: PrintRun, command: str) -> None:
    if any(slot.is_by_hand for slot in slots(outcome.sample)):
        print(f"For the written parts: {command} --points {shell_word(folder.points_sheet)}")


def _size(outcome: PrintRun) -> str:
    points = sum(slot.part.points for slot in slots(outcome.sample))
    return f"{counted(len(outcome.sample), 'question')}, worth {counted(points, 'point')}"
