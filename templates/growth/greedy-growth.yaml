id: greedy-growth
title: Grow a tree under all three controls
skill: growth
level: 5
terms: [node, root, leaf, child, squared error, RSS, gain, minimum gain, minimum leaf size, leaf cap, best-first, threshold]
settings: [claims, house-sales, patients]
cases: {size-binds: 33, gain-binds: 33, cap-binds: 34}

draw:
  min_leaf:
    size-binds: 2
    else: 1 if chance(19 / 20) else 2
  # A low side and a high side, so that both children of the root have a split to offer.
  # With these sizes the gains are mostly friendly.
  sides:
    size-binds: "[4, 4] if chance(3 / 4) else pick([[2, 4], [4, 2], [3, 4], [4, 3]])"
    else: pick([[4, 4], [4, 4], [3, 3], [2, 4], [3, 4], [4, 3], [3, 5], [2, 6]]) if min_leaf == 1 else [4, 4]
  bands: shuffled([range(1, 10), range(10, 19)])
  # Runs of rows with whole means, so that the plot has steps.
  runs: "[[2, 2] if min_leaf == 2 and case != 'size-binds' else shares(rows, min(rows, between(2, 3))) for rows in sides]"
  y: >-
    flatten([with_mean(level, size, 1) for band, sizes in zip(bands, runs)
    for level, size in zip(sample(band, len(sizes)), sizes)])
  free: "[step.best.gain for step in grow(y, none, min_leaf).steps]"
  made:
    size-binds: min(len(free), pick([2, 3]))
    else: pick([2, 3, 3, 4, 4, 4]) if min_leaf == 1 else 2
  gamma:
    size-binds: between(1, min(12, min(free[:made]) - 0.5))
    gain-binds: between(max(2, free[made] + 0.5), min(free[made] + 12, min(free[:made]) - 0.5))
    cap-binds: between(1, min(12, min(free[:made + 1]) - 0.5))
  cap:
    size-binds: made + between(1, 2)
    gain-binds: made + between(2, 3)
    cap-binds: made + 1
  order_matters: chance(7 / 8)
  x: sorted(sample(range(1, 13), len(y)))
  growth: grow(y, x, min_leaf, gamma, cap)
  # Named like its part, so that equal work can refuse a wrong length before the rest is grown.
  thresholds: growth.thresholds
  tips: "[region for region in growth.regions if region not in growth.steps]"
  unmade: "[region for region in tips if region.best != none and region.best.gain >= gamma]"
  step_gains: "[step.best.gain for step in growth.steps]"
  # Just above a gain that a later split beats, which is rare and worth asking about. Otherwise just
  # above the old γ or one of the gains. x makes the choice, so no further number is drawn.
  beaten: "[gain for number, gain in numbered(step_gains) if max([0] + step_gains[number:]) >= floor(gain) + 1]"
  raised_gamma: floor(beaten[0] if len(beaten) > 0 else ([gamma] + step_gains)[sum(x) % (len(thresholds) + 1)]) + 1
  # What the mistaken methods grow.
  left_side_first: grow(y, x, min_leaf, gamma, cap, 'depth-first')
  stops_at_refusal: grow(y, x, min_leaf, gamma, cap, 'refused-means-leaf')
  ignores_gamma: grow(y, x, min_leaf, 0, cap)
  passes_cap: grow(y, x, min_leaf, gamma, cap + 1)
  ignores_size: grow(y, x, 1, gamma, cap)
  lists: "[one.thresholds for one in [growth, left_side_first, stops_at_refusal, ignores_gamma, passes_cap]]"
  errors: "[one.tree.rss for one in [growth, left_side_first, stops_at_refusal, ignores_gamma, passes_cap]]"
  below_cuts: "[x[region.start + region.best.left_rows - 1] for region in growth.steps]"
  added_mses: sum([tip.cost / tip.rows for tip in tips])
  after_one: sse(y) - sum(step_gains[:1])
  # A further mistake that comes close to another value is not named.
  values: errors + [ignores_size.tree.rss, added_mses, errors[0] / len(y), sse(y), sum(step_gains), after_one]
  ambiguous: "[value for value in values if count([abs(value - other) <= 0.5 for other in values]) > 1]"
