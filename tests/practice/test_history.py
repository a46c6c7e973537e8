import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from quizgen.errors import QuizgenError
from quizgen.practice.events import Answered, Finished
from quizgen.practice.record import replay
from quizgen.practice.session import MovedOn, Practice
from quizgen.practice.store import History, Store, history_path
from tests.practice.learners import Clock, do_question, write_bank

STORED = Path(__file__).parents[1] / "stored" / "history-format-1.sql"


def run_sql(script):
    with closing(sqlite3.connect(history_path())) as db:
        db.executescript(script)


def answers():
    with closing(sqlite3.connect(history_path())) as db:
        query = "SELECT json_extract(event, '$.typed') FROM events WHERE event LIKE '%answered%'"
        return [typed for (typed,) in db.execute(query)]


def test_starting_again_resumes_at_the_same_part_with_its_hints(fruit):
    bank = fruit(two_parts=True)
    first = Practice(bank, learner="Ada")
    first.answer(first.part.answer)
    first.hint()
    again = Practice(bank, learner=" ada ")
    assert (again.question, again.part.id) == (first.question, "share")
    assert again.answer(again.part.answer).attempt.outcome == "helped"
    assert Practice(bank, learner="../Grace").progress().summary.asked == 0


def test_the_built_in_banks_share_progress_but_not_the_open_question():
    do_question(Practice("pruning", learner="ada"))
    controls = Practice("tree-controls", learner="ada")
    assert controls.question.skill in controls.bank.skills
    skills = Practice("all", learner="ada").progress().skills
    assert [skill.id for skill in skills if skill.right] == ["score"]


def test_an_unfinished_mock_exam_resumes_and_a_finished_one_does_not(fruit):
    bank = fruit()
    do_question(Practice(bank, learner="ada", mock=2))
    resumed = Practice(bank, learner="ada", mock=2)
    assert resumed.attempt.number == 2
    assert do_question(resumed)[1].result.points == 2
    assert Practice(bank, learner="ada", mock=2).attempt.number == 1


def test_an_answer_to_a_part_dealt_with_elsewhere_is_not_recorded(fruit):
    bank = fruit()
    windows = [Practice(bank, learner="ada") for _ in range(6)]
    assert len({window.attempt.step for window in windows}) == 1

    def answer(window):
        try:
            return bool(window.answer("0"))
        except MovedOn:
            return False

    with ThreadPoolExecutor(6) as pool:
        assert sum(pool.map(answer, windows)) == 1
    assert answers() == ["0"]
    assert len({window.attempt.step for window in windows}) == 1


@pytest.mark.parametrize("answered", [True, False])
def test_a_removed_template_and_skill_do_not_stop_the_history(fruit, answered):
    before = Practice(fruit({"gone": [1], "add": [1]}), learner="ada")
    question = before.question
    if answered:
        do_question(before, right=False)
    bank = fruit({"add": [1]})
    Path(bank).with_name("gone-1.yaml").unlink()
    practice = Practice(bank, learner="ada")
    if not answered:
        assert do_question(practice, right=False)[0] == question
    assert practice.question.template == "add-1"
    assert not practice.progress().summary.weak


def test_an_answer_is_kept_though_the_next_question_cannot_be_drawn(fruit):
    bank = fruit({"add": [1, 2]})
    second = Path(bank).with_name("add-2.yaml")
    second.write_text(second.read_text("utf-8") + "require: [a < 0]\n", "utf-8")
    practice = Practice(bank, learner="ada")
    do_question(practice)
    attempt = practice.move_on()
    assert attempt.question.template == "add-1" and "add-2.yaml" in attempt.faults[0]
    assert len(answers()) == 1


def overwrite(start, stop):
    data = bytearray(history_path().read_bytes())
    data[start:stop] = b"\xff" * len(data[start:stop])
    history_path().write_bytes(data)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda: overwrite(0, 50), "is damaged"),
        (lambda: overwrite(4096, 8192), "is damaged"),
        (lambda: history_path().write_bytes(history_path().read_bytes()[:6000]), "is damaged"),
        (lambda: history_path().write_bytes(b"x"), "is damaged"),
        (lambda: run_sql("DROP TABLE events"), "is damaged"),
        (lambda: run_sql("UPDATE records SET record = '{'"), "is damaged"),
        (lambda: run_sql("UPDATE work SET sitting = '[1]'"), "is damaged"),
        (lambda: run_sql("PRAGMA user_version = 3"), "newer quizgen"),
    ],
)
def test_a_damaged_history_is_reported_and_left_as_it_is(damage, message):
    store = Store(history_path())
    practice = Practice("pruning", store=store)
    do_question(practice)
    practice.move_on()
    store.close()
    damage()
    before = history_path().read_bytes()
    for bank in ("pruning", "all"):
        with pytest.raises(QuizgenError, match=f"history.sqlite3: .*{message}"):
            Practice(bank, learner="me").move_on()
        assert history_path().read_bytes() == before


