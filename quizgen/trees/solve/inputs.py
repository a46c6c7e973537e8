"""Reads the numbers, lists and trees that are typed after `quizgen solve`."""

import re
from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any

from quizgen.errors import QuizgenError
from quizgen.exact import Exact, plain, ratio, tidy
from quizgen.expressions.budget import has_short_sums
from quizgen.trees.binary_tree import Tree, tree_from

MOST_ROWS = 20_000
_MOST_CHARACTERS = 2_000_000
_DENOMINATOR_BITS = (10**40).bit_length()

_DECIMAL = r"(?:\d{1,30}(?:\.\d{0,30})?|\.\d{1,30})(?:[eE][-+]?[0-2]?\d)?"
_NUMBER = re.compile(rf"([-+]?{_DECIMAL})(?:/({_DECIMAL}))?")
_TREE_FORM = (
    "Write a node as [cost, left, right] and a leaf as [cost], as in [25,[1],[21,[5],[0]]]."
)


def number(option: str, text: str, least: int | None = None, place: str = "") -> Exact:
    match = _NUMBER.fullmatch(re.sub(r"\s*/\s*", "/", text.strip(" \t\r\n\"'").replace("−", "-")))
    if not match or (match[2] and not Fraction(match[2])):
        shown = "".join(c for c in text.strip()[:40] if c.isprintable())
        what = f"'{shown}' is not a number" if shown else "a number is missing"
        raise QuizgenError(
            f"{option}{place}: {what}. Write a decimal or a fraction of up to 30 digits, such as "
            "2.5 or 25/6."
        )
    value = ratio(Fraction(match[1]), Fraction(match[2] or 1))
    if least is not None and value < least:
        raise QuizgenError(f"{option}{place}: {plain(value)} is too small. Give {least} or more.")
    return tidy(value)


def setting(option: str, text: str | None) -> Exact | None:
    return None if text is None else number(option, text, least=0)


def numbers(option: str, text: str, least: int | None = None) -> list[Exact]:
    """Separated by commas or white space; or by semicolons, and then a comma is a decimal point."""
    text = unbracketed(contents(option, text))
    text = re.sub(r"\s*/\s*", "/", " ".join(text.split()))
    if ";" in text:
        items = text.replace(",", ".").split(";")
    elif zeros := re.search(r"(?<!\d)\d+,0\d+(?![\d./])", text):
        raise QuizgenError(
            f"{option}: '{zeros[0][:40]}' may be one number or two. Write 1000 with no comma, and "
            "1.05 with a point."
        )
    elif "," in text and re.search(r"\d [-+]?[\d.]", text):
        raise QuizgenError(
            f"{option}: both commas and spaces separate these numbers. Use commas alone, with a "
            "point for decimals; or semicolons, as in 1,5;2,25."
        )
    else:
        items = text.split("," if "," in text else " ")
    if len(items) > MOST_ROWS:
        raise QuizgenError(
            f"{option}: {len(items):,} values are too many. Give at most {MOST_ROWS:,}."
        )
    values = [number(option, item, least, f", value {at}") for at, item in enumerate(items, 1)]
    _check_denominators(option, values)
    return values


def counts(option: str, text: str, least: int = 1) -> list[int]:
    values = numbers(option, text, least)
    for at, value in enumerate(values, 1):
        if value.denominator != 1:
            raise QuizgenError(f"{option}, value {at}: {plain(value)} is not whole. Give a count.")
    return [int(value) for value in values]


def same_length(**lists: Sequence[object]) -> None:
    if len({len(values) for values in lists.values()}) > 1:
        sizes = " but ".join(f"--{name} has {len(values)}" for name, values in lists.items())
        raise QuizgenError(
            f"The lists differ in length: {sizes}. Give one value of each for a row."
        )


def tree(option: str, text: str) -> Tree:
    root = tree_from(_nested(option, contents(option, text)))
    _check_denominators(option, [node.cost for node in root.nodes])
    for node in root.splits:
        if node.gain < 0:
            raise QuizgenError(
                f"{option}: the node with cost {plain(node.cost)} has children that cost more, "
                f"{plain(node.left.cost)} + {plain(node.right.cost)}. A split cannot raise the "
                "error: give each node's total error as a leaf, not its mean error or its gain."
            )
    return root


def _nested(option: str, text: str) -> list[Any]:
    """Read without recursion, so that a deep tree is no harder than a wide one."""
    top: list[Any] = []
    open_nodes, nodes = [top], 0
    for token in re.finditer(r"[\[\]]|[^\[\],\s][^\[\],]*", text):
        place, node = f", character {token.start() + 1}", open_nodes[-1]
        if token[0] == "[" and len(node) in ((0,) if node is top else (1, 2)):
            node.append([])
            open_nodes.append(node[-1])
            nodes += 1
        elif token[0] == "]" and node is not top and len(node) in (1, 3):
            open_nodes.pop()
        elif token[0] not in "[]" and node is not top and not node:
            node.append(number(option, token[0], 0, place))
        else:
            raise QuizgenError(f"{option}{place}: {token[0][:20]!r} cannot come here. {_TREE_FORM}")
        if nodes > 2 * MOST_ROWS:
            raise QuizgenError(f"{option}: the tree is too big. Give at most {MOST_ROWS:,} leaves.")
    if len(open_nodes) > 1 or not top:
        problem = "a bracket is not closed" if top else "there is no tree"
        raise QuizgenError(f"{option}: {problem}. {_TREE_FORM}")
    branch: list[Any] = top[0]
    return branch


def contents(option: str, text: str) -> str:
    """`@FILE` stands for that file's text, as a command line has room for only so much."""
    if text.startswith("@"):
        with Path(text[1:]).open(encoding="utf-8-sig", errors="replace") as file:
            text = file.read(_MOST_CHARACTERS + 1)
    if len(text) > _MOST_CHARACTERS:
        raise QuizgenError(f"{option}: this is too long. Give at most {MOST_ROWS:,} values.")
    return text


def unbracketed(text: str) -> str:
    text = text.strip()
    return text[1:-1].strip() if text[:1] + text[-1:] in ("[]", "()") else text


def _check_denominators(option: str, values: Sequence[Exact]) -> None:
    if not has_short_sums(values, _DENOMINATOR_BITS):
        raise QuizgenError(
            f"{option}: the values' common denominator has over 40 digits. Round them to decimals."
        )
