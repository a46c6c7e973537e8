import re
from datetime import date, timedelta
from functools import partial

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from quizgen.practice.session import Practice
from tests.practice.learners import do_question, write_bank, write_stepped_bank
from tests.web.hosts import Published, Served, patient, settled


@pytest.fixture(params=["serve", "site"])
def visit(request, new_page, running):
    """Opens the pages, as the real server gives them and as a built site does."""

    def start(bank=None, learner="me", **options):
        if request.param == "serve":
            host = running(Served(bank, learner))
        else:
            host = running(Published(request.getfixturevalue("build_site"), bank, learner))
        page = new_page(host.address, **options)
        page.at_the_terminal = partial(host.at_the_terminal, page)
        host.enter(page)
        return page

    return start


def go(page, link):
    (page.get_by_role("link", name=link) if isinstance(link, str) else link).click()
    settled(page)


def total_on(page):
    return sum(map(int, re.findall(r"\d+", page.inner_text("#question-text"))))


def answers(bank):
    return Practice(bank, learner="me").look().attempts[0].answers


def enter(page, text=""):
    page.keyboard.type(text)
    page.keyboard.press("Enter")


def test_a_question_can_be_done_by_keyboard_alone(visit, bank):
    page = visit(bank)
    page.keyboard.type("2*3")
    expect(page.locator("#read-as")).to_contain_text("6")
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    enter(page)
    expect(page.locator(".hint")).to_contain_text("Put them in one basket.")
    expect(page.locator("#answer")).to_have_value("2*3")
    enter(page)
    expect(page.locator(".verdict.bad")).to_contain_text("Incorrect")
    enter(page, str(total_on(page)))
    expect(page.locator("#announcer")).to_contain_text("you mended it")
    enter(page, "1")
    expect(page.locator("#ask-open")).to_contain_text("Try again")
    page.get_by_role("button", name="Show the solution").press("Enter")
    for shown in (1, 2):
        expect(page.locator(".step:visible")).to_have_count(shown)
        expect(page.locator("#next-step")).to_be_focused()
        enter(page)
    expect(page.locator(".lesson")).to_be_visible()
    enter(page)
    expect(page.locator(".tag")).to_contain_text("A similar question")
    expect(page.locator("#answer")).to_be_focused()


def test_the_steps_work_by_keyboard_on_a_phone_and_outlive_a_reload(visit, tmp_path):
    page = visit(write_stepped_bank(tmp_path), viewport={"width": 360, "height": 640})
    page.get_by_role("button", name="I don't know").press("Enter")
    expect(page.locator("#announcer")).to_contain_text("number of apples")
    enter(page, "42")
    expect(page.locator("#ask-open")).to_contain_text("number of pears")
    page.reload()
    enter(page, "9")
    expect(page.locator("#ask-open")).to_contain_text("Now you try")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    expect(page.locator("#announcer")).to_contain_text("This is the step to mend")
    expect(page.locator("#announcer")).not_to_contain_text("apples")
    enter(page, "62")
    expect(page.locator("#ask-open")).to_contain_text("over 50")


def test_a_double_click_a_reload_and_a_second_tab_record_one_answer(visit, bank):
    page = visit(bank)
    other = patient(page.context.new_page())
    other.goto(page.url)
    page.fill("#answer", total := str(total_on(page)))
    page.get_by_role("button", name="Check").dblclick()
    expect(page.locator(".verdict.good")).to_be_visible()
    page.reload()
    enter(other, "5")
    expect(other.locator(".notice")).to_contain_text("already dealt with")
    expect(other.locator("#ask-open")).to_contain_text("divided by 7")
    with page.at_the_terminal():
        assert answers(bank) == {"total": total}


def test_the_fifth_question_brings_a_summary_and_the_map_shows_mastery(visit, bank):
    elsewhere = Practice(bank, learner="me")
    for _ in range(4):
        do_question(elsewhere)
    page = visit(bank)
    page.get_by_role("button", name="Show the solution").click()
    expect(page.locator(".summary")).to_contain_text("4 of 5 right")
    for button in ("#next-step", "#next-step", "#to-summary"):
        expect(page.locator(button)).to_be_focused()
        enter(page)
    expect(page.locator(".summary")).to_be_in_viewport(ratio=0.9)
    go(page, "Skills")
    expect(page.locator(".skill.mastered")).to_contain_text("Add")
    expect(page.locator(".lines path.done")).to_have_count(1)
    go(page, page.locator(".skill.mastered"))
    expect(page.locator("h1")).to_have_text("Sums add-1")


def test_an_option_can_be_clicked(visit):
    page = visit("tree-controls")
    page.goto(f"{page.url}&skill=size")
    page.locator("[data-pick]").last.click()
    expect(page.locator("#read-as")).to_contain_text("Read as no")
    enter(page)
    expect(page.locator(".verdict").first).to_contain_text("You answered no")


def test_a_click_adds_to_the_options_that_were_typed(visit):
    page = visit()
    go(page, page.locator(".offer[href$='=all']"))
    go(page, "Mock exam")
    page.fill("#length", "60")  # enough for every template
    page.get_by_role("button", name="Start").click()
    expect(page.locator(".tags")).to_contain_text("1 of 60")
    with page.at_the_terminal():
        exam = Practice("all", learner="me", mock=60)
        while exam.part.kind != "choices":
            exam.skip()
    page.reload()
    for typed in ("ac", "a and c"):
        page.fill("#answer", typed)
        page.locator("[data-pick=b]").click()
        expect(page.locator("#answer")).to_have_value("a, b, c")
        expect(page.locator("[data-pick=c]")).to_have_attribute("aria-pressed", "true")


