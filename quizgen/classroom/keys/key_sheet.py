"""private/key.*: what a marker needs of each version, on about a page."""

from quizgen.classroom.folder import Folder
from quizgen.classroom.issued import Issued, Paper
from quizgen.render.formats import Format
from quizgen.render.marking_key import KeyVersion, brief_key, full_key, key_line

_MOST_VERSIONS, _MOST_PERSONAL = 50, 12  # beyond these, a paper gets a line and not a page


class KeySheet:
    """Takes the papers one at a time, so that a large class's need not all be in memory."""

    def __init__(self, issued: Issued) -> None:
        self._issued = issued
        self._is_personal = bool(issued.roster) and not issued.options.versions
        self._names = {each.id: each.name for each in issued.roster or () if self._is_personal}
        self._pages: list[KeyVersion] = []
        self._lines: dict[str, tuple[str, str]] = {}
        for paper in issued.papers:
            self.add(paper)

    def add(self, paper: Paper) -> None:
        if paper.drawn_as in self._lines:
            return
        word = "Version" if paper.version else "Paper"
        name = f"{word} {paper.drawn_as} {self._names.get(paper.id, '')}".strip()
        questions = paper.read()
        self._lines[paper.drawn_as] = name, key_line(questions)
        if len(self._pages) < (_MOST_PERSONAL if self._is_personal else _MOST_VERSIONS):
            self._pages.append(KeyVersion(name, questions))

    def write(self, draft: Folder, format: Format) -> None:
        title, page = self._issued.heading, self._issued.options.page
        if len(self._pages) == len(self._lines):
            data = full_key(title, self._pages, page, format)
        else:
            sample, lines = self._pages[0].questions, list(self._lines.values())
            data = brief_key(title, sample, lines, page, format)
        draft.key(format).write_bytes(data)
