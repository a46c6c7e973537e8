# Wording that the forms of `quizgen solve` share.

also_decimal(value): >-
  {{ short(value) }}{% if '/' in short(value) %} (about {{ fixed(value, 2 if abs(value) >= 1 else 4) }}){% endif %}

link_steps(tree, path): |-
  {% if tree.leaves == 1 %}
  The tree is a single leaf, so there is nothing to prune.
  {% elif tree.leaves <= 8 %}
  **Pruning.** {{ link_rule() }} The branch with the smallest $g$ is cut, at $\alpha = g$.
  {{ cut_steps(weakest_links(tree)) }}
  {% else %}
  **Pruning.** {{ link_rule() }} Each row cuts the branches with the smallest $g$, at $\alpha = g$; then
  $g$ is worked out again for the nodes above them.
  {% if path[0].leaves < tree.leaves %}Splits that save nothing go at once, which leaves {{ path[0].leaves }} leaf//leaves.{% endif %}
  {{ table(['Cut at', 'RSS added', 'Leaves removed', 'α', 'Leaves left'],
  [[join(after.names[:3]) + (f" and {len(after.names) - 3} more" if len(after.names) > 3 else ''),
  short(after.rss - before.rss), before.leaves - after.leaves, short(after.alpha), after.leaves]
  for before, after in pairs(path)]) }}
  {% endif %}

path_steps(path, alpha, n, best): |-
  Each subtree wins from its own $\alpha$ up to, but not including, the next one's.
  {% if n %}Dividing $\alpha$ by the {{ n }} training row(s) gives scikit-learn's `ccp_alpha`.{% endif %}
  {{ table(['From α', 'Leaves', 'RSS'] + (['ccp_alpha'] if n else []),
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
