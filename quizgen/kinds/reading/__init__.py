"""The grammar that the kinds share. Nothing here sees a key while it reads.

A kind reaches its reader as `reading.ranges`, say, which imports it on first use. The readers'
patterns are slow to compile, and a command that only writes questions needs none of them.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from quizgen.kinds.reading import formulas, items, numbers, option_text, ranges, verdicts

__all__ = ["formulas", "items", "numbers", "option_text", "ranges", "verdicts"]


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module '{__name__}' has no attribute '{name}'")
    return import_module(f"{__name__}.{name}")
