"""A formula as MathML that wraps: several `<math>`, since Chromium breaks no line inside one."""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache, partial
from html import escape
from xml.etree.ElementTree import tostring

from quizgen.render.maths import tree
from quizgen.render.maths.mathml import TexError, has_fraction, to_mathml
from quizgen.render.shapes import CACHE_SIZE, by_shape
from quizgen.render.widths import text_ems

_TAG = re.compile(r"<[^>]*>|[lg]t;")
_SIGN = r'<mo(?: lspace="0\.[^>]*)?>(?:%s)</mo>(?:<mtext>\s</mtext>)?'
_BETWEEN_SUMS = re.compile(f'({_SIGN % "[=≠≈≤≥→⇒⟹⇔∈,;]|&lt;|&gt;"}|<mspace width="[12]em"/>)')
_WITHIN_A_SUM = re.compile(f"({_SIGN % '[-+−×÷⋅±]'})")
# Chromium pads a bracket that may stretch, even round one line of numbers.
_LOW_BRACKETS = re.compile(r"\\left([(\[](?:[-+.,\w ]|\\ |\\infty)*)\\right([)\]])")
# Widths in ems. A short formula reads better unbroken.
_SHORTEST_RUN, _PHONE_WIDTH, _TOO_WIDE = 6, 16, 24
_SCROLLS = "max-width:100%;overflow:auto hidden;padding:.15em 0"
_DISPLAYED = "display:block;text-align:center;margin:.6em 0"
_CHROMIUM_FIXES = {
    **{
        f">{accent}</mo></mover>": f' style="padding-bottom:.12em">{accent}</mo></mover>'
        for accent in "¯ˆ˜˙¨"  # which would touch their letter
    },
    '<menclose notation="box"': '<menclose style="border:1px solid;padding:.15em"',
    '<menclose notation="updiagonalstrike"': '<menclose style="text-decoration:line-through"',
}


def formula_html(tex: str, display: bool) -> str:
    """A formula that cannot be read is shown as it was written."""
    try:
        return _display(tex) if display else _inline(tex)
    except TexError:
        return f"<code>{escape(tex)}</code>"


@by_shape
def _inline(tex: str) -> str:
    return _wrappable(tex, full_size=has_fraction(tex))


@by_shape
def _display(tex: str) -> str:
    return f'<span class="display" style="{_DISPLAYED}">{_wrappable(tex, full_size=True)}</span>'


def prepared_mathml(formulas: Iterable[tuple[str, bool]]) -> dict[tuple[str, bool], str]:
    """What `formula_html` will ask math-core for, and get, for these formulas and their like."""
    prepared = {}

    def prepare(display: bool, tex: str) -> str:
        asked = _with_low_brackets(tex), display or has_fraction(tex)
        prepared[asked] = mathml = to_mathml(*asked)
        return mathml

    shaped = {display: by_shape(partial(prepare, display)) for display in (False, True)}
    for tex, display in formulas:
        with suppress(TexError):
            shaped[display](tex)
    return prepared


def _with_low_brackets(tex: str) -> str:
    return _LOW_BRACKETS.sub(r"\1\2", tex) if r"\left" in tex else tex


def _wrappable(tex: str, full_size: bool) -> str:
    tex = _with_low_brackets(tex)
    runs = _runs(to_mathml(tex, full_size))
    if max(map(_width, runs)) > _TOO_WIDE:
        elements = tree.loosened(tree.formula_tree(tex, full_size), _TOO_WIDE)
        runs = _runs(
            "".join(tostring(element, "unicode") for element in elements).replace(" />", "/>")
        )
    size = ' displaystyle="true"' if full_size else ""
    html = "".join(
        f'<math{size} style="{_SCROLLS}">{run}</math>'
        if _width(run) > _PHONE_WIDTH
        else f"<math{size}>{run}</math>"
        for run in runs
    )
    if "<mover" in html or "<menclose" in html:
        for plain, fixed in _CHROMIUM_FIXES.items():
            html = html.replace(plain, fixed)
    if len(runs) == 1:
        return html
    # The last run stays outside, so that a full stop after it is never left on a line alone.
    last = html.rindex("<math")
    return f'<span style="white-space:normal">{html[:last]}<wbr/></span>{html[last:]}'


def _runs(mathml: str) -> list[str]:
    """A sum stays whole, unless a phone is too narrow for it."""
    return [
        run
        for side in _cut(mathml, _BETWEEN_SUMS)
        for run in (_cut(side, _WITHIN_A_SUM) if _width(side) > _PHONE_WIDTH else [side])
    ]


def _cut(mathml: str, after: re.Pattern[str]) -> list[str]:
    pieces = after.split(mathml)
    runs, run, depth = [], "", 0
    for before, sign in zip(pieces[::2], pieces[1::2], strict=False):
        run += before
        depth += before.count("<") - 2 * before.count("</") - before.count("/>")
        if not depth and _width(run) >= _SHORTEST_RUN * (1 + (run.count("(") > run.count(")"))):
            # Last in its row, a sign would be taken for a postfix and lose its spaces.
            runs.append(run + sign.replace("<mo", '<mo form="infix"'))
            run = ""
        else:
            run += sign
    return [*runs, run + pieces[-1]]


@lru_cache(CACHE_SIZE)
def _width(mathml: str) -> float:
    return text_ems(_TAG.sub("", mathml))
