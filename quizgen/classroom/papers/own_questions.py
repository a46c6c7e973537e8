"""The instructor's own questions in a paper file. They are the same on every paper."""

from collections.abc import Callable

from msgspec.structs import replace

from quizgen.authoring.loading.heading import one_line
from quizgen.authoring.loading.nodes import Node
from quizgen.authoring.wording import pitfalls
from quizgen.errors import QuizgenError, TemplateError
from quizgen.expressions.budget import FormulaError
from quizgen.kinds import KINDS, written
from quizgen.marking import key_value, mark_answer
from quizgen.question import LETTERS, Part, Question

OWN_SKILL = "own-questions"
MOST_POINTS = 1000

_PART_KEYS = "scheme answer kind options places working"
_LEVEL = 3  # the level sets how much room a paper leaves for working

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
        level=_LEVEL,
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
    return _keyed(replace(part, options=options), fields, kind)


def _keyed(part: Part, fields: dict[str, Node], kind: str) -> Part:
    from quizgen.authoring.building.keys import MOST_PLACES, places_for

    node = fields["answer"]
    key = ", ".join(_letter(item, part.options) for item in node.items() or [node])
    suited = [
        name
        for name, each in KINDS.items()
        if not each.is_by_hand and ("options" in each.template_keys) == bool(part.options)
    ]
    if kind and kind not in suited:
        fields["kind"].fail(f"the kind '{kind}' {'has no' if part.options else 'needs'} 'options'.")
    least = fields["places"].whole(0, MOST_PLACES) if "places" in fields else 2
    for name in [kind] if kind else suited:
        try:
            value = key_value(name, key)
            places = places_for(value, least) if KINDS[name].is_rounded else 0
        except FormulaError as error:
            node.fail(f"{error}.")
        except QuizgenError:
            continue
        keyed = replace(part, kind=name, answer=key.lower(), places=places)
        if _scores(keyed):
            return keyed
    examples = " or ".join(f"'{KINDS[name].example}'" for name in ([kind] if kind else suited))
    raise TemplateError(
        f"{node.place()}: '{key[:40]}' is not a key that quizgen can mark. Spell it like "
        f"{examples}. For an answer in words, call it 'scheme'."
    )


def _letter(item: Node, options: tuple[str, ...]) -> str:
    """An option may be given by its own text."""
    text = item.text()
    if text not in options:
        return text
    letter = LETTERS[options.index(text)]
    if text.lower() in set(LETTERS[: len(options)]) - {letter}:
        item.fail(f"'{text}' is both a letter and another option's text. Reorder the options.")
    return letter


def _scores(part: Part) -> bool:
    try:
        return (
            mark_answer(part.kind, part.answer, part.answer, part.places, part.options).points == 1
        )
    except QuizgenError:
        return False
