"""The questions and files of a Moodle backup, as rows of Moodle's own tables."""

from collections.abc import Iterator
from hashlib import sha1
from html import escape
from itertools import count

from quizgen.lms.cloze import Cloze, ClozeBox, Illustrated, as_name
from quizgen.lms.pools import Pool

CONTEXT = 9  # the quiz's own, so that its questions come and go with it
TOP_CATEGORY = 1
NULL = "$@NULL@$"

_ACTIVITY_LEVEL = 70
_HTML = 1
_MEDIA_TYPES = {"svg": "image/svg+xml", "png": "image/png"}


def element(tag: str, id: int | None = None, /, *children: str, **fields: object) -> str:
    """`children` are XML already, and `fields` are text."""
    own = [f"<{name}>{escape(str(value), False)}</{name}>" for name, value in fields.items()]
    opening = tag if id is None else f'{tag} id="{id}"'
    return f"<{opening}>{''.join(own)}{''.join(children)}</{tag}>"


def group(tag: str, *children: str, **fields: object) -> str:
    return element(tag, None, *children, **fields)


_NO_UNITS = group(
    "numerical_options",
    element("numerical_option", 1, showunits=3, unitsleft=0, unitgradingtype=0, unitpenalty=1),
)
_NO_COMBINED_FEEDBACK = {
    f"{verdict}feedback{suffix}": value
    for verdict in ("correct", "partiallycorrect", "incorrect")
    for suffix, value in (("", ""), ("format", _HTML))
}
_ESSAY = {
    "responseformat": "plain",
    "responserequired": 1,
    "responsefieldlines": 10,
    "attachments": 0,
    "attachmentsrequired": 0,
    "graderinfo": "",
    "graderinfoformat": _HTML,
    "responsetemplate": "",
    "responsetemplateformat": _HTML,
}


