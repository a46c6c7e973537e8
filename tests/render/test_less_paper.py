"""What sheets leave out, say once, or keep together."""

import re

import pytest
from pypdfium2 import PdfDocument

import quizgen
from quizgen.authoring.loading.banks import load_bank
from quizgen.classroom.papers.choosing import Wanted, choose
from quizgen.question import Mistake
from quizgen.render.sheets import PartResult, Sheet, feedback, paper, solutions
from tests.render.samples import part, question
from tests.render.test_pages import both_sizes, cut_pages, lines, printed
from tests.render.test_sheets import every_format, pages, words


@both_sizes
@pytest.mark.parametrize(
    "templates",
    [
        "split-gain leaf-size leaf-cap subtree-wins ccp-alpha",
        "split-gain leaf-size subtree-wins weakest-link pick-alpha",
        "node-error split-gain best-subtree weakest-link one-se-rule",
    ],
)
def test_five_questions_and_their_glossary_fit_one_sheet(size, templates):
    for seed in range(3):
        texts = pages(printed([quizgen.generate(id, seed=seed) for id in templates.split()], size))
        assert len(texts) == 2
        assert texts[1].startswith("Question") and cut_pages(texts) == []
        assert re.findall(r"Question (\d)", " ".join(texts)) == list("12345")
        assert " ".join(texts).count("Words used") == 1


def chosen(bank, count, seed):
    picks = choose(load_bank(bank), Wanted(count=count), str(seed))
    return [pick.content.draw(seed) for pick in picks]


@pytest.mark.parametrize("bank", ["all", "tree-controls", "pruning", "classification", "boosting"])
def test_any_five_that_a_bank_chooses_fit_one_sheet(bank):
    for seed in range(6):
        texts = pages(printed(chosen(bank, 5, seed), ("letter", "a4")[seed % 2]))
        assert len(texts) == 2 and cut_pages(texts) == [], seed


@both_sizes
def test_pages_grow_one_at_a_time_and_none_has_only_the_glossary(size):
    terms = {f"word{n}": "A meaning that takes up about half of one line." for n in range(20)}
    counts = []
    for length in range(2, 26, 2):
        long = question(text=f"{' '.join(terms)}\n\n{lines(length)}", terms=terms)
        texts = pages(printed([long] * 5, size))
        assert all(text.startswith("Question") for text in texts[1:]), length
        counts.append(len(texts))
    assert counts[0] == 2 and 3 in counts and counts == sorted(counts)


@pytest.mark.parametrize("bank", ["all", "classification"])
def test_a_long_paper_has_a_question_on_every_page(bank):
    for seed in range(4):
        texts = pages(printed(chosen(bank, 10, seed), ("letter", "a4")[seed % 2]))
        assert all(text.startswith("Question") for text in texts[1:]), seed


@every_format
def test_a_paper_says_once_how_to_round(format):
    parts = [part(kind=kind, places=2) for kind in ("number", "list", "interval", "expression")]
    sheet = Sheet("T", "1", [question(parts=(*parts, part(places=3), part(places=0)))])
    text = words(paper(sheet, format), format)
    assert (text.count("2decimalplaces"), text.count("3decimalplaces")) == (1, 1)
    assert "separatedbycommas." in text and "Giveawholenumber" in text


@every_format
def test_a_solution_lists_three_mistakes(format):
    mistakes = tuple(Mistake(f"m{n}", str(n), f"Said{n}x.") for n in range(8))
    sheet = Sheet("T", "1", [question(parts=(part(mistakes=mistakes),))])
    assert re.findall(r"Said(\d)x", words(solutions(sheet, format), format)) == list("012")


@pytest.mark.parametrize(
    "first", ["701", "(-701) + (-1)", "S_P = 701", "701^2", r"\frac{1}{2} + 701"]
)
def test_a_sum_is_not_broken_in_the_middle(first):
    working = tuple(f"{'so ' * n}${first} + 12 + 13 + 909 = 5$" for n in range(8, 22))
    for step in working:
        pdf = printed([question(parts=(part(working=(step,)),), terms={})], write=solutions)
        page = PdfDocument(pdf)[0].get_textpage()
        start, end = (page.get_charbox(page.search(n).get_next()[0])[1] for n in ("701", "909"))
        assert abs(start - end) < 2, step


@pytest.mark.parametrize("first", ["S = 16 + 36", r"g = \frac{125}{4} + 3"])
def test_a_short_result_does_not_start_a_line(first):
    for n in range(6, 20):
        step = f"{'so ' * n}${first} + 909 = 505$."
        pdf = printed([question(parts=(part(working=(step,)),), terms={})], write=solutions)
        page = PdfDocument(pdf)[0].get_textpage()
        end, result = (page.get_charbox(page.search(n).get_next()[0])[1] for n in ("909", "505"))
        assert abs(end - result) < 2, step


def test_a_worked_question_stays_with_its_tree():
    for count in range(108, 128, 3):
        filler = question(text=lines(count), parts=(part(working=(), mistakes=()),), lesson="")
        texts = pages(
            printed(
                [question(text="Top.", parts=filler.parts), filler, question()], write=solutions
            )
        )
        [last] = [text for text in texts if "Question 3" in text]
        assert "S = 25" in last.partition("Question 3")[2]


@pytest.mark.parametrize("name", ["greedy-growth", "spot-pruning-error", "prune-and-validate"])
def test_a_long_worked_question_is_not_cut_from_its_figure(name):
    long = quizgen.generate(name, seed=1)
    for count in range(84, 116, 6):
        filler = question(text=lines(count), parts=(part(working=(), mistakes=()),), lesson="")
        texts = pages(printed([filler, long], write=solutions))
        [page] = [text for text in texts if "Question 2" in text]
        assert "2a" in page.partition("Question 2")[2], count


@every_format
def test_feedback_opens_with_what_went_wrong_and_works_only_that(format):
    def asked(name):
        return part(ask=f"Ask{name}?", working=(f"Work{name}.",))

    questions = [question(parts=(asked("A"), asked("B"))), question(parts=(asked("C"),))]
    wrong = PartResult("7", "7", "incorrect", 0, 2, "Because of this.", did="left out the fee")
    right = PartResult("8", "8", "correct", 2, 2)
    results = {"1a": right, "1b": wrong, "2": right, "3": wrong}
    sheet = Sheet("T", "1", [*questions, question(parts=(asked("D"),))])
    text = words(feedback(sheet, results, "4 of 8", format), format)
    order = ["Whatwentwrong", "In1band3,youleftoutthefee", "Becauseofthis", "asin1b"]
    order += ["Correct:1a,2", "AskA", "WorkB", "WorkD"]
    assert sorted(order, key=text.index) == order
    assert text.count("Becauseofthis") == 1
    assert "WorkA" not in text and "AskC" not in text
