"""Asks, waits, marks and explains, until the learner stops or the input ends."""

from contextlib import suppress
from secrets import token_hex

from quizgen.authoring.loading.banks import load_bank
from quizgen.cli.screen import Screen
from quizgen.cli.tutoring import views
from quizgen.cli.tutoring.commands import HELP, Command, read_command
from quizgen.cli.tutoring.teaching import Teaching, wants_lesson
from quizgen.errors import TemplateError
from quizgen.practice.answering import Feedback
from quizgen.practice.bank_files import warm_up
from quizgen.practice.coach import MOVES
from quizgen.practice.session import MovedOn, Practice
from quizgen.practice.shelf import words_of
from quizgen.practice.sittings import Sitting
from quizgen.practice.wording import judgement
from quizgen.question import Question
from quizgen.render.terms import used_terms

_EXAM_HELP = (
    "Marks and working come at the end, and there are no hints. "
    "Type “skip” to leave a part blank, or “quit” to finish later."
)
_BRIEF_HELP = "Type your answer, or: hint, lesson, define WORD, solution, skip, help, quit."
_STUCK = "If you are stuck, type “I don't know”, and we will take it in small steps."
_NO_HINTS = "No more hints. Type “solution” for the working."
_MORE_HELP = "For more, type “lesson” or “define WORD”."
_GO_ON = ("", "y", "yes", "ok", "okay", "go", "go on", "next question", "thanks", "got it")
_NOT_NOW = "That command does nothing here. Type an answer, or “help” for the commands."


