"""Cuts the working down to what explains one step, and stops before it says any more."""

import re

from quizgen.marking.given_keys import read_key
from quizgen.question import FIGURE_LINK, Part, Step

# A decimal is a token only so that its point is not taken for a pause.
_TOKEN = re.compile(r"\\[A-Za-z]+|\\.|\$\$?|\d[.,]\d|[{}=<>,.;:|\n]", re.DOTALL)
_DOLLAR = re.compile(r"\\[\\$]|\$\$?")
_RELATION = re.compile(r"[=<>]|\\(?:[lg]eq?|approx|neq?)")
_PAUSE = re.compile(r"[,.;:|\n]")
_DEPTHS = {"{": 1, r"\left": 1, "}": -1, r"\right": -1}
_ITEM_OR_ROW = re.compile(r"\s*(?:[-*] |\d+\. |\|)")


def excerpt(part: Part, step: Step) -> str:
    """The step's paragraph of the working, as far as its value. A key is left to work out."""
    hide_value = step is part.last_step or _is_in_key(step, part)
    paragraph, start, end = step.at
    text = part.working[paragraph]
    line = text.rfind("\n", 0, start) + 1
    others = [one.at[1] for one in part.steps if one.at[0] == paragraph]
    rest, open_maths = _rest_of_clause(text, end)
    value = text[start:end] if not hide_value else "?" if open_maths else "…"
    stop = " |" if text.startswith("|", line) else "" if hide_value and not rest else "."
    return f"{_lead_in(text[:line], others)}{text[line:start]}{value}{rest}{open_maths}{stop}"


def _is_in_key(step: Step, part: Part) -> bool:
    key = read_key(part.kind, part.answer)
    return not isinstance(key, str) and read_key(step.kind, step.answer)[0] in key


def _rest_of_clause(text: str, start: int) -> tuple[str, str]:
    """What must follow a value for its formula or clause to be whole, and the $ left open."""
    maths, opened = "", 0
    for sign in _DOLLAR.finditer(text, 0, start):
        if sign[0][0] == "$":
            maths, opened = "" if maths else sign[0], sign.end()
    depth = 0
    for token in _TOKEN.finditer(text, opened if maths else max(opened, start - 1)):
        word = token[0]
        ends_formula = word == maths or (not depth and _RELATION.fullmatch(word))
        if token.start() >= start and (
            ends_formula if maths else _PAUSE.fullmatch(word) or word[0] == "$"
        ):
            return text[start : token.start()].rstrip(), maths
        if word[0] == "$":
            maths, depth = "" if maths else word, 0
        depth += _DEPTHS.get(word, 0)
    return text[start:], maths


def _lead_in(text: str, steps: list[int]) -> str:
    """The lines above, less figures, and the rows or items that belong to other steps."""
    kept, at = [], 0
    for line in text.splitlines(keepends=True):
        is_sibling = _ITEM_OR_ROW.match(line) and any(at <= one < at + len(line) for one in steps)
        if not is_sibling and FIGURE_LINK not in line:
            kept.append(line)
        at += len(line)
    return "".join(kept).lstrip()
