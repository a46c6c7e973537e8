"""A formula in the part's variables, equal to the key as a rational function."""

from collections.abc import Iterator, Sequence
from typing import Any

from quizgen.exact import Exact, fixed, magnitude, ratio
from quizgen.irrational.notation import GREEK, spelling, typeset
from quizgen.kinds import reading
from quizgen.kinds.numeric import could_pass, item, places_of
from quizgen.kinds.protocol import Entry, Kind
from quizgen.kinds.reading.rounding import Fit, fit, within_share
from quizgen.kinds.reading.values import MOST_DIGITS, Amount, Answer, Key, Prompt, TypedFormula
from quizgen.question import Part
from quizgen.quotients import Monomial, Quotient, as_quotient, read_quotient

Pairs = list[tuple[Exact, Exact]]  # each typed coefficient, with the key's


class Expression(Kind):
    example, wanted = "31/6 + 3*alpha", "a formula made with variable()"
    template_keys = "places"
    box_mm = 62
    is_rounded = has_variables = True

    def spell(self, value: Any, options: Sequence[object], ends: str) -> str | None:
        formula = as_quotient(value)
        return None if formula is None else str(formula)

    def parse_key(self, text: str) -> Key:
        if len(text) >= MOST_DIGITS:
            raise ValueError(text)
        return str(read_quotient(text))

    def rule_value(self, key: str) -> Any:
        return read_quotient(key)

    def read(self, text: str, prompt: Prompt) -> Answer:
        formulas = reading.formulas.read_formulas(text, prompt.variables)
        forms = [typed.value.form for typed in formulas]
        read_as = " = ".join(dict.fromkeys(map(spelling, map(_as_typed, forms, formulas))))
        return Answer(read_as, picked=spelling(forms[-1]), formulas=tuple(formulas))

    def fit(self, answer: Answer, key: str, places: int) -> Fit:
        return max(_fit(typed, read_quotient(key), places) for typed in answer.formulas)

    def is_near(self, answer: Answer, key: str, places: int, one_in: int) -> bool:
        return all(
            any(
                all(within_share(*pair, one_in) for pair in pairs)
                for pairs in _alignments(typed.value, read_quotient(key))
            )
            for typed in answer.formulas
        )

    def confusable(self, key: str, other: str, places: int, tolerance: str = "") -> bool:
        return read_quotient(key) == read_quotient(other) or any(
            all(could_pass(*pair, places, None) for pair in pairs)
            for pairs in _alignments(read_quotient(other), read_quotient(key))
        )

    def wrong_piece(self, answer: Answer, key: str, places: int) -> str:
        typed, right = answer.formulas[-1], read_quotient(key)
        if not (typed.value.is_polynomial and right.is_polynomial and len(right.top) > 1):
            return ""
        wrong = [
            term
            for term in {*typed.value.top, *right.top}
            if not _coefficient_fit(
                typed, typed.value.top.get(term, 0), right.top.get(term, 0), places
            ).is_correct
        ]
        return _term_name(wrong[0]) if len(wrong) == 1 and wrong[0] in typed.value.top else ""

    def form(self, prompt: Prompt) -> str:
        name = (*prompt.variables, "x")[0]
        return f"Type a formula{_in(prompt.variables)}, like `17 + 11*{name}`."

    def how_to_answer(self, part: Part, is_rounding_said: bool = False) -> str:
        numbers = f"exact, or to {places_of(part)}" if part.places else "exact"
        how = f"Give a formula{_in(part.variables)}."
        return how if is_rounding_said else f"{how} Its numbers are {numbers}."

    def key_prose(self, part: Part, key: str) -> str:
        return f"${typeset(read_quotient(key).form, stacked=False)}$"

    def entries(self, part: Part) -> list[Entry]:
        """A box for each power, which suits a polynomial in one variable."""
        right = read_quotient(part.answer)
        if not right.is_polynomial or len(names := part.variables or right.variables) != 1:
            return []
        name = GREEK.get(names[0], names[0])
        powers = range(2, len(right.by_degree))
        labels = [f"The number that multiplies {name}^{power}" for power in powers]
        labels = [f"The term without {name}", f"The number that multiplies {name}", *labels]
        return [Entry(label, part.places, item(at)) for at, label in enumerate(labels)]

    def entry_values(self, key: str) -> Sequence[Exact]:
        return read_quotient(key).by_degree

    def platform_instruction(self, part: Part) -> str:
        return f"Type decimals, not fractions. Round to {places_of(part)} if they are not exact."


def _in(variables: Sequence[str]) -> str:
    said = [f"{GREEK[name]} (or `{name}`)" if name in GREEK else f"`{name}`" for name in variables]
    return f" in {' and '.join(said)}" if said else ""


def _term_name(term: Monomial) -> str:
    return f"term in ${typeset(Quotient({term: 1}).form)}$" if term else "constant term"


def _as_typed(form: Any, typed: TypedFormula) -> Any:
    """With Greek letters, and with decimals as they were typed."""
    if isinstance(form, tuple):
        return (form[0], *[_as_typed(operand, typed) for operand in form[1:]])
    if isinstance(form, str):
        return GREEK.get(form, form)
    decimal = typed.decimals and typed.decimals.get(form)
    return fixed(form, decimal.places or 0) if decimal else form


def _fit(typed: TypedFormula, key: Quotient, places: int) -> Fit:
    if typed.value == key:
        return Fit.RIGHT
    fits = (
        max(_coefficient_fit(typed, *pair, places) for pair in pairs)
        for pairs in _alignments(typed.value, key)
    )
    return min(fits, default=Fit.WRONG)


def _coefficient_fit(typed: TypedFormula, value: Exact, key: Exact, places: int) -> Fit:
    """A decimal is judged as it was typed, and what comes from decimals at the places asked."""
    if decimal := typed.decimals and typed.decimals.get(magnitude(value)):
        return fit(Amount(value, places=decimal.places, runs_on=decimal.runs_on), key, places)
    return fit(Amount(value, from_decimals=bool(typed.decimals)), key, places)


def _alignments(typed: Quotient, key: Quotient) -> Iterator[Pairs]:
    """A fraction can be scaled above and below, so the key is tried at each of the typed scales."""
    sides = (typed.top, key.top), (typed.bottom, key.bottom)
    if any(own.keys() != right.keys() for own, right in sides):
        return
    pairs = [(own[term], right[term]) for own, right in sides for term in own]
    anchors = pairs[-1:] if typed.is_polynomial else [p for p in pairs if p[0].denominator == 1]
    for scale in {ratio(*anchor) for anchor in anchors}:
        yield [(value, right * scale) for value, right in pairs]
