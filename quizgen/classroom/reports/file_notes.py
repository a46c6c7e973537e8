"""Says what each kept response file did to the rows of the earlier ones."""

from collections import Counter
from pathlib import Path

from quizgen.classroom.messages import listed, quoted, shell_word, shown, topic_notes
from quizgen.classroom.reports.row_notes import lost_answer_notes
from quizgen.classroom.responses.combining import Effect
from quizgen.classroom.responses.fingerprints import is_submission
from quizgen.classroom.responses.replacements import Correction
from quizgen.english import counted

_MOST_DOUBTS_SHOWN = 5


def correction_notes(effect: Effect, folder: Path) -> list[str]:
    pairs = effect.corrected
    topics = {
        "Answers moved to a corrected id": [
            f"from {old.owner} to {new.owner}" for old, new in pairs if old.owner != new.owner
        ],
        f"Corrected by {effect.kept.name}": [
            old.given_to or old.owner for old, new in pairs if old.owner == new.owner
        ],
        "Corrected before, so left as they are": [new.owner for _, new in effect.outdated],
    }
    notes = topic_notes({topic: dict.fromkeys(ids) for topic, ids in topics.items()})
    notes += lost_answer_notes(
        (old.given_to or old.owner, old.row, new.row)
        for old, new in pairs
        if old.owner == new.owner
    )
    if not effect.rows:
        notes.append(
            f"{effect.kept.name} has no answers. If you typed some, save it and mark again."
        )
    if effect.alike:
        alike = listed(f"{new.owner} and {old.owner}" for old, new in effect.alike)
        notes.append(
            f"The same answers now count for both {alike}. If {effect.kept.name} puts a wrong id "
            "right, give it again with --corrects."
        )
    if effect.lacking:
        ids = listed(dict.fromkeys(line.given_to or line.owner for line in effect.lacking))
        copies = dict.fromkeys(f"--remove {shell_word(line.kept.copy)}" for line in effect.lacking)
        notes.append(
            f"No longer in {effect.kept.name}, but their earlier rows still count: {ids}. "
            f"To drop them: quizgen responses {shell_word(folder)} {' '.join(copies)}"
        )
    return notes


def replacements(effect: Effect) -> list[str]:
    """Such as `repeats 40 rows of 1-form.csv`."""
    found = {"repeats": effect.repeated, "corrects": [each.old for each in effect.corrected]}
    return [
        f"{verb} {counted(count, 'row')} of {shown(copy)}"
        for verb, lines in found.items()
        for copy, count in Counter(line.kept.copy for line in lines).items()
    ]


def unclear_question(path: Path, effect: Effect) -> str:
    doubts = [_doubt(each) for each in effect.unclear] + [
        f"Row {line.row.row} is as it was before {shown(by.kept.copy)} corrected it."
        for line, by in effect.outdated
    ]
    if more := len(doubts[_MOST_DOUBTS_SHOWN:]):
        doubts[_MOST_DOUBTS_SHOWN:] = [f"And {more:,} more."]
    return "\n".join(
        [
            f"{path} might correct an earlier file or add to it, and that changes a mark.",
            *(f"  {doubt}" for doubt in doubts),
            "Give it again with --corrects to drop those earlier rows, or with --adds to keep "
            "them. Nothing was changed.",
        ]
    )


def _doubt(correction: Correction) -> str:
    old, new = correction
    before = f"{shown(old.kept.copy)} row {old.row.row}"
    if old.given_to:
        before += f" (counted for {shown(old.given_to)})"
    if old.owner != new.owner:
        what = "answers" if old.fingerprint == new.fingerprint else "time"
        return (
            f"Row {new.row.row}, from {quoted(new.owner)}, has the {what} of {before}, from "
            f"{quoted(old.owner)}."
        )
    if not is_submission(new.row):
        return f"Row {new.row.row} is blank for {quoted(old.owner)}, who has answers in {before}."
    return f"It has a row from {quoted(old.owner)}, but not the one in {before}."
