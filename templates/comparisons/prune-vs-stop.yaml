id: prune-vs-stop
title: Pruning against stopping early
skill: comparisons
level: 4
terms: [node, root, leaf, branch, subtree, RSS, gain, minimum gain, early stopping, pruning, penalised score]
cases: {no-weak-parent: 22, rescued: 45, not-rescued: 33}

draw:
  # A weak parent is a split that fails γ, above one that passes.
  shape: tree_shape(pick([5, 6, 6]))
  gamma: between(6, 20)
  focus: pick([node.name for node in shape.splits[0 if chance(1 / 3) else 1:] if node.leaves > 2] or ['A'])
  under: route(shape, focus)[-1].split_names[1:]
  most_under:
    rescued: 3 * gamma
    else: 2 * gamma - 2
  weak: >-
    [focus] + [node.name for node in shape.splits
    if (node.name in under and case == 'no-weak-parent') or (node.leaves == 2 and chance(1 / 3))]
  gains: >-
    [between(1, gamma - 1) if node.name in weak
    else between(gamma + 1, most_under if node.name in under else gamma * node.leaves) for node in shape.splits]
  tree: with_gains(shape, gains, [0] * shape.leaves)
  top: route(tree, focus)[-1]
  passing: "[node for node in tree.splits if node.gain >= gamma]"
  hidden: "[node for node in top.splits[1:] if node in passing]"
  best_below: max([node.gain for node in top.splits[1:]])
  groups: "[judged_with(node, gamma) for node in reversed(tree.splits)]"
  savings: "[sum([node.gain for node in group]) for group in groups]"
  early: stop_early(tree, gamma)
  late: best_subtree(tree, gamma)
  group: judged_with(top, gamma) if hidden else top.splits
  saving: sum([node.gain for node in group])
  about_pruning: len(hidden) > 0 and chance(2 / 3)
require:
  - (len(hidden) == 0) == (case == 'no-weak-parent')
  - case != 'no-weak-parent' or focus != 'A'
  - best_below != top.gain
  - all([total != gamma * len(some) for total, some in zip(savings, groups)])
  - (late.leaves > early.leaves) == (case == 'rescued')
verify:
  - stopped == 1 + count([limit >= gamma for limit in gain_limits(tree)])
  - pruned == stage_at(table_path(range(1, tree.leaves + 1), rss_by_size(tree)), gamma).leaves
given:
  split_nodes: tree.split_names
  gains: "[node.gain for node in tree.splits]"
  gamma: gamma
  alpha: gamma
  node: focus
  method: "'pruning' if about_pruning else 'early stopping'"

phrases:
  names(nodes): "{{ [node.name for node in nodes] }}"
  total_gain(nodes): "{{ added([node.gain for node in nodes]) }}"
  cut_to(subtree, caption): >-
    {{ tree_figure(tree, show=['name', 'gain'], caption=caption, cut=[name for name in subtree.tip_names if name in tree.split_names]) }}

text: |
  This regression tree was grown in full. Each node that is split shows the gain of its best split,
  which is how much that one split lowers the RSS.

  {{ tree_figure(tree, show=['name', 'gain']) }}

  Here are two ways to get a smaller tree from the same rows.

  - **Early stopping** grows the tree again from the root, and makes a split only if its gain is at least the minimum gain, $\gamma = {{ gamma }}$.
  - **Pruning** starts from the full tree, and keeps the subtree with the lowest penalised score, $\text{RSS} + \alpha \times \text{leaves}$, at $\alpha = {{ gamma }}$.

