"""Reads and compares times, without guessing the order of a date or the meaning of a zone."""

import re
from collections import defaultdict
from datetime import datetime, timedelta, timezone
from typing import Literal

from quizgen.classroom.messages import quoted
from quizgen.classroom.tables.time_grammar import TimeReading, read_whole
from quizgen.classroom.tables.zones import ABBREVIATIONS, UnsureZone, hours_east
from quizgen.errors import QuizgenError

DateOrder = Literal["month-first", "day-first"]

_CLOCK = re.compile(r"\d(?:[:h]\d|[時时点시] ?)\d")
_DOTTED_CLOCK = re.compile(r"\d[^=]* \d\d?\.\d\d")
_PLACE = re.compile(r"[A-Za-z]+/[A-Za-z_/-]+$")
_ZONE_NAME = re.compile(r"\b[A-Za-z]{1,4}[Tt]$")
_CUSTOMARY_IN_DUE = ("bst", "cst", "pst")  # London's, Chicago's and Los Angeles's


def looks_like_time(text: str) -> bool:
    """Whether it seems to be a date with a clock time, in a language that is known or not."""
    text = text[:150]
    if _CLOCK.search(text):
        return len(re.findall(r"\d+", text)) >= 4
    return bool(_DOTTED_CLOCK.search(text) and read_whole(text).times)


def read_time(text: str) -> tuple[datetime, ...]:
    """What the text can mean: nothing, one time, or two with the day-first reading last."""
    return read_times([text])[0]


def read_times(texts: list[str]) -> list[tuple[datetime, ...]]:
    """A column's times. One date such as 25/6/2026 settles the order for all of its shape."""
    readings = {text: read_whole(text) for text in set(texts) if text}
    shown: dict[tuple[str, ...], set[str]] = defaultdict(set)
    for reading in readings.values():
        if len(reading.times) == 1:
            shown[reading.orders].update(reading.times)

    def settled(reading: TimeReading) -> tuple[datetime, ...]:
        orders = shown[reading.orders]
        kept = [time for order, time in reading.times.items() if orders == {order}]
        return tuple(dict.fromkeys(kept or reading.times.values()))

    return [settled(readings[text]) if text else () for text in texts]


def read_due(text: str, order: DateOrder | None) -> datetime:
    """A date with no time of day means the end of that day."""
    from zoneinfo import ZoneInfo

    text = text.strip()
    place, name = _PLACE.search(text), _ZONE_NAME.search(text)
    reading = read_whole(_PLACE.sub("", text))
    times = tuple(dict.fromkeys(reading.times.values()))
    unknown_zone = QuizgenError(
        f"--due {quoted(text)} ends in a time zone that quizgen does not know, or that has several "
        'meanings. Write it like "2026-10-05 17:00 +05:30" or "2026-10-05 17:00 Asia/Kolkata".'
    )
    if not times and name and read_time(text[: name.start()]):
        raise unknown_zone
    if not times or (len(times) > 1 and not order):
        fault = "could be day-first or month-first" if times else "is not a date and time"
        raise QuizgenError(f'--due {quoted(text)} {fault}. Write it like "2026-10-05 17:00".')
    due = times[-1 if order == "day-first" else 0]
    if place:
        try:
            due = due.replace(tzinfo=ZoneInfo(place[0]))
        except (KeyError, ValueError, OSError):
            raise unknown_zone from None
    elif isinstance(due.tzinfo, UnsureZone):
        if not name or name[0].lower() not in _CUSTOMARY_IN_DUE:
            raise unknown_zone
        due = _at(due, ABBREVIATIONS[name[0].lower()][0])
    return due if reading.has_clock else _end_of_day(due)


def is_after(time: datetime, other: datetime) -> bool:
    """Where either has no time zone, the two are taken to be on the same clock."""
    time, other = _near(time, other), _near(other, time)
    if time.utcoffset() is None or other.utcoffset() is None:
        return time.replace(tzinfo=None) > other.replace(tzinfo=None)
    return time > other


def doubt_about_lateness(text: str, time: datetime, due: datetime) -> str:
    """The cause and cure, if a time that was read may lie on either side of the due time."""
    zone = time.tzinfo
    if isinstance(zone, UnsureZone) and due.tzinfo and hours_east(due) not in zone.hours:
        meanings = [_at(time, hours) for hours in zone.hours]
        if len({meaning > due for meaning in meanings}) > 1:
            offsets = " or ".join(str(meaning.tzinfo) for meaning in meanings)
            return (
                f"The time zone of {quoted(text)} could be {offsets}, and that decides whether "
                "the row is late. Give --due as the file's own clock shows it, with no zone."
            )
    straddles = is_after(_end_of_day(time), due) and not is_after(time, due)
    if straddles and time.hour == 0 and not read_whole(text).has_clock:
        return (
            f"{quoted(text)} has no time of day, and that decides whether the row is late. Write "
            "it like 2026-10-05 13:05, or give --due as a date alone."
        )
    return ""


def _near(time: datetime, other: datetime) -> datetime:
    """Of a zone's several meanings, the one that is nearest to the other time's."""
    if not isinstance(time.tzinfo, UnsureZone) or other.utcoffset() is None:
        return time
    return _at(time, min(time.tzinfo.hours, key=lambda hours: abs(hours - hours_east(other))))


def _at(time: datetime, hours: float) -> datetime:
    return time.replace(tzinfo=timezone(timedelta(hours=hours)))


def _end_of_day(time: datetime) -> datetime:
    return time.replace(hour=23, minute=59, second=59, microsecond=999_999)
