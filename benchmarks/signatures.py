"""Simulates classes, and counts the rows and files that the answers' signature queries."""

import random
import sys
import time
from collections import Counter
from fractions import Fraction

from quizgen.authoring.loading.banks import load_bank
from quizgen.classroom.owners.answer_index import AnswerIndex
from quizgen.classroom.owners.signature import Signatures
from quizgen.classroom.papers.drawing import Placing, draw_paper, of_equal_work

# Five numeric parts each. In the last two, most are counts with only three to six possible keys.
# The measure's constants were chosen without `unseen`.
SHEETS = {
    "gains": ("node-error", "split-gain", "gain-from-means", "subtree-wins"),
    "lists": ("weakest-link", "best-subtree", "gamma-range"),
    "mixed": ("one-se-rule", "leaf-cap", "penalised-score", "split-checks"),
    "counts": ("leaves-and-depth", "size-range"),
    "unseen": ("prune-vs-stop", "ridge-analogy", "leaf-cap", "spot-gain-error"),
}
SIZES = (10, 30, 100, 300)
RIGHT = (0.3, 0.5, 0.7, 0.9)
WEAK = (0.15, 0.3)
NUMERIC = ("number", "count", "list", "interval")
ABSENT, RESUBMITTING = 0.1, 0.05


class Pool:
    """Papers to make classes from, each with its numeric parts by label."""

    def __init__(self, templates: tuple[str, ...], size: int) -> None:
        bank = load_bank("all")
        chosen = of_equal_work([Placing(bank.template(name)) for name in templates], "signatures")
        self.papers, self.parts = {}, {}
        for id in map(str, range(size)):
            self.papers[id], questions = draw_paper(chosen, "signatures", id)
            self.parts[id] = {
                label: part
                for number, question in enumerate(questions, 1)
                for label, part in zip(question.labels(number), question.parts, strict=True)
                if part.kind in NUMERIC
            }
        self.ids = list(self.papers)

    def signatures(self, ids: list[str]) -> Signatures:
        return Signatures(AnswerIndex(self.papers[id] for id in ids))

    def row(self, rng: random.Random, id: str, right: float) -> dict[str, str]:
        """Students differ: each one's chance of a right answer is drawn about the class's."""
        ability = rng.betavariate(4 * right, 4 * (1 - right))
        return {
            label: self.answer(rng, id, label, rng.random() < ability) for label in self.parts[id]
        }

    def four_right(self, rng: random.Random, id: str) -> dict[str, str]:
        wrong = rng.choice(list(self.parts[id]))
        return {label: self.answer(rng, id, label, label != wrong) for label in self.parts[id]}

    def answer(self, rng: random.Random, id: str, label: str, is_right: bool) -> str:
        part = self.parts[id][label]
        if is_right:
            return _written(rng, part.answer)
        how = rng.choices(("mistake", "slip", "blank", "guess"), (35, 30, 15, 20))[0]
        if how == "blank":
            return ""
        if how == "guess":  # the hardest kind: a value that is right on some other paper
            return _written(rng, self.parts[rng.choice(self.ids)][label].answer)
        if how == "mistake" and part.mistakes:
            return _written(rng, rng.choice(part.mistakes).gives)
        return _written(rng, part.answer, slipped=True)


def _written(rng: random.Random, key: str, slipped: bool = False) -> str:
    items = [item.strip() for item in key.strip("[]()").split(",")]
    finite = [at for at, item in enumerate(items) if "oo" not in item]
    slip_at = rng.choice(finite) if slipped else None
    places = rng.choice((None, 2, 2, 3, 1))
    for at in finite:
        value = Fraction(items[at])
        if at == slip_at:
            step = rng.choice((-10, -2, -1, -1, 1, 1, 2, 10))
            value = rng.choice((value + step, value + step, value * 2, value / 2, -value))
        is_exact = places is None or value.denominator == 1
        items[at] = str(value) if is_exact else f"{float(value):.{places}f}"
    return f"[{', '.join(items)})" if key[0] in "[(" else ", ".join(items)


def simulate(pool: Pool, other: Pool, size: int, classes: int, seed: int = 0) -> Counter[str]:
    """Counts, for each kind of trial, how many were made and how many were queried."""
    rng, counts = random.Random(seed), Counter[str]()

    def count(trial: str, is_queried: object) -> None:
        counts[trial] += 1
        counts[f"{trial} queried"] += bool(is_queried)

    for at in range(classes):
        ids, right = rng.sample(pool.ids, size), RIGHT[at % len(RIGHT)]
        signatures = pool.signatures(ids)
        absent = {id for id in ids if rng.random() < ABSENT}
        present = [id for id in ids if id not in absent]
        rows = {id: pool.row(rng, id, right) for id in present}
        for id in present:
            own = [rows[id]] + [pool.row(rng, id, right)] * (rng.random() < RESUBMITTING)
            for row, rank in zip(own, signatures.ranks(own, id), strict=True):
                count("honest", signatures.misfit(row, id, absent, rank))
        for _ in range(size // 3):
            writer, named = rng.sample(present, 2)
            row = pool.four_right(rng, writer)
            for trial, stray in (("wrong id", row), ("any wrong id", rows[writer])):
                both = rng.sample([stray, rows[named]], 2)
                rank = signatures.ranks(both, named)[both.index(stray)]
                count(trial, signatures.misfit(stray, named, absent | {writer}, rank))
            count("copied", signatures.misfit(row, named, absent))
        for weak in WEAK:
            count(
                f"weak {weak}", signatures.fit_nobody([(pool.row(rng, id, weak), id) for id in ids])
            )
        for trial, source in (("same templates", pool), ("other templates", other)):
            earlier = [source.row(rng, rng.choice(source.ids), right).values() for _ in ids]
            file = [
                (dict(zip(pool.parts[id], answers, strict=True)), id)
                for id, answers in zip(ids, earlier, strict=True)
            ]
            count(trial, signatures.fit_nobody(file))
    return counts


def share(counts: Counter[str], trial: str) -> float:
    return counts[f"{trial} queried"] / counts[trial]


def main(rows: int) -> None:
    pools = {name: Pool(templates, 1000) for name, templates in SHEETS.items()}
    trials = ["wrong id", "any wrong id", "copied", "same templates", "other templates"]
    trials += [f"weak {weak}" for weak in WEAK]
    print("| Sheet | Class | honest, in 10,000 |", " | ".join(trials), "|")
    for name, pool in pools.items():
        other = pools["mixed" if name == "gains" else "gains"]
        for size in SIZES:
            counts = simulate(pool, other, size, max(rows // size, len(RIGHT)))
            shares = " | ".join(f"{share(counts, trial):.1%}" for trial in trials)
            print(f"| {name} | {size} | {10_000 * share(counts, 'honest'):.0f} | {shares} |")


def time_large_class(size: int = 3000) -> None:
    pool, rng = Pool(SHEETS["gains"], size), random.Random(0)
    rows = {id: pool.row(rng, id, 0.5) for id in pool.ids[: size * 9 // 10]}
    absent = set(pool.ids) - set(rows)
    start = time.process_time()
    signatures = pool.signatures(pool.ids)
    for id, row in rows.items():
        signatures.misfit(row, id, absent)
    print(f"{size:,} papers: {time.process_time() - start:.2f} s of CPU")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 12_000)
    time_large_class()
