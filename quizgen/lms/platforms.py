"""The files that the platforms take."""

from collections.abc import Callable, Iterable
from typing import Any, BinaryIO, NamedTuple

from quizgen.lms import canvas, canvas_items, cloze, moodle_backup, moodle_xml
from quizgen.lms.pools import Convert, Pool, QuizSettings


class FileKind(NamedTuple):
    exported: Convert[Any]
    write: Callable[[BinaryIO, Iterable[Pool[Any]], QuizSettings], None]


FILE_KINDS = {
    ".mbz": FileKind(cloze.exported, moodle_backup.write),
    ".xml": FileKind(moodle_xml.exported, moodle_xml.write),
    ".zip": FileKind(canvas_items.exported, canvas.write),
}
