"""One step of typed arithmetic, worked out within the marker's limits."""

from quizgen.calculation import combined
from quizgen.exact import Exact
from quizgen.irrational.digits import NoValueError
from quizgen.kinds.reading.numerals import check_exponent
from quizgen.kinds.reading.values import INFINITY, MOST_DIGITS, Amount, Unreadable


def worked(sign: str, *operands: Amount) -> Amount:
    left, right = operands[0], operands[-1]
    values = (left.value, right.value) if len(operands) == 2 else (left.value,)
    rounded = bool(left.places or right.places or left.from_decimals or right.from_decimals)
    return Amount(bounded(calculate(sign, *values)), sign, operands, from_decimals=rounded)


def calculate(sign: str, *values: Exact) -> Exact:
    if sign == "^":
        check_exponent(values[1])
        if not any(values):
            raise Unreadable("Zero to the power of zero has no value.")
    try:
        return combined(sign, values)
    except (ZeroDivisionError, NoValueError) as error:
        raise without_value(error) from None


def without_value(error: ArithmeticError) -> Unreadable:
    if isinstance(error, ZeroDivisionError):
        return Unreadable("That divides by zero.")
    return Unreadable(f"That cannot be worked out: {error}.")


def bounded(value: Exact) -> Exact:
    top, bottom = value.as_integer_ratio()
    if abs(top) >= INFINITY or bottom >= INFINITY:
        raise Unreadable(f"A value in that has over {MOST_DIGITS} digits.")
    return top if bottom == 1 else value
