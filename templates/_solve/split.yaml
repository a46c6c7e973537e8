text: |
  {% if len(left) + len(right) <= 24 %}
  A split sends {{ left }} to the left child and {{ right }} to the right child.
  {% else %}
  A split sends {{ len(left) }} row(s) to the left child and {{ len(right) }} row(s) to the right child.
  {% endif %}
  {% if lam == none %}
  A node's squared error $S$ adds up the squared distances of its values from their mean. The gain
  $\Delta$ is how much the split lowers it.
  {% else %}
  XGBoost scores a node by $\frac{G^2}{\text{rows} + \lambda}$, where $G$ is the total of its residuals. Here
  $\lambda = {{ lam }}$. The gain $\Delta$ is both children's scores less the parent's, with no factor of a half.
  {% endif %}

working: |
  {% if lam == none %}
  {{ gain_steps(left, right) }}
  ---
  Check it from the children's sizes and the gap between their means:
  $\frac{ {{ len(left) }} \times {{ len(right) }} }{ {{ len(left + right) }} } \times \left({{ mean(left) }} - {{ mean(right) }}\right)^2 = {{ gain }}$.
  {% else %}
  {% for name, values in [['The left child', left], ['The right child', right], ['The parent', left + right]] %}
  **{{ name }}** has {{ len(values) }} row(s), and $G = {% if 1 < len(values) <= 12 %}{{ added(values) }} = {% endif %}{{ sum(values) }}$.
  Its score is $\frac{ {{ sum(values) }}^2 }{ {{ len(values) }} + {{ lam }} } = {{ similarity(values, lam) }}$.
  ---
  {% endfor %}
  The gain is $\Delta = {{ similarity(left, lam) }} + {{ similarity(right, lam) }} - {{ similarity(left + right, lam) }} = {{ gain }}$.
  The leaves would predict $\frac{G}{\text{rows} + \lambda}$: {{ sum(left) / (len(left) + lam) }} on the left and
  {{ sum(right) / (len(right) + lam) }} on the right.
  {% endif %}
  ---
  {% if min_leaf > 1 %}
  {{ size_verdict(min_leaf, min(len(left), len(right))) }}
  {% endif %}
  ---
  {% if gamma != none or gain < 0 %}
  The gain must be at least $\gamma = {{ gamma or 0 }}$. Here ${{ versus(gain, gamma or 0) }}$, so it is
  {{ 'large enough' if gain >= (gamma or 0) else 'too small' }}.
  {% endif %}

result: >-
  The gain is {{ also_decimal(gain) }}, and the split is {{ 'allowed' if allowed else 'not allowed' }}.
  {% if allowed and gain == 0 %}It breaks no control, but it saves nothing, so a growing tree would not make it.{% endif %}
