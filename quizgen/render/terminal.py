"""Prose and questions as plain Unicode, wrapped for a terminal."""

import re
from collections.abc import Sequence

from quizgen.question import LETTERS, Question
from quizgen.render.columns import GLUE, hung, table_lines, wrapped
from quizgen.render.converter import NO_FIGURES, Figures
from quizgen.render.maths.text import formula_text
from quizgen.render.phrases import MISTAKES, TERMS
from quizgen.render.prose import (
    HOLE,
    FigureLink,
    Maths,
    ProseNode,
    lift_insets,
    parse_blocks,
    read_inset,
    table_rows,
)
from quizgen.render.solution import WorkedPart, worked_part
from quizgen.render.terms import terms_of

_NARROWEST = 10
_UNBROKEN_FORMULA = 24
# A formula breaks after a sign, not before it, and never inside a short bracket.
_NO_BREAK = re.compile(r"\([^()]{1,20}\)| (?=[+−×÷⋅=≈≠≤≥<>→] )")
_DISPLAY_INDENT = "    "


def prose_text(markdown: str, figures: Figures = NO_FIGURES, width: int = 80) -> str:
    return "\n".join(_lines(markdown, figures, width))


def question_text(question: Question, width: int = 80) -> str:
    """The question and its parts, with their working and keys."""
    blocks = [_lines(question.text, question.figures, width)]
    for letter, part in zip(LETTERS, question.parts, strict=False):
        marker = f"Part {letter}. " if len(question.parts) > 1 else ""
        blocks.append(_lines(marker + part.ask, question.figures, width))
        blocks.append(_items([f"  ({at}) " for at in LETTERS], part.options, question, width))
        worked = worked_part(question, part)
        blocks += _working(question, worked, width)
        blocks.append(_bulleted(MISTAKES, worked.mistakes, question, width))
    if question.lesson:
        blocks.append(_lines(f"Lesson: {question.lesson}", question.figures, width))
    terms = [f"{term}: {meaning}" for term, meaning in terms_of([question], solved=True)]
    blocks.append(_bulleted(TERMS, terms, question, width))
    return "\n\n".join("\n".join(block) for block in blocks if block)


def working_text(question: Question, worked: WorkedPart, width: int = 80) -> str:
    """The numbered steps, then the answer."""
    return "\n".join(line for block in _working(question, worked, width) for line in block)


def _working(question: Question, worked: WorkedPart, width: int) -> list[list[str]]:
    steps = _items(_numbers(1, len(worked.steps)), worked.steps, question, width)
    return [steps, _lines(f"Answer: {worked.key}", question.figures, width)]


def _bulleted(heading: str, items: Sequence[str], question: Question, width: int) -> list[str]:
    return [heading, *_items(["  • "] * len(items), items, question, width)] if items else []


def _items(
    markers: Sequence[str], items: Sequence[str], question: Question, width: int
) -> list[str]:
    lines: list[str] = []
    for marker, item in zip(markers, items, strict=False):
        own = hung(marker, _lines(item, question.figures, width - len(marker)))
        lines += [*own, ""] if "" in own else own  # an item of several blocks needs air after it
    return lines if lines[-1:] != [""] else lines[:-1]


def _numbers(first: int, count: int) -> list[str]:
    size = len(str(first + count - 1))
    return [f"{number:>{size}}. " for number in range(first, first + count)]


def _lines(markdown: str, figures: Figures, width: int) -> list[str]:
    text, insets = lift_insets(markdown)
    lines = _Writer(insets, figures).blocks(parse_blocks(text), width)
    return [line.replace(GLUE, " ") for line in lines]


class _Writer:
    """Walks parsed prose, filling each hole with the next inset."""

    def __init__(self, insets: Sequence[str], figures: Figures) -> None:
        self._insets = map(read_inset, insets)
        self._figures = figures

    def blocks(self, nodes: Sequence[ProseNode], width: int) -> list[str]:
        width = max(width, _NARROWEST)
        return _apart([self._block(node, width) for node in nodes])

    def _block(self, node: ProseNode, width: int) -> list[str]:
        match node.kind:
            case "bullet_list" | "ordered_list":
                count = len(node.children)
                numbered = node.kind == "ordered_list"
                markers = _numbers(int(node.text or 1), count) if numbered else ["• "] * count
                return [
                    line
                    for marker, item in zip(markers, node.children, strict=True)
                    for line in hung(marker, self.blocks(item.children, width - len(marker)))
                ]
            case "blockquote":
                return hung("  ", self.blocks(node.children, width - 2))
            case "table":
                rows = table_rows(node)
                cells = [[self._filled(_words(cell.children)) for cell in row] for row in rows]
                return table_lines(cells, [cell.text for cell in rows[0]], width)
            case "fence":
                code = self._filled(node.text).expandtabs(4).rstrip("\n").split("\n")
                return _indented(code, "  ", width)
        return self._paragraph(_words(node.children), width)

    def _paragraph(self, text: str, width: int) -> list[str]:
        """Running text, parted by any displayed formulas and figures in it."""
        run, *rest = text.split(HOLE)
        blocks = []
        for after in rest:
            inset = next(self._insets)
            if isinstance(inset, Maths) and inset.display:
                rows = _glued(formula_text(*inset)).split("\n")
                shown = _indented(rows, _DISPLAY_INDENT, width)
            elif isinstance(inset, FigureLink) and inset.name in self._figures:
                from quizgen.render.figures.forms import figure_text

                shown = figure_text(self._figures[inset.name], width).split("\n")
            else:
                run += _in_line(inset) + after
                continue
            blocks += [_running(run, width), shown]
            run = after
        return _apart([*blocks, _running(run, width)])

    def _filled(self, text: str) -> str:
        first, *rest = text.split(HOLE)
        return first + "".join(_in_line(next(self._insets)) + after for after in rest)


def _in_line(inset: Maths | FigureLink | str) -> str:
    if not isinstance(inset, Maths):
        return inset.alt if isinstance(inset, FigureLink) else inset
    text = formula_text(inset.tex)
    return text.replace(" ", GLUE) if len(text) <= _UNBROKEN_FORMULA else _glued(text)


def _glued(formula: str) -> str:
    return _NO_BREAK.sub(lambda found: found[0].replace(" ", GLUE), formula)


def _words(nodes: Sequence[ProseNode]) -> str:
    return "".join(
        "\n" if node.kind == "hardbreak" else node.text.replace("\t", " ") + _words(node.children)
        for node in nodes
    )


def _running(text: str, width: int) -> list[str]:
    return [line for row in text.split("\n") if row.strip() for line in wrapped(row.strip(), width)]


def _indented(rows: Sequence[str], indent: str, width: int) -> list[str]:
    room = width - len(indent)
    return [(indent + line).rstrip() for row in rows for line in wrapped(row, room, "  ")]


def _apart(blocks: Sequence[list[str]]) -> list[str]:
    """The blocks' lines, with a blank line between one block and the next."""
    return [line for block in blocks if block for line in ("", *block)][1:]
