# Working that the templates on penalised scores share.

score_sums(sizes, errors, fee): >-
  {{ table(['Leaves', f"Score at $\alpha = {fee}$"],
  [[size, f"${error} + {fee} \times {size} = {error + fee * size}$"] for size, error in zip(sizes, errors)]) }}

lowest_score(sizes, errors, fee): |-
  {% set totals = [error + fee * size for size, error in zip(sizes, errors)] %}
  {% set lowest = [size for size, total in zip(sizes, totals) if total == min(totals)] %}
  {% if len(lowest) == 1 %}
  The lowest score is {{ min(totals) }}, so the subtree with {{ lowest[0] }} leaf//leaves wins.
  {% else %}
  The subtrees with {{ [f"{size}" for size in lowest] }} leaves tie at {{ min(totals) }}. The smaller wins, and it has {{ min(lowest) }} leaf//leaves.
  {% endif %}
