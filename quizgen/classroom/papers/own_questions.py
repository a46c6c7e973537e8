"""The instructor's own questions in a paper file. They are the same on every paper."""

from collections.abc import Callable

from msgspec.structs import replace

from quizgen.authoring.loading.heading import one_line
from quizgen.authoring.loading.nodes import Node
from quizgen.authoring.wording import pitfalls
from quizgen.classroom.papers.own_answers import keyed
from quizgen.kinds import KINDS, written
from quizgen.question import LETTERS, Part, Question

OWN_SKILL = "own-questions"
MOST_POINTS = 1000

_PART_KEYS = "scheme answer kind options places working"
_LEVEL, _LEVEL_OF_CHOICES = 3, 2  # the level sets how much room a paper leaves for working

Wording = Callable[[Node], str]


def own_question(node: Node, number: int) -> Question:
    from quizgen.authoring.wording.figures import Page
    from quizgen.authoring.wording.picture_links import with_pictures

    page = Page({})

    def prose(text: Node) -> str:
        return with_pictures(checked_prose(text), text, page)

    if "parts" in node.entries():
        fields = node.fields("text parts", "title lines")
        text, nodes = prose(fields["text"]), fields["parts"].items()
        if not 1 <= len(nodes) <= len(LETTERS):
            fields["parts"].fail(f"a question has 1 to {len(LETTERS)} parts. List them here.")
        parts = [
            _part(each, each.fields("ask points", _PART_KEYS)["ask"], letter, prose)
            for letter, each in zip(LETTERS, nodes, strict=False)
        ]
    else:
        fields = node.fields("text points", f"title lines {_PART_KEYS}")
        text, parts = "", [_part(node, fields["text"], "answer", prose)]
    return Question(
        template=f"own-{number}",
        title=one_line(fields["title"]) if "title" in fields else "Your own question",
        skill=OWN_SKILL,
        level=_LEVEL_OF_CHOICES if all(KINDS[one.kind].picks(one) for one in parts) else _LEVEL,
        case="",
        text=text,
        given={},
        parts=tuple(parts),
        lesson="",
        terms={},
        figures=page.figures,
    )


def checked_prose(node: Node) -> str:
    text = node.text()
    pitfalls.refuse_cut_text(node)
    pitfalls.refuse_prices_as_maths(node, text)
    if "$" in text:
        from quizgen.render.maths.faults import maths_faults

        for fault in maths_faults(text):
            node.fail(fault)
    return text


def _part(node: Node, ask: Node, id: str, prose: Wording) -> Part:
    fields = node.entries()
    if "working" in fields:
        pitfalls.refuse_split_sentences(fields["working"])
    working = tuple(map(prose, fields["working"].items())) if "working" in fields else ()
    scheme = "\n\n".join(map(prose, fields["scheme"].items())) if "scheme" in fields else ""
    points = fields["points"].whole(1, MOST_POINTS)
    part = Part(id, prose(ask), written.NAME, "", points, (), working, (), scheme=scheme)
    kind = fields["kind"].one_of(KINDS) if "kind" in fields else ""
    if "answer" not in fields:
        if fields.keys() & {"options", "places"} or kind not in ("", written.NAME):
            node.fail("'answer' is missing. Add the key, as in 'answer: 25/6' or 'answer: b'.")
        return part
    if kind == written.NAME:
        fields["answer"].fail("a written question has no key. Call this 'scheme'.")
    options = tuple(map(prose, fields["options"].items())) if "options" in fields else ()
    if "options" in fields and not 2 <= len(set(options)) == len(options) <= len(LETTERS):
        fields["options"].fail(f"list 2 to {len(LETTERS)} options, all different.")
    return keyed(replace(part, options=options), fields, kind)
