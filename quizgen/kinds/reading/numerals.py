"""One written number: `48`, `.5`, `83,33`, `1,250.5`, `4e-3`, `83.(3)`, `4.166...`."""

import re

from quizgen.exact import Exact, ratio
from quizgen.kinds.reading.values import Amount, Unreadable

MOST_EXPONENT = 40

NUMERAL = (
    r"(?:(?:(?:\d++(?:,\d++)*)?\.|\d++,)\d*+(?:\(\d+\)|\\overline ?\{\d+\})"
    r"|(?:\d++(?:,\d++)*(?:\.\d*)?|\.\d+)…?(?:e[+-]?\d+)?)"
)

_PARTS = re.compile(r"([\d,]*)(?:\.(\d*))?(?:(\(|\\overline ?\{)(\d+).)?(…)?(?:e(.+))?")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+")


def read_decimal(whole: str, decimals: str = "") -> Amount:
    if not decimals:
        return Amount(int(whole), places=0)
    return Amount(ratio(int(whole + decimals), 10 ** len(decimals)), places=len(decimals))


def read_numeral(text: str) -> Amount:
    """Reads text that matches NUMERAL."""
    if text.isdecimal():
        return Amount(int(text), places=0)
    before, _, after = text.partition(".")
    if after.isdecimal() and "," not in before:
        return read_decimal(before, after)
    parts = _PARTS.fullmatch(text)
    assert parts is not None
    whole, decimals, opening, repeating, dots, exponent = parts.groups()
    if "," in whole:
        whole, decimals = _without_commas(whole, decimals)
    decimals = decimals or ""
    units, places = int(whole + decimals or 0), len(decimals)
    if repeating:
        if decimals and opening == "(":
            start = f"{whole}.{decimals}"
            raise Unreadable(
                f"{start}({repeating}) could be a product, or digits that repeat: "
                f"did you mean `{start}*{repeating}` or `{start}{repeating * 3}...`?"
            )
        nines = 10 ** len(repeating) - 1
        return Amount(ratio(units * nines + int(repeating), nines * 10**places))
    if exponent:
        check_exponent(int(exponent))
        places -= int(exponent)
    value = ratio(units, 10**places) if places > 0 else units * 10**-places
    return Amount(value, places=max(places, 0), runs_on=bool(dots))


def check_exponent(exponent: Exact) -> None:
    if not -MOST_EXPONENT <= exponent <= MOST_EXPONENT:
        raise Unreadable(f"An exponent must be from −{MOST_EXPONENT} to {MOST_EXPONENT}.")


def _without_commas(whole: str, decimals: str | None) -> tuple[str, str | None]:
    """Settles whether the commas group thousands or stand for the decimal point."""
    before, _, after = whole.partition(",")
    could_be_point = "," not in after and decimals is None
    if _THOUSANDS.fullmatch(whole):
        if not could_be_point:
            return whole.replace(",", ""), decimals
        raise Unreadable(
            f"{whole} can be read in two ways: did you mean {before}{after} or {before}.{after}?"
        )
    if could_be_point:
        return before, after
    raise Unreadable("Those commas mark neither thousands nor a decimal point.")
