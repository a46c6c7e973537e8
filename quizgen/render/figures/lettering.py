"""Takes the labels out of a graphic, for an output that sets text quicker than it reads SVG's."""

import re
from html import unescape
from typing import NamedTuple

from quizgen.render.figures.sketch import Graphic

# As sketch.py writes them. A group that does more than move keeps its labels.
_PIECE = re.compile(
    r'<text x="(?P<x>-?\d+)" y="(?P<y>-?\d+)"(?P<look>[^>]*)>(?P<words>[^<]*)</text>'
    r'|<g transform="translate\((?P<right>-?\d+) (?P<down>-?\d+)\)">'
    r"|<g .*?</g>|</g>"
)


class PlacedLabel(NamedTuple):
    x: int
    baseline: int
    words: str
    look: str  # its other SVG attributes


def without_labels(graphic: Graphic) -> tuple[Graphic, list[PlacedLabel]]:
    labels: list[PlacedLabel] = []
    origins = [(0, 0)]

    def kept(piece: re.Match[str]) -> str:
        left, top = origins[-1]
        if piece["x"]:
            x, baseline = left + int(piece["x"]), top + int(piece["y"])
            labels.append(PlacedLabel(x, baseline, unescape(piece["words"]), piece["look"]))
            return ""
        if piece["right"]:
            origins.append((left + int(piece["right"]), top + int(piece["down"])))
        elif piece[0] == "</g>":
            origins.pop()
        return piece[0]

    return graphic._replace(body=_PIECE.sub(kept, graphic.body)), labels
