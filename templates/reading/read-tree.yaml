id: read-tree
title: Following a row down a tree
skill: reading
level: 1
terms: [class, node, root, leaf, branch, predictor, threshold, training rows, majority class]
cases: {on-threshold: 36, off-threshold: 34, predictor-reused: 30}
numbers: {places: 2}

draw:
  # A predictor is its name, its unit, its least value, and the size of one notch above that.
  setting: >-
    pick([
    {'aim': 'A forester uses this tree to name the species of a sapling', 'row': 'sapling', 'classes': ['ash', 'birch', 'oak'],
    'predictors': [['height', 'cm', 40, 10], ['leaf length', 'mm', 30, 5]]},
    {'aim': 'A bank uses this tree to predict how a loan will be repaid', 'row': 'loan', 'classes': ['early', 'on time', 'late'],
    'predictors': [['term', 'months', 0, 6], ['age', 'years', 20, 5]]},
    {'aim': 'A city uses this tree to predict how a commuter travels', 'row': 'commuter', 'classes': ['bike', 'bus', 'car'],
    'predictors': [['distance', 'km', 0, 2], ['age', 'years', 20, 5]]},
    {'aim': 'A packing house uses this tree to predict where an apple is sold', 'row': 'apple', 'classes': ['export', 'juice', 'local'],
    'predictors': [['weight', 'g', 100, 10], ['width', 'mm', 60, 2]]}])
  classes: setting.classes
  first: between(0, 1)
  turn: between(0, 1)
  root_notch: between(4, 6)
  # The tests of A, B and C. Each is a predictor and a notch.
  again: "[first, root_notch + (2 if turn else -2)]"
  notches: >-
    [[first, root_notch]] + [again if side == turn and case == 'predictor-reused' else [1 - first, notch]
    for side, notch in zip([0, 1], sample(range(2, 9), 2))]
  spot: "[between(1, 9), between(1, 9)]"
  tests: "[[p, setting.predictors[p][2] + notch * setting.predictors[p][3]] for p, notch in notches]"
  row: "[one[2] + notch * one[3] for one, notch in zip(setting.predictors, spot)]"
  met: "[tests[0], tests[1 + turn]]"
  # The leaf reached by the right rule, by opposite turns, and by reading ≤ as <.
  ends: >-
    [(3 if right[2] else 2) if right[0] else (1 if right[1] else 0) for right in
    [[row[p] > at for p, at in tests], [row[p] <= at for p, at in tests], [row[p] >= at for p, at in tests]]]
  counts: "[shares(size, 3) for size in [pick([5, 10, 10, 20, 20, 25]) for _ in range(4)]]"
  winners: "[majority(leaf) for leaf in counts]"
  reached: counts[ends[0]]
  asked: between(0, 2)
  shape: tree_shape(4, 'balanced')
  wording: >-
    [f"{setting.predictors[p][0]} ≤ {at}" for p, at in tests]
  others: "[counts[end][asked] / sum(counts[end]) for end in ends]"
require:
  - (row[first] > tests[0][1]) == (turn == 1)
  - any([row[p] == at for p, at in met]) == (case == 'on-threshold')
  - none not in winners
  - winners[ends[0]] != winners[ends[1]]
  - case != 'on-threshold' or winners[ends[0]] != winners[ends[2]]
verify:
  - >-
    [probability] == [leaf[asked] / sum(leaf) for leaf, top, low in zip(counts, [yes, yes, no, no], [yes, no, yes, no])
    if (row[first] <= tests[0][1]) == top and (row[tests[1 if top else 2][0]] <= tests[1 if top else 2][1]) == low]
given: {classes: classes, tests: tests, counts: counts, row: row, asked: "classes[asked]"}

text: |
  {{ setting.aim }}, from {{ [f"{one[0]} ({one[1]})" for one in setting.predictors] }}. Each leaf shows its
  training rows by class.

  {{ tree_figure(shape, ['name', 'answers'], notes=zip(shape.split_names, wording)
  + [[tip, f"{rows} {name}"] for tip, leaf in zip(shape.tip_names, counts) for name, rows in zip(classes, leaf)]) }}

  A leaf predicts its majority class, and gives each class its share of the leaf's rows as a probability.
  A new {{ setting.row }} has {{ [f"{one[0]} {value} {one[1]}" for one, value in zip(setting.predictors, row)] }}.

