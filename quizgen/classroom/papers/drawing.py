"""Draws the papers' questions."""

import hashlib
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial

from msgspec import Raw, Struct, json
from msgspec.structs import replace

from quizgen.authoring.loading.template import Template, warm_up
from quizgen.batches import map_in_order
from quizgen.classroom.issued import Paper, Workload
from quizgen.classroom.papers.workload import distance, usual_workload
from quizgen.errors import QuizgenError
from quizgen.kinds import kind_named
from quizgen.question import Question

MOST_KEPT_APART = 8  # versions

_SECONDS_OF_TRIALS = 0.035  # for a typical template
_MOST_TRIES = 200
_MOST_COMPARED = 8
_MOST_MISSES = 3  # tries that give up on the lengths, before the lengths give way


class Placing(Struct, frozen=True):
    """What stands at one question number, on every paper."""

    content: Template | Question  # a question is the instructor's own, and never varies
    source: str = ""  # finds the template again from any folder
    points: tuple[int, ...] = ()  # by part, in place of the template's
    case: str = ""
    workload: Workload = Workload()


def templates_in(places: Sequence[Placing]) -> list[Template]:
    return [place.content for place in places if isinstance(place.content, Template)]


def of_equal_work(places: Sequence[Placing], seed: str) -> list[Placing]:
    """For a worksheet of several papers."""
    trial, numbers = partial(_workload_at, places, seed), range(1, len(places) + 1)
    seconds, templates = _SECONDS_OF_TRIALS * len(places), templates_in(places)
    workloads = map_in_order(trial, numbers, "Planning", seconds, partial(warm_up, templates))
    return [replace(at, workload=own) for at, own in zip(places, workloads, strict=True)]


def _workload_at(places: Sequence[Placing], seed: str, number: int) -> Workload:
    place = places[number - 1]
    if not isinstance(place.content, Template):
        return Workload()
    return usual_workload(place.content, seed, number, place.case)


def draw_versions(
    places: Sequence[Placing], seed: str, count: int, drawn: Mapping[str, Paper]
) -> dict[str, Paper]:
    """Versions 1 to `count`, after those `drawn`. Neighbours in a hall get different numbers."""
    versions = dict(drawn)
    for name in map(str, range(1, count + 1)):
        if name not in versions:
            before = [paper.read() for paper in list(versions.values())[-MOST_KEPT_APART:]]
            versions[name] = draw_paper(places, seed, name, before)[0]
    return versions


def draw_paper(
    places: Sequence[Placing], seed: str, id: str, unlike: Sequence[Sequence[Question]] = ()
) -> tuple[Paper, tuple[Question, ...]]:
    """`unlike` are papers whose numeric keys this one avoids, where it can."""
    return draw_papers(places, seed, [id], unlike)[id]


def draw_papers(
    places: Sequence[Placing],
    seed: str,
    ids: Sequence[str],
    unlike: Sequence[Sequence[Question]] = (),
) -> dict[str, tuple[Paper, tuple[Question, ...]]]:
    """A question number at a time, since Python is quicker when it repeats one template."""
    questions: dict[str, list[Question]] = {id: [] for id in ids}
    tries: dict[str, dict[int, int]] = {id: {} for id in ids}
    for number, place in enumerate(places, 1):
        taken = Counter(key for other in unlike for key in _numeric_keys(other[number - 1]))
        for id, earlier in questions.items():
            if isinstance(question := place.content, Template):
                question, retries = _draw(question, place, (seed, id, number), earlier, taken)
                tries[id] |= {number: retries} if retries else {}
            earlier.append(with_points(question, place.points))
    return {
        id: (Paper(id, Raw(json.encode(own)), tries=tries[id]), tuple(own))
        for id, own in questions.items()
    }


def with_points(question: Question, points: Sequence[int]) -> Question:
    if len(points) != len(question.parts):
        return question
    pairs = zip(question.parts, points, strict=True)
    return replace(question, parts=tuple(replace(part, points=own) for part, own in pairs))


def _draw(
    template: Template,
    place: Placing,
    labels: tuple[str, str, int],
    earlier: Sequence[Question],
    taken: Counter[tuple[str, str]],
) -> tuple[Question, int]:
    """A question unlike the `earlier`, and the try that gave it. The first try settles its case."""
    from quizgen.authoring.building.sizes import OutOfReach, Sizing
    from quizgen.generators.dice import Dice

    case, sizes, found, misses = place.case or None, place.workload.sizes, [], 0
    weights = {name: own for name, own in template.cases.items() if name in place.workload.cases}
    if weights and not case:
        case = Dice(template.id, *labels).weighted(weights)
    for tries in range(_MOST_TRIES):
        own = (*labels, tries) if tries else labels
        # Equal lengths give way if they leave too few questions for a template that comes again.
        if tries == _MOST_TRIES // 2:
            case, sizes = place.case or None, {}
        is_miss = False
        try:
            draw = template.traced(*own, case=case, sizing=Sizing(sizes) if sizes else None)
        except OutOfReach:
            draw, is_miss = template.traced(*own, case=case), True
            misses += 1
        question = draw.on_paper
        if any(one.text == question.text and _face(one) == _face(question) for one in earlier):
            continue
        case = question.case or None
        shared = sum(taken[key] for key in _numeric_keys(question)) if taken else 0
        found.append((is_miss, shared + distance(draw.question, place.workload), tries, question))
        if not any(found[-1][:2]) or len(found) == _MOST_COMPARED or misses >= _MOST_MISSES:
            break
    if not found:
        raise QuizgenError(
            f"The template '{template.id}' has too few different questions to appear so often "
            "on one paper. Lower --count, or choose more templates."
        )
    *_, tries, question = min(found)
    return question, tries


def _numeric_keys(question: Question) -> list[tuple[str, str]]:
    return [(part.id, part.answer) for part in question.parts if kind_named(part.kind).is_numeric]


def fingerprint(questions: Sequence[Question]) -> bytes:
    """The same for questions that look the same to a student."""
    return hashlib.sha256(json.encode(list(map(_face, questions)))).digest()


def _face(question: Question) -> object:
    return question.text, question.figures, [(part.ask, part.options) for part in question.parts]
