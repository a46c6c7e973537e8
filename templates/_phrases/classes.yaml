# Wording that the templates on classes, and `quizgen solve`, share.

gini_rule(): >-
  A node's Gini index is $1 - \sum p^2$, where $p$ is each class's share of its rows.

entropy_rule(): >-
  A node's entropy, in bits, is $-\sum p \log_2 p$, where $p$ is each class's share of its rows. An empty class adds 0.

error_rate_rule(): >-
  A node's error rate is $1 - \max p$, where $p$ is each class's share of its rows.

class_gain_rule(): >-
  A split's gain is the parent's impurity less the mean of its children's, weighted by their numbers of rows.

gini_sum(counts): >-
  1 - {{ join([f"\left({frac(rows, sum(counts))}\right)^2" for rows in counts if rows > 0], ' - ') }}

entropy_sum(counts): >-
  -{{ join([f"{frac(rows, sum(counts))} \log_2 {frac(rows, sum(counts))}" for rows in counts if rows > 0], ' - ') }}

error_rate_sum(counts): >-
  1 - {{ frac(max(counts), sum(counts)) }}

# With a `name`, the index is a step.
gini_of(counts, name=none): >-
  {{ gini_sum(counts) }} =
  {{ step(gini_index(counts), name, by=1 - sum([(rows / sum(counts)) ** 2 for rows in counts if rows > 0])) if name else gini_index(counts) }}

# The children's impurities, weighted by their rows.
weighted_sum(left, right, first, second): >-
  {{ frac(sum(left), sum(left + right)) }} \times {{ first }} + {{ frac(sum(right), sum(left + right)) }} \times {{ second }}

counts_figure(tree, names, cut=none): >-
  {{ tree_figure(tree, ['name'], cut or [], notes=[[node.name, f"{rows} {name}"] for node in tree.nodes for name, rows in zip(names, node.counts)]) }}

# The sign before a value, which is printed as a decimal if it is irrational.
equals(value): "{% if rational(value) %}={% else %}\\approx{% endif %}"
