"""A variant as one Canvas item: multiple blanks, which Canvas marks by comparing text."""

import re
from collections.abc import Iterator
from html import escape
from typing import NamedTuple
from urllib.parse import quote

from quizgen.english import counted
from quizgen.exact import fixed
from quizgen.kinds import kind_named
from quizgen.lms import spellings
from quizgen.lms.boxes import (
    Box,
    NumberBox,
    TextBox,
    UnfaithfulError,
    boxes_for,
    text_box,
    typed_boxes,
)
from quizgen.lms.markup import Markup, framed, plain_maths
from quizgen.question import Part, Question
from quizgen.render.phrases import how_to_answer
from quizgen.render.solution import Solution, solution_of

IMAGES = "images"

_MOST_CHARACTERS = 16_000  # Canvas throws away a question's text past 16 KB
_MOST_FEEDBACK = 4_800  # past 5,120 it saves no edit, and importing makes links longer
_PLAIN_NUMBER = re.compile(r"-?[0-9.]+")
_MOST_DECIMALS = 150
_LABELS_A_BOX = 1000
_ESSAY = (
    '<response_str ident="response1" rcardinality="Single"><render_fib>'
    '<response_label ident="answer1" rshuffle="No"/></render_fib></response_str>'
)


class Item(NamedTuple):
    kind: str
    body: str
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


def _text_maths(tex: str, display: bool) -> str:
    text = plain_maths(tex, display)
    return f"<br>{text}<br>" if display else text


_FOLDER = f"%24IMS-CC-FILEBASE%24/{IMAGES}"
MARKUP, _COMPACT = Markup(_maths, _FOLDER), Markup(_text_maths, _FOLDER)


def exported(question: Question, ask_more: bool = False) -> Item:
    """For Canvas to mark alone."""
    parts = [[_as_text(part, box) for box in boxes_for(part, ask_more)] for part in question.parts]
    html = _text(question, list(map(_exact_instruction, question.parts)), parts)
    return _item(html, parts, MARKUP.take_files(), *_feedback(question))


def issued(question: Question, reference: str) -> Item:
    """For quizgen to mark. Canvas shows no results, so it is not given the working."""
    parts = typed_boxes(question)
    html = _text(question, list(map(how_to_answer, question.parts)), parts)
    return _item(framed(html, reference), parts, MARKUP.take_files(), "", {})


def _as_text(part: Part, box: Box) -> TextBox:
    if isinstance(box, NumberBox):
        if box.key.breadth > _MOST_DECIMALS:
            raise UnfaithfulError(
                f"part '{part.id}' allows more than {_MOST_DECIMALS} decimals, and Canvas needs "
                "each one listed. Ask for fewer places, or narrow its tolerance"
            )
        padded = [fixed(box.key.value, part.places)] * box.is_count  # as the instruction asks
        return TextBox(box.label, list(dict.fromkeys([*spellings.of_window(box.key), *padded])))
    return text_box(part)


def _exact_instruction(part: Part) -> str:
    kind = kind_named(part.kind)
    if not kind.entries(part):
        return how_to_answer(part) + " Keep them in alphabetical order." * kind.is_several
    exactly = f" Give exactly {counted(part.places, 'decimal place')}." if part.places else ""
    return kind.platform_instruction(part) + exactly


def _text(question: Question, instructions: list[str], parts: list[list[TextBox]]) -> str:
    MARKUP.take_files()  # those of a variant that was refused
    html, number = _guarded(MARKUP.blocks(question.text, question)), 0
    for index, (how, boxes) in enumerate(zip(instructions, parts, strict=True)):
        html += _guarded(MARKUP.typed_ask(question, index, how))
        for box in boxes:
            number += 1
            html += f"<p>{box.label or 'Answer'}: [box{number}]</p>"
    return html


def _guarded(html: str) -> str:
    """Canvas would put a box at the first mention of its name."""
    return html.replace("[box", "[\u2060box")


def _feedback(question: Question) -> tuple[str, dict[str, bytes]]:
    """The fullest solution that Canvas has room for. Mistakes are described, never keyed."""
    for markup, solution in _shortenings(solution_of(question)):
        html, files = markup.solution(question, solution), markup.take_files()
        if len(html) <= _MOST_FEEDBACK:
            return html, files
    return "", {}


def _shortenings(whole: Solution) -> Iterator[tuple[Markup, Solution]]:
    yield MARKUP, whole
    yield _COMPACT, whole
    yield _COMPACT, whole._replace(parts=[part._replace(mistakes=[]) for part in whole.parts])
    keys = [part._replace(steps=(), mistakes=[]) for part in whole.parts]
    yield _COMPACT, whole._replace(parts=keys)


def _item(
    html: str,
    parts: list[list[TextBox]],
    files: dict[str, bytes],
    feedback: str,
    feedback_files: dict[str, bytes],
) -> Item:
    if len(html) > _MOST_CHARACTERS:
        raise UnfaithfulError(
            "its text is longer than the 16 KB that Canvas keeps. Shorten it, or use fewer formulas"
        )
    boxes = dict(enumerate((box for part in parts for box in part), 1))
    conditions = [
        f'<respcondition><conditionvar><varequal respident="response_box{number}">'
        f"{number * _LABELS_A_BOX}</varequal></conditionvar>"
        f'<setvar varname="SCORE" action="Add">{100 / len(boxes):.2f}</setvar></respcondition>\n'
        for number in boxes
    ]
    if feedback:
        conditions.insert(
            0,
            '<respcondition continue="Yes"><conditionvar><other/></conditionvar>'
            '<displayfeedback feedbacktype="Response" linkrefid="general_fb"/></respcondition>\n',
        )
        content = f"<flow_mat>{_material(feedback)}</flow_mat>"
        feedback = f'<itemfeedback ident="general_fb">{content}</itemfeedback>\n'
    responses = "".join(map(_blank, boxes, boxes.values())) or _ESSAY
    body = (
        f"<presentation>{_material(html)}\n{responses}"
        '</presentation>\n<resprocessing><outcomes><decvar varname="SCORE" vartype="Decimal" '
        f'minvalue="0" maxvalue="100"/></outcomes>\n{"".join(conditions)}</resprocessing>\n'
    )
    kind = "fill_in_multiple_blanks_question" if boxes else "essay_question"
    return Item(kind, body + feedback, files | feedback_files)


def _blank(number: int, box: TextBox) -> str:
    """Every label counts as right."""
    labels = [
        f'<response_label ident="{ident}">{_material(text, "plain")}</response_label>'
        for ident, text in enumerate(box.accepted, number * _LABELS_A_BOX)
    ]
    return (
        f'<response_lid ident="response_box{number}"><material><mattext>box{number}</mattext>'
        f"</material><render_choice>{''.join(labels)}</render_choice></response_lid>\n"
    )


def _material(text: str, form: str = "html") -> str:
    return f'<material><mattext texttype="text/{form}">{escape(text, False)}</mattext></material>'