parts:
  - id: class
    kind: choice
    ask: Which class does the tree predict for this {{ setting.row }}?
    options:
      name in classes: "{{ name }}"
    shuffle: no
    answer: classes[winners[ends[0]]]
    hints:
      - Start at the root, A. Answer its test for this {{ setting.row }}, and follow the branch with that answer.
      - The sign ≤ means "less than or equal to". At the leaf, look for the largest count.
    working:
      - |
        {% for node, test in zip(['A', 'C' if turn else 'B'], met) %}
        {% set name = setting.predictors[test[0]][0] %}
        Node {{ node }} asks whether the {{ name }} is at most {{ test[1] }}. It is {{ row[test[0]] }}, so the answer is
        {{ step(row[test[0]] <= test[1], f"Does this {setting.row} pass the {'root' if loop.first else 'second'} test on its way down?") }}.
        {% if row[test[0]] == test[1] %}A value on the threshold passes, since ≤ includes equal.{% endif %}
        ---
        {% endfor %}
      - >-
        That leads to leaf {{ shape.tip_names[ends[0]] }}. Its largest count is
        {{ step(max(reached), f"the largest count in the leaf that this {setting.row} reaches") }}, so it predicts {{ classes[winners[ends[0]]] }}.
    mistakes:
      strict-boundary:
        gives: classes[winners[ends[2]]]
        did: refused a value that is exactly on the limit
        say: That is the prediction if a value equal to a threshold takes "no". The tests use ≤, so an equal value takes "yes".
      branches-swapped:
        gives: classes[winners[ends[1]]]
        did: took the wrong branch of a split
        say: That is the prediction if each turn is taken the opposite way. When a test is true, follow "yes", to the left.

  - id: probability
    kind: number
    ask: What probability does the tree give to the class “{{ classes[asked] }}” for this {{ setting.row }}?
    answer: reached[asked] / sum(reached)
    hints:
      - Only the leaf that this {{ setting.row }} reaches matters.
      - Divide that leaf's count for “{{ classes[asked] }}” by all the rows in that leaf.
    working:
      - >-
        The {{ setting.row }} reaches leaf {{ shape.tip_names[ends[0]] }}, where the count for “{{ classes[asked] }}” is
        {{ step(reached[asked], f"the count for “{classes[asked]}” in the leaf that this {setting.row} reaches") }}.
      - That leaf holds ${{ added(reached) }} = {{ step(sum(reached), 'the number of rows in that leaf') }}$ rows.
      - So the probability is ${{ reached[asked] }} \div {{ sum(reached) }} = {{ step(reached[asked] / sum(reached)) }}$.
    mistakes:
      strict-boundary:
        gives: others[2]
        when: case == 'on-threshold'
        did: refused a value that is exactly on the limit
        say: That is the share in leaf {{ shape.tip_names[ends[2]] }}, which is reached if a value equal to a threshold takes "no". With ≤, it takes "yes".
      branches-swapped:
        gives: others[1]
        did: took the wrong branch of a split
        say: That is the share in leaf {{ shape.tip_names[ends[1]] }}, which is reached by the opposite turns. When a test is true, follow "yes".
      wrong-n:
        gives: reached[asked] / sum(flatten(counts))
        did: used the wrong number of rows
        say: That divides by all {{ sum(flatten(counts)) }} rows of the tree. A leaf's probabilities come from its own rows alone.
      other-class:
        gives: max(reached) / sum(reached)
        when: asked != winners[ends[0]] and max(reached) / sum(reached) not in others
        did: gave the share of another class
        say: That is the share of the leaf's largest class. The question asks about “{{ classes[asked] }}”.

lesson: Follow the tests from the root to one leaf, and read both the class and its probability from that leaf's counts alone.

examples:
  - classes: "['ash', 'birch', 'oak']"
    case: on-threshold
    first: 0
    turn: 0
    tests: [[0, 90], [1, 50], [1, 60]]
    row: [90, 55]
    counts: [[3, 1, 1], [2, 7, 1], [1, 1, 8], [6, 2, 2]]
    asked: 0
    expect: {class: "'birch'", probability: 0.2}
