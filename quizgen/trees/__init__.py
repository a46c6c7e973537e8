"""The subject of regression trees: its exact maths, and what templates may call of it."""
