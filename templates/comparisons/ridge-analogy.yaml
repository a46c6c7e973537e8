id: ridge-analogy
title: Pruning's α beside ridge's λ
skill: comparisons
level: 2
terms: [leaf, branch, subtree, RSS, training rows, pruning, penalised score, ridge regression, predictor]
settings: [claims, house-prices, patients]
cases: {up: 40, down: 35, tree-unchanged: 25}

draw:
  shape: tree_shape(between(4, 7))
  gains: "[between(2, 8) if node.leaves == 2 else between(2 * node.leaves, 5 * node.leaves) for node in shape.splits]"
  tree: with_gains(shape, gains, [between(0, 5) for _ in shape.tips])
  path: pruning_path(tree)
  sizes: reversed([stage.leaves for stage in path])
  rss: reversed([stage.rss for stage in path])
  changes: "[stage.alpha for stage in path[1:]]"
  # For each subtree but the root, the whole fees at which it wins outright.
  clear: "[range(floor(low) + 1, ceil(high)) for low, high in pairs([0] + changes) if ceil(high) - floor(low) > 2]"
  fees:
    up, down: sorted([pick(some) for some in sample(clear, 2)])
    tree-unchanged: sorted(sample(pick(clear), 2))
  rises: case == 'up' or (case == 'tree-unchanged' and chance(1 / 2))
  alphas: fees if rises else reversed(fees)
  penalties: sorted(sample([1, 2, 4, 5, 10, 20, 50], 2))
  lambdas: penalties if rises else reversed(penalties)
  predictors: between(3, 8)
  before: stage_at(table_path(sizes, rss), alphas[0])
  after: stage_at(table_path(sizes, rss), alphas[1])
  wrong_side: "[size for size in sizes if size > before.leaves] if rises else reversed([size for size in sizes if size < before.leaves])"
  # Each of these two points is put as a true statement or as a false one.
  says_same_values: chance(1 / 2)
  says_all_used: chance(1 / 2)
  ridge_effect: "['towards_zero' if rises else 'from_zero']"
  tree_effect: "['rss_up'] if after.rss > before.rss else ['rss_down'] if after.rss < before.rss else []"
  values_effect: "['same_values'] if says_same_values else []"
  terms_effect: "['all_used'] if says_all_used else []"
require:
  - 4 <= len(path) <= 5
  - len(clear) >= 2
  # The statements about a leaf that is kept need there to be one.
  - any([tip in best_subtree(tree, fees[0]).tips for tip in best_subtree(tree, fees[1]).tips])
verify:
  - leaves == sorted(sizes, by=[error + alphas[1] * size for size, error in zip(sizes, rss)])[0]
  - before.leaves == sorted(sizes, by=[error + alphas[0] * size for size, error in zip(sizes, rss)])[0]
  - sorted(effects) == sorted(tree_effect + ridge_effect + values_effect + terms_effect)
  # With uncorrelated predictors, a ridge coefficient is c / (d + λ) for some positive d.
  - ('towards_zero' in effects) == (1 / (1 + lambdas[1]) < 1 / (1 + lambdas[0]))
given:
  leaves: sizes
  rss: rss
  alphas: alphas
  leaves_before: before.leaves
  lambdas: lambdas
  predictors: predictors

text: |
  Two models of {{ setting('targets') }} share their training rows. The first is a regression tree, whose leaves predict
  the mean of their rows. Pruning it gives these subtrees.

  {{ subtree_table(sizes, rss) }}

  {{ score_rule() }} At $\alpha = {{ alphas[0] }}$ the subtree with {{ before.leaves }} leaves wins.

  The second is a ridge regression: a linear model that minimises its RSS plus $\lambda$ times the sum
  of its predictors' squared coefficients. In the training rows, its {{ predictors }} predictors are
  uncorrelated with one another, and each is correlated with the target.

  Now $\alpha$ is changed from {{ alphas[0] }} to {{ alphas[1] }}, and $\lambda$ from {{ lambdas[0] }} to {{ lambdas[1] }}.

