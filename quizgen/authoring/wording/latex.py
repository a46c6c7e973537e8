"""Where a tag stands in LaTeX. `before` is the text so far, with a stand-in for each tag."""

import re

_TWO_ARGUMENTS = r"\\(?:[cdt]?frac|[dt]?binom|overset|underset|stackrel|textcolor)"
_ONE_ARGUMENT = (
    r"[_^]|\\(?:sqrt(?:\[[^\]]*\])?|(?:math|text|wide)[a-z]*|(?:over|under)(?:line|brace)"
    r"|bar|hat|tilde|vec|d?dot|boxed|cancel|operatorname|boldsymbol)"
)
_WANTS_FIRST = re.compile(rf"(?:{_ONE_ARGUMENT}|{_TWO_ARGUMENTS})\s*$")
_WANTS_SECOND = re.compile(rf"{_TWO_ARGUMENTS}\s*(?:#|\d|\s[A-Za-z]|\\[A-Za-z]+)\s*$")
_INNER_GROUP = re.compile(r"\{[^{}]*\}")
_COMMAND = re.compile(r"\\[A-Za-z]+$")
_DOLLARS = re.compile(r"\$\$?")
_REACH = 400  # characters; no first argument is longer


def is_argument(before: str) -> bool:
    r"""Whether LaTeX would take only the value's first character, as after `\frac` or `^`."""
    if before.count("`") % 2:  # in code, as in `max_{{ name }}`
        return False
    before, groups = before[-_REACH:], 1
    while groups and "}" in before:
        before, groups = _INNER_GROUP.subn("#", before)
    return bool(_WANTS_FIRST.search(before) or _WANTS_SECOND.search(before))


def follows_number(before: str) -> bool:
    """Whether a number here is a factor, which would run into the one before: `$2{{ x }}$`."""
    if not before[-_REACH:].rstrip()[-1:].isdigit():
        return False
    return len(_DOLLARS.findall(before.replace(r"\$", ""))) % 2 == 1


def touches_command(before: str) -> bool:
    """Whether a value that starts with a letter would run into a command's name."""
    return bool(_COMMAND.search(before[-_REACH:]))
