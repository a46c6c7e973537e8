"""Brings a history of format 1 up to date. It kept a sitting for each bank, skill and exam."""

from collections.abc import Iterator
from pathlib import PurePosixPath, PureWindowsPath

import msgspec

from quizgen.practice import BUILT_IN_COURSE
from quizgen.practice.database import Database
from quizgen.practice.sittings import Bookmark, Sitting


def old_sittings(db: Database) -> Iterator[tuple[str, str, Bookmark, Bookmark, Sitting]]:
    """Each one's learner, course, place as chosen and as labelled, and itself; the latest last."""
    banks = db.execute("SELECT learner, bank, course FROM banks ORDER BY rowid")
    courses = {(learner, bank): course for learner, bank, course in banks}
    rows = db.execute("SELECT learner, scope, sitting FROM sittings ORDER BY rowid").fetchall()
    for learner, scope, text in rows:
        bank, skill, mock = scope.rsplit("|", 2)
        is_file = PurePosixPath(bank).is_absolute() or PureWindowsPath(bank).is_absolute()
        course = courses.get((learner, bank)) if is_file else BUILT_IN_COURSE
        sitting = msgspec.json.decode(text, type=Sitting)
        if course and sitting.attempts:  # with no course, its bank has moved and set another
            chosen = Bookmark(bank, skill or None, int(mock) if mock else None)
            labelled = msgspec.structs.replace(chosen, bank="" if is_file else bank)
            yield learner, course, chosen, labelled, sitting
