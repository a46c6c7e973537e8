"""Draws a site's questions and lessons, and converts their maths, so that no browser has to."""

import zlib
from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from msgspec import Raw, json, to_builtins
from msgspec.structs import replace

from quizgen.authoring.lesson_file import LessonFile
from quizgen.authoring.loading.banks import Bank, load_bank
from quizgen.authoring.loading.template import Template
from quizgen.bank_names import BUILT_IN_BANKS
from quizgen.batches import map_in_order
from quizgen.marking.excerpts import excerpt
from quizgen.practice.attempt import digest
from quizgen.question import Question
from quizgen.render.maths.html import prepared_mathml
from quizgen.render.phrases import how_to_answer, key_prose
from quizgen.render.prose import Maths, lift_insets, read_inset
from quizgen.site.site_files import SiteFiles
from quizgen.site.stock import (
    Catalogue,
    Pack,
    StockedBank,
    StockedSkill,
    StockedTemplate,
    Variant,
    formula_key,
)

_SEED = "site"
_DRAWS_A_VARIANT = 3  # a template with few variants repeats itself
_VARIANTS_A_LESSON = 20
_SECONDS_A_VARIANT = 0.005

_bank = cache(load_bank)


class Stocked(NamedTuple):
    catalogue: Catalogue
    file: str
    variants: dict[str, int]  # how many each template has


class _DrawnPack(NamedTuple):
    pack: bytes
    variants: int
    formulas: dict[str, str]


def stock(files: SiteFiles, bank: str | None, variants: int) -> Stocked:
    """With no bank named, the site has all the built-in ones."""
    _bank.cache_clear()
    banks = {name: _bank(name) for name in ([bank] if bank else BUILT_IN_BANKS)}
    homes = {template: name for name, one in banks.items() for template in one.templates}
    seconds = len(homes) * variants * _SECONDS_A_VARIANT
    results = map_in_order(partial(_draw, variants), list(homes.items()), "Drawing", seconds)
    drawn = dict(zip(homes, results, strict=True))
    packs = {name: files.add(f"{name}.bin", one.pack) for name, one in drawn.items()}
    # A bank file goes by its name alone: its path is the author's business.
    listed = {Path(name).name: _listed(one, packs) for name, one in banks.items()}
    formulas = _formulas(to_builtins(listed))
    for one in drawn.values():
        formulas |= one.formulas
    built_in = tuple(name for name in banks if name in BUILT_IN_BANKS)
    catalogue = Catalogue(listed, built_in, Path(bank or "all").name, formulas)
    file = files.add("catalogue.bin", zlib.compress(json.encode(catalogue), 9))
    return Stocked(catalogue, file, {name: one.variants for name, one in drawn.items()})


def _listed(bank: Bank, packs: dict[str, str]) -> StockedBank:
    skills = {
        name: StockedSkill(
            one.title, one.needs, LessonFile(bank, name).first.id if one.lesson else None
        )
        for name, one in bank.skills.items()
    }
    templates = {
        name: StockedTemplate(one.title, one.skill, one.level, one.cases, one.terms, packs[name])
        for name, one in bank.templates.items()
    }
    extras = tuple(sorted(bank.extras))
    return StockedBank(
        bank.id, bank.title, bank.glossary, bank.plain_words, skills, templates, extras
    )


def _draw(wanted: int, home: tuple[str, str]) -> _DrawnPack:
    bank = _bank(home[1])
    template = bank.templates[home[0]]
    questions = list(islice(_distinct(template, wanted * _DRAWS_A_VARIANT), wanted))
    lessons = []
    if bank.skills[template.skill].lesson:
        file, seeds = LessonFile(bank, template.skill), range(1 + wanted // _VARIANTS_A_LESSON)
        lessons = [file.draw(f"{_SEED}{seed}", template.id) for seed in seeds]
    pack = Pack(
        [Variant(one.case, digest(one), Raw(json.encode(one))) for one in questions],
        [Raw(json.encode(one)) for one in lessons],
    )
    shown = [*questions, *(one for lesson in lessons for one in (lesson.worked, lesson.yours))]
    prose = [to_builtins([questions, lessons]), *(list(_derived_prose(one)) for one in shown)]
    return _DrawnPack(zlib.compress(json.encode(pack)), len(questions), _formulas(prose))


def _distinct(template: Template, draws: int) -> Iterator[Question]:
    """Every case comes at least once, however rare it is."""
    seen, cases = set(), iter(template.cases)
    for turn in range(draws):
        question = template.draw(_SEED, turn, case=next(cases, None))
        if (numbers := digest(question)) not in seen:
            seen.add(numbers)
            # A marking scheme is for no student's eyes.
            yield replace(question, parts=tuple(replace(one, scheme="") for one in question.parts))


def _derived_prose(question: Question) -> Iterator[str]:
    """What the pages make of a question, whatever the learner types."""
    for part in question.parts:
        yield from (key_prose(part), how_to_answer(part))
        for step in filter(None, (*part.steps, part.last_step)):
            yield from (excerpt(part, step), excerpt(replace(part, last_step=step), step))


def _formulas(data: object) -> dict[str, str]:
    insets = (inset for text in dict.fromkeys(_texts(data)) for inset in lift_insets(text)[1])
    maths = [one for one in map(read_inset, dict.fromkeys(insets)) if isinstance(one, Maths)]
    return {formula_key(*given): mathml for given, mathml in prepared_mathml(maths).items()}


def _texts(data: object) -> Iterator[str]:
    if isinstance(data, str):
        if "$" in data:
            yield data
    elif isinstance(data, dict | Sequence) and not isinstance(data, bytes):
        for item in data.values() if isinstance(data, dict) else data:
            yield from _texts(item)
