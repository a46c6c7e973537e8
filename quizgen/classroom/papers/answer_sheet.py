"""answers.xlsx and points.xlsx: empty grids to type a class's answers or points into."""

from collections.abc import Sequence
from pathlib import Path

from quizgen.classroom.folder import Folder
from quizgen.classroom.issued import slots
from quizgen.classroom.staging import refuse_if_held
from quizgen.classroom.students import Student
from quizgen.classroom.tables.write import write_xlsx
from quizgen.errors import QuizgenError
from quizgen.question import Question

_ROWS_WITHOUT_A_ROSTER = 40


def blank_sheets(folder: Folder, sample: Sequence[Question]) -> dict[Path, list[str]]:
    """Each sheet's path, with the parts that it has a column for."""
    parts = slots(sample)
    return {
        folder.answer_sheet: [slot.label for slot in parts if not slot.is_by_hand],
        folder.points_sheet: [slot.label for slot in parts],
    }


def write_answer_sheet(
    path: Path, labels: Sequence[str], roster: Sequence[Student] | None, papers: int
) -> None:
    write_xlsx(path, _cells(labels, roster, papers))


def name_respondents(
    folder: Folder, draft: Folder, labels: Sequence[str], students: Sequence[Student]
) -> None:
    """A quiz with no roster learns its students from a download. They go in a sheet still empty."""
    if students and is_untouched(folder.points_sheet, labels, []):
        refuse_if_held([folder.points_sheet])
        write_answer_sheet(draft.points_sheet, labels, students, 1)


def is_untouched(path: Path, labels: Sequence[str], roster: Sequence[Student]) -> bool:
    """Whether the sheet is gone or still as issued, so that replacing it loses nothing."""
    from quizgen.classroom.tables.cells import read_grids

    try:
        grids = [[row.cells for row in grid.rows] for grid in read_grids(path)]
    except FileNotFoundError:
        return True
    except QuizgenError:
        return False
    return grids == [_cells(labels, roster, len(roster))]


def _cells(labels: Sequence[str], roster: Sequence[Student] | None, papers: int) -> list[list[str]]:
    if roster is None:
        header = ["id", "name", *(["paper"] if papers > 1 else []), *labels]
        return [header, *[[""] * len(header)] * _ROWS_WITHOUT_A_ROSTER]
    blanks = [""] * len(labels)
    return [["id", "name", *labels], *([each.id, each.name, *blanks] for each in roster)]
