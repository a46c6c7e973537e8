"""Simulated learners, and small banks for them."""

import json
from datetime import UTC, datetime, timedelta
from random import Random

from quizgen.practice.events import Finished
from quizgen.practice.record import Record, after
from quizgen.practice.tutor import choose
from quizgen.question import LETTERS

# Each number can be read from the question, so a test needs no key to answer it.
_TEMPLATE = """\
id: {id}
title: Sums {id}
skill: {skill}
level: {level}
terms: [total]
cases: {{small: 50, large: 50}}
draw:
  a: {{small: "between(11, 49)", large: "between(51, 99)"}}
  b: between(3, 9)
verify: [total - b == a]
given: [a, b]
text: Take {{{{ a }}}} apples and {{{{ b }}}} pears.
parts:
  - id: total
    kind: count
    ask: What is the total?
    answer: a + b
    hints: [Put them in one basket., Count on from the apples.]
    working: ["Adding gives {{{{ total }}}} fruit.", "No fruit is left out."]
    mistakes:
      takes-away: {{gives: a - b, say: You took the pears away.}}
"""
_SECOND_PART = """\
  - id: share
    kind: number
    ask: What is the total divided by 7?
    answer: total / 7
    hints: [Use your total.]
    working: ["Sharing gives {{ share }} each."]
    mistakes:
      times: {gives: total * 7, say: You multiplied.}
require: [(a + b) % 7 != 0]
"""


# The steps are 42 and 20, and the keys 62 and yes.
_STEPPED = """\
id: crates
title: Crates
skill: add
level: 1
draw: {six: "between(6, 6)", apples: 7 * six, pears: 4 * 5}
verify: [total - 20 == 7 * six]
given: [six]
text: There are {{ six }} crates of 7 apples, and 4 crates of 5 pears.
parts:
  - id: total
    kind: count
    ask: What is the total?
    answer: 7 * six + 20
    hints: [Count each fruit first.]
    working:
      - Apples are ${{ six }} \\times 7 = {{ step(7 * six, "the number of apples") }}$.
      - Pears are $4 \\times 5 = {{ step(4 * 5, "the number of pears") }}$.
      - Together they are ${{ apples }} + {{ pears }} = {{ step(7 * six + 4 * 5) }}$.
    mistakes:
      crates: {gives: six + 4, say: That counts crates., did: counted the crates}
  - id: enough
    kind: yesno
    ask: Is that over 50?
    answer: total > 50
    hints: [Compare.]
    working: ["It is {{ total }}."]
lesson: Totals add up.
"""


def write_stepped_bank(folder):
    bank = write_bank(folder, {"add": [1]})
    (folder / "add-1.yaml").write_text(_STEPPED, encoding="utf-8")
    return bank


def write_bank(folder, skills, needs=None, two_parts=False, extras=()):
    """`skills` gives each skill's levels. Templates are named like `add-1`, `add-2`."""
    folder.mkdir(exist_ok=True)
    files = []
    for skill, levels in skills.items():
        for number, level in enumerate(levels, 1):
            text = _TEMPLATE.format(id=f"{skill}-{number}", skill=skill, level=level)
            text += (_SECOND_PART if two_parts else "") + "lesson: Totals add up.\n"
            files.append(f"{skill}-{number}.yaml")
            (folder / files[-1]).write_text(text, encoding="utf-8")
    bank = {
        "title": "Fruit",
        "glossary": {"total": "Everything counted together."},
        "skills": {
            skill: {"title": skill.title(), "needs": (needs or {}).get(skill, [])}
            for skill in skills
        },
        "templates": files,
        "extras": list(extras),
    }
    (folder / "fruit.yaml").write_text(json.dumps(bank), encoding="utf-8")
    return str(folder / "fruit.yaml")


class Clock:
    def __init__(self):
        self.now = datetime(2030, 1, 1, 9, tzinfo=UTC)

    def __call__(self):
        return self.now

    def wait(self, **time):
        self.now += timedelta(**time)


def wrong_answer(part):
    if part.mistakes:
        return part.mistakes[0].gives
    if part.kind == "yesno":
        return "no" if part.answer == "yes" else "yes"
    if part.options:
        return next(letter for letter in LETTERS if letter != part.answer)
    return "[98765, 98766)" if part.kind == "interval" else "98765"


def do_question(practice, right=True):
    """Answers every part. Returns the question and the last feedback."""
    question = practice.question
    for part in question.parts:
        feedback = practice.answer(part.answer if right else wrong_answer(part))
    return question, feedback


def simulate(syllabus, outcome_of, count, seed, only=None, exam_at=None):
    """The tutor alone, with no question drawn. Returns the events, and the record before each."""
    record, chance, events, records = Record(), Random(seed), [], []
    home = {rung.template: (each, rung) for each in syllabus.teachable() for rung in each.rungs}
    for turn in range(count):
        ladder, rung = home[choose(syllabus, record, turn, only, exam_at).template]
        outcome = outcome_of(ladder.id, chance, rung.template)
        event = Finished(
            turn,
            rung.template,
            ladder.id,
            rung.level,
            outcome,
            top=ladder.is_top(rung.level),
            extra=ladder.is_extra(rung.template),
            ahead=rung.level > ladder.level_of(record.skill(ladder.id)),
            passed_over=outcome == "skipped",
        )
        events.append(event)
        records.append(record)
        record = after(record, event)
    return events, [*records, record]
