"""What a teacher does on the platform with each kind of file."""

from textwrap import fill

_RESTORE = (
    "In the course, choose More, Course reuse and Restore. Upload {file}, choose this course, "
    "and accept each page. Students can then open the quiz."
)
_CLOSE = (
    'In the settings of "{title}", set "Close the quiz". Students get one attempt, and see no '
    "marks or solutions until it closes."
)
_MATHS = "Preview the quiz. If formulas show as \\( ... \\), ask for the MathJax filter."
_IMPORT_QTI = (
    'In the course\'s Settings, choose "Import Course Content" and "QTI .zip file", and upload '
    "{file}. Import it as a Classic Quiz, not a New Quiz."
)
_EXPORTS = {
    ".mbz": [_RESTORE, _CLOSE, _MATHS],
    ".xml": [
        "Add a quiz, open its Question bank tab, and choose Import from the menu there. Pick "
        '"Moodle XML format", and upload {file}. Leave "Get category from file" ticked.',
        'Under Questions, choose Add and "a random question" for each category in "{title}". Set '
        "each one's mark to its points above, and the maximum grade to their sum.",
        "A new quiz allows any number of attempts, and shows the solutions after each. If it "
        'counts, set "Attempts allowed" to 1, set "Close the quiz", and under "Review options" '
        'leave ticks only in "After the quiz is closed".',
        _MATHS,
    ],
    ".zip": [
        _IMPORT_QTI,
        'Open the quiz "{title}". Delete any groups that you do not want.',
        "Keep the course's Files page hidden from students: it holds the solutions' figures too.",
        "Preview the quiz, then publish it. Students get one attempt, and see only their score.",
        'Once everyone has finished, tick "Let Students See Their Quiz Responses" to show the '
        "solutions.",
    ],
}
_READY_MADE = "To skip these steps, give --out a name that ends in .mbz: that is a whole quiz."


def export_steps(suffix: str, file: str, title: str) -> str:
    steps = _numbered(suffix, _EXPORTS[suffix], file, title)
    return f"{steps}\n{_READY_MADE}" if suffix == ".xml" else steps


def quiz_steps(suffix: str, file: str, title: str, closes: bool) -> str:
    """For a quiz that quizgen marks, as far as the download."""
    if suffix == ".mbz":
        download = (
            'Once it has closed, open its Results, then Responses. Tick "question text", choose '
            '"Show report", and download it as "HTML table", which never cuts an answer.'
        )
        steps = [_RESTORE, *([] if closes else [_CLOSE]), _MATHS, download]
    else:
        steps = [
            _IMPORT_QTI,
            'In Grades, set the posting policy of "{title}" to Manually, once you have previewed '
            "and published it. That hides Canvas's provisional scores. Keep the title: the marks "
            "find the quiz by it.",
            "Once everyone has finished, open Quiz Statistics and download the Student Analysis.",
        ]
    return _numbered(suffix, steps, file, title)


def _numbered(suffix: str, steps: list[str], file: str, title: str) -> str:
    lines = [
        fill(
            step.format(file=file, title=title),
            96,
            initial_indent=f"  {number}. ",
            subsequent_indent=" " * 5,
            break_long_words=False,
            break_on_hyphens=False,
        )
        for number, step in enumerate(steps, 1)
    ]
    return "\n".join([f"In {'Canvas' if suffix == '.zip' else 'Moodle'}:", *lines])
