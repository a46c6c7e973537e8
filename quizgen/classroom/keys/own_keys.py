"""Corrects the key or the scheme of one of the instructor's own questions, from the paper file."""

from pathlib import Path

import msgspec
from msgspec import Raw

from quizgen.authoring.rekey.face import Differs, rewording, with_issued_face
from quizgen.classroom.issued import Issued, shape
from quizgen.classroom.keys.rekeying import NewKeys
from quizgen.classroom.papers.paper_file import read_paper_file
from quizgen.classroom.review.decisions import Decisions
from quizgen.errors import QuizgenError
from quizgen.question import Question


def own_correction(
    issued: Issued, decisions: Decisions, number: int, named: str | None
) -> tuple[Path, NewKeys]:
    path = Path(named or decisions.rekeyed_from(number) or issued.options.paper_file)
    if not path.is_file():
        raise QuizgenError(f"{path} is not there. Give the corrected paper file with --template.")
    old = issued.sample()[number - 1]
    places = read_paper_file(path).places
    new = places[number - 1].content if number <= len(places) else None
    try:
        if not isinstance(new, Question) or shape([new]) != shape([old]):
            raise Differs("it has other parts, kinds or points")
        reworded = rewording(old, new)
    except Differs as cause:
        raise QuizgenError(
            f"Question {number} of {path} is not the one that was issued: {cause}. Start from the "
            "file as it was, and correct only 'answer', 'scheme' and 'working'. If the question "
            "itself was wrong, use `quizgen void`. Nothing was changed."
        ) from None
    new = with_issued_face(old, new)
    questions = {paper.id: Raw(msgspec.json.encode(new)) for paper in issued.papers}
    return path.resolve(), NewKeys(questions, changes=new != old, rewording=reworded)
