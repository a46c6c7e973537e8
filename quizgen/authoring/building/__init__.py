"""Draws a template's numbers, and works out its keys."""
