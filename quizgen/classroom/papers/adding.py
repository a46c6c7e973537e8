"""Gives papers to late students, and changes nobody else's."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from quizgen.authoring.loading.banks import load_bank
from quizgen.authoring.loading.template import Template
from quizgen.classroom import staging
from quizgen.classroom.folder import Folder
from quizgen.classroom.issued import Issued, Workload, load_issued, save_issued, shape
from quizgen.classroom.keys.corrections import corrected
from quizgen.classroom.keys.templates import corrected_templates
from quizgen.classroom.messages import listed, quoted
from quizgen.classroom.papers.answer_sheet import blank_sheets, is_untouched, write_answer_sheet
from quizgen.classroom.papers.drawing import Placing, draw_paper, fingerprint
from quizgen.classroom.papers.issuing import check_size
from quizgen.classroom.papers.notes import address_notes
from quizgen.classroom.papers.own_questions import OWN_SKILL
from quizgen.classroom.papers.print_run import PrintRun, write_paper_merge, write_papers
from quizgen.classroom.review.decisions import load_decisions
from quizgen.classroom.students import Directory, Roster, Student, folded
from quizgen.errors import QuizgenError
from quizgen.question import Question


def add_students(folder: Folder, roster: Roster, given: dict[str, object]) -> PrintRun:
    """`given` holds the options that the user repeated. They must be the worksheet's own."""
    with staging.opened(folder):
        old = load_issued(folder.issued)
        if old.roster is None:
            raise QuizgenError(
                f"{folder.root} was made without a roster, so any id is already a student there. "
                + (
                    "They can sit the quiz as it is."
                    if old.quiz
                    else "Hand the late student one of its papers."
                )
            )
        current = corrected(folder, old, load_decisions(folder.decisions))
        sample = current.papers[0].read()
        late, notes = _late_students(old.roster, roster.students)
        known = _with_addresses(old.roster, roster.students)
        new_addresses = sum(now != before for now, before in zip(known, old.roster, strict=True))
        check_size(len(known) + len(late), len(sample))
        issued = replace(
            old,
            roster=known + late,
            assignments=list(dict.fromkeys(old.assignments + roster.assignments)),
            points_possible=old.points_possible | roster.points_possible,
        )
        if old.quiz:
            with staging.changing(folder) as draft:
                save_issued(draft.issued, issued, [])
            return PrintRun(issued, late, sample, notes, new_addresses)
        rekeyed = corrected_templates(folder, sample)
        places = _same_places(old, sample, given, rekeyed)
        edited = [number for number in _edited(old, sample, places) if number not in rekeyed]
        if issued == old:
            return PrintRun(old, [], sample, notes)
        if issued.points_possible != old.points_possible:
            notes.append("Uploads will use this roster's Canvas assignments and their points.")
        if not late:
            staging.refuse_if_held([folder.paper_merge])
            with staging.changing(folder) as draft:
                save_issued(draft.issued, issued, [])
                write_paper_merge(folder, draft, known, old.options.format)
            return PrintRun(issued, [], sample, notes + address_notes(known), new_addresses)
        if edited and not 0 < old.options.versions <= len(old.papers):
            notes.append(
                "A new paper may be worded differently, or ask for something else, where the "
                f"template has changed since the others were issued: question {listed(edited)}. "
                "Compare one with a classmate's. Each paper is marked as it is printed."
            )
        sheets = blank_sheets(folder, sample)
        renewed = [path for path in sheets if is_untouched(path, sheets[path], old.roster)]
        staging.refuse_if_held([folder.printing, folder.paper_merge, *renewed])
        with staging.changing(folder) as draft:
            outcome = write_papers(folder, draft, issued, places, late, current)
            for path, labels in sheets.items():
                if path in renewed:
                    write_answer_sheet(draft.private / path.name, labels, issued.roster, 0)
                else:
                    notes.append(
                        f"{path} has been typed in, so it is left as it is. Add a row there for "
                        "each new student."
                    )
        outcome.notes += notes
        outcome.new_addresses = new_addresses
        return outcome


