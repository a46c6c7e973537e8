"""A class's answers, in a form's table or a platform's report. They are mostly the key."""

import csv
import json
import random
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

Row = list[object]


def write_table(path: Path, rows: Iterable[Sequence[object]]) -> None:
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)


def roster(size: int) -> list[Row]:
    students = ([n, f"Student {n}", f"s{n}@example.edu"] for n in range(size))
    return [["id", "name", "email"], *students]


def form_table(folder: Path) -> Iterator[Row]:
    dice = random.Random(0)
    for at, paper in enumerate(_issued(folder)["papers"]):
        answers = {
            f"{number}{letter * (len(question['parts']) > 1)}": answer
            for number, question in enumerate(paper["questions"], 1)
            for letter, answer in zip("abcdefgh", _answers(dice, question), strict=False)
        }
        if not at:
            yield ["id", *answers]
        yield [paper["id"], *answers.values()]


def moodle_report(folder: Path, size: int) -> Iterator[Row]:
    dice, pools = random.Random(0), _variants(folder)
    titles = [f"{word} {n}" for n in range(1, len(pools) + 1) for word in ("Question", "Response")]
    yield ["Last name", "First name", "Email address", "Status", "Started", "Completed", *titles]
    for n in range(size):
        row: Row = [n, "Student", f"s{n}@example.edu", "Finished"]
        row += ["5 October 2026  9:00 AM", f"5 October 2026  10:{n % 60:02} AM"]
        for text, question in map(dice.choice, pools):
            boxes = enumerate(_answers(dice, question), 1)
            row += [text, "; ".join(f"part {at}: {answer}" for at, answer in boxes)]
        yield row


def canvas_report(folder: Path, size: int) -> Iterator[Row]:
    dice, pools = random.Random(0), _variants(folder)
    texts = enumerate((text for pool in pools for text, _ in pool), 1000)
    titles = [title for id, text in texts for title in (f"{id}: {text}", "1.0")]
    yield ["name", "id", "sis_id", "section", "section_id", "section_sis_id", "submitted", *titles]
    for n in range(size):
        row: Row = [
            f"Student {n}",
            90_000 + n,
            n,
            "A",
            4,
            "A1",
            f"2026-10-05 10:{n % 60:02}:00 UTC",
        ]
        for pool in pools:
            drawn, cells = dice.randrange(len(pool)), ["", ""] * len(pool)
            typed = (answer.replace(",", "\\,") for answer in _answers(dice, pool[drawn][1]))
            cells[2 * drawn : 2 * drawn + 2] = ",".join(typed), "0.0"
            row += cells
        yield row


def _issued(folder: Path) -> Any:
    return json.loads((folder / "private" / "issued.json").read_bytes())


def _variants(folder: Path) -> list[list[tuple[str, Any]]]:
    """At each number, every variant with the text that a report gives for it."""
    issued = _issued(folder)
    stamp = issued["quiz"]["stamp"]
    pools = zip(*(paper["questions"] for paper in issued["papers"]), strict=True)
    return [
        [(f"Ref. {stamp}-{n}-{at:02}. {each['text']}", each) for at, each in enumerate(pool, 1)]
        for n, pool in enumerate(pools, 1)
    ]


def _answers(dice: random.Random, question: Any) -> list[str]:
    return [
        dice.choice([part["answer"]] * 4 + [mistake["gives"] for mistake in part["mistakes"]])
        for part in question["parts"]
    ]
