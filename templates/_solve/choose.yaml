text: |
  Choose a tree by its error on held-out rows, which it was not grown on. The smaller tree wins a tie.

  {{ table(['Leaves', 'Held-out error'], zip(leaves, errors)) }}

working: |
  The lowest error is {{ min(errors) }}.
  {% if count(errors, min(errors)) > 1 %}
  It is shared by {{ count(errors, min(errors)) }} trees, and the smallest of them has {{ best }} leaf//leaves.
  {% else %}
  It belongs to the tree with {{ best }} leaf//leaves.
  {% endif %}
  ---
  {% if se != none %}
  {% set limit = min(errors) + se %}
  {% set within = [size for size, error in zip(leaves, errors) if error <= limit] %}
  The standard error (SE) says how far that error might move with other data. At this tree it is {{ se }}, so
  the one-standard-error rule counts any error up to ${{ min(errors) }} + {{ se }} = {{ limit }}$ as equally good.
  ---
  {% if len(within) == 1 %}
  No other tree is within that limit, so the choice stays.
  {% else %}
  {% if len(within) <= 12 %}The trees with {{ [f"{size}" for size in unique(within)] }} leaves{% else %}{{ len(within) }} trees{% endif %}
  are within that limit. The rule takes the smallest, which has {{ one_se }} leaf//leaves.
  {% endif %}
  {% endif %}

result: >-
  The lowest error picks the tree with {{ best }} leaf//leaves.
  {% if se != none %}The one-standard-error rule picks the tree with {{ one_se }} leaf//leaves.{% endif %}
