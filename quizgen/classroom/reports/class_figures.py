"""Measures that the class report and the term's table take from marked parts."""

from collections.abc import Sequence
from contextlib import suppress
from statistics import StatisticsError, correlation

from quizgen.classroom.grading.graded import Graded
from quizgen.classroom.grading.results import Result

SECURE_SHARE = 0.7
_FEWEST_TO_COMPARE = 20  # with fewer students, chance alone often gives a correlation of 0.45


def mistake_made(part: Graded) -> str:
    """What cost the part its points, as prose after "you". Empty if the answer does not show it."""
    mark, lost_points = part.mark, part.points is not None and part.points < part.out_of
    if not mark.cause or not lost_points or mark.followed:
        return ""
    return mark.did or (mark.mistake or "").replace("-", " ")


def separation(results: Sequence[Result]) -> dict[str, float]:
    """By label: the correlation of a part's points with the points for all the other parts.

    Only settled papers count, before any late penalty. A part where either is constant has none.
    """
    settled = [result for result in results if result.parts and not result.is_pending]
    if len(settled) < _FEWEST_TO_COMPARE:
        return {}
    totals, found = [result.earned for result in settled], {}
    for label in settled[0].parts:
        # In whole ten-thousandths, so that rounding error cannot pass for a spread.
        points = [round(10_000 * (result.parts[label].points or 0)) for result in settled]
        rest = [round(10_000 * total) - own for total, own in zip(totals, points, strict=True)]
        with suppress(StatisticsError):
            found[label] = correlation(points, rest)
    return found
