"""Checks an extension, which may be given before any answers have come in."""

from quizgen.classroom.grading.deadlines import class_due, extended_time, stored_time
from quizgen.classroom.issued import Issued
from quizgen.classroom.messages import quoted
from quizgen.classroom.owners.matching import Matcher
from quizgen.classroom.responses.ledger import Settings
from quizgen.classroom.review.decisions import Extension
from quizgen.classroom.students import clean_id
from quizgen.classroom.tables.times import is_after, read_due
from quizgen.errors import QuizgenError


def extension(
    issued: Issued, matcher: Matcher, settings: Settings, id: str, time: str
) -> Extension:
    student = clean_id(id)
    if not matcher.find(student) and (issued.roster or not student):
        raise QuizgenError(
            f"No student has the id or address {quoted(id)}. Give one from the roster; "
            "a late student needs `quizgen worksheet --roster FILE --add` first."
        )
    try:
        until = stored_time(read_due(time, settings.dates))
    except QuizgenError as error:
        raise QuizgenError(str(error).removeprefix("--due ")) from None
    due = class_due(issued, settings)
    if due and not is_after(extended_time(until, due), due):
        raise QuizgenError(
            f"{quoted(time)} is not after the class's due time, {due:%Y-%m-%d %H:%M}. Give a "
            "later one. To take an extension back, use `quizgen undo`."
        )
    return Extension(matcher.id_now(student), until)
