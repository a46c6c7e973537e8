# Wording that the templates on growing a tree share.

gain_meaning(): >-
  A split's gain is the amount by which it lowers the total squared error, when each node predicts
  its mean.

midpoint_rule(): >-
  A threshold $t$ lies midway between two neighbouring values of $x$, and {{ nouns() }} with $x \le t$ go left.

residuals_split(left, right): >-
  These are residuals (actual minus predicted) of {{ setting('targets') }}, in {{ setting('unit') }}.
  A split sends {{ left }} to the left child, and {{ right }} to the right.

x_and_y(): >-
  $x$ is {{ setting('predictor') }}, and $y$ gives {{ setting('targets') }} in {{ setting('unit') }}

plotted_rows(x, y): |-
  {{ table(['$x$'] + x, [['$y$'] + y]) }}
  {{ chart('x', 'y', [series('points', x, y)], tabled=yes) }}

shortcut_formula(): >-
  \Delta = \frac{n_L \times n_R}{n} \times (\text{left mean} - \text{right mean})^2

# With a `name`, the gain is a step.
shortcut_sum(split, name=none): >-
  {{ frac(f"{split.left_rows} \times {split.right_rows}", split.left_rows + split.right_rows) }}
  \times \left({{ split.left_mean }} - {{ split.right_mean }}\right)^2 =
  {{ split.gain if name == none else step(split.gain, name, by=split.left_rows * split.right_rows / (split.left_rows + split.right_rows) * (split.left_mean - split.right_mean) ** 2) }}

# Like `error_of`, but it leaves the squares as they are, since the mean may be a fraction.
leaf_error(symbol, values, whose): |-
  {{ mean_of(values, whose) }}
  {% if len(values) == 1 %}
  That {{ noun() }} is at the mean, so ${{ symbol }} = 0$.
  {% else %}
  Square each value's distance from that mean, and add:
  ${{ symbol }} = {{ squares(values, mean(values)) }} = {{ step(sse(values), f"{whose} squared error", by=sum([(value - mean(values)) ** 2 for value in values])) }}$.
  {% endif %}
