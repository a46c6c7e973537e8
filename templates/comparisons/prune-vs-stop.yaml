id: prune-vs-stop
title: Pruning against stopping early
skill: comparisons
level: 4
terms: [node, root, leaf, branch, subtree, RSS, gain, minimum gain, early stopping, pruning, penalised score]
settings: [claims, house-prices, patients]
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
  branch_saving(nodes): >-
    {{ step(sum([node.gain for node in nodes]), f"the total gain that pruning weighs when it comes to node {nodes[0].name}") }}
  verdict(name, pays): >-
    {{ step(pays, f"Working from the bottom up, does pruning keep the split at node {name} when it comes to it?", shown='keep it' if pays else 'cut it') }}
  cut_to(subtree, caption): >-
    {{ tree_figure(tree, show=['name', 'gain'], caption=caption, cut=[name for name in subtree.tip_names if name in tree.split_names]) }}

text: |
  This tree for {{ setting('targets') }} was grown in full. Each split node shows the gain of its best split,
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
        {% set ask = f"Does early stopping split node {node.name}?" %}
        {% if node.name in early.split_names %}
        - Node {{ node.name }}: ${{ versus(node.gain, gamma) }}$, so it {{ step(yes, ask, shown='is split') }}.
        {% elif node.name in early.tip_names %}
        - Node {{ node.name }}: ${{ versus(node.gain, gamma) }}$, so it {{ step(no, ask, shown='stays a leaf') }}.{% if node.leaves > 2 %} Growth never reaches {{ names(node.splits[1:]) }}.{% endif %}

        {% endif %}
        {% endfor %}
      - >-
        Nothing below a leaf is grown, however large its gain.
        {% if stopped == 1 %}The root is not split{% else %}That leaves only {{ names(early.splits) }}{% endif %},
        so the number of splits is {{ step(len(early.splits), 'the number of splits that early stopping makes') }}.
      - >-
        A tree starts as one leaf, and each split adds one more, so the number of leaves is
        ${{ stopped - 1 }} + 1 = {{ step(len(early.splits) + 1) }}$.
        {{ cut_to(early, 'Early stopping') }}
    mistakes:
      ignores-ancestors:
        gives: 1 + len(passing)
        did: kept a split below one that is refused
        say: >-
          That is what you get by making every split whose gain reaches {{ gamma }}. But the split at {{ focus }} is refused, so
          growth never gets to {{ names(hidden) }} below it. Go down from the root, and stop at each refusal.
      stop-equals-prune:
        gives: late.leaves
        did: mixed up early stopping and pruning
        say: >-
          That keeps the split at {{ focus }} for the sake of what lies below it, as pruning would. Early stopping
          cannot look ahead: it sees only that ${{ versus(top.gain, gamma) }}$, and stops there.
      nodes-as-leaves:
        gives: 2 * stopped - 1
        did: counted every node as a leaf
        say: That is the number of nodes in the stopped tree. Count only the leaves, which are the nodes that are not split.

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
        {% set name = some[0].name %}
        {% set pays = total > gamma * len(some) %}
        {% if len(some) == 1 %}
        - Node {{ name }} saves {{ total }} for a fee of {{ gamma }}, so {{ verdict(name, pays) }}.
        {% else %}
        - Node {{ name }}, with {{ names(some[1:]) }}, saves ${{ total_gain(some) }} = {{ branch_saving(some) if name == focus else total }}$ for fees of ${{ len(some) }} \times {{ gamma }} = {{ len(some) * gamma }}$, so {{ verdict(name, pays) }}{{ '' if pays else ', and all below it' }}.
        {% endif %}
        {% endfor %}
      - >-
        A cut takes every split below it too.
        {% if pruned == 1 %}The root is cut{% else %}That leaves {{ names(late.splits) }}{% endif %},
        so the number of splits is {{ step(len(late.splits), 'the number of splits that pruning keeps') }}.
      - >-
        A tree has one more leaf than it has splits, so the number of leaves is ${{ pruned - 1 }} + 1 = {{ step(len(late.splits) + 1) }}$.
        {% if pruned == stopped %}This is the same tree that early stopping gives, because
        {% if hidden %}the gains below {{ focus }} are not large enough to make up for its own.
        {% else %}no strong split lies below a weak one.{% endif %}
        {% else %}Early stopping gave only {{ stopped }}, because it never saw the gains below {{ focus }}.
        {% if pruned < tree.leaves %}{{ cut_to(late, 'Pruning') }}{% endif %}{% endif %}
    mistakes:
      stop-equals-prune:
        gives: stopped
        did: mixed up early stopping and pruning
        say: >-
          That cuts at {{ focus }} because its own gain is below {{ gamma }}, as early stopping would. Pruning sees the
          splits below it too: {{ names(group) }} together save {{ saving }}, for fees of only {{ len(group) * gamma }}.
      strong-child-saves-all:
        gives: 1 + count([any([one in passing for one in node.splits]) for node in tree.splits])
        did: kept a branch for one strong split
        say: >-
          That keeps the branch at {{ focus }} because it holds a strong split. But the branch must pay for all its
          leaves: {{ names(group) }} together save {{ saving }}, which is less than their fees of {{ len(group) * gamma }}.
      ignores-ancestors:
        gives: 1 + len(passing)
        did: kept a split below one that is refused
        say: >-
          That is what you get by keeping just the splits whose own gain is above {{ gamma }}. But {{ names(hidden) }} cannot
          stay unless the split at {{ focus }} does, so compare their total gain with their total fees.
      nodes-as-leaves:
        gives: 2 * pruned - 1
        did: counted every node as a leaf
        say: That is the number of nodes in the pruned tree. Count only the leaves, which are the nodes that are not split.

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
        {% set ask = f"When {'pruning' if about_pruning else 'early stopping'} decides about node {focus}, have the nodes below it been grown?" %}
        {% if about_pruning %}Pruning starts from the full tree, so the nodes below {{ focus }} {{ step(yes, ask, shown='are already there') }}.
        Cutting at {{ focus }} would lose {{ names(group[1:]) }} as well, so they are judged as one.
        {% else %}Early stopping works from the root down, so the nodes below {{ focus }} {{ step(no, ask, shown='are not there yet') }}.
        Node {{ focus }}'s own gain is all that it has to go on.{% endif %}
      - >-
        {% if about_pruning %}Their total gain is {{ saving }} and their fees are {{ len(group) * gamma }}, so the branch
        {{ 'stays' if saving > len(group) * gamma else 'goes' }}.
        {% else %}Since ${{ versus(top.gain, gamma) }}$, node {{ focus }} stays a leaf, whatever might have come after.{% endif %}
    mistakes:
      stop-equals-prune:
        gives: alone if about_pruning else together
        did: mixed up early stopping and pruning
        say: >-
          {% if about_pruning %}That is how early stopping decides. Pruning starts from the full tree, so ask what a cut at {{ focus }} would lose.
          {% else %}Judging a branch as a whole is what pruning does. Ask how much of the tree early stopping has grown when it comes to {{ focus }}.{% endif %}
      strong-child-saves-all:
        gives: by_best
        did: kept a branch for one strong split
        say: >-
          {% if about_pruning %}One strong split is not always enough. Keeping it means paying for the split at {{ focus }} too.
          {% else %}That would mean looking ahead. Ask how much of the tree early stopping has grown when it comes to {{ focus }}.{% endif %}
      ignores-ancestors:
        gives: one_by_one
        did: kept a split below one that is refused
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
