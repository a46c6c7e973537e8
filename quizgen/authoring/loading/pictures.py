"""Reads a picture from a template's folder, and makes it small and safe to store in a question.

What is stored is always pixels. An SVG is turned into a PNG, so no script or link in it can reach
a page, and it looks the same in every output.
"""

import warnings
from functools import lru_cache
from io import BytesIO
from pathlib import Path, PureWindowsPath
from xml.etree.ElementTree import ParseError, fromstring, tostring

from msgspec.structs import replace
from PIL import Image, ImageOps

from quizgen.figure import Picture
from quizgen.render.maths.typst import quoted
from quizgen.render.pdf import compile_png

_MOST_FILE_MB, _MOST_MEGAPIXELS, _MOST_STORED_KB = 10, 50, 300
_WIDEST, _TALLEST = 480, 400  # as shown, in CSS pixels
_DETAIL = 3  # stored pixels to each of those, which is enough for print
_POINTS_A_PIXEL = 0.75


class PictureError(Exception):
    """Why a picture cannot be used, and the cure."""


def read_picture(folder: Path, name: str, alt: str) -> Picture:
    written = PureWindowsPath(name)  # which takes both kinds of slash
    try:
        path = None if written.anchor or ":" in name else folder.joinpath(*written.parts).resolve()
        if path is None or not path.is_relative_to(folder):
            raise PictureError("is outside the template's folder. Put a copy beside the template")
        if not path.is_file():
            raise PictureError(f"is not in {folder}. Put it there, or correct its name")
        found = path.stat()
        if found.st_size > _MOST_FILE_MB * 10**6:
            raise PictureError(f"is over {_MOST_FILE_MB} MB. Save a smaller copy")
        return replace(_converted(path, found.st_mtime_ns), alt=alt)
    except (OSError, RuntimeError, ValueError) as error:
        raise PictureError(f"cannot be opened ({error})") from None


@lru_cache(64)
def _converted(path: Path, changed: int) -> Picture:
    """`changed` is the file's time, so that a running server reads a new version."""
    is_svg = path.suffix.lower() == ".svg"
    data = _svg_as_png(path.read_bytes()) if is_svg else path.read_bytes()
    image = _opened(data)
    # A camera's notes say which way is up, and may say where the photograph was taken.
    as_it_is = not {"exif", "xmp"} & image.info.keys() and image.mode != "CMYK"
    is_png = image.format == "PNG"
    ImageOps.exif_transpose(image, in_place=True)
    scale = min(1 / _DETAIL if is_svg else 1, _WIDEST / image.width, _TALLEST / image.height)
    shown = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    if as_it_is and scale >= 1 / _DETAIL and _is_small(data):
        return Picture("png" if is_png else "jpeg", data, *shown)
    flat = _shrunk_on_white(image)
    if is_png and _is_small(data := _saved(flat, "PNG")):
        return Picture("png", data, *shown)
    for quality in (85, 65, 45):
        if _is_small(data := _saved(flat, "JPEG", quality)):
            return Picture("jpeg", data, *shown)
    raise PictureError(f"has too much detail to store in {_MOST_STORED_KB} KB. Save it smaller")


def _shrunk_on_white(image: Image.Image) -> Image.Image:
    if image.mode == "I;16":  # whose greys Pillow would clip to white
        image = image.point(lambda grey: grey / 256)
    image = image.convert("RGBA")
    image.thumbnail((_WIDEST * _DETAIL, _TALLEST * _DETAIL))
    flat = Image.new("RGB", image.size, "white")
    flat.paste(image, mask=image)
    return flat


def _is_small(data: bytes) -> bool:
    return len(data) <= _MOST_STORED_KB * 1000


def _saved(image: Image.Image, format: str, quality: int = 0) -> bytes:
    image.save(file := BytesIO(), format, quality=quality)
    return file.getvalue()


def _opened(data: bytes) -> Image.Image:
    too_large = PictureError(f"has over {_MOST_MEGAPIXELS} million pixels. Save a smaller copy")
    try:
        with warnings.catch_warnings(action="ignore"):  # Pillow's own limit is higher than ours
            image = Image.open(BytesIO(data), formats=["PNG", "JPEG"])
        if image.width * image.height > _MOST_MEGAPIXELS * 10**6:
            raise too_large
        Image.open(BytesIO(data)).verify()  # a PNG's checksums, which Typst insists on
        image.load()
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError):
        raise PictureError("is not a whole PNG, JPEG or SVG file. Save it again as one") from None
    return image


def _svg_as_png(data: bytes) -> bytes:
    from typst import TypstError

    try:
        root = fromstring(data)
        for element in root.iter():
            is_hyperlink = element.tag.endswith("}a")  # which a picture shows without following
            for name, link in element.items():
                if name.endswith("href") and not (is_hyperlink or link.startswith(("#", "data:"))):
                    raise PictureError(f"links to {link[:80]!r}. Embed that, or save it as a PNG")
        return compile_png(
            "#set page(width: auto, height: auto, margin: 0pt)\n"
            f'#let shown = image.with(bytes({quoted(tostring(root, "unicode"))}), format: "svg")\n'
            "#context { let (width, height) = measure(shown())\n"
            f"let most = ({_WIDEST} / width.pt(), {_TALLEST} / height.pt())\n"
            f"shown(width: width * calc.min(1, {_POINTS_A_PIXEL} * calc.min(..most))) }}",
            ppi=72 / _POINTS_A_PIXEL * _DETAIL,
        )
    except (LookupError, ParseError, RecursionError, TypstError):
        raise PictureError("is not an SVG file that can be shown. Save it as a PNG") from None
