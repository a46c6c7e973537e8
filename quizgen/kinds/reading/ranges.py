"""A range: in brackets, as inequalities or in words."""

import re

from msgspec import Struct

from quizgen.irrational.notation import GREEK
from quizgen.kinds.reading.arithmetic import refuse_date
from quizgen.kinds.reading.numbers import clean_numbers, echo, read_chain, read_restated, ungrouped
from quizgen.kinds.reading.surroundings import bare
from quizgen.kinds.reading.values import INFINITY, Amount, Answer, Chain, Prompt, Unreadable
from quizgen.kinds.reading.word_classes import alters_meaning

_VARIABLE = r"[^\W\d]\w*+(?:\{\w+\})?"
_IS_VARIABLE = re.compile(_VARIABLE)
_ENDLESS = re.compile(r"([+-]|minus|negative)? ?(?:infinity|infty|inf|∞|oo)")
_QUANTIFIER = re.compile(
    r"^(?:(?:it )?(?:wins|is best) )?"
    r"(?:(?:for|when|whenever|if|all|any|every|anything|everything|values?|of|the) )+"
)
_MEMBER = re.compile(rf"^(?:({_VARIABLE}) ?)??(?:\bin\b|∈|(?=between |from )) ?")
_IN_WORDS = re.compile(r"between (.+) and (.+)|(?:from )?(.+?)(?: to | until | through |→|->)(.+)")
_BOTH_ENDS = re.compile(r",? \(?(in|ex)clusive\)?$")
# A dash after a number, which is not the sign of what follows it.
_DASH = re.compile(r"(?:(?<=[\d)}.…∞])|(?<=inf)|(?<=infinity)|(?<=oo)) ?-")

# Comparisons in words become signs. A ~ in place of = leaves open whether the end is included.
_MORE = "more|greater|larger|bigger|higher"
_LESS = "less|fewer|smaller|lower"
_BEFORE_NUMBER = {
    ">=": rf"at least|not? (?:{_LESS}) than|(?:{_MORE}) (?:than )?or equal(?: to)?|at or above"
    rf"|equal to or (?:{_MORE}) than",
    "<=": rf"at most|not? (?:{_MORE}) than|(?:{_LESS}) (?:than )?or equal(?: to)?|at or below"
    rf"|equal to or (?:{_LESS}) than|up to and including",
    ">": rf"(?:{_MORE}) than|above|over|beyond|exceed(?:s|ing)",
    "<": rf"(?:{_LESS}) than|below|under|(?:up )?to,? (?:but |and )?(?:not including|excluding)",
    "<~": "up to|up until",
}
_AFTER_NUMBER = {
    ">=": rf" (?:or|and) (?:{_MORE}|above|over|up|upwards?|beyond)| (?:up|on)wards?| on| up| ?\+",
    "<=": rf" (?:or|and) (?:{_LESS}|below|under|down)",
}
_BEFORE = re.compile(
    r"(?:\b(?:is|are|of|must be|should be) )?(?:\bstrictly )?\b(?:"
    + "|".join(f"({words})" for words in _BEFORE_NUMBER.values())
    + r") (?=[-+.(\d\\∞√]|inf|minus|about|sqrt|ln|log|exp|e\^)"
)
_AFTER = re.compile(
    rf"(?:({_VARIABLE}) (?:of |is |= ?)?)??(?:from )?([-.(\d\\][^<>]*?)(?:"
    + "|".join(f"({words})" for words in _AFTER_NUMBER.values())
    + ")"
)
_SECOND_END = re.compile(r",? but |(?<=[a-z]),? and (?=\D+ \d)")
_HAS_WORDS = re.compile(r"(?<![a-z])(?!(?:alpha|gamma|inf|oo|frac)\b)[a-z]{2}|[+→]|->")
_STARTS_FROM = re.compile(r"^(?=[-.\d]\S* (?:up )?to\b.*(?:in|ex)cluding)")
_BRACKETS = tuple("[]()")
_COMPARISON = re.compile(r" ?([<>][=~]?) ?")
_CLAUSES = re.compile(r",? (?:and|but) | ?(?:&&?|∧|;|(?<!\d),|,(?!\d)) ?")


class _End(Struct):
    text: str
    included: bool | None = None


def read_interval(typed: str, prompt: Prompt) -> Answer:
    return read_restated(ungrouped(clean_numbers(typed)), prompt, _read_range)


