"""Says what became of every row of responses that was not simply marked."""

from datetime import datetime

from quizgen.classroom.grading.selection import LATE, LEFT_OUT, REPLACED, Selection
from quizgen.classroom.messages import shown, topic_notes
from quizgen.classroom.students import folded, without_zeros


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
    return topic_notes(topics)
