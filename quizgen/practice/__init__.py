"""The tutor: a pure function of a learner's history and the clock, and that history's store."""

# Here so that the commands can show it in --help without loading the tutor.
DEFAULT_LEARNER = "me"
BUILT_IN_COURSE = "built-in"
