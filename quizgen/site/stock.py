"""The shelf of a site: questions and lessons drawn beforehand, in a file for each template."""

import zlib
from collections.abc import Collection
from pathlib import Path
from random import Random

from msgspec import Raw, Struct, json

from quizgen.errors import QuizgenError
from quizgen.lesson import Lesson
from quizgen.question import Question


class Variant(Struct, array_like=True):
    case: str
    digest: str
    question: Raw


class Pack(Struct):
    variants: list[Variant]
    lessons: list[Raw]


class StockedSkill(Struct):
    title: str
    needs: tuple[str, ...]
    lesson: str | None  # the template whose lesson is the skill's own


class StockedTemplate(Struct, dict=True):
    title: str
    skill: str
    level: int
    cases: dict[str, int]
    terms: dict[str, str]
    pack: str

    def draw(self, seed: int | str, *labels: int | str, case: str | None = None) -> Question:
        """One that the learner has not met, for as long as there is one."""
        shelf: StockedShelf = vars(self)["shelf"]
        variants = shelf.pack(self.pack).variants
        variants = [one for one in variants if one.case == case] or variants
        variants = [one for one in variants if one.digest not in shelf.met] or variants
        return json.decode(Random(ascii((seed, *labels))).choice(variants).question, type=Question)


class StockedBank(Struct):
    id: str
    title: str
    glossary: dict[str, str]
    plain_words: dict[str, str]
    skills: dict[str, StockedSkill]
    templates: dict[str, StockedTemplate]
    extras: tuple[str, ...]


class Catalogue(Struct):
    banks: dict[str, StockedBank]
    built_in: tuple[str, ...]
    first: str  # the bank that a new learner starts in
    formulas: dict[str, str]  # MathML, by `formula_key`


class NotFetched(BaseException):
    """The request needs this file first. Flask would turn an Exception into an error page."""


class StockedShelf:
    def __init__(self, folder: Path, met: Collection[str] = ()) -> None:
        self._folder, self.met = folder, met
        self.built_in: tuple[str, ...] = ()
        self.first: str | None = None
        self.banks: dict[str, StockedBank] = {}
        self._packs: dict[str, Pack] = {}

    def stock(self, catalogue: Catalogue) -> None:
        self.banks, self.built_in, self.first = catalogue.banks, catalogue.built_in, catalogue.first
        for bank in self.banks.values():
            for template in bank.templates.values():
                vars(template)["shelf"] = self

    def locate(self, name: str) -> str:
        return name

    def open(self, name: str) -> StockedBank:
        if name not in self.banks:
            raise QuizgenError(f"This site does not have the bank '{name}'.")
        return self.banks[name]

    def lesson(self, name: str, skill: str, seed: str, template: str | None = None) -> Lesson:
        bank = self.open(name)
        own = bank.skills[skill].lesson if skill in bank.skills else None
        source = bank.templates.get(template or own or "")
        if not (own and source and source.skill == skill):
            raise QuizgenError("This site has no such lesson. The Skills page lists them.")
        return json.decode(Random(ascii(seed)).choice(self.pack(source.pack).lessons), type=Lesson)

    def pack(self, name: str) -> Pack:
        if name not in self._packs:
            self._packs[name] = json.decode(unpacked(self._folder, name), type=Pack)
        return self._packs[name]


def unpacked(folder: Path, name: str) -> bytes:
    try:
        return zlib.decompress((folder / name).read_bytes())
    except FileNotFoundError:
        raise NotFetched(name) from None


def formula_key(tex: str, full_size: bool) -> str:
    return f"{full_size:d}{tex}"
