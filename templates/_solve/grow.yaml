text: |
  Grow a tree on {{ len(y) }} row(s), best first: of all the allowed splits in all the leaves, always make
  the one with the largest gain, the leftmost if several tie. A threshold lies midway between two values of $x$.

  {{ controls_rule(gamma, min_leaf, max_leaves) }}
  With $n_L$ and $n_R$ rows in the children, the gain, or drop in squared error, is
  $\frac{n_L \times n_R}{n_L + n_R} \times (\text{left mean} - \text{right mean})^2$.

  {% if len(y) <= 12 %}
  {{ table(['$x$'] + x, [['$y$'] + y]) }}
  {% endif %}

working: |
  The root, A, holds all the rows. {{ error_of('S', y) }}
  ---
  {% if len(y) <= 12 %}
  {% for number in range(len(growth.steps) + 1) %}
  {% if max_leaves != number + 1 %}
  {% for region in growth.regions %}
  {% if region.born == number and region.cost > 0 and x[region.start] < x[region.stop - 1] %}
  Leaf {{ region.name }} holds $y = {{ y[region.start:region.stop] }}$. Try each threshold in it:
  {{ table(['Threshold', 'Rows', 'Left mean', 'Right mean', 'Gain', 'Note'],
  [[split.threshold, f"{split.left_rows} + {split.right_rows}", split.left_mean, split.right_mean, split.gain,
  'too few rows' if min(split.left_rows, split.right_rows) < min_leaf else 'best' if split == region.best else '']
  for split in candidates(y[region.start:region.stop], x[region.start:region.stop])]) }}
  {% endif %}
  {% endfor %}
  {% endif %}
  {% if number < len(growth.steps) %}
  {% set made = growth.steps[number] %}
  {% set rivals = [other for other in growth.regions if other.born <= number and other.best and other.cost > 0 and other not in growth.steps[:number + 1]] %}
  {% if rivals %}
  The best gains on offer are {{ [f"{other.best.gain} in {other.name}" for other in [made] + rivals] }}.
  {% endif %}
  Split {{ made.name }} at $x \le {{ made.best.threshold }}$, for a gain of {{ made.best.gain }}. That makes the
  leaves {{ [child.name for child in growth.regions if child.born == number + 1] }}.
  ---
  {% endif %}
  {% endfor %}
  {% elif growth.steps %}
  Try every threshold in each leaf, and make the best allowed split. Nodes are lettered as they are made.
  {{ table(['Split', 'Node', 'Threshold', 'Rows', 'Left mean', 'Right mean', 'Gain'],
  [[number, made.name, short(made.best.threshold), f"{made.best.left_rows} + {made.best.right_rows}",
  short(made.best.left_mean), short(made.best.right_mean), short(made.best.gain)] for number, made in numbered(growth.steps)]) }}
  ---
  {% endif %}
  {% if tree.rss == 0 %}
  The rows of each leaf now have one value of $y$, so no split can gain anything.
  {% elif tree.leaves == max_leaves %}
  The tree has reached its cap of {{ max_leaves }} leaf//leaves, so growth stops.
  {% else %}
  No leaf has an allowed split left, so growth stops.
  {% endif %}
  The RSS adds up the leaves' squared errors{% if 1 < tree.leaves <= 12 %}: ${{ added([tip.cost for tip in tree.tips]) }} = {{ tree.rss }}$
  {%- else %}, and is {{ short(tree.rss) }}{% endif %}.
  {% if tree.leaves <= 16 %}
  {{ tree_figure(tree, ['name', 'threshold', 'mean', 'cost']) }}
  {% endif %}
  ---
  {{ link_steps(tree, path) }}
  ---
  {% if tree.leaves > 1 %}
  {{ path_steps(path, alpha, n, best) }}
  {% endif %}

result: >-
  The tree has {{ tree.leaves }} leaf//leaves and an RSS of {{ also_decimal(tree.rss) }}.
  {% if tree.leaves > 1 %}{{ path_result(path, alpha, best) }}{% endif %}
