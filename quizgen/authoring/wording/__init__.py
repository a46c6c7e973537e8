"""Turns a template's prose and a draw's numbers into a question's text."""
