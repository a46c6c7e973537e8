id: best-class-split
title: The best split for classes
skill: splitting
level: 4
terms: [class, node, leaf, child, predictor, threshold, gain, impurity, Gini index, minimum leaf size]
cases: {number-wins: 33, yes-no-wins: 30, best-refused: 37}
numbers: {places: 3, denominator: 100}

draw:
  setting: >-
    pick([
    {'aim': 'A letting agent predicts whether a flat is let within a week', 'row': 'Flat', 'number': 'rooms', 'flag': 'garden', 'classes': ['let', 'empty']},
    {'aim': 'A gym predicts whether a member renews', 'row': 'Member', 'number': 'years', 'flag': 'coach', 'classes': ['renews', 'quits']},
    {'aim': 'An airline predicts whether a bag arrives on time', 'row': 'Bag', 'number': 'flights', 'flag': 'priority', 'classes': ['on time', 'late']},
    {'aim': 'A shop predicts whether an order is sent back', 'row': 'Order', 'number': 'items', 'flag': 'discount', 'classes': ['kept', 'returned']}])
  names: setting.classes
  size: pick([6, 7, 8, 8])
  min_leaf: {best-refused: "between(2, 3)", else: "between(1, 2)"}
  x: sorted([1, 2, 3, 4] + [between(1, 4) for _ in range(size - 4)])
  firsts: between(2, size - 2)
  y: shuffled([0] * firsts + [1] * (size - firsts))
  flagged: between(min_leaf, size - min_leaf)
  flags: shuffled([yes] * flagged + [no] * (size - flagged))
  parent: "[count(y, 0), count(y, 1)]"
  # The four splits: three thresholds, and then the yes/no predictor.
  passing: "[y[:len([v for v in x if v < at])] for at in [1.5, 2.5, 3.5]] + [[c for c, flag in zip(y, flags) if flag]]"
  lefts: "[[count(rows, 0), count(rows, 1)] for rows in passing]"
  rights: "[[parent[0] - a, parent[1] - b] for a, b in lefts]"
  gains: "[gini_gain(left, right) for left, right in zip(lefts, rights)]"
  allowed: "[at for at in range(4) if min(sum(lefts[at]), sum(rights[at])) >= min_leaf]"
  ranked: sorted(allowed, by=[gains[at] for at in allowed])
  best: ranked[-1]
  top: index(gains, max(gains))
  plain: "[(gini_index(lefts[at]) + gini_index(rights[at])) / 2 for at in range(4)]"
  unweighted: sorted(allowed, by=[plain[at] for at in allowed])[0]
  tests: >-
    [f"{setting.number} ≤ {at}" for at in [1.5, 2.5, 3.5]] + [f"{setting.flag} = yes"]
  sample_child: sorted([lefts[allowed[0]], rights[allowed[0]]], by=[min(lefts[allowed[0]]), min(rights[allowed[0]])])[-1]
  left: lefts[best]
  right: rights[best]
  mixed: (sum(left) * gini_index(left) + sum(right) * gini_index(right)) / size
  # What the mistaken methods give. One that comes close to another value is not named.
  values: >-
    unique([gains[best], gains[top]]) + [mixed, gini_index(parent) - plain[best], gains[best] / 2, gains[ranked[0]], size * gains[best]]
  ambiguous: "[value for value in values if count([abs(value - other) <= 0.01 for other in values]) > 1]"
require:
  - len(allowed) >= 2 and count(gains, gains[best]) == 1 and count(gains, gains[top]) == 1
  - case == ('best-refused' if top != best else 'yes-no-wins' if best == 3 else 'number-wins')
  - gains[best] >= 0.05 and all([gains[best] - gains[at] >= 0.01 for at in ranked[:-1]])
  - friendly(gains[best])
  - mixed not in ambiguous
verify:
  - gain == gini_index(parent) - min([(sum(lefts[at]) * gini_index(lefts[at]) + sum(rights[at]) * gini_index(rights[at])) / size for at in allowed])
given: {x: x, flags: flags, y: "[names[c] for c in y]", min_leaf: min_leaf}

text: |
  {{ setting.aim }}. One node of its tree holds these {{ size }} rows.

  {{ table([setting.row, setting.number, setting.flag, 'class'],
  [[number, v, flag, names[c]] for number, v, flag, c in zip(range(1, size + 1), x, flags, y)]) }}

  {{ gini_rule() }} {{ class_gain_rule() }}

  The minimum leaf size is {{ min_leaf }}: each child must hold at least {{ min_leaf }} row(s). The tree makes the allowed
  split with the largest Gini gain.

