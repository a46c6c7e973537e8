"""A small quiz with known keys, and its reports as Moodle and Canvas write them."""

import csv
import html
import io
import json
import re
from typing import NamedTuple

import msgspec
import xlsxwriter

from quizgen.classroom.issued import Paper, load_issued, save_issued
from quizgen.classroom.quiz import Quiz
from quizgen.question import FollowThrough, Mistake, Part, Question

STAMP = "K7QM"
ENGLISH = (
    "Last name,First name,Email address,Status,Started,Completed,Duration,Grade/10.00,"
    "Question {},Response {}"
)
# Commas on a later line, and a < that Moodle cuts at, as real questions have.
_TEXT = "\n\nThe residuals are\n\\(" + ",\\ ".join(map(str, range(30))) + "\\), and \\(a<b\\)."


def _part(id, kind, answer, mistakes=(), **more):
    working = (f"Work out the {id}.",)
    places = 2 if kind in ("number", "interval") else 0
    return Part(id, f"Give the {id}.", kind, answer, 2, (), working, mistakes, places, **more)


def _variant(speed, distance, best, inside):
    inverted = (
        Mistake("inverted", "6/25", "Divide the distance by the time: $\\frac{d}{t} < \\alpha$."),
    )
    parts = [
        (
            _part("speed", "number", speed, inverted),
            _part("far", "number", distance, follows=FollowThrough("speed * 20", ("speed",))),
        ),
        (
            _part("tree", "choice", "b", options=("p", "q", "r")),
            _part("inside", "yesno", inside),
            _part("range", "interval", best),
        ),
    ]
    return [
        Question(f"q{n}", "A", "s", 1, "", "Read.", {}, p, "", {}, {}) for n, p in enumerate(parts)
    ]


def make_quiz(week, platform):
    """Turns a worksheet into a quiz of two variants: 1a, 1b, 2a, 2b and 2c, with 2 points each."""
    variants = [_variant("25/6", "250/3", "[2, 5)", "yes"), _variant("9/2", "90", "[1, 4)", "no")]
    issued = msgspec.structs.replace(
        load_issued(week.folder.issued),
        quiz=Quiz(platform, STAMP),
        heading="Quiz 1",
        papers=[],
    )
    papers = [Paper(str(n), msgspec.Raw(msgspec.json.encode(v))) for n, v in enumerate(variants, 1)]
    save_issued(week.folder.issued, issued, papers)
    return week


class Sitting(NamedTuple):
    login: str
    first: tuple = ("25/6", "250/3")
    second: tuple = ("b", "yes", "[2, 5)")
    variants: tuple = (1, 1)
    start: str = "9:00"
    end: str | None = "9:30"
    canvas_id: str = "1"
    number: str = ""


def moodle_rows(sittings, header=ENGLISH, label="part {}: ", day="5 October 2026 ", stamp=STAMP):
    """Before any cutting."""
    *lead, question, response = header.split(",")
    rows = [[*lead, *(title.format(n) for n in (1, 2) for title in (question, response))]]
    for each in sittings:
        times = [f"{day} {each.start}", f"{day} {each.end}" if each.end else "-"]
        state = ["Finished", *times, "5 mins", "0.00"] if each.end else ["Open", *times, "-", "-"]
        row = ["Doe", each.login.title(), f"{each.login}@example.edu", *state]
        for n, boxes in enumerate((each.first, each.second), 1):
            typed = "; ".join(label.format(at) + box.strip() for at, box in enumerate(boxes, 1))
            row.append(f"Ref. {stamp}-{n}-{each.variants[n - 1]:02}.{_TEXT}")
            row.append(typed.strip() if each.end else "-")
        rows.append(row)
    return rows


def moodle_file(path, rows):
    if path.suffix == ".html":
        cells = ("".join(f"<td>{html.escape(cell)}</td>" for cell in row) for row in rows)
        table = "".join(f"<tr>{row}</tr>" for row in cells)
        path.write_text(f"<!DOCTYPE html><html><body><table>{table}</table>", encoding="utf-8")
        return path
    return saved(path, [[re.sub(r"<(?!\s)[^>]*>?", "", cell) for cell in row] for row in rows])


def canvas_rows(sittings, sis=True, stamp=STAMP):
    drawn = sorted({(n, each.variants[n - 1]) for each in sittings for n in (2, 1)}, reverse=True)
    lead = ["name", "id", "sis_id", "section", "section_id", "section_sis_id", "submitted"]
    titles = [(f"90{n}{v}: Ref. {stamp}-{n}-{v:02}.{_TEXT}", f"{2 + 2 * n}.0") for n, v in drawn]
    rows = [[*lead, *(title for pair in titles for title in pair), "n correct", "score"]]
    for each in sittings:
        row = [
            each.login,
            each.canvas_id,
            each.number,
            "A",
            "4",
            "A1",
            f"2026-10-05 {each.end}:00 UTC",
        ]
        for n, variant in drawn:
            typed = ",".join(box.replace(",", "\\,") for box in (each.first, each.second)[n - 1])
            cut = re.sub(r"<[A-Za-z][^>]*>?", "", typed)
            row += [cut, "0.0"] if each.variants[n - 1] == variant else ["", ""]
        rows.append([*row, "0", "0.0"])
    return rows if sis else [row[:2] + row[3:5] + row[6:] for row in rows]


def saved(path, rows):
    if path.suffix == ".xlsx":
        with xlsxwriter.Workbook(path) as book:
            sheet = book.add_worksheet()
            for at, row in enumerate(rows):
                sheet.write_row(at, 0, row)
    elif path.suffix == ".json":
        keys = [re.sub(r"\W", "", title).lower() for title in rows[0]]
        records = [dict(zip(keys, row, strict=True)) for row in rows[1:]]
        path.write_text(json.dumps([records], indent=4), encoding="utf-8")
    else:
        text = io.StringIO()
        csv.writer(text).writerows(rows)
        path.write_bytes(text.getvalue().encode("utf-8-sig"))
    return path
