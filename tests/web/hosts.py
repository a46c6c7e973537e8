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

PATIENCE = 60_000  # milliseconds: only a test that fails waits so long

# The tutor's seed is the only thing that asks for 16 random bytes.
FIXED_SEED = """{
  const random = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (bytes) => (bytes.length === 16 ? bytes.fill(1) : random(bytes));
}
"""


def make_repeatable(site):
    """Fixes the site's seed, and has it wait for a newer build however slow the machine is."""
    (worker,) = site.glob("files/python-worker.*.js")
    worker.write_text(FIXED_SEED + worker.read_text("utf-8"), "utf-8")
    before, after = (site / "offline.js").read_text("utf-8").split("PATIENCE = 1000")
    (site / "offline.js").write_text(f"{before}PATIENCE = {PATIENCE}{after}", "utf-8")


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


class RoomyServer(ThreadingHTTPServer):
    request_queue_size = 128  # the usual 5 is fewer than a browser opens at once


class FileServer:
    """Serves the folder above, so that the site is in a sub-folder."""

    def __init__(self, folder):
        handler = partial(QuietFiles, directory=folder.parent)
        self._server = RoomyServer(("127.0.0.1", 0), handler)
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
    """Waits for the page's scripts and styles, and on a site for Python to fill it in."""
    page.wait_for_load_state()
    page.locator("body:not([aria-busy])").wait_for(state="attached")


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
