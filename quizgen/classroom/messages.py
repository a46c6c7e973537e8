"""Small pieces of the messages that instructors read."""

import re
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path

from quizgen.classroom.students import Student
from quizgen.render.plain import one_line

_MOST_SHOWN = 60
_MOST_LISTED = 8


def shown(text: str) -> str:
    """Someone's text on one short line, with nothing in it that a terminal would obey."""
    return one_line(text, _MOST_SHOWN)


def prose_line(prose: str, longest: int | None = None) -> str:
    from quizgen.render.terminal import prose_text  # slow to load, and many runs need none

    return one_line(prose_text(prose, width=1000), longest)


def quoted(text: str) -> str:
    return f"'{shown(text)}'"


def listed(items: Iterable[object], most: int = _MOST_LISTED) -> str:
    texts = [str(item) for item in items]
    more = f" and {len(texts) - most:,} more" if len(texts) > most else ""
    return ", ".join(one_line(text, 100) for text in texts[:most]) + more


def topic_notes(topics: Mapping[str, Collection[object]]) -> list[str]:
    """A line for each topic that has anything to list."""
    return [f"{topic}: {listed(items)}." for topic, items in topics.items() if items]


def decimal(points: float) -> str:
    """Points as a gradebook wants them: 7.5 and 10, never 10.0 or 1e-05."""
    return f"{points:.4f}".rstrip("0").rstrip(".")


def shell_word(value: object) -> str:
    """One argument of a suggested command, for a Unix shell or PowerShell."""
    text = value.as_posix() if isinstance(value, Path) else str(value)
    if re.fullmatch(r"[\w./:+-][\w./:@+-]*", text):
        return text
    return f'"{text}"' if "'" in text else f"'{text}'"


def path_list(purposes: dict[Path, str]) -> str:
    """A line for each of these files that exists and has a purpose."""
    lines = {str(path): purpose for path, purpose in purposes.items() if purpose and path.exists()}
    width = max(map(len, lines), default=0)
    return "\n".join(f"  {path:<{width}}  {purpose}" for path, purpose in lines.items())


def who(student: Student) -> str:
    return f"{shown(student.id)} ({shown(student.name)})" if student.name else shown(student.id)
