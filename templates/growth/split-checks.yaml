id: split-checks
title: One split, three controls
skill: growth
level: 3
terms: [residual, node, leaf, child, squared error, gain, minimum gain, minimum leaf size, leaf cap]
settings: [claims, house-prices, patients]
cases: {size-alone: 17, gain-alone: 17, cap-alone: 17, several: 17, none: 17, met-exactly: 17}

draw:
  on_edge: pick(['size', 'gain', 'cap']) if case == 'met-exactly' else none
  to_break:
    size-alone: ['size']
    gain-alone: ['gain']
    cap-alone: ['cap']
    several: sample(['size', 'gain', 'cap'], pick([2, 2, 3]))
    none: []
    met-exactly: sample([name for name in ['size', 'gain', 'cap'] if name != on_edge], between(0, 1))
  strict: on_edge != 'gain' and chance(1 / 4)
  lone_row: "'size' in to_break and chance(2 / 3)"
  sizes: >-
    shuffled([1, between(3, 7)] if lone_row else
    pick([[2, 3], [3, 3], [2, 4], [4, 4], [3, 5], [2, 6]] if 'size' in to_break + [on_edge] else [[3, 3], [3, 3], [3, 4], [4, 4], [4, 4], [3, 5]]))
  means: means_around(between(-2, 4), sizes[0], sizes[1], 10 if lone_row else 8)
  left: sorted(with_mean(means[0], sizes[0], 2))
  right: sorted(with_mean(means[1], sizes[1], 2))
  smaller: min(len(left), len(right))
  drop: split_gain(left, right)
  min_leaf: >-
    smaller + between(1, 2 if lone_row else 1) if 'size' in to_break else
    smaller if on_edge == 'size' else between(2, smaller - 1)
  gamma: >-
    drop if on_edge == 'gain' or (strict and 'gain' in to_break and chance(1 / 2)) else
    drop + between(1, 9) if 'gain' in to_break else between(max(1, drop / 4), drop - 1)
  cap: between(4, 12)
  leaves: cap if 'cap' in to_break else cap - 1 if on_edge == 'cap' else between(2, cap - 2)
  too_small: smaller < min_leaf
  too_weak: drop <= gamma if strict else drop < gamma
  too_many: leaves + 1 > cap
  rules: ['size_rule', 'gain_rule', 'cap_rule']
  just_met: "[smaller == min_leaf, drop == gamma and not strict, leaves + 1 == cap]"
  gap: abs(mean(left) - mean(right))
  # What the mistaken methods give. One that comes close to another value is not named.
  children_averaged: sse(left + right) - (sse(left) + sse(right)) / 2
  from_mses: sse(left + right) / len(left + right) - sse(left) / len(left) - sse(right) / len(right)
  values: >-
    [drop, sse(left + right), sse(left), sse(right), sse(left) + sse(right), drop / len(left + right),
    gap, gap ** 2, children_averaged, from_mses]
  ambiguous: "[value for value in values if count([abs(value - other) <= 0.5 for other in values]) > 1]"
require:
  - max([abs(value) for value in left + right]) <= 12
  - drop >= (20 if lone_row else 4)
verify:
  - gain == gain_from_means(left, right)
  - broken == [name for name, hit in zip(rules, [too_small, too_weak, too_many]) if hit]
given: [left, right, min_leaf, gamma, strict, cap, leaves]

phrases:
  verdict(control, is_broken, ask): >-
    the {{ control }} is {{ step(not is_broken, ask, shown='broken' if is_broken else 'met') }}

text: |
  A tree has {{ leaves }} leaves so far. One holds residuals (actual minus predicted) of {{ setting('targets') }},
  in {{ setting('unit') }}. A split would send {{ left }} to the left child, and {{ right }} to the right.
  {{ gain_meaning() }}

  Three controls apply.

  - Minimum leaf size: every leaf must hold at least {{ min_leaf }} {{ nouns() }}.
  - Minimum gain: a split's gain must be {{ 'strictly greater than' if strict else 'at least' }} $\gamma = {{ gamma }}$.
  - Leaf cap: the tree may have at most {{ cap }} leaves.

