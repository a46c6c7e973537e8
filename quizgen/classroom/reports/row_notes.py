"""Says what became of every row of responses that was not simply marked."""

from collections.abc import Iterable
from datetime import datetime

from quizgen.classroom.grading.selection import LATE, LEFT_OUT, REPLACED, Selection
from quizgen.classroom.messages import listed, shown, topic_notes
from quizgen.classroom.students import folded, without_zeros
from quizgen.classroom.tables.responses import Submission


def row_notes(selection: Selection, due: datetime | None) -> list[str]:
    counting = selection.counting
    repeated = dict.fromkeys(m.student for _, m in selection.having(REPLACED) if m.student)
    late = [
        f"{match.student.id if match.student else row.id or row.email} ({row.time})"
        for row, match in selection.having(LATE)
    ]
    padded = [
        f"{row.id} as {student.id}"
        for student, row in counting.items()
        if row.id != student.id and without_zeros(row.id) == without_zeros(student.id)
    ]
    by_login = [
        f"{address} as {student.id}"
        for student, row in counting.items()
        if "@" in (address := row.id or row.email)
        and folded(address) not in map(folded, (student.id, student.email, student.login))
    ]
    topics = {
        "More than one row, so the latest counts": [
            f"{student.id} ({shown(counting[student].time) or counting[student].place})"
            for student in repeated
            if student in counting
        ],
        "Late, so not counted": late,
        "No time given, so counted despite the due time": [
            row.place for row in counting.values() if due and not row.times
        ],
        "Ids matched without their leading zeros": padded,
        "Addresses that are not on the roster, matched by login or decision": by_login,
        "Blank rows, which total 0 where a missing row has no total": [
            student.id for student, row in counting.items() if row.is_blank
        ],
        "Rows left out, by decision or for having no id and no answers": [
            row.place for row, _ in selection.having(LEFT_OUT)
        ],
    }
    replaced = [
        (match.student.id, row, counting[match.student])
        for row, match in selection.having(REPLACED)
        if match.student in counting
    ]
    return topic_notes(topics) + lost_answer_notes(replaced)


def lost_answer_notes(replaced: Iterable[tuple[str, Submission, Submission]]) -> list[str]:
    """Takes whose each row is, the row, and the one in its place.

    A student may send only what they want to change, and two typists may share out the parts.
    """
    lost: dict[str, dict[str, None]] = {}
    for id, old, new in replaced:
        for label, text in old.answers.items():
            if text and not new.answers.get(label) and not new.is_blank:
                lost.setdefault(id, {})[label] = None
    whose = listed(f"{id} ({listed(labels)})" for id, labels in lost.items())
    note = (
        f"Answered in a replaced row, but blank in the one that counts: {whose}. Rows are "
        "not merged: put the answers in one row, or use `quizgen override` with --read-as."
    )
    return [note] if lost else []
