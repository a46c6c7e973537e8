"""Where everything is in a worksheet folder."""

import hashlib
import re
import sys
from pathlib import Path
from typing import get_args

from quizgen.render.formats import Format

# `~` is here because it sets a changed name apart from every unchanged one.
_UNSAFE = re.compile(r'[<>:"/\\|?*~]|^[.\s=+@-]|[.\s]$')
_WINDOWS_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|conin\$|conout\$|com\d|lpt\d) *(\.|$)")
_LONGEST_NAME_BYTES = 100


def file_stem(id: str) -> str:
    """The id itself where every system takes it as a file name, or else a safe, distinct one."""
    encoding = sys.getfilesystemencoding()  # outside UTF-8, it may lack some of the id's letters
    spelled = id.encode(encoding, "ignore").decode(encoding)
    awkward = _UNSAFE.search(id) or _WINDOWS_DEVICE.match(id) or not id.isprintable()
    if not awkward and spelled == id and len(id.encode()) <= _LONGEST_NAME_BYTES:
        return id
    readable = re.sub(r"[\W_]+", "_", spelled)[:24].strip("_") or "id"
    return f"{readable}~{hashlib.sha256(id.encode()).hexdigest()[:12]}"


class Folder:
    def __init__(self, root: Path) -> None:
        self.root = root

        self.handout = root / "handout"
        self.large_print = self.handout / "large-print"

        self.private = root / "private"
        self.issued = self.private / "issued.json"
        self.solutions = self.private / "solutions"
        self.printing = self.private / "print.pdf"
        self.paper_merge = self.private / "mail-merge.csv"
        self.answer_sheet = self.private / "answers.xlsx"
        self.points_sheet = self.private / "points.xlsx"
        self.google_form = self.private / "google-form.gs"
        self.microsoft_form = self.private / "microsoft-form.docx"

        self.ledger = self.private / "responses.json"
        self.responses = self.private / "responses"
        self.points = self.private / "points"
        self.taken_out = self.private / "taken-out"
        self.decisions = self.private / "decisions.json"
        self.rekeys = self.private / "rekeys"
        self.upload_name = self.private / "upload-name.txt"
        self.kept = self.private / "kept"
        self.marks = self.private / "marks"
        self.feedbacks = self.marks / "feedback"

    def quiz(self, platform: str) -> Path:
        return self.private / ("quiz.mbz" if platform == "moodle" else "quiz.zip")

    def key(self, format: str) -> Path:
        return self.private / f"key.{format}"

    def reprinted_formats(self, own: Format) -> list[Format]:
        return [each for each in get_args(Format) if each != own and self.key(each).exists()]

    def paper(self, id: str, format: str, large: bool = False) -> Path:
        return (self.large_print if large else self.handout) / f"{file_stem(id)}.{format}"

    def solution(self, id: str, format: str) -> Path:
        return self.solutions / f"{file_stem(id)}-solution.{format}"

    def feedback(self, id: str, format: str) -> Path:
        return self.feedbacks / f"{file_stem(id)}-feedback.{format}"
