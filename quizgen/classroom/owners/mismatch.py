"""Notices a response file that holds points, or belongs to another worksheet or class."""

from quizgen.classroom.issued import Issued, slots
from quizgen.classroom.owners.matching import Matcher, claim
from quizgen.classroom.owners.signature import Signatures
from quizgen.classroom.tables.responses import Responses
from quizgen.classroom.tables.scores import could_be_points
from quizgen.errors import QuizgenError
from quizgen.marking import says_no_answer

_FEWEST_RESPONDENTS = 10
_FEWEST_CELLS = 6  # fewer may well be one weak student's guesses
_FEW = 0.15
_GO_ON = "Nothing was changed. If the file is the right one, add --force."


def refuse_if_points(responses: Responses, issued: Issued) -> None:
    if not issued.quiz and _holds_points(responses, issued):
        raise QuizgenError(
            f"{responses.path} seems to hold scores, not students' answers: its cells are numbers "
            "from 0 to each part's points. Give a file of what the students typed, or put "
            f"--points before a sheet of your own points. {_GO_ON}"
        )


def _holds_points(responses: Responses, issued: Issued) -> bool:
    """Whether every cell could be its part's points, though an essay or most keys could not."""
    parts = {slot.label: slot for slot in slots(issued.sample())}
    cells = [
        (parts[label], could_be_points(text, parts[label].part.points))
        for row in responses.submissions
        for label, text in row.answers.items()
        if text and not says_no_answer(text)
    ]
    if not all(fits or slot.is_by_hand for slot, fits in cells):
        return False
    if written := [fits for slot, fits in cells if slot.is_by_hand]:
        return 2 * sum(written) > len(written)
    answered = {slot.label for slot, _ in cells}
    if len(cells) < _FEWEST_CELLS or len(answered) == 1:
        return False
    keys = [
        could_be_points(slot.part.answer, slot.part.points)
        for paper in issued.papers
        for slot in slots(paper.read())
        if slot.label in answered
    ]
    return 2 * sum(keys) < len(keys)


def refuse_if_mismatched(responses: Responses, matcher: Matcher, signatures: Signatures) -> None:
    rows = list({claim(row): row for row in responses.submissions if not row.is_blank}.values())
    if len(rows) < _FEWEST_RESPONDENTS:
        return
    matches = [matcher.match(row) for row in rows]
    if matcher.roster and all(match.problem == "unknown" for match in matches):
        raise QuizgenError(
            f"None of the {len(rows)} respondents in {responses.path} is on the roster. It may be "
            f"another class's file, or the ids may be in another column (--id-column). {_GO_ON}"
        )
    if matcher.quiz:  # its codes have shown whose file it is
        return
    index = signatures.index
    labels = index.personal or index.shared
    answered = [
        (row.answers, paper)
        for row, match in zip(rows, matches, strict=True)
        if match.student
        and (paper := matcher.paper(match.student, row))
        and index.look_up(row.answers, labels)
    ]
    if len(answered) < _FEWEST_RESPONDENTS:
        return
    hits = [
        holders.include(paper)
        for answers, paper in answered
        for holders in index.look_up(answers, labels)
    ]
    # A paper that everybody shares has no signature, so only the share that matches can tell.
    if signatures.fit_nobody(answered) if index.personal else sum(hits) < _FEW * len(hits):
        raise QuizgenError(
            f"{responses.path} looks like the responses to another worksheet, such as last "
            f"week's: of {len(hits)} numbers checked, only {sum(hits)} match a key or a named "
            f"mistake, which chance could explain. {_GO_ON} "
            "If a key is wrong, see `quizgen rekey`."
        )
