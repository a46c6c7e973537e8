"""A formula in a part's variables: the grammar of arithmetic, with a variable as one more atom."""

import re
from functools import lru_cache
from typing import Any

from quizgen.exact import Exact, magnitude
from quizgen.irrational.digits import NoValueError
from quizgen.irrational.notation import FUNCTIONS, GREEK, OPERATIONS
from quizgen.kinds.reading.arithmetic import SYNONYMS, TOKENS, Parser
from quizgen.kinds.reading.numbers import LINK_SIGN, clean_numbers, symbols_in, ungrouped
from quizgen.kinds.reading.operations import without_value, worked
from quizgen.kinds.reading.surroundings import bare, unhedged
from quizgen.kinds.reading.values import Amount, Prompt, TypedFormula, Unreadable, quoted
from quizgen.quotients import Quotient, as_quotient

_ANY_VARIABLES = (*GREEK, *"abcdfghijklmnopqrstuvwxyz")  # where a part names none
# What is typed for a Greek letter on a keyboard that has none. `e` is taken by the number.
_STAND_INS = {name: (name[0],) for name in GREEK if name[0] != "e" and name != "tau"} | {
    "alpha": ("a", "alfa"),
    "gamma": ("g", "y"),
    "lambda": ("l", "lamda"),
}
_WORDS = ("times", "plus", "minus", "sqrt", "ln", "log", "exp")
_TOKEN = re.compile(f"( *)({'|'.join(_WORDS)}|{TOKENS})")
_INDEX_START = re.compile(r"(?<=[a-z])(?=\d)")
_PLAIN_WORDS = Prompt()


def read_formulas(typed: str, variables: tuple[str, ...]) -> list[TypedFormula]:
    """Each link of `RSS + α·leaves = 31/6 + 3α = 5.17 + 3α` that is in these variables."""
    *steps, last = LINK_SIGN.split(bare(ungrouped(clean_numbers(typed)), _PLAIN_WORDS))
    formulas = []
    for step in steps:
        try:
            formulas.append(_FormulaParser(step, variables).formula())
        except Unreadable:
            if not symbols_in(step):
                raise
    formulas.append(_FormulaParser(last, variables).formula())
    _refuse_an_equation(typed, variables)
    return formulas


def _refuse_an_equation(typed: str, variables: tuple[str, ...]) -> None:
    """The `a` of `a = 9 + 3a` is no label. Capitals still count here, since `A` may be one."""
    label, _, rest = typed.partition("=")
    if (label := label.strip()) in _spellings(variables) and label in _pieces(rest, variables):
        raise Unreadable(f"That is an equation, with {quoted(label)} on both sides.")


@lru_cache(256)
def _spellings(variables: tuple[str, ...]) -> dict[str, str]:
    """The variable that each spelling means, the longest spelling first."""
    names: dict[str, str] = {}
    stand_ins: dict[str, str] = {}
    for name in variables or _ANY_VARIABLES:
        stem, _, index = _INDEX_START.sub("_", name).partition("_")
        for end in (f"_{index}", f"_{{{index}}}", index) if index else ("",):
            names[stem + end] = names[GREEK.get(stem, stem) + end] = name
            stand_ins |= {letter + end: name for letter in _STAND_INS.get(stem, ())}
    names = stand_ins | names  # a variable that is called `a` keeps its letter
    return {spelled: names[spelled] for spelled in sorted(names, key=len, reverse=True)}


def _pieces(text: str, variables: tuple[str, ...]) -> list[str]:
    """As `Parser` takes them. A word that is made of variables is a token for each."""
    pieces: list[str] = []
    at = 0
    while found := _TOKEN.match(text, at):
        space, token = found.groups()
        if token[0].isalpha() and token not in _WORDS:
            token = _variable_at(text[found.start(2) :], variables) or token
        pieces += space, token
        at += len(space + token)
    return [*pieces, ""]


def _variable_at(text: str, variables: tuple[str, ...]) -> str:
    """`ab` starts with one only if the whole word is made of them, and the part names them."""
    spellings, first = _spellings(variables), ""
    while found := next(filter(text.startswith, spellings), ""):
        first, text = first or found, text.removeprefix(found)
        if not variables:
            break
    return "" if text[:1].isalpha() else first


class _FormulaParser(Parser):
    """An amount's value may be a Quotient here."""

    def __init__(self, text: str, variables: tuple[str, ...]) -> None:
        self._names = _spellings(variables)
        synonyms = {word: sign for word, sign in SYNONYMS.items() if word not in self._names}
        super().__init__(_pieces(unhedged(text, _PLAIN_WORDS), variables), synonyms)
        self._decimals: dict[Exact, Amount] = {}

    def formula(self) -> TypedFormula:
        try:
            value = as_quotient(self.whole().value)
        except (ZeroDivisionError, NoValueError) as error:
            raise without_value(error) from None
        assert value is not None
        return TypedFormula(value, self._decimals)

    def atom(self) -> Amount:
        if name := self._names.get(self.tokens[self.at]):
            self.at += 1
            variable: Any = Quotient.variable(name)
            return Amount(variable)
        amount = super().atom()
        if amount.places:
            self._decimals[magnitude(amount.value)] = amount
        return amount

    def starts_factor(self, token: str) -> bool:
        is_fraction = token == r"\frac" and not self.tokens[self.at - 1][-1].isdecimal()
        return token in self._names or token == "(" or is_fraction

    def worked(self, sign: str, *operands: Amount) -> Amount:
        if not any(isinstance(one.value, Quotient) for one in operands):
            return worked(sign, *operands)
        if sign in FUNCTIONS:
            raise Unreadable("A variable cannot stand inside a root or a logarithm here.")
        return Amount(OPERATIONS[sign](*(one.value for one in operands)))

    def complaint(self, wanted: str) -> str:
        found = self.tokens[self.at]
        if found.isalpha():
            return f"{quoted(found)} is not a variable of this question."
        return super().complaint(wanted)
