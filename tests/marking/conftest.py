# ruff: noqa: E501 (a line of YAML cannot be broken)
import pytest

import quizgen

# Fixed numbers, worked by hand. The parent's mean is 8 and its error 266; the left child's are
# 2 and 18, and the right child's 14 and 32; so the gain is 216. The fees are 14, 21 and 35.
STEPPED = r"""
id: stepped
title: Steps
skill: gain
level: 2
draw:
  left: [-1, 2, 5]
  right: [10, 14, 18]
  sizes: [2, 3, 5]
  errors: [90, 60, 50]
  alpha: 7
given: [left, right, sizes, errors, alpha]
text: A split of {{ left }} and {{ right }}. Subtrees of {{ sizes }} leaves have RSS {{ errors }}, at {{ alpha }}.
parts:
  - id: gain
    kind: number
    ask: What is the gain?
    answer: split_gain(left, right)
    hints: [Start with the parent.]
    working:
      - |
        {% for name, rows in zip(['parent', 'left child', 'right child'], [left + right, left, right]) %}
        The {{ name }} has the mean ${{ step(mean(rows), f"the {name}'s mean", by=sum(rows) / len(rows)) }}$, so its error is
        ${{ squares(rows, mean(rows)) }} = {{ step(sse(rows), f"the {name}'s error", by=sum([(y - mean(rows)) ** 2 for y in rows])) }}$.
        ---
        {% endfor %}
      - The gain is ${{ sse(left + right) }} - {{ sse(left) }} - {{ sse(right) }} = {{ step(sse(left + right) - sse(left) - sse(right)) }}$, which is {{ gain }}.
    mistakes:
      children-only: {gives: sse(left) + sse(right), say: That is what is left., did: gave what is left}
  - id: scores
    kind: list
    ask: What are the scores?
    answer: "[error + alpha * size for size, error in zip(sizes, errors)]"
    hints: [Add the fee.]
    working:
      - |
        Add each fee to its RSS.

        {% for size, error in zip(sizes, errors) %}
        - With {{ size }} leaves: ${{ error }} + {{ alpha }} \times {{ size }} = {{ step(error + alpha * size, f"the score with {size} leaves") }}$
        {% endfor %}
lesson: Steps.
"""


@pytest.fixture(scope="session")
def stepped(tmp_path_factory):
    path = tmp_path_factory.mktemp("stepped") / "stepped.yaml"
    path.write_text(STEPPED, encoding="utf-8")
    return quizgen.generate(path, seed=1)