require:
  - len(free) >= (2 if case == 'size-binds' else made + 1)
  - friendly(free[:made + 1])
  - not growth.tied
  - all([region.best == none or (friendly(region.best.gain) and region.best.gain != gamma) for region in growth.regions])
  - case != 'size-binds' or sorted(thresholds) != sorted(grow(y, x, 1, gamma, cap).thresholds)
  - friendly(growth.tree.rss)
  - case != 'size-binds' or stops_at_refusal.thresholds != thresholds
  - min_leaf > 1 or left_side_first.thresholds != thresholds or not order_matters
verify:
  - thresholds == thresholds_by_trial(y, x, min_leaf, gamma, cap)
  - leaves == len(thresholds_by_trial(y, x, min_leaf, raised_gamma, cap)) + 1
  - rss == sse(y) - sum(step_gains)
given: [x, y, min_leaf, gamma, cap, raised_gamma]

phrases:
  offer(region): >-
    {% set values = y[region.start:region.stop] %}{% set best = region.best %}$y = {{ values }}$.
    {% if best == none %}It has too few {{ nouns() }} to split.
    {% elif best.gain == 0 %}No allowed split lowers its error.
    {% else %}Its best allowed split sends {{ values[:best.left_rows] }} left and
    {{ values[best.left_rows:] }} right, with $\Delta = {{ shortcut_sum(best) }}$.
    {% set rivals = candidates(values, x[region.start:region.stop]) %}{% set top = sorted(rivals, by=[rival.gain for rival in rivals])[-1] %}{% if top.gain > best.gain %}The
    split $x \le {{ top.threshold }}$ would gain more, but it leaves a child too small.{% endif %}{% endif %}
  left_first(): >-
    That is what you get by growing the left side first. Best-first growth compares the best splits of all the leaves each time,
    and makes the one with the largest gain, wherever it is.
  gave_up(): >-
    That is what you get by stopping at a node whose largest gain would leave a child with fewer than {{ min_leaf }} {{ noun() }}(s).
    That refuses only the one threshold, so take the best of the others.
  too_weak(): >-
    That is what you get by splitting as long as the error falls at all. A split must gain at least $\gamma = {{ gamma }}$,
    so growth stops sooner.
  one_over(): >-
    That is what you get from {{ cap }} splits, which make {{ cap + 1 }} leaves. The cap of {{ cap }} counts leaves,
    not splits.
  too_small(): >-
    That is what you get with no minimum leaf size. Cross out each threshold that leaves a child with fewer
    than {{ min_leaf }} {{ nouns() }}, however much it gains.

text: |
  A tree is grown on these {{ len(y) }} {{ nouns() }}: {{ x_and_y() }}.

  {{ plotted_rows(x, y) }}

  {{ midpoint_rule() }} {{ gain_meaning() }}

  Growth is best-first: of all the allowed splits in all the leaves, the one with the largest gain is
  made next, until none is allowed. Three controls apply.

  - Minimum leaf size: every leaf must hold at least {{ min_leaf }} {{ noun() }}(s).
  - Minimum gain: a split's gain must be at least $\gamma = {{ gamma }}$.
  - Leaf cap: the tree may have at most {{ cap }} leaves.

