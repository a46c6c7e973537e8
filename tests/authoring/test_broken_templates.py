import re

import pytest

import quizgen
from quizgen.authoring.loading.banks import load_bank
from quizgen.errors import TemplateError

DOUBLING_LISTS = "".join(f"\n  a{n + 1}: [a{n}, a{n}]" for n in range(60))


@pytest.mark.parametrize(
    ("old", "new", "line", "cure"),
    [
        ("level: 1", "level: 9", 4, "from 1 to 5"),
        ("level: 1", "levle: 1", 4, "Did you mean 'level'"),
        ("level: 1", "level: 1\nlevel: 2", 5, "given twice"),
        ("level: 1", "level: 1\nformat: 2", 5, "Upgrade quizgen"),
        ("level: 1\n", "", 1, "'level' is missing"),
        ("require:", "requires:", 8, "Did you mean 'require'"),
        ("  double: 2", "\tdouble: 2", 7, "spaces, not tabs"),
        ("2 * n", "2 * m", 7, "'m' is not defined"),
        ("2 * n", "2 * betwen(1, 2)", 7, "Did you mean 'between'"),
        ("2 * n", "between(1)", 7, r"call it as between\(low, high, step=1\)"),
        ("2 * n", "n / 0", 7, "divides by zero.* Here n = "),
        ("2 * n", "!!python/object/apply:os.getcwd []", 7, "tags are not used"),
        ("2 * n", "&a [*a]", 7, "anchors"),
        ("2 * n", "[" * 90 + "]" * 90, 7, "nested over 30"),
        ("2 * n", "2 * n\n  a0: [1]" + DOUBLING_LISTS, 25, "more than 500,000"),
        ("  double: 2 * n", "  double: 2 * n\n  lambda: 1", 8, "such as 'lam'"),
        ("between(3, 400)", "between(400, 3)", 6, "smaller bound first"),
        ("  - n > 2", "  - n > 390\n  - n < 0", 10, "no draw gave 'n < 0'"),
        ("require:\n  - n > 2", "require: [max(n, 1) > 2, min(n, 1) > 1]", 8, r"'min\(n, 1\) > 1'"),
        ("  - n > 2", "  - n", 9, "must be yes or no"),
        ("double == n + n", "double == n * n", 11, "second route disagrees"),
        ("given: [n]", "given: [n", 12, "close every bracket"),
        ("Take the number {{ n }}.", "{{ n }} is the number.", 13, ">-"),
        ("Take the number {{ n }}.", "Note: {{ n }}.", 13, ">-"),
        ("Take the number {{ n }}.", "Take row #3.", 13, "YAML drops everything"),
        ("Take the number {{ n }}.", '"Take $\\gamma$."', 13, "single quotes"),
        ("Take the number {{ n }}.", "|\n  Take\n  the number {{ m }}.", 15, "'m' is not defined"),
        ("{{ n }}.", "{{ n.", 13, "not closed"),
        ("{{ n }}.", "{% if n %}x", 13, "endif"),
        ("{{ n }}.", "{% include 'doubling.yaml' %}", 13, "not a tag here"),
        ("{{ n }}.", "{{ self.__init__.__globals__ }}", 13, "underscore|not defined"),
        ("{{ n }}.", "{{ n | center(10 ** 9) }}", 13, "no '|' filters"),
        ("{{ n }}.", "{% if n < 0 %}{% set m = 1 %}{% endif %}{{ m }}", 13, "'m' has no value"),
        ("{{ n }}.", "{{ none }}", 13, "cannot be printed"),
        ("{{ n }}.", "{% for a in range(999) %}" * 3 + "x" + "{% endfor %}" * 3, 13, "more than"),
        (
            "{{ n }}.",
            "{{ again() }}\nphrases:\n  again(): x {{ again() }}",
            15,
            "nested too deeply",
        ),
        ("Take the number {{ n }}.", r'"Take $\frac{1}{2} \times 3$."', 13, "single quotes"),
        ("Take the number {{ n }}.", "Take the # of rows.", 13, "YAML drops everything"),
        ("Take the number {{ n }}.", "|\n  A number,\n  more\n  and {{ m }}", 16, "'m' is not"),
        ("Take the number {{ n }}.", "|\n  Pay\n  ${{ n }} or save $5.", 15, "For money"),
        ("Take the number {{ n }}.", "Pay 5$ or 10$.", 13, "For money"),
        ("{{ n }}.", "{{ n ^ 2 }}", 13, r"x \*\* 2"),
        ("{{ n }}.", "{{ 'a' ~ n }}", 13, r"join texts with \+"),
        ("[Add it to itself.]", "[First, add it.]", 19, "a comma ends an item"),
        ("[Add it to itself.]", "[Add {{ n }} to it.]", 19, "own line"),
        ("  double: 2", "  double:2", 7, "space after the colon"),
        ("  double: 2", "double: 2", 7, "indent it further"),
        ("  double: 2", "\xa0\xa0double: 2", 7, "no-break space"),
        ("2 * n", "1,500", 7, "no separators"),
        ("2 * n", ">-\n    n  # once\n    + n", 8, "cannot hold a comment"),
        ("2 * n", "chance(50)", 7, "from 0 to 1"),
        ("2 * n", "between(0.1, 0.9)", 7, "smaller step"),
        ("answer: double", "answer: {{ double }}", 18, "leave out the"),
        ("  - n > 2", "  - case != 'smal'\ncases: {small: 1}", 9, "Did you mean 'small'"),
        ("kind: number", "kind: yesno\n    words: [no, yes]", 17, "for yes and then"),
        ("kind: number", "kind: numbr", 16, "Did you mean 'number'"),
        ("kind: number", "kind: yesno", 18, "needs a condition"),
        ("answer: double", "answer: double + 1", 18, "drawn with another value"),
        ("gives: n + 2", "gives: n + n", 24, "'adds-two' that is clear of the key"),
        ("gives: n + 2", "gives: 2 * n + 0.001", 24, "'adds-two' that is clear of the key"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_the_error_gives_file_line_and_cure(template_file, old, new, line, cure):
    path = template_file(old, new)
    with pytest.raises(TemplateError, match=cure) as error:
        quizgen.generate(path, seed=1)
    assert str(error.value).startswith(f"{path}:{line}: ")


@pytest.mark.parametrize(
    "content", [b"", b"- a list", b"words", b"id: \xe9", b"\0", b"a: b\n---\nc: d"]
)
def test_a_file_that_is_no_template_is_named(run_quizgen, tmp_path, content):
    (tmp_path / "odd.yaml").write_bytes(content)
    assert re.match(r"Error: odd\.yaml:\d: ", run_quizgen("generate", "odd.yaml", status=1).stderr)


def test_a_file_saved_on_windows_gives_the_same_question(template_file):
    path = template_file("given: [n]", "# γ ≥ 0\ngiven: [n]", "2 * n", "sum([n, n])")
    expected = quizgen.generate(path, seed=1)
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert quizgen.generate(path, seed=1) == expected


@pytest.mark.parametrize(
    ("lines", "line", "cure"),
    [
        ("skills: {arithmetic: Sums}\ntemplates: [dubling.yaml]", 3, "no template at"),
        ("skills: {other: Sums}\ntemplates: [doubling.yaml]", 3, "Add that under 'skills'"),
        ("skills: {arithmetic: Sums}\ntemplates: [doubling.yaml, doubling.yaml]", 3, "already has"),
        ("skills:\n  arithmetic: {title: Sums, needs: [arithmetic]}", 3, "in a circle"),
        ("skills:\n  arithmetic: {title: Sums, needs: [counting]}", 3, "'counting' is not known"),
        (
            "skills:\n  arithmetic: Sums\n  spare: Idle\ntemplates: [doubling.yaml]",
            4,
            "no template has",
        ),
        ("include: [bank.yaml]", 2, "only once"),
    ],
)
def test_a_broken_bank_gives_file_line_and_cure(template_file, lines, line, cure):
    path = template_file().with_name("bank.yaml")
    path.write_text(f"title: Mine\n{lines}\n", encoding="utf-8")
    with pytest.raises(TemplateError, match=cure) as error:
        load_bank(str(path))
    assert str(error.value).startswith(f"{path}:{line}: ")
