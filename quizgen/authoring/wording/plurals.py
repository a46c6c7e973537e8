"""Makes a noun agree with the number before it."""

import re

ONE = "\ue002"  # follows a 1 that a tag printed, as it could have been any other number

_SINGULARS = {"leaves": "leaf", "children": "child", "branches": "branch"} | {
    f"{noun}s": noun
    for noun in (
        *("candidate", "coefficient", "cut", "edge", "error", "fold", "level", "mark", "node"),
        *("observation", "place", "point", "residual", "round", "row", "split", "step"),
        *("subtree", "threshold", "tree", "unit", "value"),
    )
}
_COUNTED = re.compile(
    rf"1{ONE}([$*]*\s+(?:(?:more|fewer|extra|further|new|other|misclassified|training|validation"
    rf"|test|allowed|different|distinct|decimal)\s+)?)({'|'.join(_SINGULARS)})\b(?!\()"
)
_VERBS = ("leaves", "splits", "cuts", "branches", "marks", "places", "points", "rounds")
# What makes the 1 a name or a setting, and the next word a verb: "step 1 splits node B".
_LABEL = re.compile(
    r"(?:(?<!the )(?<!each )\b(?:step|fold|row|depth|level|split|cut|tree|subtree|node|round"
    r"|threshold)|[=<>≤≥]|\\[lg]eq?) [$*]*$",
    re.IGNORECASE,
)
_MORE_DIGITS = re.compile(r"[\d.]$")
# Maths and code come first, so that sin(s) is passed over.
_EITHER_NUMBER = re.compile(
    r"(?P<counter>\\.|\$\$(?:[^$\\]|\\.)*+\$\$|\$(?:[^$\\]|\\.)*+\$|`[^`]*+`|\d[\d.]*+)"
    rf"(?:(?P<words>[{ONE}\ue001*]*+(?:\s++[^\W\d](?:[^\W\d]|-)*+){{1,4}})\((?P<ending>e?s)\))?",
    re.DOTALL,
)
_JUST_ONE = re.compile(rf"(?:\$(?:.*= *)?)?1{ONE}?\$?")


def agreeing(text: str) -> str:
    if "s)" in text:
        text = _EITHER_NUMBER.sub(_with_ending, text)
    if ONE in text:
        text = _COUNTED.sub(_singular, text).replace(ONE, "")
    return text


def _with_ending(match: re.Match[str]) -> str:
    """For a noun written as `patient(s)`."""
    counter, words, ending = match.groups()
    if not ending or counter[0] in "\\`":
        return match[0]
    signed = match.string.endswith(("-", "/"), 0, match.start())
    one = _JUST_ONE.fullmatch(counter) and not signed
    return counter + words + ("" if one else ending)


def _singular(match: re.Match[str]) -> str:
    """For the nouns of this subject, which authors write in the plural."""
    gap, plural = match.groups()
    before = match.string[max(match.start() - 20, 0) : match.start()]
    if "$" in gap and not before.endswith("$"):  # the 1 only ends a longer formula
        return match[0]
    if _MORE_DIGITS.search(before) or (plural in _VERBS and _LABEL.search(before)):
        return match[0]
    return f"1{gap}{_SINGULARS[plural]}"
