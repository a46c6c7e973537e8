"""An author's picture, in each form of a figure."""

from textwrap import wrap

from quizgen.figure import Picture
from quizgen.render.figures.labels import flattened
from quizgen.render.figures.sketch import Bitmap, Sketch


def bitmap(picture: Picture) -> Bitmap:
    return Bitmap(picture.format, picture.data)


def sketch(picture: Picture) -> Sketch:
    """It lies on white, since its transparent parts would vanish on a dark page."""
    size = f'width="{picture.width}" height="{picture.height}"'
    image = f'<image {size} href="{bitmap(picture).address}"/>'
    return Sketch(picture.width, picture.height, f'<rect {size} fill="#fff"/>{image}')


def sentences(picture: Picture) -> list[str]:
    return [picture.alt]


def lines(picture: Picture, width: int) -> list[str]:
    return wrap(f"[Picture: {flattened(picture.alt)}]", width)