def test_a_home_that_is_no_folder_names_the_cure(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(QuizgenError, match="set QUIZGEN_HOME to another folder"):
        Store(tmp_path / "file" / "history.sqlite3")


def test_the_kept_record_equals_a_replay_of_the_log(fruit):
    store = Store()
    practice = Practice(fruit({"add": [1, 2], "more": [1]}), seed=1, store=store)
    for turn in range(20):
        do_question(practice, right=turn % 4 > 0)
    with store.transaction():
        (course,) = store.banks("me")
        history = History(store, "me", course)
        assert history.record == replay(history.events())
        assert history.record.finished == 20


def test_a_long_history_is_not_read_to_ask_or_to_mark(monkeypatch):
    store = Store(history_path())
    pair = [Answered(0, "leaf-cap", "x", "1", "1", "correct"), Finished(0, "t", "cap", 1, "right")]
    with store.transaction():
        History(store, "ada", "built-in").log(pair * 2000)
    monkeypatch.setattr(History, "events", lambda *_: pytest.fail("the log was read"))
    practice = Practice(learner="ada")
    do_question(practice)
    assert practice.progress().summary.asked == 2001


@pytest.mark.parametrize("cache", ["", "DELETE FROM records;"])
def test_a_stored_history_of_format_1_still_opens(cache):
    """An invented learner made one mistake twice, got three right, and took a hint."""
    run_sql(STORED.read_text(encoding="utf-8") + cache)
    practice = Practice("tree-controls", learner="sample", skill="cap")
    summary = practice.progress().summary
    assert (summary.right, summary.asked) == (3, 5)
    assert [mistake.count for mistake in summary.mistakes] == [2]
    assert practice.progress().mastered == 1
    assert practice.attempt.number == 6
    assert do_question(practice)[1].attempt.outcome == "helped"


@pytest.mark.parametrize("damage", ["sittings SET sitting = '[1]'", "events SET event = '{'"])
def test_a_damaged_history_of_format_1_is_not_upgraded(damage):
    run_sql(f"{STORED.read_text(encoding='utf-8')} UPDATE {damage}")
    before = history_path().read_bytes()
    with pytest.raises(QuizgenError, match="is damaged"):
        Practice(learner="sample")
    assert history_path().read_bytes() == before


def test_format_1_keeps_its_mastery_its_exams_and_each_open_question():
    """The steps and levels are those that the release which wrote it reported."""
    run_sql(STORED.with_name("history-format-1-places.sql").read_text(encoding="utf-8"))
    for bank, options, step in [
        ("pruning", {}, "dcfb8c0e80daf02c.1"),
        ("pruning", {"skill": "score"}, "ff524057d4aa96d8.0"),
        ("pruning", {"skill": "links"}, "2d519cfab3f2ceb3.0"),
        ("all", {}, "61d4bf96d1f952b5.0"),
        ("all", {"mock": 3}, "b70f34afe243e76a.1"),
    ]:
        assert Practice(bank, learner="sample", **options).attempt.step == step
    practice = Practice("pruning", learner="sample", clock=Clock())
    statuses = [skill.status.split(",")[0] for skill in practice.progress().skills]
    assert statuses == ["Mastered", "Mastered", "At level 2 of 5", "Mastered", "At level 4 of 4"]
    assert [exam.done for exam in practice.exams()] == [True, False]
    assert practice.answer(practice.part.answer).mark.verdict == "correct"


def test_a_stored_history_of_format_2_opens_among_the_steps():
    """An invented learner twice gave a step as the answer, and is now at a second step."""
    run_sql(STORED.with_name("history-format-2.sql").read_text(encoding="utf-8"))
    practice = Practice("tree-controls", learner="sample", skill="gain", coached=True)
    (fault,) = practice.progress().summary.to_fix
    assert fault.headline == "You stopped at a value on the way twice."
    assert practice.attempt.asked.ask == practice.part.steps[1].ask


def asked(bank):
    return Practice(bank, learner="ada").progress().summary.asked


@pytest.mark.parametrize("skills", [{"add": [2]}, {"take": [1]}])
def test_two_banks_with_one_id_keep_their_own_progress(tmp_path, skills):
    ours, theirs = write_bank(tmp_path / "a", {"add": [1]}), write_bank(tmp_path / "b", skills)
    one, other = Practice(ours, learner="ada"), Practice(theirs, learner="ada")
    for _ in range(3):
        do_question(one)
    do_question(other, right=False)
    assert (asked(ours), asked(theirs)) == (3, 1)
    assert (one.progress().mastered, other.progress().mastered) == (1, 0)


def test_a_bank_keeps_its_progress_when_moved_or_sent_again_with_more(tmp_path):
    do_question(Practice(write_bank(tmp_path / "a", {"add": [1]}), learner="ada"))
    shutil.move(tmp_path / "a", tmp_path / "moved")
    assert asked(write_bank(tmp_path / "namesake", {"take": [1]})) == 0
    do_question(Practice(tmp_path / "moved" / "fruit.yaml", learner="ada"))
    assert asked(write_bank(tmp_path / "week-2", {"add": [1, 2]})) == 2
    assert asked(write_bank(tmp_path / "a", {"take": [2]})) == 0
