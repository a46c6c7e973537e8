"""Chooses the next template, from the record and the clock."""

from collections.abc import Sequence
from random import Random
from typing import Literal

from msgspec import Struct

from quizgen.practice.events import Finished
from quizgen.practice.record import MISSES_TO_MOVE_ON, STREAK_TO_MASTER, Record
from quizgen.practice.syllabus import Ladder, Rung, Syllabus

SKILLS_AT_ONCE = 3
PACE = 3  # questions after a skill's first, until another skill is brought in
GENTLE_LEVEL = 2  # the most that a struggling learner is asked
_WAITING_WEIGHT = 0.02  # before an exam, each question of waiting makes a skill seem so much weaker

Reason = Literal[
    "new", "learn", "harder", "easier", "similar", "smaller", "weakest", "review", "mixed", "extra",
    "mock",
]  # fmt: skip


class NextUp(Struct, frozen=True):
    template: str
    reason: Reason
    like: Finished | None = None  # the missed question that it should resemble


def choose(
    syllabus: Syllabus,
    record: Record,
    now: float,
    only: str | None = None,
    exam_at: float | None = None,
) -> NextUp:
    """The next question. `only` keeps to one skill, and `exam_at` is the start of an exam's day."""
    ladders = syllabus.in_teaching_order(only)
    unmet = [ladder for ladder in ladders if not record.skill(ladder.id).last_turn]
    if exam_at and unmet:  # before an exam, every skill is met once first
        return _learn(unmet[0], record)
    last = record.last
    if last and record.owes_similar and any(each.has(last.template) for each in ladders):
        is_last_try = record.run == MISSES_TO_MOVE_ON - 1
        return NextUp(last.template, "smaller" if is_last_try else "similar", last)

    mastered = [ladder for ladder in ladders if record.skill(ladder.id).mastered]
    learning = [ladder for ladder in ladders if ladder not in mastered and ladder not in unmet]
    ready = [each for each in _rested(learning, record) if _choices(each, record)]
    just_asked = last.skill if last else None
    reviews = [each for each in mastered if record.skill(each.id).is_due(now, exam_at)]
    due = [each for each in _rested(reviews, record) if _awake(each.core, record)]
    # Reviews take turns with new work, so that a long break does not end in a wall of them.
    if due and not ((ready or unmet) and any(ladder.id == just_asked for ladder in mastered)):
        return _review(min(due, key=lambda each: record.skill(each.id).due or 0), record)
    if newcomer := _newcomer(syllabus, unmet, learning, bool(ready), record):
        return _learn(newcomer, record)
    if ready and exam_at:
        weakest = min(ready, key=lambda ladder: _strength(ladder, record))
        return NextUp(_learn(weakest, record).template, "weakest")
    if ready:
        newest = max(ready, key=lambda ladder: record.skill(ladder.id).first_turn)
        return _learn(_longest_waiting([*ready[:SKILLS_AT_ONCE], newest], record), record)

    # Whatever is still to learn is resting.
    workable = [ladder for ladder in learning if _choices(ladder, record)]
    mixable = [ladder for ladder in mastered if _awake(ladder.rungs, record)]
    if mixable and (not workable or any(ladder.id == just_asked for ladder in learning)):
        return _mix(mixable, record)
    if learning:
        return _learn(_longest_waiting(workable or learning, record), record)
    return _mix(mastered, record)


def _newcomer(
    syllabus: Syllabus, unmet: list[Ladder], learning: list[Ladder], is_busy: bool, record: Record
) -> Ladder | None:
    """A skill comes early if its prerequisites are mastered, and in its turn if they are not."""
    if learning and not record.has_success:  # after a poor start, a hard skill can wait
        gentle = [each for each in (*learning, *unmet) if each.levels[0] <= GENTLE_LEVEL]
        unmet = [ladder for ladder in unmet if ladder in gentle or not gentle]
    prepared = [ladder for ladder in unmet if not syllabus.is_waiting(ladder, record)]
    if prepared and len(learning) < SKILLS_AT_ONCE:
        return prepared[0]
    latest = max((record.skill(ladder.id).first_turn for ladder in learning), default=0)
    return unmet[0] if unmet and (not is_busy or record.turns >= latest + PACE) else None


