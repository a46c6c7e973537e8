"""`Practice`: joins the tutor, the templates, the marker and the store."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from os import PathLike, fspath
from random import Random

from msgspec import Struct

from quizgen.authoring.building.seeds import private_seed
from quizgen.authoring.loading.banks import load_bank
from quizgen.errors import QuizgenError
from quizgen.marking import Mark, mark_part
from quizgen.practice import DEFAULT_LEARNER
from quizgen.practice.attempt import Attempt, ExamResult, Reply, Sitting
from quizgen.practice.coach import Coach
from quizgen.practice.coaching import Coaching, costs_nothing
from quizgen.practice.courses import course_of, findable
from quizgen.practice.events import Answered
from quizgen.practice.glossary import look_up
from quizgen.practice.record import Record
from quizgen.practice.setting import set_questions
from quizgen.practice.standing import Progress, progress_of
from quizgen.practice.store import Store, history_path, learner_key
from quizgen.practice.summary import EVERY, Summary, summarise
from quizgen.practice.syllabus import Syllabus
from quizgen.practice.tutor import NextUp, choose, plan_exam
from quizgen.practice.wording import Note
from quizgen.question import Part, Question
from quizgen.render.plain import printable

LONGEST_MOCK = 100


class MovedOn(QuizgenError):
    """The part was dealt with elsewhere, so nothing was recorded."""


class Feedback(Struct, frozen=True):
    part: Part
    attempt: Attempt  # the question, with the answers so far; once `done`, show its working
    mark: Mark | None = None  # None while a mock exam holds it back, and without an answer
    again: bool = False  # the answer cost nothing, and the same part is still open
    summary: Summary | None = None  # after every fifth question, and after a mock exam
    result: ExamResult | None = None  # after a mock exam's last answer
    notes: tuple[Note, ...] = ()  # what the coach has just said


class Practice:
    """Easy-to-hard practice on a bank: read `question` and `part`, then call `answer`.

    The history is kept in memory, unless `learner` names one to keep on disk. `skill` keeps to
    one skill, `mock` sets an exam of that many questions, and `clock` returns the time.
    With `coached`, a missed part stays open, and `attempt.coach` says what is asked next.
    """

    def __init__(
        self,
        bank: str | PathLike[str] = "all",
        seed: int | str | None = None,
        *,
        learner: str | None = None,
        skill: str | None = None,
        mock: int | None = None,
        clock: Callable[[], datetime] = lambda: datetime.now(UTC),
        store: Store | None = None,
        coached: bool = False,
    ) -> None:
        name = fspath(bank)
        self.bank = load_bank(name)
        self.skill = None if skill is None else self.bank.skill(skill).id
        self.mock = mock
        self.coached = coached and not mock
        self._syllabus = Syllabus.of(self.bank)
        if not self._syllabus.teachable(self.skill):
            empty = f"The skill '{skill}'" if skill else "This bank"
            raise QuizgenError(f"{name}: {empty} has no templates to practise. Choose another.")
        if mock is not None and not 1 <= mock <= LONGEST_MOCK:
            raise QuizgenError(f"A mock exam has 1 to {LONGEST_MOCK} questions, not {mock}.")
        self._learner = learner_key(DEFAULT_LEARNER if learner is None else learner)
        self._store = store or Store(None if learner is None else history_path())
        self._name = findable(name)
        self._course = course_of(self._store, self._learner, self._name, self.bank)
        self._scope = f"{self._name}|{self.skill or ''}|{mock or ''}"
        self._seed = private_seed() if seed is None else seed
        self._clock = clock
        self._sitting = Sitting()  # as this object last saw it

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
        with self._acting(step) as (sitting, attempt):
            question, part, coach = attempt.question, attempt.part, attempt.coach
            typed = str(text)
            if coach and self.coached:
                if free := coach.answer(printable(typed)):
                    return Feedback(attempt.asked, attempt, free, again=True)
                return self._settle(sitting, attempt, part)
            mark = mark_part(question, part.id, {**attempt.answers, part.id: typed})
            if self._is_free(mark, typed):
                return Feedback(part, attempt, mark, again=True)
            if coach:
                coach.answer_once(mark)
                return self._settle(sitting, attempt, part, mark)
            coaching = None
            if self.coached and mark.verdict != "correct" and not mark.followed:
                coaching = Coaching(printable(typed), hints=attempt.hints_used)
                Coach(question, part, coaching).begin(mark)
            return self._reply(sitting, attempt, Reply(printable(typed).strip(), mark, coaching))

    def choose(self, move: str, step: str | None = None) -> Feedback:
        """Takes one of the coach's `offers`."""
        with self._acting(step) as (sitting, attempt):
            part, coach = attempt.part, attempt.coach
            if not coach or move not in coach.offers:
                raise QuizgenError(f"'{move}' is not on offer now. Answer the part, or skip it.")
            coach.choose(move)
            return self._settle(sitting, attempt, part)

    def hint(self, step: str | None = None) -> str | None:
        """The open part's next hint, or None if there are no more."""
        self._refuse_in_exam("hints")
        with self._acting(step) as (sitting, attempt):
            part = attempt.part
            if coach := attempt.coach:
                hint = coach.hint()
                self._store.save_sitting(self._learner, self._scope, sitting)
                return hint
            shown = len(attempt.hints_shown(part))
            if shown == len(part.hints):
                return None
            attempt.hints[part.id] = shown + 1
            self._store.save_sitting(self._learner, self._scope, sitting)
            return part.hints[shown]

    def solution(self, step: str | None = None) -> Feedback:
        """Gives the question up for its working. It counts as a miss, so a similar one follows."""
        self._refuse_in_exam("solutions")
        with self._acting(step) as (sitting, attempt):
            return self._leave(sitting, attempt, "solution")

    def skip(self, step: str | None = None) -> Feedback:
        """Moves to another question at no cost. In a mock exam, leaves the part blank."""
        with self._acting(step) as (sitting, attempt):
            if self.mock:
                blank = mark_part(attempt.question, attempt.part.id, attempt.answers)
                return self._reply(sitting, attempt, Reply("", blank))
            return self._leave(sitting, attempt, "skip")

    def define(self, term: str) -> dict[str, str]:
        """The glossary's entries for a term: none, one, or a few that it could mean."""
        asked = {k: v for each in self._sitting.attempts for k, v in each.question.terms.items()}
        return look_up(term, {**self.bank.glossary, **asked})

    def skill_title(self, question: Question) -> str:
        return self._syllabus.ladder(question.skill).title

    def progress(self) -> Progress:
        with self._store.transaction():
            return progress_of(self._syllabus, self._record(), self._now())

    def look(self) -> Sitting:
        """What is stored now. A finished question or exam stays in view until `move_on`."""
        with self._store.transaction():
            self._sitting = self._store.sitting(self._learner, self._scope)
            self._store.note_bank(self._learner, self._course, self._name)
        if not self._sitting.attempts:
            self.move_on()
        return self._sitting

    def move_on(self) -> Attempt:
        """The open question, or else a new question or exam. To repeat the call is harmless."""
        with self._store.transaction():
            sitting = self._store.sitting(self._learner, self._scope)
            self._store.note_bank(self._learner, self._course, self._name)
            if not sitting.open:
                sitting = Sitting(self._draw(self._record()))
                self._store.save_sitting(self._learner, self._scope, sitting)
        self._sitting = sitting
        return sitting.open or sitting.attempts[0]

    @contextmanager
    def _acting(self, step: str | None) -> Iterator[tuple[Sitting, Attempt]]:
        expected = self.attempt.step if step is None else step
        with self._store.transaction():
            sitting = self._store.sitting(self._learner, self._scope)
            attempt = sitting.open
            if attempt is None or attempt.step != expected:
                self._sitting = sitting
                raise MovedOn("That part was already dealt with, so nothing more was recorded.")
            yield sitting, attempt
        self._sitting = sitting

    def _is_free(self, mark: Mark, typed: str) -> bool:
        if self.coached:
            return costs_nothing(mark, typed)
        if mark.verdict == "imprecise":
            return not self.mock  # asking for more digits would tell a candidate that it is near
        return mark.verdict in ("blank", "unreadable")

    def _leave(self, sitting: Sitting, attempt: Attempt, how: str) -> Feedback:
        part = attempt.part
        if coach := attempt.coach:
            coach.choose("onward")
        attempt.left_by = how
        return self._settle(sitting, attempt, part)

    def _reply(self, sitting: Sitting, attempt: Attempt, reply: Reply) -> Feedback:
        part, mark = attempt.part, reply.mark
        attempt.replies[part.id] = reply
        template, verdict = attempt.question.template, str(mark.verdict)
        event = Answered(
            self._now(), template, part.id, reply.typed, part.answer, verdict, mark.mistake
        )
        self._store.append(self._learner, self._course, [event])
        return self._settle(sitting, attempt, part, mark)

    def _settle(
        self, sitting: Sitting, attempt: Attempt, part: Part, mark: Mark | None = None
    ) -> Feedback:
        if not sitting.open:
            self._finish(sitting)
        self._store.save_sitting(self._learner, self._scope, sitting)
        if self.mock and sitting.open:
            return Feedback(part, Attempt(attempt.id, attempt.question, "mock", attempt.number))
        result = ExamResult(tuple(sitting.attempts)) if self.mock else None
        reply = attempt.replies.get(part.id)
        notes = tuple(reply.coaching.news) if reply and reply.coaching else ()
        return Feedback(part, attempt, mark, summary=sitting.summary, result=result, notes=notes)

    def _finish(self, sitting: Sitting) -> None:
        """An exam counts only once it is over, or progress would give its marks away."""
        syllabus, now = self._syllabus, self._now()
        events = [
            attempt.as_event(syllabus.ladder(attempt.question.skill), now)
            for attempt in sitting.attempts
        ]
        before = self._record()
        record = self._store.append(self._learner, self._course, events)
        attempt, skill = sitting.attempts[-1], events[-1].skill
        if record.skill(skill).mastered and not before.skill(skill).mastered:
            attempt.mastered = True
            was_open = syllabus.to_learn(before)
            attempt.opened = tuple(
                each.title for each in syllabus.to_learn(record) if each not in was_open
            )
        if self.mock:
            sitting.summary = summarise(events, syllabus, record, self.skill)
        elif record.finished > before.finished and record.finished % EVERY == 0:
            sitting.summary = summarise(record.latest[-EVERY:], syllabus, record, self.skill)

    def _draw(self, record: Record) -> list[Attempt]:
        chance = Random(f"{self._seed}/{record.turns}".encode(errors="replace"))
        if self.mock:
            planned = plan_exam(self._syllabus, self.mock, chance, self.skill)
            choices = [NextUp(template, "mock") for template in planned]
        else:
            choices = [choose(self._syllabus, record, self._now(), chance, self.skill)]
        return set_questions(self.bank, choices, record, self._seed)

    def _refuse_in_exam(self, what: str) -> None:
        if self.mock:
            raise QuizgenError(f"A mock exam has no {what}. Answer the part, or skip it.")

    def _record(self) -> Record:
        return self._store.record(self._learner, self._course)

    def _now(self) -> float:
        return self._clock().timestamp()
