"""Model-labelled answers in students' own words, and every printed answer typed back."""

import pytest

import quizgen
from quizgen.authoring.loading.library import built_in_templates
from quizgen.marking import mark_answer, mark_part
from quizgen.render.phrases import key_prose
from quizgen.render.terminal import prose_text

PASS, ALLOW = {"words": ("passes", "fails")}, {"words": ("allowed", "rejected")}
MIXED = {"options": ("Training RSS", "Validation error", r"$\alpha = 2.5$", "None of these")}
TREES = {"options": ("Tree 1", "Tree 2", "Tree 3", "Tree 4", "None of these")}
# The kind, the key, its settings, and then answers that are correct, incorrect and unreadable.
TABLE = [
    (
        "number",
        "25/6",
        {},
        """The answer is **4.17**. ¦ **Answer:** 4.17 ¦ I got 4.17 ¦ so α = 4.17 ¦ "4.17" ¦ `25/6`
        gain equals 25/6 ¦ it would be about 4.17 ¦ a gain of 4.17 ¦ 4.17 is the gain ¦ 4.17, 2dp
        4.17 to 2 decimal places ¦ 4.17 (3 s.f.) ¦ 4.17 rounded to two decimal places ¦ 4.165
        4.17 approx ¦ $\\boxed{4.17}$ ¦ \\textbf{4.17} ¦ 4.166 667 ¦ 4.17 (2 decimals) ¦ 417%
        α = (R(t) - R(T))/(|T| - 1) = 25/6 ¦ 0.833*5 = 4.165 = 4.17 ¦ the gain is approx. 4.17
        gain -> 4.17 ¦ Ans. 4.17 ¦ 4.17 (2 decimal pl.) ¦ gain = before - after = 4.17
        4.167 3dp ¦ 4.167 4 s.f. ¦ 4.166 667 6 decimal places""",
        "the gain is 4.71 ¦ 4.176 ¦ minus 4.17 ¦ 0.81*5 = 4.17",
        """it isn't 4.17 ¦ the gain is above 4.17 ¦ half the gain is 4.17 ¦ 2α = 4.17 ¦ 4.17 less
        anything below α = 4.17 ¦ 4.17 is the wrong answer ¦ it is at least 4.17 ¦ 4.17 or more
        shouldnt be 4.17 ¦ didnt get 4.17 ¦ anything after α = 4.17 ¦ two times α = 4.17""",
    ),
    ("number", "1/3", {}, "33.3% ¦ 33 1/3% ¦ 33 % ¦ 33.33 percent", "1% ¦ 0.33%", "100/3%"),
    ("number", "-3", {}, "negative 3 ¦ it is minus 3 ¦ **-3**", "3", "plus or minus 3"),
    ("count", "4", {}, "4 more splits ¦ there are four leaves ¦ 4 leaves in total", "5", "4 more"),
    ("count", "4", {}, "no. of leaves = 4 ¦ only 4 ¦ just 4 leaves", "only 5", "just over 4"),
    ("count", "4", {"units": ("threshold",)}, "4 thresholds ¦ four thresholds", "3", "4 leaves"),
    (
        "yesno",
        "no",
        PASS,
        """failed ¦ It fails. ¦ doesnt pass ¦ the split does not pass ¦ No it does not ¦ **No**
        no, it doesn’t pass ¦ 32 < 40 so it fails ¦ Answer: no ¦ fails since 32 < 40 ¦ not passed
        it won't pass ¦ No the gain is too small ¦ fail, gain is not enough ¦ it fails the test""",
        "passed ¦ it does not fail ¦ yes it does ¦ Yes, no problem ¦ it will pass",
        """yes it doesn't ¦ no it does ¦ pass or fail ¦ I don't think it fails ¦ no it passes
        it fails if 32 < 40 ¦ yes and no ¦ no, it doesn't fail ¦ yes but it fails""",
    ),
    (
        "yesno",
        "yes",
        ALLOW,
        "allow ¦ allow it ¦ it's allowed ¦ yes, no child is rejected ¦ it isn't rejected",
        "reject ¦ disallowed ¦ the split is not allowed ¦ no it isn't",
        "yes, not allowed ¦ no, allow it ¦ no split is allowed ¦ yes, it is not",
    ),
    (
        "yesno",
        "yes",
        {},
        "yes, always ¦ yes, of course ¦ Yes, neither child is too small ¦ yes, no doubt",
        "no, never ¦ no, not at all ¦ No, definitely not ¦ no, of course not ¦ no, really",
        """yes, never ¦ yes never ¦ yes, not at all ¦ Yes, it never is ¦ yes, no way ¦ no, always
        Yes, definitely not ¦ yes, it cannot be ¦ yes but actually not ¦ yes, that's impossible
        yes, that is not the case ¦ no, it always does ¦ yes (never) ¦ yes, I don't think so
        yes, the split never is ¦ yes, I doubt it ¦ yes, wrong ¦ yes, it does not work
        yes, it is not ok ¦ yes, not fine""",
    ),
    (
        "yesno",
        "no",
        {"words": ("pruned", "kept")},
        "keep ¦ we keep the split",
        "prune",
        "yes, keep",
    ),
    (
        "expression",
        "119 + 3*alpha",
        {},
        "119+3a ¦ 119 + 3A ¦ C(a) = 3*a + 119 ¦ 119 + 3 Alpha ¦ 119 + 3ɑ ¦ 119 + 3 alfa ¦ 119+a+2α",
        "119 + 4a ¦ 119 + 3a^2",
        "119 + 3b ¦ 119 + 3 and ¦ 119 + 3x",
    ),
    ("yesno", "no", PASS, "rejected ¦ it is not allowed", "accepted", "yes, rejected"),
    ("yesno", "no", ALLOW, "it fails ¦ it is no longer allowed", "it passes", "yes, refused"),
    ("expression", "a + 2*alpha", {}, "a + 2α ¦ 2 alpha + A", "3a ¦ 3α", "a + 2b"),
    ("expression", "lambda + 2*gamma", {}, "l + 2g ¦ lamda + 2y", "2l + g", "l + 2a"),
    (
        "choice",
        "b",
        {"options": ("B only", "A only", "The validation error")},
        "b.) ¦ A only ¦ only b",
        "B only ¦ validation error",
        "both a and b",
    ),
    (
        "choice",
        "c",
        MIXED,
        "The answer is (c). ¦ 2.5 ¦ 5/2 ¦ **C** ¦ © α = 2.5 ¦ ans: c ¦ choice c ¦ C is correct",
        "none of the above ¦ Answer: validation error",
        "not c ¦ 3 ¦ answer: b or c ¦ a) 2.5",
    ),
    (
        "choices",
        "a,c",
        TREES,
        "Answer: A, C ¦ tree 1 and tree 3 ¦ Trees 1 and 3 ¦ (a), © ¦ (a) Tree 1; (c) Tree 3"
        "¦ both a and c ¦ A and C only ¦ a, c are correct",
        "none ¦ Tree 1",
        "1+3 ¦ Tree 1 or Tree 3 ¦ not Tree 2 ¦ (b) Tree 1, c",
    ),
    (
        "list",
        "9, 29, 52",
        {},
        """9 then 29 then 52 ¦ 9, 29 & 52 ¦ 9; 29; 52; ¦ np.array([9, 29, 52]) ¦ a1=9 a2=29 a3=52
        the alphas are 9, 29 and 52 ¦ x<9, x<29, x<52 ¦ first 9, then 29, and finally 52""",
        "9 29 520",
        "9 - 29 - 52 ¦ 9/29/52 ¦ not 9, 29, 52 ¦ 9, 29, >52",
    ),
    (
        "interval",
        "[9, 13)",
        {},
        """at least 9 but less than 13 ¦ from 9 up to 13 ¦ 9 up to but not including 13 ¦ >=9, <13
        α is between 9 and 13 ¦ for 9 ≤ α < 13 ¦ α>=9 & α<13 ¦ α between 9 and 13
        it wins for 9 ≤ α < 13 ¦ 9 or more but below 13 ¦ 9 or more and below 13""",
        "below 13 ¦ 9 or more",
        "outside: [9, 13) ¦ not in [9, 13) ¦ outside 9 to 13 ¦ α < 9 or α > 13 ¦ not 9 to 13",
    ),
    (
        "interval",
        "[4, oo)",
        {},
        "at least 4 ¦ α is at least 4 ¦ 4 and above ¦ 4+ ¦ anything over 4 ¦ α => 4 ¦ 4 upwards",
        "at most 4 ¦ no more than 4 ¦ 4 or less",
        "not ≥ 4 ¦ not above 4 ¦ 4 <",
    ),
    (
        "yesno",
        "yes",
        {"words": ("passes", "fails")},
        "yes, we split ¦ yes, make the split ¦ yes, the split does not leave a small child",
        "no, we don't split ¦ no, no split ¦ no, the split is too weak ¦ forbidden",
        """yes, we don't split ¦ yes, no split ¦ yes, the split is not made ¦ no, split it
        yes, do not split the node ¦ no, we make the split ¦ yes, it won't go ahead
        yes, it is blocked ¦ yes, denied ¦ yes, not permitted ¦ no, it's permitted""",
    ),
    ("choices", "a,d", {"options": list("wxyz")}, "ad ¦ da ¦ (d)(a)", "abd", "add ¦ dad ¦ bad"),
    (
        "expression",
        "119 + 3*alpha",
        {},
        "A = 119 + 3a ¦ a = 119 + 3α ¦ score(a) = 119 + 3a",
        "A = 119 + 4a",
        "a = 119 + 3a ¦ α = 119 + 3α ¦ alpha=119+3*alpha",
    ),
    ("interval", "[0, 4)", {}, "below 4 ¦ up to 4 ¦ <4 ¦ α less than 4 ¦ -inf to 4", "> 4", "4"),
]


