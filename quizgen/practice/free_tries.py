"""Lines that are no attempt at the part: a plea for help, or an answer of the wrong shape."""

import re
from math import floor

from quizgen.english import counted
from quizgen.kinds import kind_named
from quizgen.marking import Mark, Verdict, read_part, says_no_answer
from quizgen.marking.answers import read
from quizgen.marking.marks import worded
from quizgen.question import LETTERS, Part

DONT_KNOW = "I don't know"

_PLEA = re.compile(
    r"\b(explain|help|hint|why|how|stuck|lost|confus\w+|huh|unclear|no sense"
    r"|(don'?t|do not|can'?t|cannot) (\w+ )?(get|understand|follow|see|do))\b"
)
_NONE_OF_THESE = re.compile(r"(none|neither)\b", re.IGNORECASE)
_HELP = "Ask for a hint, or say “I don't know” and we will take it in small steps."
_HELP_UNCOACHED = "Ask for a hint, or for the solution."
_HELP_IN_EXAM = "A mock exam has no help until its end. Answer the part, or leave it blank."


def says_dont_know(typed: str) -> bool:
    """An empty line or a stray minus sign does not say so."""
    return any(each.isalpha() or each == "?" for each in typed) and says_no_answer(typed)


def costs_nothing(mark: Mark, typed: str) -> bool:
    if mark.verdict == "blank":
        return not says_dont_know(typed)
    return mark.verdict in ("unreadable", "imprecise")


def is_plea(typed: str) -> bool:
    return bool(_PLEA.search(typed[:200].casefold().replace("’", "'")))


def free_try(part: Part, typed: str, coached: bool, in_exam: bool = False) -> Mark | None:
    """The key is never looked at, so a free try gives nothing away."""
    if wanted := misfit(part, typed):
        return worded(Verdict.UNREADABLE, 0, read_part(part, typed).read_as, reason=wanted)
    gives_up = says_dont_know(typed)
    if (is_plea(typed) or gives_up) and not read_part(part, typed).readable:
        if gives_up and coached:  # which leads into the steps
            return None
        offer = _HELP_IN_EXAM if in_exam else _HELP if coached else _HELP_UNCOACHED
        return worded(Verdict.BLANK, 0, "", reason=offer)
    return None


def misfit(part: Part, typed: str) -> str:
    """What is wanted, if the answer can be read but is not what the instruction asks for."""
    answer, kind = read(part, typed), kind_named(part.kind)
    if isinstance(answer, Mark):
        return ""
    values = [chain[-1].value for chain in answer.numbers]
    if part.size and len(values) != part.size:
        return f"This part asks for {counted(part.size, 'number')}, and you gave {len(values)}."
    asks_whole = not part.places if kind.is_sequence else not kind.is_rounded
    if asks_whole and any(value != floor(value) for value in values):
        return f"This part asks for {'whole numbers' if kind.is_several else 'a whole number'}."
    picked = answer.picked.split(",")
    if len(picked) > 1 and _NONE_OF_THESE.match(part.options[LETTERS.index(picked[-1])]):
        return f"Option ({picked[-1]}) rules out the others. Give it alone, or leave it out."
    return ""
