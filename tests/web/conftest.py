import os
import subprocess
import sys
from functools import cache

import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from tests.outside import chromium, pyodide
from tests.practice.learners import write_bank
from tests.web.hosts import PATIENCE, make_repeatable, patient

expect.set_options(timeout=PATIENCE)


@pytest.fixture
def bank(tmp_path):
    skills = {"add": [1], "more": [2]}
    return write_bank(tmp_path / "bank", skills, needs={"more": ["add"]}, two_parts=True)


@pytest.fixture(scope="module")
def browser():
    path = chromium()
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def running():
    """Takes a server, and stops it after the test."""
    servers = []

    def keep(server):
        servers.append(server)
        return server

    yield keep
    for server in servers:
        server.stop()


@pytest.fixture
def new_page(browser, running):
    """A page in a fresh profile. Any fault, or a request outside `address`, fails the test.

    It asks for `running` so that the servers outlive their pages, which may still be loading.
    """
    contexts, faults = [], []

    def start(address, **options):
        contexts.append(context := browser.new_context(**options))
        context.set_default_timeout(PATIENCE)
        own = (address, "blob:", "data:")
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("console", lambda message: faults.append(message.text))
        context.on("request", lambda sent: sent.url.startswith(own) or faults.append(sent.url))
        return patient(context.new_page())

    yield start
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture(scope="session")
def build_site(tmp_path_factory, pytestconfig):
    """Runs `quizgen site`. The site of the built-in banks is built once."""
    kept = os.environ.get("QUIZGEN_CACHE") or pytestconfig.cache.mkdir("site")

    def build(bank, folder=None, variants=12):
        folder = folder or tmp_path_factory.mktemp("web") / "course"
        command = [sys.executable, "-m", "quizgen", "site", *filter(None, [bank]), "--out", folder]
        command += ["--runtime", pyodide(), "--variants", str(variants)]
        with FileLock(f"{kept}.lock"):  # so that only one worker takes the snapshot
            subprocess.run(command, check=True, env={**os.environ, "QUIZGEN_CACHE": str(kept)})
        make_repeatable(folder)
        return folder

    built_in = cache(lambda: build(None))
    return lambda bank, *more, **named: build(bank, *more, **named) if bank else built_in()
