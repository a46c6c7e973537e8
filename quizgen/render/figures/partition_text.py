"""A partition in words, and for the terminal."""

from textwrap import wrap

from quizgen.figure import Partition
from quizgen.render.figures.labels import flattened

# By the lines that meet at a point: 1 left, 2 right, 4 up, 8 down.
_JOINTS = " ───│┘└┴│┐┌┬│┤├┼"


def partition_sentences(figure: Partition) -> list[str]:
    """The regions go by name, so that their order says nothing of the tree."""
    return [
        f"A rectangle cut into regions. Across is {figure.x_label}; up is {figure.y_label}."
    ] + [
        f"{cell.name} runs from {cell.left} to {cell.right} across, and from {cell.bottom} to "
        f"{cell.top} up."
        for cell in sorted(figure.cells, key=lambda cell: cell.name)
    ]


def partition_lines(figure: Partition, width: int) -> list[str]:
    """A drawing, if it fits, and then the words."""
    drawing = _drawing(figure)
    words = [line for one in partition_sentences(figure) for line in wrap(flattened(one), width)]
    return [*drawing, "", *words] if max(map(len, drawing)) <= width else words


def _drawing(figure: Partition) -> list[str]:
    """The edges are evenly spaced, and not to scale."""
    names = [flattened(cell.name) for cell in figure.cells]
    gap = max(6, *(len(words) + 3 for words in names + figure.x_edges))
    x = {edge: gap * number for number, edge in enumerate(figure.x_edges)}
    y = {edge: 2 * number for number, edge in enumerate(reversed(figure.y_edges))}
    joints = [[0] * (max(x.values()) + 1) for _ in range(max(y.values()) + 1)]
    boxes = [(x[cell.left], x[cell.right], y[cell.top], y[cell.bottom]) for cell in figure.cells]
    for left, right, top, bottom in boxes:
        for row in (top, bottom):
            for column in range(left, right):
                joints[row][column] |= 2
                joints[row][column + 1] |= 1
        for column in (left, right):
            for row in range(top, bottom):
                joints[row][column] |= 8
                joints[row + 1][column] |= 4
    grid = [[_JOINTS[joint] for joint in row] for row in joints]
    for name, (left, right, top, bottom) in zip(names, boxes, strict=True):
        start = (left + right + 1 - len(name)) // 2
        grid[(top + bottom) // 2][start : start + len(name)] = name
    ticks, margin = {row: edge for edge, row in y.items()}, max(map(len, y))
    lines = [f"{ticks.get(at, ''):>{margin}} {''.join(row)}" for at, row in enumerate(grid)]
    return [*lines, " " * (margin + 1) + "".join(edge.ljust(gap) for edge in x).rstrip()]
