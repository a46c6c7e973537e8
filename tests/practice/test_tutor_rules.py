from quizgen.practice.session import Practice
from tests.practice.learners import Clock, do_question


def state(practice, skill="add"):
    return next(each.state for each in practice.progress().skills if each.id == skill)


def test_it_climbs_over_gaps_in_the_levels_and_the_top_level_masters(fruit):
    practice = Practice(fruit({"add": [1, 1, 3, 5]}), seed=1)
    seen = [(do_question(practice)[0].level, state(practice)) for _ in range(4)]
    assert seen == [(1, "learning"), (1, "learning"), (3, "learning"), (5, "mastered")]


def test_mastery_takes_three_in_a_row_and_a_hint_starts_the_count_again(fruit):
    practice = Practice(fruit({"add": [4]}), seed=1)
    do_question(practice), do_question(practice)
    assert practice.hint() == "Put them in one basket."
    states = [do_question(practice) and state(practice) for _ in range(4)]
    assert states == ["learning", "learning", "learning", "mastered"]


def test_mastery_brings_the_next_skill_and_needs_no_extra(fruit):
    bank = fruit({"add": [1, 5], "more": [2]}, needs={"more": ["add"]}, extras=["add-2"])
    practice = Practice(bank, seed=1)
    assert state(practice, "more") == "later"
    feedback = [do_question(practice)[1] for _ in range(3)][-1]
    assert feedback.attempt.mastered
    assert [do_question(practice)[0].template for _ in range(4)] == [*["more-1"] * 3, "add-2"]


def test_a_named_skill_is_asked_whatever_it_needs(fruit):
    bank = fruit({"add": [1], "more": [2]}, needs={"more": ["add"]})
    practice = Practice(bank, seed=1, skill="more")
    assert {do_question(practice, turn > 3)[0].skill for turn in range(10)} == {"more"}


def test_a_miss_brings_the_same_template_and_case_with_new_numbers(fruit):
    bank = fruit({"add": [1, 1], "more": [1]})
    for seed in range(10):
        practice = Practice(bank, seed=seed)
        missed, _ = do_question(practice, right=False)
        similar = practice.question
        assert (similar.template, similar.case) == (missed.template, missed.case)
        assert similar.given != missed.given


def test_the_similar_question_gives_a_chance_to_avoid_the_same_mistake():
    for seed in range(25):
        practice = Practice("tree-controls", seed=seed, skill="cap")
        if mistakes := practice.part.mistakes:
            named = practice.answer(mistakes[0].gives).mark.mistake
            assert named in [mistake.id for mistake in practice.part.mistakes]


def test_recent_numbers_are_not_asked_again(fruit):
    practice = Practice(fruit(), seed=2)
    assert len({str(do_question(practice, right=False)[0].given) for _ in range(30)}) == 30


def test_three_misses_change_skill_and_it_returns_a_level_down(fruit):
    practice = Practice(fruit({"add": [1, 3], "more": [1, 2, 3, 4, 5]}), seed=1)
    asked = []
    for _ in range(10):
        asked.append(practice.question.template)
        do_question(practice, right=asked[-1] != "add-2")
    assert asked[:5] == ["add-1", "more-1", "add-2", "add-2", "add-2"]
    assert asked[5:9] == ["more-2", "more-3", "more-4", "add-1"]


def test_a_streak_at_the_top_is_not_one_template_over_and_over(fruit):
    practice = Practice(fruit({"add": [1, 2, 2, 3]}), seed=1)
    levels = [do_question(practice, right=turn != 3)[0].level for turn in range(7)]
    assert levels == [1, 2, 2, 3, 3, 2, 3] and state(practice) == "mastered"


def test_reviews_come_after_growing_gaps_and_a_miss_shortens_them(fruit):
    clock = Clock()
    practice = Practice(fruit(), seed=1, clock=clock)
    for _ in range(3):
        do_question(practice)
    for days in (1, 3, 7, 16):
        clock.wait(days=days, minutes=-1)
        assert state(practice) == "mastered"
        clock.wait(minutes=1)
        assert state(practice) == "due"
        assert practice.attempt.reason == "review"
        do_question(practice)
    do_question(practice, right=False)
    assert practice.progress().skills[0].status == "Mastered, review in 1 day"
    do_question(practice, right=False)
    assert state(practice) == "learning"


def test_a_due_review_is_asked_among_new_work(fruit):
    clock = Clock()
    bank = fruit({"add": [1], "more": [1, 2, 3, 4, 5]}, needs={"more": ["add"]})
    practice = Practice(bank, seed=1, clock=clock)
    assert [do_question(practice)[0].skill for _ in range(5)][3:] == ["more", "more"]
    clock.wait(days=2)
    assert [do_question(practice)[0].skill for _ in range(2)] == ["add", "more"]


def test_a_skip_costs_nothing_and_changes_the_question(fruit):
    practice = Practice(fruit({"add": [1], "more": [1]}), seed=1)
    first = practice.question
    practice.skip()
    assert practice.question.template != first.template
    assert practice.progress().summary.asked == 0


def test_a_skip_does_not_wipe_out_a_miss(fruit):
    practice = Practice(fruit(two_parts=True), seed=1)
    practice.answer("0")
    practice.skip()
    summary = practice.progress().summary
    assert (summary.right, summary.asked) == (0, 1)


def test_the_solution_counts_as_a_miss(fruit):
    practice = Practice(fruit({"add": [1], "more": [1]}), seed=1)
    assert practice.solution().attempt.done
    assert (practice.question.template, practice.attempt.reason) == ("add-1", "similar")
