"""A variant as a Moodle cloze question, before it is written in either of Moodle's files."""

import re
from collections.abc import Sequence
from functools import lru_cache
from html import escape
from math import gcd, lcm
from typing import NamedTuple

from quizgen.kinds import kind_named
from quizgen.lms.boxes import Box, ChoiceBox, NumberBox, TextBox, boxes_for, typed_boxes
from quizgen.lms.decimals import Window
from quizgen.lms.markup import Markup, framed, note, plain_maths
from quizgen.question import FIGURE_LINK, LETTERS, Part, Question
from quizgen.render.phrases import how_to_answer
from quizgen.render.plain import one_line
from quizgen.render.solution import solution_of

# A brace that would open a box, or that Moodle's maths filter would pair with one past a tag.
_RISKY_BRACE = re.compile(r"\{(?:[\d.,]*:|#|[^<}]*+(?!\}))")
_SIGNS_OF_A_BOX = re.compile(r"[&}#~\\]")
_SHARES = {1: "=", 0: "%0%", -1: "%-100%"}


class ClozeAnswer(NamedTuple):
    share: int  # 1 if it is right; -1 if ticking it takes points away
    text: str  # for a number: its value, a colon and its tolerance
    feedback: str = ""


class ClozeBox(NamedTuple):
    weight: int
    kind: str
    answers: list[ClozeAnswer]  # the first that matches wins

    def source(self) -> str:
        """As it is typed in a question's text."""
        answers = [
            _SHARES[share] + _in_box(text) + (feedback and f"#{_in_box(feedback)}")
            for share, text, feedback in self.answers
        ]
        return f"{{{self.weight}:{self.kind}:{'~'.join(answers)}}}"


class Illustrated(NamedTuple):
    html: str
    files: dict[str, bytes]  # those that it shows


class Cloze(NamedTuple):
    text: Illustrated  # {#1} stands for the first box
    boxes: list[ClozeBox]  # with none, it is an essay
    solution: Illustrated
    hints: list[Illustrated]


def _maths(tex: str, display: bool) -> str:
    tex = escape(tex, quote=False)
    return rf"\[{tex}\]" if display else rf"\({tex}\)"


MARKUP = Markup(_maths, "@@PLUGINFILE@@")
# A number box's feedback is a pop-up, which Moodle does not typeset.
_POP_UP = Markup(plain_maths, "")
# Moodle makes a box as wide as its longest answer, which would hint at the key.
_NUMBER_SPACER = ClozeAnswer(0, "-99999999999:0")


def exported(question: Question, ask_more: bool = False) -> Cloze:
    """For Moodle to mark alone."""
    MARKUP.take_files()  # those of a variant that was refused
    parts = [boxes_for(part, ask_more) for part in question.parts]
    asks = [
        MARKUP.ask(question, index) + note(kind_named(part.kind).platform_instruction(part))
        for index, part in enumerate(question.parts)
    ]
    html, boxes = _with_boxes(question, asks, parts)
    return Cloze(_illustrated(html), boxes, _solution(question), _hints(question))


def issued(question: Question, reference: str) -> Cloze:
    """For quizgen to mark: a box for each part, which takes any text."""
    asks = [
        MARKUP.typed_ask(question, index, how_to_answer(part))
        for index, part in enumerate(question.parts)
    ]
    html, boxes = _with_boxes(question, asks, typed_boxes(question))
    return Cloze(_illustrated(framed(html, reference)), boxes, _solution(question), [])


def as_name(text: str) -> str:
    # Moodle drops whatever looks like a tag from a name.
    return re.sub(r"<(?=\S)", "< ", one_line(text))


def _illustrated(html: str) -> Illustrated:
    return Illustrated(html, MARKUP.take_files())


