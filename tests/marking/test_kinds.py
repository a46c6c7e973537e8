"""What holds for every kind of answer, and for the place where kinds live."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import quizgen
from quizgen.kinds import KINDS, reading
from quizgen.marking import mark_answer
from quizgen.question import Part

OPTIONS = ("One", "Two", "Three", "Four")
KEYED = [name for name, kind in KINDS.items() if not kind.is_by_hand]


def neighbour(key):
    """The key with its first digit or its last letter one higher, or the other verdict."""
    higher = re.sub(r"\d|[a-z]$", lambda found: chr(ord(found[0]) + 1), key, count=1)
    return "no" if key == "yes" else higher


@pytest.mark.parametrize("name", KEYED)
def test_the_key_scores_and_its_neighbour_does_not(name):
    key = KINDS[name].example
    assert mark_answer(name, key, key, options=OPTIONS).points == 1
    wrong = mark_answer(name, key, neighbour(key), options=OPTIONS)
    assert wrong.verdict == "incorrect"
    assert wrong.points < 1


@pytest.mark.parametrize("name", KEYED)
def test_a_platform_gets_either_boxes_or_options(name):
    kind = KINDS[name]
    part = Part("p", "?", name, kind.example, 1, (), (), (), options=OPTIONS)
    assert bool(kind.entries(part)) != bool(kind.picks(part))


def test_only_the_readers_that_an_answer_needs_are_loaded():
    script = "import quizgen, sys; quizgen.mark_answer('yesno', 'no', 'no'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    readers = {name for name in reading.__all__ if f"{reading.__name__}.{name}" in loaded}
    assert readers == {"verdicts"}


def test_at_most_three_files_outside_the_package_name_a_kind():
    name = "[\"'](?:{})[\"']".format("|".join(KINDS))
    # "list" and "number" are everyday words too, so they count only beside "kind" or "case".
    names_one = re.compile(rf"(?:kind|case)\b.*{name}|{name}.*\bkind|[\"'](?:yesno|choices)[\"']")
    root = Path(quizgen.__file__).parent
    files = (path for end in ("py", "html", "js") for path in root.rglob(f"*.{end}"))
    naming = [
        path.name
        for path in files
        if root / "kinds" not in path.parents and names_one.search(path.read_text(encoding="utf-8"))
    ]
    assert len(naming) <= 3, naming
