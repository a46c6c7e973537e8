"""Finds the term that a learner asks about, however it is typed."""

import re
import unicodedata
from collections.abc import Mapping
from difflib import get_close_matches

_GREEK = {
    letter: unicodedata.name(letter).split()[-1].lower().replace("lamda", "lambda")
    for letter in map(chr, range(ord("α"), ord("ω") + 1))
}
_MOST_MENTIONS = 3


def look_up(asked: str, glossary: Mapping[str, str]) -> dict[str, str]:
    """The term itself, or else the entries that mention it, or else its nearest neighbour."""
    terms = {_bare(term): term for term in glossary}
    wanted = re.sub(r"^(an?|the) ", "", _bare(asked[:100]))
    if not wanted:
        return {}
    singular = re.sub(r"(?<=...)s$", "", re.sub(r"ves$", "f", wanted))
    is_letter = len(singular) == 1  # a symbol such as g, and not the start of a word
    named = [bare for bare in terms if not is_letter and re.search(rf"\b{singular}", bare)]
    said = [bare for bare in terms if re.search(rf"\b{singular}s?\b", _bare(glossary[terms[bare]]))]
    # A Greek letter, or a word like "fee", has no entry of its own: another's meaning has it.
    mentions = said + named if singular in _GREEK.values() else named or said[:_MOST_MENTIONS]
    found = (
        [bare for bare in terms if bare in (wanted, singular)]
        or mentions
        or get_close_matches(wanted, terms, n=1, cutoff=0.75)
    )
    return {terms[bare]: glossary[terms[bare]] for bare in found}


def _bare(term: str) -> str:
    """Lower-case words, with Greek letters by name: `α` and `$\\alpha$` are `alpha`."""
    spelled = re.sub(r"[α-ω]", lambda letter: _GREEK[letter[0]], term.casefold())
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"['’]s\b", "", spelled)))
