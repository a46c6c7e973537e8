import pytest

from quizgen.authoring.check.run import check_all


@pytest.mark.parametrize(
    ("written", "note"),
    [
        ("It has {{ n % 3 }} leaves.", "'1 leaves' is printed"),
        ("It has ${{ n % 3 }}$ more patients.", "'1 more patients' is printed"),
        ("Count the leaf//leaves.", "'leaf//leaves' prints as it stands"),
        ("It has {{ n % 3 }} leaf//leaves and {{ n % 3 }} row(s).", None),
        ("Line {{ n % 3 }} wins.", None),
        ("It has {{ n }} leaves, and {{ n % 3 }} plus {{ n % 3 }} is a sum.", None),
    ],
)
def test_check_points_at_a_plural_after_one_but_does_not_fail(template_file, written, note):
    path = template_file("Take the number", f"{written} Take the number")
    (findings,) = check_all([str(path)], 200)
    assert not findings.faults
    assert [note in text for text in findings.notes.values()] == [True] * bool(note)
