"""The copies of response files in a worksheet folder: keeping, reading and taking out."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from quizgen.classroom.copies import Copies, copies_called
from quizgen.classroom.downloads.reading import read_download
from quizgen.classroom.folder import Folder
from quizgen.classroom.issued import Issued
from quizgen.classroom.messages import listed, quoted
from quizgen.classroom.responses.ledger import Kept, Stance
from quizgen.classroom.responses.upgrade import EARLIER_ROWS, encode_rows, load_rows
from quizgen.classroom.tables.responses import Responses, Submission, read_responses
from quizgen.classroom.tables.table import FileOptions
from quizgen.errors import QuizgenError
from quizgen.render.plain import one_line


class KeptFiles(Copies):
    def __init__(self, folder: Folder, issued: Issued, entries: list[Kept]) -> None:
        super().__init__(folder, folder.responses)
        self._issued, self._entries = issued, entries
        self._read: dict[str, list[Submission]] = {}
        known = {kept.copy for kept in entries}
        for copy in self._there:
            if copy not in known:  # someone put it there, or the list was deleted
                name = self._named(copy)
                entries.append(Kept(copy, name, upgraded=name == EARLIER_ROWS))

    @property
    def counting(self) -> list[Kept]:
        return [kept for kept in self._entries if kept.copy in self._there]

    def keep(
        self, paths: Sequence[Path], reading: FileOptions, stance: Stance | None
    ) -> list[Responses]:
        """Puts the files last. Giving the last ones again only changes their options."""
        files = [self._parse(path, reading) for path in paths]
        given = [(self._name(path), path.read_bytes()) for path in paths]
        last = self.counting[-len(given) :]
        if [(kept.name, self.content(kept.copy)) for kept in last] != given:
            last = [self._enter(name, data) for name, data in given]
        for kept, file, (_, data) in zip(last, files, given, strict=True):
            self._change(kept, stance=stance or kept.stance)
            # Read two ways, one file would count twice.
            for same in [each for each in self.counting if self.content(each.copy) == data]:
                self._change(same, reading=reading)
                self._read[same.copy] = file.submissions
        return files

    def keep_earlier_rows(self, rows: list[Submission]) -> None:
        kept = self._enter(EARLIER_ROWS, encode_rows(rows))
        self._change(kept, upgraded=True)
        self._read[kept.copy] = rows

    def read_all_with(self, **options: object) -> None:
        for kept in self.counting:
            self._change(kept, reading=replace(kept.reading, **options))

    def find(self, text: str) -> str:
        """By its number, or by a name that no other has."""
        names = {kept.copy: kept.name for kept in self.counting}
        found = copies_called(text, names)
        if len(found) != 1:
            copies = listed(found or names, 30) or "none"
            fault = f"{len(found)} kept files are" if found else "No kept file is"
            name = quoted(Path(text).name)
            raise QuizgenError(f"{fault} called {name}. Name one of these: {copies}.")
        return found[0]

    def read(self) -> list[tuple[Kept, list[Submission]]]:
        names = [kept.name for kept in self.counting]
        return [
            (kept, self._rows(kept, kept.copy if names.count(kept.name) > 1 else kept.name))
            for kept in self.counting
        ]

    def _name(self, path: Path) -> str:
        """A copy that is given again goes by its original's name."""
        is_copy = path.parent.resolve() in (self._home.resolve(), self._folder.taken_out.resolve())
        return one_line(self._named(path.name) if is_copy else path.name, 100)

    def _enter(self, name: str, data: bytes) -> Kept:
        kept = Kept(self._add(name, data, after=[each.copy for each in self._entries]), name)
        self._entries.append(kept)
        return kept

    def _change(self, kept: Kept, **fields: object) -> None:
        at = [each.copy for each in self._entries].index(kept.copy)
        self._entries[at] = replace(self._entries[at], **fields)

    def _rows(self, kept: Kept, shown_as: str) -> list[Submission]:
        copy, path, reading = kept.copy, self._home / kept.copy, kept.reading
        if copy not in self._read:
            try:
                self._read[copy] = (
                    load_rows(path) if kept.upgraded else self._parse(path, reading).submissions
                )
            except QuizgenError as error:
                raise self._unreadable(copy, "file", error) from None
        if kept.upgraded:
            return self._read[copy]
        times = {"month-first": slice(1), "day-first": slice(-1, None), None: slice(None)}
        return [
            replace(row, file=shown_as, source=copy, times=row.times[times[reading.dates]])
            for row in self._read[copy]
        ]

    def _parse(self, path: Path, reading: FileOptions) -> Responses:
        if path.exists() and not path.is_file():
            raise QuizgenError(f"{path} is not a file. Give a saved file of responses.")
        if quiz := self._issued.quiz:
            return read_download(path, self._issued, quiz, reading)
        return read_responses(path, self._issued, reading)
