import pytest

from quizgen.marking import mark_answer

OPTIONS = ("Training RSS", "N/A", "None", "Not sure")
KEYS = {
    "number": "48",
    "count": "4",
    "yesno": "no",
    "choice": "a",
    "choices": "a,b",
    "list": "1, 2",
    "interval": "[1, 2)",
}
NO_ANSWERS = """
- ¦ -- ¦ — ¦ – ¦ ? ¦ ??? ¦ ？ ¦ ... ¦ . ¦ ___ ¦ n/a ¦ N.A. ¦ NA ¦ don't know ¦ Don’t know. ¦ dunno
i dont know ¦ I do not know how to do this ¦ IDK ¦ no idea ¦ I have no idea, sorry! ¦ not sure
I'm not sure ¦ no answer ¦ skipped ¦ left blank ¦ ran out of time ¦ couldn't solve it
"""


@pytest.mark.parametrize("kind", KEYS)
def test_saying_that_there_is_no_answer_is_blank(kind):
    for typed in NO_ANSWERS.strip().replace("\n", "¦").split("¦"):
        assert mark_answer(kind, KEYS[kind], typed, 2, ("p", "q")).verdict == "blank", typed


@pytest.mark.parametrize(
    "typed", ["48?", "not sure, 48", "don't know, maybe 48", "see my working", "none", "[]", "-x"]
)
def test_anything_more_still_goes_to_a_person(typed):
    assert mark_answer("number", "48", typed).verdict == "unreadable"


@pytest.mark.parametrize(("key", "typed"), [("b", "n/a"), ("c", "none"), ("d", "not sure")])
def test_an_options_own_text_is_that_option(key, typed):
    assert mark_answer("choice", key, typed, 2, OPTIONS).verdict == "correct"


def test_a_questions_own_word_is_an_answer():
    assert mark_answer("yesno", "no", "skip", words=("split", "skip")).verdict == "correct"
