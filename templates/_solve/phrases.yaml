# Wording that the forms of `quizgen solve` share.

also_decimal(value): >-
  {{ short(value) }}{% if '/' in short(value) %} (about {{ fixed(value, 2 if abs(value) >= 1 else 4) }}){% endif %}

controls_rule(gamma, min_leaf, max_leaves): >-
  A split needs a gain {% if gamma > 0 %}of at least {{ gamma }}{% else %}above 0{% endif %}
  {%- if min_leaf > 1 %}, and at least {{ min_leaf }} rows in each child{% endif %}.
  {%- if max_leaves %} The tree may have at most {{ max_leaves }} leaf//leaves.{% endif %}

size_verdict(min_leaf, smaller): >-
  Each child needs at least {{ min_leaf }} rows. The smaller has {{ smaller }}, so
  {{ 'both are big enough' if smaller >= min_leaf else 'it is too small' }}.

link_steps(tree, path): |-
  {% if tree.leaves == 1 %}
  The tree is a single leaf, so there is nothing to prune.
  {% elif tree.leaves <= 8 %}
  **Pruning.** {{ link_rule(len(tree.counts) > 0) }} The branch with the smallest $g$ is cut, at $\alpha = g$.
  {{ cut_steps(weakest_links(tree)) }}
  {% else %}
  **Pruning.** {{ link_rule(len(tree.counts) > 0) }} Each row cuts the branches with the smallest $g$, at $\alpha = g$; then
  $g$ is worked out again for the nodes above them.
  {% if path[0].leaves < tree.leaves %}Splits that save nothing go at once, which leaves {{ path[0].leaves }} leaf//leaves.{% endif %}
  {{ table(['Cut at', 'Errors added' if tree.counts else 'RSS added', 'Leaves removed', 'α', 'Leaves left'],
  [[join(after.names[:3]) + (f" and {len(after.names) - 3} more" if len(after.names) > 3 else ''),
  short(after.rss - before.rss), before.leaves - after.leaves, short(after.alpha), after.leaves]
  for before, after in pairs(path)]) }}
  {% endif %}

path_steps(path, alpha, n, best, cost=none): |-
  Each subtree wins from its own $\alpha$ up to, but not including, the next one's.
  {% if n %}Dividing $\alpha$ by the {{ n }} training row(s) gives scikit-learn's `ccp_alpha`.{% endif %}
  {{ table(['From α', 'Leaves', cost or 'RSS'] + (['ccp_alpha'] if n else []),
  [[short(stage.alpha), stage.leaves, short(stage.rss)] + ([short(stage.alpha / n)] if n else []) for stage in path]) }}
  ---
  {% if best %}
  At $\alpha = {{ alpha }}$, score the subtrees{{ ' on either side of the winner' if len(path) > 12 else '' }}:
  {% set at = index([stage.leaves for stage in path], best.leaves) %}

  {% for stage in (path if len(path) <= 12 else path[max(0, at - 2):at + 3]) %}
  - {{ stage.leaves }} leaf//leaves: {{ short(stage.rss) }} + {{ alpha }} × {{ stage.leaves }} = {{ short(stage.rss + alpha * stage.leaves) }}{{ ' (lowest)' if stage.leaves == best.leaves else '' }}
  {% endfor %}

  {% if best.alpha == alpha and alpha > 0 %}Two scores tie here, and the smaller subtree wins.{% endif %}
  {% endif %}

path_result(path, alpha, best): >-
  {% if len(path) == 1 %}The subtree with {{ path[0].leaves }} leaf//leaves wins at every $\alpha$.
  {% elif len(path) <= 12 %}The winner shrinks at $\alpha$ = {{ join([also_decimal(stage.alpha) for stage in path[1:]]) }},
  and its number of leaves goes {{ join([stage.leaves for stage in path], ' → ') }}.
  {% else %}There are {{ len(path) }} winning subtrees, from {{ path[0].leaves }} leaf//leaves down to {{ path[-1].leaves }}.
  Values marked ≈ are rounded; `--json` gives them exactly.{% endif %}
  {% if best %}At $\alpha = {{ alpha }}$ the best subtree has {{ best.leaves }} leaf//leaves.{% endif %}

# For classes. An impurity or a gain is a `value`, which is not `exact` if it has a logarithm.

impurity_rule(impurity): >-
  {{ gini_rule() if impurity == 'gini' else entropy_rule() if impurity == 'entropy' else error_rate_rule() }}
  {{ class_gain_rule() }}

impurity_sum(impurity, counts): >-
  {{ gini_sum(counts) if impurity == 'gini' else entropy_sum(counts) if impurity == 'entropy' else error_rate_sum(counts) }}

decimal(amount): "{{ fixed(amount.value, 4 if amount.value >= 0.001 else 8 if amount.value >= 0.0000001 else 12) }}"

in_maths(amount): "{{ amount.value if amount.exact else decimal(amount) }}"

comes_to(amount): >-
  {% if amount.exact %}= {{ amount.value }}{% endif %}
  {%- if not amount.exact or not whole(amount.value * 1000) and '/' in f"{amount.value}" %} \approx {{ decimal(amount) }}{% endif %}

in_text(amount): "{{ short(amount.value) if amount.exact and whole(amount.value * 10000) else '≈' + decimal(amount) }}"
