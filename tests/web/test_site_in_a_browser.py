"""What a site must do that `serve` need not. The pages themselves are in test_browser.py."""

import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from quizgen.practice.session import Practice
from quizgen.practice.store import history_path
from tests.practice.learners import write_bank
from tests.web.hosts import FileServer, open_history, patient, save_history

NO_STORAGE = "Object.defineProperty(self, 'indexedDB', {get() { throw new Error('refused') }})"
STORE_RUBBISH = """keeper.transact("readwrite", ["file"], (_, put) =>
    keeper.putFile(put, new TextEncoder().encode("rubbish")))"""
SUBMIT_IN_BOTH = """for (const tab of [self, self.other])
    tab.document.querySelector("#answer-form").requestSubmit()"""
IRRATIONAL = """
id: add-1
title: Roots
skill: add
level: 1
draw: {n: "between(8, 8)", alpha: "variable('alpha')"}
given: [n]
text: Take $\\sqrt{ {{ n }} }$.
parts:
  - {id: root, ask: Its value?, kind: number, answer: sqrt(n), places: 3, hints: [Halve],
     working: [It is so.]}
  - {id: log, ask: The log of 3?, kind: number, answer: log2(3), places: 3, hints: [Base 2],
     working: [It is so.]}
  - {id: line, ask: The line?, kind: expression, answer: 2 + 3 * alpha, hints: [Add],
     working: [It is so.]}
lesson: That is all.
"""


@pytest.fixture
def host(running):
    return lambda folder: running(FileServer(folder))


@pytest.fixture
def sums(tmp_path):
    return write_bank(tmp_path / "bank", {"add": [1]})


@pytest.fixture
def page(sums, build_site, host, new_page):
    server = host(folder := build_site(sums))
    page = new_page(server.address)
    page.server, page.folder = server, folder
    page.goto(server.address)
    return page


def check(page, typed):
    page.fill("#answer", typed)
    page.get_by_role("button", name="Check").click()


def do_sum(page):
    numbers = re.findall(r"\d+", page.inner_text("#question-text"))
    check(page, str(sum(map(int, numbers))))
    expect(page.locator(".verdict.good").first).to_be_visible()
    page.click("#next-question")
    expect(page.locator("#answer")).to_be_visible()
    return tuple(numbers)


def is_at(page, number):
    expect(page.locator(".tags")).to_contain_text(f"Question {number} ")


def test_ten_questions_never_repeat_and_go_on_offline_in_another_tab(page):
    expect(page.locator("#offline-note")).to_have_text("Ready to work offline.")
    met = [do_sum(page) for _ in range(10)]
    other = patient(page.context.new_page())
    page.close()
    page.server.stop()
    other.goto(page.server.address)
    is_at(other, 11)
    met += [do_sum(other), do_sum(other)]
    other.reload()
    is_at(other, 13)
    assert len(set(met)) == 12


def test_a_new_build_shows_at_the_next_visit_and_keeps_the_history(page, sums, build_site):
    expect(page.locator("#offline-note")).to_have_text("Ready to work offline.")
    do_sum(page)
    template = Path(sums).with_name("add-1.yaml")
    template.write_text(template.read_text("utf-8").replace("Sums", "Totals"), "utf-8")
    build_site(sums, page.folder)
    do_sum(page)  # the tab that was left open
    page.reload()
    do_sum(page)
    is_at(page, 4)
    expect(page.locator("h1")).to_contain_text("Totals")


def test_two_tabs_that_answer_at_once_record_one_answer(page, tmp_path):
    with page.expect_popup() as opening:
        page.evaluate("void (self.other = open(location.href))")
    other = opening.value
    for tab in (page, other):
        tab.fill("#answer", "1")
    page.evaluate(SUBMIT_IN_BOTH)
    for tab in (page, other):
        expect(tab.locator(".verdict.bad").first).to_be_visible()
    assert page.locator(".notice").count() + other.locator(".notice").count() == 1
    save_history(page, saved := tmp_path / "saved")
    with closing(sqlite3.connect(saved)) as history:
        assert history.execute("SELECT count(*) FROM events").fetchone() == (1,)


def test_a_saved_history_opens_at_the_terminal_and_a_bad_file_loses_nothing(page, sums, tmp_path):
    do_sum(page)
    save_history(page, history_path())
    assert Practice(sums, learner="me").look().open.number == 2
    whole = history_path().read_bytes()
    for content, said in ((b"", "empty"), (b"notes", "damaged"), (whole[:9000], "damaged")):
        (bad := tmp_path / f"{len(content)}.sqlite3").write_bytes(content)
        open_history(page, bad)
        expect(page.locator("#history-note")).to_contain_text(re.compile(f"{bad.name}.*{said}"))
    page.reload()
    is_at(page, 2)


def test_a_stored_history_that_is_damaged_is_told_and_kept(page, tmp_path):
    do_sum(page)
    save_history(page, backup := tmp_path / "backup.sqlite3")
    page.evaluate(STORE_RUBBISH)
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("damaged")
    open_history(page, backup)
    is_at(page, 2)
    with page.expect_download() as saving:
        page.get_by_role("button", name="set aside").click()
    assert saving.value.path().read_bytes() == b"rubbish"


def test_with_no_storage_it_says_so_and_the_history_can_be_saved(page, sums):
    page.add_init_script(NO_STORAGE)
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("not storing your history")
    do_sum(page)
    save_history(page, history_path())
    assert Practice(sums, learner="me").look().open.number == 2


def test_a_page_opened_as_a_file_says_what_to_do(build_site, new_page):
    folder = build_site(None)
    page = new_page(folder.as_uri())
    page.goto((folder / "index.html").as_uri())
    expect(page.get_by_role("alert")).to_contain_text("opened as a file")


def test_a_file_that_did_not_arrive_is_told(build_site, host, browser, tmp_path):
    folder = shutil.copytree(build_site(None), tmp_path / "course")
    next(folder.glob("files/python.*.bin")).unlink()
    with browser.new_context() as context:
        (page := context.new_page()).goto(host(folder).address)
        expect(page.get_by_role("alert")).to_contain_text("could not load")


def test_a_lesson_opens_and_back_returns_to_the_question(build_site, host, new_page):
    address = host(build_site(None)).address
    page = new_page(address)
    page.goto(address)
    asked = page.inner_text("#question-text")
    page.get_by_role("link", name="Read the lesson").click()
    expect(page.locator("main")).to_contain_text("The idea")
    page.go_back()
    expect(page.locator("#question-text")).to_have_text(asked, use_inner_text=True)


def test_roots_logarithms_and_formulas_are_marked(build_site, host, new_page, tmp_path):
    bank = write_bank(tmp_path, {"add": [1]})
    (tmp_path / "add-1.yaml").write_text(IRRATIONAL, "utf-8")
    address = host(build_site(bank)).address
    page = new_page(address)
    page.goto(address)
    for number, typed in enumerate(("2*sqrt(2)", "1.585", "2 + alpha + 2 alpha"), 1):
        check(page, typed)
        expect(page.locator(".verdict.good")).to_have_count(number)
    expect(page.locator("msqrt").first).to_be_attached()
