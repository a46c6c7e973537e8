"""Moodle XML: a category for each template, and a cloze question for each variant."""

import re
from base64 import b64encode
from collections.abc import Iterable
from functools import lru_cache
from html import escape
from math import gcd, lcm
from typing import BinaryIO

from quizgen.lms.boxes import Box, ChoiceBox, NumberBox, boxes_for, instruction
from quizgen.lms.decimals import Window
from quizgen.lms.markup import Markup, note
from quizgen.lms.pools import Pool
from quizgen.question import FIGURE_LINK, LETTERS, Part, Question
from quizgen.render.maths.text import formula_text
from quizgen.render.plain import one_line
from quizgen.render.solution import solution_of

SUFFIX = ".xml"
STEPS = """\
In Moodle:
  1. Open the course's Question bank, choose Import and "Moodle XML format", and upload {file}.
     Leave "Get category from file" ticked.
  2. In a quiz, choose Add, then "a random question", once for each category under
     "{title}".
  3. Set each question's maximum mark to its points above.
  4. Preview the quiz. If formulas show as \\( ... \\), turn on the MathJax filter."""

# Moodle makes a box as wide as its longest answer, which would hint at the key.
_SPACER = "~%0%-99999999999:0"
# A brace that would open a box, or that Moodle's maths filter would pair with one past a tag.
_RISKY_BRACE = re.compile(r"\{(?:[\d.,]*:|#|[^<}]*+(?!\}))")


def _maths(tex: str, display: bool) -> str:
    tex = escape(tex, quote=False)
    return rf"\[{tex}\]" if display else rf"\({tex}\)"


_MARKUP = Markup(_maths, "@@PLUGINFILE@@")
# A number box's feedback is a pop-up, which Moodle does not typeset.
_POP_UP = Markup(lambda tex, display: escape(formula_text(tex, display), quote=False), "")


def convert(question: Question, ask_more: bool = False) -> bytes:
    """All of a `<question>` element's content but its name."""
    _MARKUP.take_files()  # those of a variant that was refused
    parts = [boxes_for(part, ask_more=ask_more) for part in question.parts]
    return (
        _field("questiontext", _text(question, parts))
        + _field("generalfeedback", _guarded(_solution(question)))
        + _hints(question)
    ).encode("utf-8")


def write(file: BinaryIO, pools: Iterable[Pool[bytes]], title: str, identity: str) -> None:
    file.write(b'<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n')
    for pool in pools:
        template = pool.template
        path = "/".join(map(_folder, (title, f"{template.title} ({template.id})")))
        category = f"<category>{_text_element(f'$course$/top/{path}')}</category>"
        file.write(f'<question type="category">{category}</question>\n'.encode())
        name = _name(template.title)
        for number, variant in enumerate(pool.variants, 1):
            heading = f"<name>{_text_element(f'{name} (variant {number})')}</name>\n"
            file.write(b'<question type="cloze">\n%b%b</question>\n' % (heading.encode(), variant))
    file.write(b"</quiz>\n")


def _name(text: str) -> str:
    # Moodle drops whatever looks like a tag from a name.
    return re.sub(r"<(?=\S)", "< ", one_line(text))


def _folder(text: str) -> str:
    """A doubled slash is a plain one. The spaces keep it apart from the path's own."""
    return re.sub("^/", " /", re.sub("/$", "/ ", _name(text).replace("/", "//")))


def _field(tag: str, html: str) -> str:
    """An element holds the files that its own text shows."""
    files = "".join(
        f'<file name="{name}" path="/" encoding="base64">{b64encode(data).decode("ascii")}</file>'
        for name, data in _MARKUP.take_files().items()
    )
    return f'<{tag} format="html">{_text_element(html)}{files}</{tag}>\n'


def _text_element(text: str) -> str:
    """Moodle's reader would drop a space between two entities, so this uses none."""
    return f"<text><![CDATA[{text.replace(']]>', ']]&gt;')}]]></text>"


def _text(question: Question, parts: list[list[Box]]) -> str:
    # A weight that is not whole would leave the box, key and all, as visible text.
    shares = list(zip((part.points for part in question.parts), map(len, parts), strict=True))
    scale = lcm(*[boxes // gcd(points, boxes) for points, boxes in shares])
    html = _guarded(_MARKUP.blocks(question.text, question))
    for index, (part, boxes) in enumerate(zip(question.parts, parts, strict=True)):
        weight = part.points * scale // len(boxes)
        html += _guarded(_MARKUP.ask(question, index)) + note(instruction(part))
        for box in boxes:
            if isinstance(box, NumberBox):
                html += f"<p>{box.label or 'Answer'}: {{{weight}:{_numerical(box)}}}</p>"
            else:
                html += _choice(question, part, box, weight)
    return html


def _numerical(box: NumberBox) -> str:
    """The key comes first, because the first answer that matches wins."""
    wrong = "".join(
        [f"~%0%{_range(value)}{_feedback(says, _POP_UP)}" for value, says in box.wrong.items()]
    )
    return f"NUMERICAL:={_range(box.key)}{wrong}{_SPACER}"


def _range(window: Window) -> str:
    return f"{window.written(window.centre)}:{window.written(window.reach)}"


def _choice(question: Question, part: Part, box: ChoiceBox, weight: int) -> str:
    # A box holds no files, so options with figures stand above it.
    above = any(FIGURE_LINK in option for option in box.options)
    answers = []
    for index, option in enumerate(box.options):
        letter = f"{LETTERS[index]}) " if part.options else ""
        shown = LETTERS[index] if above else letter + _MARKUP.phrase(option)
        share = "=" if index in box.right else "%-100%" if box.several else "%0%"
        answers.append(share + _in_box(shown) + _feedback(box.wrong.get(index, []), _MARKUP))
    listed = _guarded(_MARKUP.option_list(question, part)) if above else ""
    kind = "MULTIRESPONSE" if box.several else "MULTICHOICE_V"
    return f"{listed}<div>{{{weight}:{kind}:{'~'.join(answers)}}}</div>"


def _feedback(says: list[str], markup: Markup) -> str:
    said = [_said(say, markup) for say in says]
    return "#" + "<br><em>Or else:</em> ".join(said) if says else ""


@lru_cache(maxsize=1024)
def _said(say: str, markup: Markup) -> str:
    return _in_box(markup.phrase(say))


def _in_box(html: str) -> str:
    """Escapes the signs that end an answer. Moodle then decodes entities once."""
    text = _guarded(html).replace("&", "&amp;").replace("}", r"\}").replace("#", r"\#")
    text = text.replace(r"&amp;\#", "&amp;&#35;").replace("~", "&#126;")
    return f"{text[:-1]}&#92;" if text.endswith("\\") else text


def _guarded(html: str) -> str:
    if html.count("{") == html.count("}") and not _RISKY_BRACE.search(html):
        return html
    return html.replace("{", "&#123;").replace("}", "&#125;")


def _solution(question: Question) -> str:
    html, solution = "", solution_of(question)
    for index, worked in enumerate(solution.parts):
        html += _MARKUP.working(question, index, worked) + _MARKUP.mistakes(question, worked)
    return html + _MARKUP.blocks(solution.lesson, question)


def _hints(question: Question) -> str:
    """Shown between tries, in a quiz that is "Interactive with multiple tries"."""
    fields = ""
    for turn in range(max(len(part.hints) for part in question.parts)):
        hints = [
            _MARKUP.hint(question, index, part.hints[turn])
            for index, part in enumerate(question.parts)
            if turn < len(part.hints)
        ]
        fields += _field("hint", _guarded("".join(hints)))
    return fields
