"""The top of a feedback sheet: how each part was marked, starting with what went wrong."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec import Struct

from quizgen.english import as_prose, counted
from quizgen.question import Question
from quizgen.render.layouts.base import Layout, M, Marked
from quizgen.render.plain import one_line

_LONGEST_ANSWER = 1000
_VERDICTS = {
    "correct": "Correct",
    "incorrect": "Not correct",
    "imprecise": "Right value, but not precise enough",
    "unreadable": "Could not be read",
    "blank": "No answer",
}
_WRONG, _WAITING, _RIGHT, _VOID = _HEADINGS = (
    "What went wrong",
    "Still to be marked",
    "What was right",
    "Left out",
)


class PartResult(Struct, frozen=True):
    typed: str
    read_as: str
    verdict: str
    points: float | None  # None while it waits for review
    out_of: float
    message: str = ""  # prose, without the verdict
    note: str = ""  # plain text
    did: str = ""  # prose: the cause in a few words, after "you"

    @property
    def needs_working(self) -> bool:
        """Points that a person gave, or that follow from an earlier slip, do not show the way."""
        return self.verdict != "correct" or self.points != self.out_of


Results = Mapping[str, PartResult]  # by label: 1a, 1b, 2


def score(results: Iterable[PartResult]) -> str:
    results = list(results)
    if any(result.points is None for result in results):
        return "waiting for review"
    if not (out_of := sum(result.out_of for result in results)):
        return "not counted"
    return f"{sum(result.points or 0 for result in results):g} of {counted(out_of, 'point')}"


def overview(layout: Layout[M], questions: Sequence[Question], results: Results) -> M:
    asked_in = {
        label: question
        for number, question in enumerate(questions, 1)
        for label in question.labels(number)
    }
    sections = []
    for heading in _HEADINGS:
        if group := {at: each for at, each in results.items() if _heading(each) == heading}:
            body = [*_habits(layout, group), *_boxes(layout, group, asked_in)]
            sections.append(layout.section(heading, score(group.values()), layout.joined(body)))
    return layout.joined(sections)


def _heading(result: PartResult) -> str:
    if result.points is None:
        return _WAITING
    if not result.out_of:
        return _VOID
    return _RIGHT if result.points >= result.out_of else _WRONG


def _habits(layout: Layout[M], group: Results) -> Iterator[M]:
    places = defaultdict(list)
    for label, result in group.items():
        places[result.did].append(label)
    for did, labels in places.items():
        if did and labels[1:]:
            where = f"{', '.join(labels[:-1])} and {labels[-1]}"
            yield layout.prose.blocks(f"**In {where}, you {did}.**")


def _boxes(layout: Layout[M], group: Results, asked_in: Mapping[str, Question]) -> Iterator[M]:
    """A line for the parts that need no comment, then a box for each of the others."""
    plain: dict[str, list[str]] = defaultdict(list)
    explained = {}
    for label, result in group.items():
        if result.verdict in ("correct", "blank") and not (result.message or result.note):
            plain[result.verdict].append(label)
        else:
            explained[label] = result
    for verdict, labels in plain.items():
        yield layout.prose.blocks(f"**{_VERDICTS[verdict]}:** {', '.join(labels)}.")
    first_told: dict[str, str] = {}
    for label, result in explained.items():
        message = result.message
        if result.did and (first := first_told.setdefault(message, label)) != label:
            message = as_prose(f"The same mistake as in {first}.")
        marked = Marked(
            right=_heading(result) in (_RIGHT, _VOID),
            verdict=layout.text(f"{label}: {verdict_words(result)}"),
            points=score([result]),
            rows=[(name, layout.text(value)) for name, value in _rows(result).items() if value],
            message=layout.prose.blocks(message, asked_in[label].figures),
        )
        yield layout.result(marked)


def verdict_words(result: PartResult) -> str:
    return _VERDICTS.get(result.verdict) or one_line(result.verdict).capitalize()


def _rows(result: PartResult) -> dict[str, str]:
    typed, read_as = (one_line(text, _LONGEST_ANSWER) for text in (result.typed, result.read_as))
    return {
        "Your answer": typed,
        "Read as": "" if read_as.replace("−", "-") == typed.replace("−", "-") else read_as,
        "Note": one_line(result.note),
    }
