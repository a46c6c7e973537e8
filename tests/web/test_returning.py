"""Coming back: to another page, after a restart, or to a server that has changed."""

import re
from pathlib import Path

import pytest

from quizgen.practice.session import Practice
from quizgen.practice.store import Store, history_path
from quizgen.web.app import create_app
from tests.web.test_pages import act, fields


def serve(bank=None, learner="me"):
    return create_app(Store(history_path()), bank, learner).test_client()


def follow(client, page, words):
    address = re.search(rf'href="([^"]*)"[^>]*>\s*(?:<h2>)?{words}', page.text)[1]
    return client.get(address.replace("&amp;", "&"), follow_redirects=True)


def home(client):
    return client.get("/", follow_redirects=True)


@pytest.mark.parametrize("do", ["answer", "next", "skip"])
def test_a_tab_left_open_by_another_learner_records_nothing_and_says_why(bank, do):
    page = home(serve(bank, "Ada"))
    assert "Learner: ada" in page.text
    refused = act(serve(bank, "Bob"), page, answer="1", do=do)
    assert "opened for the learner “ada”" in refused.text and "Nothing was" in refused.text
    with (store := Store(history_path())).transaction():
        assert store.learners() == ["ada"]


@pytest.mark.parametrize("query", ["skill=more", "mock=3"])
def test_a_restart_or_another_page_leads_back_to_the_same_place(bank, query):
    client = serve(bank)
    home(client)
    page = act(client, client.get(f"/practice?{query}"), answer="1")
    assert fields(follow(client, follow(client, page, "Words"), "Practice")) == fields(page)
    assert fields(home(serve())) == fields(home(serve(bank))) == fields(page)


def test_one_skill_can_be_left_for_the_mix(bank):
    client = serve(bank)
    follow(client, client.get("/practice?skill=more"), "Go back to the mix")
    assert "skill" not in fields(home(serve()))


def test_an_own_bank_stays_on_offer_and_its_fault_is_named(bank):
    home(serve(bank))
    home(serve("pruning"))
    client = serve()
    assert "apples" in follow(client, client.get("/banks"), "Fruit").text
    Path(bank).write_text("title: [", "utf-8")
    for each in (client, serve()):
        page = home(each)
        assert re.search(r"no longer opens.*fruit\.yaml", page.text)
    assert "Question 1" in follow(client, page, "Cost-complexity").text


def test_a_skill_that_cannot_be_drawn_does_not_trap_the_learner(bank):
    path = Path(bank).with_name("more-1.yaml")
    path.write_text(path.read_text("utf-8").replace("answer: a + b", "answer: a +* b"), "utf-8")
    client = serve(bank)
    trouble = client.get("/practice?skill=more")
    topics = follow(client, trouble, "Back to practice")
    assert "more-1.yaml" in trouble.text and "more-1.yaml" in topics.text
    assert "apples" in follow(client, topics, "Fruit").text


def test_a_finished_exam_is_listed_and_outlives_the_next(bank):
    client = serve(bank)
    page = act(client, client.get("/mock"), mock=1, do="next")
    page = act(client, page, answer=Practice(bank, learner="me", mock=1).part.answer)
    act(client, page, do="skip")
    act(client, client.get("/mock"), mock=1, do="next")
    listed = client.get("/mock")
    assert "Adding gives" in follow(client, listed, "1 out of 2").text
    assert "Question 1 of 1" in follow(client, listed, "Not finished").text


def test_words_has_a_templates_own_terms(bank):
    with Path(bank).with_name("add-1.yaml").open("a", encoding="utf-8") as file:
        file.write("glossary: {pear: A soft fruit.}\n")
    path = Path(bank).with_name("add-1.yaml")
    path.write_text(path.read_text("utf-8").replace("[total]", "[total, pear]"), "utf-8")
    assert "A soft fruit." in serve(bank).get("/words").text


def test_an_exams_day_can_be_set_refused_and_taken_away(bank):
    client = serve(bank)

    def plan(**more):
        form = fields(client.get("/skills"))
        return client.post("/plan", data={**form, **more}, follow_redirects=True).text

    assert "has passed" in plan(day="2020-01-01")
    assert "Exam today" in plan(day="today") and "Exam today" in home(client).text
    assert "When is your exam?" in plan(do="clear")


def test_a_plea_in_the_answer_box_gets_a_hint(bank):
    client = serve(bank)
    assert "Put them in one basket." in act(client, home(client), answer="explain").text
