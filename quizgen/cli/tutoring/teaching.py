"""A lesson at a terminal: a screen at a time, or whole where nobody is there to answer."""

from quizgen.cli.screen import Screen
from quizgen.cli.tutoring.commands import Command, read_command
from quizgen.cli.tutoring.views import show_ask, show_new_terms, show_note, show_terms
from quizgen.lesson import Lesson
from quizgen.practice.glossary import look_up
from quizgen.practice.walkthrough import FillIn, Walkthrough
from quizgen.question import Part
from quizgen.render.phrases import how_to_answer
from quizgen.render.solution import worked_part
from quizgen.render.terminal import working_text

_HELP = "This is not marked. Type `hint` to see how, `back` for the example, or `skip` to leave."


class _LeftLesson(Exception):
    pass


def wants_lesson(screen: Screen, title: str) -> bool:
    """Offers it. Raises EOFError if the learner quits, as `Teaching.run` does."""
    screen.lines()
    screen.say(f"There is a two-minute lesson on this: {title}.", "help")
    typed = screen.read("Press Enter to read it, or type “skip”. ")
    if read_command(typed, None) == Command("quit"):
        raise EOFError
    if typed.strip().casefold() in ("", "y", "yes", "ok", "read", "lesson", "learn"):
        return True
    screen.say("Type “lesson” whenever you want it.", "quiet")
    return False


class Teaching:
    def __init__(self, screen: Screen, lesson: Lesson, glossary: dict[str, str]) -> None:
        self._screen, self._lesson, self._glossary = screen, lesson, glossary
        self._walk = Walkthrough(lesson)

    def run(self) -> None:
        screen, walk = self._screen, self._walk
        screen.lines()
        screen.say(f"Lesson: {self._lesson.title}", "strong")
        try:
            while walk.section != "end":
                screen.heading(walk.heading)
                {"idea": self._idea, "worked": self._worked, "yours": self._yours}[walk.section]()
        except _LeftLesson:
            return
        screen.heading(walk.heading)
        screen.prose(f"Remember: {self._lesson.yours.lesson}", self._lesson.yours.figures)

    def _idea(self) -> None:
        self._screen.prose(self._lesson.idea[self._walk.at], self._lesson.figures)
        if self._pause("to go on"):
            self._walk.go_on()

    def _worked(self) -> None:
        screen, question = self._screen, self._lesson.worked
        screen.prose(question.text, question.figures)
        show_new_terms(screen, self._walk.new_words)
        for part in question.parts:
            show_ask(screen, question, part)
            if not self._pause("for the working"):
                return
            screen.lines(working_text(question, worked_part(question, part), screen.width))
        if self._pause("to try one yourself"):
            self._walk.go_on()

    def _yours(self) -> None:
        screen, walk, question = self._screen, self._walk, self._lesson.yours
        screen.prose(question.text, question.figures)
        if not screen.interactive:
            self._print_blanks()
            return
        screen.lines()
        screen.prose(_HELP, look="quiet")
        shown = None
        while blank := walk.blank:
            if blank is not shown:
                self._show_blank(shown := blank)
                screen.prose(how_to_answer(blank.asked), look="quiet")
            name, typed = self._read("> ", blank.asked)
            if name in ("again", "back"):
                return
            if name in ("hint", "steps", "solution", "onward"):
                walk.helped |= name in ("solution", "onward")
                show_note(screen, question, walk.answer())
            elif name:
                screen.prose(_HELP, look="quiet")
            else:
                show_note(screen, question, walk.answer(typed))

    def _print_blanks(self) -> None:
        walk = self._walk
        answers: list[str] = []
        while blank := walk.blank:
            self._show_blank(blank, f"[{len(answers) + 1}] ")
            answers.append(f"{len(answers) + 1}. {blank.answer}")
            walk.go_on()
        self._screen.heading("Its answers")
        self._screen.prose("\n".join(answers), self._lesson.yours.figures)

    def _show_blank(self, blank: FillIn, number: str = "") -> None:
        question, filled = self._lesson.yours, self._walk.filled
        if blank.is_step and not (filled and filled[-1].part is blank.part):
            self._screen.lines()
            self._screen.prose(f"The aim: {blank.part.ask}", question.figures)
        show_ask(self._screen, question, blank.asked, number + (blank.label and f"{blank.label}. "))

    def _pause(self, purpose: str) -> bool:
        """False if the learner wants this screen again, or the one before."""
        if not self._screen.interactive:
            return True
        self._screen.lines()
        others = "“back” or “skip”" if self._walk.at else "“skip”"
        name, _ = self._read(f"Press Enter {purpose}, or type {others}. ")
        return name not in ("back", "again")

    def _read(self, prompt: str, asked: Part | None = None) -> tuple[str, str]:
        """A command's name, if it is one, and the line. Deals with those that work anywhere."""
        while True:
            typed = self._screen.read(prompt)
            command = read_command(typed, asked)
            match command and command.name:
                case "quit":
                    raise EOFError
                case "skip":
                    raise _LeftLesson
                case "back":
                    self._walk.at, self._walk.helped = self._walk.before or 0, False
                case "define" if command:
                    if found := look_up(command.term, self._lesson.yours.terms | self._glossary):
                        show_terms(self._screen, found)
                    else:
                        self._screen.say("The glossary has no such word.")
                    continue
            return command.name if command else "", typed
