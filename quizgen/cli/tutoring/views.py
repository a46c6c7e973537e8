"""Questions, marks, working and progress, as the terminal shows them."""

from collections.abc import Mapping, Sequence
from shlex import join

from msgspec.structs import replace

from quizgen.cli.screen import Screen
from quizgen.english import as_prose, counted
from quizgen.marking import Mark
from quizgen.practice import DEFAULT_LEARNER
from quizgen.practice.attempt import Attempt, Reply
from quizgen.practice.sittings import Label, Sitting
from quizgen.practice.standing import Progress, Standing
from quizgen.practice.summary import Summary
from quizgen.practice.wording import Note, judgement
from quizgen.question import Part, Question
from quizgen.render.phrases import how_to_answer, key_prose
from quizgen.render.plain import one_line
from quizgen.render.solution import is_derivation, solution_of
from quizgen.render.terminal import working_text
from quizgen.render.terms import used_terms

_SIGNS = {"good": "✓", "bad": "✗", "partly": "~", "help": "→"}
_TYPED_AS = {"onward": "next"}  # the coach's other moves are typed by name


def practice_command(learner: str, *arguments: str) -> str:
    """To copy and run. Without the learner's name, it would open someone else's history."""
    whose = () if learner == DEFAULT_LEARNER else ("--learner", learner)
    return join(("quizgen", "practice", *arguments, *whose))


def show_question(screen: Screen, attempt: Attempt, skill_title: str, out_of: int | None) -> None:
    """The question, and the parts answered so far. `out_of` is a mock exam's length."""
    number = f"{attempt.number} of {out_of}" if out_of else attempt.number
    for fault in attempt.faults:
        screen.say(f"A question was left out. {fault}", "bad")
    _show_text(screen, attempt, f"Question {number}", skill_title)
    show_new_terms(screen, attempt.terms(new=True))
    _show_replies(screen, attempt, marks=not out_of)


def show_review(screen: Screen, attempt: Attempt, skill_title: str) -> None:
    _show_text(screen, attempt, f"Review of question {attempt.number}", skill_title)
    _show_replies(screen, attempt, marks=True)
    show_working(screen, attempt)


def _show_text(screen: Screen, attempt: Attempt, name: str, skill_title: str) -> None:
    question = attempt.question
    screen.heading(f"{name}: {question.title}")
    about = [skill_title, f"Level {question.level}", attempt.why]
    screen.say(" · ".join(filter(None, about)), "quiet")
    screen.lines()
    screen.prose(question.text, question.figures)


def _show_replies(screen: Screen, attempt: Attempt, marks: bool) -> None:
    question = attempt.question
    for part, reply in zip(question.parts, attempt.replies.values(), strict=False):
        show_ask(screen, question, part, _label(question, part))
        screen.say(f"> {one_line(reply.typed)}")
        if marks:
            show_note(screen, question, reply.verdict)
            for note in reply.coaching.notes if reply.coaching else ():
                if note.ask:
                    screen.prose(note.ask, question.figures, "strong")
                show_note(screen, question, note)
            show_key(screen, question, part, reply)


def show_new_terms(screen: Screen, terms: Mapping[str, str]) -> None:
    if terms:
        screen.lines()
        screen.lines("New words", "quiet")
        show_terms(screen, terms, "quiet")


def show_terms(screen: Screen, terms: Mapping[str, str], look: str = "") -> None:
    listed = (f"- {as_prose(term)}: {meaning}" for term, meaning in terms.items())
    screen.prose("\n".join(listed), look=look)


def show_part(screen: Screen, attempt: Attempt, coached: bool) -> None:
    question, part = attempt.question, attempt.part
    if coached and (coach := attempt.coach):
        show_ask(screen, question, coach.asked, f"{coach.label}. ")
        moves = (
            f"“{_TYPED_AS.get(move, move)}” to {what.lower()}"
            for move, what in coach.offers.items()
        )
        screen.prose(f"{how_to_answer(coach.asked)} Or type {', or '.join(moves)}.", look="quiet")
        return
    show_ask(screen, question, part, _label(question, part))
    screen.prose(how_to_answer(part), look="quiet")
    for hint in attempt.hints_shown(part):
        screen.prose(f"Hint: {hint}", question.figures)


def show_ask(screen: Screen, question: Question, part: Part, label: str = "") -> None:
    screen.lines()
    screen.prose(label + part.ask, question.figures, "strong")
    screen.options(part, question.figures)


