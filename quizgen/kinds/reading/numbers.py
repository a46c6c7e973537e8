"""A number or a count, with the words and working that students put round it.

answer = {label} link {("=" | "≈") link}
link   = amount ["or" amount | " (" amount ")"] {tail}
amount = [hedge] (arithmetic | a count in words) {tail}
"""

import re
from itertools import pairwise

from quizgen.exact import exact_places, fixed
from quizgen.kinds.reading.arithmetic import read_arithmetic
from quizgen.kinds.reading.rounding import agree
from quizgen.kinds.reading.values import INFINITY, Amount, Chain, Unreadable

# test, break-even, ccp_alpha, C_{5}, R^2, α*, S(P), C_α(T), |T|
_NAME = (
    r"(?:\| ?[^\W\d][\w{}]* ?\||[^\W\d](?:[\w']|-(?=[^\W\d])|\^?\{[\w*, ]+\}|\^[\w*]|\*)*+"
    r"(?:\([\w{}|,. ]+\))?)"
)
_LABEL = re.compile(rf"({_NAME}(?: {_NAME}){{0,2}}) ?[=≈:] ?")
_MOST_LABELS = 3
# "Not: 48" and "at least: 48" do not say that the answer is 48.
_NOT_A_LABEL = re.compile(r"\b(?:not|never|than|at least|at most|minus|negative)\b|n't")
_HEDGE = re.compile(r"(?:= ?)?(?:(?:[≈~]|about|approximately|approx\.?(?!\d)|approx|roughly) ?)?")
_TAIL = re.compile(
    r" ?(?:(?<![a-z])(?:per leaf|leaf|leaves|(?:terminal )?nodes?|splits?|observations?|rows?"
    r"|units?)|\( ?\d\d? ?d\.?p\.? ?\))$"
)
_LINK_SIGN = re.compile("[=≈]")
_RESTATED = re.compile(r"(.*?[^-+*/^x( ]) \((.+)\)")

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBER_WORDS = {word: value for value, word in enumerate(_SMALL.split())} | {
    f"{tens} {unit}".strip(): 10 * ten + value
    for ten, tens in enumerate(_TENS.split(), start=2)
    for value, unit in enumerate(["", *_SMALL.split()[1:10]])
}


def read_chain(text: str, in_words: bool = False) -> Chain:
    chain: Chain = ()
    for link in _links(bare(text)):
        chain += _read_link(link, in_words)
    return chain


def bare(text: str) -> str:
    """The text without the labels and hedge before it, or the tails after it."""
    text = text.strip()
    for _ in range(_MOST_LABELS):
        label = _LABEL.match(text)
        if not label or _NOT_A_LABEL.search(label[1]) or _in_words(label[1]) is not None:
            break
        text = text[label.end() :]
    return _unhedged(text)


def echo(chain: Chain) -> str:
    return " = ".join(dict.fromkeys(map(_echo_amount, chain)))


def _unhedged(text: str) -> str:
    """The text without a hedge before it, or tails after it."""
    text = _HEDGE.sub("", text.strip(), count=1)
    while not text[-1:].isdecimal() and (tail := _TAIL.search(text)):
        text = text[: tail.start()]
    return text


def _links(text: str) -> list[str]:
    """Splits at each = or ≈ but those that open a restatement: `25/6 (≈ 4.17)`, `or ≈ 4.17`."""
    links: list[str] = []
    for piece in _LINK_SIGN.split(text):
        if links and links[-1].rstrip().endswith((" (", " or")):
            links[-1] += piece
        else:
            links.append(piece)
    return links


def _read_link(text: str, in_words: bool) -> Chain:
    text = _unhedged(text)
    if " or " in text:
        spellings = text.split(" or ")
        reason = "Those are different numbers: give just one."
    elif (restated := _RESTATED.fullmatch(text)) and closes_last(f"({restated[2]})"):
        spellings = list(restated.groups())
        reason = "The number in brackets differs from the one before it: to multiply, use `*`."
    else:
        return (_read_amount(text, in_words),)
    chain = tuple(_read_amount(_unhedged(spelling), in_words) for spelling in spellings)
    if not all(agree(first, second) for first, second in pairwise(chain)):
        raise Unreadable(reason)
    return chain


def closes_last(text: str) -> bool:
    """Whether the bracket that opens the text is the one that ends it: not so in `(1)+(2)`."""
    depth = 0
    for char in text[:-1]:
        depth += (char in "([{") - (char in ")]}")
        if depth == 0:
            return False
    return text[:1] + text[-1:] in ("()", "[]", "{}")


def _read_amount(text: str, in_words: bool) -> Amount:
    if (value := _in_words(text)) is None:
        return read_arithmetic(text)
    if not in_words:
        raise Unreadable("Use digits here, not words.")
    return Amount(value)


def _in_words(text: str) -> int | None:
    return _NUMBER_WORDS.get(text.replace("-", " "))


def _echo_amount(amount: Amount) -> str:
    value = amount.value
    if amount.places is not None:
        return fixed(value, amount.places) + "..." * amount.runs_on
    if abs(value.numerator) == INFINITY:
        return "∞" if value > 0 else "-∞"
    if not amount.from_decimals:
        return str(value)
    places = exact_places(value)
    return f"about {fixed(value, 6)}" if places is None else fixed(value, places)
