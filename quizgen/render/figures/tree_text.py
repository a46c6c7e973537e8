"""A tree in words, and for the terminal."""

from textwrap import wrap

from quizgen.figure import TreeFigure
from quizgen.render.figures.labels import flattened, node_label
from quizgen.render.figures.outline import Place, outline

_LEAST_LABEL_WIDTH = 16


def tree_lines(figure: TreeFigure, width: int) -> list[str]:
    lines: list[str] = []
    rails: list[str] = []  # for each row, what stands to the left of its children
    for row in outline(figure.root):
        box = row.box
        before = rails[row.parent] if row.depth else ""
        branch, rail = ("", "") if not row.depth else ("└─ ", "   ") if row.last else ("├─ ", "│  ")
        rails.append(before + rail)
        words = (
            f"({flattened(box.edge)})" if box.edge else "",
            node_label(box) or ("○" if box.children else "□"),
            "[removed]" if row.removed else "◀ cut here" if box.cut else "",
        )
        label = " ".join(filter(None, words))
        room = max(width - len(rails[-1]), _LEAST_LABEL_WIDTH)
        first, *rest = [label] if len(label) <= room else wrap(label, room - 2) or [""]
        lines.append(before + branch + first)
        lines += [rails[-1] + ("│ " if box.children else "  ") + line for line in rest]
    return lines


def tree_sentences(figure: TreeFigure) -> list[str]:
    # The leaves are not counted, because a question may ask for just that.
    rows = outline(figure.root)
    if len(rows) == 1:
        return [f"A tree that is only a root{_details(rows[0])}."]
    sentences = ["A tree."]
    paths = [""] * len(rows)
    for index, row in enumerate(rows):
        if index:
            side = _side(row, first=row.parent == index - 1, among=rows[row.parent])
            paths[index] = f"{paths[row.parent]}-{side}".lstrip("-")
        subject = f"Its {paths[index]} node" if index else "Its root"
        children = row.box.children
        fate = " and is removed" if row.removed else " and is cut back here" * row.box.cut
        sentences.append(f"{subject}{_details(row)} {'splits' if children else 'is a leaf'}{fate}.")
    return sentences


def _side(row: Place, first: bool, among: Place) -> str:
    if len(among.box.children) == 1:
        return "lower"
    return "left" if first else "right" if row.last else "middle"


def _details(row: Place) -> str:
    edge = f"branch “{row.box.edge}”" if row.box.edge else ""
    details = "; ".join(filter(None, (edge, node_label(row.box))))
    return f" ({details})" if details else ""
