id: best-split
title: The best split that is allowed
skill: growth
level: 4
terms: [node, leaf, child, squared error, gain, minimum leaf size]
cases: {top-gain-allowed: 42, child-too-small: 58}

draw:
  plan:
    top-gain-allowed: pick([[4, 1], [5, 1], [5, 1], [6, 1], [6, 1], [6, 1], [5, 2], [6, 2]])
    child-too-small: pick([[5, 2], [5, 2], [5, 2], [6, 2], [6, 2], [6, 2], [6, 2], [6, 3], [5, 3]])
  min_leaf: plan[1]
  # A whole mean keeps the gain of every threshold friendly.
  y: with_mean(between(6, 12), plan[0], 6)
  splits_by_row: candidates(y)
  fits: "[min(split.left_rows, split.right_rows) >= min_leaf for split in splits_by_row]"
  gains: "[split.gain for split in splits_by_row]"
  x: sorted(sample(range(1, 11), len(y)))
  splits: candidates(y, x)
  top: splits[index(gains, max(gains))]
  allowed: "[split for split, fit in zip(splits, fits) if fit]"
  best: sorted(allowed, by=[split.gain for split in allowed])[-1] if any(fits) else none
  gaps: "[abs(split.left_mean - split.right_mean) for split in allowed]"
  widest: allowed[index(gaps, max(gaps))] if any(fits) else none
require:
  - distinct(gains)
  - fits[index(gains, max(gains))] == (case == 'top-gain-allowed')
  - best == none or best.gain >= 3
  - distinct(gaps)
  # With no threshold refused, the question is whether the sizes are weighed.
  - min_leaf > 1 or widest != best
verify:
  - gain == max([0] + [split_gain(y[:k], y[k:]) for k in range(min_leaf, len(y) - min_leaf + 1)])
  - threshold == grow(y, x, min_leaf, max_leaves=2).tree.threshold
given: [x, y, min_leaf]

text: |
  A node holds these {{ len(y) }} rows, with a predictor $x$ and a target $y$.

  {{ plotted_rows(x, y) }}

  {{ midpoint_rule() }} {{ gain_meaning() }}

  The minimum leaf size is {{ min_leaf }}: each child must hold at least {{ min_leaf }} row(s). There are no
  other limits, and the tree makes the allowed split with the largest gain, if there is one.

parts:
  - id: threshold
    kind: choice
    ask: Which split is made at this node?
    options:
      t in [split.threshold for split in splits]: $x \le {{ t }}$
    shuffle: no
    otherwise: No split is made
    answer: none if best == none else best.threshold
    hints:
      - First cross out any threshold that would leave a child too small.
      - For each threshold that is left, find the mean of $y$ on each side.
      - Compare their gains. The quick way is ${{ shortcut_formula() }}$.
    working:
      - |
        {% if min_leaf == 1 %}
        Every threshold leaves at least one row on each side, so all are allowed.
        {% else %}
        Start with the sizes. Each child needs at least {{ min_leaf }} row(s).

        {{ table(['Split', 'Rows left', 'Rows right', 'Allowed?'], [[f"$x \le {split.threshold}$", split.left_rows, split.right_rows, 'yes' if fit else 'no'] for split, fit in zip(splits, fits)]) }}
        {% endif %}
      - |
        {% if best != none %}
        Find the mean of $y$ on each side of {{ plural(len(allowed), 'the one', 'each') }} allowed threshold, and use ${{ shortcut_formula() }}$.

        {% for split in allowed %}
        - $x \le {{ split.threshold }}$: the means are ${{ quotient(sum(y[:split.left_rows]), split.left_rows) }}$ and ${{ quotient(sum(y[split.left_rows:]), split.right_rows) }}$, so $\Delta = {{ shortcut_sum(split) }}$.
        {% endfor %}
        {% endif %}
      - |
        {% if best == none %}
        No threshold is allowed, because two children would need {{ 2 * min_leaf }} rows between them. No split is made.
        {% else %}
        The largest allowed gain is {{ best.gain }}, so the split is $x \le {{ best.threshold }}$.
        {% if top != best %}
        The split $x \le {{ top.threshold }}$ would gain more, {{ top.gain }}, but one child would have only
        {{ min(top.left_rows, top.right_rows) }} row(s). Refusing it does not stop the search.
        {% endif %}

        {{ chart('x', 'y', [series('points', x, y)], x_guides=[best.threshold], caption='The split that is made', tabled=yes) }}
        {% endif %}
    mistakes:
      gain-overrides:
        gives: top.threshold
        say: >-
          That split has the largest gain, {{ top.gain }}, but one child would hold only
          {{ min(top.left_rows, top.right_rows) }} row(s), and each needs {{ min_leaf }}. No gain makes up for that.
      no-size-weight:
        gives: widest.threshold
        when: best != none
        say: >-
          That allowed split has the widest gap between the means, but gain also depends on the sizes.
          Multiply each squared gap by $\frac{n_L \times n_R}{n}$ before you compare.
      refused-means-leaf:
        gives: none
        when: top != best
        say: >-
          The split with the largest gain, $x \le {{ top.threshold }}$, is refused, but that does not make the
          node a leaf. Look among the thresholds that leave at least {{ min_leaf }} row(s) on each side.

  - id: gain
    kind: number
    ask: What is the gain of the split that is made? Answer 0 if none is made.
    answer: 0 if best == none else best.gain
    hints:
      - Only a split that leaves both children big enough can be made.
      - For that split, take both children's squared errors from the parent's, or use ${{ shortcut_formula() }}$.
    working:
      - >-
        {% if best == none %}No split is made, so the error stays as it is and the gain is 0.
        {% else %}The split $x \le {{ best.threshold }}$ sends $y = {{ y[:best.left_rows] }}$ left and $y = {{ y[best.left_rows:] }}$ right.
        Their means are {{ best.left_mean }} and {{ best.right_mean }}, so $\Delta = {{ shortcut_sum(best) }}$.{% endif %}
    mistakes:
      gain-overrides:
        gives: top.gain
        when: top != best
        say: >-
          That is the gain of $x \le {{ top.threshold }}$, which is refused because one child would hold only
          {{ min(top.left_rows, top.right_rows) }} row(s). Use only the allowed thresholds.
      no-size-weight:
        gives: (best.left_mean - best.right_mean) ** 2
        when: best != none and best.left_rows * best.right_rows != len(y)
        say: >-
          That is only the squared gap between the means. Multiply it by
          ${{ frac(f"{best.left_rows} \times {best.right_rows}", len(y)) }}$ to allow for the sizes.
      refused-means-leaf:
        gives: 0
        when: best != none and top != best
        say: >-
          A split is still made. When $x \le {{ top.threshold }}$ is refused, the tree takes the best of the
          thresholds that are allowed.

lesson: Cross out the thresholds that leave a child too small, and then take the largest gain among any that remain.

examples:
  - {x: [1, 2, 3, 4, 5, 6], y: [0, 0, 0, 0, 0, 10], min_leaf: 2, expect: {threshold: 4.5, gain: 100/3}}
  - {x: [1, 2, 3, 4, 5, 6], y: [1, 2, 4, 7, 8, 11], min_leaf: 1, expect: {threshold: 3.5, gain: 361/6}}
  - {x: [1, 2, 3, 4, 5], y: [1, 2, 4, 7, 11], min_leaf: 3, expect: {threshold: none, gain: 0}}
