id: gamma-range
title: Which γ gives this tree?
skill: gain
level: 3
terms: [node, root, leaf, ancestor, gain, minimum gain]
settings: [claims, house-prices, patients]
cases: {own-gain-limits: 45, ancestor-limits: 55}

draw:
  shape: tree_shape(between(5, 6))
  # The root is strong, as it usually is, so that the weak links lie further down.
  gains: "[between(25, 60)] + sample(range(2, 46), shape.leaves - 2)"
  tree: with_gains(shape, gains, [0] * shape.leaves)
  limits: gain_limits(tree)
  named: >-
    pick([node.name for node, limit in zip(tree.splits, limits)
    if node.name != 'A' and (limit < node.gain) == (case == 'ancestor-limits')])
  way: route(tree, named)
  weakest: sorted(way, by=[node.gain for node in way])[0]
  reach: min([node.gain for node in way[:-1]])
  strongest: max([node.gain for node in way])
  # Item k is the largest γ that leaves at least k splits.
  ends: "[oo] + reversed(sorted(limits)) + [0]"
  own_ends: "[oo] + reversed(sorted([node.gain for node in tree.splits])) + [0]"
  size: pick([k for k in range(2, tree.leaves) if ends[k - 1] > ends[k] > ends[k + 1]])
  kept: "[node.name for node, limit in zip(tree.splits, limits) if limit >= ends[size - 1]]"
  # The splits that an ancestor stops early, the earliest first.
  blocked: "sorted([[limit, node.name] for node, limit in zip(tree.splits, limits) if node.gain > max(limit, ends[size])])"
  small_will_do: chance(1 / 3)
require:
  # Two leaves are nearly always possible, and would otherwise be asked about too often.
  - size > 2 or small_will_do
  - distinct(gains)
  - case != 'ancestor-limits' or own_ends[size - 1:size + 1] != ends[size - 1:size + 1]
verify:
  - largest == weakest.gain
  - gammas == [ends[size], ends[size - 1]]
  - named in stop_early(tree, largest).split_names
  - named not in stop_early(tree, largest + 0.5).split_names
  - >-
    [stop_early(tree, gamma).leaves == size for gamma in [gammas[0], gammas[0] + 0.5, gammas[1], gammas[1] + 0.5]]
    == [no, yes, yes, no]
given:
  splits: "[[node.name, node.gain, node.left.name, node.right.name] for node in tree.splits]"
  named: named
  size: size

text: |
  This tree for {{ setting('targets') }} was grown with no minimum gain. Each split node shows its own split's gain.

  {{ tree_figure(tree, show=['name', 'gain']) }}

  The tree is grown again on the same rows, from the root down, with a minimum gain $\gamma$. A node
  is split as shown if its gain is at least $\gamma$, and otherwise stays a leaf. Nothing else limits
  growth.

