"""The day of a learner's exam, however it is typed."""

import re
from calendar import day_abbr
from contextlib import suppress
from datetime import date, datetime, timedelta

from quizgen.english import counted
from quizgen.errors import QuizgenError

_NO_EXAM = ("", "none", "no", "off")
_NEAR_DAYS = {"today": 0, "tomorrow": 1}
_WEEKDAY = re.compile(r"(?:on |this )?(mon|tue|wed|thu|fri|sat|sun)(?:s|nes|rs?|ur)?(?:day)?\b ?")
_AHEAD = re.compile(r"(?:in )?(\d{1,3}) ?(d|w)(?:ays?|eeks?)?")
_FILLER = re.compile(r"(?<=\d)(?:st|nd|rd|th)\b|\b(?:of|the)\b|(?<=sep)t\b")
_WITH_MONTH = ("%d %m", "%m %d", "%d %b", "%b %d", "%d %B", "%B %d")
_FURTHEST = timedelta(days=731)


def read_exam_day(given: date | str, today: date) -> date | None:
    """None takes the exam away. A day that has passed, or could be two days, is refused."""
    if isinstance(given, date):
        readings = {given.date() if isinstance(given, datetime) else given}
    elif (text := " ".join(str(given)[:100].casefold().split())) in _NO_EXAM:
        return None
    else:
        readings = _readings(text, today)
    example = today + timedelta(days=3)
    cure = f"Give the exam's day like {example}, or as 'tomorrow', 'Friday' or 'in 3 days'."
    ahead = sorted(day for day in readings if day >= today)
    if not readings:
        raise QuizgenError(f"'{str(given)[:100]}' is not a date. {cure}")
    if not ahead:
        raise QuizgenError(f"{spelled(max(readings))} has passed. {cure}")
    if len(ahead) > 1:
        raise QuizgenError(f"'{given}' could be {' or '.join(map(spelled, ahead))}. {cure}")
    if ahead[0] - today > _FURTHEST:
        raise QuizgenError(f"{spelled(ahead[0])} is over two years away. {cure}")
    return ahead[0]


def _readings(text: str, today: date) -> set[date]:
    if text in _NEAR_DAYS:
        return {today + timedelta(days=_NEAR_DAYS[text])}
    if ahead := _AHEAD.fullmatch(text):
        return {today + timedelta(days=int(ahead[1]) * (7 if ahead[2] == "w" else 1))}
    with suppress(ValueError):
        return {datetime.fromisoformat(text.upper()).date()}
    if weekday := _WEEKDAY.fullmatch(text):
        wanted = [name.casefold() for name in day_abbr].index(weekday[1])
        return {today + timedelta(days=(wanted - today.weekday()) % 7)}
    words = " ".join(re.findall(r"\w+", _FILLER.sub("", _WEEKDAY.sub("", text))))
    shapes = ("%Y %m %d", *(f"{each} {year}" for each in _WITH_MONTH for year in ("%Y", "%y")))
    days = {day for shape in shapes if (day := _parsed(words, shape))}
    for shape in _WITH_MONTH:  # with no year, the nearest such day
        years = (_parsed(f"{words} {today.year + step}", f"{shape} %Y") for step in (-1, 0, 1))
        days.update(sorted(filter(None, years), key=lambda day: abs(day - today))[:1])
    return days


def _parsed(words: str, shape: str) -> date | None:
    with suppress(ValueError):
        return datetime.strptime(words, shape).date()
    return None


def spelled(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B} {day.year}"


def countdown(day: date, today: date) -> str:
    left = (day - today).days
    when = {0: "today", 1: "tomorrow"}.get(left) or f"in {counted(left, 'day')}"
    return f"Exam {when}, on {spelled(day)}."