parts:
  - id: stopped
    kind: count
    units: [leaf, node, terminal node]
    ask: How many leaves does the tree have after early stopping?
    answer: early.leaves
    hints:
      - Growth goes from the top down. What becomes of the nodes below a split that is refused?
      - Start at the root, and compare its gain with $\gamma$. Go on to the nodes below only if it passes.
    working:
      - |
        Go down from the root, comparing each gain with $\gamma = {{ gamma }}$.

        {% for node in tree.splits %}
        {% if node.name in early.split_names %}
        - Node {{ node.name }}: ${{ versus(node.gain, gamma) }}$, so it is split.
        {% elif node.name in early.tip_names %}
        - Node {{ node.name }}: ${{ versus(node.gain, gamma) }}$, so it stays a leaf.{% if node.leaves > 2 %} Growth never reaches {{ names(node.splits[1:]) }}.{% endif %}

        {% endif %}
        {% endfor %}
      - >-
        {% if stopped == 1 %}No split is made, so the root is the only leaf.
        {% else %}The nodes that are not split are {{ sorted(early.tip_names) }}, so there are {{ stopped }} leaves.{% endif %}
        {{ cut_to(early, 'Early stopping') }}
    mistakes:
      ignores-ancestors:
        gives: 1 + len(passing)
        say: >-
          You counted every split whose gain reaches {{ gamma }}. But the split at {{ focus }} is refused, so growth
          never gets to {{ names(hidden) }} below it. Go down from the root, and stop at each refusal.
      stop-equals-prune:
        gives: late.leaves
        say: >-
          That keeps the split at {{ focus }} for the sake of what lies below it, as pruning would. Early stopping
          cannot look ahead: it sees only that ${{ versus(top.gain, gamma) }}$, and stops there.

  - id: pruned
    kind: count
    units: [leaf, node, terminal node]
    ask: How many leaves does the tree have after pruning?
    answer: late.leaves
    hints:
      - Each split adds one leaf, so it costs one fee. But a split cannot go without taking those below it too.
      - Work from the bottom up. Start at node {{ tree.splits[-1].name }}, and compare its gain with the fee.
      - Higher up, add a split's gain to those that are still there below it, and compare the total with all their fees.
    working:
      - |
        Each split adds one leaf, so it costs a fee of {{ gamma }}. Work from the bottom up, and judge each
        split together with those that are still there below it, since cutting it would take them too.

        {% for some, total in zip(groups, savings) %}
        {% set verdict = 'keep it' if total > gamma * len(some) else 'cut it' %}
        {% if len(some) == 1 %}
        - Node {{ some[0].name }} saves {{ total }} for a fee of {{ gamma }}, so {{ verdict }}.
        {% else %}
        - Node {{ some[0].name }}, with {{ names(some[1:]) }}, saves ${{ total_gain(some) }} = {{ total }}$ for fees of ${{ len(some) }} \times {{ gamma }} = {{ len(some) * gamma }}$, so {{ verdict }}{{ '' if total > gamma * len(some) else ', and all below it' }}.
        {% endif %}
        {% endfor %}
      - >-
        {% if pruned == 1 %}No split is left, so the root is the only leaf.
        {% else %}That keeps the {{ plural(pruned - 1, 'split', 'splits') }} at {{ names(late.splits) }}, which makes {{ pruned }} leaves.{% endif %}
        {% if pruned == stopped %}This is the same tree that early stopping gives, because
        {% if hidden %}the gains below {{ focus }} are not large enough to make up for its own.
        {% else %}no strong split lies below a weak one.{% endif %}
        {% else %}Early stopping gave only {{ stopped }}, because it never saw the gains below {{ focus }}.
        {% if pruned < tree.leaves %}{{ cut_to(late, 'Pruning') }}{% endif %}{% endif %}
    mistakes:
      stop-equals-prune:
        gives: stopped
        say: >-
          You cut at {{ focus }} because its own gain is below {{ gamma }}, as early stopping would. Pruning sees the
          splits below it too: {{ names(group) }} together save {{ saving }}, for fees of only {{ len(group) * gamma }}.
      strong-child-saves-all:
        gives: 1 + count([any([one in passing for one in node.splits]) for node in tree.splits])
        say: >-
          You kept the branch at {{ focus }} because it holds a strong split. But the branch must pay for all its
          leaves: {{ names(group) }} together save {{ saving }}, which is less than their fees of {{ len(group) * gamma }}.
      ignores-ancestors:
        gives: 1 + len(passing)
        say: >-
          You kept just the splits whose own gain is above {{ gamma }}. But {{ names(hidden) }} cannot stay unless
          the split at {{ focus }} does, so compare their total gain with their total fees.

  - id: why
    kind: choice
    ask: How does {{ 'pruning' if about_pruning else 'early stopping' }} decide whether node {{ focus }} ends up split?
    # No option prints a gain, which would give away the earlier parts. Each has a short and a long form.
    options:
      alone: Only the gain at {{ focus }} counts, so no gain further down {{ ['matters', 'the tree could change the decision'][gains[0] % 2] }}.
      together: The gains at {{ focus }} and below count as one total, {{ ['against their fees', 'which must cover a fee for each of the splits'][gains[1] % 2] }}.
      by_best: Only the best gain below {{ focus }} counts, as {{ ['one strong split will do', 'a single strong split is enough to keep a branch'][gains[2] % 2] }}.
      one_by_one: Each gain counts separately, so a {{ ['lower split can stay without', 'split further down can stay even without the one at'][gains[3] % 2] }} {{ focus }}.
    answer: together if about_pruning else alone
    hints:
      - One method works from the top down, and the other starts from the full tree. Which is this?
      - Ask which gains the method has already seen when it comes to decide about node {{ focus }}.
    working:
      - >-
        {% if about_pruning %}Pruning starts from the full tree, so it knows the gains below {{ focus }}. Cutting at
        {{ focus }} would lose {{ names(group[1:]) }} as well, so they are judged as one.
        {% else %}Early stopping decides about {{ focus }} before anything below it has been grown, so {{ focus }}'s own gain
        is all that it has to go on.{% endif %}
      - >-
        {% if about_pruning %}Their total gain is {{ saving }} and their fees are {{ len(group) * gamma }}, so the branch
        {{ 'stays' if saving > len(group) * gamma else 'goes' }}.
        {% else %}Since ${{ versus(top.gain, gamma) }}$, node {{ focus }} stays a leaf, whatever might have come after.{% endif %}
    mistakes:
      stop-equals-prune:
        gives: alone if about_pruning else together
        say: >-
          {% if about_pruning %}That is how early stopping decides. Pruning has grown the full tree, so it also counts
          the {{ saving - top.gain }} that would be lost with {{ names(group[1:]) }}.
          {% else %}Judging a branch as a whole is what pruning does. Early stopping has grown nothing below {{ focus }} yet,
          so it sees only the gain of {{ top.gain }}.{% endif %}
      strong-child-saves-all:
        gives: by_best
        say: >-
          {% if about_pruning %}One strong split is not always enough. Keeping it means paying for the split at {{ focus }} too,
          so the total gain must cover the fees for {{ len(group) }} splits.
          {% else %}No split below {{ focus }} can save it, however strong. Early stopping refuses the gain of {{ top.gain }}
          before it has seen any of them.{% endif %}
      ignores-ancestors:
        gives: one_by_one
        say: >-
          The nodes below {{ focus }} exist only if {{ focus }} is split, so neither method can keep a lower split without it.

lesson: Early stopping judges each split alone, while pruning judges a whole branch, so it keeps a weak split when the splits below pay for it.

examples:
  # The targets 0, 0, 12, 0 have gains 36 and 72, and both splits go at α = 54.
  - {tree: "tree_from([108, [0], [72, [0], [0]]])", focus: "'A'", gamma: 50, about_pruning: yes, expect: {stopped: 1, pruned: 3, why: together}}
  - {tree: "tree_from([108, [0], [72, [0], [0]]])", focus: "'A'", gamma: 60, about_pruning: no, expect: {stopped: 1, pruned: 1, why: alone}}
  - tree: tree_from([147/2, [14/3, [1/2, [0], [0]], [0]], [26/3, [1/2, [0], [0]], [0]]])
    focus: "'B'"
    gamma: 5
    expect: {stopped: 3, pruned: 3, why: alone}
