"""The sliders' states. The leaves' means, errors and gains were worked by hand from the data."""

from itertools import product

import pytest

from quizgen.render.html import prose_html
from quizgen.trees.exploring import EXPERIMENTS


@pytest.mark.parametrize(
    ("alpha", "said"),
    [
        (3, r"**6 leaves** win, with the score $9 + 3 \times 6 = 27$"),
        (4, "**5 leaves**"),  # the smaller wins a tie
        (15, "still fitting noise"),
        (16, r"$38 + 16 \times 3 = 86$. Its validation RSS is 13, the lowest there is"),
        (32, "lost a real pattern"),
        (96, "**1 leaf** wins"),
    ],
)
def test_the_fee_prunes_the_tree(alpha, said):
    assert said in EXPERIMENTS["alpha"].scene(alpha=alpha).verdict


@pytest.mark.parametrize(
    ("controls", "leaves", "reason"),
    [
        ((3, 0, 8), 3, "**minimum leaf size**, as 4 rows cannot make two leaves of 3"),
        ((1, 16, 8), 4, "**minimum gain**, as its best split gains 9, which is below 16"),
        ((1, 0, 2), 2, "**leaf cap**, though its best split would gain 32"),
    ],
)
def test_each_control_is_named_where_it_stops_growth(controls, leaves, reason):
    min_leaf, gamma, cap = controls
    scene = EXPERIMENTS["controls"].scene(min_leaf=min_leaf, gamma=gamma, cap=cap)
    assert f"**{leaves} leaves**" in scene.verdict
    assert reason in scene.panels["Why each leaf is not split"]


@pytest.mark.parametrize("experiment", EXPERIMENTS.values(), ids=list(EXPERIMENTS))
def test_every_figure_is_drawn_at_the_sliders_ends(experiment):
    names = [slider.name for slider in experiment.sliders]
    for ends in product(*((slider.least, slider.most) for slider in experiment.sliders)):
        scene = experiment.scene(**dict(zip(names, ends, strict=True)))
        page = prose_html("\n\n".join(scene.panels.values()), scene.figures)
        assert page.count("<svg") == len(scene.figures) >= 2
