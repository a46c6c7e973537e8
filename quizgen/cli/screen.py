"""Lines in and out: wrapped, in colour at a terminal, and plain anywhere else."""

import os
import shutil
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module

import typer

from quizgen.question import LETTERS, Part
from quizgen.render.columns import hung, table_lines, wrapped
from quizgen.render.converter import NO_FIGURES, Figures
from quizgen.render.plain import one_line, printable
from quizgen.render.terminal import prose_text

_WIDEST = 88
_WAKE_SECONDS = 0.25
_LOOKS = {
    "good": typer.style("{}", fg="green", bold=True),
    "bad": typer.style("{}", fg="red", bold=True),
    "partly": typer.style("{}", fg="yellow", bold=True),
    "help": typer.style("{}", fg="cyan", bold=True),
    "heading": typer.style("{}", fg="cyan", bold=True),
    "strong": typer.style("{}", bold=True),
    "quiet": typer.style("{}", dim=True),
}


class Screen:
    def __init__(self) -> None:
        self.interactive = sys.stdin.isatty()
        self._at_terminal = sys.stdout.isatty()
        wanted = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        self._colour = self._at_terminal and wanted
        if self.interactive:
            with suppress(ImportError):  # Windows has none, and its console edits lines itself
                import_module("readline")

    @property
    def width(self) -> int:
        return min(shutil.get_terminal_size().columns, _WIDEST) if self._at_terminal else 80

    def lines(self, text: str = "", look: str = "") -> None:
        """Text that is already laid out."""
        text = printable(text)
        if look and self._colour:
            text = "\n".join(_LOOKS[look].format(line) for line in text.split("\n"))
        typer.echo(text)

    def say(self, text: str, look: str = "", hanging: str = "") -> None:
        self.lines("\n".join(wrapped(text, self.width, hanging)), look)

    def suggest(self, lead: str, command: str, look: str = "quiet") -> None:
        """A command is never wrapped, or it could not be copied."""
        if len(line := f"{lead}: {command}") <= self.width:
            self.lines(line, look)
        else:
            self.say(f"{lead}:", look)
            self.lines(command, look)

    def prose(self, markdown: str, figures: Figures = NO_FIGURES, look: str = "") -> None:
        self.lines(prose_text(markdown, figures, self.width), look)

    def options(self, part: Part, figures: Figures) -> None:
        for letter, option in zip(LETTERS, part.options, strict=False):
            marker = f"  ({letter}) "
            lines = prose_text(option, figures, self.width - len(marker)).split("\n")
            self.lines("\n".join(hung(marker, lines)))

    def table(self, rows: list[list[str]], alignments: list[str]) -> None:
        self.lines("\n".join(table_lines(rows, alignments, self.width)))

    def heading(self, title: str) -> None:
        self.lines()
        self.lines(f"── {one_line(title, self.width - 6)} ".ljust(self.width, "─"), "heading")

    def read(self, prompt: str) -> str:
        """One line. Raises EOFError at the end of the input."""
        if self.interactive:
            with _waking_now_and_then():
                return input(prompt)
        line = input().removeprefix("\ufeff")  # PowerShell may start a pipe with one
        self.lines(prompt + one_line(line, self.width - len(prompt)))
        return line


@contextmanager
def _waking_now_and_then() -> Iterator[None]:
    """Python's readline misses a Ctrl-C that comes just after the prompt, until another signal."""
    if sys.platform == "win32":
        yield
        return
    signal.signal(signal.SIGALRM, lambda *_: None)
    signal.setitimer(signal.ITIMER_REAL, _WAKE_SECONDS, _WAKE_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
