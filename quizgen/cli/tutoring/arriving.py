"""Where a learner who names no bank starts: where they left off, or at a menu."""

from msgspec.structs import replace

from quizgen.authoring.loading.banks import BUILT_IN_BANKS, load_bank
from quizgen.cli.screen import Screen
from quizgen.cli.tutoring.commands import Command, read_command
from quizgen.cli.tutoring.views import practice_command
from quizgen.english import counted
from quizgen.errors import QuizgenError
from quizgen.practice.bank_files import BankFiles
from quizgen.practice.courses import last_place
from quizgen.practice.sittings import Bookmark
from quizgen.practice.store import Store


def choose_place(
    screen: Screen, store: Store, learner: str, asked: Bookmark, greet: bool
) -> Bookmark:
    """`asked` has the options that were given, which come before what is remembered."""
    shelf = BankFiles()
    try:
        last = last_place(store, shelf, learner)
    except QuizgenError as fault:
        screen.say(f"Your last bank no longer opens. Its progress is kept. {fault}", "bad")
        screen.lines()
        last = None
    if asked.skill:
        banks = (*([last.bank] if last else []), asked.bank, *BUILT_IN_BANKS)
        holding = (name for name in banks if asked.skill in shelf.open(name).skills)
        return replace(asked, bank=next(holding, asked.bank))
    if last is None:
        return replace(asked, bank=_choose_bank(screen))
    if asked.mock or not greet:
        return replace(asked, bank=last.bank)
    wish, bank = "leave this exam for later" if last.mock else "mix all the skills", last.bank
    if not (last.mock or last.skill):
        wish, bank = "change topic, name a bank", "BANK"
    screen.suggest(f"Welcome back. To {wish}", practice_command(learner, bank))
    return last


def _choose_bank(screen: Screen) -> str:
    screen.say("Welcome to quizgen. What would you like to practise?", "strong")
    screen.lines()
    offers = {str(number): name for number, name in enumerate(BUILT_IN_BANKS, 1)}
    for number, name in offers.items():
        bank = load_bank(name)
        size = counted(len(bank.skills), "skill")
        screen.say(f"{number}. {bank.title} ({name}, {size})", hanging="   ")
    screen.lines()
    while True:
        typed = screen.read("Type a number, or press Enter for all: ").strip().casefold() or "all"
        if (name := offers.get(typed.rstrip("."), typed)) in BUILT_IN_BANKS:
            screen.lines()
            return name
        if read_command(typed, None) == Command("quit"):
            raise EOFError
        screen.say(f"Choose from {', '.join(offers)}.")
