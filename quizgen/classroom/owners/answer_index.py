"""For each numeric part, an index from a typed value to the papers on which it is expected."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from quizgen.classroom.issued import Paper, slots
from quizgen.exact import Exact
from quizgen.kinds import kind_named
from quizgen.kinds.reading.values import Answer
from quizgen.marking.answers import read
from quizgen.marking.given_keys import read_key
from quizgen.question import Part

Value = tuple[int, ...]  # an answer's numbers, in units of the last decimal place

_FEWEST_PLACES = 2
_ROUGH = 20  # rounding too far still counts if it moves a number by no more than 1 part in 20


@dataclass(slots=True)
class Holders:
    """The papers on which one value is the key, and those on which a named mistake gives it."""

    as_key: set[str] = field(default_factory=set)
    as_mistake: set[str] = field(default_factory=set)
    whole: int | None = None  # the value, if it is a single whole number

    @property
    def count(self) -> int:
        return len(self.as_key) + len(self.as_mistake)

    def include(self, paper: str) -> bool:
        return paper in self.as_key or paper in self.as_mistake


class AnswerIndex:
    def __init__(self, papers: Iterable[Paper]) -> None:
        self._parts: dict[str, _PartIndex] = {}
        self.papers: list[str] = []
        for paper in papers:
            self.papers.append(paper.id)
            for label, _, _, part in slots(paper.read()):
                if label not in self._parts:
                    self._parts[label] = _PartIndex(part)
                self._parts[label].add(paper.id, part)
        self.personal = [label for label, part in self._parts.items() if len(part.keys) > 1]
        shared = {label: part for label, part in self._parts.items() if len(part.keys) == 1}
        # Counts often match by chance, so a shared paper uses them only if it has nothing else.
        self.shared = [label for label in shared if not shared[label].is_count] or list(shared)

    def look_up(self, answers: Mapping[str, str], labels: Iterable[str]) -> list[Holders]:
        """An entry for each of these parts that was answered with numbers."""
        found = (self._parts[label].holders(answers.get(label, "")) for label in labels)
        return [holders for holders in found if holders]


class _PartIndex:
    def __init__(self, first: Part) -> None:
        self._first = first
        self._places = max(first.places, _FEWEST_PLACES)
        self._by_value: dict[Value, Holders] = defaultdict(Holders)
        self._by_key: dict[str, list[Holders]] = {}
        self._by_typed: dict[str, Holders | None] = {}
        self.keys: set[str] = set()
        kind = kind_named(first.kind)
        self.is_count = kind.is_numeric and not kind.is_rounded

    def add(self, paper: str, part: Part) -> None:
        for holders in self._of_key(part.answer):
            holders.as_key.add(paper)
            self.keys.add(part.answer)
        for mistake in part.mistakes:
            for holders in self._of_key(mistake.gives):
                if paper not in holders.as_key:
                    holders.as_mistake.add(paper)

    def holders(self, typed: str) -> Holders | None:
        if typed not in self._by_typed:
            numbers = _typed_numbers(self._first, typed)
            value = self._rounded(numbers, self._places)
            self._by_typed[typed] = self._of_value(value) if numbers else None
        return self._by_typed[typed]

    def _of_key(self, key: str) -> list[Holders]:
        if key not in self._by_key:
            numbers = _key_numbers(self._first, key)
            self._by_key[key] = list(map(self._of_value, self._ways_to_write(numbers)))
        return self._by_key[key]

    def _of_value(self, value: Value) -> Holders:
        holders = self._by_value[value]
        if len(value) == 1 and value[0] % 10**self._places == 0:
            holders.whole = value[0] // 10**self._places
        return holders

    def _ways_to_write(self, numbers: tuple[Exact, ...]) -> set[Value]:
        """Rounded as asked, cut off, or rounded a little too far."""
        if not numbers:
            return set()
        fine = self._rounded(numbers, self._places)
        if all(number.denominator == 1 for number in numbers):
            return {fine}
        cut = tuple(int(number * 10**self._places) for number in numbers)
        ways = {fine, cut, self._rounded(numbers, self._first.places)}
        for places in range(self._places):
            rough = self._rounded(numbers, places)
            if all(_ROUGH * abs(a - b) <= abs(b) for a, b in zip(rough, fine, strict=True)):
                ways.add(rough)
        return ways

    def _rounded(self, numbers: tuple[Exact, ...], places: int) -> Value:
        scale, unit = 10**places, 10 ** (self._places - places)
        return tuple(
            (2 * n.numerator * scale + n.denominator) // (2 * n.denominator) * unit for n in numbers
        )


def _key_numbers(part: Part, key: str) -> tuple[Exact, ...]:
    """Empty for a letter or a yes, which match by chance too often to tell papers apart."""
    numbers = read_key(part.kind, key)
    return () if isinstance(numbers, str) else numbers


def _typed_numbers(part: Part, typed: str) -> tuple[Exact, ...]:
    answer = read(part, typed)
    return tuple(chain[-1].value for chain in answer.numbers) if isinstance(answer, Answer) else ()
