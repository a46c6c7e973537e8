"""The grammar that the kinds share. Nothing here sees a key while it reads."""
