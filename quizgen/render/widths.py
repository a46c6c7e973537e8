"""About how wide text is, without setting it."""

from functools import lru_cache

from quizgen.render.shapes import CACHE_SIZE, at_real_length

# The narrowest place on a page is a little wider than this: a list in a step, in a column.
# What cannot break and may be wider has to be measured.
ALWAYS_FITS = 18

_EMS = {
    **dict.fromkeys(" \xa0.:!|'ijlft", 0.33),
    **dict.fromkeys("0123456789abcegrsz()[]{}/,;-", 0.5),
    **dict.fromkeys("dhknopquvxy", 0.57),
    **dict.fromkeys("ABCDEFGHIJKLNOPQRSTUVXYZwαβγδελμσ", 0.8),
    **dict.fromkeys("+−×÷±=≠≈<>≤≥→", 1.3),  # with the spaces round them
}
_OTHER_EMS = 1.05


@lru_cache(CACHE_SIZE)
def text_ems(text: str) -> float:
    return sum([_EMS.get(character, _OTHER_EMS) for character in at_real_length(text)])
