"""Canvas's Student Analysis: a pair of columns, answer and points, for each variant drawn."""

import re

from quizgen.classroom.downloads.attempts import AnswerCell, Boxes, Download, QuizAttempt
from quizgen.classroom.quiz import Code, find_code
from quizgen.classroom.students import clean_id
from quizgen.classroom.tables.responses import Submission
from quizgen.classroom.tables.student_columns import cell
from quizgen.classroom.tables.table import FileOptions, Table, header_key
from quizgen.classroom.tables.time_columns import find_times
from quizgen.render.plain import one_line

QUESTION_TITLE = re.compile(r"[0-9]+: ")

_BETWEEN_BOXES = re.compile(r"(?<!\\),")
_POINTS = re.compile(r"[0-9]{1,6}([.,][0-9]{1,20})?")
_FEWEST_WITH_SIS = 6  # columns before the time: name, id, sis_id and three about the section


def variant_columns(table: Table) -> dict[int, Code]:
    return {
        at: code
        for at, title in enumerate(table.header[:-1])
        if QUESTION_TITLE.match(title) and (code := find_code(title))
    }


def read_canvas(table: Table, variants: dict[int, Code], reading: FileOptions) -> Download:
    questions = [at for at, title in enumerate(table.header) if QUESTION_TITLE.match(title)]
    keys = [header_key(title) for title in table.header[: questions[0]]]
    aside = table.titled(reading.ignore_column)
    written = find_times(table, aside | set(range(len(keys), len(table.header))))
    has_sis = min(written.columns, default=0) >= _FEWEST_WITH_SIS

    def column(key: str, place: int | None) -> int | None:
        """By its English header, or else by its usual place."""
        return keys.index(key) if key in keys else place if len(keys) > (place or 0) else None

    name_at, canvas_id_at, section_at = column("name", 0), column("id", 1), column("section", None)
    id_at = column("sisid", 2 if has_sis else None)
    if reading.id_column:
        id_at = table.named(reading.id_column)
    worth = {code.number: _points(table.header[at + 1]) for at, code in variants.items()}
    attempts = [
        QuizAttempt(
            Submission(
                row=number,
                answers={},
                id=clean_id(cell(cells, id_at) or cell(cells, canvas_id_at)),
                name=one_line(cell(cells, name_at)),
                canvas_id=clean_id(cell(cells, canvas_id_at)),
                section=one_line(cell(cells, section_at)),
                out_of=sum(worth.values()),
                time=time,
                times=times,
                time_doubt=written.doubt,
            ),
            [
                AnswerCell(code, cells[at], _points(cells[at + 1]))
                for at, code in variants.items()
                if cells[at] or cells[at + 1]  # a variant that was not drawn has no points either
            ],
        )
        for (number, cells), (time, times) in zip(table.rows, written.read(), strict=True)
    ]
    foreign = [table.header[at] for at in questions if at not in variants]
    return Download(attempts[::-1], foreign=foreign)  # Canvas lists the newest first


def canvas_boxes(reply: AnswerCell, count: int) -> Boxes:
    """Boxes are joined by commas, and a typed comma has a backslash before it."""
    if not reply.cell and not reply.points:
        return Boxes([""] * count)
    texts = [text.replace("\\,", ",").strip() for text in _BETWEEN_BOXES.split(reply.cell)]
    if len(texts) == count and reply.cell:
        return Boxes(texts)
    # Canvas drops what looks like a tag, from < to >, so even the first boxes may have moved.
    whole = len(texts) - 1 if len(texts) < count else 0
    texts = (texts + [""] * count)[:count]
    return Boxes(texts, frozenset(range(whole, count)), frozenset(range(whole)))


def _points(text: str) -> float:
    return float(text.replace(",", ".")) if _POINTS.fullmatch(text) else 0
