"""Decides which template stands at each question number."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from quizgen.authoring.loading.banks import Bank
from quizgen.authoring.loading.template import Template
from quizgen.classroom.messages import listed
from quizgen.classroom.papers.drawing import Placing, templates_in
from quizgen.errors import QuizgenError

DEFAULT_COUNT = 10


class Wanted(Struct, frozen=True):
    templates: Sequence[str] = ()
    skills: Sequence[str] = ()
    levels: Sequence[int] = ()
    extras: bool = False
    count: int | None = None


def lasting(name_or_path: str) -> str:
    """A path is made absolute, so that it finds the file from any folder."""
    return str(Path(name_or_path).resolve()) if Path(name_or_path).is_file() else name_or_path


def choose(bank: Bank, wanted: Wanted, seed: str) -> list[Placing]:
    """Named templates keep their order. Those from the bank come easy first."""
    named = [
        Placing(bank.template(name), name if name in bank.templates else lasting(name))
        for name in wanted.templates
    ]
    if named and not (wanted.skills or wanted.levels):
        return [named[at % len(named)] for at in range(wanted.count or len(named))]
    if named and (wanted.count or 0) <= len(named):
        raise QuizgenError(
            "With --template, --skill and --level choose the further questions. Give a --count "
            f"above {len(named)}, or leave them out."
        )
    taken = templates_in(named)
    picked = _spread(_pool(bank, wanted), taken, (wanted.count or DEFAULT_COUNT) - len(named), seed)
    teaching_order = list(bank.templates)
    picked.sort(key=lambda template: (template.level, teaching_order.index(template.id)))
    return named + [Placing(template, template.id) for template in picked]


def _pool(bank: Bank, wanted: Wanted) -> list[Template]:
    skills = {bank.skill(skill).id for skill in wanted.skills}
    in_skills = [each for each in bank.templates.values() if not skills or each.skill in skills]
    pool = [each for each in in_skills if not wanted.levels or each.level in wanted.levels]
    if not pool:
        levels = listed(sorted({each.level for each in in_skills})) or "none"
        raise QuizgenError(
            f"The bank '{bank.id}' has no template of that skill and level (levels there: "
            f"{levels}). `quizgen list` shows them all."
        )
    core = [each for each in pool if each.id not in bank.extras]
    # A skill that has nothing but extras was asked for by name, so they count.
    bare = skills - {each.skill for each in core}
    allowed = [each for each in pool if wanted.extras or each in core or each.skill in bare]
    return allowed or pool


def _spread(pool: list[Template], taken: list[Template], count: int, seed: str) -> list[Template]:
    """Each pick is an unused template, of the skill and then the level that are least used."""
    chosen = list(taken)
    for _ in range(count):
        ids = Counter(each.id for each in chosen)
        skills = Counter(each.skill for each in chosen)
        levels = Counter(each.level for each in chosen)
        ranks = [
            (
                ids[each.id],
                skills[each.skill] + levels[each.level],
                skills[each.skill],
                _lot(seed, each),
            )
            for each in pool
        ]
        chosen.append(pool[ranks.index(min(ranks))])
    return chosen[len(taken) :]


def _lot(seed: str, template: Template) -> bytes:
    return hashlib.sha256(f"{seed}\n{template.id}".encode()).digest()
