"""The pages with sliders. Python works out every state, and the script only asks for it."""

from flask import abort, render_template, request


def explore() -> str:
    from quizgen.trees.exploring import EXPERIMENTS  # most visits never come here

    name = request.args.get("what", next(iter(EXPERIMENTS)))
    experiment = EXPERIMENTS.get(name) or abort(404, "There is no such thing to explore.")
    values = {
        one.name: min(max(request.args.get(one.name, one.start, type=int), one.least), one.most)
        for one in experiment.sliders
    }
    return render_template(
        "explore.html",
        experiments=EXPERIMENTS,
        name=name,
        values=values,
        scene=experiment.scene(**values),
        bank=request.args.get("bank", ""),
    )
