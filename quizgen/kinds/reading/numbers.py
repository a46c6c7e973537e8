"""A number or a count, with the working that students put round it.

answer = link {("=" | "≈") link}
link   = amount ["or" amount | " (" amount ")"] | a formula in symbols, if a number follows
amount = arithmetic | a count in words
"""

import re
from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from operator import itemgetter

from msgspec.structs import replace

from quizgen.exact import exact_places, fixed
from quizgen.irrational.digits import Irrational
from quizgen.kinds.reading.arithmetic import read_arithmetic
from quizgen.kinds.reading.cleaning import clean, closes_last
from quizgen.kinds.reading.rounding import agree
from quizgen.kinds.reading.surroundings import (
    NAME,
    number_in_words,
    unhedged,
    without_hedge,
    without_lead_in,
)
from quizgen.kinds.reading.values import INFINITY, Amount, Answer, Chain, Prompt, Unreadable
from quizgen.kinds.reading.word_classes import NUMBER_WORDS, alters_meaning

_NOT_ARITHMETIC = re.compile(r"[^-+*/^0-9.,(){}… ](?<![0-9]e)")
_RAISED_POINT = re.compile(r"(?<![\d.·⋅∙])(\d+)[·⋅∙](\d+)(?![\d·⋅∙^⁻²³/]|\.\d)")
_SPACED_DIGITS = re.compile(r" (?<=\d )\d")
_GROUPED = re.compile(
    r"(?<![\d./,^])[1-9]\d{0,2}(?: \d{3})+(?![\d/])"
    r"|\.\d{3}(?: \d{3})*(?: \d{1,3})(?![\d/.]|[ -]?(?:d\.? ?p|s\.? ?f|dec|sig|place))"
)
_FUNCTION = r"(?:(?<![^\W\d])(?:sqrt|cbrt|ln|exp|log(?:_?(?:2|10|e)|_\{\w+\})?)|[√∛])"
# Elsewhere, a space before a bracket starts a restatement.
_SPACED_CALL = re.compile(rf"(?:\b(?:np|numpy|math)\.)?({_FUNCTION})(?: (?=\()|(?=\())")
_MAY_NAME_A_FUNCTION = re.compile("[lx√∛]|rt")
_FUNCTION_NAME = re.compile(rf"[√∛]|\\?{_FUNCTION}(?![^\W\d])")
# Each = or ≈, but for those that open a restatement: `25/6 (≈ 4.17)`, `or ≈ 4.17`.
LINK_SIGN = re.compile(r"[=≈](?<! \(.)(?<! \( .)(?<! or.)(?<! or .)")
# The 100 of `0.73 × 100 = 73%` is 100%.
_TO_PERCENT = re.compile(
    r"((?<=[*x]) ?100(?= ?[=≈])|(?<![\d./])100(?= ?[*x]))(?=[^=≈]*[=≈][^=≈]*$)"
)
_RESTATED = re.compile(r"(.*?[^-+*/^x( ]),? \((.+)\)")
_OR = re.compile(",? or ")
_SAID_AGAIN = re.compile(r",? or (?=about|approx|roughly|[≈~\[(])|, or | ?≈ ?|(?<=[)\]]) ?= ?")
_MAY_SAY_AGAIN = re.compile(r" or |≈|\) ?=|\] ?=")
_MOST_SAID_AGAIN = 3
_NAME = re.compile(rf"\\?{NAME}")
_NOT_SYMBOLS = {"x", "e", "minus", "plus", "times", *NUMBER_WORDS}
_BETWEEN_NAMES = re.compile(r"[-+*/^()\[\]{}|\d. ∑]*")


def read_number(typed: str, prompt: Prompt, in_words: bool = False) -> Answer:
    chain = read_chain(ungrouped(clean_numbers(typed)), prompt, in_words)
    return Answer(echo(chain), (chain,))


def clean_numbers(text: str) -> str:
    cleaned = clean(text)
    if not text.isascii() and (dot := _RAISED_POINT.search(text)):
        raise Unreadable(
            f"That dot could be a decimal point or a product: "
            f"did you mean `{dot[1]}.{dot[2]}` or `{dot[1]} * {dot[2]}`?"
        )
    may_call = "(" in cleaned and _MAY_NAME_A_FUNCTION.search(cleaned)
    return _SPACED_CALL.sub(itemgetter(1), cleaned) if may_call else cleaned


