"""Which of a student's rows counts, and the points that it earns."""
