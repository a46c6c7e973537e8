id: prune-by-errors
title: Pruning by misclassified rows
skill: class-pruning
level: 5
terms: [class, node, root, leaf, branch, subtree, majority class, misclassified, training rows, pruning, penalised score, link strength, weakest link, Gini index, error rate, impurity, scikit-learn]
cases: {single-cuts: 33, whole-branch: 37, saves-nothing: 30}

draw:
  setting: >-
    pick([['A bank predicts whether a loan is repaid', 'repaid', 'unpaid'], ['A mail filter predicts whether a message is spam', 'spam', 'genuine'],
    ['A phone company predicts whether a customer stays', 'stayed', 'quit'], ['A nursery predicts whether a cutting will grow', 'grew', 'died']])
  names: setting[1:]
  shape: tree_shape(between(4, 6))
  idle: pick([node.name for node in shape.splits if node.leaves == 2]) if case == 'saves-nothing' else none
  savings: >-
    [0 if node.name == idle else between(1, 6) if node.leaves == 2 else between(1, 4 * node.leaves - 3) for node in shape.splits]
  counts: counts_saving(shape, savings)
  tree: with_counts(shape, counts)
  cuts: weakest_links(tree)
  paid: "[cut for cut in cuts if cut.alpha > 0]"
  whole_cuts: "[node for cut in cuts for node in cut.weakest if node.leaves > 2]"
  winner: between(0, len(cuts))
  fees: "[0] + [cut.alpha for cut in cuts] + [cuts[-1].alpha + 3]"
  between_cuts: "[half / 2 for half in range(1, 50) if fees[winner] < half / 2 < fees[winner + 1]]"
  alpha: pick(between_cuts)
  by_gini: pruning_path(with_counts(shape, counts, 'gini'))
  by_rate: weakest_links(with_counts(shape, counts, 'error-rate'))
  rate_fees: sorted(unique([round(cut.alpha, 4) for cut in by_rate if cut.alpha > 0]))
  own_gains: sorted(unique([node.gain for node in tree.splits if node.gain > 0]))
  starting: sorted(unique([node.link for node in tree.splits if node.link > 0]))
  rises: sorted(unique([cut.rise for cut in paid]))
require:
  - all([majority(node.counts) != none for node in tree.nodes])
  - case == 'saves-nothing' or (len(whole_cuts) > 0) == (case == 'whole-branch')
  - len(paid) >= 2 and all([cut.ties == 1 for cut in cuts])
  - len(between_cuts) > 0
verify:
  - errors == sum([sum(leaf) - max(leaf) for leaf in counts])
  - alphas == [stage.alpha for stage in table_path(range(1, tree.leaves + 1), rss_by_size(tree))][1:]
  - leaves == best_subtree(tree, alpha).leaves
given: [names, shape, counts, alpha]

text: |
  {{ setting[0] }}. Each node of its tree shows its training rows by class, and a leaf predicts its majority class.

  {{ counts_figure(tree, names) }}

  A subtree's penalised score is $\text{misclassified rows} + \alpha \times \text{leaves}$. The lowest score wins, and the
  smaller subtree wins a tie. {{ link_rule(yes) }} Weakest-link pruning cuts the branch with the smallest $g$, at
  $\alpha = g$, and repeats until only the root is left.

