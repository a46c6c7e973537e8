"""Finds ways to pick the right option from its looks alone."""

import re
from collections import defaultdict
from collections.abc import Sequence

from quizgen.authoring.building.option_values import option_value
from quizgen.exact import Exact
from quizgen.question import LETTERS, Part

_UNSEEN = re.compile(r"\\[A-Za-z]{2,}|[$`*{}\\^_]")
_LEAST_SHARE = 0.6
_LEAST_LEAD = 0.25  # over a blind guess


class Clues:
    """For each rule of thumb, how often a student who knew nothing else would be right."""

    def __init__(self) -> None:
        self._draws, self._blind = 0, 0.0
        self._wins: defaultdict[str, float] = defaultdict(float)

    def add(self, part: Part) -> None:
        right = {LETTERS.index(letter) for letter in part.answer.split(",")}
        blind = len(right) / len(part.options)
        self._draws += 1
        self._blind += blind
        for clue, picked in _picks(part.options).items():
            self._wins[clue] += len(right & picked) / len(picked) if picked else blind

    def strongest(self, leeway: float) -> tuple[str, float] | None:
        """The clue that wins most often and its share of draws, if that is too often."""
        clue = max(self._wins, key=self._wins.__getitem__)
        share, blind = self._wins[clue] / self._draws, self._blind / self._draws
        return (clue, share) if share > max(_LEAST_SHARE, blind + _LEAST_LEAD) + leeway else None


def _picks(options: Sequence[str]) -> dict[str, set[int]]:
    lengths = [len(_UNSEEN.sub("", option)) for option in options]
    alike = max(2, max(lengths) / 25)  # the eye cannot tell lengths this close apart
    with_digits = {at for at, option in enumerate(options) if re.search(r"\d", option)}
    without = set(range(len(options))) - with_digits
    values = enumerate(map(option_value, options))
    numbers = {at: value for at, value in values if isinstance(value, Exact)}
    ranked = sorted(numbers, key=numbers.__getitem__) if len(numbers) > 2 else []
    return {
        "the longest option": {at for at, n in enumerate(lengths) if n >= max(lengths) - alike},
        "the shortest option": {at for at, n in enumerate(lengths) if n <= min(lengths) + alike},
        "the only option with a number": with_digits if len(with_digits) == 1 else set(),
        "the only option with no number": without if len(without) == 1 else set(),
        "the largest number": set(ranked[-1:]),
        "the smallest number": set(ranked[:1]),
        "the middle number": set(ranked[(len(ranked) - 1) // 2 : len(ranked) // 2 + 1]),
    }
