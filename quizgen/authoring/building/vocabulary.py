"""Every function that a template may call: the general ones, and each subject's."""

from importlib import import_module
from typing import Any

from quizgen.authoring.wording import display, figures, setting_words
from quizgen.authoring.wording.printing import joined_text
from quizgen.expressions.basics import BASICS
from quizgen.expressions.calls import functions_of
from quizgen.expressions.compiler import Language
from quizgen.expressions.operators import is_number
from quizgen.generators import algebra, sampling
from quizgen.generators.friendly import Bounds

# Each has FUNCTIONS, and AS_GIVEN, which turns its own types into lists for a question's `given`.
_SUBJECTS = [import_module("quizgen.trees.entry")]


def friendly(bounds: Bounds, *values: Any) -> bool:
    """Whether every number, in lists too, is within the template's bounds."""
    return all(
        friendly(bounds, *value) if isinstance(value, list) else bounds.allow(value)
        for value in values
        if is_number(value) or isinstance(value, list)
    )


_GENERAL = BASICS | functions_of(
    *(sampling.between, sampling.chance, sampling.means_around, sampling.pick, sampling.sample),
    *(sampling.shares, sampling.shuffled, sampling.with_mean, friendly),
    *(display.added, display.fixed, display.frac, display.interval, display.join),
    *(display.plural, display.quotient, display.short, display.squares, display.table),
    *(display.step, display.versus),
    *(figures.chart, figures.series),
    *(setting_words.noun, setting_words.nouns, setting_words.setting),
)
_FUNCTIONS = {name: one for subject in _SUBJECTS for name, one in subject.FUNCTIONS.items()}

LANGUAGE = Language(_GENERAL | _FUNCTIONS, _text=joined_text, _solve=algebra.solve)
AS_GIVEN = {kind: form for subject in _SUBJECTS for kind, form in subject.AS_GIVEN.items()}
