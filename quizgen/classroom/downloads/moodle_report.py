"""Moodle's Responses report. Its headers are translated, so its columns are told by their cells."""

import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise

from quizgen.classroom.downloads.attempts import AnswerCell, Boxes, Download, QuizAttempt
from quizgen.classroom.quiz import Code, find_code
from quizgen.classroom.students import clean_id
from quizgen.classroom.tables.cells import TableRow
from quizgen.classroom.tables.responses import Submission
from quizgen.classroom.tables.student_columns import address_in, cell, find_senders
from quizgen.classroom.tables.table import FileOptions, Table, header_key
from quizgen.classroom.tables.time_columns import find_times
from quizgen.classroom.tables.times import looks_like_time, read_times
from quizgen.classroom.tables.workbooks import SpaceEnded

_NOTHING = "-"
# "part 1:", in the language that the student had on when they submitted.
FIRST_PART = re.compile(r"([^\d:;]{0,20})1([^\d:;]{0,12}?[:：])")
NUMBERED_TITLE = re.compile(r"(?![\W_])[^\d:@/=()]{1,40}(\d{1,3})[^\d:@/=()]{0,12}")

_CODE_WITHIN = 200
_MAXIMUM = re.compile(r"\D+/\s*([0-9]{1,6}(?:[.,][0-9]{1,5})?)")
_RIGHT_ANSWER = re.compile("right|corre[ct]|richtig|bonne|juist|certa|esatta|poprawn|правильн|正")


def question_columns(table: Table) -> dict[int, Code]:
    """Each column of question text, with its usual code."""
    columns = {}
    for at in range(len(table.header)):
        texts = Counter(text for text in table.column(at) if text not in ("", _NOTHING))
        codes = [code for text, n in texts.most_common() for code in [_code(text)] * n if code]
        # A student may type a code into a box, but no box holds the question's text.
        if 2 * len(codes) > texts.total() and not any(map(FIRST_PART.match, texts)):
            columns[at] = codes[0]
    return columns


def response_columns(table: Table, questions: dict[int, Code]) -> dict[int, int]:
    """For each question's column, the next with its number. A teacher can untick these."""
    numbers = _numbered(table)
    others = [
        at
        for at in numbers
        if at not in questions and not _RIGHT_ANSWER.search(header_key(table.header[at]))
    ]
    return {
        question: min(alike, key=lambda at: (at < question, at))
        for question in questions
        if (alike := [at for at in others if numbers[at] == numbers.get(question)])
    }


def read_moodle(table: Table, questions: dict[int, Code], reading: FileOptions) -> Download:
    numbered, responses = _numbered(table), response_columns(table, questions)
    answers = {*questions, *responses.values()}
    who = find_senders(table, reading.id_column, answers)
    email_at = None if reading.id_column else who.email
    if not who.names[1:] and not {0, 1} & {who.id, who.login, who.email}:
        who = who._replace(names=(1, 0))  # Moodle's own order, under headers that are not known
    maximum = next(filter(None, map(_MAXIMUM.fullmatch, table.header)), None)

    def signed(row: TableRow, **more: object) -> Submission:
        address = address_in(row.cells, email_at)
        login = "" if address else cell(row.cells, who.login)
        return Submission(
            row=row.number,
            answers={},
            id=clean_id(cell(row.cells, who.id) or login),
            email=address,
            name=who.name(row.cells),
            out_of=float(maximum[1].replace(",", ".")) if maximum else 0,
            **more,  # type: ignore[arg-type]
        )

    def replies(cells: list[str]) -> list[AnswerCell]:
        # A last space is a sign of a cut answer, unless something has padded every cell.
        is_padded = isinstance(cells[0], SpaceEnded)
        return [
            AnswerCell(
                _code(cells[at]) or usual._replace(variant=0),
                str(cells[responses[at]]) if is_padded else cells[responses[at]],
            )
            for at, usual in questions.items()
        ]

    begun = [row for row in table.rows if any(row.cells[at] != _NOTHING for at in questions)]
    finished = replace(table, rows=[row for row in begun if _is_finished(row.cells, responses)])
    aside = table.titled(reading.ignore_column)
    written = find_times(finished, answers | aside | set(who.names))
    attempts = [
        QuizAttempt(
            signed(row, time=time, times=times, time_doubt=written.doubt), replies(row.cells)
        )
        for row, (time, times) in zip(finished.rows, written.read(), strict=True)
    ]
    # Times stop at the minute, so two attempts can end together. The later to start comes last.
    start_at = next((at for at in written.columns if at != written.columns[0]), None)
    started = read_times([cell(row.cells, start_at) for row in finished.rows])
    if all(started):
        order = sorted(range(len(attempts)), key=lambda at: started[at][0].replace(tzinfo=None))
        attempts = [attempts[at] for at in order]
    unfinished = [signed(row) for row in begun if not _is_finished(row.cells, responses)]
    # A header such as "Question 7", where no code was found, is another question's.
    like_ours = {re.sub(r"\d+", "", table.header[at]) for at in questions}
    foreign = [
        table.header[at]
        for at in numbered
        if at not in questions and re.sub(r"\d+", "", table.header[at]) in like_ours
    ]
    return Download(attempts, unfinished, foreign)


def moodle_boxes(reply: AnswerCell, count: int) -> Boxes:
    """Nothing in `part 1: 25/6; part 2: 4` is escaped, and a cut takes the labels with it."""
    text, first = reply.cell, FIRST_PART.match(reply.cell)
    if not first:
        return Boxes([""] * count, frozenset(range(count)))
    labels = [f"; {first[1]}{number}{first[2]}" for number in range(2, count + 1)]
    earliest, latest = [], []
    start, end = first.end(), len(text)
    for label in labels:
        earliest.append(at := text.find(label, start))
        start = start if at < 0 else at + len(label)
    for label in reversed(labels):
        latest.append(at := text.rfind(label, first.end(), end))
        end = end if at < 0 else at
    # A label that is lost, or that a student typed too, puts the box on each side in doubt.
    unsure = [n for n, at in enumerate(earliest) if at < 0 or at != latest[-1 - n]]
    damaged = {box for n in unsure for box in (n, n + 1)}
    if isinstance(text, SpaceEnded):  # Moodle trims an answer before it cuts it
        damaged.add(count - 1)
    found = [(0, 0, first.end())]
    found += [(n + 1, at, at + len(labels[n])) for n, at in enumerate(earliest) if at >= 0]
    texts = [""] * count
    for (box, _, start), (_, end, _) in pairwise([*found, (count, len(text), 0)]):
        texts[box] = text[start:end].strip()
    return Boxes(texts, frozenset(damaged))


def _code(text: str) -> Code | None:
    return find_code(text[:_CODE_WITHIN])


def _numbered(table: Table) -> dict[int, str]:
    titles = map(NUMBERED_TITLE.fullmatch, table.header)
    return {at: title[1] for at, title in enumerate(titles) if title}


def _is_finished(cells: list[str], responses: dict[int, int]) -> bool:
    """An attempt that is still open, or was never submitted, has a start and a dash for its end."""
    before = cells[: min(responses)]
    times = sum(map(looks_like_time, before))
    if times == 1 and before.count(_NOTHING) > 1:  # the end and the duration
        return False
    return times > 1 or any(cells[at] != _NOTHING for at in responses.values())
