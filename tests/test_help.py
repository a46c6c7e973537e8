import re

from quizgen.cli.main import app


def test_every_command_is_listed_under_its_reader(run_quizgen):
    text = run_quizgen("--help").stdout
    sections = re.findall(r"^For (\w+).*:\n((?:  .*\n)+)", text, re.M)
    readers = {name: who for who, rows in sections for name in re.findall(r"^  (\w+)", rows, re.M)}
    assert len(readers) == len(app.registered_commands) + len(app.registered_groups)
    assert [readers[name] for name in ("practice", "solve", "worksheet", "mark", "check")] == [
        *("students", "students", "instructors", "instructors", "authors")
    ]
    assert not re.search(r"\.\.\.\n", text.partition("Options")[2])


def test_help_imports_none_of_the_slow_libraries(run_quizgen):
    imports = run_quizgen("--help", env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    loaded = set(re.findall(r"\| +(\w+)$", imports, re.M))
    assert "typer" in loaded
    assert not loaded & {"rich", "numpy", "sympy", "jinja2", "yaml", "flask", "typst"}
