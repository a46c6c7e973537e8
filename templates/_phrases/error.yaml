# Working that several templates, and `quizgen solve`, share.

# `whose` names the node in the steps, as in "the parent's".
mean_of(values, whose=none): |-
  {% set name = f"{whose} mean" if whose else f"the mean of {values}" %}
  {% if len(values) == 1 %}
  It holds one {{ noun() }}, so its mean is {{ values[0] }}.
  {% elif len(values) <= 12 %}
  Its mean is $({{ added(values) }}) \div {{ len(values) }} = {{ sum(values) }} \div {{ len(values) }} = {{ step(mean(values), name, by=sum(values) / len(values)) }}$.
  {% else %}
  Its {{ len(values) }} values add up to {{ sum(values) }}, so its mean is ${{ sum(values) }} \div {{ len(values) }} = {{ step(mean(values), name, by=sum(values) / len(values)) }}$.
  {% endif %}

error_of(symbol, values, whose=none): |-
  {% set name = f"{whose} squared error" if whose else f"the squared error of {values}" %}
  {% set centre = mean(values) %}
  {% set gaps = [value - centre for value in values] %}
  {{ mean_of(values, whose) }}
  {% if len(values) == 1 %}
  That {{ noun() }} is at the mean, so ${{ symbol }} = 0$.
  {% elif len(values) <= 12 %}
  {% if centre == 0 %}
  Each value is then its own distance from the mean. Square them and add:
  {% else %}
  Subtracting that mean from each value gives {{ gaps }}. Square these and add:
  {% endif %}
  ${{ symbol }} = {{ added([gap ** 2 for gap in gaps]) }} = {{ step(sse(values), name, by=sum([(value - mean(values)) ** 2 for value in values])) }}$.
  {% else %}
  The squared distances from that mean add up to ${{ symbol }} = {{ sse(values) }}$.
  {% endif %}

gain_steps(left, right): |-
  **The parent** holds all {{ len(left) + len(right) }} {{ nouns() }}.
  {{ error_of('S_P', left + right, "the parent's") }}
  ---
  **The left child.** {{ error_of('S_L', left, "the left child's") }}
  ---
  **The right child.** {{ error_of('S_R', right, "the right child's") }}
  ---
  The gain is the error before the split, less the error still left in both children:
  $\Delta = S_P - S_L - S_R = {{ sse(left + right) }} - {{ sse(left) }} - {{ sse(right) }} = {{ step(split_gain(left, right), 'the gain', by=sse(left + right) - sse(left) - sse(right)) }}$.
