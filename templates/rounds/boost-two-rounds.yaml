id: boost-two-rounds
title: Two rounds of boosting
skill: rounds
level: 5
terms: [boosting, residual, learning rate, leaf, node, threshold, squared error, gain, minimum gain, minimum leaf size, leaf cap]
cases: {same-threshold: 30, new-threshold: 42, refused: 28}

draw:
  setting: >-
    pick(["a shop's sales $y$, in thousands, from the week $x$", "a clinic's waiting time $y$, in minutes, from the hours $x$ since it opened",
    "a claim's cost $y$, in thousands, from the car's age $x$"])
  sizes: shuffled(pick([[2, 2], [2, 2], [1, 3], [2, 3], [3, 3], [2, 4]]))
  n: sum(sizes)
  x: range(1, n + 1)
  centre: between(8, 14)
  # Even distances from the mean keep the residuals whole.
  values: "[2 * (one - centre) for one in means_around(centre, sizes[0], sizes[1], widest=6)]"
  spread: 2 if case == 'same-threshold' else 4
  y: with_mean(centre + values[0], sizes[0], spread) + with_mean(centre + values[1], sizes[1], spread)
  min_leaf: 2 if min(sizes) > 1 and n > 4 and chance(2 / 3) else 1
  first_splits: "[one for one in candidates([target - centre for target in y], x) if min(one.left_rows, one.right_rows) >= min_leaf]"
  first: sorted(first_splits, by=[-one.gain for one in first_splits])[0]
  first_step: "[(first.left_mean if at <= first.threshold else first.right_mean) / 2 for at in x]"
  left_over: "[target - centre - added for target, added in zip(y, first_step)]"
  second_splits: "[one for one in candidates(left_over, x) if min(one.left_rows, one.right_rows) >= min_leaf]"
  second: sorted(second_splits, by=[-one.gain for one in second_splits])[0]
  gamma:
    refused: floor(second.gain) + between(1, 6)
    else: between(1, max(1, floor(second.gain)))
  unchecked_step: "[(second.left_mean if at <= second.threshold else second.right_mean) / 2 for at in x]"
  second_step: "[0] * n if case == 'refused' else unchecked_step"
require:
  - min(y) >= 1
  - first.left_rows == sizes[0] and count([one.gain for one in first_splits], first.gain) == 1
  - friendly([[one.gain, one.left_mean, one.right_mean] for one in first_splits])
  - case == 'refused' or (second.threshold == first.threshold) == (case == 'same-threshold')
  - count([one.gain for one in second_splits], second.gain) == 1 and second.gain >= 2
  - friendly([[one.gain, one.left_mean, one.right_mean] for one in second_splits], unchecked_step)
  - gamma <= first.gain
verify:
  - >-
    residuals == [target - (centre + fitted) / 2 for target, fitted in
    zip(y, leaf_predictions(grow(y, x, min_leaf, gamma, 2).tree, x))]
  - "[one for one in [threshold] if one] == thresholds_by_trial(residuals, x, min_leaf, gamma, 2)"
  - >-
    predictions == [target - residual + fitted / 2 for target, residual, fitted in
    zip(y, residuals, leaf_predictions(grow(residuals, x, min_leaf, gamma, 2).tree, x))]
given: [x, y, min_leaf, gamma]

phrases:
  tried(splits, turn): |-
    {% for one in splits %}
    - At {{ one.threshold }}: $\Delta = {{ shortcut_sum(one, f"the gain of the threshold {one.threshold} in round {turn}") }}$
    {% endfor %}

text: |
  A boosted model predicts {{ setting }}.

  {{ table(['$x$'] + x, [['$y$'] + y]) }}

  It starts at the mean of $y$. Each round fits a tree of at most 2 leaves to the residuals, and adds half of each leaf's mean residual.

  The tree takes the split with the largest gain that leaves at least {{ min_leaf }} row(s) on each side, if that gain is at least $\gamma = {{ gamma }}$.
  Otherwise it is one leaf. {{ gain_meaning() }} {{ midpoint_rule() }}

