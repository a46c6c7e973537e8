"""How many pages the papers take that `worksheet --count` chooses, and their CPU time."""

import sys
import time
from collections import Counter

from pypdfium2 import PdfDocument

from quizgen.authoring.loading.banks import load_bank
from quizgen.classroom.papers.choosing import Wanted, choose
from quizgen.render.formats import Page
from quizgen.render.sheets import Sheet, paper

BANKS = ("all", "tree-controls", "pruning", "classification", "boosting")
PAGES: tuple[Page, ...] = ("a4", "letter")


def main(count: int = 5, seeds: int = 40) -> None:
    for name in BANKS:
        bank, lengths, lone, seconds = load_bank(name), Counter[int](), 0, 0.0
        for seed in range(seeds):
            picks = choose(bank, Wanted(count=count), str(seed))
            questions = [pick.content.draw(seed) for pick in picks]
            for page in PAGES:
                started = time.process_time()
                pdf = paper(Sheet("Week 3", "311045", questions, page=page), "pdf")
                seconds += time.process_time() - started
                *others, last = PdfDocument(pdf)
                lengths[len(others) + 1] += 1
                lone += last.get_textpage().get_text_range().startswith("Words used")
        spread = ", ".join(f"{papers} of {pages}" for pages, papers in sorted(lengths.items()))
        each = 1000 * seconds / lengths.total()
        print(f"{name:15} {spread} pages; {lone} end in a lone glossary; {each:.0f} ms a paper")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
