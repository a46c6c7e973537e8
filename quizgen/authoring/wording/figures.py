"""Functions that put a figure into prose, made from the question's own numbers."""

from collections.abc import Sequence
from typing import Any, Literal

from msgspec import Struct

from quizgen.authoring.wording.printing import printed, unmarked
from quizgen.authoring.wording.settings import NO_SETTING, Setting
from quizgen.authoring.wording.steps import StepLog
from quizgen.english import as_prose
from quizgen.exact import Exact, fixed, plain
from quizgen.expressions.budget import current
from quizgen.expressions.compiler import Scope
from quizgen.expressions.operators import is_number
from quizgen.figure import Chart, Figure, GuideLine, Series
from quizgen.irrational.digits import is_irrational
from quizgen.question import FIGURE_LINK
from quizgen.render.figures.forms import figure_alt

_MOST_FIGURES = 40
MOST_SERIES = 16
_MOST_GUIDES = 64
_LONGEST_LABEL = 200


class Page(Struct):
    """What the prose of one question shares."""

    scope: Scope
    setting: Setting = NO_SETTING
    figures: dict[str, Figure] = {}
    steps: StepLog | None = None  # while a part's working is written

    def show(self, figure: Figure) -> str:
        if len(self.figures) == _MOST_FIGURES:
            raise ValueError(f"a question may have at most {_MOST_FIGURES} figures")
        name = str(len(self.figures) + 1)
        self.figures[name] = figure
        alt = as_prose(" ".join(figure_alt(figure).split()))
        return f"\n\n![{alt}{FIGURE_LINK}{name})\n\n"


def label(value: object) -> str:
    if len(text := unmarked(printed(value))) > _LONGEST_LABEL:
        raise ValueError(f"a figure's label may have at most {_LONGEST_LABEL} characters")
    return text


def _coordinate(value: Exact) -> str:
    return fixed(value, 4) if is_irrational(value) else plain(value)


def series(
    style: Literal["points", "line", "steps", "envelope"],
    x: Sequence[Exact],
    y: Sequence[Exact],
    name: str = "",
) -> Series:
    """One set of points for `chart`, and how to join them."""
    if len(x) != len(y) or not x:
        raise ValueError("x and y must be lists of the same length, and not empty")
    current().spend(20 * len(x))
    return Series(
        style, tuple(zip(map(_coordinate, x), map(_coordinate, y), strict=True)), label(name)
    )


def chart(
    page: Page,
    x_label: str,
    y_label: str,
    lines: Sequence[Series],
    x_guides: Sequence[Any] = (),
    y_guides: Sequence[Any] = (),
    caption: str = "",
    tabled: bool = False,
) -> str:
    """A chart of some `series`. A guide is a dashed line at a number, or at `[number, label]`."""
    if not 1 <= len(lines) <= MOST_SERIES:
        raise ValueError(f"a chart takes 1 to {MOST_SERIES} series")
    guides = guides_at(x_guides), guides_at(y_guides)
    return page.show(
        Chart(label(x_label), label(y_label), tuple(lines), *guides, label(caption), tabled)
    )


def guides_at(guides: Sequence[Any]) -> tuple[GuideLine, ...]:
    pairs = [guide if isinstance(guide, list) else [guide, guide] for guide in guides]
    if len(pairs) > _MOST_GUIDES or not all(is_number(at) for at, _ in pairs):
        raise ValueError(f"give at most {_MOST_GUIDES} guides, each a number or [number, label]")
    return tuple(GuideLine(_coordinate(at), label(text)) for at, text in pairs)
