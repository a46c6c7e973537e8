import re
import shlex
import subprocess
import sys
from functools import partial
from pathlib import Path

import pexpect
import pytest

from quizgen.cli.tutoring.commands import Command, read_command
from quizgen.practice.session import Practice
from quizgen.question import Part
from quizgen.render.terminal import prose_text
from tests.practice.learners import do_question, write_stepped_bank

COLOUR = re.compile(r"\x1b\[[0-9;]*m")


@pytest.fixture
def terminal(at_a_terminal):
    return partial(at_a_terminal, "practice")


def prompt(child):
    child.expect(r"\n(\x1b\[\?\d+h)?> ")
    return child.before


def ends_cleanly(child):
    child.expect(pexpect.EOF)
    return child.wait() == 0 and "Traceback" not in child.before


def kill(child):
    child.kill(9)
    child.expect(pexpect.EOF)


def fruit_in(text):
    return tuple(map(int, re.findall(r"Take (\d+) apples and (\d+) pears", text)[-1]))


def test_a_new_learner_chooses_a_bank_and_comes_back_to_the_same_question(terminal):
    child = terminal("--seed", "1")
    child.expect("Type a number")
    child.sendline("77")
    child.expect("Choose from 1, 2, 3")
    child.sendline("2")
    child.expect(r"(?s)Cost-complexity pruning.*two-minute lesson")
    child.sendline("skip")
    first = prompt(child)
    assert COLOUR.search(first)
    child.sendeof()
    assert ends_cleanly(child)

    child = terminal(NO_COLOR="1")
    again = prompt(child)
    assert not COLOUR.search(again)
    assert again.split("Question 1")[1] == COLOUR.sub("", first).split("Question 1")[1]
    child.sendintr()
    assert ends_cleanly(child)


def test_a_line_can_be_edited_and_working_waits_to_be_read(terminal, fruit):
    child = terminal(fruit())
    total = str(sum(fruit_in(prompt(child))))
    child.sendline(f"{total[1:]}\x01{total[0]}")  # Ctrl-A goes to the start of the line
    child.expect("Press Enter for the next question")
    assert "Correct" in child.before and f"Adding gives {total} fruit." in child.before
    child.sendline("i dont get step 2")
    child.expect("Press Enter for the next question")
    assert "No fruit is left out." in child.before and "Count on from" in child.before
    child.sendline("")
    assert "Question 2" in prompt(child)
    child.sendline("quit")
    assert ends_cleanly(child)


def test_a_miss_leads_into_the_steps_which_outlive_a_restart(terminal, tmp_path):
    bank = write_stepped_bank(tmp_path)
    child = terminal(bank)
    prompt(child)
    for typed, said in [("10", "That counts crates"), ("steps", "of apples"), ("42", "of pears")]:
        child.sendline(typed)
        shown = prompt(child)
        assert said in shown and "62" not in shown
    kill(child)
    child = terminal(bank)
    child.expect("That counts crates")
    assert "of pears" in prompt(child)
    child.sendline("9")
    assert "4 × 5 = 20" in prompt(child)
    child.sendline("next")
    shown = prompt(child)
    assert "The right answer: 62" in shown and "Part 2 of 2" in shown


def test_plain_practice_goes_back_to_one_skill_or_names_a_broken_bank(terminal, fruit):
    bank = fruit({"add": [1], "more": [1]})
    left = Practice(bank, learner="me", skill="more")
    do_question(left)
    question = left.question
    child = terminal()
    shown = prompt(child)
    assert "mix all the skills" in shown and fruit_in(shown) == fruit_in(question.text)
    Path(bank).write_text("title: [", "utf-8")
    child = terminal()
    child.expect("Type a number")
    assert "no longer opens" in child.before


def test_a_kill_loses_no_answer_and_another_window_cannot_misplace_one(terminal, fruit):
    bank = fruit()
    child = terminal(bank)
    prompt(child)
    do_question(Practice(bank, learner="me"))
    child.sendline("0")
    shown = prompt(child)
    assert "another window" in shown and "Question 2" in shown
    child.sendline(str(sum(fruit_in(shown))))
    child.expect("Correct")
    kill(child)
    summary = Practice(bank, learner="me").progress().summary
    assert (summary.right, summary.asked) == (2, 2)


