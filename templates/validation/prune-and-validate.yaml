id: prune-and-validate
title: Prune, then validate
skill: validation
level: 5
terms: [node, root, leaf, branch, subtree, squared error, RSS, MSE, gain, pruning, penalised score, link strength, weakest link, training rows, validation rows, training error]
settings: [claims, house-sales, patients]
cases: {full-tree-wins: 25, middle-wins: 40, whole-branch: 35}

draw:
  shape:
    whole-branch: tree_shape(4, 'chain')
    else: tree_shape(4)
  sizes: shuffled(pick([[2, 2, 2, 2], [2, 2, 2, 2], [1, 1, 2, 2], [1, 1, 2, 4], [1, 2, 3, 3], [2, 2, 2, 4]]))
  cut_points: "[rows + 1 / 2 for rows in running(sizes)[:3]]"
  outline: with_leaves(shape, sizes, [0] * 4, [0] * 4, cut_points)
  # The three splits from the top. A branch goes as a whole when its top split gains less than one below it.
  offers: "[whole_gaps(node, widest) for node, widest in zip(outline.splits, [12, 8, 8 if case == 'whole-branch' else 4])]"
  third: pick(offers[2])
  second:
    whole-branch: pick([one for one in offers[1] if one.gain < third.gain] or offers[1])
    else: pick([one for one in offers[1] if one.gain > third.gain or shape.depth == 2])
  first:
    whole-branch: pick([one for one in offers[0] if (one.gain > third.gain if second.gain < third.gain else one.gain < second.gain)])
    else: pick([one for one in offers[0] if one.gain > max(second.gain, third.gain)])
  shifts: leaf_shifts(outline, [pick([-1, 1]) * one.gap for one in [first, second, third]])
  centre: between(max(6, 1 - min(shifts)), min(14, 19 - max(shifts)))
  tip_means: "[centre + shift for shift in shifts]"
  targets: "[with_mean(level, size, 1) for level, size in zip(tip_means, sizes)]"
  growth: grow(flatten(targets), max_leaves=4)
  tree: with_leaves(shape, sizes, tip_means, [sse(values) for values in targets], cut_points)
  cuts: weakest_links(tree)
  whole_cuts: "[node for cut in cuts for node in cut.weakest if node.leaves > 2]"
  first_links: sorted(unique([node.link for node in tree.splits]))
  subtrees: "[tree] + [cut.after for cut in cuts]"
  aim:
    full-tree-wins: 0
    middle-wins: between(1, len(cuts) - 1)
    whole-branch: pick([0, 1, 1, len(cuts)])
  # The validation rows reach three leaves, and two of them share one.
  reached: sample(range(4), 3)
  firsts: "[between(sum(sizes[:tip]) + 1, sum(sizes[:tip + 1])) for tip in reached]"
  xs: sorted(firsts + [pick([x for x in range(1, sum(sizes) + 1) if x not in firsts])])
  ys: "[min(20, leaf_for(subtrees[aim], x).mean + between(-2, 2)) for x in xs]"
  predictions: "[leaf_predictions(subtree, xs) for subtree in subtrees]"
  totals: "[sum(squared_misses(ys, row)) for row in predictions]"
  starts: "[0] + [cut.alpha for cut in cuts]"
  winner: index(totals, min(totals))
require:
  # It is the tree that greedy growth makes from such rows.
  - "[node.threshold for node in growth.tree.splits] == [node.threshold for node in outline.splits]"
  - len(cuts) == (2 if case == 'whole-branch' else 3)
  - (len(whole_cuts) > 0) == (case == 'whole-branch')
  - all([cut.ties == 1 for cut in cuts])
  - count(totals, min(totals)) == 1 and min(totals) > 0
  - winner == aim
verify:
  - alphas == [stage.alpha for stage in table_path(range(1, tree.leaves + 1), rss_by_size(tree))][1:]
  - errors == [held_out_mse(best_subtree(tree, fee), xs, ys) for fee in [0] + alphas]
  - best == ([stage.alpha for stage in pruning_path(tree)] + [oo])[winner:winner + 2]
given:
  tree: tree
  means: "[node.mean for node in tree.nodes]"
  thresholds: "[node.threshold for node in tree.splits]"
  xs: xs
  ys: ys

text: |
  In this tree, {{ x_and_y() }}. Each node shows its training rows' mean, and its squared
  error $S$ as a leaf. A leaf predicts its mean, and the RSS is the total $S$ of the leaves.

  {{ tree_figure(tree, show=['name', 'threshold', 'mean', 'cost']) }}

  {{ score_rule() }} The fee $\alpha \ge 0$ is chosen by the validation MSE, the mean of
  $(y - \text{prediction})^2$ over these four validation rows.

  {{ table(['$x$'] + xs, [['$y$'] + ys]) }}

