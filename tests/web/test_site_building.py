"""`quizgen site` itself: its folder, what it fetches, and what it draws beforehand."""

import subprocess
import sys
import zlib
from hashlib import sha256

import pytest
from msgspec import json

from quizgen.errors import QuizgenError
from quizgen.practice.session import Practice
from quizgen.render.maths import html, mathml
from quizgen.render.prose import Maths, lift_insets, read_inset
from quizgen.render.shapes import by_shape
from quizgen.site import stand_ins, supplies
from quizgen.site.site_files import SiteFiles
from quizgen.site.stock import Catalogue, StockedShelf
from quizgen.site.stocking import stock
from tests.web.hosts import FileServer


def written(folder, **contents):
    files = SiteFiles()
    names = [files.add(name, content) for name, content in contents.items()]
    files.contents["index.html"] = b"page"
    files.write(folder)
    return [folder / name for name in names]


def test_a_new_build_drops_its_old_files_and_keeps_everyone_elses(tmp_path):
    (tmp_path / ".git").mkdir()
    (old,) = written(tmp_path, pack=b"old")
    (tmp_path / "CNAME").write_text("mine")
    (new,) = written(tmp_path, pack=b"new")
    assert new.read_bytes() == b"new" and not old.exists()
    assert (tmp_path / "CNAME").read_text() == "mine"


@pytest.mark.parametrize("name", ["index.html", "notes.txt", "quizgen-site.json"])
def test_a_folder_in_other_use_is_refused_untouched(run_quizgen, tmp_path, name):
    (folder := tmp_path / "www").mkdir()
    (folder / name).write_text("mine")
    assert "not a site that quizgen built" in run_quizgen("site", "--out", "www", status=1).stderr
    assert [(path.name, path.read_text()) for path in folder.iterdir()] == [(name, "mine")]


def test_another_pyodide_is_refused_with_the_cure(run_quizgen, tmp_path, bank):
    (tmp_path / "pyodide.mjs").write_text("another release")
    said = run_quizgen("site", bank, "--out", "www", "--runtime", ".", status=1).stderr
    assert "is not Pyodide 314.0.8's" in said and "npm install pyodide@314.0.8" in said
    assert not (tmp_path / "www").exists()


def test_pyodide_is_fetched_once_and_only_with_the_pinned_hash(tmp_path, monkeypatch):
    (cdn := tmp_path / "cdn").mkdir()
    server = FileServer(cdn)
    monkeypatch.setenv("QUIZGEN_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(supplies, "CDN", server.address)
    monkeypatch.setattr(supplies, "PYODIDE_FILES", {"python": sha256(b"real").hexdigest()})
    with pytest.raises(QuizgenError, match=r"Cannot fetch.*--runtime"):
        supplies.pyodide_folder(None)
    (cdn / "python").write_bytes(b"changed")
    with pytest.raises(QuizgenError, match="expected hash"):
        supplies.pyodide_folder(None)
    (cdn / "python").write_bytes(b"real")
    supplies.pyodide_folder(None)
    server.stop()
    assert (supplies.pyodide_folder(None) / "python").read_bytes() == b"real"


def test_a_stocked_bank_has_its_maths_prepared_and_no_path(tmp_path, monkeypatch):
    files = SiteFiles()
    stocked = stock(files, "pruning", 3)
    files.write(tmp_path)
    listed = zlib.decompress((tmp_path / stocked.file).read_bytes())
    assert b".yaml" not in listed
    (shelf := StockedShelf(tmp_path)).stock(catalogue := json.decode(listed, type=Catalogue))
    exam = Practice("pruning", seed=1, mock=15, shelf=shelf)
    parts = [part for attempt in exam.look().attempts for part in attempt.question.parts]
    insets = [inset for part in parts for text in part.working for inset in lift_insets(text)[1]]
    formulas = [one for one in map(read_inset, insets) if isinstance(one, Maths)]

    def shown():
        return [by_shape(lambda tex: html._wrappable(tex, True))(tex) for tex in fractions]

    fractions = [one.tex for one in formulas if "frac" in one.tex]
    natively = shown()
    monkeypatch.setattr(stand_ins, "FORMULAS", catalogue.formulas)
    monkeypatch.setattr(mathml, "_CONVERTER", stand_ins.PreparedConverter())
    assert len(fractions) > 5 and shown() == natively


def test_an_unforeseen_formula_is_converted_and_markup_in_one_is_not():
    convert = stand_ins.PreparedConverter().convert_with_local_state
    assert convert(r"\sqrt{5} < 3", False).endswith("</msqrt><mo>&lt;</mo><mn>3</mn></math>")
    for tex in (r"\text{<b>bold</b>}", r"\nonsense 3", r"\href{a}{b}"):
        with pytest.raises(stand_ins.UnreadableLatex):
            convert(tex, False)


def test_the_pages_import_nothing_that_a_browser_lacks():
    script = (
        "import sys; sys.modules.update(dict.fromkeys('numpy PIL rich sympy yaml'.split()));"
        "import quizgen.site.in_browser, quizgen.trees.exploring, quizgen.expressions.rules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
