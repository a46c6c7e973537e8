"""Draws each template's pool: variants that differ, and that the platform will mark rightly."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from functools import partial
from hashlib import sha256
from itertools import chain, count, cycle, islice, product
from typing import Generic, NamedTuple, TypeVar

import msgspec

from quizgen.authoring.loading.template import Template, solve_ahead, warm_up
from quizgen.batches import map_in_order
from quizgen.errors import QuizgenError
from quizgen.lms.boxes import UnfaithfulError
from quizgen.question import Question

Variant = TypeVar("Variant")
Convert = Callable[[Question, bool], Variant]  # the flag is `ask_more`, as for `boxes_for`

_MOST_TRIES = 100
_TRIES_BEFORE_ASKING_MORE = 20
_RECENT_DRAWS = 200
_LONGEST_RUN = 50  # of one template's variants, so that a small pool is compiled in one worker
_SECONDS_TO_COMPILE, _VARIANTS_A_SECOND = 0.03, 1000  # on one core


class Pool(NamedTuple, Generic[Variant]):
    template: str
    title: str
    variants: list[Variant]
    distinct: int
    points: int


class QuizSettings(NamedTuple):
    title: str
    identity: str  # a platform overwrites or merges an earlier import with the same one
    introduction: str = ""  # prose
    closes: datetime | None = None
    is_provisional: bool = False  # quizgen marks it, so the platform shows no verdicts


class _Drawn(NamedTuple, Generic[Variant]):
    fingerprint: bytes
    points: int
    variant: Variant


def draw_pools(
    templates: Sequence[Template], size: int, seed: str, convert: Convert[Variant]
) -> Iterator[Pool[Variant]]:
    runs = [range(start, min(start + _LONGEST_RUN, size)) for start in range(0, size, _LONGEST_RUN)]
    draw = partial(_draw_run, convert, seed, templates)
    jobs = list(product(range(len(templates)), runs))
    seconds = len(templates) * (_SECONDS_TO_COMPILE + size / _VARIANTS_A_SECOND)
    shared = templates if len(runs) > 1 else []  # with one run each, a template has one worker
    solve_ahead(shared)
    results = map_in_order(draw, jobs, "Exporting", seconds, partial(warm_up, shared))
    first_draws = chain.from_iterable(results)
    for at, template in enumerate(templates):
        further = chain.from_iterable(draw((at, range(n, n + 1))) for n in count(size))
        kept = _distinct(chain(islice(first_draws, size), further), size)
        variants = [drawn.variant for drawn in islice(cycle(kept), size)]
        yield Pool(template.id, template.title, variants, len(kept), kept[0].points)
    next(first_draws, None)  # ends the workers and the progress bar


def _distinct(draws: Iterator[_Drawn[Variant]], size: int) -> list[_Drawn[Variant]]:
    """Replaces repeats by further draws, until those bring next to nothing new."""
    kept: dict[bytes, _Drawn[Variant]] = {}
    totals = deque([0], _RECENT_DRAWS)
    too_few = min(size // 50, _RECENT_DRAWS // 10)
    for taken, drawn in enumerate(draws, 1):
        kept.setdefault(drawn.fingerprint, drawn)
        totals.append(len(kept))
        has_run_dry = len(totals) == _RECENT_DRAWS and totals[-1] - totals[0] <= too_few
        if len(kept) == size or (taken >= size and has_run_dry):
            break
    return list(kept.values())


def _draw_run(
    convert: Convert[Variant], seed: str, templates: Sequence[Template], job: tuple[int, range]
) -> list[_Drawn[Variant]]:
    """All are drawn before any is converted, since Python is quicker when it repeats itself."""
    at, numbers = job
    drawn = {number: templates[at].draw(seed, "export", number, 0) for number in numbers}
    return [_faithful(convert, seed, templates[at], *each) for each in drawn.items()]


def _faithful(
    convert: Convert[Variant], seed: str, template: Template, number: int, question: Question
) -> _Drawn[Variant]:
    for attempt in range(_MOST_TRIES):
        if attempt:  # a redraw keeps the case, so that the mix of cases is the template's own
            question = template.draw(seed, "export", number, attempt, case=question.case or None)
        try:
            variant = convert(question, attempt >= _TRIES_BEFORE_ASKING_MORE)
        except UnfaithfulError as error:
            reason = error
        else:
            points = sum(part.points for part in question.parts)
            return _Drawn(_fingerprint(question), points, variant)
    raise QuizgenError(
        f"The template '{template.id}' cannot be exported: {reason}. Nothing was written."
    )


def _fingerprint(question: Question) -> bytes:
    """The same for variants that differ only in the order of their options."""
    asks = [(part.ask, sorted(part.options)) for part in question.parts]
    return sha256(msgspec.msgpack.encode((question.text, asks, question.figures))).digest()
