"""Which banks share a history. The built-in banks do, as they share their skills."""

from hashlib import blake2b
from itertools import chain

from quizgen.errors import QuizgenError
from quizgen.practice import BUILT_IN_COURSE
from quizgen.practice.shelf import BankSource, Shelf
from quizgen.practice.sittings import Bookmark
from quizgen.practice.store import History, Store


def course_of(store: Store, shelf: Shelf, learner: str, name: str, bank: BankSource) -> str:
    """A bank file keeps its history if edited, moved or copied, but shares none by name alone."""
    if name in shelf.built_in:
        return BUILT_IN_COURSE
    family = f"bank:{bank.id}"
    with store.transaction():
        namesakes = [
            (course, path, _has_all_met(bank, History(store, learner, course)))
            for course, path in reversed(store.banks(learner).items())
            if family in (course, course.rpartition("#")[0])
        ]
    edited = (course for course, path, _ in namesakes if path == name)
    carried = (
        course
        for course, path, has_all in namesakes
        if _carries_on(bank, opened(shelf, path), has_all)
    )
    own = blake2b(ascii((name, bank.title, *bank.templates)).encode(), digest_size=6).hexdigest()
    return next(chain(edited, carried), f"{family}#{own}")


def _has_all_met(bank: BankSource, history: History) -> bool:
    """Whether the bank has all that the course has asked. An open question may be all there is."""
    record = history.record
    waiting = (history.store.sitting(label) for label in history.labels if not label.done)
    asked = {attempt.question.template for sitting in waiting for attempt in sitting.attempts}
    met = set(record.seen) or asked
    return bool(met) and met <= bank.templates.keys() and record.skills.keys() <= bank.skills.keys()


def _carries_on(bank: BankSource, earlier: BankSource | None, has_all_met: bool) -> bool:
    """Whether the bank is another version of the earlier one."""
    if earlier is None:  # it has moved, so only the history says what it held
        return has_all_met
    old, new = (
        {(name, one.title, one.skill, one.level) for name, one in each.templates.items()}
        for each in (earlier, bank)
    )
    return earlier.title == bank.title and (old <= new or new <= old)


def opened(shelf: Shelf, name: str) -> BankSource | None:
    try:
        return shelf.open(name)
    except QuizgenError:
        return None


def last_place(store: Store, shelf: Shelf, learner: str) -> Bookmark | None:
    """Where to carry on. Raises the fault of a bank that no longer opens."""
    with store.transaction():
        place, used = store.place(learner), store.banks(learner)
        if place is None:
            return None
        labels = History(store, learner, next(reversed(used), BUILT_IN_COURSE)).labels
    bank = shelf.open(place.bank)
    if place.skill and place.skill not in bank.skills:
        return Bookmark(place.bank)
    is_over = place.mock and all(each.done for each in labels if each.place.mock == place.mock)
    return Bookmark(place.bank, place.skill) if is_over else place


def own_banks(store: Store, learner: str) -> list[str]:
    """The bank files that the learner has used, the latest first."""
    with store.transaction():
        used = store.banks(learner)
    return [name for course, name in reversed(used.items()) if course != BUILT_IN_COURSE]
