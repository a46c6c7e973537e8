"""The `answer` of an instructor's own question, whose spelling shows its kind."""

import re

from msgspec.structs import replace

from quizgen.authoring.loading.nodes import Node
from quizgen.errors import QuizgenError, TemplateError
from quizgen.expressions.budget import FormulaError
from quizgen.kinds import KINDS
from quizgen.marking import key_value, mark_answer
from quizgen.question import LETTERS, Part

_TRUTHS = {"true": "yes", "false": "no"}
_NUMBER_OR_LIST = re.compile(r"-?\d+,\d+|-?\d{1,3}(?:,\d{3})+(?:\.\d+)?")
_OPERATOR = re.compile(r"[+*/^]| - ")  # without one, any word would pass for a formula


def keyed(part: Part, fields: dict[str, Node], kind: str) -> Part:
    """`kind` is empty unless the file names it."""
    from quizgen.authoring.building.keys import MOST_PLACES, places_for

    node = fields["answer"]
    written = ", ".join(_letter(item, part.options) for item in node.items() or [node])
    key = written.lower().replace("−", "-")
    if key in _TRUTHS and kind in ("", "yesno"):
        key, part = _TRUTHS[key], replace(part, words=tuple(_TRUTHS))
    if _NUMBER_OR_LIST.fullmatch(key) and kind != "list":
        node.fail(
            f"'{key[:40]}' could be one number or a list. Write a number like 2.5 or 1250, "
            "and a list with a space after each comma."
        )
    suited = [
        name
        for name, each in KINDS.items()
        if not each.is_by_hand and ("options" in each.template_keys) == bool(part.options)
    ]
    if kind and kind not in suited:
        fields["kind"].fail(f"the kind '{kind}' {'has no' if part.options else 'needs'} 'options'.")
    least = fields["places"].whole(0, MOST_PLACES) if "places" in fields else 2
    likely = [name for name in suited if _OPERATOR.search(key) or not KINDS[name].has_variables]
    for name in [kind] if kind else likely:
        try:
            value = key_value(name, key)
            places = places_for(value, least) if KINDS[name].is_rounded else 0
            mark = mark_answer(name, key, key, places, part.options)
        except FormulaError as error:
            node.fail(f"{error}.")
        except QuizgenError:
            continue
        if mark.points == 1:
            variables = value.variables if KINDS[name].has_variables else ()
            part = replace(part, kind=name, answer=key, places=places, variables=variables)
            return replace(part, tolerance=_rounding(part))
    examples = " or ".join(f"'{KINDS[name].example}'" for name in ([kind] if kind else suited))
    cure = f"Spell it like {examples}. For an answer in words, give 'options', or call it 'scheme'."
    if part.options:
        cure = f"Give an option's exact text, or its letter, a to {LETTERS[len(part.options) - 1]}."
    raise TemplateError(
        f"{node.place()}: '{written[:40]}' is not a key that quizgen can mark. {cure}"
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


def _rounding(part: Part) -> str:
    """A key such as 4.17 may itself be rounded, and then 25/6 must score too."""
    may_be_rounded = part.places and re.search(rf"\.\d{{{part.places}}}", part.answer)
    is_allowed = "tolerance" in KINDS[part.kind].template_keys
    return f"0.{'0' * part.places}5" if may_be_rounded and is_allowed else ""