def _read_range(text: str, prompt: Prompt) -> Answer:
    text = bare(text.replace("=>", ">=").replace("=<", "<="), prompt)
    text = _QUANTIFIER.sub("", text)
    if (member := _MEMBER.match(text)) and not alters_meaning(member[1] or ""):
        text = bare(text[member.end() :], prompt)
    refuse_date(text)
    first, last = _ends(text)
    low, high = _read_end(first.text, prompt), _read_end(last.text, prompt)
    if low[0].value > high[0].value:
        raise Unreadable(
            f"That runs backwards, from {echo(low)} to {echo(high)}: put the smaller end first."
        )
    start = "up" if low[0].value == -INFINITY else f"from {echo(low)}"
    included = first.included, last.included
    return Answer(f"{start} to {echo(high)}", (low, high), included=included)


def _ends(text: str) -> list[_End]:
    if has_words := _HAS_WORDS.search(text):
        text = " but ".join(map(_sign_first, _SECOND_END.split(text)))
        text = _STARTS_FROM.sub("from ", text)
        text = _BEFORE.sub(lambda words: f"{[*_BEFORE_NUMBER][(words.lastindex or 1) - 1]} ", text)
    if "<" in text or ">" in text.replace("->", ""):
        return _from_inequalities(text)
    included = None
    if has_words and (both := _BOTH_ENDS.search(text)):
        text, included = text[: both.start()], both[1] == "in"
    if has_words and (words := _IN_WORDS.fullmatch(text)):
        return [_End(end, included) for end in words.groups() if end]
    ends = text.split(";" if ";" in text else ",")
    opens, closes = text.startswith(_BRACKETS), text.endswith(_BRACKETS)
    if len(ends) > 1 and (opens or closes):
        if not (opens and closes):
            raise Unreadable("A bracket is missing.")
        if len(ends) > 2:
            raise Unreadable("An interval has two ends: with decimal commas, put `;` between them.")
        return [_End(ends[0][1:], text[0] == "["), _End(ends[1][:-1], text[-1] == "]")]
    ends = _DASH.split(text)
    if len(ends) != 2:
        raise Unreadable("An interval needs two ends, in brackets or with `to` between them.")
    return [_End(end, included) for end in ends]


def _sign_first(text: str) -> str:
    """`4 or more` as `>= 4`."""
    after = _AFTER.fullmatch(text)
    return f"{after[1] or ''} {'>=' if after[3] else '<='} {after[2]}" if after else text


def _from_inequalities(text: str) -> list[_End]:
    lows: list[_End] = []
    highs: list[_End] = []
    variables = set()
    clauses = _CLAUSES.split(text.strip())
    for clause in clauses:
        pieces = _COMPARISON.split(clause)
        if len(pieces) == 1:
            raise Unreadable("Each part of that needs its own inequality.")
        if pieces[1:2] == ["<~"] or (pieces[0].startswith("from ") and pieces[1] in ("<", "<=")):
            start = pieces[0].removeprefix("from ")
            if not _is_variable(start):  # from 9 up to 13
                pieces[:1] = [start, "<=" if pieces[0] != start else "<~", ""]
        for left, sign, right in zip(pieces[::2], pieces[1::2], pieces[2::2], strict=False):
            smaller, larger = (left, right) if sign[0] == "<" else (right, left)
            is_low = _is_variable(larger)
            if _is_variable(smaller) == is_low or not pieces[-1]:
                raise Unreadable("Each inequality should compare one name with a number.")
            included = None if "~" in sign else "=" in sign
            if is_low:
                variables.add(larger)
                lows.append(_End(smaller, included))
            else:
                variables.add(smaller)
                highs.append(_End(larger, included))
    names = {GREEK.get(name, name) for name in variables if name}
    if len(lows) > 1 or len(highs) > 1 or len(names) > 1:
        raise Unreadable("Those inequalities do not give one lower and one upper end for one name.")
    return (lows or [_End("-∞")]) + (highs or [_End("∞")])


def _is_variable(text: str) -> bool:
    """The name may be left out, as in `≥ 4`."""
    if not text:
        return True
    return bool(_IS_VARIABLE.fullmatch(text)) and not (
        _ENDLESS.fullmatch(text) or alters_meaning(text)
    )


def _read_end(text: str, prompt: Prompt) -> Chain:
    if endless := _ENDLESS.fullmatch(text.strip()):
        return (Amount(INFINITY if endless[1] in (None, "+") else -INFINITY),)
    return read_chain(text, prompt)
