"""Keeps a decision about a row when that row is corrected, or says that it cannot."""

from collections import defaultdict

from msgspec.structs import replace

from quizgen.classroom.messages import shown
from quizgen.classroom.owners.matching import claim
from quizgen.classroom.responses.combining import Effect
from quizgen.classroom.responses.fingerprints import is_edit
from quizgen.classroom.responses.replacements import Line
from quizgen.classroom.review.decisions import Decision, Decisions, Owner, Ruling, Version


def carried_over(decisions: Decisions, effect: Effect) -> Decisions:
    """Whose a row is, and which paper it answers, then cover its corrected form too.

    A row that was left out is judged afresh, since it may have been corrected so as to count.
    """
    arrivals: dict[str, list[Line]] = defaultdict(list)
    for line in effect.arrivals:
        arrivals[claim(line.row)].append(line)
    edits = [
        (old, new)
        for old, _ in effect.corrected
        for new in arrivals[claim(old.row)]
        if is_edit(old.row, new.row)
    ]

    def carried(entry: Decision) -> Decision:
        match entry:
            case Owner(said, str(), tuple(covered)):
                own = [(old, new) for old, new in edits if claim(old.row) == said]
            case Version(student, _, str(), tuple(covered)):
                own = [(old, new) for old, new in edits if old.owner == student]
            case _:
                return entry
        more = (new.fingerprint for old, new in own if old.fingerprint in covered)
        return replace(entry, submissions=tuple(dict.fromkeys([*covered, *more])))

    return Decisions(list(map(carried, decisions.entries)))


def notes_on_rulings(decisions: Decisions, effect: Effect) -> list[str]:
    """A ruling is about a student, so it does not follow their answers to a corrected id."""
    moves = [(old, new) for old, new in effect.corrected if old.owner != new.owner]
    return [
        f"Decision {number}, on {entry.part}, was about {shown(old.owner)}. If it should hold for "
        f"{shown(new.owner)} too, give it again with `quizgen override`."
        for number, entry in decisions.standing.items()
        for old, new in moves
        if isinstance(entry, Ruling) and old.owner in entry.students
    ]
