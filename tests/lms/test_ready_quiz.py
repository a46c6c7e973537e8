"""The quiz that a platform hands out and quizgen marks, and Moodle's backup."""

import json
import re
from datetime import UTC, datetime
from hashlib import sha1
from zipfile import ZipFile

import pytest

from quizgen.authoring.loading.banks import BUILT_IN_BANKS, load_bank
from quizgen.errors import QuizgenError
from quizgen.lms import spellings
from quizgen.lms.pools import QuizSettings
from quizgen.lms.ready_quiz import write_quiz
from quizgen.marking import mark
from tests.lms.examples import AWKWARD, AWKWARD_SHOWN, exported, part, question
from tests.lms.platforms import member, read_backup, read_canvas, read_moodle, shown

TEMPLATES = {id: one for bank in BUILT_IN_BANKS for id, one in load_bank(bank).templates.items()}
WHILE_OPEN = 0x1100  # Moodle's bits for "immediately after" and "later, while the quiz is open"


@pytest.fixture
def quiz(tmp_path):
    def write(suffix, *questions, **settings):
        path = tmp_path / f"quiz{suffix}"
        coded = [[(one, f"Ref. KQMX-{n}-01.")] for n, one in enumerate(questions, 1)]
        write_quiz(path, coded, QuizSettings("Week <3> & more", "abc", **settings))
        return path

    return write


@pytest.fixture(params=[".mbz", ".zip"])
def posed(request, quiz):
    """A question's text on either platform, and what each of its boxes accepts."""

    def pose(*parts, **fields):
        path = quiz(request.param, question(*parts, **fields))
        if request.param == ".zip":
            item = read_canvas(path)[0].items[0]
            return item.text, item.boxes
        (cloze,) = read_backup(path)
        right = [[one.text for one in box.answers if one.share] for box in cloze.boxes]
        return cloze.text, [[text.replace(r"\*", "*") for text in box] for box in right]

    return pose


@pytest.mark.parametrize("name", TEMPLATES)
def test_every_listed_spelling_is_one_that_quizgen_marks_right(name):
    for seed in range(3):
        drawn = TEMPLATES[name].draw(seed)
        for each in drawn.parts:
            for typed in spellings.of_part(each):
                assert mark(drawn, {each.id: typed})[each.id].points == each.points, typed


@pytest.mark.parametrize(
    ("asked", "usual"),
    [
        (part("number", "25/6", "6/25"), {"25/6", "4.17", "4,17", "4.167"}),
        (part("number", "9/2"), {"9/2", "4.5", "4.50"}),
        (part("number", "ln(3)/2", places=3), {"ln(3)/2", "0.549"}),
        (part("list", "1/2, 25/6"), {"1/2, 25/6", "0.5,4.17", "0.50, 4.17"}),
        (part("list", "sqrt(2), ln(3)"), {"sqrt(2), ln(3)", "1.41, 1.10"}),
        (part("interval", "[25/6, oo)"), {"[25/6, inf)", "(4.17,∞)"}),
        (part("choices", "a,c", options=("x", "y", "z")), {"a, c", "a,c", "a and c"}),
        (part("yesno", "no", words=("passes", "fails")), {"no", "fails"}),
        (part("expression", "31/6 + 3*alpha"), {"31/6 + 3*alpha", "31/6+3α"}),
    ],
)
def test_a_part_has_one_box_with_the_usual_spellings(posed, asked, usual):
    (accepted,) = posed(asked)[1]
    assert usual <= set(accepted) and not {"6/25", "0.24"} & set(accepted)


def test_a_marked_end_takes_only_its_own_bracket(posed):
    assert set(posed(part("interval", "(1, 4]", ends_marked=True))[1][0]) >= {"(1, 4]", "(1,4]"}
    assert "[1, 4)" not in posed(part("interval", "(1, 4]", ends_marked=True))[1][0]


def test_the_code_comes_first_and_no_form_with_a_less_than_sign_is_asked_for(posed):
    text, boxes = posed(part("interval", "[2, 5)"), part("count", "77"), text="If $a < b$.")
    assert shown(text).startswith("Ref. KQMX-1-01.") and len(boxes) == 2
    assert "Give an interval such as" in text and "Do not type the sign <" in shown(text)
    assert "77" not in text and "Work it out" not in text


def test_a_written_question_is_an_essay_and_a_written_part_keeps_its_place(quiz, posed):
    written = part("written", "", scheme="Secret.")
    assert len(posed(written, part("count", "3"))[1]) == 2
    assert read_canvas(quiz(".zip", question(written)))[0].items[0].kind == "essay_question"
    path = quiz(".mbz", question(written))
    assert read_backup(path)[0].element.findtext("qtype") == "essay"
    assert b"Secret" not in ZipFile(path).read("questions.xml")


