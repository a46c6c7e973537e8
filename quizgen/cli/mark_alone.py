"""Checks one paper at the terminal, for someone who did it alone. Nothing is recorded."""

from pathlib import Path

from quizgen.classroom.folder import Folder
from quizgen.classroom.issued import Issued, Paper, load_issued, slots
from quizgen.classroom.keys.corrections import corrected
from quizgen.classroom.messages import decimal, listed, shell_word
from quizgen.classroom.papers.reprinting import paper_with_id
from quizgen.classroom.review.decisions import load_decisions
from quizgen.classroom.staging import require_issued
from quizgen.cli.screen import Screen
from quizgen.kinds import kind_named
from quizgen.marking import Mark, Verdict, mark, mark_part
from quizgen.question import Part, Question
from quizgen.render.phrases import how_to_answer
from quizgen.render.solution import worked_part
from quizgen.render.terminal import working_text


def mark_alone(root: Path, paper_id: str | None) -> None:
    folder = Folder(root)
    require_issued(folder)
    issued = corrected(folder, load_issued(folder.issued), load_decisions(folder.decisions))
    print("Type each answer from your paper; an empty line skips one. Nothing is recorded.")
    print(f"To mark a class, give its file: quizgen mark {shell_word(root)} RESPONSES.csv")
    screen = Screen()
    paper = _paper(screen, issued, paper_id)
    if paper is None:
        return
    questions = paper.read()
    if written := [slot.label for slot in slots(questions) if slot.is_by_hand]:
        print(f"Left out, since a person marks them: {listed(written)}.")
    earned, possible, finished = 0.0, 0, 0
    for number, question in enumerate(questions, 1):
        keyed = [part for part in question.parts if not kind_named(part.kind).is_by_hand]
        answers = _ask(screen, question, number) if keyed else {}
        # The working of one part would give the next away, so it waits for the last.
        marks = mark(question, answers)
        for label, part in zip(question.labels(number), question.parts, strict=True):
            if part.id in answers:
                _explain(screen, label, question, part, marks[part.id])
                earned, possible = earned + marks[part.id].points, possible + part.points
        if len(answers) < len(keyed):
            break
        finished += 1
        if question.lesson:
            screen.lines()
            screen.prose(f"Lesson: {question.lesson}", question.figures)
    stopped = f" (stopped after {finished} of {len(questions)})" * (finished < len(questions))
    print(f"\nTotal: {decimal(earned)} out of {possible}{stopped}.")


def _paper(screen: Screen, issued: Issued, typed: str | None) -> Paper | None:
    if typed is None and len(issued.papers) == 1:
        return issued.papers[0]
    typed = typed or _line(screen, "Which paper? Its id is at the top: ")
    return None if typed is None else paper_with_id(issued, typed)


def _ask(screen: Screen, question: Question, number: int) -> dict[str, str]:
    """The answers by part: fewer than all if the input ends."""
    screen.heading(f"Question {number}. {question.title}")
    screen.prose(question.text, question.figures)
    answers = {}
    for label, part in zip(question.labels(number), question.parts, strict=True):
        if kind_named(part.kind).is_by_hand:
            continue
        screen.lines()
        screen.prose(part.ask, question.figures, "strong")
        screen.options(part, question.figures)
        screen.prose(how_to_answer(part), look="quiet")
        while (typed := _line(screen, f"{label}> ")) and screen.interactive:
            # Piped answers are one a line, so only a person is asked again.
            found = mark_part(question, part.id, {part.id: typed})
            if found.verdict is not Verdict.UNREADABLE:
                break
            screen.prose(found.message)
        if typed is None:
            break
        answers[part.id] = typed
    return answers


def _explain(screen: Screen, label: str, question: Question, part: Part, result: Mark) -> None:
    read = f", read as {result.read_as}" if result.read_as else ""
    said = f"{label}: {result.verdict}{read}. Points: {decimal(result.points)} of {part.points}."
    screen.lines()
    screen.say(said, "good" if result.points == part.points else "bad")
    if result.verdict not in (Verdict.CORRECT, Verdict.BLANK):
        screen.prose(result.message, question.figures)
    screen.lines(working_text(question, worked_part(question, part), screen.width))


def _line(screen: Screen, prompt: str) -> str | None:
    try:
        return screen.read(prompt).strip()
    except EOFError:
        screen.lines()
        return None
