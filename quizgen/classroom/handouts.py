"""Keeps keys out of the folders that go to students."""

from pathlib import Path

from quizgen.classroom.folder import Folder
from quizgen.errors import QuizgenError


def refuse_among_handouts(out: Path) -> None:
    """`out` is where a command is about to write keys."""
    real = out.resolve()
    places = [place for place in (real, *real.parents, out.parent) if place.is_dir()]
    for folder in map(Folder, (*real.parents, *out.absolute().parents)):
        is_worksheet = folder.issued.is_file() and folder.handout.is_dir()
        if is_worksheet and any(map(folder.handout.samefile, places)):
            raise QuizgenError(
                f"{out} would put keys in {folder.handout}, which goes to students. Give --out a "
                "place outside it."
            )
