"""The guide: asks for a few steps' values, and so finds the first one that went wrong."""

from msgspec.structs import replace

from quizgen.errors import QuizgenError
from quizgen.kinds import kind_named
from quizgen.kinds.reading.values import Answer
from quizgen.marking.answers import read
from quizgen.marking.causes.by_working import first_calculation
from quizgen.marking.causes.general import is_wrong
from quizgen.marking.causes.route import Route
from quizgen.marking.excerpts import excerpt
from quizgen.marking.marks import Mark, Verdict
from quizgen.marking.questions import mark_one, parts_by_id
from quizgen.question import Part, Question, Step, lone_part

_FEW_STEPS = 6  # up to this many are asked in order; more are narrowed down by halves


class Guide:
    """Read `step`, and call `answer`, until `step` is None. Then `explanation` says what to mend.

    It keeps nothing but what it was told, so the same calls always bring it to the same place.
    """

    def __init__(self, question: Question, part: Part, typed: object = None) -> None:
        self._question, self._part, self.route = question, part, Route(part)
        answer = read(part, typed)
        self._is_from_the_start = isinstance(answer, Mark)
        self._settled = set() if isinstance(answer, Mark) else self._shown_in(answer)
        self._wrong: set[int] = set()

    @property
    def index(self) -> int | None:
        """The position of the step that is being asked."""
        limit = min(self._wrong, default=len(self._part.steps))
        doubtful = [at for at in range(limit) if at not in self._settled]
        if len(doubtful) <= _FEW_STEPS or self._is_from_the_start:
            return doubtful[0] if doubtful else None
        return max(doubtful, key=lambda at: self._least_ruled_out(at, doubtful))

    @property
    def step(self) -> Step | None:
        return None if (at := self.index) is None else self._part.steps[at]

    @property
    def asked(self) -> Part:
        """The step that is being asked, as a part of its own."""
        if (at := self.index) is None:
            raise QuizgenError("The guide is over, so it has no step to answer.")
        step, part = self._part.steps[at], self._part
        earlier = tuple(replace(one, item=None) for one in part.steps[:at])
        return replace(
            lone_part(step.kind, step.answer, step.places),
            id=part.id,
            ask=step.ask,
            tolerance=step.tolerance,
            variables=part.variables,
            steps=earlier,
            last_step=step,
        )

    @property
    def found(self) -> int | None:
        return min(self._wrong, default=None) if self.index is None else None

    @property
    def explanation(self) -> str:
        """Once it is over, the working of the step found, or else of the last. It hides the key."""
        part = self._part
        step = part.last_step if self.found is None else part.steps[self.found]
        return excerpt(part, step) if step and not self.step else ""

    def answer(self, typed: object) -> Mark:
        """An unreadable answer leaves the step open. A blank one says that it is not known."""
        asked = self.asked
        at, mark = len(asked.steps), mark_one(self._question, asked, {asked.id: typed})
        if mark.verdict in (Verdict.CORRECT, Verdict.IMPRECISE):
            self._settled |= {at} | self.route.behind(at)
        elif mark.verdict is not Verdict.UNREADABLE:
            self._wrong.add(at)
        return mark

    def carry_on(self) -> None:
        """Takes the step that was found as mended, and goes on to those after it."""
        if self.found is not None:
            self._settled.add(self.found)
            self._wrong.clear()

    def _least_ruled_out(self, step: int, doubtful: list[int]) -> int:
        """A right answer clears the steps behind it, and a wrong one those after it."""
        cleared = len(self.route.behind(step).intersection(doubtful)) + 1
        return min(cleared, len(doubtful) - doubtful.index(step))

    def _cleared_by(self, step: int) -> set[int]:
        """The steps that this one shows to be right. One with no inputs clears its paragraph."""
        steps, cleared = self._part.steps, {step}
        if steps[step].item is not None and not self.route.inputs[step]:
            paragraph = steps[step].at[0]
            cleared |= {
                n for n in range(step) if steps[n].at[0] == paragraph and steps[n].item is None
            }
        return cleared.union(*map(self.route.behind, cleared))

    def _shown_in(self, answer: Answer) -> set[int]:
        """The steps that the answer already has right, as items or in its working."""
        part, route = self._part, self.route
        is_single = answer.numbers and not kind_named(part.kind).is_several
        working = first_calculation(answer.numbers[0]) if is_single else None
        worked = {term.value for term in working.walk()} if working else set()
        shown = set()
        for at, step in enumerate(part.steps):
            value = route.calculations[at].value
            if step.item is not None and step.item < len(answer.numbers):
                if not is_wrong(answer.numbers[step.item], value, part.places):
                    shown.add(at)
            elif value in worked and at in route.inputs[-1] and part.last_step:
                shown.add(at)
        return shown.union(*map(self._cleared_by, shown))


def guide(question: Question, part_id: str, typed: object = None) -> Guide:
    """A guide to one part, for a learner who typed this. With no answer, it starts at step one."""
    return Guide(question, parts_by_id(question, {part_id: None})[part_id], typed)
