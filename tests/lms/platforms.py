"""Reads exported files back, and marks them by the platforms' published rules."""

import html
import re
from fractions import Fraction
from typing import NamedTuple
from xml.etree import ElementTree
from zipfile import ZipFile

_BOX = re.compile(r"\{(\d+):([A-Z_]+):(.*?)(?<!\\)\}", re.DOTALL)
_ANSWER = re.compile(r"(=|%-?\d+%)(.*?)(?:(?<![\\&])#(.*))?", re.DOTALL)


def shown(markup):
    """The text that a browser shows."""
    return html.unescape(re.sub(r"<[^>]*>", "", markup))


class Answer(NamedTuple):
    share: Fraction
    text: str
    feedback: str


class ClozeBox(NamedTuple):
    weight: int
    kind: str
    answers: list

    def match(self, typed):
        for answer in self.answers:
            value, tolerance = map(Fraction, answer.text.split(":"))
            if abs(Fraction(typed) - value) <= tolerance:
                return answer
        return Answer(0, "", "")

    def share(self, entered):
        """`entered` is a decimal, or the places of the options that are ticked."""
        if self.kind == "NUMERICAL":
            return self.match(entered).share
        if self.kind == "SHORTANSWER":
            return max(one.share * (one.text.lower() == entered.lower()) for one in self.answers)
        right = sum(answer.share > 0 for answer in self.answers)
        shares = [self.answers[place].share for place in entered]
        return max(0, sum(share / right if share > 0 else share for share in shares))


class Cloze(NamedTuple):
    element: ElementTree.Element
    text: str
    boxes: list
    solution: str


def _decoded(text):
    return html.unescape(text or "").replace(r"\}", "}").replace(r"\#", "#")


def _answer(written):
    share, text, feedback = _ANSWER.fullmatch(written).groups()
    share = Fraction(1) if share == "=" else Fraction(int(share.strip("%")), 100)
    return Answer(share, _decoded(text), _decoded(feedback))


def read_moodle(path):
    found = []
    for element in ElementTree.parse(path).iterfind("question[@type='cloze']"):
        text = element.findtext("questiontext/text")
        boxes = [
            ClozeBox(int(weight), kind, [_answer(one) for one in answers.split("~")])
            for weight, kind, answers in _BOX.findall(text)
        ]
        solution = element.findtext("generalfeedback/text")
        found.append(Cloze(element, _BOX.sub("[box]", text), boxes, solution))
    return found


def read_backup(path):
    """Its cloze questions, put together from the rows that Moodle marks by."""
    bank = member(path, "questions.xml")
    rows = {row.get("id"): row for row in bank.iter("question") if row.get("id")}
    found = []
    for row in rows.values():
        if row.findtext("parent") == "0":
            ids = filter(None, row.findtext(".//sequence", "").split(","))
            text = re.sub(r"\{#\d+\}", "[box]", row.findtext("questiontext"))
            boxes = [_restored(rows[id]) for id in ids]
            found.append(Cloze(row, text, boxes, row.findtext("generalfeedback")))
    return found


def _restored(row):
    records = row.iter("numerical_record")
    tolerances = {one.findtext("answer"): ":" + one.findtext("tolerance") for one in records}
    answers = [
        Answer(
            Fraction(one.findtext("fraction")),
            one.findtext("answertext") + tolerances.get(one.get("id"), ""),
            one.findtext("feedback"),
        )
        for one in row.find(".//answers")
    ]
    return ClozeBox(int(row.findtext("defaultmark")), row.findtext("qtype").upper(), answers)


def member(path, ending):
    with ZipFile(path) as package:
        (name,) = (name for name in package.namelist() if name.endswith(ending))
        return ElementTree.fromstring(package.read(name))


class CanvasItem(NamedTuple):
    element: ElementTree.Element
    kind: str
    text: str
    solution: str

    @property
    def boxes(self):
        """What each accepts, in lower case. Every label counts as right."""
        return [
            [
                label.findtext(".//{*}mattext").lower()
                for label in box.iterfind(".//{*}response_label")
            ]
            for box in self.element.iterfind(".//{*}response_lid")
        ]

    def accepts(self, *typed):
        return [text.lower() in box for text, box in zip(typed, self.boxes, strict=True)]


class Group(NamedTuple):
    title: str
    points: Fraction
    items: list


def read_canvas(path):
    with ZipFile(path) as package:
        manifest = ElementTree.fromstring(package.read("imsmanifest.xml"))
        name = manifest.find(".//{*}resource[@type='imsqti_xmlv1p2']/{*}file").get("href")
        quiz = ElementTree.fromstring(package.read(name))
    return [
        Group(
            section.get("title"),
            Fraction(section.findtext(".//{*}points_per_item")),
            [
                CanvasItem(
                    item,
                    item.findtext(".//{*}fieldentry"),
                    item.findtext("{*}presentation/{*}material/{*}mattext"),
                    item.findtext("{*}itemfeedback//{*}mattext"),
                )
                for item in section.iterfind("{*}item")
            ],
        )
        for section in quiz.iterfind(".//{*}section/{*}section")
    ]
