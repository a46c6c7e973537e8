"""The papers that a quiz's students meet, with one variant at each number."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

import msgspec
from msgspec import Raw

from quizgen.classroom.issued import Paper
from quizgen.classroom.quiz import variants_of
from quizgen.question import Question

_read_variant = lru_cache(1000)(msgspec.json.Decoder(Question).decode)


class _MixedPaper(Paper, frozen=True):
    """It has no questions of its own: a whole class shares one copy of each variant."""

    variants: tuple[bytes, ...] = ()

    def read(self) -> tuple[Question, ...]:
        return tuple(map(_read_variant, self.variants))


class MixedPapers:
    def __init__(self, variants: Sequence[Paper]) -> None:
        self._variants = variants

    def get(self, id: str) -> Paper | None:
        """None unless the id lists a variant for every number."""
        drawn, stored = variants_of(id), self._stored
        if len(drawn) != len(stored[0]) or not all(0 < each <= len(stored) for each in drawn):
            return None
        own = tuple(stored[variant - 1][at] for at, variant in enumerate(drawn))
        return _MixedPaper(id, Raw(b"[]"), variants=own)

    @cached_property
    def _stored(self) -> list[list[bytes]]:
        return [list(map(bytes, paper.raw_questions())) for paper in self._variants]
