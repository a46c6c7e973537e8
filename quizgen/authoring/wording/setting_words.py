"""Functions that put the question's setting into prose."""

from typing import Literal

from quizgen.authoring.wording.figures import Page


def noun(page: Page) -> str:
    """What one row is in the question's setting, such as "patient"; with no setting, "row"."""
    return page.setting.noun


def nouns(page: Page) -> str:
    """The plural of `noun()`."""
    return f"{page.setting.noun}s"


def setting(page: Page, words: Literal["targets", "unit", "predictor"]) -> str:
    """The setting's words for what is predicted, for its unit, or for a predictor."""
    return str(getattr(page.setting, words))
