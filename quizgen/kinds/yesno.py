"""Yes or no, in plain words or the question's own, perhaps with a reason."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from quizgen.english import as_prose
from quizgen.errors import QuizgenError
from quizgen.kinds.protocol import Kind
from quizgen.kinds.reading.cleaning import clean, normalise
from quizgen.kinds.reading.values import Answer, Key, Prompt, Unreadable
from quizgen.question import Part

_KEYS = ("yes", "no")
_PLAIN = {"yes": True, "y": True, "true": True, "no": False, "n": False, "false": False}
_BEFORE_REASON = re.compile(r" ?(?:[,;:!—…(]|\.(?= )|-+ | -)[-,;:!. ]*| because\b ?")
_NEGATED = re.compile(r"(?:\bnot|\bcannot|\bnever|n't)(?: be| been| get)? $")
_STANDS_ALONE = re.compile(r"(?:^|[,;:/(] ?|\b(?:or|not|and) )[yn](?:$|[,;:)!?])")


class YesNo(Kind):
    example, wanted, template_keys = "yes", "a condition, such as gain >= gamma", "words"
    most_guessable = 0.7

    def spell(self, value: Any, options: Sequence[object], ends: str) -> str | None:
        return _KEYS[not value] if isinstance(value, bool) else None

    def parse_key(self, text: str) -> Key:
        return _KEYS[_KEYS.index(text)]

    def rule_value(self, key: Key) -> Any:
        return key == "yes"

    def read(self, text: str, prompt: Prompt) -> Answer:
        if len(prompt.words) not in (0, 2):
            raise QuizgenError("words must be a pair: the word for yes, then the word for no.")
        return _read_verdict(clean(text), prompt.words)

    def form(self, prompt: Prompt) -> str:
        return "Type `{}` or `{}`.".format(*prompt.words or _KEYS)

    def how_to_answer(self, part: Part) -> str:
        return "Answer “{yes}” or “{no}”.".format_map(self.picks(part))

    def key_prose(self, part: Part, key: str) -> str:
        return self.picks(part)[key]

    def mention(self, part: Part, key: str) -> str:
        return f"“{self.picks(part).get(key) or as_prose(key)}”"

    def picks(self, part: Part) -> dict[str, str]:
        return dict(zip(_KEYS, map(as_prose, part.words or _KEYS), strict=True))


def _read_verdict(text: str, words: Sequence[str]) -> Answer:
    meanings, verdict = _vocabulary(tuple(words))
    said = set()
    at = 0
    while found := verdict.match(text, at):
        said.add(meanings[found[2]] != bool(found[1]))
        at = found.end()
    if not said:
        raise Unreadable("That does not start with a yes or a no.")
    reason = ""
    if at < len(text):
        if not (pause := _BEFORE_REASON.match(text, at)):
            raise Unreadable("Put a comma or `because` between the answer and a reason.")
        reason = text[pause.end() :]
    for found in verdict.finditer(reason):
        # In a reason, y and n are more often the response and the number of rows.
        if found[2] not in ("y", "n") or _STANDS_ALONE.search(reason):
            said.add(meanings[found[2]] != bool(_NEGATED.search(reason, 0, found.start(2))))
    if len(said) > 1:
        raise Unreadable("That says both yes and no.")
    picked, own = ("yes", 0) if said.pop() else ("no", 1)
    read_as = f"{picked} ({words[own]})" if words and words[own].lower() != picked else picked
    if any(char.isalnum() for char in verdict.sub("", reason)):
        read_as += "; the reason is not marked"
    return Answer(read_as, picked=picked)


@lru_cache(maxsize=256)
def _vocabulary(words: tuple[str, ...]) -> tuple[dict[str, bool], re.Pattern[str]]:
    meanings = _PLAIN | dict(zip(map(normalise, words), (True, False), strict=False))
    longest_first = sorted(filter(None, meanings), key=len, reverse=True)
    any_word = "|".join(map(re.escape, longest_first))
    return meanings, re.compile(rf" ?(?<!\w)(not )??({any_word})(?![-']?\w)")
