text: |
  Grow a classification tree on {{ len(y) }} rows. {{ impurity_rule(impurity) }}

  In each leaf, the best split has the largest gain, and is the leftmost if several tie. A threshold lies midway
  between two values of $x$. Of the leaves, the one whose best split has the largest rows × gain goes first.

  {{ controls_rule(gamma, min_leaf, max_leaves) }}

  {% if len(y) <= 12 and max([len(label) for label in labels]) <= 3 %}
  {{ table(['$x$'] + x, [['Class'] + y]) }}
  {% elif is_small %}
  {{ table(['$x$', 'Class'], zip(x, y)) }}
  {% endif %}

working: |
  Counts are given in the order of the classes, {{ join(classes, ' : ') }}. The root, A, holds {{ join(tree.counts, ' : ') }}, so its impurity is
  {{ f"${impurity_sum(impurity, tree.counts)} {comes_to(regions[0].impurity)}$" if tree.cost > 0 else 0 }}.
  ---
  {% if is_small %}
  {% for number in range(len(steps) + 1) %}
  {% for region in regions %}
  {% if max_leaves != number + 1 and region.born == number and region.tried %}
  Leaf {{ region.name }} holds {{ join(region.counts, ' : ') }}, with impurity {{ in_text(region.impurity) }}. Try each threshold in it,
  with each child's counts and impurity:
  {{ table(['Threshold', 'Left', 'Impurity', 'Right', 'Impurity', 'Gain', 'Note'],
  [[split.threshold, join(split.left, ' : '), in_text(split.sides[0]), join(split.right, ' : '), in_text(split.sides[1]), in_text(split.gain),
  'too few rows' if min(sum(split.left), sum(split.right)) < min_leaf else 'best' if split.threshold == region.best.threshold
  else 'ties' if split.gain == region.best.gain else ''] for split in region.tried]) }}
  {% endif %}
  {% endfor %}
  {% if number < len(steps) %}
  {% set made = steps[number] %}
  {% set rivals = [other for other in regions if other.born <= number and other.best and other.name not in [one.name for one in steps[:number + 1]]] %}
  {% if rivals %}
  In rows × gain, the best on offer are {{ [f"{in_text(other.best.saving)} in {other.name}" for other in [made] + rivals] }}.
  {% endif %}
  Split {{ made.name }} at $x \le {{ made.best.threshold }}$, for a gain of {{ in_text(made.best.gain) }}. That makes the
  leaves {{ [child.name for child in regions if child.born == number + 1] }}.
  ---
  {% endif %}
  {% endfor %}
  {% elif steps %}
  Try every threshold in each leaf, and make the best allowed split. Nodes are lettered as they are made.
  {{ table(['Split', 'Node', 'Threshold', 'Left', 'Right', 'Gain', 'Rows × gain'],
  [[number, made.name, short(made.best.threshold), join(made.best.left, ' : '), join(made.best.right, ' : '),
  in_text(made.best.gain), in_text(made.best.saving)] for number, made in numbered(steps)]) }}
  ---
  {% endif %}
  {% if tree.rss == 0 %}
  Each leaf now holds one class, so no split can gain anything.
  {% elif tree.leaves == max_leaves %}
  The tree has reached its cap of {{ max_leaves }} leaf//leaves, so growth stops.
  {% else %}
  No leaf has an allowed split left, so growth stops.
  {% endif %}
  {% if tied %}Some gains were equal, so a book or a library that breaks ties another way may grow another tree.{% endif %}
  Each leaf predicts its majority class, and misclassifies its other rows
  {%- if 1 < tree.leaves <= 12 %}: ${{ added([tip.cost for tip in tree.tips]) }} = {{ tree.rss }}${% else %}, {{ tree.rss }} in all{% endif %}.
  {% if tree.leaves <= 16 %}
  {{ tree_figure(tree, ['name', 'threshold', 'cost'], notes=[[node.name, join(node.counts, ' : ')] for node in tree.nodes if len(labels) <= 8]
  + [[tip.name, 'classes tie' if majority(tip.counts) == none else f"class {labels[majority(tip.counts)]}"] for tip in tree.tips]) }}
  {% endif %}
  ---
  {{ link_steps(tree, path) }}
  ---
  {% if tree.leaves > 1 %}
  {{ path_steps(path, alpha, n, best, 'Errors') }}
  {% if len(path) > 1 %}
  The cost here is misclassified rows, as in rpart, whose `cp` is $\alpha$ divided by the root's {{ tree.cost }} error(s).
  scikit-learn prunes by impurity, so its `ccp_alpha` follows another path.
  {% endif %}
  {% endif %}

result: >-
  The tree has {{ tree.leaves }} leaf//leaves, and misclassifies {{ tree.rss }} row(s).
  {% if tree.leaves > 1 %}{{ path_result(path, alpha, best) }}{% endif %}
