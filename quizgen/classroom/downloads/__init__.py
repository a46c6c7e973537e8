"""What Moodle and Canvas give out after a quiz, read as rows of answers."""
