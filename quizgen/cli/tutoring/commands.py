"""Tells a learner's command from an answer."""

import re
from typing import NamedTuple

from quizgen.marking import read_part
from quizgen.practice.free_tries import is_plea, says_dont_know
from quizgen.question import Part

HELP = """\
- `hint`: a nudge. A hinted answer does not count towards mastery.
- `define WORD`: what it means. Without a word: all of this question's.
- `lesson`: a two-minute lesson on this, at no cost.
- `solution`: give this question up, and see its working.
- `skip`: another question, at no cost.
- `I don't know`: work through it in small steps. It counts as a miss.
- After a miss, `steps`: go step by step. `retry`: answer the part itself. `next`: move on.
- `explain`: a hint. After the working, `explain step 2` goes over that step.
- `again`: show the question again.
- `progress`: where you stand in each skill.
- `quit`: stop. You will start again at this question.

If a command could also be an answer, put a colon first, as in `:skip`."""

_SPELLINGS = {
    "hint": "hint|hints",
    "solution": "solution|solve|show solution|give up",
    "lesson": "lesson|learn|teach me",
    "back": "back",
    "skip": "skip",
    "steps": "steps?|carry on|continue",
    "retry": "retry|try again",
    "onward": "next|next part|move on|answer|show answer",
    "again": "again|repeat",
    "progress": "progress",
    "help": r"help|\?",
    "quit": "quit|exit|stop|q",
}
_DEFINE = re.compile(r"(?:(?:define|meaning(?: of)?|what(?: is| are|'s))\b|\?)(.*?)\??")
_STEP = re.compile(r"\bstep (\d{1,2})\b")
_PREFIX = re.compile(r"[:/](?=[a-z?])")


class Command(NamedTuple):
    name: str
    term: str = ""


def read_command(line: str, part: Part | None) -> Command | None:
    """The command, unless the line reads as an answer to the part. A colon makes it certain."""
    text = " ".join(line.casefold().split())
    if _PREFIX.match(text):
        return _command(text[1:]) or Command("help")
    command = _command(text)
    if part and command and command.name == "explain" and says_dont_know(line):
        return None
    if command and part and read_part(part, line).readable:
        return None
    return command


def _command(text: str) -> Command | None:
    for name, spellings in _SPELLINGS.items():
        if re.fullmatch(spellings, text):
            return Command(name)
    asked = _DEFINE.fullmatch(text)
    if (step := _STEP.search(text)) or (not asked and is_plea(text)):
        return Command("explain", step[1] if step else "")
    return Command("define", asked[1].strip()) if asked else None
