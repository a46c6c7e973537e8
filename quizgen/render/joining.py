"""Joins PDFs for printing."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from pypdfium2 import PYPDFIUM_INFO, PdfDocument, PdfiumError
from pypdfium2.raw import FPDF_INCREMENTAL

from quizgen.errors import QuizgenError
from quizgen.files import replacing

# PDFium holds all that it adds in memory until it saves, so a large class is saved in batches.
_BATCH = 300


class PrintFile:
    """One PDF in which each that is added starts on a new sheet when printed on both sides.

    It grows a batch at a time, so it belongs in a folder that is still a draft.
    """

    def __init__(self, path: Path) -> None:
        self._path, self._saved, self._unsaved = path, False, 0
        self._joined = PdfDocument.new()

    def __enter__(self) -> "PrintFile":
        return self

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        with closing(self._joined):
            if self._unsaved and not error:
                self._save()

    def add(self, pdf: Path) -> None:
        # Version 4, the last for macOS 10, silently loses the pages of every batch but the first.
        if self._unsaved == _BATCH and PYPDFIUM_INFO.major > 4:
            self._save()
            self._joined = PdfDocument(self._path)
        _add(pdf, self._joined)
        self._unsaved += 1

    def _save(self) -> None:
        with replacing(self._path) as file, closing(self._joined):
            self._joined.save(file, flags=FPDF_INCREMENTAL if self._saved else 0)
        self._saved, self._unsaved = True, 0


def join_for_printing(pdfs: Sequence[Path], out: Path) -> None:
    with PrintFile(out) as printing:
        for pdf in pdfs:
            printing.add(pdf)


def _add(path: Path, joined: PdfDocument) -> None:
    try:
        with closing(PdfDocument(path)) as paper:
            joined.import_pages(paper)
            if len(paper) % 2:
                joined.new_page(*paper.get_page_size(0)).close()
    except PdfiumError as error:
        raise QuizgenError(f"{path} is not a PDF that can be read.") from error
