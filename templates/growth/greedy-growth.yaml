id: greedy-growth
title: Grow a tree under all three controls
skill: growth
level: 5
terms: [node, root, leaf, child, squared error, RSS, gain, minimum gain, minimum leaf size, leaf cap, best-first]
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
  cuts: growth.thresholds
  tips: "[region for region in growth.regions if region not in growth.steps]"
  unmade: "[region for region in tips if region.best != none and region.best.gain >= gamma]"
  step_gains: "[step.best.gain for step in growth.steps]"
  # Just above the old γ or one of the gains. x makes the choice, so no further number is drawn.
  raised_gamma: floor(([gamma] + step_gains)[sum(x) % (len(cuts) + 1)]) + 1
  # What the mistaken methods grow.
  left_side_first: grow(y, x, min_leaf, gamma, cap, 'depth-first')
  stops_at_refusal: grow(y, x, min_leaf, gamma, cap, 'refused-means-leaf')
  ignores_gamma: grow(y, x, min_leaf, 0, cap)
  passes_cap: grow(y, x, min_leaf, gamma, cap + 1)
require:
  - len(free) >= (2 if case == 'size-binds' else made + 1)
  - friendly(free[:made + 1])
  - not growth.tied
  - all([region.best == none or (friendly(region.best.gain) and region.best.gain != gamma) for region in growth.regions])
  - case != 'size-binds' or sorted(cuts) != sorted(grow(y, x, 1, gamma, cap).thresholds)
  - friendly(growth.tree.rss)
  - case != 'size-binds' or stops_at_refusal.thresholds != cuts
  - min_leaf > 1 or left_side_first.thresholds != cuts or not order_matters
verify:
  - thresholds == thresholds_by_trial(y, x, min_leaf, gamma, cap)
  - leaves == len(thresholds_by_trial(y, x, min_leaf, raised_gamma, cap)) + 1
  - rss == sse(y) - sum(step_gains)
given: [x, y, min_leaf, gamma, cap, raised_gamma]

phrases:
  offer(region): >-
    {% set values = y[region.start:region.stop] %}{% set best = region.best %}$y = {{ values }}$.
    {% if best == none %}It has too few rows to split.
    {% elif best.gain == 0 %}No allowed split lowers its error.
    {% else %}Its best allowed split is $x \le {{ best.threshold }}$, which sends {{ values[:best.left_rows] }} left and
    {{ values[best.left_rows:] }} right, with $\Delta = {{ shortcut_sum(best) }}$.
    {% set rivals = candidates(values, x[region.start:region.stop]) %}{% set top = sorted(rivals, by=[rival.gain for rival in rivals])[-1] %}{% if top.gain > best.gain %}The
    split $x \le {{ top.threshold }}$ would gain more, but it leaves a child too small.{% endif %}{% endif %}
  left_first(): >-
    You grew the left side first. Best-first growth compares the best splits of all the leaves each time,
    and makes the one with the largest gain, wherever it is.
  gave_up(): >-
    You stopped at a node whose largest gain would leave a child with fewer than {{ min_leaf }} row(s).
    That refuses only the one threshold, so take the best of the others.
  too_weak(): >-
    You went on splitting while the error fell at all. A split must gain at least $\gamma = {{ gamma }}$,
    so growth stops sooner.
  one_over(): >-
    You made {{ cap }} splits, which gives {{ cap + 1 }} leaves. The cap of {{ cap }} counts leaves, so it
    allows only {{ cap - 1 }} splits.

text: |
  A regression tree is grown on these {{ len(y) }} rows, with a predictor $x$ and a target $y$.

  {{ plotted_rows(x, y) }}

  {{ midpoint_rule() }} {{ gain_meaning() }}

  Growth is best-first: of all the allowed splits in all the leaves, the one with the largest gain is
  made next, until none is allowed. Three controls apply.

  - Minimum leaf size: every leaf must hold at least {{ min_leaf }} row(s).
  - Minimum gain: a split's gain must be at least $\gamma = {{ gamma }}$.
  - Leaf cap: the tree may have at most {{ cap }} leaves.

