"""Turns YAML's own errors into a line and a cure."""

import re
from pathlib import Path

import yaml

NO_LATEX_IN_QUOTES = "LaTeX cannot go in double quotes: use single quotes, or none."


def explained(error: yaml.YAMLError, path: Path, source: str) -> str:
    problem, mark = getattr(error, "problem", None), getattr(error, "problem_mark", None)
    if not problem or not mark:
        line = source.encode().count(b"\n", 0, getattr(error, "position", 0)) + 1
        return f"{path}:{line}: YAML does not allow a character on this line. Remove it."
    opened = getattr(error, "context_mark", None)
    unclosed = opened and re.search("flow|quoted|simple key", getattr(error, "context", ""))
    line = (opened if opened and unclosed else mark).line + 1
    typed = "".join(source.split("\n")[line - 1 : line])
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
