"""How often a slip gets a cause, how often chance does, and how soon the guide finds a step.

    python benchmarks/causes.py benchmarks/slips.jsonl [--show TEMPLATE ...]

The slips are model-written, from the printed questions alone. Each has what was typed for each
draw, by a digest of its numbers. `--show` prints these templates' slips and what each is told.
"""

import json
import sys
import time
from collections import Counter, defaultdict
from fractions import Fraction
from pathlib import Path
from statistics import fmean, quantiles

import quizgen
from quizgen.authoring.loading.library import built_in_templates
from quizgen.exact import fixed
from quizgen.kinds import kind_named
from quizgen.marking import key_value
from quizgen.marking.causes.route import Route
from quizgen.practice.attempt import digest

SEEDS = range(101, 121)
NEAR_MISSES = (-10, -7, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 7, 10)


def timed(times, call, *arguments):
    start = time.process_time()
    result = call(*arguments)
    times.append(1000 * (time.process_time() - start))
    return result


def marked(question, part_id, typed):
    """With the other parts right."""
    answers = {part.id: part.answer for part in question.parts}
    return quizgen.mark(question, answers | {part_id: typed})[part_id]


def measure_slips(rows, questions, shown, times):
    """Each slip counts once, however many draws it is typed for."""
    shares = defaultdict(list)
    for row in (row for row in rows if row["template"] in questions):
        drawn = questions[row["template"]]
        marks = [
            (typed, timed(times, marked, question, row["part"], typed))
            for question in drawn
            if (typed := row["typed"].get(digest(question)))
        ]
        if marks := [(typed, mark) for typed, mark in marks if mark.verdict == "incorrect"]:
            shares[row["category"]].append(fmean(bool(mark.cause) for _, mark in marks))
            if shown:
                causes = Counter(mark.mistake or mark.cause for _, mark in marks)
                print(f"{row['template']} {row['part']}: {row['what']}: {dict(causes)}")
                print(f"    {marks[0][0]}  ->  {marks[0][1].reason}")
    for category, found in shares.items():
        print(f"{category}: {fmean(found):.0%} of {len(found)} slips get a cause")


def measure_chance(questions, times):
    tallies = defaultdict(Counter)
    for question, part in parts_of(questions):
        kind = kind_named(part.kind)
        if kind.is_numeric and not kind.is_several:
            key = key_value(part.kind, part.answer)
            unit = 1 if abs(key) >= 1 or not kind.is_rounded else Fraction(1, 10**part.places)
            for gap in NEAR_MISSES:
                if key + gap * unit > 0 or key < 0:
                    typed = fixed(key + gap * unit, part.places)
                    cause = timed(times, marked, question, part.id, typed).cause
                    tallies["any key"][cause] += 1
                    tallies[f"a {part.kind}"][cause] += 1
    for name, causes in tallies.items():
        shares = {
            cause: f"{count / causes.total():.1%}" for cause, count in causes.items() if cause
        }
        print(f"near {name}: {1 - causes[None] / causes.total():.1%} get a cause, {shares}")


def measure_guide(questions, times):
    """The learner goes wrong at one step, and so at all that rest on it."""
    asked, found, has_steps = defaultdict(list), [], defaultdict(list)
    for question, part in parts_of(questions):
        if question.level > 1 and kind_named(part.kind).is_numeric:
            has_steps[question.template, part.id].append(bool(part.steps))
        route = Route(part)
        for first in range(len(part.steps)):
            guide, count = quizgen.guide(question, part.id, "987654"), 0
            while step := guide.step:
                is_wrong = first in {guide.index, *route.behind(guide.index)}
                wrong = {"yes": "no", "no": "yes"}.get(step.answer, "987654")
                timed(times, guide.answer, wrong if is_wrong else step.answer)
                count += 1
            asked[question.template, part.id].append(count)
            found.append(guide.found == first)
    share = fmean(map(fmean, has_steps.values())) if has_steps else 0
    print(f"steps: {share:.0%} of {len(has_steps)} calculations above level 1 have them")
    if found:
        each = [count for counts in asked.values() for count in counts]
        print(
            f"guide: finds {fmean(found):.1%}, in {fmean(map(fmean, asked.values())):.1f} "
            f"questions a part, or {fmean(each):.1f} a step"
        )


def parts_of(questions):
    return [(one, part) for drawn in questions.values() for one in drawn for part in one.parts]


def main(path, *options):
    shown, times = options[1:], []
    names = shown or built_in_templates()
    questions = {name: [quizgen.generate(name, seed) for seed in SEEDS] for name in names}
    measure_slips(
        map(json.loads, Path(path).read_text(encoding="utf-8").splitlines()),
        questions,
        shown,
        times,
    )
    measure_chance(questions, times)
    measure_guide(questions, times)
    slowest = quantiles(times, n=1000)[-1]
    print(f"time: {fmean(times):.2f} ms on average, and {slowest:.1f} ms for the slowest in 1,000")


if __name__ == "__main__":
    main(*sys.argv[1:])
