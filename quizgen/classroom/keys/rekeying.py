"""Works out one question of every paper again, by its corrected template."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from quizgen.authoring.loading.template import Template
from quizgen.authoring.rekey.face import Differs
from quizgen.authoring.rekey.search import Finish, Found, Origin, rekeyed, search
from quizgen.batches import map_in_order
from quizgen.classroom.issued import Issued, Paper, slots
from quizgen.classroom.messages import listed
from quizgen.classroom.papers.drawing import with_points
from quizgen.classroom.review.deciding import named_slots
from quizgen.errors import QuizgenError
from quizgen.question import Question

_MOST_REPEATS = 8  # tries at a question that is unlike the paper's others from its template
_KEYS_A_SECOND = 200


@dataclass
class NewKeys:
    questions: dict[str, Raw] = field(default_factory=dict)  # by paper
    changes: bool = False  # to anything, the working and the mistakes included
    rewording: tuple[str, str] | None = None  # on one paper, as printed and now
    copied: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    unmet: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))


def question_number(issued: Issued, text: str) -> int:
    """A part's label stands for its whole question, since later parts may follow from it."""
    return named_slots(slots(issued.sample()), text)[0].number


def correction(issued: Issued, number: int, template: Template) -> NewKeys:
    found = NewKeys()
    points = [part.points for part in issued.sample()[number - 1].parts]
    results = search_papers(rekeyed, template, issued, number, "Working out keys", _KEYS_A_SECOND)
    for paper, (old, new) in zip(issued.papers, results, strict=True):
        found.questions[paper.id] = Raw(msgspec.json.encode(with_points(new.question, points)))
        found.changes |= new.question != old
        found.rewording = found.rewording or new.rewording
        for name in new.copied:
            found.copied[name].append(paper.id)
        for requirement in new.unmet:
            found.unmet[requirement].append(paper.id)
    return found


def search_papers(
    finish: Finish[Found], template: Template, issued: Issued, number: int, doing: str, pace: int
) -> Iterator[tuple[Question, Found]]:
    """Each paper's question as its template gave it, and what `finish` makes of it now.

    `pace` is how many papers one core searches in a second.
    """
    work = partial(_search_paper, finish, template, replace(issued, papers=[], roster=None), number)
    return map_in_order(work, issued.papers, doing, len(issued.papers) / pace)


def _search_paper(
    finish: Finish[Found], template: Template, issued: Issued, number: int, paper: Paper
) -> tuple[Question, Found]:
    *before, question = paper.read()[:number]
    labels = (issued.seed, paper.drawn_as, number)
    repeats = _MOST_REPEATS if any(each.template == question.template for each in before) else 0
    streams = [labels, *((*labels, tries) for tries in range(1, repeats + 1))]
    if number in paper.tries:
        streams = [(*labels, paper.tries[number])]
    sizes = issued.workloads[number - 1].sizes if issued.workloads[number - 1 :] else {}
    if issued.options.paper_file:  # the template knows nothing of its points
        question = with_points(question, [part.points for part in template.engine.every_part])
    try:
        return question, search(template, question, Origin(streams, sizes), finish)
    except Differs as cause:
        raise QuizgenError(
            f"{template.path} does not give question {number} of paper {listed([paper.id])} as it "
            f"was issued{_printed(question)}: {str(cause).rstrip('.')}.\nStart from the template "
            "as it was, and correct only its answers, working and mistakes. If the question "
            "itself was wrong, use `quizgen void`. Nothing was changed."
        ) from None


def _printed(question: Question) -> str:
    values = [f"{name} = {value}".replace("'", "") for name, value in question.given.items()]
    return f" ({listed(values, 4)})" if values else ""