parts:
  - id: residuals
    kind: list
    length_stated: yes
    ask: List the residuals after round one, in order of $x$.
    answer: left_over
    hints:
      - Take the mean from each target, and find the best split of those residuals.
      - Each row's prediction moves by half of its leaf's mean residual.
    working:
      - >-
        The start is the mean, $({{ added(y) }}) \div {{ n }} = {{ step(centre, 'the starting prediction', by=sum(y) / n) }}$.
        That leaves the residuals {{ [target - centre for target in y] }}.
      - |
        Try each allowed threshold, with ${{ shortcut_formula() }}$.

        {% for one in first_splits %}
        - At {{ one.threshold }}: $\Delta = {{ shortcut_sum(one) }}$
        {% endfor %}

        The largest gain reaches $\gamma$, so the split is at {{ step(first.threshold, "the first tree's threshold") }}.
      - |
        Each leaf adds half of its mean residual to the start.

        - Left: ${{ centre }} + {{ first.left_mean }} \div 2 = {{ step(centre + first.left_mean / 2, 'the prediction on the left after round one') }}$
        - Right: ${{ centre }} + {{ first.right_mean }} \div 2 = {{ step(centre + first.right_mean / 2, 'the prediction on the right after round one') }}$
      - |
        A new residual is the target less its new prediction.

        {% for at, target, moved in zip(x, y, first_step) %}
        - At $x = {{ at }}$: ${{ target }} - {{ centre + moved }} = {{ step(target - (centre + first.left_mean / 2 if at <= first.threshold else centre + first.right_mean / 2), f"the new residual at $x = {at}$") }}$
        {% endfor %}
    mistakes:
      rate-ignored:
        gives: "[target - centre - 2 * moved for target, moved in zip(y, first_step)]"
        did: left out the learning rate
        say: That adds each leaf's whole mean residual. The model adds only half of it.
      stale-residuals:
        gives: "[target - centre for target in y]"
        did: used the residuals from before the round
        say: Those are the residuals from the start alone. Round one moves the predictions, so work them out again.
      predictions-for-residuals:
        gives: "[centre + moved for moved in first_step]"
        did: gave predictions in place of residuals
        say: Those are the predictions after round one. Take each from its target.

  - id: threshold
    kind: choice
    ask: Where does the tree of round two split?
    shuffle: no
    options:
      cut in [at + 1 / 2 for at in x[:-1]]: At {{ cut }}
    otherwise: It does not split
    answer: none if case == 'refused' else second.threshold
    hints:
      - Round two is fitted to the new residuals, so try every allowed threshold again.
      - The best gain must still reach $\gamma$.
    working:
      - |
        Try each allowed threshold on the new residuals, {{ left_over }}, with ${{ shortcut_formula() }}$.

        {{ tried(second_splits, 'two') }}
      - >-
        The largest gain is at {{ second.threshold }}, and ${{ versus(second.gain, gamma) }}$, so
        {{ 'the tree does not split' if case == 'refused' else 'the tree splits there' }}.
    mistakes:
      any-gain-passes:
        gives: second.threshold
        did: let any gain pass, however small
        say: That threshold has the largest gain, but a split must also reach $\gamma = {{ gamma }}$.
      stale-residuals:
        gives: first.threshold
        did: used the residuals from before the round
        say: That is the first tree's threshold. The residuals have changed, so work the gains out again.

  - id: predictions
    kind: list
    length_stated: yes
    ask: List the predictions after round two, in order of $x$.
    answer: "[centre + one + two for one, two in zip(first_step, second_step)]"
    hints:
      - Find the mean of the new residuals in each leaf of the second tree.
      - Add half of that to the prediction after round one.
    working:
      - |
        {% if case == 'refused' %}
        The second tree is one leaf. It adds half the mean of all the new residuals, which is
        ${{ sum(left_over) }} \div {{ n }} \div 2 = {{ step(sum(left_over) / n / 2, 'the amount that round two adds to each row') }}$.
        {% else %}
        Each leaf of the second tree adds half the mean of its residuals.

        - Up to {{ second.threshold }}: ${{ second.left_mean }} \div 2 = {{ step(second.left_mean / 2, 'the amount that round two adds on the left') }}$
        - Above it: ${{ second.right_mean }} \div 2 = {{ step(second.right_mean / 2, 'the amount that round two adds on the right') }}$
        {% endif %}
      - |
        Add that to each prediction from round one.

        {% for at, one, two in zip(x, first_step, second_step) %}
        - At $x = {{ at }}$: ${{ centre + one }} + {{ two }} = {{ step(centre + one + (sum(left_over) / n / 2 if case == 'refused' else second.left_mean / 2 if at <= second.threshold else second.right_mean / 2), f"the final prediction at $x = {at}$") }}$
        {% endfor %}
    mistakes:
      stale-residuals:
        gives: "[centre + 2 * one for one in first_step]"
        when: case != 'same-threshold'
        did: used the residuals from before the round
        say: That adds the first tree twice, or adds it whole. The second tree is fitted afresh, to the new residuals.
      rate-ignored:
        gives: "[centre + one + 2 * two for one, two in zip(first_step, second_step)]"
        when: case != 'refused'
        did: left out the learning rate
        say: >-
          That adds the second tree's whole values{{ ", which here is the same as adding the first tree again" if case == 'same-threshold' else '' }}.
          The model adds only half of each new mean residual.
      drops-earlier-trees:
        gives: "[centre + two for two in second_step]"
        did: dropped the earlier trees
        say: That is the start and the second tree alone. The first tree stays in the model.
      any-gain-passes:
        gives: "[centre + one + two for one, two in zip(first_step, unchecked_step)]"
        when: case == 'refused'
        did: let any gain pass, however small
        say: That uses the best split of round two, whose gain does not reach $\gamma = {{ gamma }}$.

lesson: Each round fits a new tree to what is still wrong, and the model is the start plus every shrunken tree so far.

examples:
  - {case: new-threshold, sizes: [2, 2], centre: 7, y: [0, 2, 10, 16], min_leaf: 1, gamma: 5, expect: {residuals: [-4, -2, 0, 6], threshold: 3.5, predictions: [3, 3, 9, 13]}}
  - {case: refused, sizes: [2, 2], centre: 7, y: [0, 2, 10, 16], min_leaf: 1, gamma: 50, expect: {threshold: none, predictions: [4, 4, 10, 10]}}