def _with_boxes(
    question: Question, asks: list[str], parts: Sequence[Sequence[Box]]
) -> tuple[str, list[ClozeBox]]:
    # A weight that is not whole would leave the box, key and all, as visible text.
    shares = list(zip((part.points for part in question.parts), map(len, parts), strict=True))
    scale = lcm(*[boxes // gcd(points, boxes) for points, boxes in shares if boxes])
    html, made = _guarded(MARKUP.blocks(question.text, question)), list[ClozeBox]()
    for part, ask, boxes in zip(question.parts, asks, parts, strict=True):
        html += _guarded(ask)
        for box in boxes:
            weight, place = part.points * scale // len(boxes), f"{{#{len(made) + 1}}}"
            if isinstance(box, ChoiceBox):
                # A box holds no files, so options with figures stand above it.
                above = any(FIGURE_LINK in option for option in box.options)
                html += _guarded(MARKUP.option_list(question, part)) if above else ""
                html += f"<div>{place}</div>"
                made.append(_choice(part, box, weight, above))
            else:
                html += f"<p>{box.label or 'Answer'}: {place}</p>"
                made.append(
                    _text(box, weight) if isinstance(box, TextBox) else _number(box, weight)
                )
    return html, made


def _number(box: NumberBox, weight: int) -> ClozeBox:
    wrong = [ClozeAnswer(0, _range(at), _feedback(says, _POP_UP)) for at, says in box.wrong.items()]
    return ClozeBox(weight, "NUMERICAL", [ClozeAnswer(1, _range(box.key)), *wrong, _NUMBER_SPACER])


def _range(window: Window) -> str:
    return f"{window.written(window.centre)}:{window.written(window.reach)}"


def _text(box: TextBox, weight: int) -> ClozeBox:
    right = [ClozeAnswer(1, text.replace("*", r"\*")) for text in box.accepted]  # else a wildcard
    return ClozeBox(weight, "SHORTANSWER", [*right, ClozeAnswer(0, "_" * box.width)])


def _choice(part: Part, box: ChoiceBox, weight: int, letters_only: bool) -> ClozeBox:
    answers = []
    for index, option in enumerate(box.options):
        letter = f"{LETTERS[index]}) " if part.options else ""
        shown = LETTERS[index] if letters_only else letter + _said(option, MARKUP)
        share = 1 if index in box.right else -1 if box.several else 0
        answers.append(ClozeAnswer(share, shown, _feedback(box.wrong.get(index, []), MARKUP)))
    return ClozeBox(weight, "MULTIRESPONSE" if box.several else "MULTICHOICE_V", answers)


def _feedback(says: list[str], markup: Markup) -> str:
    return "<br><em>Or else:</em> ".join([_said(say, markup) for say in says])


@lru_cache(maxsize=1024)
def _said(say: str, markup: Markup) -> str:
    return _guarded(markup.phrase(say))


def _in_box(html: str) -> str:
    """Escapes the signs that end an answer. Moodle then decodes entities once."""
    if not _SIGNS_OF_A_BOX.search(html):
        return html
    text = html.replace("&", "&amp;").replace("}", r"\}").replace("#", r"\#")
    text = text.replace(r"&amp;\#", "&amp;&#35;").replace("~", "&#126;")
    return f"{text[:-1]}&#92;" if text.endswith("\\") else text


def _guarded(html: str) -> str:
    if html.count("{") == html.count("}") and not _RISKY_BRACE.search(html):
        return html
    return html.replace("{", "&#123;").replace("}", "&#125;")


def _solution(question: Question) -> Illustrated:
    return _illustrated(_guarded(MARKUP.solution(question, solution_of(question))))


def _hints(question: Question) -> list[Illustrated]:
    """Shown between tries, in a quiz that is "Interactive with multiple tries"."""
    turns = []
    for turn in range(max(len(part.hints) for part in question.parts)):
        hints = [
            MARKUP.for_part(question, index, part.hints[turn])
            for index, part in enumerate(question.parts)
            if turn < len(part.hints)
        ]
        turns.append(_illustrated(_guarded("".join(hints))))
    return turns
