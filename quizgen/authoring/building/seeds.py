"""Seeds that nobody can guess."""

import secrets


def private_seed() -> str:
    """Too long to search for, so a student who has this tool cannot rebuild a key."""
    return secrets.token_hex(16)
