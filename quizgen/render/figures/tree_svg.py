"""Draws a tree from the top down or, if no page is wide enough for that, as an outline."""

from itertools import accumulate

from quizgen.figure import Box, TreeFigure
from quizgen.render.figures.labels import node_label
from quizgen.render.figures.outline import Place, outline
from quizgen.render.figures.sketch import LINE, Sketch, bold_width, moved, stroke, text, text_width

_MOST_WIDTH = 900  # beyond this, text that is shrunk to fit a page is too small to read
_MOST_HEIGHT = 1000
_MARGIN = 3
_GAP = 8
_BARE = 12  # the size of a node with no text
_OUTLINE_INDENT = 11
_OUTLINE_LINE = 16

_REMOVED = ' stroke-dasharray="3 3" stroke-opacity=".6"'
_FADED = ' fill-opacity=".6"'

Size = tuple[float, float]
Contour = list[tuple[float, float]]  # a branch's left and right edge at each depth


def tree_sketch(figure: TreeFigure) -> Sketch:
    rows = outline(figure.root)
    sizes = [_size(row.box) for row in rows]
    across, contour = _across(rows, sizes)
    left = min(edge for edge, _ in contour)
    width = max(edge for _, edge in contour) - left + 2 * _MARGIN
    tops, height = _down(rows, sizes)
    if width > _MOST_WIDTH or height > _MOST_HEIGHT:
        return _outline_sketch(rows)

    edges, pieces = [], []
    for row, x, size in zip(rows, across, sizes, strict=True):
        top = tops[row.depth]
        pieces.append(_node(row, x, top, size))
        if row.depth:
            start = across[row.parent]
            foot = tops[row.depth - 1] + sizes[row.parent][1]
            # An edge slopes only below the tallest node of its parent's level.
            bend = max(foot, top - _drop(rows))
            edge = f"M{start:.1f} {foot:.1f}V{bend:.1f}L{x:.1f} {top:.1f}"
            edges.append((edge, row.removed))
            if row.box.edge:
                pieces.append(_edge_label(row, x, top))
    body = _edges(edges) + "".join(pieces)
    return Sketch(width, height, moved(body, _MARGIN - left, 0))


def _size(box: Box) -> Size:
    count = bool(box.name) + len(box.lines)
    if not count:
        return _BARE, _BARE
    widest = max([bold_width(box.name), *map(text_width, box.lines)])
    return max(widest + 10, 22), count * LINE + 6


def _across(rows: list[Place], sizes: list[Size]) -> tuple[list[float], Contour]:
    """Each node's centre. Branches sit as close as their outlines allow, parents midway."""
    offsets = [0.0] * len(rows)
    below: list[list[tuple[int, Contour]]] = [[] for _ in rows]
    for index in reversed(range(len(rows))):
        row, children = rows[index], below[index][::-1]
        merged: Contour = []
        for child, contour in children:
            overlaps = (ours[1] - theirs[0] for ours, theirs in zip(merged, contour, strict=False))
            shift = offsets[child] = max(overlaps, default=-_GAP) + _GAP
            placed = [(left + shift, right + shift) for left, right in contour]
            shared = [(ours[0], theirs[1]) for ours, theirs in zip(merged, placed, strict=False)]
            merged = shared + merged[len(shared) :] + placed[len(shared) :]
        middle = offsets[children[-1][0]] / 2 if children else 0
        for child, _ in children:
            offsets[child] -= middle
        contour = [_extent(row, sizes[index][0])]
        contour += [(left - middle, right - middle) for left, right in merged]
        below[index] = []
        if row.depth:
            below[row.parent].append((index, contour))
    for index, row in enumerate(rows[1:], 1):
        offsets[index] += offsets[row.parent]
    return offsets, contour


def _extent(row: Place, width: float) -> tuple[float, float]:
    """The room for a node, and for its edge's label, which stands above it on the outer side."""
    half = width / 2
    outer = max(half, text_width(row.box.edge) + 2) if row.box.edge else half
    return (-half, outer) if row.last else (-outer, half)


def _drop(rows: list[Place]) -> float:
    """The gap between levels."""
    first = rows[1].box
    return 24 if first.edge else 18 if first.name or first.lines else 13