class Conversation:
    def __init__(self, screen: Screen, practice: Practice) -> None:
        self._screen = screen
        self._practice = practice
        self._shown = ""  # the step that is on the screen

    def run(self) -> None:
        screen, practice = self._screen, self._practice
        mode = "Mock exam" if practice.mock else "Practice"
        screen.say(f"{mode}: {practice.bank.title}", "strong")
        screen.prose(_EXAM_HELP if practice.mock else _BRIEF_HELP, look="quiet")
        if not practice.mock and (plan := practice.progress().plan):
            screen.say(f"{plan} Every skill comes once, and then the weakest first.")
        if practice.coached:
            screen.say(_STUCK, "quiet")
        with suppress(EOFError, KeyboardInterrupt):
            while not practice.over:
                self._turn()
        if practice.over:
            number = sum(exam.done for exam in practice.exams())
            again = views.practice_command(
                practice.learner, practice.place.bank, "--review", str(number)
            )
            screen.suggest("This exam is kept. To see it again", again)
        else:
            screen.lines()
            screen.say("Your progress is saved. Run the same command to carry on from here.")

    def review(self, exam: Sitting) -> None:
        screen, shown = self._screen, None
        with suppress(EOFError, KeyboardInterrupt):
            if screen.interactive:
                views.show_marks_table(screen, exam)
            for attempt in exam.attempts:
                self._pause(f"the working of question {attempt.number}", shown)
                shown = attempt.question
                views.show_review(screen, attempt, self._practice.skill_title(shown))
            views.show_marks_table(screen, exam)
            if exam.summary:
                views.show_summary(screen, exam.summary, "Summary")

    def _turn(self) -> None:
        screen, practice = self._screen, self._practice
        attempt = practice.attempt
        if attempt.offer and practice.coached and not attempt.replies:
            self._teach(attempt.question, ask_first=True)
            with suppress(MovedOn):
                practice.close_offer()
            return
        if not self._shown.startswith(attempt.id):
            title = practice.skill_title(attempt.question)
            views.show_question(screen, attempt, title, practice.mock)
        if self._shown != attempt.step:
            views.show_part(screen, attempt, practice.coached)
        if screen.interactive and not self._shown:
            warm_up()
        self._shown = attempt.step
        line = screen.read("> ")
        try:
            command = read_command(line, attempt.asked)
            feedback = self._obey(command) if command else practice.answer(line)
        except MovedOn:
            screen.say(
                "That part was dealt with in another window, so this did not count.", "partly"
            )
            self._shown = ""
            return
        if feedback:
            self._respond(feedback)

    def _obey(self, command: Command) -> Feedback | None:
        screen, practice = self._screen, self._practice
        match command.name:
            case "hint" | "explain" | "solution" | "lesson" if practice.mock:
                screen.prose(_EXAM_HELP)
            case "solution":
                return practice.solution()
            case "skip":
                return practice.skip()
            case "hint":
                hint = practice.hint()
                screen.prose(f"Hint: {hint}" if hint else _NO_HINTS, practice.question.figures)
                self._shown = practice.attempt.step
            case move if move in MOVES:
                if (coach := practice.attempt.coach) and move in coach.offers:
                    return practice.choose(move)
                screen.say(_EXAM_HELP if practice.mock else _NOT_NOW)
            case "explain":
                self._obey(Command("hint"))
                screen.say(_STUCK if practice.coached else _BRIEF_HELP, "quiet")
            case "lesson":
                self._teach(practice.question)
            case "again":
                self._shown = ""
            case "define" if not command.term and (terms := used_terms(practice.question, False)):
                views.show_terms(screen, terms)
            case _:
                self._inform(command)
        return None

    def _teach(self, question: Question, ask_first: bool = False) -> None:
        from quizgen.authoring.lesson_file import LessonFile

        screen, bank, skill = self._screen, load_bank(self._practice.place.bank), question.skill
        if not (question.template in bank.templates and bank.skill(skill).lesson):
            screen.say("This skill has no lesson. Try “hint”.")
            return
        self._shown = ""
        try:
            if not ask_first or wants_lesson(screen, bank.skill(skill).title):
                lesson = LessonFile(bank, skill).draw(token_hex(4), question.template, [question])
                Teaching(screen, lesson, bank.glossary).run()
        except TemplateError as error:  # the questions do not need it
            screen.say(f"The lesson cannot be shown: {error}", "partly")

    def _inform(self, command: Command) -> None:
        """The commands that need no open question."""
        screen, practice = self._screen, self._practice
        match command.name:
            case "quit":
                raise EOFError
            case "progress":
                views.show_progress(screen, practice.progress())
            case "define" if found := practice.define(command.term):
                views.show_terms(screen, found)
            case "define":
                known = ", ".join(words_of(practice.bank)) or "none"
                screen.say(f"The glossary has no such word. Its words are: {known}.")
            case _:
                screen.prose(_EXAM_HELP if practice.mock else HELP)

    def _respond(self, feedback: Feedback) -> None:
        screen, attempt = self._screen, feedback.attempt
        question = attempt.question
        if feedback.result:
            self.review(feedback.result)
            return
        if feedback.mark and feedback.again:
            views.show_free_try(screen, question, feedback.part, feedback.mark)
            if self._practice.mock and feedback.mark.verdict == "blank":
                screen.say("To leave it blank, type “skip”.", "quiet")
        elif reply := attempt.replies.get(feedback.part.id):
            if mark := feedback.mark:
                verdict = reply.verdict if mark is reply.mark else judgement(mark)
                views.show_note(screen, question, verdict)
            for note in reply.coaching.news if reply.coaching else ():
                views.show_note(screen, question, note)
            views.show_key(screen, question, feedback.part, reply)
        if not attempt.done:
            return
        if attempt.outcome == "skipped":
            screen.say("Skipped.", "quiet")
            return
        views.show_working(screen, attempt)
        if said := attempt.milestone(self._practice.skill_title(question)):
            screen.lines()
            screen.say(f"★ {said}", "good", hanging="  ")
        if feedback.summary:
            views.show_summary(screen, feedback.summary, "Summary of your last five")
        self._pause("the next question", question)

    def _pause(self, what: str, worked: Question | None) -> None:
        """Keeps the working on the screen until it has been read, and any doubt answered."""
        screen = self._screen
        while screen.interactive:
            screen.lines()
            line = screen.read(f"Press Enter for {what}. ").strip()
            command = read_command(line, None) or Command("explain")
            if line.casefold() in _GO_ON or command.name in ("onward", "skip", "steps"):
                return
            if worked and command.name == "lesson":
                self._teach(worked)
            elif worked and command.name in ("explain", "hint", "solution", "again"):
                views.explain_working(screen, worked, int(command.term or 0))
                screen.say(_MORE_HELP, "quiet")
            else:
                self._inform(command)
