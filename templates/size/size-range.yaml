id: size-range
title: What a minimum leaf size allows
skill: size
level: 2
terms: [node, leaf, child, minimum leaf size, scikit-learn, XGBoost, threshold]
settings: [claims, house-sales, patients]
cases: {no-thresholds: 20, some-thresholds: 40, weight-changes-verdict: 40}

draw:
  by_rows:
    no-thresholds: no
    some-thresholds: chance(3 / 4)
    weight-changes-verdict: chance(1 / 2)
  rows: between(5, 8)
  min_leaf:
    no-thresholds: rows // 2 + 1
    else: between(2, (rows - 1) // 2 if by_rows else rows // 2)
  cut: pick([k for k in range(1, rows) if (min(k, rows - k) >= min_leaf) == by_rows and 2 * k != rows])
  x: sorted(sample(range(1, 13), rows))
  threshold: (x[cut - 1] + x[cut]) / 2
  choices: "[0.5, 0.5, 0.5, 1, 2] if by_rows and case == 'weight-changes-verdict' else [0.5, 1, 1.5, 2, 3, 4]"
  weights: "[pick(choices) for _ in x]"
  sides: "[weights[:cut], weights[cut:]]"
  smaller: min(cut, rows - cut)
  lighter: min(sum(sides[0]), sum(sides[1]))
  too_near: min_leaf - 1  # the thresholds that are refused at each end
require:
  - ((lighter >= min_leaf) != by_rows) == (case == 'weight-changes-verdict')
verify:
  - thresholds == count([min(split.left_rows, split.right_rows) >= min_leaf for split in candidates(weights, x)])
  - largest_m == max([m for m in range(1, rows) if m <= count([at <= threshold for at in x]) <= rows - m])
  - by_weight == (min_leaf <= sum([w for at, w in zip(x, weights) if at <= threshold]) <= sum(weights) - min_leaf)
given: [x, weights, min_leaf, threshold]

text: |
  A node holds these {{ rows }} {{ nouns() }}, where $x$ is {{ setting('predictor') }}. A weight says how much each counts.

  {{ table(['$x$'] + x, [['Weight'] + weights]) }}

  {{ midpoint_rule() }} A minimum leaf size of $m$ allows a split only if each child has a size of at least $m$.

parts:
  - id: thresholds
    kind: count
    units: [threshold, split]
    ask: If size is the number of {{ nouns() }} and $m = {{ min_leaf }}$, how many different thresholds are allowed?
    answer: max(0, rows - 2 * min_leaf + 1)
    hints:
      - There is one threshold in each gap between neighbouring {{ nouns() }}. The weights do not matter here.
      - For each gap, count the {{ nouns() }} to its left and to its right. Both counts must be big enough.
    working:
      - >-
        There is one threshold in each gap between neighbouring {{ nouns() }}, so for {{ rows }} {{ nouns() }} the number of thresholds is
        ${{ rows }} - 1 = {{ step(rows - 1, 'the number of thresholds before any is refused') }}$.
      - >-
        The left child needs at least {{ min_leaf }} {{ nouns() }}, which rules out {{ too_near }} threshold(s) at the left end. That leaves
        ${{ rows - 1 }} - {{ too_near }} = {{ step(rows - 1 - too_near, f"the number of thresholds that send at least {min_leaf} {nouns()} left") }}$.
      - >-
        The right child needs as many, which rules out {{ too_near }} threshold(s) at the right end.
        {% if thresholds == 0 %}Only {{ rows - min_leaf }} was//were left, so the number allowed is
        {{ step(max(0, rows - 1 - too_near - too_near)) }}. A node needs ${{ min_leaf }} + {{ min_leaf }} = {{ 2 * min_leaf }}$ {{ nouns() }} before it can be split.
        {% else %}The number allowed is ${{ rows - min_leaf }} - {{ too_near }} = {{ step(rows - 1 - too_near - too_near) }}$.
        The {{ nouns() }} can divide as {{ join([f"{k} and {rows - k}" for k in range(min_leaf, rows - min_leaf + 1)], ', or ') }}.{% endif %}
    mistakes:
      strict-boundary:
        gives: max(0, rows - 2 * min_leaf - 1)
        did: refused a value that is exactly on the limit
        say: >-
          That leaves out the splits that give a child exactly {{ min_leaf }} {{ nouns() }}. The rule says "at least",
          so those count too.
      checks-one-child:
        gives: rows - min_leaf
        did: checked the size of only one child
        say: That is how many thresholds leave at least {{ min_leaf }} {{ nouns() }} on one side. The other side needs as many.

  - id: largest_m
    kind: count
    units: [row, observation, claim, house, patient]
    ask: If size is the number of {{ nouns() }}, what is the largest $m$ that allows the split $x \le {{ threshold }}$?
    answer: smaller
    hints:
      - Count the {{ nouns() }} on each side of the threshold.
      - As $m$ rises, which child is the first to be too small?
    working:
      - >-
        The {{ nouns() }} with $x \le {{ threshold }}$ go left. They have $x = {{ x[:cut] }}$, so their number is
        {{ step(len(x[:cut]), f"the number of {nouns()} with $x \le {threshold}$") }}.
      - >-
        The others go right. They have $x = {{ x[cut:] }}$, so their number is
        {{ step(len(x[cut:]), f"the number of {nouns()} with $x > {threshold}$") }}.
      - >-
        Both children must reach $m$, and exactly $m$ {{ nouns() }} is enough. So the largest $m$ is the size of the
        smaller child, {{ step(min(len(x[:cut]), len(x[cut:]))) }}.
    mistakes:
      checks-larger-child:
        gives: rows - smaller
        did: checked the larger child, not the smaller
        say: >-
          That is the size of the larger child. With $m = {{ rows - smaller }}$ the other child would be
          too small, and both must pass.
      strict-boundary:
        gives: smaller - 1
        when: smaller > 1
        did: refused a value that is exactly on the limit
        say: That is the largest $m$ if a child needs more than $m$ {{ nouns() }}. The rule says "at least", so exactly $m$ is enough.
      weight-as-rows:
        gives: lighter
        when: whole(lighter)
        did: used weight in place of rows
        say: That is the total weight of the lighter child. In this part, size is the number of {{ nouns() }}.

  - id: by_weight
    kind: yesno
    words: [allowed, rejected]
    ask: If a child's size is its total weight and $m = {{ min_leaf }}$, is the split $x \le {{ threshold }}$ allowed?
    answer: lighter >= min_leaf
    hints:
      - Here it does not matter how many {{ nouns() }} a child has.
      - Add up the weights on each side of the threshold, and compare each total with $m$.
    working:
      - |
        {% for name, side in zip(['left', 'right'], sides) %}
        The {{ name }} child weighs ${% if len(side) > 1 %}{{ added(side) }} = {% endif %}{{ step(sum(side), f"the {name} child's total weight") }}$, and
        ${{ versus(sum(side), min_leaf) }}$, so it is {{ 'heavy enough' if sum(side) >= min_leaf else 'too light' }}.
        ---
        {% endfor %}
      - >-
        Each child must weigh at least {{ min_leaf }}, so the split is {{ step(by_weight, shown='allowed' if by_weight else 'not allowed') }}.
        Counting {{ nouns() }} would give {{ 'the same' if by_weight == (smaller >= min_leaf) else 'the opposite' }} verdict here.
        Libraries differ: `min_samples_leaf` in scikit-learn counts {{ nouns() }}, while under squared loss
        `min_child_weight` in XGBoost adds up their weights.
    mistakes:
      rows-as-weight:
        gives: smaller >= min_leaf
        did: counted rows in place of weight
        say: >-
          That is the verdict from counting {{ nouns() }}, {{ cut }} and {{ rows - cut }}. Here size means weight,
          so compare the totals {{ sum(sides[0]) }} and {{ sum(sides[1]) }} with {{ min_leaf }}.
      strict-boundary:
        gives: lighter > min_leaf
        did: refused a value that is exactly on the limit
        say: The rule says "at least", so a child that weighs exactly {{ min_leaf }} is heavy enough.

lesson: The smaller child decides what a minimum leaf size allows, so check first whether size means rows or weight.

examples:
  - x: [1, 2, 3, 4, 5, 6]
    weights: [1, 1, 1, 1, 1, 3]
    rows: 6
    cut: 5
    min_leaf: 2
    expect: {thresholds: 3, largest_m: 1, by_weight: yes}
  - x: [1, 3, 5, 7, 9]
    weights: [0.5, 2, 1, 1, 4]
    rows: 5
    cut: 2
    min_leaf: 3
    expect: {thresholds: 0, largest_m: 2, by_weight: no}
