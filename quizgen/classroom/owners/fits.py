"""How well a row of answers fits each paper.

A fit is a log likelihood ratio: how much likelier the answers are from a student who worked on
that paper than from one who never saw it. A match counts for more the fewer papers share it.
"""

from math import hypot, log

from quizgen.classroom.owners.answer_index import Holders

# How a student's wrong answers fall: on any one named mistake, and on no value of their paper.
_EACH_MISTAKE, _OTHER = 0.25, 0.625


class Fits:
    """For a row with the `found` numbers, from a student who gets the share `right` right."""

    def __init__(self, found: list[Holders], papers: int, right: float) -> None:
        self._held = [each for each in found if each.count]
        self._papers, self._right = papers, right
        self._with_no_match = len(found) * log(_OTHER * (1 - right))

    def of(self, paper: str) -> float:
        matched = (each for each in self._held if each.include(paper))
        gains = (self._gains(each)[paper not in each.as_key] for each in matched)
        return self._with_no_match + sum(gains)

    def at_least(self, least: float) -> dict[str, float]:
        """Of the papers that have one of the numbers, those that fit this well.

        It takes the rarest numbers first, and drops each paper that can no longer get there.
        """
        start, rarest_first = self._with_no_match, sorted(self._held, key=lambda each: each.count)
        gains = list(map(self._gains, rarest_first))
        to_come = sum(as_key for as_key, _ in gains)
        fits: dict[str, float] = {}
        for each, (as_key, as_mistake) in zip(rarest_first, gains, strict=True):
            may_join = start + to_come >= least
            if not may_join:
                fits = {paper: fit for paper, fit in fits.items() if fit + to_come >= least}
            for papers, gain in ((each.as_key, as_key), (each.as_mistake, as_mistake)):
                for paper in papers if may_join else papers.intersection(fits):
                    fits[paper] = fits.get(paper, start) + gain
            to_come -= as_key
        return {paper: fit for paper, fit in fits.items() if fit >= least}

    def _gains(self, holders: Holders) -> tuple[float, float]:
        """What a match adds to a fit: as the key, and as a named mistake."""
        # A named mistake counts as a quarter of a key. So does the first paper with a value, since
        # one paper says little about how common the value is.
        papers = len(holders.as_key) + len(holders.as_mistake) / 4
        chance = max(papers - 0.75, 0.25) / self._papers
        if holders.whole is not None:  # slips and guesses often land on small whole numbers
            chance = hypot(chance, 0.5 / (abs(holders.whole) + 2))
        unmatched, odds = _OTHER * chance, self._right / (1 - self._right)
        return log(1 + odds / unmatched), log(1 + _EACH_MISTAKE / unmatched)
