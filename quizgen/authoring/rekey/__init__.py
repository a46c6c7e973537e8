"""Solves an issued question again, by a template that has been corrected since."""