@pytest.mark.parametrize("row", TABLE, ids=lambda row: f"{row[0]} {row[1]}")
def test_each_answer_has_its_verdict(row):
    kind, key, settings, *answers = row
    wrong = [
        f"{typed.strip()!r} is {mark.verdict}, not {verdict}"
        for verdict, listed in zip(("correct", "incorrect", "unreadable"), answers, strict=True)
        for typed in listed.replace("\n", "¦").split("¦")
        if (mark := mark_answer(kind, key, typed, **settings)).verdict != verdict
    ]
    assert not wrong, "\n".join(wrong)


@pytest.mark.parametrize(
    ("typed", "share"), [("9, 29, 50", 2 / 3), ("9, 29, 52, 60", 3 / 4), ("29, 52", 0)]
)
def test_right_items_in_the_right_places_earn_their_share(typed, share):
    assert mark_answer("list", "9, 29, 52", typed).points == pytest.approx(share)


@pytest.mark.parametrize("template", built_in_templates())
def test_each_printed_answer_scores_when_typed_back(template):
    for seed in range(8):
        question = quizgen.generate(template, seed)
        for part in question.parts:
            markdown = f"**Answer:** {key_prose(part)}"
            for typed in (markdown, key_prose(part), prose_text(markdown)):
                assert mark_part(question, part.id, {part.id: typed}).verdict == "correct", typed
