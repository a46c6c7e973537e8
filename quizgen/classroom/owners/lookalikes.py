"""Finds the students whom a name or a mistyped id may mean. Neither ever identifies a row."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable

from quizgen.classroom.students import Student, folded, without_zeros

_LONGEST_ID = 100


class Names:
    def __init__(self, students: Iterable[Student]) -> None:
        self._by_word: dict[str, list[tuple[Student, frozenset[str]]]] = defaultdict(list)
        for student in students:
            words = _words(student.name)
            for word in words:
                self._by_word[word].append((student, words))

    def others(self, name: str, than: Student | None = None) -> list[Student]:
        """Who has this name, give or take order, accents and middle names, if `than` has not."""
        typed = _words(name)
        if than and _is_same_name(typed, _words(than.name)):
            return []
        sharing = (entry for word in sorted(typed) for entry in self._by_word.get(word, ()))
        return list(dict.fromkeys(each for each, words in sharing if _is_same_name(typed, words)))


class NearIds:
    def __init__(self, students: Iterable[Student]) -> None:
        self._shortened: dict[str, list[Student]] = defaultdict(list)
        self._by_characters: dict[str, list[tuple[Student, str]]] = defaultdict(list)
        for student in students:
            for id in {folded(id) for id in (student.id, student.login, student.email) if id}:
                self._by_characters[_in_order(id)].append((student, id))
                for short in _shortened(id):
                    self._shortened[short].append(student)

    def swapped(self, typed: str) -> set[Student]:
        """Whose id it is with two characters exchanged."""
        typed = folded(typed)
        alike = self._by_characters.get(_in_order(typed), ())
        return {each for each, id in alike if sum(map(str.__ne__, id, typed)) == 2}

    def mistyped(self, typed: str) -> set[Student]:
        """Whose id it is with about one character changed, added or dropped."""
        shorts = _shortened(folded(typed))
        return {each for short in shorts for each in self._shortened.get(short, ())}


def is_same_name(first: str, second: str) -> bool:
    return _is_same_name(_words(first), _words(second))


def are_other_names(first: str, second: str) -> bool:
    """Whether both are given, and have no word in common."""
    return bool(first and second) and _words(first).isdisjoint(_words(second))


def _words(name: str) -> frozenset[str]:
    letters = unicodedata.normalize("NFKD", name.casefold())
    return frozenset(re.sub("[-,.]", " ", re.sub("[\u0300-\u036f'’]", "", letters)).split())


def _is_same_name(first: frozenset[str], second: frozenset[str]) -> bool:
    """The same words, or one name lacks some. One shared word is not enough."""
    return first == second or (len(first & second) > 1 and (first < second or second < first))


def _in_order(id: str) -> str:
    return "".join(sorted(id))


def _shortened(id: str) -> set[str]:
    """The id less each character in turn. Ids that differ in one place share one of these."""
    spellings = {id[:_LONGEST_ID], without_zeros(id[:_LONGEST_ID])}
    return {each[:at] + each[at + 1 :] for each in spellings for at in range(len(each) + 1)} - {""}
