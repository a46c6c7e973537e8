"""`Practice`: joins the tutor, the bank, the marker and the store."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date, datetime
from os import PathLike, fspath

from msgspec.structs import replace

from quizgen.errors import QuizgenError, suggestion
from quizgen.practice import DEFAULT_LEARNER, answering
from quizgen.practice.answering import Feedback
from quizgen.practice.attempt import Attempt
from quizgen.practice.courses import course_of
from quizgen.practice.desk import Desk
from quizgen.practice.exam_day import read_exam_day
from quizgen.practice.glossary import look_up
from quizgen.practice.shelf import Shelf, usual_shelf, words_of
from quizgen.practice.sittings import Bookmark, Label, Sitting
from quizgen.practice.standing import Progress, progress_of
from quizgen.practice.store import History, Store, history_path, learner_key
from quizgen.practice.syllabus import Syllabus
from quizgen.question import Part, Question

LONGEST_MOCK = 100


class MovedOn(QuizgenError):
    """The part was dealt with elsewhere, so nothing was recorded."""


class Practice:
    """Easy-to-hard practice on a bank: read `question` and `part`, then call `answer`.

    The history is kept in memory, unless `learner` names one to keep on disk. `skill` keeps to
    one skill, `mock` sets an exam of that many questions, `exam_on` plans for a real one, and
    `clock` returns the time. With `coached`, a missed part stays open, and `attempt.coach` says
    what is asked next.
    """

    def __init__(
        self,
        bank: str | PathLike[str] = "all",
        seed: int | str | None = None,
        *,
        learner: str | None = None,
        skill: str | None = None,
        mock: int | None = None,
        exam_on: date | str | None = None,
        clock: Callable[[], datetime] = lambda: datetime.now().astimezone(),
        store: Store | None = None,
        shelf: Shelf | None = None,
        coached: bool = False,
    ) -> None:
        self._shelf = shelf = shelf or usual_shelf()
        name = shelf.locate(fspath(bank))
        self.place = Bookmark(name, skill, mock)
        self.skill, self.mock, self.coached = skill, mock, coached and not mock
        self._open_bank()
        if mock is not None and not 1 <= mock <= LONGEST_MOCK:
            raise QuizgenError(f"A mock exam has 1 to {LONGEST_MOCK} questions, not {mock}.")
        self.learner = who = learner_key(DEFAULT_LEARNER if learner is None else learner)
        self._store = store = store or Store(None if learner is None else history_path())
        self._history = History(store, who, course_of(store, shelf, who, name, self.bank))
        self._desk = Desk(self._history, self.place, clock)
        self._seed = secrets.token_hex(16) if seed is None else seed
        self._clock = clock
        self._sitting = Sitting()  # as this object last saw it
        if exam_on is not None:
            self.plan_for(exam_on)

    @property
    def question(self) -> Question:
        return self.attempt.question

    @property
    def part(self) -> Part:
        return self.attempt.part

    @property
    def attempt(self) -> Attempt:
        """The question that is being asked, with the answers and hints so far."""
        if self.over:
            raise QuizgenError("This mock exam is over. Start another Practice to go on.")
        return self._sitting.open or self.move_on()

    @property
    def over(self) -> bool:
        """Only a mock exam comes to an end."""
        return bool(self.mock and self._sitting.attempts and not self._sitting.open)

    def answer(self, text: str, step: str | None = None) -> Feedback:
        """Marks the open part. With `step`, refuses unless that is still `attempt.step`."""
        return self._act(step, lambda attempt: answering.answer(attempt, str(text), self.coached))

    def choose(self, move: str, step: str | None = None) -> Feedback:
        """Takes one of the coach's `offers`."""
        return self._act(step, lambda attempt: answering.choose(attempt, move))

    def solution(self, step: str | None = None) -> Feedback:
        """Gives the question up for its working. It counts as a miss, so a similar one follows."""
        self._refuse_in_exam("solutions")
        return self._act(step, lambda attempt: answering.leave(attempt, "solution"))

    def skip(self, step: str | None = None) -> Feedback:
        """Moves to another question at no cost. In a mock exam, leaves the part blank."""
        if self.mock:
            return self._act(step, answering.leave_blank)
        return self._act(step, lambda attempt: answering.leave(attempt, "skip"))

    def hint(self, step: str | None = None) -> str | None:
        """The open part's next hint, or None if there are no more."""
        self._refuse_in_exam("hints")
        with self._acting(step) as attempt:
            return answering.hint(attempt)

    def close_offer(self, step: str | None = None) -> None:
        """The lesson that `attempt.offer` named has been read or declined."""
        with self._acting(step) as attempt:
            attempt.offer = ""

    def define(self, term: str) -> dict[str, str]:
        """The glossary's entries for a term: none, one, or a few that it could mean."""
        asked = {k: v for each in self._sitting.attempts for k, v in each.question.terms.items()}
        return look_up(term, words_of(self.bank) | asked)

    def skill_title(self, question: Question) -> str:
        return self._syllabus.ladder(question.skill).title

    def progress(self) -> Progress:
        with self._store.transaction():
            return progress_of(self._history, self._syllabus, self._clock())

    def plan_for(self, exam_on: date | str) -> None:
        """Keeps the day with the history, until it has passed or is set to "none"."""
        day = read_exam_day(exam_on, self._clock().date())
        with self._store.transaction():
            self._history.set_exam_day(day)

    def exams(self) -> list[Label]:
        """The course's mock exams, over or not."""
        with self._store.transaction():
            return self._history.exams

    def past_exam(self, number: int) -> Sitting:
        """Those that are over are numbered from 1, in the order that they ended."""
        over = [label for label in self.exams() if label.done]
        if not 1 <= number <= len(over):
            cure = f"Choose from 1 to {len(over)}." if over else "You have finished none yet."
            raise QuizgenError(f"There is no mock exam {number}. {cure}")
        with self._store.transaction():
            return self._store.sitting(over[number - 1])

    def look(self) -> Sitting:
        """What is stored now. A finished question or exam stays in view until `move_on`."""
        with self._store.transaction():
            self._sitting = self._desk.look(self._syllabus)
        if not self._sitting.attempts:
            self.move_on()
        return self._sitting

    def waiting_at(self, step: str) -> Attempt | None:
        """The attempt that `step` names, unless it has moved on."""
        with self._store.transaction():
            sitting = self._desk.holding(step)
        return sitting.open if sitting else None

    def move_on(self) -> Attempt:
        """The open question, or else a new question or exam. To repeat the call is harmless."""
        with self._store.transaction():
            sitting = self._desk.look(self._syllabus)
            if not sitting.open:
                self._open_bank()
                sitting = self._desk.set_next(self.bank, self._seed, self.coached)
        self._sitting = sitting
        return sitting.open or sitting.attempts[0]

    def _open_bank(self) -> None:
        bank, skill = self._shelf.open(self.place.bank), self.skill
        if skill is not None and skill not in bank.skills:
            cure = suggestion(skill, bank.skills)
            raise QuizgenError(f"The bank '{bank.id}' has no skill '{skill}'. {cure}")
        self.bank, self._syllabus = bank, Syllabus.of(bank)

    @contextmanager
    def _acting(self, step: str | None) -> Iterator[Attempt]:
        expected = self.attempt.step if step is None else step
        with self._store.transaction():
            sitting = self._desk.holding(expected)
            if not (sitting and (attempt := sitting.open)):
                self._sitting = self._desk.look(self._syllabus)
                raise MovedOn("That part was already dealt with, so nothing more was recorded.")
            with self._desk.working_on(sitting, attempt, self._syllabus):
                yield attempt
        self._sitting = sitting

    def _act(self, step: str | None, action: Callable[[Attempt], Feedback | None]) -> Feedback:
        with self._acting(step) as attempt:
            part = attempt.part  # the action may move on from it
            feedback = action(attempt) or Feedback(part, attempt)
        sitting = self._sitting
        if self.mock and sitting.open:  # its marks are held back
            bare = Attempt(attempt.id, attempt.question, "mock", attempt.number)
            return replace(feedback, attempt=bare, mark=feedback.mark if feedback.again else None)
        return replace(feedback, summary=sitting.summary, result=sitting if self.mock else None)

    def _refuse_in_exam(self, what: str) -> None:
        if self.mock:
            raise QuizgenError(f"A mock exam has no {what}. Answer the part, or skip it.")
