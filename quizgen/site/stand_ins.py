"""What a browser's Python lacks. `install` must run before the pages are imported."""

import html
import re
import sys
import time
from types import ModuleType

from quizgen.site.stock import formula_key

FORMULAS: dict[str, str] = {}  # math-core's own output, from when the site was built

_ENTITY = re.compile(r"&#x[0-9A-Fa-f]+;")
_PLAIN_TAG = re.compile(
    r"</?m(?:ath|[ino]|row|frac|sqrt|root|su[bp]|subsup|text|space|style|over|under|underover)"
    r'(?: (?!on|href|style)\w+="[^"<>]*")* ?/?>'
)
_OUTSIDE = re.compile(r"^<math[^>]*><mrow>|</mrow></math>$")


class UnreadableLatex(ValueError):
    pass


class PreparedConverter:
    """In place of math-core, which has no wheel for browsers.

    Only a formula that holds the learner's own working cannot be foreseen. latex2mathml, which
    spaces less well but is pure Python, converts those.
    """

    def __init__(self, **_options: bool) -> None:
        from latex2mathml.converter import convert

        self._convert = convert

    def convert_with_local_state(self, tex: str, displaystyle: bool) -> str:
        return f"<math>{FORMULAS.get(formula_key(tex, displaystyle)) or self._live(tex)}</math>"

    def _live(self, tex: str) -> str:
        try:
            mathml = self._convert(tex)
        except Exception as error:  # the library's errors share no class
            raise UnreadableLatex(str(error)) from None
        # It copies out what it does not know, and the words of \text.
        if re.search(r"[<>\\]", _PLAIN_TAG.sub("", mathml)):
            raise UnreadableLatex(tex)
        inner = _OUTSIDE.sub("", mathml).replace(" />", "/>")
        return _ENTITY.sub(lambda found: html.escape(html.unescape(found[0])), inner)


def install() -> None:
    math_core = sys.modules["math_core"] = ModuleType("math_core")
    vars(math_core).update(LatexError=UnreadableLatex, LatexToMathML=PreparedConverter)
    vars(time).setdefault("thread_time", time.monotonic)
