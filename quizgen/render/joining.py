"""Joins PDFs for printing."""

import sys
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from pypdfium2 import PYPDFIUM_INFO, PdfDocument, PdfiumError
from pypdfium2.raw import FPDF_INCREMENTAL

from quizgen.errors import QuizgenError
from quizgen.files import replacing

# PDFium holds all that it adds in memory until it saves, so a large class is saved in batches.
_BATCH = 300


def join_for_printing(pdfs: Sequence[Path], out: Path) -> None:
    """One PDF in which each of `pdfs` starts on a new sheet when printed on both sides.

    `out` grows a batch at a time, so it belongs in a folder that is still a draft.
    """
    # Version 4, the last for macOS 10, silently loses the pages of every batch but the first.
    batch = _BATCH if PYPDFIUM_INFO.major > 4 else sys.maxsize
    for start in range(0, len(pdfs), batch):
        joined = PdfDocument(out) if start else PdfDocument.new()
        with replacing(out) as file, closing(joined):
            for path in pdfs[start : start + batch]:
                _add(path, joined)
            joined.save(file, flags=FPDF_INCREMENTAL if start else 0)


def _add(path: Path, joined: PdfDocument) -> None:
    try:
        with closing(PdfDocument(path)) as paper:
            joined.import_pages(paper)
            if len(paper) % 2:
                joined.new_page(*paper.get_page_size(0)).close()
    except PdfiumError as error:
        raise QuizgenError(f"{path} is not a PDF that can be read.") from error
