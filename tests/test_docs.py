"""The manual's commands and examples, run as a reader would run them."""

import doctest
import re
import shlex
import shutil
import tomllib
from pathlib import Path

import pytest

from quizgen.authoring.building.vocabulary import LANGUAGE

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page):
    return re.findall(r"^```(\w*)\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def pages_with(pattern):
    found = [page for page in PAGES if re.search(pattern, page.read_text(encoding="utf-8"), re.M)]
    return pytest.mark.parametrize("page", found, ids=lambda page: page.name)


@pages_with(r"^quizgen (?!serve)")
def test_commands(page, run_quizgen, tmp_path):
    """A YAML block that starts with `# name.yaml` is saved under that name first."""
    shutil.copytree(ROOT / "docs" / "examples", tmp_path, dirs_exist_ok=True)
    for language, text in blocks(page):
        if language == "yaml" and (name := re.match(r"# (\S+\.yaml)\n", text)):
            (tmp_path / name[1]).write_text(text, encoding="utf-8")
        for line in text.splitlines() if language == "sh" else []:
            if line.startswith("quizgen ") and not line.startswith("quizgen serve"):
                status = 1 if line.endswith("# exits 1") else 0
                run_quizgen(*shlex.split(line, comments=True)[1:], status=status)


@pages_with(r"^```pycon")
def test_python_examples(page):
    text = "\n".join(text for language, text in blocks(page) if language == "pycon")
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    results = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert results.attempted
    assert not results.failed


@pages_with(r"\]\([\w./-]+")
def test_links_lead_somewhere(page):
    text = re.sub(r"`[^`]*`", "", page.read_text(encoding="utf-8"))
    for target, anchor in re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", text):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        assert not anchor or anchor in anchors(linked), f"{target}#{anchor}"


def test_the_readme_leads_to_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"{page.name})" not in readme] == []


def test_the_function_list_is_current():
    page = (ROOT / "docs" / "functions.md").read_text(encoding="utf-8")
    rows = {
        f"| `{function.usage}` | {function.run.__doc__.splitlines()[0]} |"
        for function in LANGUAGE.functions.values()
    }
    assert set(re.findall(r"^\| `\w+\(.*", page, re.M)) == rows


def test_the_architecture_has_the_layers_that_imports_are_held_to():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    layers = settings["tool"]["importlinter"]["contracts"][0]["layers"]
    page = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    described = []
    for number, names in re.findall(r"^\| (\d+ )?\| (`.+?`) \|", page, re.M):
        described += [set()] if number else []
        described[-1].update(re.findall(r"\w+", names))
    assert described == [set(layer.split(" | ")) for layer in layers]
