"""What holding papers to equal work achieves, and what it costs."""

import sys
import time
from collections import Counter

from quizgen.authoring.building.sizes import size_of
from quizgen.authoring.loading.banks import load_bank
from quizgen.authoring.loading.template import Template
from quizgen.classroom.papers.drawing import Placing, draw_paper, of_equal_work
from quizgen.classroom.papers.workload import steps_in

PAPERS = 40


def measured(place: Placing, seed: str) -> tuple[float, int, str, float]:
    """Seconds, how many sets of lengths, the range of steps, and the commonest key's share."""
    started = time.process_time()
    questions = [draw_paper([place], seed, str(id))[1][0] for id in range(PAPERS)]
    seconds = time.process_time() - started
    lengths = {
        (
            *filter(None, map(size_of, each.given.values())),
            *(p.answer.count(",") for p in each.parts if p.kind == "list"),
        )
        for each in questions
    }
    steps = list(map(steps_in, questions))
    keys = zip(*([part.answer for part in each.parts] for each in questions), strict=True)
    commonest = max(max(Counter(own).values()) for own in keys) / PAPERS
    return seconds, len(lengths), f"{min(steps)}-{max(steps)}", commonest


def built_in() -> dict[str, Template]:
    banks = map(load_bank, ("all", "classification", "boosting"))
    return {name: template for bank in banks for name, template in bank.templates.items()}


def main(seed: str = "equal") -> None:
    free_total = held_total = trials_total = 0.0
    print(f"{'template':22} lengths   steps            commonest key   time")
    for name, template in built_in().items():
        template.draw(0)
        started = time.process_time()
        [place] = of_equal_work([Placing(template)], seed)
        trials_total += time.process_time() - started
        free, held = measured(Placing(template), seed), measured(place, seed)
        free_total, held_total = free_total + free[0], held_total + held[0]
        print(
            f"{name:22} {free[1]:2} > {held[1]:<2}   {free[2]:>5} > {held[2]:<6}   "
            f"{free[3]:4.0%} > {held[3]:<4.0%}     x{held[0] / free[0]:.1f}"
        )
    print(f"CPU seconds: {free_total:.1f} free, {held_total:.1f} held, {trials_total:.1f} trials")


if __name__ == "__main__":
    main(*sys.argv[1:])