def _label(question: Question, part: Part) -> str:
    if len(question.parts) == 1:
        return ""
    return f"Part {question.parts.index(part) + 1} of {len(question.parts)}. "


def show_note(screen: Screen, question: Question, note: Note) -> None:
    read = f" Read as: {one_line(note.read_as)}" if note.read_as else ""
    screen.say(f"{_SIGNS[note.tone]} {note.headline}.{read}", note.tone, hanging="  ")
    if note.say:
        screen.prose(note.say, question.figures)


def show_free_try(screen: Screen, question: Question, part: Part, mark: Mark) -> None:
    note = judgement(mark)
    say = f"{note.say or how_to_answer(part)} This costs nothing: try again."
    show_note(screen, question, replace(note, say=say))


def show_key(screen: Screen, question: Question, part: Part, reply: Reply) -> None:
    if reply.shows_key:
        screen.prose(f"The right answer: {key_prose(part)}", question.figures)


def show_working(screen: Screen, attempt: Attempt) -> None:
    question = attempt.question
    solution = solution_of(question)
    for worked in solution.parts:
        screen.lines()
        screen.lines(worked.heading, "strong")
        # With nobody there to ask for it, a derivation is printed.
        steps = tuple(
            one for one in worked.steps if not (screen.interactive and is_derivation(one))
        )
        screen.lines(working_text(question, worked._replace(steps=steps), screen.width))
        if steps != worked.steps:
            screen.say("Optional: type “why” to see why it works.", "quiet")
    if solution.lesson:
        screen.lines()
        screen.prose(f"Remember: {solution.lesson}", question.figures)
    asked, new = used_terms(question, solved=False), attempt.terms(new=True)
    show_new_terms(screen, {term: new[term] for term in new if term not in asked})


def explain_working(screen: Screen, question: Question, step: int) -> None:
    """The step that was named, or else the ideas behind the whole, and what its words mean."""
    figures = question.figures
    for number, part in enumerate(question.parts, 1):
        label = f"Part {number}, step" if question.parts[1:] else "Step"
        steps = [paragraph for paragraph in part.working if not is_derivation(paragraph)]
        if step and step <= len(steps):
            screen.prose(f"**{label} {step}.** {steps[step - 1]}", figures)
        elif step:
            continue
        for hint in part.hints:
            screen.prose(f"The idea: {hint}", figures)
        for paragraph in filter(is_derivation, part.working):
            screen.prose(paragraph, figures)
        screen.lines()
    show_terms(screen, used_terms(question, solved=True), "quiet")


def show_summary(screen: Screen, summary: Summary, title: str) -> None:
    screen.heading(f"{title}: {summary.right} of {summary.asked} right")
    screen.prose(summary.prose)


def show_marks_table(screen: Screen, result: Sitting) -> None:
    screen.heading(f"Mock exam result: {result}")
    rows = [
        [str(each.number), one_line(each.question.title), f"{each.points:g} of {each.out_of}"]
        for each in result.attempts
    ]
    screen.table([["", "Question", "Points"], *rows], ["right", "", "right"])


def show_progress(screen: Screen, progress: Progress) -> None:
    screen.heading(progress.title)
    if progress.skills:
        screen.say(f"{progress.mastered} of {counted(len(progress.skills), 'skill')} mastered.")
        screen.lines()
        rows = [["Skill", "Id", "Levels", "Status"], *map(_progress_row, progress.skills)]
        screen.table(rows, [""] * 4)
        screen.lines()
    if progress.plan:
        screen.say(progress.plan)
    due = "; ".join(skill.title for skill in progress.due)
    screen.say(f"Reviews due: {due or 'none'}.", hanging="  ")
    if progress.summary.asked:
        show_summary(screen, progress.summary, "All time")


def show_exams(screen: Screen, exams: Sequence[Label], bank: str, learner: str) -> None:
    if exams:
        screen.heading("Mock exams")
    over = [exam for exam in exams if exam.done]
    for number, exam in enumerate(over, 1):
        screen.say(f"{number}. {exam.score} · {exam.about}", hanging="   ")
    for exam in exams:
        if not exam.done:
            screen.say(f"Not finished: {exam.about}", hanging="   ")
    if over:
        screen.suggest("To see one again", practice_command(learner, bank, "--review", "NUMBER"))


def _progress_row(skill: Standing) -> list[str]:
    levels = ("●" * skill.climbed).ljust(len(skill.levels), "○")
    return [one_line(skill.title), skill.id, levels, skill.status]
