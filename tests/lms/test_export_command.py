import math
import re
from fractions import Fraction

import pytest
import sympy

from quizgen.authoring.loading.banks import load_bank
from quizgen.exact import fixed
from quizgen.lms import canvas_items, cloze
from quizgen.lms.export import export
from quizgen.lms.pools import draw_pools
from quizgen.marking import key_value
from quizgen.question import LETTERS
from tests.lms.platforms import read_canvas, read_moodle

TEMPLATES = load_bank("all").templates
SPLIT_GAIN = ("export", "--template", "split-gain", "--variants", "3")


def entries(part, spelled, text):
    """What a student who believes this answer enters, following the boxes' labels."""
    value = key_value(part.kind, spelled)
    if part.kind == "yesno":
        return [[0 if value else 1]]
    if part.options:
        return [[LETTERS.index(letter) for letter in value]]
    if part.kind == "interval":
        value = [9999 if end == math.inf else end for end in value]
    elif part.kind == "expression":
        line = sympy.Poly(spelled, sympy.Symbol(part.variables[0]))
        value = [str(line.nth(power)) for power in (0, 1)]
    elif part.kind != "list":
        value = [value]
    elif not part.size:
        middle = [int(place) - 1 for place in re.findall(r"Value (\d+) \(0 if", text)]
        value = [len(value), value[0], value[-1], *([*value, *[0] * 20][at] for at in middle)]
    return [fixed(Fraction(number), part.places) for number in value]


def first_question(template, convert):
    """The first question of the pool that the seed 1 gives."""

    def converted(question, ask_more):
        convert(question, ask_more)
        return question

    return next(draw_pools([template], 1, "1", converted)).variants[0]


@pytest.mark.parametrize("name", TEMPLATES)
def test_in_moodle_each_key_scores_and_no_mistake_earns_full_marks(tmp_path, name):
    export([TEMPLATES[name]], "moodle", tmp_path / "pool.xml", "Quiz", 1, "1")
    (made,) = read_moodle(tmp_path / "pool.xml")
    question = first_question(TEMPLATES[name], cloze.exported)
    boxes = iter(made.boxes)
    for part in question.parts:
        key = entries(part, part.answer, made.text)
        own = [next(boxes) for _ in key]

        def full(entered, own=own):
            shares = [box.share(typed) for box, typed in zip(own, entered, strict=False)]
            return shares == [1] * len(own)

        assert full(key)
        assert not any(full(entries(part, slip.gives, made.text)) for slip in part.mistakes)
    assert next(boxes, None) is None


@pytest.mark.parametrize("name", TEMPLATES)
def test_in_canvas_each_key_scores(tmp_path, name):
    export([TEMPLATES[name]], "canvas", tmp_path / "pool.zip", "Quiz", 1, "1")
    groups = read_canvas(tmp_path / "pool.zip")
    ((_, _, (item,)),) = groups
    question = first_question(TEMPLATES[name], canvas_items.exported)
    keys = [
        typed if isinstance(typed, str) else part.answer
        for part in question.parts
        for typed in entries(part, part.answer, item.text)
    ]
    assert all(item.accepts(*keys))
    assert 0 < len(item.solution) < 5120
    assert sum(group.points for group in groups) == sum(part.points for part in question.parts)


@pytest.mark.parametrize(
    ("to", "name"), [("moodle", "pool.xml"), ("moodle", "quiz.mbz"), ("canvas", "pool.zip")]
)
def test_a_seed_repeats_an_export_and_the_steps_are_printed(run_quizgen, tmp_path, to, name):
    files = []
    for _ in range(2):
        done = run_quizgen(*SPLIT_GAIN, "--to", to, "--out", name, "--seed", "7")
        files.append((tmp_path / name).read_bytes())
    assert files[0] == files[1]
    assert f"In {to.title()}:" in done.stdout and name in done.stdout


def test_without_a_seed_each_export_is_new(run_quizgen, tmp_path):
    for name in ("a.xml", "b.xml"):
        run_quizgen(*SPLIT_GAIN, "--to", "moodle", "--out", name)
    first, second = (read_moodle(tmp_path / name) for name in ("a.xml", "b.xml"))
    assert len({one.text for one in first}) == 3
    assert [one.text for one in first] != [one.text for one in second]


def test_a_file_of_another_kind_is_not_overwritten(run_quizgen, tmp_path):
    (tmp_path / "mine.yaml").write_text("id: mine", encoding="utf-8")
    done = run_quizgen(*SPLIT_GAIN, "--to", "moodle", "--out", "mine.yaml", status=1)
    assert "mine.yaml is already there" in done.stderr
    assert (tmp_path / "mine.yaml").read_text(encoding="utf-8") == "id: mine"


def test_bad_arguments_are_named(run_quizgen):
    moodle_file = ("--to", "moodle", "--out", "a.xml")
    assert "--variants" in run_quizgen("export", *moodle_file, "--variants", "0", status=2).stderr
    done = run_quizgen("export", *moodle_file, "--template", "split-gian", status=1)
    assert "split-gain" in done.stderr


def test_a_template_named_twice_is_one_pool_but_a_namesake_is_refused(run_quizgen, tmp_path):
    command = (*SPLIT_GAIN, "--to", "moodle", "--out", "a.xml", "--template")
    run_quizgen(*command, TEMPLATES["split-gain"].path)
    assert len(read_moodle(tmp_path / "a.xml")) == 3
    (tmp_path / "copy.yaml").write_bytes(TEMPLATES["split-gain"].path.read_bytes())
    assert "both have the id 'split-gain'" in run_quizgen(*command, "copy.yaml", status=1).stderr


def test_a_vast_export_is_refused_at_once(run_quizgen):
    done = run_quizgen("export", "--to", "canvas", "--out", "a.zip", "--variants", "9000", status=1)
    assert "at most 50,000" in done.stderr
