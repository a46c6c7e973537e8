"""Turns `![what it shows](file.png)` in a template's prose into a figure of the question."""

import re
from urllib.parse import unquote

from quizgen.authoring.loading.nodes import Node
from quizgen.authoring.wording.figures import Page
from quizgen.authoring.wording.printing import finished
from quizgen.figure import Picture

_MOST_KB = 1000  # in one question, since every paper stores its own
_LINK = re.compile(
    r"""
    (?P<ticks>`+|~{3,}) (?s:.*?) (?P=ticks) | \\. | \$ [^$]* \$     # code and maths hold no link
    | !\[ (?P<alt> (?: [^\]] | \](?!\() )* ) \]
      \( (?!figure:) (?P<target> (?: [^()\n] | \([^()\n]*\) )* ) \)
    """,
    re.VERBOSE,
)
_TITLE = re.compile(r"""\s+(["']).*\1$""")


def with_pictures(prose: str, node: Node, page: Page) -> str:
    def shown(link: re.Match[str]) -> str:
        if link["target"] is None:
            return link[0]
        from quizgen.authoring.loading.pictures import PictureError, read_picture  # loads Pillow

        target = finished(link["target"]).strip()
        name = unquote(_TITLE.sub("", target).removeprefix("<").removesuffix(">"))
        try:
            if not (alt := " ".join(finished(link["alt"]).split())):
                raise PictureError("needs a description. Say what it shows between the [ ]")
            picture = read_picture(node.path.resolve().parent, name, alt)
            figures = [*page.figures.values(), picture]
            if sum(len(one.data) for one in figures if isinstance(one, Picture)) > _MOST_KB * 1000:
                raise PictureError(f"takes the question's pictures past {_MOST_KB:,} KB. Use fewer")
            return page.show(picture)
        except PictureError as error:
            node.fail(f"the picture {name[:80]!r} {error}.", target)
        except ValueError as error:
            node.fail(f"{error}.", target)

    return _LINK.sub(shown, prose)