def test_piped_practice_asks_what_the_python_call_asks_in_80_plain_columns(run_quizgen):
    practice = Practice("all", seed=4)
    questions = [do_question(practice)[0] for _ in range(40)]
    keys = "".join(f"{part.answer}\r\n" for question in questions for part in question.parts)
    shown = run_quizgen("practice", "--seed", 4, stdin="\ufeff" + keys).stdout
    assert all(prose_text(question.text, question.figures) in shown for question in questions)
    assert shown.count("✓ Correct") == keys.count("\n")
    assert shown.count("Summary of your last five: 5 of 5") == 8
    assert max(map(len, shown.splitlines())) <= 80
    assert not re.search(r"\x1b|\\[a-z]+|\$|Press Enter", shown)
    report = run_quizgen("progress").stdout
    assert "10 of 10 skills mastered" in report and "40 of 40 right" in report


def test_working_is_held_until_the_last_part_is_in(run_quizgen, fruit):
    bank = fruit(two_parts=True)
    apples, pears = fruit_in(Practice(bank, seed=1).question.text)
    typed = f"hint\nwhat is a total?\n\x1b[2J\n{apples - pears}\n"
    shown = run_quizgen("practice", bank, "--seed", 1, stdin=typed).stdout
    assert "Hint: Put them in one basket." in shown and "You took the pears away." in shown
    assert shown.count("Everything counted together.") == 2
    assert "Part 2 of 2" in shown and "Working" not in shown and "\x1b" not in shown
    shown = run_quizgen("practice", bank, stdin="solution\n").stdout
    assert "Adding gives" in shown and "Sharing gives" in shown and "A similar question" in shown


def test_a_mock_exam_shows_marks_and_working_only_at_its_end(run_quizgen, fruit):
    bank = fruit()
    key = Practice(bank, seed=1, mock=2).part.answer
    shown = run_quizgen("practice", bank, "--seed", 1, "--mock", 2, stdin=f"hint\n{key}\n").stdout
    assert "Question 2 of 2" in shown and not re.search("Correct|Adding|basket", shown)
    shown = run_quizgen("practice", bank, "--mock", 2, stdin="0\nleft over\n").stdout
    assert "1 out of 2 (50%)" in shown and shown.count("Adding gives") == 2


def test_a_suggested_command_keeps_the_learner_and_a_path_with_spaces(run_quizgen, fruit):
    def suggested(shown):
        return shlex.split(re.findall(r"quizgen (practice.*)", shown)[-1])

    who = ("--learner", "ada l")
    assert suggested(run_quizgen("progress", *who).stdout) == ["practice", *who]
    bank = Path(fruit())
    bank = bank.rename(bank.with_name(f"my {bank.name}"))
    shown = run_quizgen("practice", bank, *who, "--mock", 1, stdin="\nskip\n").stdout
    assert "To leave it blank, type “skip”." in shown
    assert "0 out of 1" in run_quizgen(*suggested(shown)).stdout
    listed = suggested(run_quizgen("progress", *who).stdout)
    assert listed == ["practice", str(bank), "--review", "NUMBER", *who]


def test_progress_keeps_to_the_banks_that_were_practised(run_quizgen):
    for bank in ("pruning", "boosting"):
        run_quizgen("practice", bank, stdin="solution\n")
    shown = run_quizgen("progress").stdout
    assert "Cost-complexity pruning" in shown and "Boosting" in shown
    assert "The leaf cap" not in shown


def test_progress_names_learners_and_outlives_a_bank(run_quizgen, fruit, private_home):
    assert "No practice yet" in run_quizgen("progress").stdout
    assert not list(private_home.iterdir())
    bank = fruit()
    do_question(Practice(bank, learner="Ada"), right=False)
    assert "choose from: ada" in run_quizgen("progress").stdout
    Path(bank).unlink()
    assert "To practise: add (0 of 1)" in run_quizgen("progress", "--learner", "ada").stdout


@pytest.mark.parametrize("command", [["practice"], ["progress"], ["serve", "--no-browser"]])
def test_a_damaged_history_stops_each_command_with_its_cure(run_quizgen, private_home, command):
    history = private_home / "history.sqlite3"
    history.write_bytes(b"not a database" * 100)
    assert f"{history}: this practice history is damaged" in run_quizgen(*command, status=1).stderr


@pytest.mark.parametrize(
    ("line", "command"),
    [
        *[(answer, None) for answer in ("n", "y", "s", "h", "stop", "skip", "Skip.")],
        (":skip", Command("skip")),
        ("/stop", Command("quit")),
        (" HINT ", Command("hint")),
        ("? leaf cap", Command("define", "leaf cap")),
        (":nonsense", Command("help")),
    ],
)
def test_a_command_never_takes_an_answer(line, command):
    part = Part("p", "", "yesno", "yes", 1, (), (), (), words=("stop", "skip"))
    assert read_command(line, part) == command


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
def test_closed_input_ends_practice_cleanly():
    command = ["sh", "-c", '"$0" -m quizgen practice <&-', sys.executable]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr) == (0, "")
