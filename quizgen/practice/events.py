"""The entries of a learner's history. Times are seconds since 1970, UTC."""

from typing import Literal

from msgspec import Struct

# "helped" is right after a hint. "shown" means that the learner asked for the solution.
Outcome = Literal["right", "helped", "wrong", "shown", "skipped"]


class Answered(Struct, frozen=True, omit_defaults=True, tag="answered", tag_field="event"):
    """One marked answer to one part."""

    at: float
    template: str
    part: str
    typed: str
    key: str
    verdict: str
    mistake: str | None = None


class Finished(Struct, frozen=True, omit_defaults=True, tag="finished", tag_field="event"):
    """The end of a question. It says enough to be understood without the template."""

    at: float
    template: str
    skill: str
    level: int
    outcome: Outcome
    case: str = ""
    numbers: str = ""  # a digest of the numbers, so that they are not soon asked again
    top: bool = False  # at the skill's top level
    extra: bool = False
    mock: bool = False
    mistakes: dict[str, str] = {}  # id: explanation
    did: dict[str, str] = {}  # a mistake's id: its few words, after "you"
    slips: dict[str, str] = {}  # the causes that have no id; their few words: explanation
    guessable: bool = False  # such as a lone yes or no
    terms: tuple[str, ...] = ()  # explained for the first time
    givens: tuple[str, ...] = ()  # the names of the values that the question gave
    keys: tuple[str, ...] = ()  # its parts', so that a similar question can have others
    ahead: bool = False  # above the level that the learner had reached
    passed_over: bool = False  # the learner skipped the rest, so wants something else next

    @property
    def right(self) -> bool:
        return self.outcome in ("right", "helped")

    @property
    def missed(self) -> bool:
        return self.outcome in ("wrong", "shown")


class LessonOffered(Struct, frozen=True, tag="offered", tag_field="event"):
    """`why` is "first" at a new skill, and "stuck" after repeated misses."""

    at: float
    template: str
    skill: str
    why: str


Event = Answered | Finished | LessonOffered
