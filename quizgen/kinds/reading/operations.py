"""One step of typed arithmetic, worked out within the marker's limits."""

from quizgen.irrational.digits import NoValueError, worked_out
from quizgen.kinds.reading.numerals import check_exponent
from quizgen.kinds.reading.values import INFINITY, MOST_DIGITS, Amount, Unreadable


def worked(sign: str, *operands: Amount) -> Amount:
    left, right = operands[0], operands[-1]
    values = (left.value, right.value) if len(operands) == 2 else (left.value,)
    if sign == "^":
        check_exponent(right.value)
        if not any(values):
            raise Unreadable("Zero to the power of zero has no value.")
    try:
        value = worked_out(sign, values)
    except (ZeroDivisionError, NoValueError) as error:
        raise without_value(error) from None
    top, bottom = value.as_integer_ratio()
    if abs(top) >= INFINITY or bottom >= INFINITY:
        raise Unreadable(f"A value in that has over {MOST_DIGITS} digits.")
    rounded = bool(left.places or right.places or left.from_decimals or right.from_decimals)
    return Amount(value, sign, operands, from_decimals=rounded)


def without_value(error: ArithmeticError) -> Unreadable:
    if isinstance(error, ZeroDivisionError):
        return Unreadable("That divides by zero.")
    return Unreadable(f"That cannot be worked out: {error}.")
