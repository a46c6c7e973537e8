"""Refuses wording that would be read without complaint, but not as its author meant."""

import re
from itertools import pairwise

from quizgen.authoring.loading.nodes import Node

_TAG = re.compile(r"\{\{(?:(?!\{\{).)*?\}\}", re.DOTALL)
_NOT_A_DELIMITER = re.compile(r"\\.|`[^`]*`|\$\$", re.DOTALL)
_FOR_MONEY = r"For money, write \$, as in \${{ price }}."
_SENTENCE_ENDS = (".", "?", "!")


def refuse_cut_text(node: Node) -> None:
    """In "What is the # of rows?", YAML sees a comment."""
    if node.comment.startswith(" #") and not node.text().endswith(_SENTENCE_ENDS):
        node.fail_comment()


def refuse_split_sentences(node: Node) -> None:
    """In `[First, add them.]`, YAML sees two items."""
    for first, second in pairwise(node.items() if node.flow else []):
        quoted = first.typed.startswith(("'", '"'))
        if not quoted and not first.text().endswith(_SENTENCE_ENDS) and second.text()[0].islower():
            first.fail("inside [ ], a comma ends an item. Put each on its own line, after '- '.")


def refuse_prices_as_maths(node: Node, text: str) -> None:
    """In "from $5 to $10", all between the dollar signs would be set as maths."""
    if "$" not in text:
        return
    pieces = _NOT_A_DELIMITER.sub("x", _TAG.sub("0", text)).split("$")
    for before, inside, after in zip(pieces[::2], pieces[1::2], pieces[2::2], strict=False):
        signs_first = inside[:1].isdigit() and after[:1].isdigit()
        signs_last = before[-1:].isdigit() and inside[-1:].isdigit() and inside[0] in " ,."
        if signs_first or signs_last:
            near = max(re.split("[0x]", inside), key=len)  # the longest stretch that is as typed
            node.fail(f"two dollar signs make maths of all between them. {_FOR_MONEY}", near[:60])
    if len(pieces) % 2 == 0 and "{%" not in text:  # each branch of an `if` may have its own $
        node.fail(f"a $ has no partner. Close the formula. {_FOR_MONEY}")
