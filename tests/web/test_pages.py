import re
import socket
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizgen.bank_names import BUILT_IN_BANKS
from quizgen.practice.session import Practice
from quizgen.practice.standing import Standing
from quizgen.practice.store import Store, history_path
from quizgen.web.app import create_app
from quizgen.web.skill_map import lay_out
from tests.practice.learners import write_stepped_bank


@pytest.fixture
def client(bank):
    return create_app(Store(history_path()), bank, seed="1").test_client()


def fields(page):
    return dict(re.findall(r'<input type="hidden" name="(\w+)" value="([^"]*)">', page.text))


def act(client, page, headers=None, **more):
    data = {**fields(page), **more}
    return client.post("/act", data=data, headers=headers, follow_redirects=True)


def recorded(bank):
    return Practice(bank, learner="me").look().attempts[0].answers


def test_no_key_working_hint_or_case_is_sent_before_its_time(client, bank):
    page = client.get("/practice")
    question = Practice(bank, learner="me").question
    total = int(question.given["a"]) + int(question.given["b"])
    for early in (page, act(client, page, answer="pardon"), act(client, page, answer="")):
        text = early.text.replace(fields(page)["step"][:16], "")
        assert not re.search(rf"\b{total}\b|Adding|basket|pears away|add up|{question.case}", text)
    page = act(client, page, answer=total)
    assert "divided by 7" in page.text and not re.search("Adding|Sharing", page.text)
    page = act(client, act(client, page, answer="0"), do="solution")
    assert "Adding gives" in page.text and "Sharing gives" in page.text
    assert client.get("/practice").text == page.text  # a reload keeps the working


def test_after_a_miss_the_key_is_in_no_page_until_the_learner_leaves_the_part(tmp_path):
    bank = write_stepped_bank(tmp_path)
    client = create_app(Store(history_path()), bank).test_client()
    page = client.get("/practice")
    for typed in ("1", "42", "2", "3"):
        page = act(client, page, answer=typed)
        assert not re.search(r"\b62\b", page.text) and 'id="answer"' in page.text
    assert client.get("/practice").text == page.text
    assert re.search(r"The right answer: .*\b62\b", act(client, page, do="onward").text)


@pytest.mark.parametrize("second", ["answer", "dont-know", "retry", "onward", "solution", "hint"])
def test_a_step_sent_twice_acts_once(tmp_path, second):
    client = create_app(Store(), write_stepped_bank(tmp_path)).test_client()
    page = act(client, client.get("/practice"), do="dont-know")
    after = act(client, page, answer="42")
    again = act(client, page, answer="42", do=second)
    assert "already dealt with" in again.text and fields(again) == fields(after)


def test_the_read_as_line_is_the_same_for_right_and_wrong_and_records_nothing(client, bank):
    form = fields(client.get("/practice"))
    key = Practice(bank, learner="me").part.answer
    for typed in (key, "3"):
        reading = client.post("/read", data={**form, "answer": typed}).json
        html = f"Read as <strong>{typed}</strong>"
        assert reading == {"readable": True, "html": html, "picked": []}
    assert recorded(bank) == {}


@pytest.mark.parametrize("second", ["answer", "skip", "solution", "hint", "next"])
def test_a_form_sent_twice_acts_once(client, bank, second):
    page = client.get("/practice")
    act(client, page, answer="1")
    act(client, page, answer="2", do=second)
    attempt = Practice(bank, learner="me").attempt
    assert (attempt.answers, attempt.hints) == ({"total": "1"}, {})


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://other.example"},
        {"Origin": "null"},
        {"Origin": "http://localhost:9"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        {"Host": "other.example"},
        {"Host": "localhost.other.example", "Origin": "http://localhost.other.example"},
    ],
)
def test_another_site_can_neither_post_nor_read(client, bank, headers):
    page = client.get("/practice")
    for refused in (
        act(client, page, headers, answer="1"),
        client.get("/practice", headers=headers),
    ):
        assert refused.status_code in (400, 403) and "apples" not in refused.text
    assert recorded(bank) == {}


def test_pages_forbid_outside_sources_frames_and_caches(client):
    headers = client.get("/practice").headers
    for rule in ("default-src 'none'", "script-src 'self';", "frame-ancestors 'none'"):
        assert rule in headers["Content-Security-Policy"]
    assert headers["Cache-Control"] == "no-store"


def test_typed_and_authored_text_stays_text(bank):
    file = Path(bank)
    file.write_text(file.read_text("utf-8").replace("Add", "<script>Add"), "utf-8")
    client = create_app(Store(), bank).test_client()
    page, typed = client.get("/practice"), '"><script>x</script>'
    reading = client.post("/read", data={**fields(page), "answer": typed}).json["html"]
    pages = [act(client, page, answer=typed), client.get("/skills"), client.get("/banks")]
    assert "<script>" not in reading
    assert all("&lt;script&gt;Add" in each.text and "<script>" not in each.text for each in pages)


def test_a_bad_address_is_explained_and_cannot_name_a_file(client, bank):
    assert client.get("/practice", query_string={"bank": bank}).status_code == 404
    for query in ("skill=nope", "mock=x", "mock=0", "mock=101"):
        page = client.get(f"/practice?{query}")
        assert page.status_code == 400 and "That did not work" in page.text


def test_a_mock_exam_sends_no_mark_until_its_end(client):
    page = act(client, client.get("/mock"), mock=2, do="next")
    for _ in range(4):
        assert not re.search("Incorrect|right answer|Adding|Hint", page.text)
        assert "0 of 1 right" not in client.get("/skills").text
        page = act(client, page, answer="0")
    assert "0 out of 4 (0%)" in page.text and page.text.count("Adding gives") == 2


def test_a_mock_exams_review_shows_the_causes(tmp_path):
    client = create_app(Store(), write_stepped_bank(tmp_path)).test_client()
    page = act(client, act(client, client.get("/mock"), mock=1, do="next"), answer="42")
    assert "number of apples" not in page.text
    assert "That is the number of apples" in act(client, page, answer="yes").text


def test_only_a_new_learner_is_asked_to_choose_a_bank():
    client = create_app(Store()).test_client()
    assert client.get("/").location == "/banks"
    assert client.get("/banks").text.count('class="card offer"') == len(BUILT_IN_BANKS)
    assert client.get("/").location == "/banks"
    client.get("/practice?bank=pruning")
    assert client.get("/").location == "/practice?bank=pruning"
    assert "A node that is not split" in client.get("/words").text


def test_a_port_in_use_names_the_cure(run_quizgen):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = run_quizgen("serve", "--no-browser", "--port", taken.getsockname()[1], status=1)
    assert "Give another with --port" in done.stderr


@given(st.lists(st.sets(st.integers(0, 7)), min_size=1, max_size=8))
def test_the_map_shows_each_skill_once_and_below_all_that_it_needs(wishes):
    needs = {str(at): tuple(str(n) for n in wish if n < at) for at, wish in enumerate(wishes)}
    skills = [Standing(name, name, its, "new", "", (1,), 0, 0, 0) for name, its in needs.items()]
    placed = [
        (skill.id, (island_at, row_at))
        for island_at, island in enumerate(lay_out(skills[::-1]))
        for row_at, row in enumerate(island.rows)
        for skill in filter(None, row.cells)
    ]
    assert sorted(name for name, _ in placed) == list(needs)
    place = dict(placed)
    for name, its in needs.items():
        assert all(place[n][0] == place[name][0] and place[n][1] < place[name][1] for n in its)
