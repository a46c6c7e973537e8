"""An interval: in brackets, as inequalities or in words. Open and closed ends are alike."""

import math
import re
from collections.abc import Sequence
from typing import Any

from quizgen.exact import Exact
from quizgen.kinds.numeric import Numeric, is_exact, item, numbers_prose, parse_exact, places_of
from quizgen.kinds.protocol import Entry
from quizgen.kinds.reading.arithmetic import refuse_date
from quizgen.kinds.reading.cleaning import clean
from quizgen.kinds.reading.numbers import bare, echo, read_chain
from quizgen.kinds.reading.values import (
    INFINITY,
    Amount,
    Answer,
    Chain,
    Key,
    Prompt,
    Unreadable,
)
from quizgen.question import Part

_ENDLESS_KEYS = {"oo": INFINITY, "inf": INFINITY, "-oo": -INFINITY, "-inf": -INFINITY}
_PLATFORM_INFINITY = 9999

_VARIABLE = r"[^\W\d]\w*+(?:\{\w+\})?"
_IS_VARIABLE = re.compile(_VARIABLE)
_MEMBER = re.compile(rf"^{_VARIABLE}(?: in\b| ?∈) ?")
_ENDLESS = re.compile(r"([+-]?) ?(?:infinity|inf|∞|oo)")
_COMPARISON = re.compile(r" ?([<>])=? ?")
_IN_WORDS = re.compile(r"between (.+) and (.+)|(?:from )?(.+?)(?: to |→)(.+)")
# A dash after a number, which is not the sign of what follows it.
_DASH = re.compile(r"(?:(?<=[\d)}.…∞])|(?<=inf)|(?<=infinity)|(?<=oo)) ?-")


class Interval(Numeric):
    example = "[25/6, oo)"
    wanted = "[low, high], with low below high, of which only high may be oo"
    template_keys = "places ends"
    box_mm = 50
    is_several = True

    def spell(self, value: Any, options: Sequence[object], ends: str) -> str | None:
        match value:
            case [low, math.inf] if is_exact(low):
                return f"{ends[0]}{low}, oo)"
            case [low, high] if is_exact(low) and is_exact(high) and low < high:
                return f"{ends[0]}{low}, {high}{ends[1]}"
        return None

    def parse_key(self, text: str) -> Key:
        ends = text[1:-1].split(",")
        low, high = (_ENDLESS_KEYS.get(end.strip()) or parse_exact(end) for end in ends)
        if text[0] not in "[(" or text[-1] not in "])" or low > high:
            raise ValueError(text)
        return (low, high)

    def rule_value(self, key: Key) -> Any:
        return _with_infinity(key, math.inf)

    def joined(self, items: str) -> str:
        return f"[{items}]"

    def read(self, text: str, prompt: Prompt) -> Answer:
        low, high = map(_read_end, _ends(bare(_MEMBER.sub("", bare(clean(text))))))
        if low[0].value > high[0].value:
            raise Unreadable(
                f"That runs backwards, from {echo(low)} to {echo(high)}: put the smaller end first."
            )
        return Answer(f"from {echo(low)} to {echo(high)}", (low, high))

    def form(self, prompt: Prompt) -> str:
        return "Type both ends, like `[1.3, 37/11)` or `17 to inf`."

    def how_to_answer(self, part: Part) -> str:
        ends = f"exact, or to {places_of(part)}" if part.places else "a whole number"
        return (
            "Give an interval such as $[a, b)$, writing inf for no upper end. "
            f"Each end is {ends}. The kind of bracket is not marked."
        )

    def key_prose(self, part: Part, key: str) -> str:
        self.parse_key(key)
        return numbers_prose(key[1:-1], part.places, key[0], key[-1])

    def entries(self, part: Part) -> list[Entry]:
        return [Entry("Lower end", part.places, item(0)), Entry("Upper end", part.places, item(1))]

    def entry_values(self, key: Key) -> Sequence[Exact]:
        return _with_infinity(key, _PLATFORM_INFINITY)

    def platform_instruction(self, part: Part) -> str:
        endless = f"Type {_PLATFORM_INFINITY} for ∞, or -{_PLATFORM_INFINITY} for −∞."
        return f"{super().platform_instruction(part)} {endless}"


def _with_infinity(key: Key, infinity: float) -> list[Any]:
    stand_ins: dict[object, float] = {INFINITY: infinity, -INFINITY: -infinity}
    return [stand_ins.get(end, end) for end in key]


def _ends(text: str) -> list[str]:
    refuse_date(text)
    if "<" in text or ">" in text:
        return _from_inequalities(text)
    if words := _IN_WORDS.fullmatch(text):
        return [end for end in words.groups() if end]
    ends = text.split(";" if ";" in text else ",")
    opens, closes = text.startswith(tuple("[]()")), text.endswith(tuple("[]()"))
    if len(ends) > 1 and (opens or closes):
        if not (opens and closes):
            raise Unreadable("A bracket is missing.")
        if len(ends) > 2:
            raise Unreadable("An interval has two ends: with decimal commas, put `;` between them.")
        return [ends[0][1:], ends[1][:-1]]
    ends = _DASH.split(text)
    if len(ends) != 2:
        raise Unreadable("An interval needs two ends, in brackets or with `to` between them.")
    return ends


def _from_inequalities(text: str) -> list[str]:
    lows: list[str] = []
    highs: list[str] = []
    variables = set()
    for clause in text.split(" and "):
        pieces = _COMPARISON.split(clause)
        if len(pieces) == 1:
            raise Unreadable("Each side of `and` needs its own inequality.")
        for left, sign, right in zip(pieces[::2], pieces[1::2], pieces[2::2], strict=False):
            smaller, larger = (left, right) if sign == "<" else (right, left)
            if _is_variable(smaller) == _is_variable(larger):
                raise Unreadable("Each inequality should compare one name with a number.")
            if _is_variable(larger):
                variables.add(larger)
                lows.append(smaller)
            else:
                variables.add(smaller)
                highs.append(larger)
    if len(lows) > 1 or len(highs) > 1 or len({v.replace("alpha", "α") for v in variables}) > 1:
        raise Unreadable("Those inequalities do not give one lower and one upper end for one name.")
    # A missing lower end is an exact 0, which a typed "0" (perhaps 0.4 rounded) is not.
    return (lows or ["0/1"]) + (highs or ["∞"])


def _is_variable(text: str) -> bool:
    return bool(_IS_VARIABLE.fullmatch(text)) and not _ENDLESS.fullmatch(text)


def _read_end(text: str) -> Chain:
    if endless := _ENDLESS.fullmatch(text.strip()):
        return (Amount(-INFINITY if endless[1] == "-" else INFINITY),)
    return read_chain(text)
