"""Tells a platform's scores from students' answers."""

import re
from collections.abc import Iterable
from math import isclose

from quizgen.classroom.messages import listed, quoted
from quizgen.classroom.tables.table import Table, header_key
from quizgen.errors import QuizgenError

_SCORE = (
    "(?:scores?|points?|pts|marks?|grade|punkte|punktzahl|bewertung|note|nota|puntos|puntuaci[oó]n"
    "|calificaci[oó]n|pontos|pontua[cç][aã]o|punteggio|punti|punten|cijfer|po[aä]ng|得分|分数|点数)"
)
_NUMBER = r"\d+(?:[.,]\d+)?"
_NUMBER_CELL = re.compile(rf"{_NUMBER}(?:E[+-]\d\d)?")  # as a spreadsheet may write it
# What follows a part's label: "/4.00", "score", "[Score]", "Points Grade <Numeric MaxPoints:2>".
_SCORE_TITLE = re.compile(
    rf"\s*/\s*\d+[.,]\d\d|[\W_]*(?:{_SCORE}|feedback)(?: grade.*| earned| awarded)?[\W_]*"
    rf"|.*\[(?:total pts.*|{_SCORE}|feedback)\].*",
    re.DOTALL,
)
_OUT_OF = re.compile(rf"(?:/|out of|max\.?)\s*({_NUMBER})\W*$|({_NUMBER})\s*{_SCORE}\W*$")
_SCORE_CELL = re.compile(r"(?:--|\d+[.,]\d\d) / \d+")
_TOTAL = re.compile(rf"(?:total|sum|gesamt|(?:total|final|overall|current)?{_SCORE})\d*")
_CURE = "Give a file of what the students typed, with a column for each part."


def is_total(title: str) -> bool:
    return bool(_TOTAL.fullmatch(header_key(title)))


def could_be_points(text: str, out_of: int) -> bool:
    number = _number(text)
    return number is not None and number <= out_of


def is_score_column(after_label: str, cells: list[str]) -> bool:
    filled = list(filter(None, cells))
    return bool(_SCORE_TITLE.fullmatch(after_label)) or (
        bool(filled) and all(map(_SCORE_CELL.fullmatch, filled))
    )


def refuse_platform_report(table: Table) -> None:
    """Stops at a file whose layout shows that it holds marks, or answers of another form."""
    keys = set(map(header_key, table.header))
    if {"total", "outof", "status"} <= keys:
        raise QuizgenError(
            f"{table.path} holds marks that quizgen wrote, not students' answers. Give the file "
            "of responses. To change a mark, use `quizgen override`."
        )
    pairs = zip(table.header, table.header[1:], strict=False)
    if {"ncorrect", "earnedpoints"} & keys or any(
        re.match(r"\d{3,}: ", title) and re.fullmatch(_NUMBER, points) for title, points in pairs
    ):
        what = "Canvas's Student Analysis, which holds Canvas's own scores and questions"
    elif any(header_key(row.cells[0]) == "pointspossible" for row in table.rows[:3]):
        what = "a gradebook, which holds scores"
    elif any(text.startswith("part 1:") for row in table.rows[:20] for text in row.cells):
        what = "Moodle's Responses report, which holds Moodle's own scores and questions"
    else:
        return
    raise QuizgenError(f"{table.path} is {what}, not answers to this worksheet. {_CURE}")


def holds_scores(table: Table, columns: Iterable[int]) -> QuizgenError:
    titles = listed((quoted(table.header[index]) for index in columns), 4)
    return QuizgenError(
        f"{table.path} holds scores, not students' answers, under {titles}. {_CURE} If these are "
        "answers, head each with its label alone, such as 1a, and take out any column of totals."
    )


def are_scores(table: Table, columns: list[int]) -> bool:
    """Whether the parts' cells add up to a total, or all lie within their headers' points."""
    rows = []
    for _, cells in table.rows:
        numbers = [_number(cells[index]) for index in columns]
        if None in numbers:
            return False
        rows.append([number or 0 for number in numbers])
    if not any(map(any, rows)):
        return False
    limits = [_OUT_OF.search(table.header[index][-40:].lower()) for index in columns]
    most = [_number(limit[1] or limit[2]) or 0 for limit in limits if limit]
    if len(most) == len(columns) and all(
        number <= limit for row in rows for number, limit in zip(row, most, strict=True)
    ):
        return True
    return any(
        all(
            isclose(sum(row), _number(total) or 0, abs_tol=0.011 * len(row))
            for row, total in zip(rows, table.column(index), strict=True)
        )
        for index, title in enumerate(table.header)
        if is_total(title)
    )


def _number(text: str) -> float | None:
    if text.lower() in ("", "-", "ex", "n/a"):
        return 0
    return float(text.replace(",", ".")) if _NUMBER_CELL.fullmatch(text) else None
