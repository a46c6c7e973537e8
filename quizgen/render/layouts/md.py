"""A sheet as one Markdown file."""

from collections.abc import Iterable, Sequence

from quizgen.english import as_prose
from quizgen.question import LETTERS
from quizgen.render.layouts.base import Ask, Blank, Cover, Layout, Marked, Plan, Posed
from quizgen.render.markup.markdown import MARKDOWN, list_item, with_tables

_BLANK = r"\_" * 24
_STARTS_A_BLOCK = ("\x1f", "```", "- ", "1. ", "#", ">")


def _bullets(items: Sequence[str]) -> str:
    return "".join(list_item("- ", item) for item in items) + "\n"


class MarkdownLayout(Layout[str]):
    prose = MARKDOWN

    def joined(self, pieces: Iterable[str]) -> str:
        return "".join(pieces)

    def text(self, plain: str) -> str:
        return as_prose(plain)

    def document(self, cover: Cover, body: str) -> bytes:
        title = as_prose(cover.title) + (f" ({cover.kind.lower()})" if cover.kind else "")
        fields = (f"**{name}:** {as_prose(value) or _BLANK}\n\n" for name, value in cover.fields)
        return with_tables(f"# {title}\n\n{''.join(fields)}{body.rstrip()}\n").encode()

    def section(self, heading: str, points: str, body: str) -> str:
        return f"## {heading} ({points})\n\n{body}"

    def pages(
        self, questions: Sequence[Posed[str]], terms: str, plan: Plan, new_pages: Sequence[int]
    ) -> str:
        sections = (
            self.page_break() * (number in new_pages)
            + self.section(heading, points, "".join([*stem, *map(self._blank, blanks)]))
            for number, (heading, points, stem, blanks) in enumerate(questions, 1)
        )
        return "".join(sections) + terms

    def _blank(self, blank: Blank[str]) -> str:
        notes = [f"*{blank.how}*"] * bool(blank.how) + [f"({blank.points})"] * bool(blank.points)
        how = f"{' '.join(notes)}\n\n" if notes else ""
        if blank.lines is not None:
            return f"{self.ask(blank.ask)}{how}" + f"{_BLANK * 3}\n\n" * blank.lines
        return f"{self.ask(blank.ask)}{how}**Answer {blank.label}:** {_BLANK}\n\n"

    def page_break(self) -> str:
        return "---\n\n"

    def banner(self, name: str) -> str:
        return f"# {name}\n\n"

    def line(self, name: str, rest: str) -> str:
        return f"**{name}** {rest}\n\n"

    def link(self, name: str, address: str) -> str:
        return self.line(as_prose(name), f"<{address}>")

    def stem(self, blocks: str) -> str:
        return blocks

    def ask(self, ask: Ask[str]) -> str:
        gap = "\n\n" if ask.blocks.startswith(_STARTS_A_BLOCK) else " "
        asked = f"**{ask.label}**{gap}{ask.blocks}" if ask.label else ask.blocks
        options = [f"({at}) {line}" for at, line in zip(LETTERS, ask.options, strict=False)]
        return asked + _bullets(options) if options else asked

    def steps(self, heading: str, steps: Sequence[str]) -> str:
        listed = "".join(list_item(f"{at}. ", step) for at, step in enumerate(steps, 1))
        return f"*{heading}*\n\n{listed}\n" if heading else f"{listed}\n"

    def key(self, line: str) -> str:
        return f"**Answer:** {line}\n\n"

    def mistakes(self, heading: str, items: Sequence[str]) -> str:
        return f"*{heading}*\n\n{_bullets(items)}"

    def lesson(self, before: str, blocks: str) -> str:
        return before + blocks

    def result(self, marked: Marked[str]) -> str:
        rows = [f"**{name}:** {value}" for name, value in marked.rows]
        listed = _bullets(rows) if rows else ""
        return f"### {marked.verdict} ({marked.points})\n\n{listed}{marked.message}"

    def terms(self, heading: str, meanings: Sequence[tuple[str, str]], run_on: bool) -> str:
        items = [f"**{term}:** {meaning}" for term, meaning in meanings]
        return f"## {heading}\n\n{_bullets(items)}"


LAYOUT = MarkdownLayout()
