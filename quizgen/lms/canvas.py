"""A QTI 1.2 package for Canvas: one quiz, with its settings and a question group for each pool."""

from collections.abc import Iterable, Iterator
from datetime import UTC
from html import escape
from typing import BinaryIO

from quizgen.lms.canvas_items import IMAGES, MARKUP, Item
from quizgen.lms.packaging import Package
from quizgen.lms.pools import Pool, QuizSettings
from quizgen.render.plain import one_line


def write(file: BinaryIO, pools: Iterable[Pool[Item]], settings: QuizSettings) -> None:
    quiz = f"q{settings.identity}"
    images: dict[str, bytes] = {}
    points: list[int] = []

    def assessment() -> Iterator[str]:
        yield (
            '<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">\n'
            f'<assessment ident="{quiz}" title="{_plain(settings.title)}">\n'
            '<section ident="root_section">\n'
        )
        for number, pool in enumerate(pools, 1):
            yield from _group(f"{quiz}_{number}", number, pool)
            for item in pool.variants:
                images.update(item.files)
            points.append(pool.points)
        yield "</section>\n</assessment>\n</questestinterop>\n"

    with Package(file) as package:
        package.add_xml(f"{quiz}/{quiz}.xml", assessment())
        for name, data in images.items():
            package.add(f"{IMAGES}/{name}", data)
        package.add_xml(f"{quiz}/assessment_meta.xml", [_settings(quiz, settings, sum(points))])
        package.add_xml("imsmanifest.xml", [_manifest(quiz, images)])


def _plain(text: str) -> str:
    return escape(one_line(text))


def _group(ident: str, number: int, pool: Pool[Item]) -> Iterator[str]:
    title, points = _plain(pool.title), str(pool.points)
    yield (
        f'<section ident="{ident}" title="{title}">\n'
        "<selection_ordering><selection><selection_number>1</selection_number>"
        f"<selection_extension><points_per_item>{points}</points_per_item></selection_extension>"
        "</selection></selection_ordering>\n"
    )
    for variant, item in enumerate(pool.variants, 1):
        yield (
            f'<item ident="{ident}_{variant}" title="{title} ({number}-{variant:02})">\n'
            "<itemmetadata><qtimetadata>"
            f"{_metadata('question_type', item.kind)}{_metadata('points_possible', points)}"
            f"</qtimetadata></itemmetadata>\n{item.body}</item>\n"
        )
    yield "</section>\n"


def _metadata(label: str, entry: str) -> str:
    return (
        f"<qtimetadatafield><fieldlabel>{label}</fieldlabel>"
        f"<fieldentry>{entry}</fieldentry></qtimetadatafield>"
    )


def _settings(quiz: str, settings: QuizSettings, points: int) -> str:
    closes = settings.closes
    due = f"  <due_at>{closes.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}</due_at>\n" if closes else ""
    return f"""\
<quiz identifier="{quiz}" xmlns="http://canvas.instructure.com/xsd/cccv1p0">
  <title>{_plain(settings.title)}</title>
  <description>{escape(MARKUP.phrase(settings.introduction))}</description>
  <quiz_type>assignment</quiz_type>
  <points_possible>{points}</points_possible>
  <shuffle_answers>false</shuffle_answers>
  <allowed_attempts>1</allowed_attempts>
  <hide_results>always</hide_results>
{due}  <available>false</available>
</quiz>
"""


def _manifest(quiz: str, images: Iterable[str]) -> str:
    files = "".join(
        f'    <resource identifier="{quiz}_image{number}" type="webcontent" '
        f'href="{IMAGES}/{name}"><file href="{IMAGES}/{name}"/></resource>\n'
        for number, name in enumerate(images, 1)
    )
    return f"""\
<manifest identifier="{quiz}_manifest" xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1">
  <metadata><schema>IMS Content</schema><schemaversion>1.1.3</schemaversion></metadata>
  <organizations/>
  <resources>
    <resource identifier="{quiz}" type="imsqti_xmlv1p2">
      <file href="{quiz}/{quiz}.xml"/>
      <dependency identifierref="{quiz}_meta"/>
    </resource>
    <resource identifier="{quiz}_meta" href="{quiz}/assessment_meta.xml"
        type="associatedcontent/imscc_xmlv1p1/learning-application-resource">
      <file href="{quiz}/assessment_meta.xml"/>
    </resource>
{files}  </resources>
</manifest>
"""
