"""What follows a miss: the cause, a few steps, a hint, and a chance to repair the answer.

Each failed repair uses up one aid, and there are only so many repairs, so it always ends.
"""

from functools import cached_property

from quizgen.english import as_prose
from quizgen.marking import Guide, Mark, mark_part
from quizgen.marking.questions import mark_one
from quizgen.practice.coaching import Coaching, ways_to_guess
from quizgen.practice.free_tries import costs_nothing
from quizgen.practice.wording import Note, Tone, judgement
from quizgen.question import Part, Question

MOST_REPAIRS = 3
MOVES = ("steps", "retry", "onward")

# A step's cause waits, since only the first step that went wrong is explained.
_STEP_VERDICTS: dict[str, tuple[Tone, str]] = {
    "correct": ("good", "Right"),
    "imprecise": ("good", "Near enough"),
    "incorrect": ("bad", "Not right"),
    "blank": ("partly", "Not known"),
}


class Coach:
    """Moves a `Coaching` on. Show its notes, ask `asked`, and pass on what the learner does."""

    def __init__(self, question: Question, part: Part, state: Coaching) -> None:
        self._question, self._part, self.state = question, part, state
        self._step_marks: dict[int, Mark] = {}

    @property
    def asks_step(self) -> bool:
        return self.state.stage == "step" and self._guide.step is not None

    @property
    def asked(self) -> Part:
        return self._guide.asked if self.asks_step else self._part

    @property
    def label(self) -> str:
        if self.asks_step:
            return "One step"
        return "Try again" if self.state.misses else "Now you try"

    @property
    def offers(self) -> dict[str, str]:
        """What the learner can do besides answering: each move's name, and its description."""
        state, offers = self.state, {}
        if self.asks_step:
            if self._can_repair:
                offers["retry"] = "Answer the part itself"
        elif self._part.steps and not state.steps_done:
            offers["steps"] = "Carry on through the steps" if state.moves else "Go step by step"
        is_last = self._part is self._question.parts[-1]
        return {
            **offers,
            "onward": "See the answer and its working" if is_last else "Go to the next part",
        }

    def begin(self, mark: Mark, is_stuck: bool = False) -> None:
        """Naming the cause is help enough, unless the learner is stuck or there is none."""
        self.state.misses = int(mark.verdict != "blank")
        if mark.cause and not (is_stuck and self._part.steps):
            self._offer_repair()
        else:
            self._help()

    def answer(self, typed: str) -> Mark | None:
        """Returns the mark of an answer that cost nothing and changed nothing."""
        if self.asks_step:
            return self._answer_step(typed)
        mark = mark_part(self._question, self._part.id, {self._part.id: typed})
        if costs_nothing(mark, typed):
            return mark
        self._repair(typed, mark)
        return None

    def answer_once(self, mark: Mark) -> None:
        """For a caller that gives one answer a part, and finds a part still being coached."""
        self._new_turn()
        self.state.stage = "repaired" if mark.verdict == "correct" else "left"

    def choose(self, move: str) -> None:
        """Takes one of the `offers`, or "hint" while there is one left."""
        self._new_turn()
        if move == "steps":
            self._help()
        elif move == "hint":
            self._give_hint()
        else:
            self.state.stage = "repair" if move == "retry" else "left"

    def _repair(self, typed: str, mark: Mark) -> None:
        state = self.state
        self._new_turn()
        if mark.verdict == "correct":
            rules = [later.follows for later in self._question.parts if later.follows]
            is_used = any(self._part.id in rule.uses for rule in rules)
            praise = "Well done: you mended it." if state.misses else "Well done: you got there."
            praise += " Go on from this answer." * is_used
            state.notes.append(Note("good", "That is it", praise, read_as=mark.read_as))
            state.stage = "repaired"
            return
        if state.moves is None:
            state.basis = typed
        if mark.verdict != "blank":
            state.misses += 1
            state.notes.append(Note("bad", "Not yet", judgement(mark).say, read_as=mark.read_as))
        if self._can_repair:
            self._help()
        else:
            state.stage = "left"

    def _answer_step(self, typed: str) -> Mark | None:
        asked = self.asked
        mark = mark_one(self._question, asked, {asked.id: typed})
        if mark.verdict != "imprecise" and costs_nothing(mark, typed):
            return mark
        self._new_turn()
        self._move(typed)
        self.state.notes.append(Note(*_STEP_VERDICTS[mark.verdict], "", asked.ask, mark.read_as))
        if not self._guide.step:
            self._conclude()
        return None

    def _help(self) -> None:
        """The next aid. With none left, the part is over."""
        state, part = self.state, self._part
        if part.steps and not state.steps_done:
            self._go_through_steps()
        elif not self._can_repair:
            state.stage = "left"
        elif not state.moves and state.hints < len(part.hints):
            self._give_hint()
        elif part.last_step and not state.steps_done:
            self._conclude()
        elif state.turn:  # the first miss always earns another try
            state.stage = "left"

    def _go_through_steps(self) -> None:
        state = self.state
        if self._guide.found is not None:
            self._move(None)
        if not self._guide.step:
            self._conclude()
            return
        if state.moves is None:
            state.moves = []
            opening = "Let's find where it went wrong" if state.misses else "Let's start small"
            state.notes.append(Note("help", opening, "A step at a time. These cost nothing."))
        state.stage = "step"

    def _conclude(self) -> None:
        state, guide = self.state, self._guide
        if guide.found is not None:
            self._explain(guide.found)
        else:
            state.steps_done = True
            if guide.explanation:
                all_right = state.moves and None not in state.moves
                headline = "Those steps are right, which leaves" if all_right else "Here is"
                state.notes.append(Note("help", f"{headline} the last step", guide.explanation))
            elif state.moves:
                state.notes.append(Note("help", "Those are the steps", "Now put them together."))
        self._offer_repair()

    def _explain(self, found: int) -> None:
        state, mark, name = self.state, self._step_marks[found], self._part.steps[found].name
        working, cause = self._guide.explanation, judgement(mark).say if mark.cause else ""
        if mark.verdict == "blank":
            note, did = Note("help", "Here is how", working), f"were stuck at {name}"
        else:
            is_latest = found == list(self._step_marks)[-1]
            lead = "" if is_latest else f"You gave {as_prose(mark.read_as)} for {name}. "
            headline = "This is the step to mend" if is_latest else "Here is the step to mend"
            note = Note("help", headline, f"{lead}{cause}\n\n{working}".strip())
            did = mark.did or f"went wrong at {name}"
        state.notes.append(note)
        if not state.did:
            state.did, state.say = did, cause

    def _give_hint(self) -> None:
        self.state.notes.append(Note("help", "Hint", self._part.hints[self.state.hints]))
        self.state.hints += 1

    def _offer_repair(self) -> None:
        self.state.stage = "repair" if self._can_repair else "left"

    @property
    def _can_repair(self) -> bool:
        """Where only one option is left, there is nothing to work out."""
        misses = self.state.misses
        return misses <= MOST_REPAIRS and ways_to_guess(self._part) - misses > 1

    def _new_turn(self) -> None:
        self.state.turn += 1
        self.state.older = len(self.state.notes)

    def _move(self, move: str | None) -> None:
        self._tell(self._guide, move)
        self.state.moves = [*(self.state.moves or ()), move]

    @cached_property
    def _guide(self) -> Guide:
        guide = Guide(self._question, self._part, self.state.basis)
        for move in self.state.moves or ():
            self._tell(guide, move)
        return guide

    def _tell(self, guide: Guide, move: str | None) -> None:
        if move is None:
            guide.carry_on()
        elif (at := guide.index) is not None:
            self._step_marks.pop(at, None)  # the latest comes last
            self._step_marks[at] = guide.answer(move)