parts:
  - id: thresholds
    kind: list
    points: 2
    ask: List the splits' thresholds, in the order they are made.
    answer: thresholds
    hints:
      - Start at the root. Cross out any threshold that leaves a child too small, and find the largest gain among the rest.
      - The quick way to a gain is ${{ shortcut_formula() }}$.
      - After each split, find the best allowed split in each new leaf. Check $\gamma$ and the cap before you make the largest.
    working:
      - >-
        In each leaf, try every threshold that leaves at least {{ min_leaf }} {{ noun() }}(s) on both sides, using
        ${{ shortcut_formula() }}$. Only each leaf's best is shown here.
      - |
        {% for number, chosen in numbered(growth.steps) %}
        {% set waiting = [one for one in growth.regions if one.born < number and one not in growth.steps[:number] and one.best != none and one.best.gain > 0] %}
        {% if number == 1 %}
        **The root**, A, holds {{ offer(chosen) }}
        {% else %}
        **After split {{ number - 1 }}** there are {{ number }} leaves, so the cap leaves room for more. The two new leaves are these.

        {% for region in growth.regions[2 * number - 3:2 * number - 1] %}
        - Leaf {{ region.name }} holds {{ offer(region) }}
        {% endfor %}

        {% endif %}
        {% set best = chosen.best %}
        {% set above = x[chosen.start + best.left_rows] %}
        {% if len(waiting) > 0 %}
        Against {{ [f"leaf {one.name}'s {one.best.gain}" for one in waiting] }}, leaf {{ chosen.name }} has the largest gain on offer,
        {% elif number == 1 %}
        So the largest gain on offer is
        {% else %}
        Only leaf {{ chosen.name }} has a split to offer, with a gain of
        {% endif %}
        {{ step(best.gain, 'the largest allowed gain at the root' if number == 1 else f"the largest allowed gain in any leaf after split {number - 1}") }}.
        That reaches $\gamma = {{ gamma }}$, so the split is made. Its threshold lies midway between the $x$ of the last {{ noun() }}
        that goes left and that of the first that goes right:
        $({{ below_cuts[number - 1] }} + {{ above }}) \div 2 = {{ step((below_cuts[number - 1] + above) / 2, f"the threshold of split {number}") }}$.
        ---
        {% endfor %}
      - |
        **After split {{ len(thresholds) }}** there are {{ len(tips) }} leaves.
        {% if len(tips) == cap %}
        That is the cap, so growth stops.
        {% if len(unmade) > 0 %}
        Without it, the leaf that holds $y = {{ y[unmade[0].start:unmade[0].stop] }}$ could still be split, for a gain of {{ unmade[0].best.gain }}.
        {% endif %}
        {% else %}
        The cap leaves room for more, so look at them all.

        {% for region in tips %}
        {% if region.born < len(thresholds) and region.best != none and region.best.gain > 0 %}
        - Leaf {{ region.name }} still offers a gain of {{ region.best.gain }}.
        {% else %}
        - Leaf {{ region.name }} holds {{ offer(region) }}
        {% endif %}
        {% endfor %}

        No leaf has an allowed split with a gain of at least {{ gamma }}, so growth stops.
        {% endif %}
      - |
        In order, the thresholds are {{ thresholds }}.

        {{ chart('x', 'y', [series('points', x, y)], x_guides=[[t, f"split {number}"] for number, t in numbered(thresholds)], caption='The splits, in the order made', tabled=yes) }}
    mistakes:
      depth-first:
        gives: left_side_first.thresholds
        when: left_side_first.thresholds != thresholds
        did: grew the left side first, not the best split
        say: "{{ left_first() }}"
      refused-means-leaf:
        gives: stops_at_refusal.thresholds
        when: stops_at_refusal.thresholds not in [thresholds, []]
        did: gave up on a node when its best split was refused
        say: "{{ gave_up() }}"
      any-gain-passes:
        gives: ignores_gamma.thresholds
        when: ignores_gamma.thresholds != thresholds
        did: let any gain pass, however small
        say: "{{ too_weak() }}"
      splits-as-leaves:
        gives: passes_cap.thresholds
        when: passes_cap.thresholds != thresholds
        did: counted splits in place of leaves
        say: "{{ one_over() }}"
      gain-overrides:
        gives: ignores_size.thresholds
        when: ignores_size.thresholds not in lists
        did: let a large gain override another control
        say: "{{ too_small() }}"
      stops-after-one:
        gives: thresholds[:1]
        when: thresholds[:1] not in lists
        did: stopped after the first split
        say: That is only the first split. Growth goes on in the new leaves, until the controls allow no more.
      x-not-midpoint:
        gives: below_cuts
        # If each is only a half short, the marker reads them as the key, rounded.
        when: sum(thresholds) - sum(below_cuts) > len(thresholds) / 2 and below_cuts not in lists + [ignores_size.thresholds]
        did: took a row's value for a threshold, not the midpoint
        say: Each of those is the $x$ of the last {{ noun() }} that goes left. A threshold lies midway between that and the next $x$.
      gain-as-threshold:
        gives: step_gains
        did: gave gains in place of thresholds
        say: Those are the gains of the splits. A threshold is the value of $x$ at which a split divides the {{ nouns() }}.

  - id: leaves
    kind: count
    units: [leaf, node, terminal node]
    ask: >-
      For this part only, suppose that the minimum gain were $\gamma = {{ raised_gamma }}$. How many leaves
      would the finished tree have?
    answer: grow(y, x, min_leaf, raised_gamma, cap).tree.leaves
    hints:
      - A higher $\gamma$ changes no split's gain, so you need not start again.
      - Go through the splits in the order made. What happens when the best gain on offer is too small?
    working:
      - >-
        Each split had the largest gain on offer at its time. So the same splits are made in the same order,
        and growth stops at the first whose gain is below {{ raised_gamma }}.
      - |
        {% for threshold, gain in zip(thresholds[:leaves], step_gains[:leaves]) %}
        - The split $x \le {{ threshold }}$ gains {{ gain }}, and ${{ versus(gain, raised_gamma) }}$, so {{ step(gain >= raised_gamma, f"Does the gain of the split $x \le {threshold}$ reach {raised_gamma}?", shown='it is made' if gain >= raised_gamma else 'it is refused') }}.
        {% endfor %}
      - >-
        {% set kept = leaves - 1 %}Growth stops at the first refusal, or where it stopped before. So the number of splits is
        {{ step(kept, f"the number of splits that are made with $\gamma = {raised_gamma}$") }}.
      - >-
        {% set kept = leaves - 1 %}The tree began as one leaf and each split adds one, so the number of leaves is
        $1 + {{ kept }} = {{ step(1 + kept) }}$.
    mistakes:
      ignores-ancestors:
        gives: 1 + count([gain >= raised_gamma for gain in step_gains])
        did: kept a split below one that is refused
        say: >-
          That keeps every split whose gain reaches {{ raised_gamma }}. But growth stops when
          $x \le {{ thresholds[leaves - 1] }}$ is refused, and a strong split below a weak one is never reached.
      keeps-old-gamma:
        gives: len(tips)
        did: kept the old minimum gain
        say: >-
          That is the tree for $\gamma = {{ gamma }}$. The split $x \le {{ thresholds[leaves - 1] }}$ lowers the error by only
          {{ step_gains[leaves - 1] }}, which no longer reaches $\gamma$.
      splits-as-leaves:
        gives: leaves - 1
        did: counted splits in place of leaves
        say: That is the number of splits. The tree starts as one leaf, and each split adds one.
      nodes-as-leaves:
        gives: 2 * leaves - 1
        when: 2 * leaves - 1 != cap
        did: counted every node as a leaf
        say: That is the number of nodes. A node that is split is no longer a leaf.
      assumes-cap-reached:
        gives: cap
        when: cap != 2 * leaves - 1
        did: assumed that a tree always reaches its cap
        say: That is the cap, the most leaves that the tree may have. Growth stops sooner if no split gains enough.

  - id: rss
    kind: number
    ask: With $\gamma = {{ gamma }}$, what is the finished tree's RSS, the total squared error of its leaves?
    # Written from the thresholds, so that a student's own tree is followed through.
    answer: >-
      sum([(value - mean([other for place, other in zip(x, y) if all([(place <= t) == (at <= t) for t in thresholds])])) ** 2
      for at, value in zip(x, y)])
    hints:
      - Each leaf of the finished tree predicts the mean of its own {{ nouns() }}.
      - In each leaf, square every {{ noun() }}'s distance from that mean. Then add up over all the leaves.
    working:
      - |
        The splits make {{ len(tips) }} leaves.

        {{ tree_figure(growth.tree, show=['name', 'threshold', 'rows'], caption='The finished tree') }}
      - |
        {% for tip in sorted(tips, by=[tip.start for tip in tips]) %}
        {% set held = y[tip.start:tip.stop] %}
        {% set leaf = f"the leaf that holds $x = {x[tip.start:tip.stop]}$" %}
        **Leaf {{ tip.name }}** has $y = {{ held }}$.
        {% if tip.rows == 1 %}
        One {{ noun() }} is at its own mean, so $S = 0$.
        {% else %}
        Its mean is ${{ sum(held) }} \div {{ tip.rows }} = {{ step(tip.mean, f"the mean of $y$ in {leaf}", by=sum(held) / tip.rows) }}$,
        so $S = {{ squares(held, tip.mean) }} = {{ step(tip.cost, f"the squared error of {leaf}", by=sum([(value - tip.mean) ** 2 for value in held])) }}$.
        {% endif %}
        ---
        {% endfor %}
      - Add up the leaves' errors. The RSS is ${{ added([tip.cost for tip in growth.tree.tips]) }} = {{ step(sum([tip.cost for tip in growth.tree.tips])) }}$.
    mistakes:
      depth-first:
        gives: left_side_first.tree.rss
        when: left_side_first.tree.rss != rss
        did: grew the left side first, not the best split
        say: "{{ left_first() }}"
      refused-means-leaf:
        gives: stops_at_refusal.tree.rss
        when: stops_at_refusal.tree.rss != rss
        did: gave up on a node when its best split was refused
        say: "{{ gave_up() }}"
      any-gain-passes:
        gives: ignores_gamma.tree.rss
        when: ignores_gamma.tree.rss != rss
        did: let any gain pass, however small
        say: "{{ too_weak() }}"
      splits-as-leaves:
        gives: passes_cap.tree.rss
        when: passes_cap.tree.rss != rss
        did: counted splits in place of leaves
        say: "{{ one_over() }}"
      gain-overrides:
        gives: ignores_size.tree.rss
        when: ignores_size.tree.rss not in ambiguous
        did: let a large gain override another control
        say: "{{ too_small() }}"
      mse-for-sse:
        gives: added_mses
        when: added_mses not in ambiguous
        did: used a mean in place of a total
        say: That is the sum of the leaves' mean squared errors. RSS is a total, so do not divide a leaf's error by its {{ nouns() }}.
      mean-not-sum:
        gives: rss / len(y)
        when: rss / len(y) not in ambiguous
        did: used a mean in place of a total
        say: That is the error for each of the {{ len(y) }} {{ nouns() }}. RSS is a total, so do not divide.
      root-error:
        gives: sse(y)
        when: sse(y) not in ambiguous
        did: gave the error before any split
        say: That is the root's squared error, before any split. In the finished tree, each leaf predicts its own mean.
      gain-as-error:
        gives: sum(step_gains)
        when: sum(step_gains) not in ambiguous
        did: gave the gain in place of the error
        say: That is the total gain, the error that the splits remove. The RSS is the error that is left.
      stops-after-one:
        gives: after_one
        when: after_one not in ambiguous
        did: stopped after the first split
        say: That is the RSS after the first split. The later splits lower it further.

lesson: Best-first growth makes the largest allowed gain in any leaf each time, and stops as soon as the controls leave no split to make.

examples:
  - x: [1, 2, 3, 4, 5, 6, 7, 8]
    y: [0, 0, 0, 4, 4, 4, 8, 8]
    min_leaf: 1
    made: 2
    gamma: 1
    cap: 3
    raised_gamma: 20  # the gains are 58.8 and 19.2
    expect: {thresholds: [3.5, 6.5], leaves: 2, rss: 0}
  # The right child's gain of 49/6 beats the left child's 25/6, and then the cap stops growth.
  - x: [1, 2, 3, 4, 5, 6]
    y: [1, 2, 4, 7, 8, 11]
    min_leaf: 1
    made: 2
    gamma: 1
    cap: 3
    raised_gamma: 8
    expect: {thresholds: [3.5, 5.5], leaves: 3, rss: 31/6}
  - x: [1, 2, 3, 4, 5, 6]
    y: [0, 0, 0, 0, 0, 10]
    min_leaf: 2
    made: 1
    gamma: 5
    cap: 4
    raised_gamma: 34  # the only gain is 100/3
    expect: {thresholds: [4.5], leaves: 1, rss: 50}
