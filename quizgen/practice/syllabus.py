"""What the tutor knows of a bank: skills, prerequisites and levels, with no question wording."""

from typing import TYPE_CHECKING

from msgspec import Struct

from quizgen.practice.record import Record

if TYPE_CHECKING:
    from quizgen.authoring.loading.banks import Bank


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

    def is_top(self, level: int) -> bool:
        return level >= max(self.levels, default=level)

    def is_extra(self, template: str) -> bool:
        return any(rung.template == template for rung in self.rungs if rung not in self.core)


class Syllabus(Struct, frozen=True):
    title: str
    ladders: dict[str, Ladder]  # in teaching order

    @classmethod
    def of(cls, bank: "Bank") -> "Syllabus":
        ladders = {}
        for skill in bank.skills.values():
            rungs = tuple(
                Rung(template.id, template.level, template.id in bank.extras)
                for template in bank.templates.values()
                if template.skill == skill.id
            )
            ladders[skill.id] = Ladder(skill.id, skill.title, tuple(skill.needs), rungs)
        return cls(bank.title, ladders)

    def ladder(self, skill: str) -> Ladder:
        """A skill that has left the bank is still in the history, under its id."""
        return self.ladders.get(skill) or Ladder(skill, skill)

    def teachable(self, only: str | None = None) -> list[Ladder]:
        return [each for each in self.ladders.values() if each.rungs and only in (None, each.id)]

    def waits_for(self, ladder: Ladder, record: Record) -> list[Ladder]:
        """The prerequisites still to master. A skill is open once there are none."""
        waiting: dict[str, Ladder] = {}
        for need in map(self.ladder, ladder.needs):
            if need.optional:
                waiting |= {each.id: each for each in self.waits_for(need, record)}
            elif not record.skill(need.id).ever_mastered:
                waiting[need.id] = need
        return list(waiting.values())

    def to_learn(self, record: Record, only: str | None = None) -> list[Ladder]:
        """The open skills that are not yet mastered, those with the easiest start first."""
        opened = [
            ladder
            for ladder in self.teachable(only)
            if not record.skill(ladder.id).mastered and (only or not self.waits_for(ladder, record))
        ]
        return sorted(opened, key=lambda ladder: (ladder.optional, ladder.levels[0]))
