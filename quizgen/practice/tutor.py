"""Chooses the next template, from the record, the clock and a seeded source of chance."""

from collections.abc import Sequence
from random import Random
from typing import Literal

from msgspec import Struct

from quizgen.practice.record import STREAK_TO_MASTER, Record, SkillRecord
from quizgen.practice.syllabus import Ladder, Rung, Syllabus

SKILLS_AT_ONCE = 3
WINS_TO_CLIMB = 2  # or one, where a level has a single template
GENTLE_LEVEL = 2  # the most that a struggling learner is asked

Reason = Literal["new", "learn", "harder", "easier", "similar", "review", "mixed", "extra", "mock"]


class NextUp(Struct, frozen=True):
    template: str
    reason: Reason
    case: str | None = None
    mistakes: tuple[str, ...] = ()  # that the question should give a chance to avoid


def choose(
    syllabus: Syllabus, record: Record, now: float, chance: Random, only: str | None = None
) -> NextUp:
    """The next question. `only` keeps to one skill, whatever its prerequisites."""
    ladders = syllabus.teachable(only)
    last = record.last
    if last and record.owes_similar:
        rungs = (rung for ladder in ladders for rung in ladder.rungs)
        if any(rung.template == last.template for rung in rungs):
            return NextUp(last.template, "similar", last.case, tuple(last.mistakes))

    mastered = [ladder for ladder in ladders if record.skill(ladder.id).mastered]
    learning = _within_reach(syllabus.to_learn(record, only), record)
    just_asked = last.skill if last else None
    due = [ladder for ladder in _rested(mastered, record) if record.skill(ladder.id).is_due(now)]
    # Reviews take turns with new work, so that a long break does not end in a wall of them.
    if due and not (learning and any(ladder.id == just_asked for ladder in mastered)):
        ladder = min(due, key=lambda each: record.skill(each.id).due or 0)
        upper = [rung for rung in ladder.core if rung.level >= min(ladder.levels[-2:])]
        return NextUp(_stalest(upper, record, chance).template, "review")

    if fresh := _rested(learning, record)[:SKILLS_AT_ONCE]:
        return _learn(_longest_waiting(fresh, record), record, chance)
    if mastered and (not learning or any(ladder.id == just_asked for ladder in learning)):
        return _mix(mastered, record, chance)
    return _learn(_longest_waiting(learning, record), record, chance)


def next_level(ladder: Ladder, skill: SkillRecord) -> int:
    levels = ladder.levels
    if skill.step_down:
        return max((level for level in levels if level < skill.level), default=levels[0])
    templates = sum(rung.level == skill.level for rung in ladder.core)
    if skill.wins and skill.wins >= min(templates, WINS_TO_CLIMB):
        return min((level for level in levels if level > skill.level), default=levels[-1])
    return max((level for level in levels if level <= skill.level), default=levels[0])


def _within_reach(opened: list[Ladder], record: Record) -> list[Ladder]:
    """A skill with a hard start waits until the learner has got something right."""
    if any(skill.right for skill in record.skills.values()):
        return opened
    return [ladder for ladder in opened if ladder.levels[0] <= GENTLE_LEVEL] or opened


def _rested(ladders: list[Ladder], record: Record) -> list[Ladder]:
    return [ladder for ladder in ladders if record.skill(ladder.id).rests_until <= record.turns]


def _longest_waiting(ladders: list[Ladder], record: Record) -> Ladder:
    return min(ladders, key=lambda ladder: record.skill(ladder.id).last_turn)


def _learn(ladder: Ladder, record: Record, chance: Random) -> NextUp:
    skill = record.skill(ladder.id)
    level = next_level(ladder, skill)
    rungs = [rung for rung in ladder.core if rung.level == level]
    last = record.last
    if last and (last.missed or last.passed_over):
        # The learner needs a change from that template, even if this level has no other.
        others = [rung for rung in ladder.core if rung.template != last.template]
        gentle = [rung for rung in others if rung.level <= max(level, GENTLE_LEVEL)]
        rungs = [rung for rung in others if rung.level == level] or gentle or rungs
    elif last and [rung.template for rung in rungs] == [last.template]:
        # Only the last of a streak must be at the top, so the one before it can be a change.
        lower = [rung for rung in ladder.core if rung.level in ladder.levels[-2:-1]]
        rungs = lower if lower and skill.streak == STREAK_TO_MASTER - 2 else rungs
    rung = _stalest(rungs, record, chance)
    if not skill.last_turn:
        return NextUp(rung.template, "new")
    if skill.step_down and rung.level < skill.level:
        return NextUp(rung.template, "easier")
    return NextUp(rung.template, "harder" if skill.wins and rung.level > skill.level else "learn")


def _mix(mastered: list[Ladder], record: Record, chance: Random) -> NextUp:
    """Practice within mastered skills: templates not yet met first, then mostly shaky skills."""
    rungs = [rung for ladder in mastered for rung in ladder.rungs]
    if unseen := [rung for rung in rungs if rung.template not in record.seen]:
        rung = min(unseen, key=lambda each: each.level)
    else:
        ladders = _rested(mastered, record) or mastered
        weights = [1 + 2 * record.skill(ladder.id).form.count(False) for ladder in ladders]
        rung = _stalest(chance.choices(ladders, weights)[0].rungs, record, chance)
    return NextUp(rung.template, "extra" if rung.extra else "mixed")


def _stalest(rungs: Sequence[Rung], record: Record, chance: Random) -> Rung:
    return min(rungs, key=lambda rung: (record.seen.get(rung.template, 0), chance.random()))


def plan_exam(syllabus: Syllabus, count: int, chance: Random, only: str | None = None) -> list[str]:
    """A mock exam's templates: spread over the skills, none twice if avoidable, easy first."""
    ladders = syllabus.teachable(only)
    ladders = [ladder for ladder in ladders if not ladder.optional] or ladders
    picked: list[Rung] = []
    while len(picked) < count:
        decks = [chance.sample(ladder.core, len(ladder.core)) for ladder in ladders]
        chance.shuffle(decks)
        for depth in range(max(map(len, decks))):
            picked += [deck[depth] for deck in decks if depth < len(deck)]
    return [rung.template for rung in sorted(picked[:count], key=lambda rung: rung.level)]
