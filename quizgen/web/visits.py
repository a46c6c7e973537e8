"""Whose pages these are, and which bank, skill and mock exam an address asks for."""

from collections.abc import Mapping
from contextlib import suppress
from hashlib import blake2b
from typing import Any

from flask import abort, request

from quizgen.errors import QuizgenError
from quizgen.practice.courses import last_place, own_banks
from quizgen.practice.session import Practice
from quizgen.practice.shelf import Shelf
from quizgen.practice.sittings import Bookmark
from quizgen.practice.store import Store


class Visits:
    def __init__(
        self, store: Store, shelf: Shelf, bank: str | None, learner: str, seed: str | None
    ) -> None:
        self.store, self.shelf, self.learner, self._seed = store, shelf, learner, seed
        self._given = bank and shelf.locate(bank)
        if self._given:
            shelf.open(self._given)  # a fault is told at the terminal, before the page opens

    def banks(self) -> dict[str, str]:
        """Each bank on offer, by its key in addresses."""
        own = own_banks(self.store, self.learner)
        names = (self._given, *own, *self.shelf.built_in, self.shelf.first)
        own_first = sorted(filter(None, names), key=lambda name: name in self.shelf.built_in)
        return {self.key(name): name for name in own_first}

    def key(self, name: str) -> str:
        """A digest stands for a bank file, so that no request can name a path."""
        if name in self.shelf.built_in:
            return name
        return f"own-{blake2b(ascii(name).encode(), digest_size=4).hexdigest()}"

    def usual_bank(self) -> str | None:
        with self.store.transaction():
            place = self.store.place(self.learner)
        return self._given or (place.bank if place else self.shelf.first)

    def asked_bank(self) -> str:
        if key := request.values.get("bank"):
            return self.banks().get(key) or abort(404, "This server has no such bank.")
        return self.usual_bank() or "all"

    def left_at(self, bank: str) -> Bookmark:
        """Where the learner was last, if that was in this bank."""
        with suppress(QuizgenError):
            if (place := last_place(self.store, self.shelf, self.learner)) and place.bank == bank:
                return place
        return Bookmark(bank)

    def leave(self, place: Bookmark) -> None:
        """Goes back from a skill or an exam to its whole bank."""
        with self.store.transaction():
            if self.store.place(self.learner) == place:
                self.store.set_place(self.learner, Bookmark(place.bank))

    def asked_place(self, query: Mapping[str, str]) -> Bookmark:
        mock = query.get("mock", "").strip()
        if mock and not (mock.isdecimal() and len(mock) < 10):
            abort(400, "A mock exam's length must be a whole number.")
        return Bookmark(self.asked_bank(), query.get("skill") or None, int(mock) if mock else None)

    def query(self, place: Bookmark) -> dict[str, Any]:
        query = {"bank": self.key(place.bank), "skill": place.skill, "mock": place.mock}
        return {name: value for name, value in query.items() if value}

    def practice(self, place: Bookmark) -> Practice:
        return Practice(
            place.bank,
            self._seed,
            learner=self.learner,
            skill=place.skill,
            mock=place.mock,
            store=self.store,
            shelf=self.shelf,
            coached=True,
        )
