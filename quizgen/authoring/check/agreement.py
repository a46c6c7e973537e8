"""Points at a word that may not agree with its number. Only the author knows if it is a noun."""

import re
from collections.abc import Iterator

_AFTER_TAG = re.compile(r"\}\}[$*]*\s+((?:more |fewer |extra )?[^\W\d]{2,}[^\W\dsu]s)\b(?![(/])")
_NOT_PLURAL = {"does", "this", "times"}
# Not a 1 that ends another number, a sum or a list, nor a label as in "line 1 wins".
# The 1 comes before the tests of what precedes it, so that a search can skip ahead to it.
_A_COUNT_OF_ONE = (
    r"1(?<![\w.,/-]1)(?<!\+ 1)(?<!\band 1)(?<!\bor 1)(?<!\b(?i:line|step|part|case) 1)"
)
_UNRESOLVED = re.compile(r"[^\W\d]+//[^\W\d]+")
_CODE_OR_LINK = re.compile(r"`[^`]*`|://\S*")


class Agreement:
    def __init__(self, source: str) -> None:
        self._words = set(_AFTER_TAG.findall(source)) - _NOT_PLURAL

    def doubts(self, text: str) -> Iterator[tuple[str, str]]:
        """Each doubtful word of a printed text, with what to say of it."""
        for words in sorted(words for words in self._words if words in text):
            if re.search(rf"{_A_COUNT_OF_ONE}[$*]*\s+{words}\b", text):
                cure = "If that is a noun, write it like row(s) or leaf//leaves."
                yield words, f"'1 {words}' is printed. {cure}"
        for pair in _UNRESOLVED.findall(_CODE_OR_LINK.sub("", text)) if "//" in text else []:
            yield (
                pair,
                f"'{pair}' prints as it stands. Put it just after a number, or use plural().",
            )
