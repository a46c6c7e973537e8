"""The shelf of built-in banks and bank files."""

import threading
from importlib import import_module
from pathlib import Path

from quizgen.authoring.loading.banks import BUILT_IN_BANKS, Bank, load_bank
from quizgen.errors import QuizgenError
from quizgen.lesson import Lesson

_Stamps = list[tuple[int, int] | None]


class BankFiles:
    """Reads a bank once, and again whenever one of its files has changed."""

    built_in = BUILT_IN_BANKS
    first = None

    def __init__(self) -> None:
        self._read: dict[str, tuple[Bank, _Stamps]] = {}

    def locate(self, name: str) -> str:
        is_file = name not in self.built_in and Path(name).expanduser().is_file()
        return str(Path(name).expanduser().resolve()) if is_file else name

    def open(self, name: str) -> Bank:
        if name in self.built_in:
            return load_bank(name)
        bank, stamps = self._read.get(name, (None, None))
        if bank is None or stamps != _stamps(bank):
            try:
                bank = load_bank(name)
            except OSError as error:
                raise QuizgenError(f"{error.filename}: {error.strerror}.") from None
            self._read[name] = bank, _stamps(bank)
        return bank

    def lesson(self, name: str, skill: str, seed: str, template: str | None = None) -> Lesson:
        from quizgen.authoring.lesson_file import LessonFile

        return LessonFile(self.open(name), skill).draw(seed, template)


def _stamps(bank: Bank) -> _Stamps:
    paths = [*bank.files, *(template.path for template in bank.templates.values())]
    found = (path.stat() if path.is_file() else None for path in paths)
    return [stat and (stat.st_mtime_ns, stat.st_size) for stat in found]


def warm_up() -> None:
    """Some templates need sympy, which is slow to import. This does it while the learner reads."""
    threading.Thread(target=import_module, args=["sympy"], daemon=True).start()
