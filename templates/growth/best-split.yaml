id: best-split
title: The best split that is allowed
skill: growth
level: 4
terms: [node, leaf, child, squared error, gain, minimum leaf size, threshold]
settings: [claims, house-sales, patients]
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
  shown: top if best == none else best
  sides: "[y[:shown.left_rows], y[shown.left_rows:]]"
  # What the mistaken methods give. One that comes close to another value is not named.
  gap: abs(shown.left_mean - shown.right_mean)
  unsquared: shown.left_rows * shown.right_rows / len(y) * gap
  from_mses: sse(y) / len(y) - sum([sse(side) / len(side) for side in sides])
  roomy: "[split for split in allowed if min(split.left_rows, split.right_rows) > min_leaf]"
  strictly: sorted(roomy, by=[split.gain for split in roomy])[-1] if len(roomy) > 0 else shown
  middle: splits[len(y) // 2 - 1]
  values: >-
    unique([0, shown.gain, top.gain, strictly.gain, middle.gain]) + [sse(y), sse(y) - shown.gain, shown.gain / len(y),
    gap, gap ** 2, unsquared, from_mses, shown.threshold]
  ambiguous: "[value for value in values if count([abs(value - other) <= 0.5 for other in values]) > 1]"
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
  A node holds these {{ len(y) }} {{ nouns() }}: {{ x_and_y() }}.

  {{ plotted_rows(x, y) }}

  {{ midpoint_rule() }} {{ gain_meaning() }}

  The minimum leaf size is {{ min_leaf }}: each child must hold at least {{ min_leaf }} {{ noun() }}(s). There are no
  other limits, and the tree makes the allowed split with the largest gain, if any.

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
        Every threshold leaves at least one {{ noun() }} on each side, so all are allowed.
        {% else %}
        Start with the sizes. There are {{ len(splits) }} thresholds, and each child needs at least {{ min_leaf }} {{ nouns() }}. That rules
        out {{ min_leaf - 1 }} at each end, so the number allowed is {{ step(len(allowed), 'the number of thresholds that leave both children big enough') }}.

        {{ table(['Split', 'Left size', 'Right size', 'Allowed?'], [[f"$x \le {split.threshold}$", split.left_rows, split.right_rows, 'yes' if fit else 'no'] for split, fit in zip(splits, fits)]) }}
        {% endif %}
      - |
        {% if best != none %}
        Find the mean of $y$ on each side of {{ plural(len(allowed), 'the one', 'each') }} allowed threshold, and use ${{ shortcut_formula() }}$.

        {% for split in allowed %}
        - $x \le {{ split.threshold }}$: the means are ${{ quotient(sum(y[:split.left_rows]), split.left_rows) }}$ and ${{ quotient(sum(y[split.left_rows:]), split.right_rows) }}$, so $\Delta = {{ shortcut_sum(split, f"the gain of $x \le {split.threshold}$" if len(allowed) > 1 else none) }}$.
        {% endfor %}
        {% endif %}
      - |
        {% if best == none %}
        No threshold is allowed, because two children would need {{ 2 * min_leaf }} {{ nouns() }} between them. No split is made.
        {% else %}
        Of the allowed splits, the one with the largest gain is made. That is $x \le {{ step(best.threshold) }}$, which gains {{ best.gain }}.
        {% if top != best %}
        The split $x \le {{ top.threshold }}$ would gain more, {{ top.gain }}, but one child would have only
        {{ min(top.left_rows, top.right_rows) }} {{ noun() }}(s). Refusing it does not stop the search.
        {% endif %}

        {{ chart('x', 'y', [series('points', x, y)], x_guides=[best.threshold], caption='The split that is made', tabled=yes) }}
        {% endif %}
    mistakes:
      gain-overrides:
        gives: top.threshold
        did: let a large gain override another control
        say: >-
          That split has the largest gain, {{ top.gain }}, but one child would hold only
          {{ min(top.left_rows, top.right_rows) }} {{ noun() }}(s), and each needs {{ min_leaf }}. No gain makes up for that.
      no-size-weight:
        gives: widest.threshold
        when: best != none
        did: left out the children's sizes
        say: >-
          That allowed split has the widest gap between the means, but gain also depends on the sizes.
          Multiply each squared gap by $\frac{n_L \times n_R}{n}$ before you compare.
      refused-means-leaf:
        gives: none
        when: top != best
        did: gave up on a node when its best split was refused
        say: >-
          The split with the largest gain, $x \le {{ top.threshold }}$, is refused, but that does not make the
          node a leaf. Look among the thresholds that leave at least {{ min_leaf }} {{ noun() }}(s) on each side.
      strict-boundary:
        gives: strictly.threshold
        when: best != none
        did: refused a value that is exactly on the limit
        say: That is the best split if a child needs more than {{ min_leaf }} {{ noun() }}(s). The rule says "at least", so exactly {{ min_leaf }} is enough.
      splits-in-middle:
        gives: middle.threshold
        when: middle in allowed
        did: split in the middle, not by gain
        say: That split shares the {{ nouns() }} as evenly as any, but the tree goes by gain. Work out the gain of each allowed threshold.

  - id: gain
    kind: number
    ask: What is the chosen split's gain? Answer 0 if none is made.
    answer: 0 if best == none else best.gain
    hints:
      - Only a split that leaves both children big enough can be made.
      - For that split, take both children's squared errors from the parent's, or use ${{ shortcut_formula() }}$.
    working:
      - |
        {% if best == none %}
        Two children need ${{ min_leaf }} + {{ min_leaf }} = {{ step(min_leaf + min_leaf, f'the number of {nouns()} that a node needs before it can be split') }}$ {{ nouns() }} between them.
        ---
        This node has {{ len(y) }}, so no split is made. The error stays as it is, and the gain is {{ step(0) }}.
        {% else %}
        **The parent** holds all {{ len(y) }} {{ nouns() }}. {{ error_of('S_P', y, "the parent's") }}
        ---
        {% for name, symbol, side in zip(['left', 'right'], ['S_L', 'S_R'], sides) %}
        **The {{ name }} child** of $x \le {{ best.threshold }}$ has $y = {{ side }}$.
        {{ leaf_error(symbol, side, f"the {name} child's") }}
        ---
        {% endfor %}
        The gain is the error before the split, less the error still left in both children:
        $\Delta = {{ sse(y) }} - {{ sse(sides[0]) }} - {{ sse(sides[1]) }} = {{ step(sse(y) - sse(sides[0]) - sse(sides[1])) }}$.
        ---
        The quick way agrees: $\Delta = {{ shortcut_sum(best) }}$.
        {% endif %}
    mistakes:
      gain-overrides:
        gives: top.gain
        when: top != best
        did: let a large gain override another control
        say: >-
          That is the gain of $x \le {{ top.threshold }}$, which is refused because one child would hold only
          {{ min(top.left_rows, top.right_rows) }} {{ noun() }}(s). Use only the allowed thresholds.
      no-size-weight:
        gives: (best.left_mean - best.right_mean) ** 2
        when: best != none and best.left_rows * best.right_rows != len(y)
        did: left out the children's sizes
        say: >-
          That is only the squared gap between the means. Multiply it by
          ${{ frac(f"{best.left_rows} \times {best.right_rows}", len(y)) }}$ to allow for the sizes.
      refused-means-leaf:
        gives: 0
        when: best != none and top != best
        did: gave up on a node when its best split was refused
        say: >-
          A split is still made. When $x \le {{ top.threshold }}$ is refused, the tree takes the best of the
          thresholds that are allowed.
      children-only:
        gives: sse(y) - gain
        when: best != none and sse(y) - gain not in ambiguous
        did: gave the children's error in place of the gain
        say: That is the error still left in the two children. The gain is what the split removes, so take this from the parent's error.
      strict-boundary:
        gives: strictly.gain
        when: best != none and strictly != best and strictly.gain not in ambiguous + [0]
        did: refused a value that is exactly on the limit
        say: >-
          That is the gain of $x \le {{ strictly.threshold }}$, the best split if a child needs more than {{ min_leaf }} {{ noun() }}(s).
          The rule says "at least", so exactly {{ min_leaf }} is enough.
      splits-in-middle:
        gives: middle.gain
        when: best != none and middle not in [best, top, strictly] and middle.gain not in ambiguous + [0]
        did: split in the middle, not by gain
        say: That is the gain of $x \le {{ middle.threshold }}$, which shares the {{ nouns() }} as evenly as any split. Another allowed split gains more.
      mean-not-sum:
        gives: gain / len(y)
        when: best != none and gain / len(y) not in ambiguous
        did: used a mean in place of a total
        say: That is the gain for each of the {{ len(y) }} {{ nouns() }}. Squared error is a total here, so do not divide.
      no-square:
        gives: unsquared
        when: best != none and unsquared not in ambiguous
        did: left out the squaring
        say: That is the quick formula with the gap between the means not squared. Square the gap before you multiply.
      threshold-as-gain:
        gives: shown.threshold
        when: best != none and shown.threshold not in ambiguous
        did: gave the threshold in place of the gain
        say: That is the split's threshold, a value of $x$. Its gain is how much it lowers the squared error of $y$.
      gap-as-gain:
        gives: gap
        when: best != none and gap not in ambiguous
        did: took the gap between the means for the gain
        say: That is the gap between the children's means. The gain is a drop in squared error, so it also depends on their sizes.
      mse-for-sse:
        gives: from_mses
        when: best != none and from_mses not in ambiguous
        did: used a mean in place of a total
        say: That is what you get from each node's mean squared error. Squared error is a total here, so do not divide by the {{ nouns() }}.

lesson: Cross out the thresholds that leave a child too small, and then take the largest gain among any that remain.

examples:
  - {x: [1, 2, 3, 4, 5, 6], y: [0, 0, 0, 0, 0, 10], min_leaf: 2, expect: {threshold: 4.5, gain: 100/3}}
  - {x: [1, 2, 3, 4, 5, 6], y: [1, 2, 4, 7, 8, 11], min_leaf: 1, expect: {threshold: 3.5, gain: 361/6}}
  - {x: [1, 2, 3, 4, 5], y: [1, 2, 4, 7, 11], min_leaf: 3, expect: {threshold: none, gain: 0}}
