"""Finds the column that says when each row was submitted."""

import re
from collections.abc import Callable, Iterable
from datetime import datetime
from typing import NamedTuple

from quizgen.classroom.messages import listed, quoted
from quizgen.classroom.tables.table import Table, any_header, header_key
from quizgen.classroom.tables.times import is_after, looks_like_time, read_time, read_times

_SAMPLE = 20

_EDITED = any_header("Last modified time")
_FORMS_OWN = any_header(
    """Timestamp, Completion time, Zeitstempel, Horodateur, Horodatage, Marca temporal, Tijdstempel,
    Carimbo de data/hora, Informazioni cronologiche, Tidsstämpel, Tidsstempel, Aikaleima,
    Sygnatura czasowa, Zaman damgası, Отметка времени, Dấu thời gian, 타임스탬프, タイムスタンプ,
    时间戳记, 時間戳記"""
)
_SUBMITTED = re.compile(
    "(?:date|time)?(?:submitted|completed|finished|received)(?:at|on|time|date)?"
    "|(?:submission|submit|end|finish)(?:time|date)"
)
_VAGUE = re.compile("datetime|time|date")
_ASKED = re.compile(r"[?？]|\b(?:you|your|birth|born|dob|deadline|due)\b", re.IGNORECASE)
_ABOUT_TIME = re.compile(r"\b(?:date|time)\b(?! ?(?:taken|spent|zone))", re.IGNORECASE)
_TICK = re.compile("yes|no|true|false|[ynx01]", re.IGNORECASE)
_STARTED = re.compile(r"\b(?:start|started|opened|began)\b", re.IGNORECASE)
_PART_OF_A_TIME = re.compile(r"\d\d?:\d\d.{0,12}|\d\d?[/-]\d\d?[/-]\d{2,4}|.*\d.*\b20\d\d\b.{0,9}")
# In any language, Microsoft Forms has the start, the end and the last edit in these columns.
_MICROSOFT_PAIR, _MICROSOFT_EDITED = [1, 2], 5


class WrittenTimes(NamedTuple):
    texts: list[str]  # one for each row
    columns: list[int]  # all that hold times, of submission or not
    doubt: str = ""  # why none of them can be trusted, and the cure

    def read(self) -> list[tuple[str, tuple[datetime, ...]]]:
        """Each row's text, with what it can mean. In doubt, it means nothing."""
        times = [()] * len(self.texts) if self.doubt else read_times(self.texts)
        return list(zip(self.texts, times, strict=True))


def find_times(table: Table, taken: set[int]) -> WrittenTimes:
    """`taken` holds the columns that are known to be something else."""
    filled = {i: list(filter(None, table.column(i)))[:_SAMPLE] for i in range(len(table.header))}
    keys = {i: header_key(table.header[i]) for i in filled if filled[i] and i not in taken}

    def named(header: re.Pattern[str], among: Iterable[int] = keys) -> list[int]:
        return [i for i in among if header.fullmatch(keys[i])]

    def holding(test: Callable[[str], object]) -> list[int]:
        return [
            i for i in keys if 2 * sum(bool(test(text)) for text in filled[i]) >= len(filled[i])
        ]

    def without(header: re.Pattern[str], among: list[int]) -> list[int]:
        return [i for i in among if not header.search(table.header[i])]

    def found(columns: list[int], doubt: str = "") -> WrittenTimes:
        texts = [next(filter(None, (cells[i] for i in columns)), "") for _, cells in table.rows]
        return WrittenTimes(texts, [*columns, *stamps], doubt)

    stamps = holding(looks_like_time)
    if own := named(_EDITED) + named(_FORMS_OWN)[:1]:
        return found(own)
    unasked = without(_ASKED, stamps)
    if likely := without(_STARTED, unasked) or unasked:
        chosen = _chosen(table, likely, named(_SUBMITTED, likely))
        return found(chosen) if chosen else found(likely, _doubt(table, likely))
    vague = named(_VAGUE)
    if sorted(keys[i] for i in vague) == ["date", "time"]:
        vague.sort(key=keys.__getitem__)
        texts = [" ".join(cells[i] for i in vague).strip() for _, cells in table.rows]
        return WrittenTimes(texts, vague)
    ticks = holding(_TICK.fullmatch)
    if titled := named(_SUBMITTED, (i for i in keys if i not in ticks)):
        return found(titled[:1])
    shaped = holding(_could_be_a_time)
    hinted = [i for i in keys if i in shaped or _ABOUT_TIME.search(table.header[i])]
    possible = stamps or without(_ASKED, hinted)
    if vague and set(possible) <= {vague[0]}:
        return found(vague[:1])
    return found(possible, _doubt(table, possible) if possible else "")


def _chosen(table: Table, stamps: list[int], titled: list[int]) -> list[int]:
    """Of the columns of dates with times, those to read, the best first."""
    first, *others = stamps
    if not others:
        return stamps
    if first == 0 and all(_never_later(table, other, first) for other in others):
        return [first]  # a form's own stamp comes first, and after whatever a student reports
    if first and others[0] == first + 1 and _never_later(table, first, first + 1):
        is_edited = stamps[:2] == _MICROSOFT_PAIR and _MICROSOFT_EDITED in stamps
        return [_MICROSOFT_EDITED] * is_edited + [first + 1]  # started, then finished
    return titled if len(titled) == 1 else []


def _never_later(table: Table, column: int, other: int) -> bool:
    pairs = zip(read_times(table.column(column)), read_times(table.column(other)), strict=True)
    return not any(a and b and is_after(a[0], b[0]) and is_after(a[-1], b[-1]) for a, b in pairs)


def _could_be_a_time(text: str) -> bool:
    if re.fullmatch(r"[\d.,]+", text):  # few numbers pass for a recent time
        return any(2020 <= time.year < 2040 for time in read_time(text))
    return len(text) < 40 and bool(
        _PART_OF_A_TIME.fullmatch(text) or re.match(r"20\d\d\W+\d", text)
    )


def _doubt(table: Table, columns: list[int]) -> str:
    titles = listed(quoted(table.header[index]) for index in columns)
    return (
        f"The time of submission may be in {titles}, but quizgen cannot be sure. Head the right "
        "column 'Timestamp', or name each that is not it with --ignore-column."
    )