parts:
  - id: split
    kind: choice
    ask: Which split is made?
    options:
      at in range(4): "{{ tests[at] }}"
    shuffle: no
    answer: best
    hints:
      - For each split, count both classes on each side. Cross out any split with a child that is too small.
      - The parent is the same for every split, so the largest gain goes with the lowest weighted Gini index of the children.
    working:
      - |
        Count the classes on each side of each split, as {{ names[0] }} + {{ names[1] }}.

        {{ table(['Split', 'Passes', 'Fails'], [[tests[at], join(lefts[at], ' + '), join(rights[at], ' + ')] for at in range(4)]) }}

        Each child needs at least {{ min_leaf }} row(s), so the number of splits allowed is
        {{ step(len(allowed), 'the number of these splits that leave both children big enough') }}.
      - |
        For each allowed split, find both children's Gini indexes, and weight them by their rows. For example, a child with
        {{ join(sample_child, ' + ') }} has ${{ gini_of(sample_child) }}$.

        {% for at in allowed %}
        - {{ tests[at] }}: ${{ weighted_sum(lefts[at], rights[at], gini_index(lefts[at]), gini_index(rights[at])) }} = {{ step(sum(lefts[at]) / size * gini_index(lefts[at]) + sum(rights[at]) / size * gini_index(rights[at]), f"the weighted Gini index of the children of “{tests[at]}”") }}$
        {% endfor %}
      - >-
        The parent is the same each time, so the lowest of these has the largest gain. The split is “{{ tests[best] }}”.
        {% if top != best %}The split “{{ tests[top] }}” would gain more, but one child would hold only
        {{ min(sum(lefts[top]), sum(rights[top])) }} row(s).{% endif %}
    mistakes:
      gain-overrides:
        gives: top
        did: let a large gain override another control
        say: >-
          That split has the largest gain, but one child would hold only {{ min(sum(lefts[top]), sum(rights[top])) }} row(s),
          and each needs {{ min_leaf }}.
      no-size-weight:
        gives: unweighted
        when: count([plain[at] for at in allowed], plain[unweighted]) == 1
        did: left out the children's sizes
        say: That split has the lowest plain mean of its children's Gini indexes. Weight each child by its share of the rows.
      lowest-gain:
        gives: ranked[0]
        did: picked the lowest gain
        say: No allowed split gains less than that one. The tree wants the lowest impurity, which means the largest gain.

  - id: gain
    kind: number
    places: 3
    tolerance: 0.002
    ask: What is the Gini gain of the split that is made?
    answer: gains[best]
    hints:
      - Start with the Gini index of the parent, which holds all the rows.
      - Take from it the children's Gini indexes, each weighted by its share of the rows.
    working:
      - The parent has {{ parent[0] }} “{{ names[0] }}” and {{ parent[1] }} “{{ names[1] }}”, so its Gini index is ${{ gini_of(parent, "the parent's Gini index") }}$.
      - >-
        The rows that pass “{{ tests[best] }}” have ${{ gini_of(left, 'the Gini index of the rows that pass the best allowed test') }}$, and
        the others have ${{ gini_of(right, 'the Gini index of the rows that fail that test') }}$.
      - >-
        Their weighted mean is ${{ weighted_sum(left, right, gini_index(left), gini_index(right)) }} =
        {{ step(mixed, "the children's weighted Gini index", by=sum(left) / size * gini_index(left) + sum(right) / size * gini_index(right)) }}$.
      - So the gain is ${{ gini_index(parent) }} - {{ mixed }} = {{ step(gini_index(parent) - mixed) }}$.
    mistakes:
      children-only:
        gives: mixed
        did: gave the children's error in place of the gain
        say: That is the impurity still left in the children. The gain is what the split removes, so take this from the parent's.
      gain-overrides:
        gives: gains[top]
        when: top != best and gains[top] not in ambiguous
        did: let a large gain override another control
        say: That is the gain of “{{ tests[top] }}”, which is refused because one child would be too small.
      no-size-weight:
        gives: gini_index(parent) - plain[best]
        when: gini_index(parent) - plain[best] not in ambiguous
        did: left out the children's sizes
        say: That comes from the plain mean of the two children. Weight each child by its share of the rows.
      lowest-gain:
        gives: gains[ranked[0]]
        when: gains[ranked[0]] not in ambiguous
        did: picked the lowest gain
        say: That is the smallest gain of any allowed split. The tree takes the largest.
      one-class-only:
        gives: gain / 2
        when: gain / 2 not in ambiguous
        did: counted only one of the classes
        say: That comes from using $p(1 - p)$, which is half the Gini index of two classes. Use $1 - \sum p^2$.
      sum-not-mean:
        gives: size * gain
        when: size * gain not in ambiguous
        did: used a total in place of a mean
        say: That is {{ size }} times too large. Weight each child by its share of the rows, not by its count.

lesson: Try every threshold of every predictor, cross out the splits with too small a child, and take the largest gain that is left.

examples:
  - case: number-wins
    size: 6
    min_leaf: 1
    x: [1, 2, 2, 3, 4, 4]
    y: [0, 0, 0, 1, 0, 1]
    flags: [yes, no, yes, no, no, yes]
    expect: {split: 1, gain: 2/9}
