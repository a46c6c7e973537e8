"""A generous guess at how tall Typst source will be on a paper, made without laying it out."""

import re

_DRAWING = re.compile(r'#graphic\((\d+), (\d+), "[^"]*", "(?:[^"\\]+|\\.)*+"\);')
_MARKUP = b'#";[]\\'
_LINE_LENGTH, _LINE_MM, _GAP_MM = 100, 4.5, 1
_ROW_PIXELS, _GAP_PIXELS, _PIXEL_MM = 720, 30, 0.24


def most_height(source: str) -> float:
    """In millimetres."""
    pieces = _DRAWING.split(source)
    text = "".join(pieces[::3])
    lines = len(text.encode().translate(None, _MARKUP)) / _LINE_LENGTH
    breaks = text.count("\n") - text.count("\n\n")
    lines += breaks + text.count("frac(")
    rows, used = [0], 0
    for before, width, height in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=False):
        used += int(width) + _GAP_PIXELS
        if before or used > _ROW_PIXELS:
            rows.append(0)
            used = int(width)
        rows[-1] = max(rows[-1], int(height))
    return lines * _LINE_MM + breaks * _GAP_MM + sum(rows) * _PIXEL_MM
