"""What the words in a written time mean, in each language, from the Unicode CLDR."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from quizgen.classroom.tables.zones import ABBREVIATIONS

_LANGUAGES = """
    ar bg ca cs da de de_AT el es es_MX et fi fr fr_CA he hi hr hu id it ja ko lt lv ms nb nl pl
    pt pt_PT ro ru sk sl sr sv th tr uk vi zh zh_Hant
"""
# Words that join a date to a clock or make an ordinal. None of them marks a half of the day.
_JOINERS = """
    t at on of st nd rd th er um uhr à às alas ala ales alle ore om uur den kl klo o v в о στις lúc
    pukul saat tháng thg h hs hrs น
"""
_BETWEEN_WORDS = re.compile(r"[\s.,()/،、-]+")
_MOST_WORDS = 12


class Words(NamedTuple):
    """All that the words of one time say."""

    month: int | None = None
    weekday: int | None = None
    afternoon: bool | None = None
    zone: tuple[str, str] | None = None  # a CLDR metazone and its variant
    abbreviation: str | None = None


@lru_cache(maxsize=4096)
def read_words(text: str) -> frozenset[Words]:
    """Each way in which one language accounts for every word. English outranks the others."""
    words = tuple(filter(None, _BETWEEN_WORDS.split(text)))
    if not words:
        return frozenset([Words()])
    if len(words) > _MOST_WORDS:
        return frozenset()
    # Each step loads more data, so the commonest needs come first.
    for languages in (["en_GB"], _LANGUAGES.split()):
        for zones in (False, True):
            vocabularies = (_vocabulary(language, zones) for language in languages)
            if found := frozenset(way for each in vocabularies for way in _readings(words, each)):
                return found
    return frozenset()


def _readings(words: tuple[str, ...], vocabulary: dict[str, set[Words]]) -> Iterator[Words]:
    if not words:
        yield Words()
    for end in range(1, len(words) + 1):
        for said in vocabulary.get("".join(words[:end]), ()):
            for rest in _readings(words[end:], vocabulary):
                pairs = list(zip(said, rest, strict=True))
                if all(None in pair for pair in pairs):  # no piece of the time is given twice
                    yield Words._make(b if a is None else a for a, b in pairs)


@cache
def _vocabulary(language: str, zones: bool) -> dict[str, set[Words]]:
    from babel import Locale

    locale = Locale.parse(language)
    meanings: dict[str, set[Words]] = defaultdict(set)

    def add(phrase: str, said: Words) -> None:
        meanings[_BETWEEN_WORDS.sub("", unicodedata.normalize("NFKC", phrase).casefold())].add(said)

    for context in ("format", "stand-alone"):
        for width in ("wide", "abbreviated"):
            for month, name in locale.months[context][width].items():
                add(name, Words(month=month))
            for weekday, name in locale.days[context][width].items():
                add(name, Words(weekday=weekday))
    for width in ("wide", "abbreviated"):
        for half in ("am", "pm"):
            add(locale.day_periods["format"][width].get(half, half), Words(afternoon=half == "pm"))
    for phrase, afternoon in (("am", False), ("pm", True), ("vorm", False), ("nachm", True)):
        add(phrase, Words(afternoon=afternoon))
    add("sep", Words(month=9))
    for metazone, widths in locale.meta_zones.items() if zones else ():
        for names in widths.values():
            for variant, name in names.items():
                add(name, Words(zone=(metazone, variant)))
    add(locale.zone_formats["gmt"].replace("%s", ""), Words(abbreviation="gmt"))
    meanings.update({name: {Words(abbreviation=name)} for name in ABBREVIATIONS})
    quoted = re.findall("'([^']+)'", locale.date_formats["long"].pattern)  # the "de" of "5 de mayo"
    for joiner in (*_JOINERS.split(), *quoted):
        add(joiner, Words())
    return meanings
