"""Reads a quiz's download: which variants each attempt had, and what was typed in each box."""

from functools import cache
from pathlib import Path

from msgspec.structs import replace

from quizgen.classroom.downloads import canvas_report, moodle_report, refusals
from quizgen.classroom.downloads.attempts import AnswerCell, Boxes, Download, QuizAttempt
from quizgen.classroom.issued import Issued
from quizgen.classroom.messages import listed, quoted, topic_notes
from quizgen.classroom.quiz import Code, Quiz, mixed_id
from quizgen.classroom.tables.cells import NotATable
from quizgen.classroom.tables.responses import LONGEST_ANSWER, Damage, Responses, Submission
from quizgen.classroom.tables.student_columns import identity_likeness
from quizgen.classroom.tables.table import FileOptions, Table, read_table
from quizgen.errors import QuizgenError
from quizgen.kinds import kind_named
from quizgen.marking import read_part, says_no_answer
from quizgen.render.plain import one_line

_PARTED = {"moodle": moodle_report.moodle_boxes, "canvas": canvas_report.canvas_boxes}
# A cut in the last box leaves no trace, so these endings are tried on what is left. Moodle cuts at
# any < with no space after it, and Canvas only where a letter follows.
_LOST_ENDS = {"moodle": ("<x<999999", "<999999"), "canvas": ("<x<999999", "<inf")}
_CURES = {
    "moodle": "Moodle cuts an answer at <. Download the report as HTML, which is never cut, and "
    "mark that; or see the attempt under Results.",
    "canvas": "Canvas cuts an answer at < before a letter. See the attempt in SpeedGrader.",
}
_IMITATED = "A box holds text like Moodle's own labels. See the attempt under Results."
_LONGEST_CELL_SHOWN = 150


def read_download(path: Path, issued: Issued, quiz: Quiz, reading: FileOptions) -> Responses:
    def refusal(what: str) -> QuizgenError:
        return refusals.wrong_download(path, what, issued, quiz)

    def own(columns: dict[int, Code]) -> dict[int, Code]:
        kept = {at: code for at, code in columns.items() if code.stamp == quiz.stamp}
        if not kept:
            stamp = next(iter(columns.values())).stamp
            raise refusal(f"is another quiz's report: its codes start {stamp}, not {quiz.stamp}")
        numbers = range(1, len(issued.sample()) + 1)
        if lacking := sorted(set(numbers) - {code.number for code in kept.values()}):
            raise refusal(f"lacks question {listed(lacking)}, so it is not the whole report")
        return kept

    try:
        table = read_table(path, _likeness, reading.encoding, has_prose=True)
    except NotATable:
        raise refusal("is a PDF, in which the answers are no longer a table") from None
    if refusals.is_new_quizzes(table):
        raise refusal(refusals.NEW_QUIZZES)
    if columns := canvas_report.variant_columns(table):
        download = canvas_report.read_canvas(table, own(columns), reading)
        reader = _AttemptReader(issued, table, "canvas")
    elif columns := moodle_report.question_columns(table):
        columns = own(columns)
        if moodle_report.response_columns(table, columns).keys() != columns.keys():
            raise refusal("has the questions, but not the students' responses")
        download = moodle_report.read_moodle(table, columns, reading)
        reader = _AttemptReader(issued, table, "moodle")
    else:
        raise refusal(refusals.what_it_is(table))
    if not download.attempts:
        raise QuizgenError(f"{path} has no finished attempt. Download it again once there is one.")
    return Responses(path, list(map(reader.answered, download.attempts)), _notes(table, download))


def _likeness(cells: list[str]) -> int:
    titles = (moodle_report.NUMBERED_TITLE.fullmatch, canvas_report.QUESTION_TITLE.match)
    # Cut at the wrong separator, a line of a question's text can have many such cells.
    numbered = sum(any(title(text) for title in titles) for text in cells)
    return identity_likeness(cells, None) + min(numbered, 1)


def _notes(table: Table, download: Download) -> list[str]:
    topics = {
        "Attempts that were not submitted, so not marked": [
            row.id or row.email for row in download.unfinished
        ],
        "Not this quiz's questions, so their points are not in the marks or the upload": list(
            map(quoted, download.foreign)
        ),
    }
    return table.notes + topic_notes(topics)


class _AttemptReader:
    def __init__(self, issued: Issued, table: Table, platform: str) -> None:
        self._questions, self._platform = issued.sample(), platform
        self._is_cut = not table.is_page
        self._may_go_on = cache(self._could_be_a_start)

    def answered(self, attempt: QuizAttempt) -> Submission:
        answers, damage, variants = {}, {}, []
        for number, question in enumerate(self._questions, 1):
            replies = [reply for reply in attempt.replies if reply.code.number == number]
            variants.append(replies[0].code.variant if len(replies) == 1 else 0)
            cell = replies[0].cell if replies else ""
            boxes = self._boxes(number, replies)
            for at, label in enumerate(question.labels(number)):
                answers[label] = boxes.texts[at][:LONGEST_ANSWER]
                if at in boxes.damaged or at in boxes.doubtful:
                    damage[label] = Damage(self._why(cell), is_sure=at in boxes.damaged)
        return replace(attempt.row, answers=answers, damage=damage, paper=mixed_id(variants))

    def _boxes(self, number: int, replies: list[AnswerCell]) -> Boxes:
        parts = self._questions[number - 1].parts
        if not replies:
            return Boxes([""] * len(parts), frozenset(range(len(parts))))
        if not parts[1:] and kind_named(parts[0].kind).is_by_hand:
            return Boxes([str(replies[0].cell)])
        boxes = _PARTED[self._platform](replies[0], len(parts))
        if self._is_cut and self._may_go_on(number, boxes.texts[-1][:LONGEST_ANSWER]):
            return boxes._replace(doubtful=boxes.doubtful | {len(parts) - 1})
        return boxes

    def _could_be_a_start(self, number: int, text: str) -> bool:
        """Whether the text is how an inequality for the question's last part would begin."""
        part, ends = self._questions[number - 1].parts[-1], _LOST_ENDS[self._platform]
        readings = (read_part(part, text + end) for end in ends)
        # Anything may follow a yes or a letter, and changes nothing.
        return (
            bool(text)
            and not says_no_answer(text)
            and any(each.readable and not each.picked for each in readings)
        )

    def _why(self, cell: str) -> str:
        has = f"'{one_line(cell, _LONGEST_CELL_SHOWN)}'" if cell else "nothing"
        cure = _CURES[self._platform] if self._is_cut else _IMITATED
        return f"The download has {has} for this question. {cure}"
