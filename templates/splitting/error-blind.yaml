id: error-blind
title: Two splits with the same errors
skill: splitting
level: 3
terms: [class, node, leaf, child, gain, impurity, Gini index, entropy, error rate, majority class, misclassified]
cases: {neither-saves: 50, both-save: 50}
numbers: {places: 3, denominator: 100}

draw:
  setting: >-
    pick([
    ['A mail filter', 'messages', 'spam', 'genuine', 'has a link', 'known sender'],
    ['A bank', 'loans', 'repaid', 'unpaid', 'owns a home', 'has a guarantor'],
    ['A factory', 'parts', 'sound', 'faulty', 'night shift', 'new supplier'],
    ['A phone company', 'customers', 'stayed', 'quit', 'has a contract', 'made a complaint']])
  names: setting[2:4]
  size: pick([10, 12, 15, 16, 18, 20, 20, 20])
  fewer: between(3, (size - 1) // 2)
  parent: shuffled([fewer, size - fewer])
  pool: >-
    [[left, right, misclassified(left) + misclassified(right)] for left, right in friendly_splits(parent)
    if (majority(left) == majority(right)) == (case == 'neither-saves')]
  one: pick(pool)
  splits: shuffled([one[:2], pick([other[:2] for other in pool if other[2] == one[2]])])
  after: "[(sum(left) * gini_index(left) + sum(right) * gini_index(right)) / size for left, right in splits]"
  gains: "[gini_index(parent) - value for value in after]"
  plain: "[gini_index(parent) - (gini_index(left) + gini_index(right)) / 2 for left, right in splits]"
  best: 1 if gains[0] > gains[1] else 2
  wrong: misclassified(splits[0][0]) + misclassified(splits[0][1])
require:
  - len(pool) > 1
  - min(gains) >= 0.02 and abs(gains[0] - gains[1]) >= 0.01
verify:
  - all([errors == size - max(left) - max(right) for left, right in splits])
  - gains == [gini_gain(left, right) for left, right in splits]
given: [names, splits]

text: |
  {{ setting[0] }} is growing a tree. One node holds {{ size }} {{ setting[1] }}: {{ parent[0] }} {{ names[0] }} and {{ parent[1] }}
  {{ names[1] }}. It could be split in either of two ways.

  {{ table(['Split', 'Child'] + names, [[f"{number}: {test}", answer] + child
  for number, test, split in zip([1, 2], setting[4:], splits) for answer, child in zip(['yes', 'no'], split)]) }}

  A leaf predicts its majority class. {{ gini_rule() }} {{ class_gain_rule() }}

parts:
  - id: errors
    kind: count
    units: [row, error, message, loan, part, customer]
    ask: With their children as leaves, both splits misclassify the same number of {{ setting[1] }}. How many?
    answer: wrong
    hints:
      - Each child predicts its own larger class, whatever the parent would predict.
      - Take split 1. In each child, count the rows outside the larger class.
    working:
      - |
        {% for answer, child in zip(['yes', 'no'], splits[0]) %}
        In split 1, the "{{ answer }}" child predicts “{{ names[majority(child)] }}”. So it is wrong about its other rows, which number
        {{ step(min(child), f"the number of misclassified rows in the “{answer}” child of split 1") }}.
        ---
        {% endfor %}
      - >-
        Together that is ${{ min(splits[0][0]) }} + {{ min(splits[0][1]) }} = {{ step(sum([min(child) for child in splits[0]])) }}$.
        Split 2 gives ${{ min(splits[1][0]) }} + {{ min(splits[1][1]) }}$, which is the same.
    mistakes:
      parent-label:
        gives: fewer
        did: kept the parent's prediction in its children
        say: That is the number that the parent gets wrong. After a split, each child predicts its own majority class.
      purity-not-impurity:
        gives: size - wrong
        did: measured how pure a node is, not how mixed
        say: That is the number that the children get right. Count the rows outside each child's majority class.

  - id: gains
    kind: list
    length_stated: yes
    places: 3
    tolerance: 0.002
    ask: What are the Gini gains of split 1 and split 2, in that order?
    answer: gains
    hints:
      - You need the Gini index of the parent, and of each of the four children.
      - Weight each child's index by its share of the {{ size }} rows, add the two, and take that from the parent's.
    working:
      - The parent's Gini index is ${{ gini_of(parent, "the parent's Gini index") }}$.
      - |
        {% for left, right in splits %}
        {% set which = f"split {loop.index}" %}
        In {{ which }}, the "yes" child has ${{ gini_of(left, f"the Gini index of the “yes” child of {which}") }}$, and the "no" child has
        ${{ gini_of(right, f"the Gini index of the “no” child of {which}") }}$.
        ---
        {% set mixed = sum(left) / size * gini_index(left) + sum(right) / size * gini_index(right) %}
        Their weighted mean is ${{ weighted_sum(left, right, gini_index(left), gini_index(right)) }} =
        {{ step(mixed, f"the weighted Gini index of the children of {which}", by=sum(left) / size * gini_index(left) + sum(right) / size * gini_index(right)) }}$.
        So the gain is ${{ gini_index(parent) }} - {{ mixed }} = {{ step(gini_index(parent) - mixed, f"the gain of {which}") }}$.
        ---
        {% endfor %}
    mistakes:
      same-class-useless:
        gives: "[0, 0]"
        when: case == 'neither-saves'
        did: took a split that changes no prediction for useless
        say: Neither split saves an error, but the Gini index goes by the shares, and those do change. Work it out for each child.
      error-picks:
        gives: "[(fewer - wrong) / size] * 2"
        when: case == 'both-save'
        did: judged splits by their errors, not their impurity
        say: Those are the falls in the error rate. The question asks for the falls in the Gini index.
      children-only:
        gives: after
        did: gave the children's error in place of the gain
        say: Those are the children's weighted Gini indexes. Take each from the parent's to get the gain.
      no-size-weight:
        gives: plain
        when: max([abs(a - b) for a, b in zip(plain, gains)]) > 0.01
        did: left out the children's sizes
        say: Those come from the plain mean of the two children. Weight each child by its share of the rows.
      sum-not-mean:
        gives: "[size * gain for gain in gains]"
        did: used a total in place of a mean
        say: Those are {{ size }} times too large. Weight each child by its share of the rows, not by its count.
      one-class-only:
        gives: "[gain / 2 for gain in gains]"
        did: counted only one of the classes
        say: Those come from using $p(1 - p)$, which is half the Gini index of two classes. Use $1 - \sum p^2$.

  - id: better
    kind: choice
    ask: Which split does a tree that is grown by the Gini index prefer?
    options:
      first: Split 1
      second: Split 2
      neither: They are equally good
    shuffle: no
    answer: first if best == 1 else second
    hints:
      - A gain is a fall in impurity. Does the tree want more of that, or less?
    working:
      - >-
        Compare the gains: ${{ versus(gains[0], gains[1]) }}$. The tree takes the larger, which is
        {{ step(max(gains), 'the larger of the two gains') }}, so it prefers split {{ best }}.
    mistakes:
      error-picks:
        gives: neither
        did: judged splits by their errors, not their impurity
        say: They are equal in errors, but this tree goes by the Gini gain. Compare the two gains.
      lowest-gain:
        gives: second if best == 1 else first
        did: picked the lowest gain
        say: That split has the smaller gain. A low impurity is good, but a gain is the impurity removed, so more is better.

  - id: why
    kind: choice
    ask: Which statement about these two splits is true?
    options:
      purer: The better split leaves purer children on average, which a count of errors can miss.
      same_errors: Both splits misclassify the same number of rows, so any impurity must rate them alike.
      useless: A split lowers the Gini index only if its two children predict different classes.
      smaller: The better split has the smaller gain, since less impurity is always the aim.
    answer: purer
    hints:
      - Test each statement against the numbers that you have found.
      - Think of a split that makes one child pure, while both children keep the same majority class.
    working:
      - >-
        The count of errors looks only at each child's largest class. The Gini index looks at the shares, so it falls whenever the
        children's shares differ, even if no prediction changes.
      - >-
        Here the children's weighted Gini index is {{ step(after[0], 'the weighted Gini index of the children of split 1') }} for split 1 and
        {{ step(after[1], 'the weighted Gini index of the children of split 2') }} for split 2. So the children of split {{ best }} are purer, though
        the errors are equal.
    mistakes:
      error-picks:
        gives: same_errors
        did: judged splits by their errors, not their impurity
        say: Only the error rate must rate them alike. Look at whether your two Gini gains are equal.
      same-class-useless:
        gives: useless
        did: took a split that changes no prediction for useless
        say: That is true of the number of errors. The Gini index falls whenever the children's shares differ, whatever they predict.
      lowest-gain:
        gives: smaller
        did: picked the lowest gain
        say: Less impurity is the aim, but a gain is the impurity removed. So a larger gain is better.

lesson: Splits with equal errors can differ in purity, which is why trees are grown by the Gini index or entropy.

examples:
  - case: both-save
    size: 8
    fewer: 4
    parent: [4, 4]
    splits: [[[3, 1], [1, 3]], [[2, 4], [2, 0]]]
    expect: {errors: 2, gains: [1/8, 1/6], better: second}
