text: |
  A split shares a node's rows between two children. Here are their counts.

  {% if len(nodes[0]) <= 6 %}
  {{ table([''] + [f"Class {at + 1}" for at in range(len(nodes[0]))] + ['Rows'],
  [[name] + counts + [sum(counts)] for name, counts in zip(['Parent', 'Left', 'Right'], nodes)]) }}
  {% else %}
  {{ table(['Class', 'Parent', 'Left', 'Right'], zip(range(1, len(nodes[0]) + 1), nodes[0], nodes[1], nodes[2])) }}
  {% endif %}

  {{ impurity_rule(impurity) }}

working: |
  {% for name, counts, own in zip(['The parent', 'The left child', 'The right child'], nodes, impurities) %}
  **{{ name }}** has {{ sum(counts) }} row(s)
  {%- if max(counts) == sum(counts) %}, all of one class, so its impurity is 0.
  {% else %}. Its impurity is ${{ impurity_sum(impurity, counts) }} {{ comes_to(own) }}$.
  {% endif %}
  ---
  {% endfor %}
  Weight each child by its share of the rows:
  ${{ weighted_sum(nodes[1], nodes[2], in_maths(impurities[1]), in_maths(impurities[2])) }} {{ comes_to(mixed) }}$.
  ---
  The gain is the parent's impurity less that: ${{ in_maths(impurities[0]) }} - {{ in_maths(mixed) }} {{ comes_to(gain) }}$.
  {% if not gain.exact %}
  The decimals are rounded only for printing. Exactly, the gain is `{{ exact }}`.
  {% endif %}
  ---
  {% if min_leaf > 1 %}
  {{ size_verdict(min_leaf, min(sum(nodes[1]), sum(nodes[2]))) }}
  {% endif %}
  ---
  {% if gamma != none %}
  The gain must be at least $\gamma = {{ gamma }}$, so it is {{ 'large enough' if passes else 'too small' }}.
  {% endif %}

result: >-
  The gain is {{ also_decimal(gain.value) if gain.exact else 'about ' + decimal(gain) }}{{ ' bit' + ('' if gain.value == 1 else 's') if impurity == 'entropy' else '' }}
  {%- if gamma != none or min_leaf > 1 %}, and the split is {{ 'allowed' if allowed else 'not allowed' }}{% endif %}.
  {% if gain.value == 0 %}By this measure the split saves nothing, so a growing tree would not make it.{% endif %}
