"""Checks answers against the few versions that were dealt to a roster.

Many students share each version, so a row that fits another is no sign of any one classmate.
"""

from collections.abc import Sequence

from quizgen.classroom.issued import Paper
from quizgen.classroom.owners.answer_index import AnswerIndex
from quizgen.classroom.owners.signature import Answers, Misfit, Signatures


class DealtVersions:
    """Each version goes by the first paper that has it."""

    def __init__(self, papers: Sequence[Paper]) -> None:
        first: dict[str, Paper] = {}
        self._first_like = {each.id: first.setdefault(each.version, each).id for each in papers}
        self._signatures = Signatures(AnswerIndex(first.values()))

    def misfit(self, answers: Answers, own: str, had_before: str | None) -> Misfit | None:
        before = self._first_like.get(had_before or "")
        return self._signatures.misfit(answers, self._first_like[own], had_before=before)
