"""private/rekeys/: the corrected questions that stand in for issued ones while a rekey holds."""

import hashlib
from pathlib import Path

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from quizgen.classroom import stored
from quizgen.classroom.folder import Folder
from quizgen.classroom.issued import Issued, shape
from quizgen.classroom.review.decisions import Decisions, Rekey
from quizgen.files import replacing
from quizgen.question import Question

_FORMAT = 1
_CURE = "Put back a copy from a backup."


class _StoredKeys(Struct):
    format: int
    papers: dict[str, Raw]  # one question of each paper


def save_correction(folder: Folder, number: int, papers: dict[str, Raw], template: bytes) -> str:
    """Returns the files' name. They count for nothing until a decision gives that name."""
    data = msgspec.json.encode(_StoredKeys(_FORMAT, papers))
    name = f"question-{number}-{hashlib.sha256(data + template).hexdigest()[:12]}"
    folder.rekeys.mkdir(exist_ok=True)
    for suffix, content in ((".json", data), (".yaml", template)):
        with replacing(folder.rekeys / f"{name}{suffix}") as file:
            file.write(content)
    return name


def template_copy(folder: Folder, rekey: Rekey) -> Path:
    return folder.rekeys / f"{rekey.keys}.yaml"


def corrected(folder: Folder, issued: Issued, decisions: Decisions) -> Issued:
    """The papers with the keys that count. A paper issued after a rekey already has them."""
    if not decisions.rekeys:
        return issued
    changes = [(each.question, papers_covered(folder, issued, each)) for each in decisions.rekeys]
    papers = []
    for paper in issued.papers:
        questions = paper.raw_questions()
        for number, new in changes:
            questions[number - 1] = new.get(paper.id, questions[number - 1])
        papers.append(replace(paper, questions=Raw(msgspec.json.encode(questions))))
    return replace(issued, papers=papers)


def papers_covered(folder: Folder, issued: Issued, rekey: Rekey) -> dict[str, Raw]:
    """The corrected question of each paper that there was at the time."""
    path = folder.rekeys / f"{rekey.keys}.json"
    if not path.is_file():
        raise stored.damaged(path, "it is missing", _CURE)
    papers = stored.load(path, _StoredKeys, _CURE, _FORMAT).papers
    wanted = shape(issued.sample()[rekey.question - 1 : rekey.question])
    for id, raw in papers.items():
        try:
            if shape([msgspec.json.decode(raw, type=Question)]) != wanted:
                raise stored.damaged(path, f"paper {id} has parts missing or changed", _CURE)
        except (msgspec.DecodeError, UnicodeError) as error:
            raise stored.damaged(path, f"paper {id}: {error}", _CURE) from None
    return papers
