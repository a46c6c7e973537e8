"""A template's own picture, from its file to every output."""

import random
import re
from base64 import b64decode, b64encode
from io import BytesIO

import msgspec
import pytest
from markdown_it import MarkdownIt
from PIL import Image
from pypdfium2 import PdfDocument

from quizgen.authoring.loading.banks import load_template
from quizgen.errors import TemplateError
from quizgen.lms import canvas_items, moodle_xml
from quizgen.question import Question
from quizgen.render.sheets import Sheet, paper, solutions
from quizgen.render.terminal import question_text

RED = (255, 0, 0)
TEMPLATE = """\
id: pictured
title: Pictured
skill: seeing
level: 1
draw:
  k: between(2, 9)
given: [k]
text: |
  The mean is {{ k }}. TEXT
parts:
  - id: twice
    kind: number
    ask: Double it.
    answer: 2 * k
    hints: [Add.]
    working:
      - |
        Add it to itself. WORKING
lesson: Done.
"""
SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
    'width="200" height="100"><rect width="200" height="100" fill="red"/>%s</svg>'
)


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "course").mkdir()
    Image.new("RGB", (120, 90), RED).save(folder / "red.png")
    return folder


def asked(folder, text="![A red square](red.png)", working=""):
    path = folder / "pictured.yaml"
    path.write_text(TEMPLATE.replace("TEXT", text).replace("WORKING", working), encoding="utf-8")
    return load_template(str(path)).draw(1)


def only_picture(folder, name):
    (picture,) = asked(folder, f"![It]({name})").figures.values()
    return picture


def has_red(pdf):
    page = PdfDocument(pdf)[0].render().to_pil().convert("RGB")
    return any(colour == RED and count > 1000 for count, colour in page.getcolors(10**6))


def test_every_output_shows_the_picture_without_its_file(folder):
    data = (folder / "red.png").read_bytes()
    stored = msgspec.json.encode(asked(folder))
    (folder / "red.png").unlink()
    question = msgspec.json.decode(stored, type=Question)
    sheet, address = (
        Sheet("T", "1", [question]),
        f"data:image/png;base64,{b64encode(data).decode()}",
    )
    assert b"red.png" not in stored
    assert has_red(paper(sheet, "pdf")) and has_red(solutions(sheet, "pdf"))
    assert address in paper(sheet, "html").decode()
    markdown = MarkdownIt().render(paper(sheet, "md").decode())
    assert f'<img src="{address}" alt="A red square"' in markdown
    assert "[Picture: A red square]" in question_text(question)
    exported = re.search(rb'<file name="\w+\.png"[^>]*>([^<]*)', moodle_xml.exported(question))
    assert b64decode(exported[1]) == data
    assert list(canvas_items.exported(question).files.values()) == [data]


def test_a_picture_in_the_working_is_not_on_the_paper(folder):
    sheet = Sheet("T", "1", [asked(folder, "", "![The answer](red.png)")])
    assert not has_red(paper(sheet, "pdf"))
    assert b"base64" not in paper(sheet, "html")
    assert has_red(solutions(sheet, "pdf"))


def test_a_description_takes_values_and_stays_text(folder):
    question = asked(folder, '![{{ k }} row(s) of "<b>" [x] & *y*](red.png)')
    assert f'{question.given["k"]} rows of "<b>" [x] & *y*' in question_text(question)
    assert b'"<b>"' not in paper(Sheet("T", "1", [question]), "html")


@pytest.mark.parametrize(
    "written",
    ["art/a (1).png", "<art/a (1).png>", "art/a%20(1).png", r"art\a (1).png", './red.png "Red"'],
)
def test_a_name_may_be_written_as_editors_write_it(folder, written):
    (folder / "art").mkdir()
    (folder / "art/a (1).png").write_bytes((folder / "red.png").read_bytes())
    assert only_picture(folder, written).width == 120


def test_a_link_in_code_is_text(folder):
    assert asked(folder, r"`![a](gone.png)` and \![a](gone.png)").figures == {}


@pytest.mark.parametrize(
    "name", ["../out.png", r"..\out.png", "%2e%2e/out.png", "link.png", "FULL"]
)
def test_a_picture_outside_the_folder_is_refused(folder, name):
    outside = (folder / "red.png").rename(folder.parent / "out.png")
    (folder / "link.png").symlink_to(outside)
    with pytest.raises(TemplateError, match=r"pictured\.yaml:9: .* outside the template's folder"):
        only_picture(folder, name.replace("FULL", str(outside)))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("![A](gone.png)", "is not in"),
        ("![A](https://example.invalid/a.png)", "outside"),
        ("![](red.png)", "needs a description"),
        ("![A](pictured.yaml)", "not a whole PNG"),
        ("![A](cut.png)", "not a whole PNG"),
        ("![A](huge.png)", "50 million pixels"),
        ("![A](heavy.png)", "over 10 MB"),
        ("![A](broken.svg)", "not an SVG"),
        ("![A](linked.svg)", "links to '../out.png'"),
        ("![A](red.png)" * 41, "at most 40"),
    ],
)
def test_a_bad_picture_is_named_with_its_cause(folder, text, cause):
    (folder / "cut.png").write_bytes((folder / "red.png").read_bytes()[:-30])
    (folder / "broken.svg").write_text(SVG[:60])
    (folder / "linked.svg").write_text(SVG % '<image xlink:href="../out.png"/>')
    if "huge" in text:
        Image.new("1", (8000, 7000)).save(folder / "huge.png")
    if "heavy" in text:
        (folder / "heavy.png").write_bytes(bytes(10**7 + 1))
    with pytest.raises(TemplateError, match=cause):
        asked(folder, text)


def test_an_svg_is_stored_as_pixels_so_its_script_is_gone(folder):
    (folder / "a.svg").write_text(SVG % "<script>document.title = 'ran'</script>")
    picture = only_picture(folder, "a.svg")
    image = Image.open(BytesIO(picture.data))
    assert (picture.width, picture.height, image.format) == (200, 100, "PNG")
    assert image.convert("RGB").getpixel((300, 150)) == RED
    assert b"script" not in picture.data


def test_a_photograph_is_turned_upright_shrunk_and_loses_its_notes(folder):
    noise = Image.frombytes("RGB", (300, 200), random.Random(1).randbytes(180_000))
    notes = Image.Exif()
    notes.update({274: 6, 315: "Photographer"})  # on its side, and by whom
    noise.resize((3000, 2000)).save(folder / "photo.jpg", exif=notes, quality=95)
    picture = only_picture(folder, "photo.jpg")
    assert (picture.width, picture.height) == (267, 400)
    assert Image.open(BytesIO(picture.data)).size == (800, 1200)
    assert len(picture.data) <= 300_000
    assert b"Photographer" not in picture.data
    with pytest.raises(TemplateError, match="past 1,000 KB"):
        asked(folder, "![A](photo.jpg)" * 20)


@pytest.mark.parametrize(
    ("mode", "colour", "grey"), [("I;16", 2**15, 128), ("RGBA", (0, 0, 0, 0), 255), ("1", 0, 0)]
)
def test_shrinking_keeps_a_picture_s_shade(folder, mode, colour, grey):
    Image.new(mode, (2000, 100), colour).save(folder / "wide.png")
    stored = Image.open(BytesIO(only_picture(folder, "wide.png").data))
    assert stored.getpixel((9, 9)) == (grey,) * 3
