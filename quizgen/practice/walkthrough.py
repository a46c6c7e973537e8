"""Takes a learner through a lesson: the idea, the worked example, and then the blanks.

Nothing is marked or stored. A place in a lesson is one number, so an address can hold it.
"""

from functools import cached_property
from typing import Literal, NamedTuple

from msgspec.structs import replace

from quizgen.lesson import Lesson
from quizgen.marking import Guide, mark_part
from quizgen.marking.excerpts import excerpt
from quizgen.practice.coaching import ways_to_guess
from quizgen.practice.free_tries import DONT_KNOW, costs_nothing
from quizgen.practice.wording import Note, judgement
from quizgen.question import Part, Question
from quizgen.render.phrases import how_to_answer, key_prose
from quizgen.render.terms import used_terms

Section = Literal["idea", "worked", "yours", "end"]
HEADINGS: dict[Section, str] = {
    "idea": "The idea",
    "worked": "A worked example",
    "yours": "Your turn",
    "end": "That is the lesson",
}
_BLANKS_IN_TWO_MINUTES = 10


class FillIn(NamedTuple):
    """One thing to fill in: a step, or the part that the steps lead to."""

    part: Part
    asked: Part
    label: str
    how: str  # prose, which stops short of the answer

    @property
    def is_step(self) -> bool:
        return self.asked is not self.part

    @property
    def answer(self) -> str:
        return key_prose(self.asked)


class Walkthrough:
    """Show the `section`, and then call `go_on`; or, while there is a `blank`, `answer`."""

    def __init__(self, lesson: Lesson, at: int = 0, helped: bool = False) -> None:
        self.lesson = lesson
        self.blanks = _shortened([_blanks(lesson.yours, part) for part in lesson.yours.parts])
        self._first_blank = len(lesson.idea) + 1
        self.end = self._first_blank + len(self.blanks)
        self.at = min(max(at, 0), self.end)
        self.helped = helped  # the blank's `how` has been shown

    @property
    def section(self) -> Section:
        if self.at < self._first_blank:
            return "idea" if self.at < len(self.lesson.idea) else "worked"
        return "yours" if self.at < self.end else "end"

    @property
    def heading(self) -> str:
        screens = len(self.lesson.idea)
        count = f", {self.at + 1} of {screens}" if self.at < screens > 1 else ""
        return HEADINGS[self.section] + count

    @property
    def blank(self) -> FillIn | None:
        return self.blanks[self.at - self._first_blank] if self.section == "yours" else None

    @property
    def filled(self) -> list[FillIn]:
        return self.blanks[: max(self.at - self._first_blank, 0)]

    @property
    def before(self) -> int | None:
        """The place to go back to. From a blank, that is the worked example."""
        return min(self.at, self._first_blank) - 1 if self.at else None

    @cached_property
    def new_words(self) -> dict[str, str]:
        """The terms in the examples that the idea does not use."""
        lesson = self.lesson
        idea = " ".join(" ".join(lesson.idea).casefold().split())
        terms = used_terms(lesson.worked, solved=True) | used_terms(lesson.yours, solved=False)
        return {term: meaning for term, meaning in terms.items() if term.casefold() not in idea}

    def go_on(self) -> None:
        self.at, self.helped = min(self.at + 1, self.end), False

    def answer(self, typed: str = DONT_KNOW) -> Note:
        """A first miss shows how to do it. A second fills the blank in, so nobody is stuck."""
        blank = self.blank
        assert blank
        asked, question = blank.asked, self.lesson.yours
        if blank.is_step:
            question = replace(question, parts=(asked,))
        mark = mark_part(question, asked.id, {asked.id: typed})
        said = judgement(mark)
        if mark.verdict == "correct" or (mark.verdict == "imprecise" and blank.is_step):
            self.go_on()
            return Note("good", "Right", read_as=mark.read_as)
        if costs_nothing(mark, typed):
            return replace(said, say=said.say or how_to_answer(asked))
        missed = mark.verdict != "blank"
        cause = said.say if mark.cause else ""
        if self.helped or not blank.how or ways_to_guess(asked) - missed < 2:
            shown = [blank.how] * (not self.helped) if blank.is_step else list(asked.working)
            headline = "Not quite" if missed else "Filled in for you"
            shown.append(f"The answer: {blank.answer}")
            self.go_on()
        else:
            headline, shown = "Not yet" if missed else "Here is how", [blank.how]
            self.helped = True
        say = "\n\n".join(filter(None, [cause, *shown]))
        return Note("partly" if missed else "help", headline, say, read_as=mark.read_as)


def _shortened(parts: list[list[FillIn]]) -> list[FillIn]:
    """In a long example, the parts with the fewest steps ask only for their answers."""
    _longest, *others = sorted(parts, key=len, reverse=True)
    for blanks in reversed(others):
        if sum(map(len, parts)) > _BLANKS_IN_TWO_MINUTES:
            blanks[:] = [blanks[-1]._replace(label="")]
    return [blank for blanks in parts for blank in blanks]


def _blanks(question: Question, part: Part) -> list[FillIn]:
    blanks: list[FillIn] = []
    guide = Guide(question, part)
    while step := guide.step:
        asked, how = guide.asked, excerpt(replace(part, last_step=step), step)
        blanks.append(FillIn(part, asked, f"Step {len(blanks) + 1} of {len(part.steps)}", how))
        guide.answer(asked.answer)
    how = excerpt(part, part.last_step) if part.last_step else " ".join(part.hints[-1:])
    return [*blanks, FillIn(part, part, "Now the answer" if blanks else "", how)]
