"""Strengths, weak skills and what to fix: over a few questions, or over all time."""

from collections.abc import Container, Sequence

from msgspec import Struct

from quizgen.english import as_prose
from quizgen.practice.events import Finished
from quizgen.practice.record import Record
from quizgen.practice.syllabus import Syllabus
from quizgen.practice.tutor import SKILLS_AT_ONCE

EVERY = 5  # questions
_STRONG = 0.75  # the share right
_MOST_FAULTS = 5


class SkillScore(Struct, frozen=True):
    id: str
    title: str
    right: int
    asked: int

    def __str__(self) -> str:
        return f"{self.title} ({self.right} of {self.asked})"


class Fault(Struct, frozen=True):
    id: str
    count: int  # over all time
    say: str  # prose, with the numbers of the last question that showed it; may be empty
    did: str = ""

    @property
    def name(self) -> str:
        return self.id.replace("-", " ").replace("_", " ").capitalize()

    @property
    def headline(self) -> str:
        """Prose."""
        times = {1: "once", 2: "twice"}.get(self.count, f"{self.count} times")
        if not self.did:
            return f"{as_prose(self.name)}, {times}."
        return f"You {self.did} {times}." if self.count > 1 else f"You {self.did}."

    @property
    def example(self) -> str:
        """Prose. It quotes an old question, so a single slip that `did` names goes without."""
        return f"Last time: {self.say}" if self.say and (self.count > 1 or not self.did) else ""


class Summary(Struct, frozen=True):
    right: int
    asked: int
    strong: tuple[SkillScore, ...]
    weak: tuple[SkillScore, ...]
    mistakes: tuple[Fault, ...]
    up_next: tuple[str, ...]  # the titles of the next skills that are not yet mastered
    one_offs: tuple[Fault, ...] = ()  # `mistakes` has those that were made more than once

    @property
    def to_fix(self) -> tuple[Fault, ...]:
        return self.mistakes + self.one_offs

    @property
    def strengths(self) -> str:
        return "; ".join(map(str, self.strong)) or "none to name yet"

    @property
    def to_practise(self) -> str:
        if self.weak:
            return "; ".join(map(str, self.weak))
        if self.up_next:
            return f"no weak spot. Still to master: {'; '.join(self.up_next)}"
        return "no weak spot. Keep up the reviews"

    @property
    def prose(self) -> str:
        """Everything but the score."""
        blocks = [
            f"- Strengths: {as_prose(self.strengths)}.\n"
            f"- To practise: {as_prose(self.to_practise)}."
        ]
        if self.to_fix:
            listed = (f"- {each.headline} {each.example}" for each in self.to_fix)
            blocks += [f"{self.to_fix_title}:", "\n".join(listed)]
        return "\n\n".join(blocks)

    @property
    def to_fix_title(self) -> str:
        return "What to fix, counting all your practice" if self.mistakes else "What to fix"

    def __str__(self) -> str:
        from quizgen.render.terminal import prose_text  # a browser has no need of it

        return f"Summary: {self.right} of {self.asked} right.\n{prose_text(self.prose, width=80)}"


def summarise(
    questions: Sequence[Finished], syllabus: Syllabus, record: Record, only: str | None = None
) -> Summary:
    """These questions. A fault is named if it was made here, and counted over all time."""
    by_skill: dict[str, list[Finished]] = {}
    for question in questions:
        by_skill.setdefault(question.skill, []).append(question)
    judged = {}
    for skill, asked in by_skill.items():
        rights = [question.right for question in asked]
        score = SkillScore(skill, syllabus.ladder(skill).title, sum(rights), len(rights))
        judged[score] = _is_strong(rights, asked[-1].guessable)
    made = {name for question in questions for name in question.mistakes | question.slips}
    return _summary(judged, _faults(record, made), syllabus, record, only)


def summarise_all_time(syllabus: Syllabus, record: Record) -> Summary:
    """A skill is strong by mastery or by its latest results, so early misses are not held on to."""
    judged = {
        SkillScore(name, syllabus.ladder(name).title, skill.right, skill.asked): (
            skill.mastered or _is_strong(skill.form, skill.guessable)
        )
        for name, skill in record.skills.items()
        if skill.asked and name in syllabus.ladders
    }
    made = {name for name, each in record.mistakes.items() if syllabus.ladders.keys() & each.skills}
    return _summary(judged, _faults(record, made), syllabus, record, None)


def _is_strong(rights: Sequence[bool], guessable: bool) -> bool | None:
    """None is neither strong nor weak: one right answer that may have been a guess."""
    if guessable and list(rights) == [True]:
        return None
    return sum(rights) >= _STRONG * len(rights)


def _faults(record: Record, made: Container[str]) -> list[Fault]:
    """The commonest first, and then the latest. Causes with the same words count as one."""
    alike: dict[str, list[str]] = {}
    for name, mistake in reversed(record.mistakes.items()):
        alike.setdefault(mistake.did or name, []).append(name)
    faults = []
    for names in alike.values():
        if any(name in made for name in names):
            count = sum(record.mistakes[name].count for name in names)
            latest = record.mistakes[names[0]]
            faults.append(Fault(names[0], count, latest.say, latest.did))
    return sorted(faults, key=lambda fault: -fault.count)[:_MOST_FAULTS]


def _summary(
    judged: dict[SkillScore, bool | None],
    faults: list[Fault],
    syllabus: Syllabus,
    record: Record,
    only: str | None,
) -> Summary:
    weak = [score for score, is_strong in judged.items() if is_strong is False]
    return Summary(
        right=sum(score.right for score in judged),
        asked=sum(score.asked for score in judged),
        strong=tuple(score for score, is_strong in judged.items() if is_strong),
        weak=tuple(sorted(weak, key=lambda score: score.right / score.asked)),
        mistakes=tuple(fault for fault in faults if fault.count > 1),
        up_next=tuple(each.title for each in syllabus.to_learn(record, only)[:SKILLS_AT_ONCE]),
        one_offs=tuple(fault for fault in faults if fault.count == 1),
    )
