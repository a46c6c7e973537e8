r"""The grammar of arithmetic, worked out exactly as it is read. Each result keeps its operands.

sum     = product {("+" | "-") product}
product = signed {("*" | "/") signed | signed that starts with an unspaced "(" or a function}
signed  = ["+" | "-"] atom ["^" (signed | "{" sum "}")]
atom    = (numeral | mixed number) ["%"] | "(" sum ")" | "\frac" "{" sum "}" "{" sum "}"
        | "e" | function (atom | "{" sum "}")
function = "√" | "sqrt" ["[" sum "]"] | "cbrt" | "ln" | "exp" | "log" with its base
"""

import re
from collections.abc import Callable

from msgspec.structs import replace

from quizgen.exact import ratio
from quizgen.kinds.reading.cleaning import closes_last
from quizgen.kinds.reading.function_calls import LOG, is_function, read_call
from quizgen.kinds.reading.numerals import NUMERAL, read_decimal, read_numeral
from quizgen.kinds.reading.operations import worked
from quizgen.kinds.reading.said_twice import TWO_READINGS, is_decimal_of, may_restate
from quizgen.kinds.reading.values import Amount, Unreadable, quoted

TOKENS = rf"[-+/^(){{}}]|\d++(?![.,…e])|{NUMERAL}|{LOG}|\*\*|\\?[^\W\d_]+|\S"
_TOKEN = re.compile(f"({TOKENS})")
SYNONYMS = {"**": "^", "x": "*", "times": "*", "plus": "+", "minus": "-", "percent": "%"}
SYNONYMS |= {rf"\{name}": name for name in ("ln", "exp", "log")} | {r"\sqrt": "√", "cbrt": "∛"}
_ZERO, _ONE, _HUNDRED = Amount(0), Amount(1), Amount(100)
_END = ""
_AFTER_A_PRODUCT = frozenset([_END, ")", "}", "+", "-", "^"])
_OPERATORS = _AFTER_A_PRODUCT | {"*", "/"}

_PLAIN = re.compile(r"(-?\d++)(?:\.(\d++))?(?:/(\d++))?")
# 4×10^-3 is one decimal with its own places, just as 4e-3 is.
_SCIENTIFIC = re.compile(
    r"([+-]? ?[\d.,]+…?) ?[*x] ?10 ?(?:\^|\*\*) ?"
    r"(?:([+-]?\d+)|\(([+-]?\d+)\)|\{ ?([+-]?\d+) ?\})"
)
# 2x + 1 is not 2 × (+1), but 2 x -3 is a product.
_ALGEBRA = re.compile(r"[\d)](?:x ?[-+]| x ?\+| x ?- )")
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_DATE = re.compile(
    r"(?=\w++[-/])(?:"
    r"(?:(?:19|20)\d\d[-/]\d\d?[-/]\d\d?|\d\d?[-/]\d\d?[-/](?:19|20)\d\d)(?:[ t][\d:]+)?"
    rf"|(?:\d\d?[-/]{_MONTH}|{_MONTH}[-/]\d+)(?:[-/]\d+)?)"
)


def read_arithmetic(text: str) -> Amount:
    """Reads cleaned text that holds one number or one calculation, and nothing else."""
    if plain := _PLAIN.fullmatch(text):  # the commonest answers have nothing to parse
        whole, decimals, bottom = plain.groups("")
        amount = read_decimal(whole, decimals)
        return worked("/", amount, read_decimal(bottom)) if bottom else amount
    refuse_date(text)
    if "x" in text and _ALGEBRA.search(text):
        raise Unreadable("That `x` could be an unknown: to multiply, use `*`.")
    if "10" in text and (scientific := _SCIENTIFIC.fullmatch(text)):
        text = f"{scientific[1]}e{scientific[scientific.lastindex or 0]}"
    return Parser(_TOKEN.split(text)).whole()


def is_date(text: str) -> bool:
    """Whether it is what a spreadsheet makes of a fraction such as 25/6."""
    return bool(_DATE.fullmatch(text.lower()))


def refuse_date(text: str) -> None:
    if _DATE.fullmatch(text):
        raise Unreadable("That looks like a date: a spreadsheet may have changed what was typed.")


