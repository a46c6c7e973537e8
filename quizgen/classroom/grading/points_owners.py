"""Works out whose each row of a points sheet is. A person typed it, so doubt is refused at once."""

from quizgen.classroom.issued import Issued
from quizgen.classroom.messages import quoted, who
from quizgen.classroom.owners.lookalikes import Names, NearIds
from quizgen.classroom.owners.matching import Matcher
from quizgen.classroom.tables.points import PointsRow
from quizgen.errors import QuizgenError


class PointsOwners:
    def __init__(self, issued: Issued, matcher: Matcher) -> None:
        self._issued, self._matcher = issued, matcher
        self._names = Names(issued.roster or [])

    def __call__(self, row: PointsRow) -> str:
        """The student's id. Empty for a row that is left out, or has no points and no owner."""
        said, match = row.who, self._matcher.match(row.who)
        student = match.student
        is_left_out = (said.id or said.email) and not (student or match.doubt)
        if not row.given or is_left_out:
            return student.id if student else ""
        if not student:
            near = NearIds(self._issued.roster or [])
            likely = near.swapped(said.id) or near.mistyped(said.id)
            fault = match.doubt or "The row has points, but no id."
            fault += "".join(f" Did you mean {who(each)}?" for each in likely if len(likely) == 1)
        elif others := self._names.others(said.name, than=student):
            fault = f"The id is that of {who(student)}, but the name that of {who(others[0])}."
        elif said.paper and not self._matcher.paper_named(said.paper):
            fault = f"The papers are 1 to {len(self._issued.papers)}, not {quoted(said.paper)}."
        else:
            return student.id
        raise QuizgenError(f"{said.place}: {fault} Correct that row. Nothing was changed.")
