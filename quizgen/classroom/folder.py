"""Where everything is in a worksheet folder."""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from quizgen.render.formats import Format

# `~` is here because it sets a changed name apart from every unchanged one.
_UNSAFE = re.compile(r'[<>:"/\\|?*~]|^[.\s=+@-]|[.\s]$')
_WINDOWS_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|conin\$|conout\$|com\d|lpt\d) *(\.|$)")
_LONGEST_NAME_BYTES = 100


def file_stem(id: str) -> str:
    """The id itself where every system takes it as a file name, or else a safe, distinct one."""
    awkward = _UNSAFE.search(id) or _WINDOWS_DEVICE.match(id) or not id.isprintable()
    if not awkward and len(id.encode()) <= _LONGEST_NAME_BYTES:
        return id
    readable = re.sub(r"[\W_]+", "_", id)[:24].strip("_") or "id"
    return f"{readable}~{hashlib.sha256(id.encode()).hexdigest()[:12]}"


@dataclass(frozen=True)
class Folder:
    root: Path

    @property
    def handout(self) -> Path:
        return self.root / "handout"

    @property
    def private(self) -> Path:
        return self.root / "private"

    @property
    def solutions(self) -> Path:
        return self.private / "solutions"

    @property
    def issued(self) -> Path:
        return self.private / "issued.json"

    @property
    def printing(self) -> Path:
        return self.private / "print.pdf"

    @property
    def answer_sheet(self) -> Path:
        return self.private / "answers.xlsx"

    @property
    def points_sheet(self) -> Path:
        return self.private / "points.xlsx"

    @property
    def points(self) -> Path:
        return self.private / "points"

    @property
    def large_print(self) -> Path:
        return self.handout / "large-print"

    @property
    def google_form(self) -> Path:
        return self.private / "google-form.gs"

    @property
    def microsoft_form(self) -> Path:
        return self.private / "microsoft-form.docx"

    @property
    def paper_merge(self) -> Path:
        return self.private / "mail-merge.csv"

    @property
    def ledger(self) -> Path:
        return self.private / "responses.json"

    @property
    def responses(self) -> Path:
        return self.private / "responses"

    @property
    def taken_out(self) -> Path:
        return self.private / "taken-out"

    @property
    def decisions(self) -> Path:
        return self.private / "decisions.json"

    @property
    def upload_name(self) -> Path:
        return self.private / "upload-name.txt"

    @property
    def rekeys(self) -> Path:
        return self.private / "rekeys"

    @property
    def kept(self) -> Path:
        return self.private / "kept"

    @property
    def marks(self) -> Path:
        return self.private / "marks"

    @property
    def feedbacks(self) -> Path:
        return self.marks / "feedback"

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