@pytest.mark.parametrize("to", ["moodle", "canvas"])
def test_an_export_refuses_a_part_that_the_platform_cannot_mark(tmp_path, to):
    with pytest.raises(QuizgenError, match=r"cannot mark part 'it'.*worksheet --format"):
        exported(tmp_path, to, question(part("written", "")))


def test_an_export_keeps_a_part_s_tolerance(tmp_path):
    drawn = question(part("number", "ln(2)", places=3, tolerance="0.002"))  # 0.693147...
    (box,) = read_moodle(exported(tmp_path, "moodle", drawn))[0].boxes
    item = read_canvas(exported(tmp_path, "canvas", drawn))[0].items[0]
    for typed, right in {"0.691": 0, "0.692": 1, "0.695": 1, "0.696": 0}.items():
        assert box.share(typed) == item.accepts(typed)[0] == right


def test_a_star_is_no_wildcard_and_a_box_s_width_tells_nothing(quiz):
    keys = ("3", "2*ln(3)", "-6*log2(6/11)/11 - 5*log2(5/11)/11")
    made = read_backup(quiz(".mbz", *(question(part("number", key)) for key in keys)))
    texts = [[answer.text for answer in one.boxes[0].answers] for one in made]
    assert r"2\*ln(3)" in texts[1] and len({max(map(len, box)) for box in texts}) == 1


def test_a_backup_has_one_attempt_hidden_results_and_the_right_maximum(quiz):
    first = question(part("count", "1", points=4), part("count", "2", points=2))
    closes = datetime(2026, 10, 5, 17, tzinfo=UTC)
    path = quiz(".mbz", first, question(part("count", "3")), closes=closes)
    settings = member(path, "/quiz.xml").find("quiz")
    names = ("attempts_number", "grade", "sumgrades", "timeclose")
    assert [settings.findtext(name) for name in names] == ["1", "7", "7", "1791219600"]
    assert member(path, "grades.xml").findtext(".//grademax") == "7"
    reviews = {one.tag for one in settings if "review" in one.tag and int(one.text) & WHILE_OPEN}
    assert reviews == {"reviewmaxmarks"}

    categories = member(path, "questions.xml")
    drawn = [
        (slot.findtext("maxmark"), categories.findtext(f"*[@id='{id}']//questiontext")[:27])
        for slot in settings.iter("question_instance")
        for id in [json.loads(slot.findtext(".//filtercondition"))["questioncategoryid"]]
    ]
    assert [(points, re.search(r"-\d-", text)[0]) for points, text in drawn] == [
        ("6", "-1-"),
        ("1", "-2-"),
    ]


def test_canvas_gets_the_deadline_and_no_solution(quiz):
    closes = datetime.fromisoformat("2026-10-05 17:00+02:00")
    path = quiz(".zip", question(part("count", "1")), closes=closes)
    assert member(path, "assessment_meta.xml").findtext("{*}due_at") == "2026-10-05T15:00:00Z"
    assert read_canvas(path)[0].items[0].solution is None


def test_a_backup_marks_as_the_xml_pool_does(tmp_path):
    several = part("choices", "a,c", "a,b", options=(AWKWARD, "y", "z"))
    drawn = question(part("number", "25/6", "70", say=AWKWARD), several, text=AWKWARD)
    (pool,) = read_moodle(exported(tmp_path, "moodle", drawn))
    (backup,) = read_backup(exported(tmp_path, "moodle", drawn, name="quiz.mbz"))
    assert (backup.text, backup.solution) == (pool.text, pool.solution)
    assert backup.boxes[0] == pool.boxes[0]
    assert [float(one.share) for one in backup.boxes[1].answers] == [0.5, -1, 0.5]
    assert shown(backup.boxes[1].answers[0].text) == f"a) {AWKWARD_SHOWN}"


def test_a_backup_files_each_figure_under_the_field_that_shows_it(quiz):
    drawn = question(part("count", "1", working=("![t](figure:2)",)), text="![t](figure:1)")
    path = quiz(".mbz", drawn)
    row, files = read_backup(path)[0].element, member(path, "files.xml")
    assert [file.findtext("filearea") for file in files] == ["questiontext", "generalfeedback"]
    for file in files:
        digest, area, name = map(file.findtext, ("contenthash", "filearea", "filename"))
        assert file.findtext("itemid") == row.get("id")
        assert f"@@PLUGINFILE@@/{name}" in row.findtext(area)
        assert sha1(ZipFile(path).read(f"files/{digest[:2]}/{digest}")).hexdigest() == digest
