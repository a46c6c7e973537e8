"""Goes through the review list at the terminal."""

from quizgen.classroom.grading.results import ClassResults
from quizgen.classroom.marking_run import Run
from quizgen.classroom.messages import prose_line, who
from quizgen.classroom.review import deciding
from quizgen.classroom.review.cases import ANSWER_PROBLEMS, PAPER_PROBLEMS, Case
from quizgen.classroom.review.decisions import Decision
from quizgen.cli.mark_summary import record
from quizgen.errors import QuizgenError
from quizgen.render.phrases import key_prose

_MOST_KEYS_SHOWN = 5


def settle_by_asking(run: Run, only: int | None, note: str) -> None:
    marks, cases = run.assess()
    waiting = cases if only is None else [deciding.find_case(cases, only)]
    if waiting:
        print("Each decision is saved as you go. Enter skips a case, and 'quit' stops.")
    asked = set()
    while waiting:
        case, *waiting = waiting
        asked.add(case.number)
        try:
            decision = _ask(marks, case, note)
        except (EOFError, KeyboardInterrupt):
            print()
            break
        if decision:
            record(run, decision)
        if decision and case.problem not in ANSWER_PROBLEMS and only is None:
            marks, cases = run.assess()  # the row's answers may raise cases of their own
            waiting = [each for each in cases if each.number not in asked]
    print()


def _ask(marks: ClassResults, case: Case, note: str) -> Decision | None:
    print(f"\n{case.heading}\n  {case.why}")
    if case.problem in ANSWER_PROBLEMS:
        _show_keys(marks, case)
        out_of = marks.slots[case.part].part.points
        also = ", or 'as typed'" if "--as-typed" in case.options else ""
        print(f"  Type what it should be read as, or 'points 0' to 'points {out_of}'{also}.")
        usual = "--read-as"
    elif case.problem in PAPER_PROBLEMS:
        what = "id on the paper" if marks.issued.papers[0].version else "paper's number"
        print(f"  Type the {what}, or 'ignore' to leave the row out.")
        usual = "--paper"
    else:
        print("  Type the student's id, or 'ignore' to leave the row out.")
        if case.papers:
            print(f"  If they were handed the other paper, type 'paper {case.papers[0]}'.")
        usual = "--student"
    while typed := input("> ").strip():
        word, _, rest = typed.removeprefix("--").partition(" ")
        option = "--" + ("as-typed" if typed.lower() == "as typed" else word.lower())
        if option == "--quit":
            raise EOFError
        named = option in case.options
        answer = deciding.Settlement(*((option, rest) if named else (usual, typed)), note)
        try:
            return deciding.settle(marks, case, answer)
        except QuizgenError as error:
            print(f"  {error}")
    return None


def _show_keys(marks: ClassResults, case: Case) -> None:
    results = [result for result in marks.results if result.student in case.students]
    for result in results[:_MOST_KEYS_SHOWN]:
        if result.paper:
            key = key_prose(result.paper.part(case.part))
            print(f"  The key for {who(result.student)} is {prose_line(key)}.")