class QuestionBank:
    """Numbers the rows as it writes them, and keeps what the rest of the backup refers to."""

    def __init__(self, identity: str) -> None:
        self._identity = identity
        self._ids = count(TOP_CATEGORY + 1)
        self.points: dict[int, int] = {}  # by category, in the quiz's order
        self.file_rows: list[str] = []
        self.files: dict[str, bytes] = {}  # by their place in the backup

    def top(self) -> str:
        return self._category(TOP_CATEGORY, "top", 0) + "</question_category>\n"

    def category(self, number: int, pool: Pool[Cloze]) -> Iterator[str]:
        category, title = next(self._ids), as_name(pool.title)[:200]
        self.points[category] = pool.points
        yield self._category(category, f"{number}. {title}", TOP_CATEGORY)
        yield "<question_bank_entries>"
        for variant, cloze in enumerate(pool.variants, 1):
            name = f"{title} ({number}-{variant:02})"
            for question in self._questions(name, cloze, pool.points):
                versions = element(
                    "question_versions",
                    next(self._ids),
                    group("questions", question),
                    version=1,
                    status="ready",
                )
                yield element(
                    "question_bank_entry",
                    next(self._ids),
                    group("question_version", versions),
                    questioncategoryid=category,
                    idnumber=NULL,
                    ownerid=NULL,
                )
        yield "</question_bank_entries></question_category>\n"

    def _category(self, id: int, name: str, parent: int) -> str:
        """Left open, for its questions."""
        place = {"contextid": CONTEXT, "contextlevel": _ACTIVITY_LEVEL, "contextinstanceid": 1}
        about = {"info": "", "infoformat": 0, "stamp": self._stamp(id), "idnumber": NULL}
        row = element(
            "question_category", id, name=name, **place, **about, parent=parent, sortorder=id
        )
        return row.removesuffix("</question_category>")

    def _questions(self, name: str, cloze: Cloze, points: int) -> Iterator[str]:
        """Each box of a cloze is a question too."""
        id, boxes = next(self._ids), {next(self._ids): box for box in cloze.boxes}
        if boxes:
            kind, mark = "multianswer", sum(box.weight for box in cloze.boxes)
            options = element(kind, id, question=id, sequence=",".join(map(str, boxes)))
        else:
            kind, mark, options = "essay", points, element("essay", id, **_ESSAY)
        yield self._question(
            id,
            kind,
            options,
            group("question_hints", *map(self._hint, cloze.hints)),
            parent=0,
            name=name,
            questiontext=self._shown(cloze.text, "questiontext", id),
            generalfeedback=self._shown(cloze.solution, "generalfeedback", id),
            defaultmark=mark,
        )
        for box_id, box in boxes.items():
            yield self._question(
                box_id,
                *self._box(box_id, box),
                parent=id,
                name=name,
                questiontext=box.source(),
                generalfeedback="",
                defaultmark=box.weight,
            )

    def _question(self, id: int, kind: str, options: str, hints: str = "", **fields: object) -> str:
        return element(
            "question",
            id,
            group(f"plugin_qtype_{kind}_question", options),
            hints,
            **fields,
            questiontextformat=_HTML,
            generalfeedbackformat=_HTML,
            penalty=0.3333333,
            qtype=kind,
            length=1,
            stamp=self._stamp(id),
            timecreated=0,
            timemodified=0,
            createdby=NULL,
            modifiedby=NULL,
        )

    def _box(self, id: int, box: ClozeBox) -> tuple[str, str]:
        """Its type of question, and that type's rows."""
        is_choice, several = box.kind.startswith("MULTI"), box.kind == "MULTIRESPONSE"
        sharing = sum(answer.share > 0 for answer in box.answers) if several else 1
        answers, tolerances = [], []
        for share, text, feedback in box.answers:
            answer = next(self._ids)
            if box.kind == "NUMERICAL":
                text, tolerance = text.split(":")
                tolerances.append(
                    element("numerical_record", answer, answer=answer, tolerance=tolerance)
                )
            answers.append(
                element(
                    "answer",
                    answer,
                    answertext=text,
                    answerformat=int(is_choice),
                    fraction=f"{share / sharing if share > 0 else share:.7f}",
                    feedback=feedback,
                    feedbackformat=_HTML,
                )
            )
        rows = group("answers", *answers)
        if is_choice:
            layout = {"layout": 1, "shuffleanswers": 0, "answernumbering": "none"}
            options = {"single": int(not several), **layout, **_NO_COMBINED_FEEDBACK}
            return "multichoice", rows + element("multichoice", id, **options)
        if tolerances:
            return "numerical", rows + _NO_UNITS + group("numerical_records", *tolerances)
        return "shortanswer", rows + element("shortanswer", id, usecase=0)

    def _hint(self, hint: Illustrated) -> str:
        id = next(self._ids)
        options = {"hintformat": _HTML, "shownumcorrect": 0, "clearwrong": 0, "options": NULL}
        return element("question_hint", id, hint=self._shown(hint, "hint", id), **options)

    def _shown(self, field: Illustrated, area: str, owner: int) -> str:
        """The field's text, once its files have been noted."""
        for name, data in field.files.items():
            digest = sha1(data, usedforsecurity=False).hexdigest()
            self.files[f"files/{digest[:2]}/{digest}"] = data
            row = element(
                "file",
                next(self._ids),
                contenthash=digest,
                contextid=CONTEXT,
                component="question",
                filearea=area,
                itemid=owner,
                filepath="/",
                filename=name,
                filesize=len(data),
                mimetype=_MEDIA_TYPES.get(name.rpartition(".")[2], "image/jpeg"),
                **dict.fromkeys(("status", "timecreated", "timemodified", "sortorder"), 0),
                **dict.fromkeys(("userid", "source", "author", "license"), NULL),
            )
            self.file_rows.append(row)
        return field.html

    def _stamp(self, id: int) -> str:
        return f"quizgen+{self._identity}+{id}"