def _found_among(students: list[Student], others: list[Student]) -> dict[str, Student]:
    """By id, each student's entry in the other list. 7 is not 007, if their own list has both."""
    directory, ids = Directory(others), {folded(student.id) for student in students}
    return {
        student.id: found
        for student in students
        if (found := directory.find(student.id))
        and (folded(found.id) == folded(student.id) or folded(found.id) not in ids)
    }


def _with_addresses(old: list[Student], listed_now: list[Student]) -> list[Student]:
    """Fills in the addresses that the first roster lacked, and changes none that it had."""
    now = _found_among(old, listed_now)
    return [replace(each, email=each.email or now.get(each.id, each).email) for each in old]


def _same_places(
    old: Issued, sample: Sequence[Question], given: dict[str, object], rekeyed: dict[int, Template]
) -> list[Placing]:
    options = old.options
    own: dict[str, object] = {
        "seed": old.seed,
        "count": len(sample),
        "versions": options.versions,
        "format": options.format,
        "page": options.page,
        "title": old.heading,
        "skill": list(options.skills),
        "level": list(options.levels),
    }
    for name in own:
        if name in given and given[name] != own[name]:
            raise QuizgenError(
                f"--{name} is not the one that these papers were issued with. Leave it out: "
                "--add takes the seed and options from issued.json."
            )
    # A bank or template that has moved since can be named again.
    cure = "give its new path straight after `quizgen worksheet`"
    bank = load_bank(str(given.get("bank") or _still_there(options.bank, cure)))
    names = given.get("template")
    moved = {each.id: each for each in map(bank.template, names if isinstance(names, list) else [])}
    if strangers := set(moved) - {question.template for question in sample}:
        raise QuizgenError(f"These papers have no question from {listed(sorted(strangers))}.")
    sources = options.templates or [question.template for question in sample]
    return [
        Placing(
            question
            if question.skill == OWN_SKILL
            else rekeyed.get(number)
            or moved.get(question.template)
            or bank.template(_still_there(source, "give its new path with --template")),
            points=tuple(part.points for part in question.parts) if options.paper_file else (),
            case=options.cases.get(number, ""),
            workload=old.workloads[number - 1] if old.workloads[number - 1 :] else Workload(),
        )
        for number, (question, source) in enumerate(zip(sample, sources, strict=False), 1)
    ]


def _still_there(name_or_path: str, cure: str) -> str:
    if Path(name_or_path).is_absolute() and not Path(name_or_path).is_file():
        raise QuizgenError(
            f"A new paper is drawn from {name_or_path}, which is no longer there. If it has moved, "
            f"{cure}. Nothing was changed."
        )
    return name_or_path


def _edited(old: Issued, sample: Sequence[Question], places: list[Placing]) -> list[int]:
    """The questions that the first paper would no longer get as it did."""
    now = draw_paper(places, old.seed, old.papers[0].drawn_as)[1]
    pairs = list(zip(sample, now, strict=False))
    if changed := [then.template for then, new in pairs if shape([then]) != shape([new])]:
        raise QuizgenError(
            f"The parts or points of {listed(dict.fromkeys(changed))} have changed since these "
            "papers were issued, so a new paper would not match them. Put the template back as "
            "it was, or make a separate worksheet for the late students."
        )
    return [
        at for at, (then, new) in enumerate(pairs, 1) if fingerprint([then]) != fingerprint([new])
    ]


def _late_students(
    old: list[Student], listed_now: list[Student]
) -> tuple[list[Student], list[str]]:
    known = _found_among(listed_now, old)
    late = [student for student in listed_now if student.id not in known]
    directory, ids_now = Directory(old), {folded(student.id) for student in listed_now}
    for student in late:
        twin = directory.find(student.email) if student.email else None
        if twin and folded(twin.id) not in ids_now:
            raise QuizgenError(
                f"{quoted(student.id)} has the address of {quoted(twin.id)}, who already has "
                "a paper. Use the same kind of id as the first roster, or take the row out."
            )
    seen = {student.id for student in known.values()}
    dropped = [student.id for student in old if student.id not in seen]
    if seen and dropped:
        return late, [f"No longer on the roster, but keeping their papers: {listed(dropped)}."]
    return late, []
