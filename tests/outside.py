"""What some tests need from the machine. They skip without it, except in CI, where they fail."""

import os
import shutil
from importlib import import_module

import pytest


def give_up(reason):
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def chromium():
    names = ("chromium", "chromium-browser", "google-chrome", "chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    return path or give_up("The browser tests need Chromium on the PATH.")


def boosting_library(name):
    try:
        return import_module(name)
    except (OSError, ValueError) as error:
        return give_up(f"{name} needs the system's OpenMP library: {error}")


def pyodide():
    folder = os.environ.get("QUIZGEN_PYODIDE")
    return folder or give_up("Set QUIZGEN_PYODIDE to a copy of npm's pyodide to test the site.")
