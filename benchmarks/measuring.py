"""Times a command or a call, and prints the table's rows."""

import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

QUIZGEN = [sys.executable, "-m", "quizgen"]
OURS, RELEASED = "quizgen", "the released commit"

Pythons = Mapping[str, str]  # each has a quizgen to time: OURS, and maybe RELEASED


@dataclass(frozen=True, order=True)
class Cost:
    wall: float
    cpu: float | None = None
    megabytes: float | None = None  # of the largest single process

    def each(self, count: int) -> "Cost":
        return Cost(self.wall / count, self.cpu and self.cpu / count, self.megabytes)


def cost_of_command(command: Sequence[object], folder: Path) -> Cost:
    """Runs it with no input, and stops the benchmark if it fails."""
    # A child's peak memory starts at its parent's size, so a small process launches it.
    launch = [sys.executable, "-S", Path(__file__).with_name("launch.py"), *map(str, command)]
    done = subprocess.run(launch, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True)
    if done.returncode:
        sys.exit(f"{command} failed:\n{done.stderr.decode(errors='replace')[-2000:]}")
    return Cost(*map(float, done.stdout.split()))


def cost_of_call(call: Callable[[], object]) -> Cost:
    started, cpu = time.perf_counter(), time.process_time()
    call()
    return Cost(time.perf_counter() - started, time.process_time() - cpu)


def median(costs: Sequence[Cost]) -> Cost:
    return sorted(costs, key=lambda cost: cost.wall)[len(costs) // 2]


def duration(seconds: float | None) -> str:
    if seconds is None:
        return ""
    scale, unit = (1, "s") if seconds >= 0.1 else (1e3, "ms") if seconds >= 1e-4 else (1e6, "µs")
    return f"{seconds * scale:.3g} {unit}"


def heading(title: str) -> None:
    print(f"\n### {title}\n\n| Work | Wall | CPU | Peak memory | Ratio |\n|---|--:|--:|--:|---|")


def row(work: str, cost: Cost, ratio: str = "") -> None:
    memory = f"{cost.megabytes:.0f} MB" if cost.megabytes else ""
    print(
        f"| {work} | {duration(cost.wall)} | {duration(cost.cpu)} | {memory} | {ratio} |",
        flush=True,
    )


def rows(work: str, costs: Mapping[str, Cost], peer: Cost | None = None) -> None:
    """A row for each quizgen, with its ratio to a peer and to the released commit."""
    for name, cost in reversed([*costs.items()]):
        ratios = [f"{peer.wall / cost.wall:.1f}× as fast"] if peer else []
        if name == OURS and RELEASED in costs:
            ratios.append(f"{cost.wall / costs[RELEASED].wall:.2f} of the released time")
        row(f"{work}: {name}", cost, "; ".join(ratios))


def in_turn(measure: Callable[[str], Cost], pythons: Pythons, runs: int) -> dict[str, Cost]:
    """Each Python's median. They take turns, so that a busy moment falls on all alike."""
    turns = [{name: measure(python) for name, python in pythons.items()} for _ in range(runs)]
    return {name: median([turn[name] for turn in turns]) for name in pythons}
