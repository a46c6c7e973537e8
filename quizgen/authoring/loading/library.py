"""Where the built-in templates and banks are, in a checkout or an installed package."""

from functools import cache
from importlib import import_module
from pathlib import Path

TEMPLATES = Path(import_module("quizgen.templates").__path__[0])
BANKS = Path(import_module("quizgen.question_banks").__path__[0])


@cache
def built_in_templates() -> dict[str, Path]:
    """Folders that start with an underscore hold shared wording, not templates."""
    return {path.stem: path for path in sorted(TEMPLATES.glob("[!_]*/*.yaml"))}


@cache
def built_in_lessons() -> dict[str, Path]:
    return {path.stem: path for path in sorted(BANKS.glob("lessons/*.yaml"))}
