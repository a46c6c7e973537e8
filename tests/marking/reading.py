from quizgen.marking import read_part
from quizgen.question import lone_part


def read_answer(kind, typed, options=(), words=()):
    return read_part(lone_part(kind, "", 2, options=tuple(options), words=tuple(words)), typed)
