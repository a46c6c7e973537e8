"""What the readers make of typed text."""

from msgspec import Struct

from quizgen.calculation import Term
from quizgen.exact import Exact
from quizgen.kinds.reading.tolerance import Tolerance
from quizgen.quotients import Quotient

MOST_DIGITS = 400
_ESCAPES = {ord(char): f"\\{char}" for char in "\\`*_$[]<>&~|!#"}

# No readable number is this large, so an endless interval needs no case of its own.
INFINITY: int = 10**MOST_DIGITS


class Amount(Term, frozen=True):
    """A typed number or calculation. With no `places` or `from_decimals` it claims to be exact."""

    of: tuple["Amount", ...] = ()
    places: int | None = None  # for a lone decimal or whole number: the places typed
    runs_on: bool = False  # it ends in dots
    from_decimals: bool = False  # arithmetic whose inputs may have been rounded
    tolerance: Tolerance | None = None  # the part's, added once the answer is read


# The links of `250/3 = 83.33`. A lone number is a chain of one.
Chain = tuple[Amount, ...]

# A key: the numbers of a numeric kind, or else its spelling (`yes`, `b`, `a,c`).
Numbers = tuple[Exact, ...]
Key = Numbers | str


class TypedFormula(Struct, frozen=True):
    value: Quotient
    decimals: dict[Exact, Amount]  # those that were typed in it, by their size


class Answer(Struct, frozen=True, gc=False):
    read_as: str
    numbers: tuple[Chain, ...] = ()  # a number, a list's items or an interval's ends
    picked: str = ""  # for the other kinds, spelled as a key
    included: tuple[bool | None, ...] = ()  # for each end of an interval; None if it is not said
    formulas: tuple[TypedFormula, ...] = ()  # the links of an expression


class Prompt(Struct, frozen=True, gc=False):
    """All that a reader knows of a part."""

    options: tuple[str, ...] = ()
    words: tuple[str, ...] = ()
    units: tuple[str, ...] = ()
    ask: str = ""  # its nouns may follow a number, like units
    variables: tuple[str, ...] = ()


class Unreadable(Exception):  # the marker turns it into a verdict
    """Says why, as prose. Readers never see the key, so the reason cannot give it away."""


def quoted(typed: str) -> str:
    """A piece of the student's text, made safe to stand in prose."""
    shown = "".join([char if char.isprintable() else "\ufffd" for char in typed[:30]])
    return f"“{shown.translate(_ESCAPES)}”"
