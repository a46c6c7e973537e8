id: split-gain
title: Gain against a threshold
skill: gain
level: 2
terms: [residual, node, child, squared error, gain, minimum gain]
settings: [claims, house-prices, patients]
cases: {passes: 30, fails: 48, on-threshold: 22}

draw:
  # Means first, then data that has them, so that every step stays whole.
  sizes: shuffled(pick([[2, 2], [2, 2], [3, 3], [3, 3], [4, 4], [2, 4], [2, 4], [2, 3], [3, 4], [2, 5], [2, 6]]))
  means: means_around(between(-2, 4), sizes[0], sizes[1], widest=12)
  left: sorted(with_mean(means[0], sizes[0]))
  right: sorted(with_mean(means[1], sizes[1]))
  gain: split_gain(left, right)
  gamma:
    passes: gain - between(1, 9)
    fails: gain + between(1, 9)
    on-threshold: gain
  rows: len(left + right)
  parent_error: sse(left + right)
  left_error: sse(left)
  right_error: sse(right)
  from_mses: parent_error / rows - left_error / len(left) - right_error / len(right)
  from_averaged: parent_error - (len(left) * left_error + len(right) * right_error) / rows
  on_the_way: "[parent_error, left_error, right_error, mean(left + right), mean(left), mean(right)]"
  # A rarer mistake is named only where its value has no likelier cause.
  taken: "[gain, left_error + right_error, gain / rows] + on_the_way"
require:
  - gain / rows not in on_the_way
  - max([abs(value) for value in left + right]) <= 12
  - gamma > 0
verify:
  - gain == gain_from_means(left, right)
given: [left, right, gamma]

text: |
  {{ residuals_split(left, right) }} Each node predicts its mean.

  The minimum gain is $\gamma = {{ gamma }}$: a split passes if it lowers the total squared error
  by at least $\gamma$.

parts:
  - id: gain
    kind: number
    ask: What is the split's gain, that is, by how much does it lower the squared error?
    answer: gain
    hints:
      - Compare the squared error before the split with the squared error after it.
      - Start with the parent. Find the mean of all {{ rows }} residuals, then square each one's distance from it and add.
      - Do the same for each child, about that child's own mean.
    working:
      - "{{ gain_steps(left, right) }}"
    mistakes:
      children-only:
        gives: left_error + right_error
        did: gave the children's error in place of the gain
        say: >-
          That is the error still left in the two children, ${{ left_error }} + {{ right_error }}$.
          The gain is what the split removes, so take it from the parent's error.
      mean-not-sum:
        gives: gain / rows
        did: used a mean in place of a total
        say: >-
          That is the gain divided by the {{ rows }} {{ nouns() }}. Squared error is a total
          here, so do not average it.
      mse-gain:
        gives: from_mses
        when: min([abs(from_mses - value) for value in taken]) >= 0.2
        did: worked out a gain from mean squared errors
        say: >-
          That is what you get if each node's squared error is divided by its {{ nouns() }}. Squared error is a
          total here, so add the squares and do not divide.
      children-averaged:
        gives: from_averaged
        when: min([abs(from_averaged - value) for value in taken + [from_mses, gain + left_error, gain + right_error]]) >= 1
        did: averaged the children's errors
        say: >-
          That is the parent's error less the children's average error, weighted by their sizes. Each child's
          squared error is already a total over its {{ nouns() }}, so take both away whole.
      gamma-subtracted:
        gives: gain - gamma
        when: gain - gamma not in taken + [from_mses, from_averaged]
        did: took γ off the gain
        say: >-
          That is the gain with $\gamma$ taken off. The gain is only the drop in squared error, and is
          compared with $\gamma$ afterwards.

  - id: passes
    kind: yesno
    words: [passes, fails]
    ask: Does the split pass?
    answer: gain >= gamma
    hints:
      - A split can lower the error and still be refused. What must its gain reach?
      - Compare your gain with $\gamma$, and think about what "at least" allows.
    working:
      - >-
        The gain is the parent's squared error less both children's:
        ${{ parent_error }} - {{ left_error }} - {{ right_error }} =
        {{ step(parent_error - left_error - right_error, 'the gain of the split') }}$.
      - >-
        Compare the gain with $\gamma$: ${{ versus(gain, gamma) }}$.
        {% if gain > gamma %}The gain is above $\gamma$,
        {% elif gain == gamma %}"At least" includes equal,
        {% else %}The split does lower the error, but not by enough,{% endif %}
        so the split {{ step(passes, shown='passes' if passes else 'fails') }}.
    mistakes:
      any-gain-passes:
        gives: gain > 0
        did: let any gain pass, however small
        say: >-
          Lowering the error is not enough. The gain must reach $\gamma = {{ gamma }}$, and
          {{ gain }} does not.
      strict-boundary:
        gives: gain > gamma
        did: refused a value that is exactly on the limit
        say: The rule says "at least $\gamma$", so a gain of exactly {{ gamma }} passes.

lesson: A split's gain is the parent's squared error less both children's, and it must reach $\gamma$, not merely be positive.

examples:
  - {left: [0, 2], right: [4, 6, 8, 10], gamma: 40, expect: {gain: 48, passes: yes}}
  - {left: [1, 1, 1], right: [5, 5, 5], gamma: 25, expect: {gain: 24, passes: no}}
  - {left: [-3, -1, 1, 3], right: [-2, 0, 2, 4], gamma: 2, expect: {gain: 2, passes: yes}}
