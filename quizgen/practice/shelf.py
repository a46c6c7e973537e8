"""All that the tutor needs of a bank, so that its questions can come from anywhere."""

from collections.abc import Collection, Mapping, Sequence
from typing import Protocol

from quizgen.lesson import Lesson
from quizgen.question import Question


class SkillSource(Protocol):
    @property
    def title(self) -> str: ...
    @property
    def needs(self) -> Sequence[str]: ...
    @property
    def lesson(self) -> object | None: ...


class TemplateSource(Protocol):
    title: str
    skill: str
    level: int
    cases: dict[str, int]
    terms: dict[str, str]

    def draw(self, seed: int | str, *labels: int | str, case: str | None = None) -> Question: ...


class BankSource(Protocol):
    id: str
    title: str
    glossary: dict[str, str]
    plain_words: dict[str, str]

    @property
    def skills(self) -> Mapping[str, SkillSource]: ...
    @property
    def templates(self) -> Mapping[str, TemplateSource]: ...
    @property
    def extras(self) -> Collection[str]: ...


class Shelf(Protocol):
    """Where banks are found. `BankFiles` is the usual one."""

    @property
    def built_in(self) -> Sequence[str]:
        """The names of the built-in banks, which share one course."""

    @property
    def first(self) -> str | None:
        """The bank that a new learner starts in. With none, the learner chooses."""

    def locate(self, name: str) -> str:
        """A name for the bank that holds in any working folder."""

    def open(self, name: str) -> BankSource:
        """The bank as it is now. Raises a QuizgenError that names its fault."""

    def lesson(self, name: str, skill: str, seed: str, template: str | None = None) -> Lesson: ...


def usual_shelf() -> Shelf:
    from quizgen.practice.bank_files import BankFiles  # which brings in YAML

    return BankFiles()


def words_of(bank: BankSource) -> dict[str, str]:
    """The bank's glossary, and the terms that its templates define for themselves."""
    own = {term: said for each in bank.templates.values() for term, said in each.terms.items()}
    return bank.plain_words | own | bank.glossary
