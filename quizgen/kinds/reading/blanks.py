"""The ways in which a student says that they have no answer."""

import re

from quizgen.kinds.reading.cleaning import MOST_CHARACTERS, normalise

_PUNCTUATION = re.compile(r"[-—―_?¿!.…,;:/\"“”\s]+")
_DIGIT = re.compile("[0-9]")
_APOSTROPHE = re.compile("['`‘]")
_NOT = "(?:do not|dont|did not|didnt|could not|couldnt|can ?not|cant)"
_THIS = "(?: how)?(?: to (?:do|solve|answer))?(?: it| this| this one| the answer| the question)?"
# "None" and "nothing" are left out, since either may mean zero, or none of the options.
_PHRASES = (
    f"{_NOT} (?:know|remember|understand|answer|attempt|finish|solve|do){_THIS}",
    "(?:no|not a) (?:idea|clue)|dunno|idk|dk|(?:not |un)sure",
    "n ?a|no (?:answer|response|attempt)|(?:not |un)(?:answered|attempted)",
    "(?:left )?blank|skip(?:ped)?|(?:ran )?out of time|no time",
)
_NO_ANSWER = re.compile(
    f"(?:sorry )?(?:i |im |i am |i have |ive )?(?:really )?(?:{'|'.join(_PHRASES)})(?: sorry)?"
)


def says_no_answer(text: str) -> bool:
    """Whether the whole text is a dash, a question mark or words such as "don't know"."""
    if len(text) > MOST_CHARACTERS or _DIGIT.search(text):
        return False
    words = _PUNCTUATION.sub(" ", _APOSTROPHE.sub("", normalise(text))).strip()
    return not words or bool(_NO_ANSWER.fullmatch(words))
