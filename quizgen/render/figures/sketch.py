"""The pieces of SVG that all figures share.

Everything is drawn in `currentColor` with no background, so no label may cover a line. There are
no ids, style sheets or clip paths, which would clash when a page holds many figures.
"""

from base64 import b64encode
from functools import lru_cache
from html import escape
from typing import NamedTuple

from quizgen.render.figures.labels import flattened

FONT_SIZE = 13
LINE = 15  # from one line of text to the next
HALF_LETTER = 4.5  # from the middle of a line of text down to its baseline
_LEAST_CAPTION_WIDTH = 220

# Browsers have one of the first three, which share their widths. Typst carries the fourth.
_FONTS = "Arial,Helvetica,Liberation Sans,Libertinus Serif,sans-serif"
_WIDTHS = {  # in ems, for whichever of those fonts is wider
    **dict.fromkeys(" .,:;!|'ijl", 0.29),
    **dict.fromkeys("ftrI()[]/-·", 0.38),
    **dict.fromkeys("0123456789abcdeghknopqsuvxyz", 0.56),
    **dict.fromkeys("=+−<>≤≥≈×αγλ", 0.62),
    **dict.fromkeys("ABCDEFGHJKLNOPQRSTUVXYZΔw", 0.76),
}


class Sketch(NamedTuple):
    width: float
    height: float
    body: str


class Bitmap(NamedTuple):
    format: str
    data: bytes

    @property
    def address(self) -> str:
        return f"data:image/{self.format};base64,{b64encode(self.data).decode()}"


class Graphic(NamedTuple):
    """A finished figure, sized in CSS pixels."""

    width: int
    height: int
    body: str
    alt: str

    def svg(self, fonts: str = _FONTS) -> str:
        width, height, body, alt = self
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}" style="max-width:100%;height:auto" role="img" '
            f'aria-label="{_escaped(alt)}" fill="currentColor" font-family="{fonts}" '
            f'font-size="{FONT_SIZE}" text-anchor="middle">{body}</svg>'
        )


@lru_cache(maxsize=4096)
def text_width(label: str) -> float:
    return FONT_SIZE * sum(_WIDTHS.get(letter, 1.0) for letter in label)


def bold_width(label: str) -> float:
    return 1.15 * text_width(label)


def wrapped(label: str, width: float) -> list[str]:
    """Breaks at spaces only, so one long word may be wider than asked."""
    lines: list[str] = []
    for word in label.split():
        if lines and text_width(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


@lru_cache(maxsize=4096)
def escaped(label: str) -> str:
    return _escaped(flattened(label))


def _escaped(label: str) -> str:
    return escape(label, quote=False).replace('"', "&quot;")


def text(x: float, middle: float, label: str, anchor: str = "middle", more: str = "") -> str:
    """A line of text, whose letters are centred on the height `middle`."""
    if anchor != "middle":
        more += f' text-anchor="{anchor}"'
    return f'<text x="{x:.0f}" y="{middle + HALF_LETTER:.0f}"{more}>{escaped(label)}</text>'


def stroke(path: str, more: str = "") -> str:
    return f'<path d="{path}" fill="none" stroke="currentColor"{more}/>' if path else ""


def moved(body: str, x: float, y: float) -> str:
    return f'<g transform="translate({x:.0f} {y:.0f})">{body}</g>'


def captioned(sketch: Sketch, caption: str) -> Sketch:
    lines = wrapped(caption, max(sketch.width - 4, _LEAST_CAPTION_WIDTH))
    if not lines:
        return sketch
    width = max(sketch.width, *(text_width(line) + 4 for line in lines))
    body = moved(sketch.body, (width - sketch.width) / 2, 0) + "".join(
        text(width / 2, sketch.height + 12 + LINE * row, line) for row, line in enumerate(lines)
    )
    return Sketch(width, sketch.height + 7 + LINE * len(lines), body)
