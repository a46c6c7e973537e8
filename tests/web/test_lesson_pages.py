import html
import re

import pytest

from quizgen.practice.store import Store, history_path
from quizgen.web.app import create_app

PLACE = {"bank": "pruning", "skill": "alpha-scales", "seed": "1"}


@pytest.fixture
def client():
    return create_app(Store(history_path()), "pruning", seed="1").test_client()


def link(page, words):
    return html.unescape(re.search(rf'href="([^"]+)">{words}<', page.text)[1])


def test_a_lesson_from_a_question_leads_back_to_the_same_question(client):
    question = client.get("/practice?bank=pruning&skill=links")
    lesson = client.get(link(question, "Lesson"), follow_redirects=True)
    assert "Weakest-link pruning" in lesson.text
    assert client.get(link(lesson, "Skip the lesson")).text == question.text


def test_every_skill_links_to_its_lesson(client):
    assert len(re.findall(r'href="/lesson\?', client.get("/skills?bank=all").text)) == 10


def test_the_blanks_are_filled_in_turn(client):
    def answer(at, typed):
        return client.post("/lesson", data={**PLACE, "at": at, "answer": typed}).text

    page = client.get("/lesson", query_string={**PLACE, "at": 3}).text
    rows = re.search(r"(\d+) training\s+rows", page)[1]
    assert "Not yet" in answer(3, "98765")
    assert 'name="at" value="4"' in answer(3, rows)
    assert "That is the lesson" in answer(99, "1")


@pytest.mark.parametrize("back", ["//example.org", "javascript:alert(1)", "/\\example.org"])
def test_a_lesson_leads_back_only_to_this_site(client, back):
    page = client.get("/lesson", query_string={**PLACE, "back": back})
    assert link(page, "Skip the lesson") == "/?bank=pruning&skill=alpha-scales"
