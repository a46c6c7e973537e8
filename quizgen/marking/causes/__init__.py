"""Finds the cause of a wrong answer, where the answer itself shows one. None is invented."""