def _strength(ladder: Ladder, record: Record) -> float:
    skill = record.skill(ladder.id)
    share_right = (sum(skill.form) + 1) / (len(skill.form) + 2)
    return share_right - _WAITING_WEIGHT * (record.turns - skill.last_turn)


def _rested(ladders: list[Ladder], record: Record) -> list[Ladder]:
    return [ladder for ladder in ladders if record.skill(ladder.id).rests_until <= record.turns]


def _awake(rungs: Sequence[Rung], record: Record) -> list[Rung]:
    return [rung for rung in rungs if record.resting.get(rung.template, 0) <= record.turns]


def _longest_waiting(ladders: list[Ladder], record: Record) -> Ladder:
    return min(ladders, key=lambda ladder: record.skill(ladder.id).last_turn)


def _choices(ladder: Ladder, record: Record) -> list[Rung]:
    """The templates at the learner's level. If they are all set aside, those a level up."""
    skill = record.skill(ladder.id)
    level, awake = ladder.level_of(skill), _awake(ladder.core, record)
    at_level = [rung for rung in awake if rung.level == level]
    above = min((each for each in ladder.levels if each > level), default=0)
    if at_level or (above > GENTLE_LEVEL and not record.has_success):
        return at_level
    return [rung for rung in awake if rung.level == above]


def _learn(ladder: Ladder, record: Record) -> NextUp:
    skill, last = record.skill(ladder.id), record.last
    level = ladder.level_of(skill)
    rungs = _choices(ladder, record)
    if last and (not rungs or last.missed or last.passed_over):
        # The learner needs a change from that template, even if this level has no other.
        gentle = [rung for rung in ladder.core if rung.level <= max(level, GENTLE_LEVEL)]
        pools = (rungs, _awake(gentle, record), gentle)
        changes = ([rung for rung in pool if rung.template != last.template] for pool in pools)
        rungs = next(filter(None, changes), gentle)
    elif last and [rung.template for rung in rungs] == [last.template]:
        # Mastery needs only its last answer at the top level, so the one before may be easier.
        lower = [rung for rung in _awake(ladder.core, record) if rung.level in ladder.levels[-2:-1]]
        rungs = lower if lower and skill.streak == STREAK_TO_MASTER - 2 else rungs
    rung = _stalest(rungs or ladder.core, record)
    if not skill.last_turn:
        return NextUp(rung.template, "new")
    if skill.step_down and rung.level <= skill.level:
        return NextUp(rung.template, "easier")
    return NextUp(rung.template, "harder" if skill.wins and rung.level > skill.level else "learn")


def _review(ladder: Ladder, record: Record) -> NextUp:
    awake = _awake(ladder.core, record)
    upper = [rung for rung in awake if rung.level >= min(ladder.levels[-2:])]
    return NextUp(_stalest(upper or awake, record).template, "review")


def _mix(mastered: list[Ladder], record: Record) -> NextUp:
    """Practice within mastered skills: templates not yet met first, then mostly shaky skills."""
    rungs = [rung for ladder in mastered for rung in ladder.rungs]
    if unseen := [rung for rung in rungs if rung.template not in record.seen]:
        rung = min(unseen, key=lambda each: each.level)
    else:
        ladders = _rested(mastered, record) or mastered
        ladder = max(ladders, key=lambda each: _need_of_practice(each, record))
        rung = _stalest(_awake(ladder.rungs, record) or ladder.rungs, record)
    return NextUp(rung.template, "extra" if rung.extra else "mixed")


def _need_of_practice(ladder: Ladder, record: Record) -> int:
    skill = record.skill(ladder.id)
    return (1 + 2 * skill.form.count(False)) * (record.turns - skill.last_turn)


def _stalest(rungs: Sequence[Rung], record: Record) -> Rung:
    """Those not yet met come in the bank's order, where a definition precedes its shortcut."""
    return min(rungs, key=lambda rung: (record.seen.get(rung.template, 0), rung.level))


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
