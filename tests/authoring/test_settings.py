"""A setting changes a question's words, and nothing else."""

import pytest

import quizgen
from quizgen.authoring.check.targets import targets_of
from quizgen.authoring.loading.banks import load_bank
from quizgen.errors import TemplateError

NAMED = ("twice that?", "twice that many {{ nouns() }}?")


def test_a_setting_changes_no_number(template_file):
    plain = template_file(*NAMED)
    placed = template_file(
        *NAMED, "level: 1", "level: 1\nsettings: [claims, patients]", name="b.yaml"
    )
    nouns = set()
    for seed in range(20):
        one, other = quizgen.generate(plain, seed), quizgen.generate(placed, seed)
        assert one.given == other.given
        assert one.parts[0].ask.endswith("rows?")
        nouns.add(other.parts[0].ask.split()[-1])
    assert nouns == {"claims?", "patients?"}


def test_an_unknown_setting_is_named(template_file):
    with pytest.raises(TemplateError, match=r"no setting 'cats'\. Use claims"):
        quizgen.generate(template_file("level: 1", "level: 1\nsettings: [cats]"), 1)


def test_the_working_keeps_to_the_setting():
    for seed in range(12):
        question = quizgen.generate("split-gain", seed)
        (noun,) = (noun for noun in ("claim", "house", "patient") if noun in question.text)
        assert f" {noun}s." in question.parts[0].working[0]


def test_an_author_need_not_list_the_terms_of_an_included_bank(template_file, tmp_path):
    template_file("skill: ", "skill: gain # ")
    bank = tmp_path / "bank.yaml"
    bank.write_text(
        "title: Mine\ninclude: [tree-controls]\ntemplates: [doubling.yaml]\n"
        "glossary: {doubler: It doubles.}\n"
    )
    terms = {one.id: terms for one, terms in targets_of(str(bank), load_bank(str(bank)))}
    assert terms["doubling"] == ["doubler"]
