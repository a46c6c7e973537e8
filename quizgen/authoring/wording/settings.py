"""Real settings for a question's data, such as claims or patients."""

import zlib
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:  # a site draws figures without YAML
    from quizgen.authoring.loading.nodes import Node


class Setting(NamedTuple):
    noun: str  # what one row is; its plural adds an s
    targets: str
    unit: str  # of a target or residual up to about 20
    predictor: str  # plausible from 1 to about 15


NO_SETTING = Setting("row", "targets", "units", "a predictor")
SETTINGS = {
    "claims": Setting("claim", "claim costs", "thousands of dollars", "car age"),
    "flights": Setting("flight", "flight delays", "minutes", "wind speed"),
    "house-prices": Setting("house", "house prices", "thousands of dollars", "house age"),
    "house-sales": Setting("house", "house selling times", "weeks", "house age"),
    "patients": Setting("patient", "patients' stays", "days", "illness score"),
}


def read_settings(node: "Node | None") -> list[Setting]:
    items = node.items() if node else []
    for item in items:
        if item.text() not in SETTINGS:
            item.fail(f"there is no setting '{item.text()}'. Use {', '.join(SETTINGS)}.")
    return [SETTINGS[item.text()] for item in items] or [NO_SETTING]


def setting_for(settings: Sequence[Setting], given: Mapping[str, object]) -> Setting:
    """It follows from the printed values, so it uses no dice and a variant has only one."""
    return settings[zlib.crc32(repr(list(given.values())).encode()) % len(settings)]
