"""Whose each row is, by its id, its name and the paper that its answers fit."""