parts:
  - id: errors
    kind: count
    units: [row, error]
    ask: How many training rows does the unpruned tree misclassify?
    answer: tree.rss
    hints:
      - Only the leaves make predictions.
      - In each leaf, count the rows of the smaller class.
    working:
      - |
        Each leaf predicts its larger class, and so gets its smaller class wrong.

        {% for tip in tree.tips %}
        - Leaf {{ tip.name }} predicts “{{ names[majority(tip.counts)] }}”, and misclassifies {{ step(tip.cost, f"the number of rows that leaf {tip.name} misclassifies") }}.
        {% endfor %}
      - In all that is ${{ added([tip.cost for tip in tree.tips]) }} = {{ step(sum([tip.cost for tip in tree.tips])) }}$.
    mistakes:
      parent-label:
        gives: tree.cost
        did: kept the parent's prediction in its children
        say: That is the number that the root alone gets wrong. Each leaf predicts its own majority class.
      purity-not-impurity:
        gives: tree.rows - tree.rss
        did: measured how pure a node is, not how mixed
        say: That is the number that the tree gets right. Count the rows outside each leaf's majority class.

  - id: alphas
    kind: list
    ask: List the values of $\alpha$ above 0 at which the tree shrinks, from smallest to largest.
    answer: "[cut.alpha for cut in paid]"
    hints:
      - Beside every node, write the rows that it would misclassify as a leaf.
      - Start with node {{ tree.splits[-1].name }}. Take its leaves' errors from its own, and divide by the leaves that would go.
      - After each cut, work out $g$ again for the nodes above it.
    working:
      - |
        As a leaf, a node would get its smaller class wrong. That gives each node its errors.

        {{ tree_figure(tree) }}
      - "{{ cut_steps(cuts) }}"
      - >-
        {% if idle %}The split at {{ idle }} saves no errors, so it goes at $\alpha = 0$ and is not listed.{% endif %}
        So the tree shrinks at $\alpha = {{ alphas }}$.
    mistakes:
      prunes-on-impurity:
        gives: "[round(stage.alpha, 4) for stage in by_gini[1:]]"
        did: pruned by impurity where the cost is errors
        say: Those come from rows × Gini index as the cost, as in scikit-learn. Here a leaf's cost is its misclassified rows.
      no-size-weight:
        gives: rate_fees
        when: len(rate_fees) > 0
        did: left out the children's sizes
        say: Those come from each node's error rate as its cost, so that a small leaf counts as much as a big one. Count the misclassified rows.
      own-gain-only:
        gives: own_gains
        when: len(whole_cuts) > 0
        did: judged a split by its own gain alone
        say: >-
          Those are the errors that the single splits save. But node {{ whole_cuts[0].name }} cannot go without the splits
          below it, so its branch is judged as a whole.
      no-recompute:
        gives: starting
        did: did not work the link strengths out again after a cut
        say: Those are the link strengths in the full tree. Each cut changes the leaves under every node above it, so work out $g$ again.
      no-per-leaf:
        gives: rises
        when: len(whole_cuts) > 0 and rises != own_gains
        did: did not divide by the leaves removed
        say: Those are the rises in errors at each cut. When a cut removes several leaves, divide its rise by the number removed.
      keeps-zero:
        gives: "[0] + alphas"
        when: idle != none
        did: listed zero as a cut
        say: A split that saves no errors does go at $\alpha = 0$, but the question asks only for the values above 0.
      errors-for-fees:
        gives: "[cut.after.rss for cut in paid]"
        did: gave errors in place of the fees
        say: Those are the tree's errors after each cut. The question asks for the $\alpha$ of each cut, which is its $g$.

  - id: leaves
    kind: count
    ask: How many leaves does the winning subtree have at $\alpha = {{ alpha }}$?
    answer: stage_at(pruning_path(tree), alpha).leaves
    hints:
      - Make every cut whose $\alpha$ is at most {{ alpha }}, and no other.
      - A cut may remove more than one leaf, and a split that saves no errors is always cut.
    working:
      - |
        Score each subtree that pruning passes through, as its errors plus the fee for its leaves.

        {% set subtrees = [tree] + [cut.after for cut in cuts] %}
        {{ score_sums([one.leaves for one in subtrees], [one.rss for one in subtrees], alpha) }}
        ---
        {{ lowest_score([one.leaves for one in subtrees], [one.rss for one in subtrees], alpha, "the winner's number of leaves") }}
    mistakes:
      prunes-on-impurity:
        gives: stage_at(by_gini, alpha).leaves
        did: pruned by impurity where the cost is errors
        say: That is the winner if the cost is rows × Gini index. Here a leaf's cost is its misclassified rows.
      splits-as-leaves:
        gives: leaves - 1
        did: counted splits in place of leaves
        say: That is the number of splits in the winning subtree. Count its leaves.

lesson: A classification tree is pruned like any other, with misclassified rows as the cost, so a split that changes no prediction goes first.

examples:
  - case: whole-branch
    shape: tree_from([0, [0], [0, [0], [0, [0], [0]]]])
    counts: [[5, 0], [0, 7], [4, 0], [0, 3]]
    alpha: 3
    expect: {errors: 0, alphas: [2, 5], leaves: 2}
