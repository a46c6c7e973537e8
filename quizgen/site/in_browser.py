"""Answers the page's requests with `serve`'s own app. This is what runs in the browser."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, cast

from flask import Flask
from jinja2 import Environment
from msgspec import Struct, json
from werkzeug.test import create_environ
from werkzeug.wrappers import Response

from quizgen.errors import QuizgenError
from quizgen.practice.database import HistoryError
from quizgen.site import stand_ins
from quizgen.site.page_history import PageStore, check_history
from quizgen.site.stock import Catalogue, NotFetched, StockedShelf, unpacked
from quizgen.web.app import create_app
from quizgen.web.visits import Visits


class SiteSettings(Struct):
    root: str  # the site's path, with no slash at its end
    catalogue: str
    icon: str


class Asked(Struct):
    method: str
    page: str
    query: str
    body: str


class BrowserServer:
    """Made before the snapshot is taken, when no bank is known. `start` then brings one."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._settings = folder, SiteSettings("", "", "")
        self._store = PageStore(folder / "history")
        self._shelf = StockedShelf(folder, self._store.met)
        self._app = create_app(self._store, shelf=self._shelf)
        _name_as_files(self._app, lambda: f"{self._settings.root}/{self._settings.icon}")
        self._store.close()

    @property
    def templates(self) -> Environment:
        return self._app.jinja_env

    def call(self, name: str, argument: str) -> str:
        """JSON in and out, which is all that the page's scripts know of Python."""
        reply: dict[str, object] = {}
        try:
            match name:
                case "start":
                    self._start(json.decode(argument, type=SiteSettings))
                case "open":
                    self._open()
                case "check":
                    check_history(self._folder / "offered")
                case "respond":
                    reply = self._respond(json.decode(argument, type=Asked))
        except NotFetched as missing:
            reply = {"needs": missing.args}
        except HistoryError as error:  # its path and its cure are for someone at a computer
            reply = {"fault": f"{error.fault[:1].upper()}{error.fault[1:]}."}
        except QuizgenError as error:
            reply = {"fault": str(error)}
        return json.encode(reply).decode()

    def _start(self, settings: SiteSettings) -> None:
        catalogue = json.decode(unpacked(self._folder, settings.catalogue), type=Catalogue)
        stand_ins.FORMULAS.update(catalogue.formulas)
        self._settings = settings
        self._shelf.stock(catalogue)

    def _open(self) -> None:
        self._store.reopen()
        self._store.note_what_was_met()
        visits = cast(Visits, self.templates.globals["visits"])
        visits.learner = self._store.learner()
        self._store.adopt_place(self._shelf, visits.learner)

    def _respond(self, asked: Asked) -> dict[str, object]:
        environ = create_environ(
            f"/{asked.page}",
            f"http://localhost{self._settings.root}",
            asked.query,
            asked.method,
            content_type="application/x-www-form-urlencoded",
            data=asked.body,
        )
        response = Response.from_app(self._app, environ)
        self._store.note_what_was_met()
        text = response.get_data(as_text=True)
        return {"status": response.status_code, "location": response.location, "text": text}


def _name_as_files(app: Flask, icon: Callable[[], str]) -> None:
    """`/skills` becomes `/skills.html`, which a file server has, so any page can be reloaded."""
    usual = app.url_for

    def url_for(endpoint: str, **values: Any) -> str:
        if endpoint == "static":  # only the icon: the shell has loaded the styles and scripts
            return icon()
        path, mark, query = usual(endpoint, **values).partition("?")
        return f"{path}{'' if path.endswith('/') else '.html'}{mark}{query}"

    vars(app)["url_for"] = app.jinja_env.globals["url_for"] = url_for