def _down(rows: list[Place], sizes: list[Size]) -> tuple[list[float], float]:
    """The top of each level, and the whole height."""
    tallest = [0.0] * (max(row.depth for row in rows) + 1)
    for row, (_, height) in zip(rows, sizes, strict=True):
        tallest[row.depth] = max(tallest[row.depth], height)
    drop = _drop(rows) if len(rows) > 1 else 0
    tops = list(accumulate((height + drop for height in tallest), initial=_MARGIN + 0.5))
    return tops, tops[-1] - drop + _MARGIN


def _node(row: Place, x: float, top: float, size: Size) -> str:
    """A split has round corners and a leaf square ones, on a light ground."""
    box, (width, height) = row.box, size
    if row.removed:
        look = f' fill="none"{_REMOVED}'
    elif box.cut:
        look = ' fill-opacity=".18" stroke-width="2.5"'
    else:
        look = ' fill="none"' if box.children else ' fill-opacity=".08"'
    corner = ' rx="6"' if box.children else ""
    pieces = [
        f'<rect x="{x - width / 2:.1f}" y="{top:.1f}" width="{width:.1f}" height="{height}"'
        f'{corner} stroke="currentColor"{look}/>'
    ]
    fade = _FADED if row.removed else ""
    middle = top + 3 + LINE / 2
    if box.name:
        pieces.append(text(x, middle, box.name, more=f' font-weight="bold"{fade}'))
    for count, line in enumerate(box.lines, bool(box.name)):
        pieces.append(text(x, middle + count * LINE, line, more=fade))
    return "".join(pieces)


def _edges(edges: list[tuple[str, bool]]) -> str:
    kept = "".join(path for path, removed in edges if not removed)
    return stroke(kept) + stroke("".join(path for path, removed in edges if removed), _REMOVED)


def _edge_label(row: Place, x: float, top: float) -> str:
    """Just above the child and outside its edge, where no line passes."""
    look = ' font-style="italic"' + (_FADED if row.removed else "")
    if row.last:
        return text(x + 2, top - 11, row.box.edge, "start", look)
    return text(x - 2, top - 11, row.box.edge, "end", look)


def _outline_sketch(rows: list[Place]) -> Sketch:
    """A row a node. A long outline goes on in a second column, as its lines do."""
    columns = 1 if len(rows) * _OUTLINE_LINE <= _MOST_HEIGHT else 2
    length = -(-len(rows) // columns)
    height = length * _OUTLINE_LINE + 2 * _MARGIN
    left, body = 0.0, ""
    for first in range(0, len(rows), length):
        column = _outline_column(rows, first, first + length, height)
        body += moved(column.body, left, 0)
        left += column.width + 2 * _GAP
    return Sketch(left - 2 * _GAP, height, body)


def _outline_column(rows: list[Place], first: int, end: int, height: float) -> Sketch:
    def middle(index: int) -> float:
        return _MARGIN + (index - first + 0.5) * _OUTLINE_LINE

    edges, pieces, width = [], [], 0.0
    for index, row in enumerate(rows[first:], first):
        x = _MARGIN + 4.5 + row.depth * _OUTLINE_INDENT
        if 0 <= row.parent < end:
            start = max(0, middle(row.parent) + 4)
            turn = f"V{middle(index)}H{x - 4}" if index < end else f"V{height}"
            edges.append((f"M{x - _OUTLINE_INDENT} {start}{turn}", row.removed))
        if index >= end:
            continue
        bare = row._replace(box=Box(children=row.box.children, cut=row.box.cut))
        edge = f"({row.box.edge}) " if row.box.edge else ""
        label = edge + node_label(row.box) + (" (cut here)" if row.box.cut else "")
        look = _FADED if row.removed else ' font-weight="bold"' if row.box.cut else ""
        pieces.append(_node(bare, x, middle(index) - 4, (8, 8)))
        pieces.append(text(x + 9, middle(index), label, "start", look))
        width = max(width, x + 9 + (bold_width if row.box.cut else text_width)(label) + _MARGIN)
    return Sketch(width, height, _edges(edges) + "".join(pieces))
