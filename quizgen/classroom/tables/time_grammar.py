"""Reads one written time, whole or not at all: every word and number must be accounted for."""

import re
import unicodedata
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import lru_cache
from typing import NamedTuple

from quizgen.classroom.tables.time_words import Words, read_words
from quizgen.classroom.tables.zones import ABBREVIATIONS, UnsureZone, named_offsets

_LONGEST = 150
_YEARS = range(1970, 2200)
_SHORT_YEARS = range(20, 60)  # so 26/10/05 cannot be in 2005, when no worksheet had been issued
_SPREADSHEET_EPOCH = datetime(1899, 12, 30)
_RESPELLINGS = [
    (re.compile(pattern), plain)
    for pattern, plain in (
        ("[\u200e\u200f\u061c\u202a-\u202e]", ""),  # marks of writing direction
        ("[−–]", "-"),
        (r"^(\d{4})(\d\d)(\d\d)(?=$|[t _])_?", r"\1-\2-\3 "),
        (r"(?<=\d\d )[t ]?(\d\d)(\d\d)(\d\d)(?=$|[z+-])", r"\1:\2:\3"),
        (r"(?<=\d) ?[年月년월]", "/"),
        (r"(?<=\d)[日일]", " "),
        (r"(\d+)[時时点시] ?(\d+)[分분] ?(\d+)[秒초]", r"\1:\2:\3"),
        (r"(\d+)[時时点시] ?(\d+)[分분]", r"\1:\2"),
        (r"(?<=\d) ?h ?(?=\d\d\b)", ":"),
    )
]
_OFFSET = r"(?P<between>\D*?)(?P<sign>[+-])(?P<hours>\d\d?)(?::?(?P<minutes>[0-5]\d))?(?=\D*$)"
_CLOCKS = [
    re.compile(rf"{clock}(?:{_OFFSET})?")
    for clock in (
        r"(?<![\d:])(?P<clock>\d\d?:\d\d?(?::\d\d?(?:[.,]\d{1,9})?)?)(?![\d:])",
        r"(?<= )(?P<clock>\d\d?\.\d\d(?:\.\d\d)?)(?=\D*$|\D*[+-][\d:]+$)",
        r"(?<![\d./-])(?P<clock>\d\d?)(?= ?[ap]\.? ?m\b)",
    )
]


class TimeReading(NamedTuple):
    times: dict[str, datetime]  # by the order of the date's numbers, with day-first last
    orders: tuple[str, ...] = ()  # that a date of this shape may be in
    has_clock: bool = True


@lru_cache(maxsize=100_000)  # each download of a form repeats the times of the last
def read_whole(text: str) -> TimeReading:
    if len(text) > _LONGEST:
        return TimeReading({})
    text = " ".join(unicodedata.normalize("NFKC", text).casefold().split())
    if re.fullmatch(r"[3-6]\d{4}([.,]\d+)?", text):  # a spreadsheet's count of days
        seconds = round(float(text.replace(",", ".")) * 86400)
        counted = _SPREADSHEET_EPOCH + timedelta(seconds=seconds)
        return TimeReading({"ymd": counted}, has_clock=not text.isdecimal())
    if re.fullmatch(r"1\d{9}(\d{3}|\.\d+)?", text):  # Unix time, in seconds or milliseconds
        return TimeReading({"ymd": datetime.fromtimestamp(int(text[:10]), UTC)})
    for pattern, plain in _RESPELLINGS:
        text = pattern.sub(plain, text)
    clock = next(filter(None, (pattern.search(text) for pattern in _CLOCKS)), None)
    word_follows = clock is not None and text[clock.end("clock") :].lstrip()[:1].isalpha()
    if clock:
        text = f"{text[: clock.start()]} {clock['between'] or ''} {text[clock.end() :]}"
    ways = list(read_words(re.sub(r"\d+", " ", text)))
    if word_follows:  # "12:05 SA" is Vietnamese for a.m., and not German for Saturday
        ways = [words for words in ways if words.afternoon is not None] or ways
    readings = [_reading(text, clock, words) for words in ways]
    readings = [reading for reading in readings if reading.times]
    # "Listopad" is October in Zagreb and November in Prague.
    agreed = readings and all(reading.times == readings[0].times for reading in readings)
    return readings[0] if agreed else TimeReading({})


def _reading(text: str, clock: re.Match[str] | None, words: Words) -> TimeReading:
    numbers = re.findall(r"\d+", text)
    orders = _orders(text, numbers, words)
    times = {}
    for order in orders:
        with suppress(ValueError):
            day = _day(dict(zip(order, numbers, strict=True)), words)
            times[order] = datetime.combine(day, _clock(clock, words), _zone(clock, words, day))
    return TimeReading(times, orders, clock is not None)


def _orders(text: str, numbers: list[str], words: Words) -> tuple[str, ...]:
    if words.month:
        return ("yd", "dy")
    if numbers and len(numbers[0]) == 4:
        return ("ymd",)
    if re.search(r"\d(\.| th)", text[: text.rfind(numbers[-1])] if numbers else ""):
        return ("ymd", "dmy")  # nobody puts the month first with dots, or with Vietnamese "tháng"
    return ("mdy", "ymd", "dmy")


def _day(fields: dict[str, str], words: Words) -> date:
    year = int(fields["y"])
    if len(fields["y"]) == 2 and year in _SHORT_YEARS:
        year += 2000
    if year not in _YEARS or any(len(fields.get(field, "")) > 2 for field in "md"):
        raise ValueError
    day = date(year, words.month or int(fields["m"]), int(fields["d"]))
    if words.weekday not in (None, day.weekday()):
        raise ValueError
    return day


def _clock(clock: re.Match[str] | None, words: Words) -> time:
    if not clock:
        if words.afternoon is not None:
            raise ValueError
        return time()
    hour, minute, second, fraction = [*re.split("[:.,]", clock["clock"]), "0", "0", "0"][:4]
    hours = int(hour)
    if words.afternoon is not None:
        if hours > (23 if words.afternoon else 12):
            raise ValueError
        hours = hours % 12 + 12 * words.afternoon
    return time(hours, int(minute), int(second), int(fraction.ljust(6, "0")[:6]))


def _zone(clock: re.Match[str] | None, words: Words, day: date) -> tzinfo | None:
    names = [ABBREVIATIONS[words.abbreviation]] if words.abbreviation else []
    names += [named_offsets(*words.zone, day.year)] if words.zone else []
    if clock and clock["sign"]:
        east = int(clock["hours"]) + int(clock["minutes"] or 0) / 60
        east *= -1 if clock["sign"] == "-" else 1
        if abs(east) > 14 or any(hours != (0,) and east not in hours for hours in names):
            raise ValueError
        return timezone(timedelta(hours=east))
    if not names:
        return None
    [hours] = names
    if not hours:
        raise ValueError
    return timezone(timedelta(hours=hours[0])) if len(hours) == 1 else UnsureZone(hours)
