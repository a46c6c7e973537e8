"""Figures as plain data. Labels are plain Unicode text, and numbers are exact strings."""

from fractions import Fraction
from typing import ClassVar, Literal

from msgspec import Struct


class Box(Struct, frozen=True, omit_defaults=True):
    """One node of a drawn tree."""

    name: str = ""  # "A", printed in bold; may be empty
    lines: tuple[str, ...] = ()  # ("x ≤ 2.5", "S = 25")
    children: tuple["Box", ...] = ()  # none, or left and right
    edge: str = ""  # on the edge from its parent: "yes"
    cut: bool = False  # collapsed in this step: highlighted, and all below it drawn as removed


class TreeFigure(Struct, frozen=True, omit_defaults=True, tag="tree", tag_field="kind"):
    root: Box
    caption: str = ""


class Series(Struct, frozen=True, omit_defaults=True):
    """Points, and how to join them.

    `points` are separate dots. `line` joins them. `steps` holds each value until the next x,
    and the last one to the right edge. `envelope` is a heavy line drawn over the others.
    """

    style: Literal["points", "line", "steps", "envelope"]
    points: tuple[tuple[str, str], ...]
    name: str = ""


class GuideLine(Struct, frozen=True, omit_defaults=True):
    """A dashed, labelled line across a chart, such as a threshold."""

    at: str
    label: str = ""


class Chart(Struct, frozen=True, omit_defaults=True, tag="chart", tag_field="kind"):
    x_label: str
    y_label: str
    series: tuple[Series, ...]
    x_guides: tuple[GuideLine, ...] = ()  # upright lines
    y_guides: tuple[GuideLine, ...] = ()  # level lines
    caption: str = ""
    tabled: bool = False  # the prose has a table of the values, so the text form need not


class Cell(Struct, frozen=True):
    """One region of a partition."""

    name: str
    left: str
    right: str
    bottom: str
    top: str


class Partition(Struct, frozen=True, omit_defaults=True, tag="partition", tag_field="kind"):
    """A rectangle cut into regions, as a tree on two predictors cuts it."""

    x_label: str
    y_label: str
    cells: tuple[Cell, ...]
    caption: str = ""

    @property
    def x_edges(self) -> list[str]:
        return sorted({at for cell in self.cells for at in (cell.left, cell.right)}, key=Fraction)

    @property
    def y_edges(self) -> list[str]:
        return sorted({at for cell in self.cells for at in (cell.bottom, cell.top)}, key=Fraction)


class Picture(Struct, frozen=True, tag="picture", tag_field="kind"):
    """A file from a template's folder."""

    format: Literal["png", "jpeg"]
    data: bytes
    width: int  # as shown, in CSS pixels
    height: int
    alt: str = ""
    caption: ClassVar[str] = ""


Figure = TreeFigure | Chart | Partition | Picture
