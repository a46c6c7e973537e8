"""Which banks share a history. The built-in banks do, as they share their skills."""

from hashlib import blake2b
from itertools import chain
from pathlib import Path

from quizgen.authoring.loading.banks import BUILT_IN_BANKS, Bank, load_bank
from quizgen.errors import QuizgenError
from quizgen.practice.record import Record
from quizgen.practice.standing import Progress, progress_of
from quizgen.practice.store import Store
from quizgen.practice.syllabus import Syllabus

_BUILT_IN = "built-in"


def course_of(store: Store, learner: str, name: str, bank: Bank) -> str:
    """A bank file keeps its history through an edit, a move or a copy. A namesake has its own."""
    if name in BUILT_IN_BANKS:
        return _BUILT_IN
    family = f"bank:{bank.id}"
    with store.transaction():
        namesakes = [
            (course, path, store.record(learner, course))
            for course, path in reversed(store.banks(learner).items())
            if family in (course, course.rpartition("#")[0])
        ]
    edited = (course for course, path, _ in namesakes if path == name)
    carried = (course for course, path, record in namesakes if _carries_on(bank, path, record))
    mark = blake2b(ascii((name, bank.title, *bank.templates)).encode(), digest_size=6).hexdigest()
    return next(chain(edited, carried), f"{family}#{mark}")


def _carries_on(bank: Bank, path: str, record: Record) -> bool:
    """Whether the bank is another version of the one that was used at `path`."""
    earlier = _opened(path)
    if earlier is None:  # it has moved, so only the history says what it held
        met = record.seen.keys() <= bank.templates.keys()
        return bool(record.seen) and met and record.skills.keys() <= bank.skills.keys()
    old, new = (
        {(one.id, one.title, one.skill, one.level) for one in each.templates.values()}
        for each in (earlier, bank)
    )
    return earlier.title == bank.title and (old <= new or new <= old)


def _opened(name: str) -> Bank | None:
    try:
        return load_bank(name)
    except (QuizgenError, OSError):
        return None


def findable(name: str) -> str:
    """A name for the bank that holds in any working folder."""
    return name if name in BUILT_IN_BANKS else str(Path(name).expanduser().resolve())


def last_bank(store: Store, learner: str) -> str | None:
    """The bank that the learner used last, of those that still open."""
    with store.transaction():
        used = list(store.banks(learner).values())
    return next(filter(_opened, reversed(used)), None)


def all_progress(store: Store, learner: str, now: float) -> list[Progress]:
    """Progress in each course that the learner has begun."""
    with store.transaction():
        banks = store.banks(learner)
        records = {course: store.record(learner, course) for course in banks}
    found = []
    for course, name in banks.items():
        record = records[course]
        bank = _opened(name)
        if bank and course == _BUILT_IN and not record.skills.keys() <= bank.skills.keys():
            bank = load_bank("all")
        gone = Syllabus(f"{name} (this bank no longer opens)", {})
        syllabus = Syllabus.of(bank) if bank else gone
        found.append(progress_of(syllabus, record, now))
    return found
