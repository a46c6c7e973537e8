"""What a person waits for: a draw, and a reply from Python or the browser's server."""

import random
import re
import subprocess
from functools import partial
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

from measuring import QUIZGEN, Cost, cost_of_call, cost_of_command, duration, heading, median, row

import quizgen
from quizgen.authoring.loading.banks import load_template
from quizgen.authoring.loading.library import built_in_templates

DRAWS = 100


def draws() -> None:
    print(f"\n### Drawing a question in Python, {DRAWS} times a template\n")
    print("| Level | Templates | Slowest on average | Slowest single draw |\n|---|--:|---|---|")
    templates = list(map(load_template, built_in_templates()))
    for level in range(1, 6):
        costs = {}
        for template in (one for one in templates if one.level == level):
            template.draw("compile first")
            draw = partial(quizgen.generate, template.id)
            costs[template.id] = [cost_of_call(draw).wall for _ in range(DRAWS)]
        mean, slowest = max((sum(times) / len(times), name) for name, times in costs.items())
        most, name = max((max(times), name) for name, times in costs.items())
        cells = f"{duration(mean)} (`{slowest}`) | {duration(most)} (`{name}`)"
        print(f"| {level} | {len(costs)} | {cells} |")


def practice(scratch: Path, *histories: int) -> None:
    heading("Practice, after so many answers")
    for size in histories:
        learner = f"answered-{size}"
        session, dice = quizgen.Practice(learner=learner), random.Random(size)

        def reply(session: quizgen.Practice = session, dice: random.Random = dice) -> object:
            part = session.part
            session.answer(dice.choice([part.answer] * 6 + [m.gives for m in part.mistakes]))
            return session.question

        for _ in range(size):
            reply()
        for command in ("practice", "progress"):
            arguments = [*QUIZGEN, command, "--learner", learner]
            costs = [cost_of_command(arguments, scratch) for _ in range(5)]
            row(f"{size:,} answers: `{command}` starts", median(costs))
        replies = [cost_of_call(reply) for _ in range(51)]
        row(f"{size:,} answers: a reply and the next question, in Python", median(replies))
        row(f"{size:,} answers: a solution and the next page, from `serve`", _in_browser(learner))


def _in_browser(learner: str) -> Cost:
    command = [*QUIZGEN, "serve", "all", "--no-browser", "--port", "0", "--learner", learner]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, text=True, **pipes) as server:
        try:
            address, browser = server.stdout.readline().split()[-1], build_opener(ProxyHandler({}))
            page = browser.open(address).read().decode()

            def turn() -> None:
                nonlocal page
                step = re.search(r'name="step" value="([^"]*)"', page)[1]
                for action in ("solution", "next"):
                    form = urlencode({"bank": "all", "step": step, "do": action}).encode()
                    page = browser.open(f"{address}act", form).read().decode()

            return Cost(median([cost_of_call(turn) for _ in range(31)]).wall)
        finally:
            server.terminate()
