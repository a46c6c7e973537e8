"""Notices a response file that belongs to another worksheet or another class."""

from quizgen.classroom.owners.matching import Matcher, claim
from quizgen.classroom.owners.signature import Signatures
from quizgen.classroom.tables.responses import Responses
from quizgen.errors import QuizgenError

_FEWEST_RESPONDENTS = 10
_FEW = 0.15
_GO_ON = "Nothing was changed. If the file is the right one, add --force."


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
