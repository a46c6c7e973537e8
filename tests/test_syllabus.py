"""Every built-in template, against the course's plan and a quick `quizgen check`."""

import pytest

from quizgen.authoring.check.run import check_all
from quizgen.authoring.loading.banks import built_in_glossary, load_bank, load_template
from quizgen.authoring.loading.library import built_in_templates

# Users' scripts and stored marks rely on these ids.
PLAN = {
    "tree-controls": """
        node-error          1 gain          update:number error:number
        split-gain          2 gain          gain:number passes:yesno
        gain-from-means     2 gain          gain:number
        gamma-range         3 gain          largest:number gammas:interval
        spot-gain-error     3 gain          step:choice gain:number
        leaf-size           1 size          allowed:yesno
        size-range          2 size          thresholds:count largest_m:count by_weight:yesno
        leaf-cap            1 cap           more_splits:count
        leaves-and-depth    2 cap           leaves:count depth:count deepest:count
        which-control       1 growth        control:choice
        tighten-control     2 growth        stricter:choice better:choice
        split-checks        3 growth        gain:number broken:choices
        best-split          4 growth        threshold:choice gain:number
        greedy-growth       5 growth        thresholds:list leaves:count rss:number
        gain-scale          2 gain-scales   scaled:number passes:yesno
        xgboost-gain        4 gain-scales   gain:number passes:yesno left_value:number
    """,
    "pruning": """
        penalised-score     1 score         score:number
        subtree-wins        2 score         alpha:number
        best-subtree        2 score         scores:list leaves:list
        score-lines         3 score         small:expression big:expression crossing:number
        alpha-range         3 score         alphas:interval never:choices
        nested-sequence     2 links         possible:choices why:choice
        spot-pruning-error  3 links         step:choice alpha:number
        weakest-link        4 links         alphas:list
        pick-alpha          1 validation    alpha:choice why:choice
        validation-curve    2 validation    curve:choice fit:choice
        refit-and-test      2 validation    rows:count report:number next_step:choice
        kfold-alpha         3 validation    errors:list alpha:choice final_tree:choice
        one-se-rule         4 validation    limit:number leaves:count
        prune-and-validate  5 validation    alphas:list errors:list best:interval
        ccp-alpha           1 alpha-scales  converted:number
        sklearn-path        3 alpha-scales  trees:count alphas:list why:choice
        rpart-cp            5 alpha-scales  cp:number alpha:number leaves:count
        ridge-analogy       2 comparisons   leaves:count effects:choices
        prune-vs-stop       4 comparisons   stopped:count pruned:count why:choice
    """,
    "classification": """
        read-tree           1 reading       class:choice probability:number
        tree-partition      2 reading       root:choice region:choice
        node-impurity       2 impurity      error:number gini:number entropy:number
        impurity-gain       3 splitting     children:number gain:number
        error-blind         3 splitting     errors:count gains:list better:choice why:choice
        best-class-split    4 splitting     split:choice gain:number
        class-scales        4 class-pruning improve:number ccp_alpha:number cp:number
        prune-by-errors     5 class-pruning errors:count alphas:list leaves:count
    """,
    "boosting": """
        rate-and-rounds     2 dials         splits:count reshapes:yesno stop:choice
        boost-round         3 rounds        allowed:yesno predictions:list rss:number
        adaboost-round      4 reweighting   error:number vote:number weights:list
        boost-two-rounds    5 rounds        residuals:list threshold:choice predictions:list
    """,
}


@pytest.mark.parametrize("bank", PLAN)
def test_a_bank_holds_what_was_planned(bank):
    found = [
        [one.id, str(one.level), one.skill, *(f"{p.id}:{p.kind}" for p in one.draw(1).parts)]
        for one in load_bank(bank).templates.values()
    ]
    assert sorted(found) == sorted(line.split() for line in PLAN[bank].strip().splitlines())


def test_every_template_is_in_one_bank():
    listed = [name for bank in PLAN for name in load_bank(bank).templates]
    assert sorted(listed) == sorted(built_in_templates())


def test_the_bank_of_all_keeps_to_controls_and_pruning_and_marks_the_extras():
    topics = load_bank("tree-controls").templates | load_bank("pruning").templates
    assert load_bank("all").templates == topics
    assert load_bank("all").extras == {"xgboost-gain", "one-se-rule", "rpart-cp"}


@pytest.mark.parametrize("name", built_in_templates())
def test_a_template_passes_the_check_and_gives_each_case_its_share(name):
    (findings,) = check_all([name], 150)
    assert not findings.faults, str(findings)
    weights = load_template(name).cases.values()
    assert min(weights) >= 0.15 * sum(weights)


def test_each_meaning_is_one_sentence():
    meanings = built_in_glossary().values()
    assert [text for text in meanings if ". " in text or not text.endswith(".")] == []
