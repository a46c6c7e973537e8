text: |
  Find which of these {{ len(leaves) }} subtree(s) wins at each $\alpha$, the fee for a leaf. {{ score_rule() }}

  {{ table(['Leaves', 'RSS'], zip(leaves, rss)) }}

working: |
  At $\alpha = 0$ the score is the RSS alone. The lowest is {{ path[0].rss }}, so the subtree with
  {{ path[0].leaves }} leaf//leaves wins first.
  ---
  {% if len(leaves) <= 12 %}
  {% for before, after in pairs(path) %}
  A smaller subtree ties with the {{ before.leaves }}-leaf one when $\alpha$ equals its extra RSS divided by the
  leaves that it saves:

  {% for size, error in reversed(zip(leaves, rss)) %}
  {% if size < before.leaves %}
  - {{ size }} leaf//leaves: $\frac{ {{ error }} - {{ before.rss }} }{ {{ before.leaves }} - {{ size }} } = {{ quotient(error - before.rss, before.leaves - size) }}$
  {% endif %}
  {% endfor %}

  The first tie comes at $\alpha = {{ after.alpha }}$, where the subtree with {{ after.leaves }} leaf//leaves takes over.
  ---
  {% endfor %}
  {% elif len(path) > 1 %}
  A smaller subtree ties with the winner when $\alpha$ equals its extra RSS divided by the leaves that it
  saves. The first to tie takes over.
  {{ table(['From leaves', 'To leaves', 'Extra RSS', 'Leaves saved', 'α'],
  [[before.leaves, after.leaves, short(after.rss - before.rss), before.leaves - after.leaves, short(after.alpha)]
  for before, after in pairs(path)]) }}
  ---
  {% endif %}
  {% if 0 < len(losers) <= 12 %}
  The {{ plural(len(losers), 'subtree', 'subtrees') }} with {{ [f"{size} leaf//leaves (RSS {error})" for size, error in losers] }}
  never {{ plural(len(losers), 'wins', 'win') }}: at every $\alpha$ another scores lower, or ties and is smaller.
  {% elif losers %}
  The other {{ len(losers) }} subtrees never win.
  {% endif %}
  ---
  {{ path_steps(path, alpha, n, best) }}

result: "{{ path_result(path, alpha, best) }}"
