"""Says what a wrong download is, and how to get the right one."""

import re
from pathlib import Path

from quizgen.classroom.downloads.canvas_report import QUESTION_TITLE
from quizgen.classroom.downloads.moodle_report import FIRST_PART
from quizgen.classroom.issued import Issued
from quizgen.classroom.messages import quoted
from quizgen.classroom.quiz import Quiz
from quizgen.classroom.tables.table import Table, header_key
from quizgen.errors import QuizgenError

_STEPS = {
    "moodle": "In Moodle, open the quiz {}, then Results, and choose Responses in the menu. Tick "
    "'question text' and 'response', press Show report, and download the table as HTML.",
    "canvas": "In Canvas, open the quiz {}, then Quiz Statistics, and choose Student Analysis.",
}
_NO_CODES = "is another quiz's report: none of its questions has a code"
_QUESTION_GRADE = re.compile(r".*\d\s*/\s*\d+[.,]\d+|q\d{4,}")  # "Q. 1 /4.00"; in JSON, "q1400"


def wrong_download(path: Path, what: str, issued: Issued, quiz: Quiz) -> QuizgenError:
    return QuizgenError(f"{path} {what}. {_STEPS[quiz.platform].format(quoted(issued.heading))}")


def is_new_quizzes(table: Table) -> bool:
    return bool({"itemtype", "earnedpoints"} & set(map(header_key, table.header)))


NEW_QUIZZES = (
    "is a New Quizzes report, which does not say where one box ends and the next begins. The "
    "quiz must be a Classic one: import quiz.zip with 'Import existing quizzes as New Quizzes' "
    "unticked, and have it sat there"
)


def what_it_is(table: Table) -> str:
    """Of a table in which no question has a code."""
    if any(map(QUESTION_TITLE.match, table.header)):
        return _NO_CODES
    if any(map(_QUESTION_GRADE.fullmatch, table.header)):
        return "is Moodle's Grades report, which holds scores and no answers"
    if not table.rows:
        return "has no attempts in it"
    for _, cells in table.rows:
        answered = [at for at, text in enumerate(cells) if FIRST_PART.match(text) and at]
        if answered and len(cells[answered[0] - 1]) > 40:
            return _NO_CODES
        if answered:
            return "lacks the question text, which alone says which variants each student had"
    return "is not the quiz's own report of answers, with the text of each question"
