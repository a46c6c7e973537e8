id: impurity-gain
title: The gain of a split for classes
skill: splitting
level: 3
terms: [class, node, child, gain, impurity, error rate, Gini index, entropy]
cases: {gini: 22, entropy: 24, error: 18, pure-child: 18, unequal-sizes: 18}
numbers: {places: 3, denominator: 100}

draw:
  setting: >-
    pick([
    ['A mail filter', 'messages', 'spam', 'genuine', 'Has a link', 'Has none'],
    ['A bank', 'loans', 'repaid', 'unpaid', 'Owns a home', 'Rents'],
    ['A factory', 'parts', 'sound', 'faulty', 'Day shift', 'Night shift'],
    ['A phone company', 'customers', 'stayed', 'quit', 'Contract', 'Pay as you go']])
  names: setting[2:4]
  measure: case if case in ['gini', 'entropy', 'error'] else pick(['gini', 'entropy', 'error'])
  size: pick([8, 9, 10, 10, 12, 12, 14, 15, 16, 18, 20, 20])
  fewer: between(3, size // 2)
  parent: shuffled([fewer, size - fewer])
  least_gap: 4 if case == 'unequal-sizes' else pick([0, 1, 2, 2])
  pool: >-
    [[a, b] for a, b in friendly_splits(parent) if (0 in a + b) == (case == 'pure-child') and count(a + b, 0) < 2
    and min(sum(a), sum(b)) >= 3 and abs(sum(a) - sum(b)) >= least_gap
    and (measure == 'gini' or gini_gain(a, b) >= 0.07) and (measure != 'error' or majority(a) != majority(b))]
  sides: pick(pool)
  left: sides[0]
  right: sides[1]
  # Each node's impurity: the parent's, and then the children's.
  nodes: "[pooled([left, right]), left, right]"
  own: >-
    [gini_index(node) if measure == 'gini' else misclassified(node) / sum(node) if measure == 'error'
    else sum([-rows / sum(node) * log2(rows / sum(node)) for rows in node if rows > 0]) for node in nodes]
  before: own[0]
  mixed: sum(left) / size * own[1] + sum(right) / size * own[2]
  plain: (own[1] + own[2]) / 2
  # 2 to the power of rows × entropy, which is a fraction.
  powers: "[sum(node) ** sum(node) / (max(node[0], 1) ** node[0] * max(node[1], 1) ** node[1]) for node in nodes]"
  called: "{'gini': 'Gini index', 'entropy': 'entropy', 'error': 'error rate'}[measure]"
require:
  - len(pool) > 0
  - own[1] != own[2]
  - before - mixed >= (0.1 if measure == 'entropy' else 0.03)
verify:
  - >-
    gain == (gini_gain(left, right) if measure == 'gini' else (max(left) + max(right) - max(nodes[0])) / size if measure == 'error'
    else log2(powers[0] / (powers[1] * powers[2])) / size)
  - >-
    children == (sum([2 * a * b / (a + b) for a, b in [left, right]]) / size if measure == 'gini'
    else (min(left) + min(right)) / size if measure == 'error' else log2(powers[1] * powers[2]) / size)
given: [names, left, right, measure]

phrases:
  worked(at, whose): |-
    {% set node = nodes[at] %}
    {% if min(node) == 0 %}
    They are all of one class, so its {{ called }} is {{ step(own[at], f"{whose} {called}") }}.
    {% elif measure == 'gini' %}
    Its Gini index is ${{ gini_sum(node) }} = {{ step(own[at], f"{whose} {called}", by=1 - sum([(rows / sum(node)) ** 2 for rows in node])) }}$.
    {% elif measure == 'error' %}
    Its error rate is ${{ error_rate_sum(node) }} = {{ step(own[at], f"{whose} {called}", by=1 - max(node) / sum(node)) }}$.
    {% else %}
    Its entropy is ${{ entropy_sum(node) }} {{ equals(own[at]) }} {{ step(own[at], f"{whose} {called}", by=sum([-rows / sum(node) * log2(rows / sum(node)) for rows in node])) }}$.
    {% endif %}
  rough(value): "{{ value if rational(value) else fixed(value, 4) }}"

text: |
  {{ setting[0] }} is growing a tree. It splits a node of {{ size }} {{ setting[1] }} into these two children.

  {{ table(['Child'] + names, [[setting[4]] + left, [setting[5]] + right]) }}

  The measure of impurity is the {{ called }}.
  {{ gini_rule() if measure == 'gini' else entropy_rule() if measure == 'entropy' else error_rate_rule() }}
  {{ class_gain_rule() }}

parts:
  - id: children
    kind: number
    units: [bit]
    places: 3
    tolerance: 0.003 if measure == 'entropy' else 0.002
    ask: What is the children's weighted mean {{ called }}?
    answer: mixed
    hints:
      - Find each child's {{ called }} from its own rows alone.
      - Multiply each by that child's share of the {{ size }} rows, and add.
    working:
      - The child “{{ setting[4] }}” has {{ sum(left) }} rows. {{ worked(1, "the first child's") }}
      - The child “{{ setting[5] }}” has {{ sum(right) }} rows. {{ worked(2, "the second child's") }}
      - >-
        Weight each by its share of the rows: ${{ weighted_sum(left, right, rough(own[1]), rough(own[2])) }} {{ equals(mixed) }}
        {{ step(mixed, by=sum(left) / size * own[1] + sum(right) / size * own[2]) }}$.
    mistakes:
      no-size-weight:
        gives: plain
        when: abs(plain - mixed) > 0.01 or case == 'unequal-sizes'
        did: left out the children's sizes
        say: That is the plain mean of the two. The children have {{ sum(left) }} and {{ sum(right) }} rows, so weight each by its share.
      adds-children:
        gives: own[1] + own[2]
        did: added the children's impurities with no weights
        say: That is the plain sum of the two. First multiply each by its child's share of the rows.
      sum-not-mean:
        gives: size * mixed
        did: used a total in place of a mean
        say: That weights each child by its number of rows. Divide by all {{ size }} rows to make it a mean.
      wrong-base:
        gives: round(mixed * ln(2), 4)
        when: measure == 'entropy'
        did: used the wrong base for a logarithm
        say: That comes from natural logarithms. For bits use $\log_2 p$, which is $\ln p \div \ln 2$.
      one-class-only:
        gives: mixed / 2
        when: measure == 'gini' and abs(mixed / 2 - plain) > 0.01
        did: counted only one of the classes
        say: That comes from using $p(1 - p)$, which is half the Gini index of two classes. Use $1 - \sum p^2$.

  - id: gain
    kind: number
    units: [bit]
    places: 3
    tolerance: 0.004 if measure == 'entropy' else 0.003
    ask: What is the split's gain?
    answer: before - children
    hints:
      - The parent holds the rows of both children. Add up each class's counts.
      - Find the parent's {{ called }}, and take the children's weighted mean from it.
    working:
      - >-
        The parent holds both children's rows: {{ nodes[0][0] }} “{{ names[0] }}” and {{ nodes[0][1] }} “{{ names[1] }}”.
        {{ worked(0, "the parent's") }}
      - >-
        The gain is that less the children's weighted mean: ${{ rough(before) }} - {{ rough(children) }} {{ equals(gain) }}
        {{ step(gain, by=own[0] - children) }}$.
    mistakes:
      children-only:
        gives: mixed
        did: gave the children's error in place of the gain
        say: That is the impurity still left in the children. The gain is what the split removes, so take this from the parent's.
      no-size-weight:
        gives: before - plain
        when: abs(plain - mixed) > 0.012
        did: left out the children's sizes
        say: That takes the plain mean of the two children from the parent. Weight each child by its share of the rows.
      adds-children:
        gives: before - own[1] - own[2]
        when: abs(before - own[1] - own[2]) > 0.012
        did: added the children's impurities with no weights
        say: That takes both children's impurities whole from the parent's. First multiply each by its child's share of the rows.
      sum-not-mean:
        gives: size * gain
        did: used a total in place of a mean
        say: That is the gain times the {{ size }} rows. Here the gain compares means, so do not multiply.
      wrong-base:
        gives: round(gain * ln(2), 4)
        when: measure == 'entropy'
        did: used the wrong base for a logarithm
        say: That comes from natural logarithms. For bits use $\log_2 p$, which is $\ln p \div \ln 2$.

lesson: A split's gain is the parent's impurity less its children's, with each child weighted by its share of the rows.

examples:
  - {case: gini, size: 10, fewer: 5, sides: [[4, 0], [1, 5]], expect: {children: 1/6, gain: 1/3}}
  - {case: error, size: 10, fewer: 5, sides: [[4, 0], [1, 5]], expect: {children: 1/10, gain: 2/5}}
  - {case: entropy, size: 10, fewer: 5, sides: [[4, 0], [1, 5]], expect: {gain: 2/5 - 3/5 * log2(3) + log2(5) / 2}}