def ungrouped(text: str) -> str:
    """Joins digits that spaces group in threes: 1 250, or 4.166 667. Not the 3 of 4.167 3dp."""
    if not _SPACED_DIGITS.search(text):
        return text
    return _GROUPED.sub(lambda digits: digits[0].replace(" ", ""), text)


def read_chain(text: str, prompt: Prompt, in_words: bool = False) -> Chain:
    if _is_only_arithmetic(text := text.strip()):
        return (read_arithmetic(text),)
    if text.endswith("%"):
        text = _TO_PERCENT.sub(r"\1%", text)
    *steps, last = LINK_SIGN.split(without_hedge(without_lead_in(text)))
    chain: Chain = ()
    for at, step in enumerate(steps):
        try:
            chain += _read_link(step, prompt, in_words)
        except Unreadable:
            # With no label before it, `2α = 48` is an equation, and does not say that α is 48.
            is_labelled = at or "=" in text[: text.find(step)]
            if symbols_in(step) < (1 if is_labelled else 2):
                raise
    return chain + _read_link(last, prompt, in_words)


def read_restated(text: str, prompt: Prompt, read: Callable[[str, Prompt], Answer]) -> Answer:
    """Several numbers, perhaps given exactly and then again: `1/2, 25/6, or about 0.5, 4.17`."""
    joints = _SAID_AGAIN.finditer(text) if _MAY_SAY_AGAIN.search(text) else ()
    for joint in islice(joints, _MOST_SAID_AGAIN):
        with suppress(Unreadable):
            first, second = read(text[: joint.start()], prompt), read(text[joint.end() :], prompt)
            pairs = list(zip(first.numbers, second.numbers, strict=False))
            alike = len(first.numbers) == len(second.numbers) and first.included == second.included
            if alike and all(agree(one[-1], other[0]) for one, other in pairs):
                return replace(first, numbers=tuple(one + other for one, other in pairs))
    return read(text, prompt)


def echo(chain: Chain) -> str:
    if len(chain) == 1:
        return _echo_amount(chain[0])
    return " = ".join(dict.fromkeys(map(_echo_amount, chain)))


def _is_only_arithmetic(text: str) -> bool:
    """With no words or restatement round it."""
    return not (" (" in text or _NOT_ARITHMETIC.search(text.replace(r"\frac", "")))


def _read_link(text: str, prompt: Prompt, in_words: bool) -> Chain:
    text = unhedged(text, prompt)
    if _is_only_arithmetic(text):
        return (read_arithmetic(text.strip()),)
    if " or " in text:
        spellings = _OR.split(text)
        reason = "Those are different numbers: give just one."
    elif (
        " (" in text and (restated := _RESTATED.fullmatch(text)) and closes_last(f"({restated[2]})")
    ):
        spellings = list(restated.groups())
        reason = "The number in brackets differs from the one before it: to multiply, use `*`."
    else:
        return (_read_amount(text, in_words),)
    chain = tuple([_read_amount(unhedged(spelling, prompt), in_words) for spelling in spellings])
    if not all(map(agree, chain, chain[1:])):
        raise Unreadable(reason)
    return chain


def symbols_in(link: str) -> int:
    """How many different names a formula has, or 0 if the text is no formula."""
    link = _FUNCTION_NAME.sub(" * ", link)
    names = [name for name in _NAME.findall(link) if name not in _NOT_SYMBOLS]
    rest = _NAME.sub("", link.replace(r"\frac", "/")).strip()
    is_formula = _BETWEEN_NAMES.fullmatch(rest) and (not rest or rest.strip("0123456789. "))
    if not is_formula or "and" in names or alters_meaning(" ".join(names), is_phrase=not rest):
        return 0
    return len({name for name in names if not name.startswith("\\")} or set(names) - {r"\frac"})


def _read_amount(text: str, in_words: bool) -> Amount:
    if (value := number_in_words(text)) is None:
        if text.startswith("negative "):
            text = text.replace("negative ", "-", 1)
        return read_arithmetic(text.replace("per cent", "%"))
    if not in_words:
        raise Unreadable("Use digits here, not words.")
    return Amount(value)


def _echo_amount(amount: Amount) -> str:
    value = amount.value
    if amount.places or amount.runs_on:
        return fixed(value, amount.places or 0) + "..." * amount.runs_on
    if type(value) is int:
        return str(value) if abs(value) < INFINITY else "∞" if value > 0 else "-∞"
    if not amount.from_decimals:
        return f"{value} (about {fixed(value, 6)})" if type(value) is Irrational else str(value)
    places = exact_places(value)
    return f"about {fixed(value, 6)}" if places is None else fixed(value, places)
