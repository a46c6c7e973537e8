"""Classes of English words that the readers need."""

import re
from functools import lru_cache

WORD = re.compile(r"[^\W\d_]+")

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBER_WORDS = {word: value for value, word in enumerate(_SMALL.split())} | {
    f"{tens} {unit}".strip(): 10 * ten + value
    for ten, tens in enumerate(_TENS.split(), start=2)
    for value, unit in enumerate(["", *_SMALL.split()[1:10]])
}

# Each is "is", "can" and so on, as it stands before "n't".
CONTRACTED = "is|are|was|were|does|do|did|would|should|could|must|has|have|had|ca|wo"
NEGATES = rf"not|cannot|never|neither|nor|none|nothing|\w+n't|(?:{CONTRACTED})nt"
_EXCLUDES = (
    "no(?!\\.? of)|non|outside|out of|except|exclud\\w+|exclusive|apart|aside|besides|without|but|"
    "other|unlike|unequal|neq|differs?|different from|instead|complement|avoid|wrong|false|"
    "incorrect|invalid|impossible|unlikely|hardly|doubt\\w*|fails? to|loses?|or|if|unless"
)
_COMPARES = (
    "than|at least|at most|up to|above|below|over|under|beyond|exceed\\w*|between|within|bound|"
    "upwards?|onwards?|inclusive|lt|gt|leq?|geq?"
)
_CALCULATES = (
    "minus|negative|negated|plus|times|twice|double|triple|half|halves|thirds|third of|"
    "(?:a|one) third|quarters?|\\w+ths|tenth|square(?! error)|cubed?|abs|inverse|reciprocal|"
    r"opposite|(?:sqrt|cbrt|log|ln|exp)[_\d]*|"
    "multiple|factor|power|hundreds?|thousands?|\\w+illions?|dozens?|percent|inf|infinity|off"
)
# These are harmless inside a phrase ("leaves after pruning"), but compare at its end.
_COMPARES_LAST = (
    "more|less|fewer|greater|smaller|larger|bigger|higher|lower|least|most|squared(?: is)?|"
    "before|after|past|from|until|till|(?:min|max)imum of|(?:root|excess|short|shy) of"
)
_ALTERS = re.compile(rf"\b(?:{NEGATES}|{_EXCLUDES}|{_COMPARES}|{_CALCULATES})\b")
_ALTERS_LAST = re.compile(rf"\b(?:{_COMPARES_LAST})(?: (?:\S|alpha|gamma))?$")
_ENDING = re.compile(r"(?<=\w\w)(?:(?<=\w{3})(?:(?:ing|ion|ure)s?|ed|es)|(?<!s)s|e)$")
_IRREGULAR = (
    "kept:keep grew:grow grown:grow won:win lost:lose made:make chose:choose chosen:choose "
    "took:take taken:take held:hold met:meet beaten:beat fell:fall fallen:fall rose:rise risen:rise"
)
_VERBS = dict(pair.split(":") for pair in _IRREGULAR.split())


@lru_cache(1024)  # the same few names and labels come up again and again
def alters_meaning(words: str, is_phrase: bool = True) -> bool:
    """Whether words beside a value negate it, compare with it or calculate from it."""
    return bool(_ALTERS.search(words) or (is_phrase and _ALTERS_LAST.search(words)))


@lru_cache(4096)
def stem(word: str) -> str:
    """The same for a word's inflections: pass and passes, leaf and leaves, keep and kept."""
    word = _ENDING.sub("", _VERBS.get(word, word))
    if word[-1:] == word[-2:-1]:
        word = word[:-1]
    return word[:-1] + {"y": "i", "v": "f"}.get(word[-1:], word[-1:])
