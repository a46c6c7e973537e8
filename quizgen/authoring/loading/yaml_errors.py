"""Turns YAML's own errors into a line and a cure."""

import re
from pathlib import Path

import yaml

from quizgen.errors import TemplateError, character_name

NO_LATEX_IN_QUOTES = "LaTeX cannot go in double quotes: use single quotes, or none."

# Word processors put these in. YAML takes them for text, so they spoil the layout of a file.
_ODD_SPACE = "[\u00a0\u1680\u2000-\u200d\u202f\u205f\u2060\u3000\ufeff]"
_KEY = r"(?:^ *(?:- +)?|[{,] *)[\w-]+"
# In the indent, after a dash or comma, or on either side of a key's colon.
_ODD_LAYOUT = re.compile(
    rf"(?:^ *-? *|[{{,] *(?=.[\w-]+:)|{_KEY}: *(?:[|>]-? *)?|{_KEY}(?=.:))({_ODD_SPACE})",
    re.MULTILINE,
)


def refuse_odd_spaces(path: Path, source: str, start: int, end: int) -> None:
    """For a stretch of the file that has the wrong layout: names the likely cause."""
    if found := _ODD_LAYOUT.search(source, source.rfind("\n", 0, start) + 1, end):
        line = source.count("\n", 0, found.end()) + 1
        raise TemplateError(
            f"{path}:{line}: this line has {character_name(found[1])} in its layout, "
            "perhaps from a word processor. Type an ordinary space in its place."
        ) from None


def explained(error: yaml.YAMLError, path: Path, source: str) -> str:
    problem, mark = getattr(error, "problem", None), getattr(error, "problem_mark", None)
    if not problem or not mark:
        line = source.encode().count(b"\n", 0, getattr(error, "position", 0)) + 1
        code = getattr(error, "character", -1)
        name = character_name(chr(code)) if code >= 0 else "a character"
        return f"{path}:{line}: YAML does not allow {name} on this line. Remove it."
    opened = getattr(error, "context_mark", None)
    unclosed = opened and re.search("flow|quoted|simple key", getattr(error, "context", ""))
    line = (opened if opened and unclosed else mark).line + 1
    lines = source.split("\n")
    typed = "".join(lines[line - 1 : line])
    # YAML may stumble only on the next line, having joined it to the spoilt one.
    start, end = (len("\n".join(lines[:at])) for at in (max(line - 2, 0), mark.line + 1))
    refuse_odd_spaces(path, source, start + 1, end)
    return f"{path}:{line}: this is not valid YAML ({problem}). {_cure(problem, typed)}"


def _cure(problem: str, typed: str) -> str:
    if "\t" in typed:
        return "Indent with spaces, not tabs."
    if "escape" in problem or "hexdecimal" in problem:  # libyaml's spelling
        return NO_LATEX_IN_QUOTES
    if "find expected ':'" in problem:
        return "Write 'name: value', with a space after the colon; indent text under its key."
    if "',' or ']'" in problem and "{{" in typed:
        return "Leave out the [ ], and put each item on its own line, after '- '."
    return (
        "Check the indentation and close every bracket. If a value holds ': ', or starts "
        "with a quote, brace or bracket, put >- before it and start it on a new line."
    )