def test_every_page_fits_a_phone_in_the_dark_with_real_maths_and_figures(visit):
    page = visit(viewport={"width": 360, "height": 700}, color_scheme="dark")

    def fits():
        return page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    assert fits()
    go(page, page.locator(".offer[href$='=all']"))
    for name in ("Skills", "Words", "Mock exam"):
        go(page, name)
        assert fits(), name
    page.fill("#length", "31")
    page.get_by_role("button", name="Start").click()
    expect(page.locator(".tags")).to_contain_text("1 of 31")
    with page.at_the_terminal():
        exam = Practice("all", learner="me", mock=31)
        while not exam.over:
            exam.skip()
    page.reload()
    page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
    assert fits()
    assert page.locator("mfrac").count() and page.locator(".figure svg").count()
    assert not re.search(r"\$|\\[a-z]", page.inner_text("main"))
    background = page.evaluate("getComputedStyle(document.body).backgroundColor")
    assert max(map(int, re.findall(r"\d+", background))) < 40


def test_on_a_phone_a_wide_table_is_whole_and_no_button_covers_the_working(visit):
    page = visit("pruning", viewport={"width": 360, "height": 500})
    page.goto(f"{page.url}&skill=validation")
    expect(page.locator("th")).to_have_count(5)
    assert page.locator(".table").evaluate("(box) => box.scrollWidth <= box.clientWidth")
    page.get_by_role("button", name="Show the solution").click()
    page.click("#all-steps")
    page.evaluate("scrollTo(0, 0)")
    card, button = (page.locator(each).bounding_box() for each in ("article", "#next-question"))
    assert button["y"] >= card["y"] + card["height"]


def test_a_slider_moved_by_keyboard_prunes_the_tree_without_leaving_the_page(visit):
    page = visit("pruning")
    go(page, "Explore")
    page.get_by_label("The fee for a leaf").focus()
    for _ in range(16):
        page.keyboard.press("ArrowRight")
    expect(page.locator("#verdict")).to_contain_text("3 leaves win")
    expect(page.locator("#alpha")).to_be_focused()
    page.keyboard.press("End")
    expect(page.locator("#verdict")).to_contain_text("1 leaf wins")


def test_a_second_press_of_enter_keeps_the_verdict_and_a_draft_outlives_a_detour(visit, tmp_path):
    page = visit(write_bank(tmp_path, {"add": [1]}))
    page.keyboard.type(total := str(total_on(page)))
    for name in ("Words", "Practice"):
        go(page, name)
    expect(page.locator("#answer")).to_have_value(total)
    page.evaluate(  # so that the second press is soon after the first, however slow the machine
        "Object.defineProperty(KeyboardEvent.prototype, 'timeStamp', {get: () => self.now ?? 0})"
    )
    enter(page)
    expect(page.locator("#next-question")).to_be_focused()
    enter(page)
    page.wait_for_timeout(300)
    expect(page.locator(".verdict.good")).to_be_visible()
    page.evaluate("self.now = 1000")
    enter(page)
    expect(page.locator("#answer")).to_have_value("")


def test_a_refused_answer_outlives_a_detour(visit, tmp_path):
    page = visit(write_bank(tmp_path, {"add": [1]}))
    page.keyboard.type("(70 - 22")
    enter(page)
    expect(page.locator(".verdict.partly")).to_be_visible()
    for name in ("Words", "Practice"):
        go(page, name)
    expect(page.locator("#answer")).to_have_value("(70 - 22")


def test_a_long_fraction_on_a_phone_shrinks_or_shows_that_it_scrolls(visit, tmp_path):
    bank = write_bank(tmp_path, {"add": [1]})
    long, longer = (f"$\\\\frac{{{'1' * digits}}}{{7}}$" for digits in (31, 42))
    template = tmp_path / "add-1.yaml"
    template.write_text(template.read_text("utf-8").replace("Adding", f"{long}, {longer}"), "utf-8")
    page = visit(bank, viewport={"width": 360, "height": 640})
    page.get_by_role("button", name="Show the solution").click()
    expect(page.locator("mfrac")).to_have_count(2)
    assert page.locator("math").first.evaluate("(box) => box.scrollWidth <= box.clientWidth + 1")
    expect(page.locator("math.scrolls[tabindex='0']")).to_have_count(1)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize(("width", "colours"), [(360, "dark"), (1100, "light")])
def test_the_pages_pass_axe(visit, width, colours):
    size = {"width": width, "height": 700}
    page = visit(learner="Ada", viewport=size, color_scheme=colours, reduced_motion="reduce")

    def passes(sign):
        expect(page.locator(sign).first).to_be_visible()
        found = Axe().run(page, options={"preload": False})
        assert not found.violations_count, found.generate_report()
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    passes(".offer")
    go(page, page.locator(".offer[href$='=pruning']"))
    passes(".lesson-offer")
    enter(page, "98765")
    passes(".coached")
    page.get_by_role("button", name="Show the solution").click()
    passes(".working")
    go(page, "Skills")
    page.fill("#day", str(date.today() + timedelta(days=3)))
    page.press("#day", "Enter")
    passes("text=Exam in 3 days")
    go(page, "Mock exam")
    page.fill("#length", "1")
    page.press("#length", "Enter")
    passes("text=1 of 1")
    with page.at_the_terminal():
        exam = Practice("pruning", learner="ada", mock=1)
        while not exam.over:
            exam.skip()
    for name, sign in (("Words", ".glossary"), ("Mock exam", ".exams"), ("0 out of", ".review")):
        go(page, name)
        passes(sign)
