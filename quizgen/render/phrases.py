"""The wording that every output shares. All of it is prose."""

from quizgen.english import as_prose
from quizgen.kinds import kind_named
from quizgen.question import Mistake, Part

MISTAKES = "Common mistakes"
TERMS = "Words used"


def key_prose(part: Part, key: str | None = None) -> str:
    """The part's key, or another value spelled like one, as people write it."""
    key = part.answer if key is None else key
    try:
        return kind_named(part.kind).key_prose(part, key)
    except (ValueError, LookupError, ZeroDivisionError):  # not spelled like a key
        return as_prose(key)


def how_to_answer(part: Part) -> str:
    return kind_named(part.kind).how_to_answer(part)


def mistake_prose(part: Part, mistake: Mistake) -> str:
    """What a named mistake gives, and why it is wrong."""
    return f"If you answered {kind_named(part.kind).mention(part, mistake.gives)}: {mistake.say}"
