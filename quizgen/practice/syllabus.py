"""What the tutor knows of a bank: skills, prerequisites and levels, with no question wording."""

from collections.abc import Container, Mapping, Sequence
from graphlib import TopologicalSorter

from msgspec import Struct

from quizgen.practice.record import Record, SkillRecord
from quizgen.practice.shelf import BankSource

WINS_TO_CLIMB = 2  # or one, where a level has a single template


class Rung(Struct, frozen=True):
    """One template on a skill's ladder."""

    template: str
    level: int
    extra: bool = False


class Ladder(Struct, frozen=True):
    """A skill and its templates."""

    id: str
    title: str
    needs: tuple[str, ...] = ()
    rungs: tuple[Rung, ...] = ()

    @property
    def optional(self) -> bool:
        """With nothing but extras, a skill holds no other skill back."""
        return all(rung.extra for rung in self.rungs)

    @property
    def core(self) -> list[Rung]:
        """The templates that lead to mastery."""
        return [rung for rung in self.rungs if not rung.extra] or list(self.rungs)

    @property
    def levels(self) -> list[int]:
        return sorted({rung.level for rung in self.core})

    def level_of(self, skill: SkillRecord) -> int:
        """The level that the learner has reached."""
        levels = self.levels or [1]
        held = max((level for level in levels if level <= skill.level), default=levels[0])
        templates = sum(rung.level == skill.wins_level for rung in self.core)
        if not skill.wins or skill.wins < min(templates, WINS_TO_CLIMB):
            return held
        above = (level for level in levels if level > skill.wins_level)
        return max(held, min(above, default=levels[-1]))

    def has(self, template: str) -> bool:
        return any(rung.template == template for rung in self.rungs)

    def is_top(self, level: int) -> bool:
        return level >= max(self.levels, default=level)

    def is_extra(self, template: str) -> bool:
        return any(rung.template == template for rung in self.rungs if rung not in self.core)


class Syllabus(Struct, frozen=True):
    title: str
    ladders: dict[str, Ladder]  # in the bank's order

    @classmethod
    def of(cls, bank: BankSource, without: Container[str] = ()) -> "Syllabus":
        rungs: dict[str, list[Rung]] = {skill: [] for skill in bank.skills}
        for name, template in bank.templates.items():
            if name not in without:
                rungs[template.skill].append(Rung(name, template.level, name in bank.extras))
        ladders = {
            name: Ladder(name, skill.title, tuple(skill.needs), tuple(rungs[name]))
            for name, skill in bank.skills.items()
        }
        return cls(bank.title, ladders)

    def ladder(self, skill: str) -> Ladder:
        """A skill that has left the bank is still in the history, under its id."""
        return self.ladders.get(skill) or Ladder(skill, skill)

    def teachable(self, only: str | None = None) -> list[Ladder]:
        return [each for each in self.ladders.values() if each.rungs and only in (None, each.id)]

    def in_teaching_order(self, only: str | None = None) -> list[Ladder]:
        """Each skill after those that it needs, and otherwise the easiest start first."""
        depth = depths({name: ladder.needs for name, ladder in self.ladders.items()})
        ladders = self.teachable(only)
        return sorted(ladders, key=lambda each: (each.optional, depth[each.id], each.levels[0]))

    def is_waiting(self, ladder: Ladder, record: Record) -> bool:
        """Whether a prerequisite is still to master."""
        return any(
            self.is_waiting(need, record)
            if need.optional
            else not record.skill(need.id).ever_mastered
            for need in map(self.ladder, ladder.needs)
        )

    def to_learn(self, record: Record, only: str | None = None) -> list[Ladder]:
        ladders = self.in_teaching_order(only)
        return [ladder for ladder in ladders if not record.skill(ladder.id).mastered]


def depths(needs: Mapping[str, Sequence[str]]) -> dict[str, int]:
    """For each skill, the length of its longest chain of prerequisites."""
    depth: dict[str, int] = {}
    for name in TopologicalSorter(needs).static_order():
        depth[name] = max((depth[need] + 1 for need in needs.get(name, ())), default=0)
    return depth
