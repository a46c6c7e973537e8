"""The two ways that the pages reach a browser: `quizgen serve`, and a site on a file server."""

import re
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect

from quizgen.bank_names import BUILT_IN_BANKS
from quizgen.practice.session import Practice
from quizgen.practice.store import history_path


class Served:
    def __init__(self, bank=None, learner="me"):
        command = [sys.executable, "-m", "quizgen", "serve", *filter(None, [bank]), "--seed", "1"]
        command += ["--learner", learner, "--port", "0", "--no-browser"]
        self._server = subprocess.Popen(command, stdout=subprocess.PIPE)
        said = self._server.stdout.readline().decode()
        self.address = re.search(r"http://127\.0\.0\.1:\d+/", said)[0]

    def enter(self, page):
        page.goto(self.address)

    @contextmanager
    def at_the_terminal(self, page):
        yield

    def stop(self):
        self._server.send_signal(signal.SIGTERM)
        self._server.communicate()


class QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class FileServer:
    """Serves the folder above, so that the site is in a sub-folder."""

    def __init__(self, folder):
        handler = partial(QuietFiles, directory=folder.parent)
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        self.address = f"http://127.0.0.1:{self._server.server_port}/{folder.name}/"

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


class Published(FileServer):
    """The history travels between the terminal and the page as a file, as a learner's would."""

    def __init__(self, build_site, bank=None, learner="me"):
        super().__init__(build_site(None if bank in BUILT_IN_BANKS else bank))
        self._first = f"?bank={bank}" if bank in BUILT_IN_BANKS else "" if bank else "banks.html"
        if learner != "me":
            Practice(bank or "all", learner=learner).look()

    def enter(self, page):
        page.goto(self.address + self._first)
        if history_path().exists():
            self._bring_history(page, self.address + self._first)

    @contextmanager
    def at_the_terminal(self, page):
        save_history(page, history_path())
        yield
        self._bring_history(page, page.url)

    def _bring_history(self, page, address):
        open_history(page, history_path())
        expect(page.locator("#history-note")).to_contain_text("Opened")
        page.goto(address)


def settled(page):
    page.locator("body:not([aria-busy])").wait_for(state="attached", timeout=60_000)


def patient(page):
    """On a site, a page has loaded before Python has filled it in."""

    def waiting(load):
        return lambda *given: (load(*given), settled(page))

    page.goto, page.reload = waiting(page.goto), waiting(page.reload)
    return page


def _show_history(page):
    if not page.locator("#save-history").is_visible():
        page.get_by_text("Your history", exact=True).click()


def save_history(page, path):
    _show_history(page)
    with page.expect_download() as saving:
        page.get_by_role("button", name="Save to a file").click()
    saving.value.save_as(path)


def open_history(page, path):
    _show_history(page)
    with page.expect_file_chooser() as choosing:
        page.get_by_role("button", name="Open a file").click()
    choosing.value.set_files(path)
