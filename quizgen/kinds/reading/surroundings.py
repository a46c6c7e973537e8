"""The words that students put before and after a value, which do not change it.

before = {lead-in} [hedge]
lead-in = name {name} ("=" | "≈" | ":" | "→" | a linking verb)
after  = {units | a note of the places}
"""

import re
from functools import lru_cache

from quizgen.kinds.reading.cleaning import normalise
from quizgen.kinds.reading.values import Prompt
from quizgen.kinds.reading.word_classes import NUMBER_WORDS, WORD, alters_meaning, stem

USUAL_UNITS = ("leaf", "node", "terminal node", "split", "observation", "row", "unit")

# test, break-even, ccp_alpha, C_{5}, R^2, α*, S(P), C_α(T), |T|, no.
NAME = (
    r"(?:\| ?[^\W\d][\w{}]* ?\|"
    r"|[^\W\d](?:[\w']|-(?=[^\W\d])|\^?\{[\w*, ]+\}|\^[\w*]|\*|(?<=\bno)\.)*+"
    r"(?:\([\w{}|,. ]+\))?)"
)
_LINKING = (
    r"(?:(?:is |are )?equals? to|equals|is|are|was|were|be|becomes|ha(?:s|ve)|g[eo]t|gives|"
    r"predicts?|(?:comes|works)(?: out)? (?:to|at|as)|\w+'s|its|at(?! least| most))"
)
_OPENING = r"(?:so|thus|hence|therefore|then|first|next|finally|answer|ans|∴|→)[,.]?"
_LEAD_IN = re.compile(
    r"(?!\d)(?:"
    rf"((?:{NAME},? ){{0,11}}?(?:{NAME}|\w+ \d(?=:))) ?(?:[=≈:→]|->) ?"
    rf"|((?:{NAME},? ){{0,11}}?{_LINKING}|{_OPENING}|(?:with )?(?:an? )?{NAME} of):? (?!=))"
)
_MOST_LEAD_INS = 4
_ABOUT = r"about|around|approximately|approx\.?(?!\d)|approx|roughly|exactly"
_HEDGE = re.compile(rf"(?=[=≈~a-z])(?:= ?)?(?:(?:[≈~]|{_ABOUT}|only|just) ?(?:equal to )?)?")

_PRECISION = (
    r"(?:\d\d?|one|two|three|four|five|six)[ -]?"
    r"(?:d\.? ?p\.?s?|s\.? ?f|dec(?:imals?|\.)?(?: places?| pl| points?| digits?)?|places?"
    r"|sig(?:nificant|\.)? ?(?:fig(?:ure)?s?|digits?))"
    r"|(?:the )?nearest (?:whole number|integer|tenth|hundredth|thousandth)"
)
_ROUNDED = r"rounded(?: up| down| off)?"
_REMARK = (
    rf"(?:(?:(?:{_ROUNDED}|correct|accurate),? )?(?:to |at )?(?:{_PRECISION})"
    rf"|{_ROUNDED}|(?:after|with) rounding|{_ABOUT}|exact|(?:in )?total|in all|altogether)\.?"
)
_NOTE = re.compile(rf"(?=[, (\[])(?:,? ?[(\[] ?{_REMARK} ?[)\]]|,? {_REMARK})$")
_NAMED_AFTER = re.compile(r" (?:is|are) (?:the|my) ([^\W\d_]+(?: [^\W\d_]+){0,3})$")
_LAST_WORDS = re.compile(
    r"(?<![^\W\d])(?:[^\W\d_]+(?:[ -][^\W\d_]+)*|\([^\W\d_]+(?: [^\W\d_]+)*\))$"
)
# These may come before a unit, as in "3 more leaves", but are no unit themselves.
_QUALIFYING = "more further extra additional new different distinct possible squared total"
_QUALIFIERS = {*_QUALIFYING.split(), "per", "of", "in", "the"}
_ENDS_OF_VALUES = tuple("0123456789)]}…%∞")
_MAY_HAVE_WORDS = re.compile(r"[^-+*/^\d.,;()\[\] ]")
_MATHS = re.compile(r"\$[^$]*\$|`[^`]*`")


def bare(text: str, prompt: Prompt) -> str:
    """The text without the words before or after it."""
    if not _MAY_HAVE_WORDS.search(text := text.strip()):
        return text
    return unhedged(without_lead_in(text), prompt)


def without_lead_in(text: str) -> str:
    for _ in range(_MOST_LEAD_INS):
        if not (lead_in := _LEAD_IN.match(text)):
            break
        words = lead_in[1] or lead_in[2]
        if alters_meaning(words) or number_in_words(words) is not None:
            break
        text = text[lead_in.end() :]
    return text


def without_hedge(text: str) -> str:
    hedge = _HEDGE.match(text := text.strip())
    return text[hedge.end() :] if hedge else text


def unhedged(text: str, prompt: Prompt) -> str:
    """The text without a hedge before it, or units and notes after it."""
    text = without_hedge(text)
    while (
        (prompt.units or text[-1:] not in "0123456789}…%∞")
        and WORD.search(text)
        and (shorter := _without_last(text, prompt)) != text
    ):
        text = shorter
    return text


def number_in_words(text: str) -> int | None:
    return NUMBER_WORDS.get(text.replace("-", " "))


def _without_last(text: str, prompt: Prompt) -> str:
    if note := _NOTE.search(text):
        return text[: note.start()]
    if (named := _NAMED_AFTER.search(text)) and not alters_meaning(named[1]):
        return text[: named.start()]
    for unit in filter(None, map(normalise, prompt.units)):  # as written, for the likes of m²
        if text.endswith(unit) and _ends_a_value(before := text.removesuffix(unit).rstrip()):
            return before
    if not (last := _LAST_WORDS.search(text)):
        return text
    before, words = text[: last.start()], WORD.findall(last[0])
    while words and words[0] in NUMBER_WORDS:
        before += f"{words.pop(0)} "
    nouns = _nouns(prompt.units or USUAL_UNITS, prompt.ask)
    is_unit = (
        words
        and stem(words[-1]) in nouns
        and all(word in _QUALIFIERS or stem(word) in nouns for word in words)
        and not alters_meaning(" ".join(words))
    )
    is_asked = words == ["more"] and "how many more" in prompt.ask.lower()
    return before.rstrip() if (is_unit or is_asked) and _ends_a_value(before.rstrip()) else text


def _ends_a_value(text: str) -> bool:
    return text.endswith(_ENDS_OF_VALUES) or text.rpartition(" ")[2] in NUMBER_WORDS


@lru_cache(maxsize=1024)
def _nouns(units: tuple[str, ...], ask: str) -> frozenset[str]:
    """Any longer word of the question may be a noun. Those that alter a value are refused later."""
    asked = [word for word in WORD.findall(_MATHS.sub(" ", ask).lower()) if len(word) > 2]
    words = WORD.findall(normalise(" ".join(units)))
    return frozenset(map(stem, words + [word for word in asked if word not in NUMBER_WORDS]))