parts:
  - id: thresholds
    kind: list
    points: 2
    ask: List the thresholds of the splits, in the order in which they are made.
    answer: cuts
    hints:
      - Start at the root. Cross out any threshold that leaves a child too small, and find the largest gain among the rest.
      - The quick way to a gain is ${{ shortcut_formula() }}$.
      - After each split, find the best allowed split in each new leaf. Check $\gamma$ and the cap before you make the largest.
    working:
      - >-
        In each leaf, try every threshold that leaves at least {{ min_leaf }} row(s) on both sides, using
        ${{ shortcut_formula() }}$. Only each leaf's best is shown here.
      - |
        {% for number, step in numbered(growth.steps) %}
        {% set waiting = [one for one in growth.regions if one.born < number and one not in growth.steps[:number] and one.best != none and one.best.gain > 0] %}
        {% if number == 1 %}
        **The root**, A, holds {{ offer(step) }}
        {% else %}
        **After split {{ number - 1 }}** there are {{ number }} leaves, so the cap leaves room for more. The two new leaves are these.

        {% for region in growth.regions[2 * number - 3:2 * number - 1] %}
        - Leaf {{ region.name }} holds {{ offer(region) }}
        {% endfor %}

        {% endif %}
        {% if len(waiting) > 0 %}
        Leaf {{ step.name }}'s gain of {{ step.best.gain }} beats {{ [f"leaf {one.name}'s {one.best.gain}" for one in waiting] }}, and it
        {% else %}
        {{ 'That gain' if number == 1 else f"Only leaf {step.name} has a split to offer, and its gain" }} of {{ step.best.gain }}
        {% endif %}
        reaches $\gamma = {{ gamma }}$. So split {{ number }} is $x \le {{ step.best.threshold }}$.
        ---
        {% endfor %}
      - |
        **After split {{ len(cuts) }}** there are {{ len(tips) }} leaves.
        {% if len(tips) == cap %}
        That is the cap, so growth stops.
        {% if len(unmade) > 0 %}
        Without it, the leaf that holds $y = {{ y[unmade[0].start:unmade[0].stop] }}$ could still be split, for a gain of {{ unmade[0].best.gain }}.
        {% endif %}
        {% else %}
        The cap leaves room for more, so look at them all.

        {% for region in tips %}
        {% if region.born < len(cuts) and region.best != none and region.best.gain > 0 %}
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
        when: left_side_first.thresholds != cuts
        say: "{{ left_first() }}"
      refused-means-leaf:
        gives: stops_at_refusal.thresholds
        when: stops_at_refusal.thresholds not in [cuts, []]
        say: "{{ gave_up() }}"
      any-gain-passes:
        gives: ignores_gamma.thresholds
        when: ignores_gamma.thresholds != cuts
        say: "{{ too_weak() }}"
      splits-as-leaves:
        gives: passes_cap.thresholds
        when: passes_cap.thresholds != cuts
        say: "{{ one_over() }}"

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
        - The split $x \le {{ threshold }}$ gains {{ gain }}, and ${{ versus(gain, raised_gamma) }}$, so {{ 'it is made' if gain >= raised_gamma else 'growth stops' }}.
        {% endfor %}
      - >-
        The tree began as one leaf and makes {{ leaves - 1 }} split(s), so it has
        $1 + {{ leaves - 1 }} = {{ leaves }}$ leaf//leaves.
    mistakes:
      ignores-ancestors:
        gives: 1 + count([gain >= raised_gamma for gain in step_gains])
        say: >-
          You kept every split whose gain reaches {{ raised_gamma }}. But growth stops when
          $x \le {{ thresholds[leaves - 1] }}$ is refused, and a strong split below a weak one is never reached.
      keeps-old-gamma:
        gives: len(tips)
        say: >-
          That is the tree for $\gamma = {{ gamma }}$. The split $x \le {{ thresholds[leaves - 1] }}$ lowers the error by only
          {{ step_gains[leaves - 1] }}, which no longer reaches $\gamma$.
      splits-as-leaves:
        gives: leaves - 1
        say: That is the number of splits. The tree starts as one leaf, and each split adds one.

  - id: rss
    kind: number
    ask: With $\gamma = {{ gamma }}$, what is the finished tree's RSS, the total squared error of its leaves?
    # Written from the thresholds, so that a student's own tree is followed through.
    answer: >-
      sum([(value - mean([other for place, other in zip(x, y) if all([(place <= t) == (at <= t) for t in thresholds])])) ** 2
      for at, value in zip(x, y)])
    hints:
      - Each leaf of the finished tree predicts the mean of its own rows.
      - In each leaf, square every row's distance from that mean. Then add up over all the leaves.
    working:
      - |
        The splits make {{ len(tips) }} leaves.

        {{ tree_figure(growth.tree, show=['name', 'threshold', 'rows'], caption='The finished tree') }}
      - |
        {% for tip in sorted(tips, by=[tip.start for tip in tips]) %}
        **Leaf {{ tip.name }}** has $y = {{ y[tip.start:tip.stop] }}$.
        {% if tip.cost == 0 %}
        Nothing differs from its mean of {{ tip.mean }}, so $S = 0$.
        {% else %}
        Its mean is {{ tip.mean }}, so $S = {{ squares(y[tip.start:tip.stop], tip.mean) }} = {{ tip.cost }}$.
        {% endif %}
        ---
        {% endfor %}
      - Add these up. The RSS is ${{ added([tip.cost for tip in growth.tree.tips]) }} = {{ rss }}$.
    mistakes:
      depth-first:
        gives: left_side_first.tree.rss
        when: left_side_first.tree.rss != rss
        say: "{{ left_first() }}"
      refused-means-leaf:
        gives: stops_at_refusal.tree.rss
        when: stops_at_refusal.tree.rss != rss
        say: "{{ gave_up() }}"
      any-gain-passes:
        gives: ignores_gamma.tree.rss
        when: ignores_gamma.tree.rss != rss
        say: "{{ too_weak() }}"
      splits-as-leaves:
        gives: passes_cap.tree.rss
        when: passes_cap.tree.rss != rss
        say: "{{ one_over() }}"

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