parts:
  - id: leaves
    kind: count
    units: [leaf, node, terminal node]
    ask: How many leaves does the winning subtree have after the change?
    answer: after.leaves
    hints:
      - Only $\alpha$ matters to the tree. Does each leaf now cost more, or less?
      - Score every subtree with the new fee, and look for the lowest score.
    working:
      - >-
        Only $\alpha$ matters to the tree, so score every subtree with the new fee.
        {{ score_sums(sizes, rss, alphas[1]) }}
      - >-
        {{ lowest_score(sizes, rss, alphas[1], "the winner's number of leaves") }}
        {% if leaves == before.leaves %}That is the same one as before: the fee has not moved far enough to change the winner.{% endif %}
    mistakes:
      keeps-old-winner:
        gives: before.leaves
        did: kept the old winner after the fee changed
        say: That subtree wins at the old fee, $\alpha = {{ alphas[0] }}$. Score each subtree again at $\alpha = {{ alphas[1] }}$.
      dial-reversed:
        gives: wrong_side[0]
        when: len(wrong_side) > 0
        did: turned the control the wrong way
        say: >-
          That is {{ 'more' if rises else 'fewer' }} leaves than the tree had. The fee for a leaf has gone
          {{ 'up' if rises else 'down' }}, so the tree cannot get {{ 'bigger' if rises else 'smaller' }}.
          Score each subtree at $\alpha = {{ alphas[1] }}$.
      highest-score:
        gives: sorted(sizes, by=[error + alphas[1] * size for size, error in zip(sizes, rss)])[-1]
        did: picked the highest score
        say: That subtree has the highest score at the new fee. A score counts error and fees, so the lowest wins.

  - id: effects
    kind: choices
    ask: Which of these statements about the change are true?
    options:
      rss_up: The winning subtree's training RSS goes up.
      rss_down: The winning subtree's training RSS goes down.
      towards_zero: In ridge, every predictor's coefficient moves towards 0.
      from_zero: In ridge, every predictor's coefficient moves away from 0.
      same_values:
        text: A leaf that is there before and after keeps the same prediction.
        when: says_same_values
      moved_values:
        text: A leaf that is there before and after has its prediction moved {{ 'towards' if rises else 'away from' }} 0.
        when: not says_same_values
      all_used:
        text: Ridge uses all {{ predictors }} predictors, both before and after.
        when: says_all_used
      some_dropped:
        text: Ridge {{ 'drops its weakest predictors altogether' if rises else 'brings back predictors that it had dropped' }}.
        when: not says_all_used
    answer: >-
      ([rss_up] if leaves < before.leaves else [rss_down] if leaves > before.leaves else [])
      + ridge_effect + values_effect + terms_effect
    hints:
      - Both dials put a price on being complex. What exactly does each one charge for?
      - For the tree, find the old and the new winner in the table. Does $\alpha$ play any part in what a leaf predicts?
      - For ridge, ask how much penalty is saved by taking a tiny coefficient all the way to 0, given that it is squared.
    working:
      - >-
        **The tree's fit.** Before the change, the subtree with {{ before.leaves }} leaves wins, and the table gives its RSS as
        {{ step(before.rss, 'the training RSS of the subtree that wins before the change') }}.
        After it, the one with {{ leaves }} leaf//leaves wins, and its RSS is
        {{ step(after.rss, 'the training RSS of the subtree that wins after the change') }}.
        {% if leaves == before.leaves %}So the RSS stays as it is. A tree changes in jumps, and only when $\alpha$ passes a tie.
        {% else %}So the training RSS goes {{ 'up' if rises else 'down' }}.{% endif %}
      - >-
        **The tree's predictions.** The fee decides which branches stay, and nothing else. A leaf that is kept
        {{ step(yes, 'Does a leaf that is there before and after hold the same rows both times?', shown='has the same rows as before') }},
        so it predicts the same mean.
      - >-
        **Ridge's coefficients.** As $\lambda$ goes from {{ lambdas[0] }} to {{ lambdas[1] }}, a large coefficient costs
        {{ step(rises, 'Does ridge charge more for a large coefficient after the change?', shown='more' if rises else 'less') }}.
        The predictors are uncorrelated, so each coefficient responds on its
        own, and every one moves smoothly {{ 'towards' if rises else 'away from' }} 0.
      - >-
        **Ridge's predictors.** The square of a tiny coefficient is tinier still, so going all the way to 0 saves
        {{ step(no, 'Does ridge save much penalty by taking a tiny coefficient all the way to 0?', shown='almost nothing') }},
        and never pays. Ridge uses all {{ predictors }} predictors at both values of $\lambda$.
    mistakes:
      dial-reversed:
        gives: >-
          ([] if not tree_effect else [rss_down] if rises else [rss_up])
          + [from_zero if rises else towards_zero] + values_effect + terms_effect
        did: turned the control the wrong way
        say: >-
          That is what the opposite change would do. Both $\alpha$ and $\lambda$ are penalties, and they have gone
          {{ 'up' if rises else 'down' }}. Ask whether a complex model now costs more, or less.
      pruning-shrinks-values:
        gives: tree_effect + ridge_effect + terms_effect + ([] if says_same_values else [moved_values])
        did: let pruning change what a leaf predicts
        say: >-
          That lets $\alpha$ change what a leaf predicts, as $\lambda$ changes a coefficient. The fee is for having
          a leaf, whatever its value. Ask which rows a kept leaf holds, and what it predicts for them.
      ridge-drops-terms:
        gives: tree_effect + ridge_effect + values_effect + ([] if says_all_used else [some_dropped])
        did: let ridge drop predictors
        say: >-
          That lets ridge drop predictors, as pruning drops branches. Ridge charges for a coefficient's square,
          so ask how much it would save by taking a tiny one all the way to 0.

lesson: Both dials trade fit for simplicity, but $\alpha$ removes whole branches in jumps, while $\lambda$ shrinks coefficients smoothly and removes none.

examples:
  - sizes: [1, 2, 3, 4, 6]
    rss: [147/2, 40/3, 31/6, 1, 0]
    rises: yes
    alphas: [1, 5]
    says_same_values: yes
    says_all_used: no
    expect: {leaves: 3, effects: [rss_up, towards_zero, same_values]}
  - sizes: [1, 2, 3, 4, 6]
    rss: [147/2, 40/3, 31/6, 1, 0]
    rises: no
    alphas: [8, 5]
    says_same_values: no
    says_all_used: yes
    expect: {leaves: 3, effects: [from_zero, all_used]}
