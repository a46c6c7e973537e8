# Working that the templates on penalised scores share.

# Each score is a step, unless the table is `unasked`.
score_sums(sizes, errors, fee, unasked=none): >-
  {{ table(['Leaves', f"Score at $\alpha = {fee}$"],
  [[size, f"${error} + {fee} \times {size} = {error + fee * size if unasked else score_step(size, error, fee)}$"]
  for size, error in zip(sizes, errors)]) }}

score_step(size, error, fee): >-
  {{ step(error + fee * size, f"the score of the subtree with {size} {plural(size, 'leaf', 'leaves')} at $\alpha = {fee}$") }}

# The lowest score is a step. With a `name`, so is the winner's number of leaves.
lowest_score(sizes, errors, fee, name=none): |-
  {% set totals = [error + fee * size for size, error in zip(sizes, errors)] %}
  {% set lowest = sorted([size for size, total in zip(sizes, totals) if total == min(totals)]) %}
  The lowest score is {{ step(min([error + fee * size for size, error in zip(sizes, errors)]), f"the lowest score at $\alpha = {fee}$") }}.
  {% if len(lowest) == 1 %}
  The subtree with that score wins,
  {% else %}
  It is shared by {{ len(lowest) }} subtrees. The smaller wins a tie,
  {% endif %}
  and its number of leaves is {{ step(lowest[0], name) if name else lowest[0] }}.
