"""Moodle XML, for a question bank: a category for each pool. It can hold no quiz."""

import re
from base64 import b64encode
from collections.abc import Iterable
from typing import BinaryIO

from quizgen.lms import cloze
from quizgen.lms.cloze import Illustrated, as_name
from quizgen.lms.pools import Pool, QuizSettings
from quizgen.question import Question


def exported(question: Question, ask_more: bool = False) -> bytes:
    """All of a `<question>` element's content but its name."""
    (html, files), boxes, solution, hints = cloze.exported(question, ask_more)
    for number, box in enumerate(boxes, 1):
        html = html.replace(f"{{#{number}}}", box.source())
    fields = [
        _field("questiontext", Illustrated(html, files)),
        _field("generalfeedback", solution),
        *[_field("hint", hint) for hint in hints],
    ]
    return "".join(fields).encode("utf-8")


def write(file: BinaryIO, pools: Iterable[Pool[bytes]], quiz: QuizSettings) -> None:
    file.write(b'<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n')
    for pool in pools:
        path = "/".join(map(_folder, (quiz.title, f"{pool.title} ({pool.template})")))
        category = f"<category>{_text_element(f'$course$/top/{path}')}</category>"
        file.write(f'<question type="category">{category}</question>\n'.encode())
        name = as_name(pool.title)
        for number, variant in enumerate(pool.variants, 1):
            heading = f"<name>{_text_element(f'{name} (variant {number})')}</name>\n"
            file.write(b'<question type="cloze">\n%b%b</question>\n' % (heading.encode(), variant))
    file.write(b"</quiz>\n")


def _folder(text: str) -> str:
    """A doubled slash is a plain one. The spaces keep it apart from the path's own."""
    return re.sub("^/", " /", re.sub("/$", "/ ", as_name(text).replace("/", "//")))


def _field(tag: str, field: Illustrated) -> str:
    files = [
        f'<file name="{name}" path="/" encoding="base64">{b64encode(data).decode("ascii")}</file>'
        for name, data in field.files.items()
    ]
    return f'<{tag} format="html">{_text_element(field.html)}{"".join(files)}</{tag}>\n'


def _text_element(text: str) -> str:
    """Moodle's reader would drop a space between two entities, so this uses none."""
    return f"<text><![CDATA[{text.replace(']]>', ']]&gt;')}]]></text>"