parts:
  - id: gain
    kind: number
    ask: What is this split's gain, allowed or not?
    answer: drop
    hints:
      - The controls play no part in the gain. Compare the squared error before the split with that after it.
      - Start with the parent. Find the mean of all its residuals, then square each one's distance from it and add.
      - Do the same for each child, about that child's own mean.
    working:
      - "{{ gain_steps(left, right) }}"
    mistakes:
      children-only:
        gives: sse(left) + sse(right)
        did: gave the children's error in place of the gain
        say: That is the error still left in the two children. The gain is what the split removes, so take this from the parent's error.
      mean-not-sum:
        gives: gain / len(left + right)
        did: used a mean in place of a total
        say: That is the gain for each of the {{ len(left + right) }} {{ nouns() }}. Squared error is a total here, so do not divide.
      gap-as-gain:
        gives: gap
        when: gap not in ambiguous
        did: took the gap between the means for the gain
        say: That is the gap between the children's means. The gain is a drop in squared error, so it also depends on their sizes.
      mse-for-sse:
        gives: from_mses
        when: from_mses not in ambiguous
        did: used a mean in place of a total
        say: That is what you get from each node's mean squared error. Squared error is a total here, so do not divide by the {{ nouns() }}.
      no-size-weight:
        gives: gap ** 2
        when: gap ** 2 not in ambiguous
        did: left out the children's sizes
        say: That is only the squared gap between the children's means. Multiply it by $\frac{n_L \times n_R}{n}$ to allow for their sizes.
      children-averaged:
        gives: children_averaged
        when: children_averaged not in ambiguous
        did: averaged the children's errors
        say: That is the parent's error less the average of the children's. Both errors are still there, so take away both in full.

  - id: broken
    kind: choices
    ask: Which of the controls would this split break?
    options:
      size_rule: The minimum leaf size
      gain_rule: The minimum gain
      cap_rule: The leaf cap
    shuffle: no
    otherwise: None of these, so the split is allowed
    answer: >-
      ([size_rule] if min(len(left), len(right)) < min_leaf else [])
      + ([] if gain > gamma or (gain == gamma and not strict) else [gain_rule])
      + ([cap_rule] if leaves >= cap else [])
    hints:
      - Each control is a separate test, and doing well on one does not make up for another.
      - Look at the smaller child, then at the gain, then at how many leaves there would be after the split.
    working:
      - >-
        **Size.** The left child would hold {{ len(left) }} {{ noun() }}(s) and the right {{ len(right) }} {{ noun() }}(s). Each needs at least
        {{ min_leaf }}, and ${{ versus(smaller, min_leaf) }}$.{% if just_met[0] %} Exactly the minimum is enough.{% endif %}
        So {{ verdict('minimum leaf size', too_small, f'Would each child hold enough {nouns()}?') }}.
      - >-
        **Gain.** Compare the gain with $\gamma$: ${{ versus(gain, gamma) }}$.
        {% if gain == gamma and strict %}This rule asks for strictly more.
        {% elif just_met[1] %}"At least" includes equal.{% endif %}
        So {{ verdict('minimum gain', too_weak, 'Is the gain large enough?') }}.
      - >-
        **Cap.** A split adds one leaf, so the number of leaves would be
        ${{ leaves }} + 1 = {{ step(leaves + 1, 'the number of leaves that the tree would have after the split') }}$, and ${{ versus(leaves + 1, cap) }}$.
        {% if just_met[2] %}A tree may reach its cap.{% endif %}
        So {{ verdict('leaf cap', too_many, 'Does the cap leave room for this split?') }}.
      - >-
        {% if len(broken) == 0 %}No control is broken, so the split is allowed.
        {% else %}One broken control is enough, so the split is refused{% if not too_weak %}, in spite of its gain{% endif %}.{% endif %}
    mistakes:
      gain-overrides:
        gives: []
        when: not too_weak and (too_many or gain >= 1.5 * gamma)
        did: let a large gain override another control
        say: >-
          The gain of {{ gain }} passes, but no gain makes up for another control.
          Test each of the others by itself.
      any-gain-passes:
        gives: "[name for name in broken if name != gain_rule]"
        when: gain < gamma
        did: let any gain pass, however small
        say: >-
          That is the answer if any drop in error is enough. A gain has to be compared with $\gamma$, not
          with 0.
      room-overrides:
        gives: []
        when: not too_many and (too_small or gain < gamma)
        did: let room under the cap override another control
        say: >-
          The cap of {{ cap }} does leave room for another leaf, but that is only one test of three.
          Check the size of each child and the gain as well.
      strict-boundary:
        gives: "[name for name, met in zip(rules, just_met) if met or name in broken]"
        did: refused a value that is exactly on the limit
        say: >-
          That is the answer if a limit that is met exactly counts as broken. "At least" and "at most" both
          include the limit itself.
      cap-before-split:
        gives: "[name for name in broken if name != cap_rule]"
        when: too_many
        did: tested the cap before the split, not after it
        say: That is the answer if the controls are tested on the tree as it is now. Test the tree that the split would make.
      checks-larger-child:
        gives: "[name for name in broken if name != size_rule]"
        when: too_small and max(len(left), len(right)) >= min_leaf
        did: checked the larger child, not the smaller
        say: That is the answer if one big enough child will do. Every leaf must hold at least {{ min_leaf }} {{ nouns() }}.
      equal-passes:
        gives: "[name for name in broken if name != gain_rule]"
        when: strict and gain == gamma
        did: let an equal value pass a strict rule
        say: That is the answer if the gain need only reach $\gamma$. Read this question's rule again.

lesson: A split must pass every control, and neither a large gain nor room under the cap makes up for one that it breaks.

examples:
  - {left: [0, 0, 0, 0, 0], right: [10], min_leaf: 2, gamma: 5, strict: no, cap: 4, leaves: 2, expect: {gain: 250/3, broken: [size_rule]}}
  - {left: [-3, -1, 1, 3], right: [-2, 0, 2, 4], min_leaf: 3, gamma: 5, strict: no, cap: 4, leaves: 3, expect: {gain: 2, broken: [gain_rule]}}
  - {left: [0, 2], right: [4, 6, 8, 10], min_leaf: 2, gamma: 40, strict: no, cap: 3, leaves: 2, expect: {gain: 48, broken: []}}
  - {left: [1, 1, 1], right: [5, 5, 5], min_leaf: 3, gamma: 24, strict: yes, cap: 4, leaves: 4, expect: {gain: 24, broken: [gain_rule, cap_rule]}}
