"""Writes a whole new marks folder, and rescues from the old one whatever a person put there."""

import hashlib
import shutil
from pathlib import Path
from typing import NamedTuple

import msgspec

from quizgen.batches import map_in_order
from quizgen.classroom.folder import Folder
from quizgen.classroom.grading.results import ClassResults
from quizgen.classroom.messages import listed
from quizgen.classroom.reports import listings
from quizgen.classroom.reports.changed_totals import changed_totals
from quizgen.classroom.reports.class_report import class_report
from quizgen.classroom.reports.feedback import feedback_sheet, write_feedback
from quizgen.classroom.reports.uploads import upload
from quizgen.classroom.responses.ledger import Settings
from quizgen.classroom.review.cases import Case
from quizgen.classroom.tables.write import write_csv, write_xlsx

_CONTENTS = ".contents.json"


class _Written(NamedTuple):
    digest: str
    made_from: str = ""  # a feedback sheet's fingerprint


def upload_path(folder: Folder, platform: str) -> Path:
    return folder.marks / f"upload-{platform}.csv"


def write_marks(
    folder: Folder,
    draft: Folder,
    marks: ClassResults,
    cases: list[Case],
    settings: Settings,
    reuse_feedback: bool,
) -> list[str]:
    """Returns notes for the instructor."""
    draft.feedbacks.mkdir(parents=True)
    notes = changed_totals(folder.marks / "gradebook.csv", marks)
    for platform in settings.gradebooks:
        made = upload(platform, folder, draft, marks, settings)
        write_csv(upload_path(draft, platform), made.rows, for_excel=False)
        notes += made.steps
    gradebook = list(listings.gradebook_rows(marks))
    write_csv(draft.marks / "gradebook.csv", gradebook, for_excel=False)
    write_xlsx(draft.marks / "gradebook.xlsx", gradebook)
    for name, table in {
        "review.csv": listings.review_rows(marks, cases, folder),
        "rows.csv": listings.fate_rows(marks),
        "mail-merge.csv": listings.mail_merge_rows(marks, folder),
    }.items():
        write_csv(draft.marks / name, table, for_excel=True)
    intact, rescued = _sort_old_files(folder, draft)
    contents = _write_feedback(folder, draft, marks, intact if reuse_feedback else {})
    # After the feedback, whose workers start slowly once Typst has run in this process.
    (draft.marks / "report.pdf").write_bytes(class_report(marks))
    contents |= {p.name: _Written(_digest(p)) for p in draft.marks.iterdir() if p.is_file()}
    (draft.marks / _CONTENTS).write_bytes(msgspec.json.encode(contents))
    if rescued:
        notes.append(
            f"Changed or added by hand, so moved to {folder.kept}: {listed(rescued)}. To change a "
            "mark for good, use `quizgen override`."
        )
    return notes


def _write_feedback(
    folder: Folder, draft: Folder, marks: ClassResults, reusable: dict[str, _Written]
) -> dict[str, _Written]:
    contents, jobs, stale = {}, [], []
    for result in marks.results:
        if not (result.parts and result.paper):
            continue
        sheet = feedback_sheet(marks, result, result.paper)
        path = draft.feedback(result.student.id, sheet.format)
        name, made_from = _name(path, draft), sheet.fingerprint()
        if name in reusable and reusable[name].made_from == made_from:
            shutil.copyfile(folder.marks / name, path)
            contents[name] = reusable[name]
        else:
            jobs.append((path, sheet))
            stale.append((name, made_from))
    seconds = marks.issued.options.seconds_to_write(len(jobs))
    digests = map_in_order(write_feedback, jobs, "Writing feedback", seconds)
    for (name, made_from), digest in zip(stale, digests, strict=True):
        contents[name] = _Written(digest, made_from)
    return contents


def _sort_old_files(folder: Folder, draft: Folder) -> tuple[dict[str, _Written], list[str]]:
    """Finds the files that are still as they were written, and keeps a copy of each other one."""
    try:
        data = (folder.marks / _CONTENTS).read_bytes()
        written = msgspec.json.decode(data, type=dict[str, _Written])
    except (FileNotFoundError, msgspec.DecodeError):
        written = {}
    intact, rescued = {}, []
    for path in sorted(filter(Path.is_file, folder.marks.rglob("*"))):
        name, digest = _name(path, folder), _digest(path)
        if name in written and written[name].digest == digest:
            intact[name] = written[name]
        elif path.name not in (_CONTENTS, ".DS_Store", "Thumbs.db", "desktop.ini"):
            copy = (draft.kept / name).with_stem(f"{path.stem}-{digest[:8]}")
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
            rescued.append(name)
    return intact, rescued


def _name(path: Path, folder: Folder) -> str:
    return path.relative_to(folder.marks).as_posix()


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
