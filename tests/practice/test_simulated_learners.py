from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizgen.authoring.loading.banks import BUILT_IN_BANKS, load_bank
from quizgen.practice.record import DAY
from quizgen.practice.session import Practice
from quizgen.practice.syllabus import Ladder, Rung, Syllabus
from tests.practice.learners import do_question, simulate

SEEDS = range(30)
OUTCOMES = ["right", "helped", "wrong", "shown", "skipped"]
every_bank = pytest.mark.parametrize("bank", BUILT_IN_BANKS)


def syllabus_of(bank):
    return Syllabus.of(load_bank(bank))


def first_level(bank):
    return 3 if bank == "boosting" else 1  # the skill that the others need has nothing easier


def least_variety(bank):
    """Three templates, or one for each skill that is open from the start, if that is fewer."""
    return min(3, sum(not skill.needs for skill in load_bank(bank).skills.values()))


@every_bank
def test_one_who_is_always_right_meets_level_5_within_40_and_masters_everything(bank):
    for seed in SEEDS:
        events, records = simulate(syllabus_of(bank), lambda *_: "right", 45, seed)
        assert events[0].level == first_level(bank)
        assert 5 in [event.level for event in events[:40]]
        assert all(records[-1].skill(skill).mastered for skill in load_bank(bank).skills)


@every_bank
def test_a_skill_comes_after_its_prerequisites_and_extras_wait_for_mastery(bank):
    loaded = load_bank(bank)
    events, records = simulate(syllabus_of(bank), lambda *_: "right", 60, 1)
    for event, before in zip(events, records, strict=False):
        assert all(before.skill(need).asked for need in loaded.skills[event.skill].needs)
        assert event.template not in loaded.extras or before.skill(event.skill).mastered
    assert {event.template for event in events} == set(loaded.templates)


@every_bank
def test_one_who_is_always_wrong_stays_low_and_meets_several_templates(bank):
    for seed in SEEDS:
        events, _ = simulate(syllabus_of(bank), lambda *_: "wrong", 60, seed)
        templates = [event.template for event in events]
        assert {event.level for event in events} <= {1, 2, first_level(bank)}
        assert len(set(templates[:12])) >= least_variety(bank)
        assert all(len(set(templates[at : at + 4])) > 1 for at in range(57))


@pytest.mark.parametrize(
    ("bank", "weak", "comparable"),
    [
        ("tree-controls", "size", "cap"),
        ("tree-controls", "cap", "size"),
        ("tree-controls", "gain", "size"),
        ("pruning", "alpha-scales", "links"),
        ("pruning", "validation", "comparisons"),
        ("all", "size", "cap"),
        ("all", "score", "gain"),
        ("all", "alpha-scales", "gain-scales"),
    ],
)
@pytest.mark.parametrize("share_right", [0, 0.3])
def test_a_weak_skill_is_asked_at_least_twice_as_much(bank, weak, comparable, share_right):
    def outcome(skill, chance, _):
        return "wrong" if skill == weak and chance.random() >= share_right else "right"

    runs = [simulate(syllabus_of(bank), outcome, 80, seed)[0] for seed in SEEDS]
    counts = [Counter(event.skill for event in events) for events in runs]
    short = [asked for asked in counts if not asked[weak] >= 2 * asked[comparable] > 0]
    # One who is sometimes right may be lucky throughout, and never show the weakness.
    assert len(short) <= (len(SEEDS) // 10 if share_right else 0), short


@every_bank
def test_real_questions_take_a_learner_who_types_the_keys_to_mastery(bank):
    practice = Practice(bank, seed=5)
    levels = [do_question(practice)[0].level for _ in range(40)]
    assert levels[0] == first_level(bank) and 5 in levels
    assert practice.progress().mastered == len(load_bank(bank).skills)


@every_bank
def test_real_questions_keep_a_learner_who_makes_the_mistakes_low(bank):
    practice = Practice(bank, seed=5)
    questions = [do_question(practice, right=False)[0] for _ in range(20)]
    assert max(question.level for question in questions) <= max(2, first_level(bank))
    assert len({question.template for question in questions}) >= least_variety(bank)


def right_on_70_percent_of_parts(bank):
    parts = {name: len(each.draw(0).parts) for name, each in load_bank(bank).templates.items()}
    return lambda _, chance, name: "right" if chance.random() < 0.7 ** parts[name] else "wrong"


def test_one_who_is_right_on_70_percent_of_parts_meets_all_of_pruning_by_question_25():
    outcome = right_on_70_percent_of_parts("pruning")
    for seed in range(200):
        events, _ = simulate(syllabus_of("pruning"), outcome, 25, seed)
        assert len({event.skill for event in events}) == 5


@pytest.mark.parametrize("bank", ["pruning", "tree-controls", "all"])
def test_one_who_always_fails_a_template_is_not_held_there(bank):
    syllabus, usual = syllabus_of(bank), right_on_70_percent_of_parts(bank)
    for failed in load_bank(bank).templates:
        for seed, otherwise in enumerate([lambda *_: "right", usual, usual]):

            def outcome(skill, chance, name, failed=failed, otherwise=otherwise):
                return "wrong" if name == failed else otherwise(skill, chance, name)

            events, _ = simulate(syllabus, outcome, 60, seed)
            assert [event.template for event in events].count(failed) <= 15
            assert {event.skill for event in events} == set(syllabus.ladders)


@every_bank
def test_three_days_before_an_exam_every_skill_is_met_by_question_12(bank):
    syllabus = syllabus_of(bank)
    for seed in SEEDS:
        for outcome in (lambda *_: "wrong", lambda _, dice, __: dice.choice(OUTCOMES)):
            events, _ = simulate(syllabus, outcome, 12, seed, exam_at=3 * DAY)
            assert {event.skill for event in events} == set(syllabus.ladders)


def test_a_definition_comes_before_its_shortcut():
    for seed in range(100):
        events, _ = simulate(
            syllabus_of("all"), lambda _, dice, __: dice.choice(OUTCOMES), 40, seed
        )
        asked = [*(event.template for event in events), "split-gain", "gain-from-means"]
        assert asked.index("split-gain") < asked.index("gain-from-means")


@st.composite
def syllabuses(draw):
    ladders = {}
    for skill in "abcdef"[: draw(st.integers(1, 6))]:
        needs = draw(st.sets(st.sampled_from(list(ladders)))) if ladders else ()
        shapes = draw(st.lists(st.tuples(st.integers(1, 5), st.booleans()), min_size=1, max_size=5))
        rungs = tuple(Rung(f"{skill}{at}", *shape) for at, shape in enumerate(shapes))
        ladders[skill] = Ladder(skill, skill, tuple(sorted(needs)), rungs)
    return Syllabus("Any", ladders)


@given(syllabuses(), st.lists(st.sampled_from(OUTCOMES)))
def test_on_any_bank_after_any_start_right_answers_master_every_skill(syllabus, start):
    outcomes = iter(start)
    _, records = simulate(syllabus, lambda *_: next(outcomes, "right"), len(start) + 45, 0)
    assert all(records[-1].skill(skill).mastered for skill in syllabus.ladders)


@given(syllabuses())
def test_on_any_bank_with_a_gentle_start_one_who_is_always_wrong_stays_low(syllabus):
    gentle = Ladder("z", "z", (), (Rung("z0", 2),))
    syllabus = Syllabus("Any", {**syllabus.ladders, "z": gentle})
    events, _ = simulate(syllabus, lambda *_: "wrong", 25, 0)
    assert max(event.level for event in events) <= 2
