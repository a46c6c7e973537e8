"""The kinds of answer. To add one, write its module and list it in KINDS."""

from quizgen.errors import QuizgenError, suggestion
from quizgen.kinds import (
    choice,
    choices,
    count,
    expression,
    interval,
    lists,
    number,
    written,
    yesno,
)
from quizgen.kinds.protocol import Kind

KINDS: dict[str, Kind] = {
    "number": number.Number(),
    "count": count.Count(),
    "yesno": yesno.YesNo(),
    "choice": choice.OneChoice(),
    "choices": choices.SeveralChoices(),
    "list": lists.NumberList(),
    "interval": interval.Interval(),
    "expression": expression.Expression(),
    written.NAME: written.Written(),
}


def kind_named(name: str) -> Kind:
    if name not in KINDS:
        raise QuizgenError(f"'{name}' is not a kind of answer. {suggestion(str(name), KINDS)}")
    return KINDS[name]


def kind_for(value: object, is_counted: bool = False) -> tuple[str, str]:
    """The first kind that suits a lone value, and the value as its key."""
    for name in ("count", *KINDS) if is_counted else KINDS:
        if key := KINDS[name].spell(value, (), ""):
            return name, key
    raise AssertionError(f"no kind of answer suits {value!r}")
