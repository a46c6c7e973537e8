id: weakest-link
title: The whole weakest-link sequence
skill: links
level: 4
terms: [node, root, leaf, branch, squared error, RSS, gain, pruning, link strength, weakest link]
settings: [claims, house-prices, patients]
cases: {one-split-a-step: 30, whole-branch: 45, tied-branches: 25}

draw:
  shape: tree_shape(between(4, 6))
  twigs: "[node.name for node in shape.splits if node.leaves == 2]"
  tied_gain: between(2, 12)
  tied: sample(twigs, 2) if case == 'tied-branches' else []
  gains: >-
    [tied_gain if node.name in tied else between(2, 18) if node.leaves == 2 else between(2, 14 * node.leaves)
    for node in shape.splits]
  tree: with_gains(shape, gains, [between(0, 9) for _ in shape.tips])
  cuts: weakest_links(tree)
  whole_cuts: "[node for cut in cuts for node in cut.weakest if node.leaves > 2]"
  own_gains: sorted(unique([node.gain for node in tree.splits]))
  full_rises: sorted(unique([node.cost - node.rss for node in tree.splits]))
require:
  - (len(whole_cuts) > 0) == (case == 'whole-branch')
  - any([len(cut.names) > 1 for cut in cuts]) == (case == 'tied-branches')
  - len(cuts) >= 2
  # A branch that ties with one inside it could be read as one cut or as two.
  - all([cut.ties == len(cut.names) for cut in cuts])
verify:
  - alphas == [stage.alpha for stage in table_path(range(1, tree.leaves + 1), rss_by_size(tree))][1:]
given: [tree]

text: |
  In this tree for {{ setting('targets') }}, $S$ is a node's squared error if it were a leaf. A tree's RSS
  is the total $S$ of its leaves.

  {{ tree_figure(tree) }}

  {{ link_rule() }} Weakest-link pruning cuts the branch with the smallest $g$, at $\alpha = g$, and
  repeats until only the root is left. Branches that tie are cut together.

parts:
  - id: alphas
    kind: list
    ask: List the values of $\alpha$ at which the tree shrinks, from smallest to largest, each once.
    answer: "[cut.alpha for cut in cuts]"
    hints:
      - Every node that is split is a candidate for the first cut, not only the lowest ones.
      - Start with node {{ tree.splits[-1].name }}. Take the $S$ of its leaves from its own $S$, and divide by the leaves that would go.
      - After each cut, work out $g$ again for the nodes above it.
    working:
      - "{{ cut_steps(cuts) }}"
      - So the tree shrinks at $\alpha = {{ alphas }}$.
    mistakes:
      own-gain-only:
        gives: own_gains
        when: len(whole_cuts) > 0
        did: judged a split by its own gain alone
        say: >-
          Those are the gains of the single splits. But node {{ whole_cuts[0].name }}'s own gain is
          smaller than that of a split below it, and it cannot go without taking that split too, so the
          branch is judged as a whole.
      no-recompute:
        gives: sorted(unique([node.link for node in tree.splits]))
        did: did not work the link strengths out again after a cut
        say: >-
          Those are the link strengths in the full tree. Each cut changes the leaves under every node
          above it, so work out $g$ again after each one.
      no-per-leaf:
        gives: sorted(unique([cut.rise for cut in cuts]))
        when: any([cut.removed > 1 for cut in cuts])
        did: did not divide by the leaves removed
        say: >-
          Those are the rises in RSS at each step. When a step removes several leaves, divide its rise
          by the number removed, since $\alpha$ is a fee for each leaf.
      divides-by-leaves:
        gives: sorted(unique([(node.cost - node.rss) / node.leaves for cut in cuts for node in cut.weakest]))
        did: divided by all the leaves, not those removed
        say: >-
          Those come from dividing by all the leaves of each branch. Its top node stays as a leaf, so a cut removes
          one fewer than that.
      first-cut-only:
        gives: alphas[:1]
        did: stopped after the first cut
        say: That is the first cut only. Work out $g$ again in the tree that is left, and go on until only the root remains.
      errors-for-fees:
        gives: "[cut.after.rss for cut in cuts]"
        did: gave errors in place of the fees
        say: Those are the RSS of the tree after each cut. The question asks for the $\alpha$ of each cut, which is its $g$.
      node-error-as-link:
        gives: sorted(unique([node.cost for node in tree.splits]))
        did: took a node's own error for its link strength
        say: >-
          Those are the split nodes' own values of $S$. A cut adds only the difference between that and the $S$ of the
          leaves below, and $g$ is that difference for each leaf removed.
      whole-branch-rises:
        gives: full_rises
        when: full_rises != sorted(unique([cut.rise for cut in cuts]))
        did: took the whole rise in RSS for the link strength
        say: >-
          Those are what each cut would add to the full tree's RSS. Divide by the leaves removed, cut the weakest
          link, and then work out $g$ again.

lesson: Cut the branch that saves least for each leaf that it adds, then work the strengths out again before the next cut.

examples:
  - tree: tree_from([25, [1], [21, [5], [0]]])
    expect: {alphas: [19/2]}
  - tree: tree_from([147/2, [14/3, [1/2, [0], [0]], [0]], [26/3, [1/2, [0], [0]], [0]]])
    expect: {alphas: [1/2, 25/6, 49/6, 361/6]}
  - tree: tree_from([108, [0], [72, [0], [0]]])
    expect: {alphas: [54]}