class Parser:
    worked: Callable[..., Amount] = staticmethod(worked)

    def __init__(self, pieces: list[str], synonyms: dict[str, str] = SYNONYMS) -> None:
        """Every second piece is a token, and each of the others is the space before one."""
        self.spaces, tokens = pieces[::2], pieces[1::2]
        self.tokens: list[str] = [*map(synonyms.get, tokens, tokens), _END]
        self.at = self.nested = 0
        self.aside: tuple[int, Amount] | None = None  # a last factor with no sign, and its start

    def whole(self) -> Amount:
        """All the tokens, unless a bracket at their end may only say the rest again."""
        amount = self.sum()
        if self.aside:
            start, aside = self.aside
            before, bracket = "".join(self.tokens[:start]), "".join(self.tokens[start:])
            # Nobody restates 3 as (3).
            if closes_last(bracket) and before != bracket[1:-1]:
                self.tokens[start], self.at = _END, 0
                if may_restate(self.sum(), aside):
                    raise Unreadable(TWO_READINGS)
        return amount

    def sum(self, closing: str = _END) -> Amount:
        """As far as the bracket that closes it, or the end."""
        amount = self.product()
        while (sign := self.tokens[self.at]) in ("+", "-"):
            self.at += 1
            amount = self.worked(sign, amount, self.product())
        if sign != closing:
            raise Unreadable(self.complaint(closing))
        self.at += 1
        return amount

    def product(self) -> Amount:
        start, amount, sign = self.at, self.signed(), ""
        while (token := self.tokens[self.at]) not in _AFTER_A_PRODUCT:
            if token in ("*", "/"):
                sign = token
                start = self.at = self.at + 1
                factor = self.signed()
            elif not self.starts_factor(token):
                break
            elif sign == "/" and not (
                self.spaces[self.at] and self.tokens[self.at - 1].isdecimal()
            ):
                what = "bracket" if token in "([" else "factor"
                raise Unreadable(
                    f"That {what} could be above or below the line: "
                    "put `*` before it, or the whole divisor in brackets."
                )
            else:
                sign, previous, start = "*", self.tokens[start], self.at
                factor = self.signed()
                if is_decimal_of(amount, factor):
                    raise Unreadable(TWO_READINGS)
                # Brackets side by side, as in 2(1/3)(2/3), only ever multiply.
                if self.tokens[self.at] == _END and previous != "(":
                    self.aside = start, factor
            amount = self.worked(sign, amount, factor)
        return amount

    def starts_factor(self, token: str) -> bool:
        """Whether what comes next multiplies with no sign, as in `2(3)` and `0.5 ln 3`."""
        if token in ("(", "["):
            return not self.spaces[self.at]
        return is_function(token) or self.tokens[self.at : self.at + 2] == ["e", "^"]

    def signed(self) -> Amount:
        if (sign := self.tokens[self.at]) in ("+", "-"):
            self.at += 1
        start, amount = self.at, self.atom()
        if self.tokens[self.at] == "^":
            self.at += 1
            power = self.braced() if self.tokens[self.at] == "{" else self.signed()
            is_e = self.tokens[start] == "e"
            amount = self.worked("exp", power) if is_e else self.worked("^", amount, power)
        if sign != "-":
            return amount
        if amount.sign:
            return self.worked("-", _ZERO, amount)
        return Amount(-amount.value, places=amount.places, runs_on=amount.runs_on)

    def atom(self) -> Amount:
        token = self.tokens[self.at]
        if token.isdecimal() or _is_numeral(token):
            self.at += 1
            amount = read_numeral(token)
            return amount if self.tokens[self.at] in _OPERATORS else self.completed(amount, token)
        if token == "(" or (token == "[" and self.at):  # an answer that opens with [ is a list
            self.at += 1
            return self.sum(")" if token == "(" else "]")
        if self.take(r"\frac"):
            return self.worked("/", self.braced(), self.braced())
        if self.take("e"):
            return self.worked("exp", _ONE)
        if is_function(token):
            return read_call(self, token)
        raise Unreadable(self.complaint("("))

    def completed(self, amount: Amount, numeral: str) -> Amount:
        """A numeral that has just been read, with any fraction or % that belongs to it."""
        is_divisor = self.tokens[self.at - 2] == "/"
        if numeral.isdecimal() and (fraction := self.mixed_part()):
            amount = self.worked("+", amount, fraction)
        if not self.take("%"):
            return amount
        if is_divisor:
            raise Unreadable("That % could belong to the fraction or to its last number.")
        if amount.places is None:
            return self.worked("/", amount, _HUNDRED)
        return replace(amount, value=ratio(amount.value, 100), places=amount.places + 2)

    def braced(self) -> Amount:
        if not self.take("{"):
            raise Unreadable(self.complaint("{"))
        return self.sum("}")

    def mixed_part(self) -> Amount | None:
        """The fraction that follows a whole number, as in `4 1/6`."""
        whole_at = self.at - 1
        match self.tokens[self.at : self.at + 7]:
            case [top, "/", bottom, *_] if top.isdecimal() and bottom.isdecimal():
                self.at += 3
                # In 1/2 1/2 the first 2 already belongs to a fraction.
                unclear = {"/", "^"}
            case ["\\frac", "{", top, "}", "{", bottom, "}"] if (top + bottom).isdecimal():
                self.at += 7
                unclear = {"^"}
            case _:
                return None
        before = [token for token in self.tokens[:whole_at] if token not in ("+", "-")][-1:]
        if unclear.intersection([*before, self.tokens[self.at]]):
            raise Unreadable("Put that mixed number in brackets, to show where it starts and ends.")
        fraction = self.worked("/", Amount(int(top)), Amount(int(bottom)))
        if int(top) >= int(bottom):
            whole = self.tokens[whole_at]
            raise Unreadable(
                f"{whole} {top}/{bottom} is not a proper mixed number: "
                f"did you mean `{whole} + {top}/{bottom}` or `{whole} * {top}/{bottom}`?"
            )
        return fraction

    def take(self, token: str) -> bool:
        if self.tokens[self.at] != token:
            return False
        self.at += 1
        return True

    def complaint(self, wanted: str) -> str:
        found = self.tokens[self.at]
        after_number = wanted not in ("(", "{")
        if found == "%":
            return "A % sign belongs straight after a number."
        if after_number and found == "(":
            return "A space before a bracket is unclear: to multiply, put `*` there."
        if after_number and (_is_numeral(found) or found == r"\frac"):
            return "There are two numbers with no sign between them."
        if found in _OPERATORS:
            if wanted == "{":
                return "A LaTeX fraction needs both of its parts in braces."
            return "The brackets do not pair up." if after_number else "A number is missing."
        return f"{quoted(found)} is not part of a number."


def _is_numeral(token: str) -> bool:
    return token[:1].isdecimal() or (token[:1] == "." and token != ".")
