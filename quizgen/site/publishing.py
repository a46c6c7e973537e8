"""Puts a site together: Python's snapshot, the questions, and the page that starts them."""

import json
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader

from quizgen.practice.store import Store
from quizgen.site.site_files import SiteFiles, own_files
from quizgen.site.snapshot import SCRIPTS, engine_files
from quizgen.site.stock import StockedShelf
from quizgen.site.stocking import Stocked, stock
from quizgen.web.app import create_app

_WEB = Path(__file__).parents[1] / "web"
_PAGES = Path(__file__).with_name("pages")


class BuiltSite(NamedTuple):
    variants: dict[str, int]  # by template
    size: int  # bytes


def build_site(bank: str | None, folder: Path, runtime: Path | None, variants: int) -> BuiltSite:
    own_files(folder)  # a refusal comes before the work
    files = SiteFiles()
    stocked = stock(files, bank, variants)
    named = {name: files.add(name, content) for name, content in engine_files(runtime).items()}
    for path in sorted([*(_WEB / "static").iterdir(), *SCRIPTS.iterdir(), _PAGES / "site.css"]):
        if path.name not in ("take-snapshot.js", "offline.js"):
            named[path.name] = files.add(path.name, path.read_bytes())
    pages = _page_names()
    shell = _shell(stocked, named, pages, files)
    settings = {
        "build": sha256(shell).hexdigest()[:12],
        "files": list(files.contents),
        "pages": pages,
        "shell": shell.decode(),
    }
    files.contents |= dict.fromkeys(pages, shell)
    offline = (SCRIPTS / "offline.js").read_text("utf-8")
    files.contents["offline.js"] = f"const SITE = {json.dumps(settings)};\n{offline}".encode()
    files.write(folder)
    return BuiltSite(stocked.variants, sum(map(len, files.contents.values())))


def _page_names() -> list[str]:
    store = Store()
    app = create_app(store, shelf=StockedShelf(Path()))
    store.close()
    rules = [rule for rule in app.url_map.iter_rules() if "GET" in (rule.methods or ())]
    return [f"{rule.rule[1:] or 'index'}.html" for rule in rules if not rule.arguments]


def _shell(stocked: Stocked, named: dict[str, str], pages: list[str], files: SiteFiles) -> bytes:
    """Every page's file is this one. Python fills it in, according to the address."""
    catalogue = stocked.catalogue
    packs = [one.pack for bank in catalogue.banks.values() for one in bank.templates.values()]
    settings = {
        "named": named,
        "catalogue": stocked.file,
        "packs": list(dict.fromkeys(packs)),
        "pages": pages,
        "sizes": {path: len(files.contents[path]) for path in named.values()},
    }
    environment = Environment(
        loader=FileSystemLoader([_PAGES, _WEB / "pages"]), autoescape=True, trim_blocks=True
    )
    page = environment.get_template("shell.html").render(
        url_for=lambda _page, filename=None: named[filename] if filename else "./",
        named=named,
        settings=settings,
        first=catalogue.banks[catalogue.first],
    )
    return page.encode()
