"""The form that collects a class's answers, for Google Forms and for Microsoft Forms.

Each question's title is a header that `mark` reads, so the form's download needs no editing.
"""

import json
from collections.abc import Sequence
from html import escape
from pathlib import Path
from zipfile import ZipFile

from quizgen.classroom.folder import Folder
from quizgen.classroom.issued import Issued, slots
from quizgen.question import Question
from quizgen.render.plain import one_line

_STUDENT, _PAPER = "Student ID", "Paper number"
_ADVICE = "Type each answer as your paper asks, with no working. A fraction such as 25/6 is fine."
_SCRIPT = """\
// Makes the answer form. At script.google.com, choose New project, paste this file in place of
// what is there, save it, and choose Run. The log then shows the form's links.
function makeAnswerForm() {{
  const form = FormApp.create({title});
  form.setDescription({advice});
  form.setCollectEmail(true);
  for (const title of {required}) {{
    form.addTextItem().setTitle(title).setRequired(true);
  }}
  for (const title of {answers}) {{
    form.addTextItem().setTitle(title);
  }}
  form.setPublished(true);
  Logger.log("For students: " + form.getPublishedUrl());
  Logger.log("For you: " + form.getEditUrl());
}}
"""
_OFFICE = "http://schemas.openxmlformats.org"
_WORD_PARTS = {
    "[Content_Types].xml": (
        f'<Types xmlns="{_OFFICE}/package/2006/content-types"><Default Extension="rels" '
        'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
        '<Override PartName="/word/document.xml" ContentType="application/'
        'vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/></Types>'
    ),
    "_rels/.rels": (
        f'<Relationships xmlns="{_OFFICE}/package/2006/relationships"><Relationship Id="main" '
        f'Type="{_OFFICE}/officeDocument/2006/relationships/officeDocument" '
        'Target="word/document.xml"/></Relationships>'
    ),
}


def write_forms(draft: Folder, issued: Issued, sample: Sequence[Question], papers: int) -> None:
    """Written parts are left out, since a person marks them on the paper."""
    answers = [f"Question {slot.label}" for slot in slots(sample) if not slot.is_by_hand]
    if not answers:
        return
    required = [_STUDENT, _PAPER] if issued.roster is None and papers > 1 else [_STUDENT]
    title = one_line(issued.heading)
    values = {"title": title, "advice": _ADVICE, "required": required, "answers": answers}
    script = _SCRIPT.format_map({name: json.dumps(value) for name, value in values.items()})
    draft.google_form.write_text(script, encoding="utf-8")
    # Quick Import makes a text question of a numbered line that stands between blank ones.
    lines = [title]
    for number, question in enumerate(required + answers, 1):
        lines += ["", f"{number}. {question}"]
    _write_docx(draft.microsoft_form, lines)


def _write_docx(path: Path, lines: Sequence[str]) -> None:
    body = "".join(f"<w:p><w:r><w:t>{escape(line)}</w:t></w:r></w:p>" for line in lines)
    namespace = f"{_OFFICE}/wordprocessingml/2006/main"
    document = f'<w:document xmlns:w="{namespace}"><w:body>{body}</w:body></w:document>'
    with ZipFile(path, "w") as package:
        for name, xml in (_WORD_PARTS | {"word/document.xml": document}).items():
            with package.open(name, "w") as member:  # unlike `writestr`, it stores no date
                member.write(f'<?xml version="1.0" encoding="UTF-8"?>\n{xml}'.encode())
