"""Marks the parts of a question, with follow-through from the student's own earlier answers."""

from collections.abc import Mapping

from quizgen.errors import QuizgenError, suggestion
from quizgen.marking.answers import checked_key, judge, read
from quizgen.marking.following import follow_through
from quizgen.marking.marks import Mark, Verdict
from quizgen.question import Part, Question


def mark(question: Question, answers: Mapping[str, object]) -> dict[str, Mark]:
    """Marks every part, by id. A part that `answers` leaves out is blank."""
    parts = parts_by_id(question, answers)
    return {name: mark_one(question, part, answers) for name, part in parts.items()}


def mark_part(question: Question, part_id: str, answers: Mapping[str, object]) -> Mark:
    """Marks one part. The other answers serve for follow-through."""
    parts = parts_by_id(question, {**answers, part_id: None})
    return mark_one(question, parts[part_id], answers)


def parts_by_id(question: Question, answers: Mapping[str, object]) -> dict[str, Part]:
    parts = {part.id: part for part in question.parts}
    if not isinstance(answers, Mapping):
        raise QuizgenError(f"Give the answers by part, like {{'{question.parts[0].id}': '...'}}.")
    for part_id in answers:
        if part_id not in parts:
            raise QuizgenError(
                f"The question {question.template} has no part '{part_id}'. "
                + suggestion(str(part_id), parts)
            )
    return parts


def mark_one(question: Question, part: Part, answers: Mapping[str, object]) -> Mark:
    key = checked_key(part)
    answer = read(part, answers.get(part.id))
    if isinstance(answer, Mark):
        return answer
    plain = judge(part, answer, key, question)
    if plain.verdict is Verdict.CORRECT:
        return plain
    return follow_through(question, part, answer, answers, plain) or plain
