"""The one-page class report: its figures are worked out here, and class_report.typ shows them."""

import math
import statistics
from collections import Counter, defaultdict
from importlib.resources import files

import msgspec
from msgspec import Struct

from quizgen.classroom.grading.results import ClassResults
from quizgen.classroom.messages import decimal, prose_line
from quizgen.classroom.reports.class_figures import SECURE_SHARE, mistake_made, separation
from quizgen.english import counted
from quizgen.marking import Verdict
from quizgen.render.fonts import legible_or
from quizgen.render.pdf import compile_pdf
from quizgen.render.plain import one_line

_MOST_BARS = 25
_MOST_PARTS = 26
_MOST_MISTAKES = 5
_MOST_LESSONS = 3
_LONGEST_QUOTE = 260


class Bar(Struct):
    label: str
    count: int


class PartLine(Struct):
    label: str
    title: str  # its question's
    share: float | None  # of its points, over the answers that are marked; None: void or waiting
    blank: float
    void: bool
    separation: float | None


class MistakeLine(Struct):
    name: str
    parts: str
    students: int
    example: str


class Reteaching(Struct):
    skill: str
    evidence: str
    lesson: str


class Report(Struct):
    title: str
    page: str
    figures: list[tuple[str, str]]
    caveat: str
    out_of: int
    respondents: int
    scores: list[Bar]
    parts: list[PartLine]
    parts_left_out: int
    mistakes: list[MistakeLine]
    lessons: list[Reteaching]
    secure_share: float = SECURE_SHARE


class _Tallies:
    """The points of the answers that are marked, by label."""

    def __init__(self, marks: ClassResults) -> None:
        self.earned: dict[str, float] = defaultdict(float)
        self.possible: Counter[str] = Counter()
        self.blank: Counter[str] = Counter()
        for result in marks.results:
            for label, part in result.parts.items():
                if part.points is not None:
                    self.earned[label] += part.points
                    self.possible[label] += part.out_of
                    if part.mark.verdict is Verdict.BLANK and not part.points:
                        self.blank[label] += part.out_of

    def share(self, *labels: str) -> float | None:
        possible = sum(self.possible[label] for label in labels)
        return sum(self.earned[label] for label in labels) / possible if possible else None


def class_report(marks: ClassResults) -> bytes:
    # Everything that people wrote reaches Typst inside one string, so it stays text.
    data = msgspec.json.encode(summarise(marks)).decode().replace("\\", "\\\\").replace('"', '\\"')
    layout = files(__package__).joinpath("class_report.typ").read_text(encoding="utf-8")
    return compile_pdf(f'#let report = json(bytes("{data}"))\n{layout}')


def summarise(marks: ClassResults) -> Report:
    totals = marks.totals
    figures = [(f"{len(totals)} of {len(marks.results)}", "students marked")]
    if totals:
        figures += [
            (decimal(marks.mean), f"mean, out of {marks.out_of}"),
            (decimal(round(statistics.median(totals), 2)), "median"),
            (f"{decimal(min(totals))} to {decimal(max(totals))}", "lowest to highest"),
        ]
    pending = sum(result.is_pending for result in marks.results)
    caveats = [f"Reviews are pending for {counted(pending, 'student')}."] * bool(pending)
    if penalised := sum(bool(result.penalty) for result in marks.results):
        caveats.append(f"Totals are after late penalties for {counted(penalised, 'student')}.")
    tallies = _Tallies(marks)
    parts = _part_lines(marks, tallies)
    shown = {line.label for line in sorted(parts, key=_ease)[:_MOST_PARTS]}
    return Report(
        title=legible_or(one_line(marks.issued.heading, 120), "Worksheet"),
        page="us-letter" if marks.issued.options.page == "letter" else "a4",
        figures=figures,
        caveat=" ".join(caveats),
        out_of=marks.out_of,
        respondents=len(totals),
        scores=_histogram(totals, marks.out_of),
        parts=[line for line in parts if line.label in shown],
        parts_left_out=len(parts) - len(shown),
        mistakes=_mistakes(marks),
        lessons=_lessons(marks, tallies),
    )


def _histogram(totals: list[float], out_of: int) -> list[Bar]:
    step = math.ceil((out_of + 1) / _MOST_BARS)
    counts = Counter(int(total) // step for total in totals)
    return [Bar(str(at * step), counts[at]) for at in range(out_of // step + 1)]


def _part_lines(marks: ClassResults, tallies: _Tallies) -> list[PartLine]:
    separations = separation(marks.results)
    return [
        PartLine(
            label,
            prose_line(slot.question.title, 48),
            share=tallies.share(label),
            blank=tallies.blank[label] / (tallies.possible[label] or 1),
            void=label in marks.decisions.voided,
            separation=separations.get(label),
        )
        for label, slot in marks.slots.items()
    ]


def _ease(line: PartLine) -> float:
    return math.inf if line.share is None else line.share


def _mistakes(marks: ClassResults) -> list[MistakeLine]:
    """A bare id may mean different things in two templates, so those are kept apart."""
    students: dict[tuple[str, str], set[str]] = defaultdict(set)
    labels: dict[tuple[str, str], set[str]] = defaultdict(set)
    examples: dict[tuple[str, str], str] = {}
    for result in marks.results:
        for label, part in result.parts.items():
            if name := mistake_made(part):
                key = ("" if part.mark.did else marks.slots[label].question.template, name)
                students[key].add(result.student.id)
                labels[key].add(label)
                examples.setdefault(key, part.mark.reason or "")
    return [
        MistakeLine(
            name=prose_line(key[1][:1].upper() + key[1][1:], 80),
            parts=one_line(", ".join(label for label in marks.slots if label in labels[key]), 24),
            students=len(students[key]),
            example=prose_line(examples[key], _LONGEST_QUOTE),
        )
        for key in sorted(students, key=lambda key: -len(students[key]))[:_MOST_MISTAKES]
    ]


def _lessons(marks: ClassResults, tallies: _Tallies) -> list[Reteaching]:
    questions = {slot.number: slot.question for slot in marks.slots.values()}
    shares = {at: tallies.share(*question.labels(at)) for at, question in questions.items()}
    weak: dict[str, list[int]] = defaultdict(list)  # question numbers, the hardest first
    for share, at in sorted((share, at) for at, share in shares.items() if share is not None):
        if share < SECURE_SHARE:
            weak[questions[at].skill].append(at)
    return [
        Reteaching(
            skill=prose_line(marks.issued.skills.get(skill, skill), 80),
            evidence=", ".join(f"question {at} ({shares[at]:.0%})" for at in numbers[:3]),
            lesson=prose_line(questions[numbers[0]].lesson, _LONGEST_QUOTE),
        )
        for skill, numbers in list(weak.items())[:_MOST_LESSONS]
    ]
