"""The banks in `question_banks/`, in the order that they are offered."""

BUILT_IN_BANKS = (
    "tree-controls",
    "pruning",
    "all",  # those two together
    "classification",
    "boosting",
)
LISTED = ", ".join(BUILT_IN_BANKS)
