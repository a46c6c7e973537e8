"""A history folded into what the tutor needs. Its size does not grow with the history."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from quizgen.practice.events import Event, Finished

DAY = 86_400
REVIEW_GAPS = (1, 3, 7, 16, 35, 75, 150)  # days
STREAK_TO_MASTER = 3
MISSES_TO_MOVE_ON = 3
MISSES_TO_LAPSE = 2
REST = 3  # questions for which a skill is set aside
TEMPLATE_REST = 12  # and a template that the learner is stuck on
FORM_LENGTH = 10
RECENT_LENGTH = 30


class SkillRecord(Struct, frozen=True, omit_defaults=True):
    asked: int = 0
    right: int = 0
    form: tuple[bool, ...] = ()  # the latest results, oldest first
    guessable: bool = False  # the latest question was
    level: int = 0  # the learner works at the skill's highest level up to this
    wins: int = 0  # right in a row at `wins_level`
    wins_level: int = 0
    streak: int = 0  # right in a row without a hint
    misses: int = 0  # in a row
    step_down: bool = False
    first_turn: int = 0
    last_turn: int = 0
    last_at: float = 0
    rests_until: int = 0  # a turn
    ever_mastered: bool = False
    reviews: int = 0  # passed in a row since mastery
    due: float | None = None  # the next review; None while the skill is not mastered

    @property
    def mastered(self) -> bool:
        return self.due is not None

    def due_at(self, exam_at: float | None = None) -> float | None:
        """Before an exam, a review comes by its eve, or on its morning after work on the eve."""
        last_chances = (exam_at - DAY, exam_at) if exam_at else ()
        times = (self.due or 0, *(at for at in last_chances if at > self.last_at))
        return min(times) if self.mastered else None

    def is_due(self, now: float, exam_at: float | None = None) -> bool:
        return (due := self.due_at(exam_at)) is not None and due <= now


class MistakeRecord(Struct, frozen=True):
    count: int
    say: str  # as it was last explained
    did: str = ""
    skills: tuple[str, ...] = ()  # that it was made in


class Record(Struct, frozen=True, omit_defaults=True):
    turns: int = 0  # questions ended in any way
    finished: int = 0  # practice questions that counted: no skips, no mock exams
    skills: dict[str, SkillRecord] = {}
    seen: dict[str, int] = {}  # template: the turn when it was last asked
    resting: dict[str, int] = {}  # template: the turn until which it is set aside
    mistakes: dict[str, MistakeRecord] = {}
    terms: tuple[str, ...] = ()
    latest: tuple[Finished, ...] = ()  # the last few that `finished` counts
    last: Finished | None = None
    run: int = 0  # misses in a row at the last question's template
    numbers: tuple[str, ...] = ()  # digests of the recent questions, oldest first

    def skill(self, skill: str) -> SkillRecord:
        return self.skills.get(skill) or SkillRecord()

    @property
    def has_success(self) -> bool:
        return any(skill.right for skill in self.skills.values())

    @property
    def owes_similar(self) -> bool:
        return 0 < self.run < MISSES_TO_MOVE_ON


def replay(events: Iterable[Event], record: Record | None = None) -> Record:
    record = record or Record()
    for event in events:
        if isinstance(event, Finished):
            record = after(record, event)
    return record


def after(record: Record, event: Finished) -> Record:
    """The record once one more question has ended."""
    turn = record.turns + 1
    skill = _tally(record.skill(event.skill), event)
    mistakes = dict(record.mistakes)
    for name, say in (event.mistakes | event.slips).items():
        old = mistakes.pop(name, MistakeRecord(0, ""))  # the latest comes last
        did = name if name in event.slips else event.did.get(name, "")
        skills = tuple(dict.fromkeys((*old.skills, event.skill)))
        mistakes[name] = MistakeRecord(old.count + 1, say, did, skills)
    record = replace(
        record,
        turns=turn,
        mistakes=mistakes,
        numbers=(*record.numbers, event.numbers)[-RECENT_LENGTH:],
        terms=tuple(dict.fromkeys((*record.terms, *event.terms))),
    )
    if not event.mock:  # a mock exam shows strengths and mistakes, but moves no skill's level
        record = _remember(record, event)
        skill = replace(skill, first_turn=skill.first_turn or turn, last_turn=turn)
        skill = _advance(skill, event, record)
    return replace(record, skills={**record.skills, event.skill: skill})


def _tally(skill: SkillRecord, event: Finished) -> SkillRecord:
    if event.outcome == "skipped":
        return skill
    form = (*skill.form, event.right)[-FORM_LENGTH:]
    asked, right = skill.asked + 1, skill.right + event.right
    return replace(skill, asked=asked, right=right, form=form, guessable=event.guessable)


def _remember(record: Record, event: Finished) -> Record:
    run = 0
    if event.missed and not event.passed_over:
        again = record.owes_similar and record.last and record.last.template == event.template
        run = record.run + 1 if again else 1
    record = replace(
        record, last=event, run=run, seen={**record.seen, event.template: record.turns}
    )
    if run == MISSES_TO_MOVE_ON:
        resting = {**record.resting, event.template: record.turns + TEMPLATE_REST}
        record = replace(record, resting=resting)
    if event.outcome == "skipped":
        return record
    latest = (*record.latest, event)[-FORM_LENGTH:]
    return replace(record, finished=record.finished + 1, latest=latest)


def _advance(skill: SkillRecord, event: Finished, record: Record) -> SkillRecord:
    stuck = record.run == MISSES_TO_MOVE_ON
    if stuck or event.passed_over or event.outcome == "helped":
        skill = replace(skill, rests_until=record.turns + REST)
    if event.extra or event.outcome == "skipped":
        return skill
    skill = replace(skill, last_at=event.at)
    if event.missed:
        # A miss keeps the level that right answers have reached, but never raises it.
        earned = event.level if skill.wins and not event.ahead else 0
        level = max(skill.level, earned, 1)
        level -= stuck and not event.ahead and level > 1
        return _after_miss(replace(skill, level=level, step_down=stuck), event.at)
    if event.level >= skill.wins_level or not skill.wins:  # an easier one does not break a run
        wins = skill.wins + 1 if event.level == skill.wins_level else 1
        skill = replace(skill, wins=wins, wins_level=event.level)
    skill = replace(
        skill,
        level=max(skill.level, event.level),
        streak=skill.streak + 1 if event.outcome == "right" else 0,
        misses=0,
        step_down=False,
    )
    if skill.is_due(event.at):
        return _schedule(skill, skill.reviews + (event.outcome == "right"), event.at)
    if not skill.mastered and event.top and skill.streak >= STREAK_TO_MASTER:
        return _schedule(replace(skill, ever_mastered=True), 0, event.at)
    return skill


def _after_miss(skill: SkillRecord, now: float) -> SkillRecord:
    skill = replace(skill, wins=0, streak=0, misses=skill.misses + 1)
    if skill.mastered and skill.misses < MISSES_TO_LAPSE:
        return _schedule(skill, 0, now)
    return replace(skill, due=None, reviews=0)


def _schedule(skill: SkillRecord, reviews: int, now: float) -> SkillRecord:
    gap = REVIEW_GAPS[min(reviews, len(REVIEW_GAPS) - 1)]
    return replace(skill, reviews=reviews, due=now + gap * DAY)
