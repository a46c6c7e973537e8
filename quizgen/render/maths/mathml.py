"""LaTeX to MathML, which the other forms of a formula are derived from."""

import re

from math_core import LatexError, LatexToMathML

DEEPEST = 60
TOO_DEEP = f"It is nested more than {DEEPEST} deep."

_TOKEN = re.compile(r"\\[A-Za-z]+|\\.|[{}]|[^\\{}\s]+")
_SIGN = re.compile(r"[-+=,&]|\\(?:times|cdot|to|le|ge)$")
_CONVERTER = LatexToMathML(allow_unreliable_rendering=True, fancy_error=False)
# math-core takes the sign in `1,\ -2` for a subtraction, where TeX looks past the space.
_SIGN_AFTER_A_SPACE = re.compile(
    r"([,;=≈≤≥(\[]</mo>(?:<mtext>\s</mtext>|<mspace [^>]*>)+<mo)(?=>[−+])"
)


class TexError(ValueError):
    """Why a formula cannot be shown."""


def to_mathml(tex: str, display: bool) -> str:
    """The elements of the formula, without the `<math>` round them."""
    if len(tex) > 2 * DEEPEST:
        _refuse_deep_nesting(tex)
    try:
        mathml = _CONVERTER.convert_with_local_state(tex, displaystyle=display)
    except LatexError as error:
        raise TexError(re.sub(r"^\d+: ", "", str(error))) from None
    inner = mathml[mathml.index(">") + 1 : -len("</math>")]
    inner = _SIGN_AFTER_A_SPACE.sub(lambda found: found[1] + ' lspace="0" rspace="0"', inner)
    return inner.replace("&ApplyFunction;", "\u2061")  # XML has no such entity


def _refuse_deep_nesting(tex: str) -> None:
    """math-core recurses without limit, and overflowing its stack ends the process."""
    depth = chained = switches = 0
    for token in _TOKEN.findall(tex):
        depth += (token in ("{", r"\left", r"\begin")) - (token in ("}", r"\right", r"\end"))
        # Commands nest without braces too (\sqrt\sqrt x), but not across a sign.
        chained = 0 if _SIGN.search(token) else chained + (token[0] == "\\")
        switches += token.endswith(("style", "color"))  # each holds all that follows it
        if max(depth, chained // 4, switches // 4) > DEEPEST:
            raise TexError(TOO_DEEP)


def has_fraction(tex: str) -> bool:
    """A formula with one is set at full size even in a line, so that all fractions match."""
    return "frac" in tex
