"""Writes question pools for a learning platform, and says what to do with them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from hashlib import sha256
from pathlib import Path
from typing import Any

from quizgen.authoring.loading.template import Template
from quizgen.english import counted
from quizgen.errors import QuizgenError
from quizgen.files import replacing
from quizgen.lms import canvas, canvas_items, cloze, moodle_backup, moodle_xml
from quizgen.lms.pools import Convert, Pool, QuizSettings, draw_pools
from quizgen.lms.teacher_steps import export_steps
from quizgen.render.plain import printable

_MOST_QUESTIONS = 50_000
_FILE_KINDS: dict[str, tuple[Convert[Any], Callable[..., None]]] = {
    ".mbz": (cloze.exported, moodle_backup.write),
    ".xml": (moodle_xml.exported, moodle_xml.write),
    ".zip": (canvas_items.exported, canvas.write),
}


def export(
    templates: Sequence[Template], to: str, out: Path, title: str, variants: int, seed: str
) -> str:
    """Writes the whole file or nothing. Gives a summary and the next steps, for the terminal."""
    suffix = ".zip" if to == "canvas" else ".mbz" if out.suffix.lower() == ".mbz" else ".xml"
    convert, write = _FILE_KINDS[suffix]
    if out.is_dir() or (out.exists() and out.suffix.lower() != suffix):
        raise QuizgenError(
            f"{out} is already there, and is not a {suffix} file. "
            f"Give --out a name such as questions{suffix}."
        )
    if variants * len(templates) > _MOST_QUESTIONS:
        raise QuizgenError(
            f"One export holds at most {_MOST_QUESTIONS:,} variants in all. Give --variants "
            f"{_MOST_QUESTIONS // len(templates)} or fewer, or choose some with --template."
        )
    _check_ids(templates)
    rows = [("Template", "Points", "Variants")]

    def noted(pools: Iterable[Pool[Any]]) -> Iterator[Pool[Any]]:
        for pool in pools:
            repeats = f" ({pool.distinct} distinct)" if pool.distinct < variants else ""
            rows.append((pool.template, str(pool.points), f"{variants}{repeats}"))
            yield pool

    settings = repr((seed, title, variants, [template.id for template in templates]))
    identity = sha256(settings.encode("utf-8")).hexdigest()[:16]
    with replacing(out) as file:
        pools = draw_pools(templates, variants, seed, convert)
        write(file, noted(pools), QuizSettings(title, identity))

    width = max(len(name) for name, _, _ in rows)
    lines = [
        f"Wrote {counted(len(templates), 'pool')} to {out}. It holds the keys: keep it private.",
        "",
        *(f"  {name:<{width}}  {points:>6}  {count}" for name, points, count in rows),
        "",
        export_steps(suffix, out.name, title),
    ]
    if out.suffix.lower() != suffix:
        lines.append(f"First rename the file to end in {suffix}.")
    return printable("\n".join(lines))


def _check_ids(templates: Sequence[Template]) -> None:
    """Two pools of one name would be merged on import."""
    seen: dict[str, Template] = {}
    for template in templates:
        if (other := seen.setdefault(template.id, template)) is not template:
            raise QuizgenError(
                f"{other.path} and {template.path} both have the id '{template.id}'. "
                "Give one of them another id."
            )