parts:
  - id: alphas
    kind: list
    ask: List the values of $\alpha$ at which the winning subtree shrinks, from smallest to largest.
    answer: starts[1:]
    hints:
      - This is weakest-link pruning. It needs only the values of $S$, and not the validation rows.
      - For each node that is split, find the RSS that cutting it would add, for each leaf removed. Cut the weakest, and work out the rest again.
    working:
      - "{{ link_rule() }} The branch with the smallest $g$ goes first, at $\\alpha = g$."
      - "{{ cut_steps(cuts) }}"
      - So the tree shrinks at $\alpha = {{ alphas }}$.
    mistakes:
      own-gain-only:
        gives: sorted(unique([node.gain for node in tree.splits]))
        when: len(whole_cuts) > 0
        did: judged a split by its own gain alone
        say: >-
          Those are the gains of the single splits. But node {{ whole_cuts[0].name }}'s own gain is smaller
          than that of a split below it, so its branch goes as a whole, at its saving for each leaf removed.
      no-recompute:
        gives: first_links
        when: first_links != alphas
        did: did not work the link strengths out again after a cut
        say: >-
          Those are the link strengths in the full tree. A cut changes every branch above it, so work them out
          again after each cut.
      divides-by-leaves:
        gives: "[cut.rise / (cut.removed + 1) for cut in cuts]"
        did: divided by all the leaves, not those removed
        say: >-
          Those divide the RSS that each cut adds by all the leaves of its branch. The branch's top node stays
          as a leaf, so a cut removes one fewer.
      no-per-leaf:
        gives: "[cut.rise for cut in cuts]"
        when: len(whole_cuts) > 0
        did: did not divide by the leaves removed
        say: >-
          Those are the amounts of RSS that the cuts add. One cut removes a whole branch, so divide by the
          leaves that it removes.
      errors-for-fees:
        gives: "[cut.after.rss for cut in cuts]"
        did: gave errors in place of the fees
        say: >-
          Those are the RSS of the subtrees after each cut. $\alpha$ is the RSS that a cut adds, for each leaf
          that it removes.
      first-cut-only:
        gives: alphas[:1]
        did: stopped after the first cut
        say: >-
          That is only the first cut. Go on cutting until the root alone is left.

  - id: errors
    kind: list
    ask: List the validation MSE of each subtree that wins at some $\alpha$, from the full tree to the root alone.
    answer: "[total / 4 for total in totals]"
    hints:
      - The predictions come from the training rows. The validation rows only measure how far off they are.
      - Start with the full tree. Send $x = {{ xs[0] }}$ down to its leaf, and compare that leaf's mean with $y = {{ ys[0] }}$.
      - After a cut, every row that reaches the cut node gets that node's own mean.
    working:
      - >-
        Send each validation row down each subtree, and predict the mean of the leaf that it reaches.
        Square each miss, add the squares, and divide by the 4 rows.
      - |
        {% for subtree, row, total in zip(subtrees, predictions, totals) %}
        {% set name = 'the root alone' if subtree.is_leaf else f"the subtree with {subtree.leaves} leaves" %}
        {% if subtree.is_leaf %}
        **The root alone** predicts {{ subtree.mean }} for every row.
        {% else %}
        **With {{ subtree.leaves }} leaves**, the rows reach {{ [leaf_for(subtree, x).name for x in xs] }}, which predict {{ row }}.
        {% endif %}
        Taking the prediction from each $y$ gives misses of {{ [y - guess for y, guess in zip(ys, row)] }}. Square these and add:
        ${{ added(squared_misses(ys, row)) }} = {{ step(total, f"the total of the squared validation misses for {name}", by=sum([(y - guess) ** 2 for y, guess in zip(ys, row)])) }}$.
        The MSE is ${{ total }} \div 4 = {{ step(total / 4, f"the validation MSE of {name}") }}$.
        ---
        {% endfor %}
    mistakes:
      sum-not-mean:
        gives: totals
        did: used a total in place of a mean
        say: Those are the totals of the squared misses. The MSE is their mean, so divide each by the 4 validation rows.
      validation-means:
        gives: "[refitted_mse(subtree, xs, ys) for subtree in subtrees]"
        did: took the leaf means from the validation rows
        say: >-
          Those come from new leaf means, worked out from the validation rows. A tree's predictions are fixed by its
          training rows, so use the means in the diagram{% if mean(ys) != tree.mean %}, such as {{ tree.mean }} for the root{% endif %}.
      training-rss:
        gives: "[subtree.rss for subtree in subtrees]"
        did: gave the training error, not the validation error
        say: >-
          Those are the subtrees' RSS on the training rows. Send the four validation rows down each subtree,
          and measure their misses.
      training-rss-averaged:
        gives: "[subtree.rss / 4 for subtree in subtrees]"
        did: gave the training error, not the validation error
        say: >-
          Those are the training RSS divided by 4. The values of $S$ say nothing of the validation rows, so
          send those rows down each subtree and measure their misses.
      signed-misses:
        gives: "[mean(ys) - mean(row) for row in predictions]"
        did: left out the squaring
        say: >-
          Those are the means of the misses themselves, in which high and low ones cancel. Square each miss
          before you add.

  - id: best
    kind: interval
    ask: For which values of $\alpha$ does pruning give the subtree that does best on the validation rows?
    answer: ([0] + alphas + [oo])[index(errors, min(errors)):index(errors, min(errors)) + 2]
    hints:
      - First decide which subtree the validation rows prefer.
      - A subtree wins from the $\alpha$ at which it first appears until the next cut. The full tree starts at 0.
    working:
      - |
        Put each subtree beside the values of $\alpha$ at which it wins.
        {{ table(['Leaves', 'Wins for $\alpha$ in', 'Validation MSE'], [[subtree.leaves, f"${interval(low, high)}$", error] for subtree, low, high, error in zip(subtrees, starts, alphas + [oo], errors)]) }}
      - >-
        From the full tree to the root, the validation MSEs are {{ errors }}. The lowest is
        {{ step(min(errors), 'the lowest validation MSE of these subtrees') }}, so the subtree to keep has
        {{ step(subtrees[winner].leaves, 'the number of leaves of the subtree that does best on the validation rows') }}
        {{ plural(subtrees[winner].leaves, 'leaf', 'leaves') }}.
      - >-
        {% if winner == 0 %}The full tree needs no cut, so it wins from the lowest fee that there is,{% else %}A subtree
        starts to win at the cut that makes it. This one is made by cut number {{ winner }}, at{% endif %}
        $\alpha = {{ step(best[0], 'the smallest α at which pruning gives the best subtree') }}$.
      - >-
        {% if best[1] == oo %}Nothing is left to cut, so there is no upper end.
        {% else %}It wins until the next cut, which is cut number {{ winner + 1 }}, at
        $\alpha = {{ step(best[1], 'the α at which the best subtree gives way to a smaller one') }}$.
        There the next smaller subtree ties, and so wins.{% endif %}
      - So choose any $\alpha$ in ${{ interval(best[0], best[1]) }}$.
    mistakes:
      training-picks:
        gives: "[0, alphas[0]]"
        when: winner > 0
        did: went by the training error
        say: >-
          That range keeps the full tree, which always has the lowest training error. Its validation MSE
          is {{ errors[0] }}, and a smaller subtree does better.
      next-range:
        gives: (starts + [oo])[winner + 1:winner + 3]
        when: winner < len(cuts)
        did: took the range of the next smaller subtree
        say: >-
          That is the range of the subtree with {{ subtrees[winner + 1].leaves }} leaf//leaves, whose
          validation MSE of {{ errors[winner + 1] }} is not the lowest. Pair the ranges with the subtrees
          again, starting with the full tree.
      previous-range:
        gives: starts[winner - 1:winner + 1]
        when: winner > 1
        did: took the range of the next bigger subtree
        say: >-
          That is the range of the subtree with {{ subtrees[winner - 1].leaves }} leaves, whose validation MSE
          of {{ errors[winner - 1] }} is not the lowest. A cut's $\alpha$ starts the range of the subtree that
          it leaves.

lesson: The training rows give the subtrees and their ranges of $\alpha$, and the validation rows choose among them.

examples:
  # Training targets 0, 0, 12, 0: both splits go at once.
  - tree: with_leaves(tree_from([0, [0], [0, [0], [0]]]), [2, 1, 1], [0, 12, 0], [0, 0, 0], [2.5, 3.5])
    xs: [1, 2, 3, 4]
    ys: [2, 4, 5, 3]
    case: whole-branch
    expect: {alphas: [54], errors: [39/2, 3/2], best: [54, oo]}
  # Training targets 1, 3, 5, 7, 10, 12, 16, 18.
  - tree: with_leaves(tree_from([0, [0, [0], [0]], [0, [0], [0]]]), [2, 2, 2, 2], [2, 6, 11, 17], [2, 2, 2, 2], [2.5, 4.5, 6.5])
    xs: [1, 4, 5, 8]
    ys: [4, 3, 12, 17]
    expect: {alphas: [16, 36, 200], errors: [7/2, 1/2, 7/2, 67/2], best: [16, 36]}
