"""Finds the templates to check, in banks, files and folders."""

from collections.abc import Sequence
from pathlib import Path

from quizgen.authoring.loading.banks import BUILT_IN_BANKS, Bank, built_in_glossary, load_template
from quizgen.authoring.loading.heading import read_glossary
from quizgen.authoring.loading.library import TEMPLATES, built_in_templates
from quizgen.authoring.loading.nodes import read_yaml
from quizgen.authoring.loading.template import Template
from quizgen.errors import QuizgenError, TemplateError

# A template, with the terms that it must list if it uses them.
Target = tuple[Template, list[str]]


def banks_first(names: Sequence[str]) -> list[str]:
    """So that a template is checked with its bank's glossary, where both are named."""
    found: list[str] = []
    for name in names:
        if name in BUILT_IN_BANKS or name in built_in_templates() or not Path(name).is_dir():
            found.append(name)
            continue
        paths = [path for path in Path(name).rglob("*.y*ml") if path.parent.name[:1] != "_"]
        if not paths:
            raise QuizgenError(f"{name}: the folder holds no .yaml file. Check the path.")
        # A lesson is checked with the bank that names it.
        kept = [
            path
            for path in paths
            if path.stem not in ("glossary", "plain-words") and not _has(path, "idea")
        ]
        found += map(str, sorted(kept))
    return sorted(found, key=lambda name: not is_bank(name))


def is_bank(name: str) -> bool:
    if name in BUILT_IN_BANKS or name in built_in_templates() or not Path(name).is_file():
        return name in BUILT_IN_BANKS
    return _has(Path(name), "templates", "include")


def _has(path: Path, *keys: str) -> bool:
    try:
        return not read_yaml(path).entries().keys().isdisjoint(keys)
    except TemplateError:
        return False  # reading it as a template reports the fault


def targets_of(name: str, bank: Bank | None) -> list[Target]:
    """Those of the bank, if the name is a bank's."""
    templates = list(bank.templates.values()) if bank else [load_template(name)]
    built_in = [one for one in templates if one.path.resolve().is_relative_to(TEMPLATES.resolve())]
    # An author need list only their own terms, since the built-in ones grow with each release.
    inherited = set(built_in_glossary()).union(*(one.terms for one in built_in))
    shared = [term for term in (bank.glossary if bank else ()) if term not in inherited]
    return [
        (one, list(built_in_glossary()))
        if one in built_in
        else (one, [*shared, *read_glossary(one.fields.get("glossary"))])
        for one in templates
    ]
