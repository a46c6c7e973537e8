"""What a check finds out about one template."""

from dataclasses import dataclass, field

from quizgen.authoring.loading.nodes import Node
from quizgen.errors import TemplateError


@dataclass
class Findings:
    name: str
    figures: list[str] = field(default_factory=list)
    faults: dict[tuple[str, str], str] = field(default_factory=dict)
    notes: dict[str, str] = field(default_factory=dict)

    def fault(self, kind: str, place: Node | str, message: str, seed: int | None = None) -> None:
        """Keeps the first fault of each kind at each place, with a seed that shows it."""
        place = place if isinstance(place, str) else place.place()
        shown = "" if seed is None else f" (seed {seed})"
        self.faults.setdefault((kind, place), f"{place}: {message}{shown}")

    def note(self, subject: str, message: str) -> None:
        """Keeps the first doubt about each subject. A note does not fail the check."""
        self.notes.setdefault(subject, message)

    def error(self, error: TemplateError, example: Node | None = None) -> None:
        """A fault that stopped the template, or one of its examples."""
        place, _, message = str(error).partition(": ")
        if example and place != example.place():
            message += f" (in the example at line {example.line})"
        self.fault("error", place, message)

    def __str__(self) -> str:
        lines = [f"{self.name}: {'FAILED' if self.faults else 'ok'}"]
        lines += [f"  {figure}" for figure in self.figures]
        lines += [f"  NOTE {note}" for note in self.notes.values()]
        return "\n".join(lines + [f"  FAULT {fault}" for fault in self.faults.values()])
