"""Writes a quiz for Moodle or Canvas: its variants, their solutions, and the platform's file."""

import hashlib
from collections.abc import Iterator, Sequence
from functools import partial

import msgspec
from msgspec.structs import replace

from quizgen.authoring.loading.template import DRAWS_A_SECOND
from quizgen.batches import map_batches
from quizgen.classroom.folder import Folder
from quizgen.classroom.issued import Issued, Paper, save_issued, slots
from quizgen.classroom.keys.solutions import write_solutions
from quizgen.classroom.papers.answer_sheet import write_answer_sheet
from quizgen.classroom.papers.drawing import Placing, draw_papers
from quizgen.classroom.quiz import Code, Quiz, QuizPlatform, stamp_of
from quizgen.classroom.tables.times import read_due
from quizgen.lms.pools import QuizSettings
from quizgen.lms.ready_quiz import Coded, write_quiz
from quizgen.question import Question


def make_quiz(
    draft: Folder, issued: Issued, places: Sequence[Placing], platform: QuizPlatform
) -> Issued:
    options = issued.options
    ids = [str(variant) for variant in range(1, options.versions + 1)]
    seconds = len(ids) * len(places) / DRAWS_A_SECOND
    papers = list(map_batches(partial(_draw, places, issued.seed), ids, "Drawing", seconds))
    digest = hashlib.sha256(issued.heading.encode())
    for paper in papers:
        digest.update(paper.questions)
    identity = digest.hexdigest()[:16]
    quiz = Quiz(platform, stamp_of(identity))
    # An upload finds its quiz by the title, so no two quizzes may share one.
    heading = f"{issued.heading} [{quiz.stamp}]"
    issued = replace(issued, heading=heading, quiz=quiz, papers=papers)

    closes = read_due(options.style.due, None) if options.style.due else None
    settings = QuizSettings(heading, identity, options.style.instructions, closes)
    write_quiz(draft.quiz(platform), _by_number(papers, quiz), settings)
    save_issued(draft.issued, issued, [])
    write_solutions(draft, issued, papers)
    parts = slots(papers[0].read())
    if any(slot.is_by_hand for slot in parts):
        write_answer_sheet(draft.points_sheet, [slot.label for slot in parts], issued.roster, 1)
    return issued


def _draw(places: Sequence[Placing], seed: str, ids: Sequence[str]) -> list[Paper]:
    return [paper for paper, _ in draw_papers(places, seed, ids).values()]


def _by_number(papers: Sequence[Paper], quiz: Quiz) -> Iterator[list[Coded]]:
    stored = [paper.raw_questions() for paper in papers]
    for number, variants in enumerate(zip(*stored, strict=True), 1):
        yield [
            (msgspec.json.decode(raw, type=Question), Code(quiz.stamp, number, variant).printed)
            for variant, raw in enumerate(variants, 1)
        ]