parts:
  - id: largest
    kind: number
    ask: What is the largest $\gamma$ for which the new tree still contains the split at node {{ named }}?
    answer: solve([gamma <= node.gain for node in way], gamma)[1]
    hints:
      - Node {{ named }} can be split only if growth gets as far as node {{ named }}.
      - List the gains on the way from the root down to node {{ named }}, its own included. Every one of them must pass.
    working:
      - >-
        Node {{ named }} exists only if every split above it is made. From the root down, those gains are
        {{ [f"{node.gain} at {node.name}" for node in way[:-1]] }}. All must be at least $\gamma$, so growth reaches
        node {{ named }} while $\gamma$ is at most
        {{ step(reach, f"the largest γ at which growth still gets as far as node {named}", by=min([node.gain for node in way[:-1]])) }}.
      - >-
        Then node {{ named }}'s own split must pass too. The figure gives its gain as
        {{ step(way[-1].gain, f"the gain of node {named}'s own split") }}.
      - >-
        Growth must reach node {{ named }}, and its own split must pass. So the smaller of the two limits decides, and
        $\gamma$ can be at most {{ step(min(reach, way[-1].gain)) }}.
        {% if weakest.name == named %}That is node {{ named }}'s own gain.
        {% else %}Above that, node {{ weakest.name }} stays a leaf, and node {{ named }}'s gain of
        {{ way[-1].gain }} is never looked at.{% endif %}
    mistakes:
      ignores-ancestors:
        gives: way[-1].gain
        when: weakest.name != named
        did: kept a split below one that is refused
        say: >-
          That is node {{ named }}'s own gain. At $\gamma = {{ way[-1].gain }}$, a split above it cannot be made,
          so growth never reaches node {{ named }}. Check every gain on the way down.
      largest-on-path:
        gives: strongest
        when: strongest != way[-1].gain
        did: took the largest gain where the smallest decides
        say: >-
          That is the largest gain on the way down to node {{ named }}. Every split on the way must pass, and
          at that $\gamma$ the others fail.
      one-ancestor-only:
        gives: way[-2].gain
        when: way[-2].gain not in [largest, strongest]
        did: checked only one of the splits above a node
        say: >-
          That is the gain of node {{ named }}'s parent. Every split from the root down to node {{ named }} must
          pass, its own included, and at that $\gamma$ one of them fails.
      weakest-anywhere:
        gives: min(limits)
        when: min(limits) != largest
        did: counted a split on another branch
        say: >-
          That is the smallest gain in the whole tree. That split is not on the way down to node {{ named }},
          so it can go while the split at {{ named }} stays.

  - id: gammas
    kind: interval
    ends: "(]"
    ends_marked: yes
    ask: For which values of $\gamma$ does the new tree have exactly {{ size }} leaves?
    answer: >-
      solve([gamma <= limit if node.name in kept else gamma > limit for node, limit in zip(tree.splits, limits)], gamma)
    hints:
      - How many splits does a tree with {{ size }} leaves have?
      - For each split, find the largest $\gamma$ at which it is still made. Then put those limits in order.
      - Try each end of your interval. Is a split made when its gain is exactly $\gamma$?
    working:
      - >-
        A tree starts as one leaf, and each split adds one more. So the number of splits must be
        ${{ size }} - 1 = {{ step(size - 1, f"the number of splits in a tree with {size} leaves") }}$.
      - |
        A split lasts up to the smallest gain on the way from the root down to it.

        {{ table(['Node', 'Gains on the way', 'Made while $\gamma$ is at most'], [
        [node.name, [one.gain for one in route(tree, node.name)], limit if node.name == 'A' else
        step(limit, f"the largest γ at which the new tree has the split at node {node.name}", by=min([one.gain for one in route(tree, node.name)]))]
        for node, limit in zip(tree.splits, limits)]) }}
      - >-
        {% if size == 2 %}The split that lasts longest is at A, and it is made{% else %}The {{ size - 1 }} splits that last longest are at {{ kept }}, and they are {{ 'both' if size == 3 else 'all' }} made{% endif %}
        while $\gamma \le {{ step(gammas[1], f"the largest γ that gives at least {size} leaves", by=min([limit for limit in limits if limit >= gammas[1]])) }}$.
      - >-
        The tree has more than {{ size }} leaves as soon as any other split is made. The largest limit among the others is
        {{ step(gammas[0], f"the largest γ that gives more than {size} leaves", by=max([limit for limit in limits if limit < gammas[1]])) }}.
      - |
        So the tree has {{ size }} leaves when ${{ gammas[0] }} < \gamma \le {{ gammas[1] }}$.

        {{ tree_figure(stop_early(tree, gammas[1]), show=['name', 'gain'], caption=f"The tree for {gammas[0]} < γ ≤ {gammas[1]}") }}
    mistakes:
      splits-as-leaves:
        gives: "[ends[size + 1], ends[size]]"
        did: counted splits in place of leaves
        say: >-
          Those values give {{ size }} splits, and so {{ size + 1 }} leaves. A tree with {{ size }} leaves
          has only {{ size - 1 }} split(s).
      ignores-ancestors:
        gives: "[own_ends[size], own_ends[size - 1]]"
        when: own_ends[size - 1:size + 1] != ends[size - 1:size + 1]
        did: kept a split below one that is refused
        say: >-
          That comes from ranking the splits by their own gains. But the split at node {{ blocked[0][1] }} lies below a
          weaker one, and goes as soon as that one does. Rank each by the smallest gain on the way down to it.

lesson: A split is made only if it and every split above it reach $\gamma$, so the weakest gain on the way down decides.

examples:
  # Gains: A 40, B 10, C 20, and 30 at D, which is below B.
  - tree: tree_from([100, [40, [30, [0], [0]], [0]], [20, [0], [0]]])
    named: "'D'"
    size: 2
    expect: {largest: 10, gammas: [20, 40]}
  # The residuals 0, 0, 0, 4, 4, 4, 8, 8.
  - tree: tree_from([78, [0], [19.2, [0], [0]]])
    named: "'C'"
    size: 2
    expect: {largest: 19.2, gammas: [19.2, 58.8]}
