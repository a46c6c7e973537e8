"""The cases that need the instructor, and the decisions that they make."""
