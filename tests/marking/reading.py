from msgspec.structs import replace

from quizgen.marking import read_part
from quizgen.question import lone_part


def read_answer(kind, typed, options=(), words=()):
    part = replace(lone_part(kind, "", 2), options=tuple(options), words=tuple(words))
    return read_part(part, typed)
