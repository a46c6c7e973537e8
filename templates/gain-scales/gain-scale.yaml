id: gain-scale
title: Gain on scikit-learn's scale
skill: gain-scales
level: 2
terms: [node, root, squared error, gain, MSE, training rows, scikit-learn, min_impurity_decrease, impurity decrease]
glossary:
  impurity decrease: The name in scikit-learn for a split's gain, on that library's own scale.
settings: [claims, house-prices, patients]
cases: {root-passes: 18, root-fails: 18, inner-passes: 32, inner-fails: 32}
numbers: {places: 3}

draw:
  n: pick([10, 20, 25, 40, 50, 100, 200])
  node_rows:
    root-passes, root-fails: n
    else: between(max(4, n / 10), n * 3 / 5)
  gain: between(max(6, n / 5), min(4 * n, 300))
  spacing: 0.01 if gain < n else 0.1
  limit:
    root-passes, inner-passes: between(gain / n / 2, gain / n * 0.95, spacing)
    root-fails: between(gain / n * 1.05, gain / n * 2, spacing)
    inner-fails: between(gain / n * 1.05, min(gain / n * 2, gain / node_rows * 0.95), spacing)
require:
  - gain != n
  - friendly(limit * n)
verify:
  # scikit-learn's own formula: the node's share of the rows, times the drop in the node's MSE.
  - scaled == node_rows / n * ((gain + 7) / node_rows - 7 / node_rows)
  - passes == (gain >= limit * n)
given: [gain, node_rows, n, limit]

text: |
  A scikit-learn tree for {{ setting('targets') }} is grown on {{ n }} training rows, with `min_impurity_decrease`
  at {{ limit }}. The best split of {% if node_rows == n %}the root{% else %}a node that holds {{ node_rows }} of those rows{% endif %}
  has a gain of {{ gain }}: it would lower the total squared error by {{ gain }}.

  For scikit-learn, a split's impurity decrease is how much it lowers the whole tree's training MSE. The
  split passes if that is at least `min_impurity_decrease`.

parts:
  - id: scaled
    kind: number
    ask: What is this split's impurity decrease, on scikit-learn's scale?
    answer: gain / n
    hints:
      - The gain is a drop in a total, but the MSE is a mean. How do you get from one to the other?
      - Which rows is the whole tree's training MSE a mean over?
    working:
      - >-
        The tree's training MSE is its total squared error divided by all
        {{ step(n, "the number of rows that the whole tree's training MSE is a mean over") }} training rows.
        {% if node_rows < n %}That is so wherever the split is, so the node's own {{ node_rows }} rows do not come into it.{% endif %}
      - The total falls by {{ gain }}, so the MSE falls by ${{ gain }} \div {{ n }} = {{ step(gain / n) }}$.
    mistakes:
      scale-ignored:
        gives: gain
        did: did not convert between scales
        say: That is the drop in the total squared error. scikit-learn uses the drop in the mean, so divide by the training rows.
      scale-reversed:
        gives: gain * n
        did: converted the wrong way round
        say: That is the gain multiplied by {{ n }}. A mean is smaller than its total, so divide.
      wrong-n:
        gives: gain / node_rows
        when: node_rows < n
        did: used the wrong number of rows
        say: >-
          That is the gain divided by the node's {{ node_rows }} rows, which is the drop in that node's own MSE. The
          whole tree's MSE is over all {{ n }} training rows.
      share-of-total:
        gives: gain * node_rows / n
        when: node_rows < n
        did: weighted a total by the node's share of the rows
        say: >-
          That is the gain times the node's share of the rows, so it is still a total. The impurity decrease
          is a drop in a mean, over all the training rows.
      share-twice:
        gives: scaled * node_rows / n
        when: node_rows < n
        did: applied the node's share of the rows twice
        say: >-
          That is the drop in the whole tree's MSE times the node's share of the rows. Dividing by all the
          training rows already allows for the node's size.
      share-only:
        gives: node_rows / n
        when: node_rows < n and node_rows != gain
        did: stopped at the node's share of the rows
        say: That is the node's share of the rows. The impurity decrease is a drop in error, so start from the gain.
      converts-setting:
        gives: limit * n
        did: converted the setting in place of the gain
        say: >-
          That is the setting times the rows, which is the least gain that would pass. The question asks for
          this split's own gain, put on the setting's scale.
      divides-by-setting:
        gives: gain / limit
        when: gain / limit not in [gain, limit * n]
        did: divided the gain by the setting
        say: >-
          That is the gain divided by the setting. The setting is only what the result is compared with, and
          plays no part in working it out.

  - id: passes
    kind: yesno
    words: [passes, fails]
    ask: Does the split pass?
    answer: scaled >= limit
    hints:
      - Two numbers can be compared only when they are on the same scale.
      - Compare the drop in the whole tree's MSE with `min_impurity_decrease`.
    working:
      - >-
        The setting is a limit on the drop in the whole tree's MSE, which is
        ${{ gain }} \div {{ n }} = {{ step(scaled, 'the number that scikit-learn compares with the setting', by=gain / n) }}$.
      - >-
        Compare that impurity decrease with the setting: ${{ versus(scaled, limit) }}$, so the split
        {{ step(passes, shown='passes' if passes else 'fails') }}.
      - >-
        As a check, go the other way. The setting asks for a gain of at least
        ${{ limit }} \times {{ n }} = {{ limit * n }}$, and ${{ versus(gain, limit * n) }}$.
    mistakes:
      wrong-n:
        gives: gain / node_rows >= limit
        when: node_rows < n
        did: used the wrong number of rows
        say: >-
          The gain is above {{ limit }} as it stands, and also when divided by the node's {{ node_rows }} rows.
          But scikit-learn divides it by all {{ n }} training rows before it compares.
      scale-ignored:
        gives: gain >= limit
        did: did not convert between scales
        say: >-
          The gain of {{ gain }} is a total, and {{ limit }} is a limit on a mean. Divide the gain by the
          {{ n }} training rows before you compare.

lesson: A minimum means nothing without its scale, and `min_impurity_decrease` is compared with the gain divided by all the training rows.

examples:
  - {n: 8, node_rows: 8, gain: 58.8, limit: 5, expect: {scaled: 7.35, passes: yes}}
  - {n: 8, node_rows: 5, gain: 19.2, limit: 3, expect: {scaled: 2.4, passes: no}}
