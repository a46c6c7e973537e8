"""A variant as Canvas items. An item has one box, and is drawn apart from the others."""

import re
from html import escape
from typing import NamedTuple
from urllib.parse import quote

from quizgen.lms.boxes import Box, ChoiceBox, NumberBox, UnfaithfulError, boxes_for, instruction
from quizgen.lms.markup import Markup, note
from quizgen.question import LETTERS, Part, Question
from quizgen.render.solution import solution_of

IMAGES = "images"

_MOST_PLACES = 4  # Canvas rounds what a student types to this
_MOST_CHARACTERS = 16_000  # it throws away a question's text past 16 KB
_PLAIN_NUMBER = re.compile(r"-?[0-9.]+")
_FIRST_OPTION = 1001


class Item(NamedTuple):
    label: str
    kind: str
    body: bytes
    feedback: bytes  # shared by a part's items


class Variant(NamedTuple):
    parts: list[tuple[int, list[Item]]]  # each part's points and items
    files: dict[str, bytes]


def _maths(tex: str, display: bool) -> str:
    """Canvas's own editor stores a formula like this, so it shows on every site."""
    if not display and _PLAIN_NUMBER.fullmatch(tex):
        return tex.replace("-", "−")
    tex = " ".join(tex.split())
    address = quote(quote(rf"\displaystyle {tex}" if display else tex, safe=""), safe="")
    image = (
        f'<img class="equation_image" src="/equation_images/{address}" '
        f'alt="LaTeX: {escape(tex)}" data-equation-content="{escape(tex)}">'
    )
    return f'<span style="display:block;text-align:center">{image}</span>' if display else image


_MARKUP = Markup(_maths, f"%24IMS-CC-FILEBASE%24/{IMAGES}")


def convert(question: Question, ask_more: bool = False) -> Variant:
    _MARKUP.take_files()  # those of a variant that was refused
    solution = solution_of(question)
    stem, lesson = (_MARKUP.blocks(prose, question) for prose in (question.text, solution.lesson))
    earlier, working, parts = "", "", []
    for index, (part, worked) in enumerate(zip(question.parts, solution.parts, strict=True)):
        ask = _MARKUP.ask(question, index)
        working += _MARKUP.working(question, index, worked)
        # Canvas would take a wrong value for one more key, so mistakes are only described.
        feedback = _feedback(working + _MARKUP.mistakes(question, worked) + lesson)
        text = stem + _lead_up(earlier) + ask
        boxes = boxes_for(part, _MOST_PLACES, ask_more)
        parts.append((part.points, [_item(question, part, box, text, feedback) for box in boxes]))
        earlier += ask + _MARKUP.option_list(question, part)
    return Variant(parts, _MARKUP.take_files())


def _lead_up(earlier: str) -> str:
    """A part may speak of the ones before it, which this student met with other numbers."""
    if not earlier:
        return ""
    advice = "For background, with this question's numbers. Do not enter an answer to this:"
    return f"<blockquote>{note(advice)}{earlier}</blockquote>"


def _item(question: Question, part: Part, box: Box, text: str, feedback: bytes) -> Item:
    if box.label:
        text += f"<p>Enter only this: <strong>{box.label}</strong></p>"
    if isinstance(box, NumberBox):
        kind, (response, condition) = "numerical_question", _number(box)
    else:
        kind = "multiple_answers_question" if box.several else "multiple_choice_question"
        response, condition = _choice(question, part, box)
    text += note(instruction(part, box))
    if len(text) > _MOST_CHARACTERS:
        raise UnfaithfulError(
            f"the text for part '{part.id}' is longer than the 16 KB that Canvas keeps. "
            "Shorten it, or use fewer formulas"
        )
    body = (
        f"<presentation>{_material(text)}\n{response}</presentation>\n"
        '<resprocessing><outcomes><decvar varname="SCORE" vartype="Decimal" minvalue="0" '
        'maxvalue="100"/></outcomes>\n'
        '<respcondition continue="Yes"><conditionvar><other/></conditionvar>'
        '<displayfeedback feedbacktype="Response" linkrefid="general_fb"/></respcondition>\n'
        f'<respcondition continue="No"><conditionvar>{condition}</conditionvar>'
        '<setvar varname="SCORE" action="Set">100</setvar></respcondition></resprocessing>\n'
    )
    return Item(box.label, kind, body.encode("utf-8"), feedback)


def _feedback(solution: str) -> bytes:
    content = f"<flow_mat>{_material(solution)}</flow_mat>"
    return f'<itemfeedback ident="general_fb">{content}</itemfeedback>\n'.encode()


def _material(html: str) -> str:
    return f'<material><mattext texttype="text/html">{escape(html, False)}</mattext></material>'


def _test(tag: str, value: str | int) -> str:
    return f'<{tag} respident="response1">{value}</{tag}>'


def _number(box: NumberBox) -> tuple[str, str]:
    """Canvas reads only the upper bound, and mirrors it."""
    key = box.key
    low, centre, high = (key.written(key.centre + side * key.reach) for side in (-1, 0, 1))
    return (
        '<response_str ident="response1" rcardinality="Single"><render_fib fibtype="Decimal">'
        '<response_label ident="answer1"/></render_fib></response_str>',
        f"<or>{_test('varequal', centre)}"
        f"<and>{_test('vargte', low)}{_test('varlte', high)}</and></or>",
    )


def _choice(question: Question, part: Part, box: ChoiceBox) -> tuple[str, str]:
    labels, tests = "", ""
    for index, option in enumerate(box.options):
        shown = (f"{LETTERS[index]}) " if part.options else "") + _MARKUP.phrase(option, question)
        ident = _FIRST_OPTION + index
        labels += f'<response_label ident="{ident}">{_material(shown)}</response_label>'
        if index in box.right:
            tests += _test("varequal", ident)
        elif box.several:
            tests += f"<not>{_test('varequal', ident)}</not>"
    count = "Multiple" if box.several else "Single"
    return (
        f'<response_lid ident="response1" rcardinality="{count}">'
        f"<render_choice>{labels}</render_choice></response_lid>",
        f"<and>{tests}</and>" if box.several else tests,
    )
