"""Words a solution, with the phrases that the templates' own working uses."""

from quizgen.authoring.loading.library import TEMPLATES
from quizgen.authoring.loading.nodes import read_yaml
from quizgen.authoring.wording.figures import Page
from quizgen.authoring.wording.phrasebook import shared_context, with_phrases
from quizgen.authoring.wording.prose_template import Prose
from quizgen.expressions.budget import Budget, spending
from quizgen.figure import Figure
from quizgen.trees.solve.inputs import MOST_ROWS
from quizgen.trees.solve.problems import SolvedProblem


def worded(solution: SolvedProblem) -> tuple[str, dict[str, Figure]]:
    """The prose, and the figures that it links to."""
    folder = TEMPLATES / "_solve"
    fields = read_yaml(folder / f"{solution.form}.yaml").fields("text working result")
    context = shared_context().knowing(*solution.values)
    context, _ = with_phrases(context, [read_yaml(folder / "phrases.yaml")])
    scope = dict(solution.values)
    scope["_page"] = page = Page(scope)
    # The inputs have limits of their own, and this wording is not a stranger's.
    with spending(Budget(seconds=600, units=10**9, most_items=4 * MOST_ROWS)):
        text = Prose(fields["text"], context)(scope)
        steps = Prose(fields["working"], context).paragraphs(scope)
        result = Prose(fields["result"], context)(scope)
    numbered = [f"**Step {number}.** {step}" for number, step in enumerate(steps, 1)]
    return "\n\n".join([text, *numbered, f"**Answer.** {result}"]), page.figures
