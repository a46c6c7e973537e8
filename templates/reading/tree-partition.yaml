id: tree-partition
title: A tree and its regions
skill: reading
level: 2
terms: [root, leaf, branch, predictor, threshold, partition]
cases: {root-on-x1: 33, root-on-x2: 33, predictor-reused: 34}

draw:
  setting: >-
    pick([
    ['A college predicts who will pass an exam', 'hours of revision', 'hours of sleep'],
    ['A grower predicts which seedlings will survive', 'hours of sun a day', 'litres of water a week'],
    ['An insurer predicts which drivers will claim', 'years of driving', 'age of the car in years'],
    ['A gym predicts which members will leave', 'visits a month', 'km from home']])
  first: {root-on-x1: 1, root-on-x2: 2, else: "between(1, 2)"}
  second: 3 - first
  # The root cuts the first predictor at `top`. Each side then cuts the second, at its own place.
  top: between(3, 7)
  sides: sample([at for at in range(2, 9) if at != top], 2)
  # Each quarter is its range of the first predictor, and then of the second.
  quarters: "[[0, top, 0, sides[0]], [0, top, sides[0], 10], [top, 10, 0, sides[1]], [top, 10, sides[1], 10]]"
  chosen: between(0, 3)
  low: quarters[chosen][0]
  high: quarters[chosen][1]
  extra: between(low + 1, high - 1) if case == 'predictor-reused' else none
  spans: >-
    quarters if extra == none else quarters[:chosen]
    + [[low, extra] + quarters[chosen][2:], [extra, high] + quarters[chosen][2:]] + quarters[chosen + 1:]
  boxes: "[span if first == 1 else span[2:] + span[:2] for span in spans]"
  names: shuffled(['A', 'B', 'C', 'D', 'E'][:len(spans)])
  marked: chosen + (0 if extra == none else between(0, 1))
  sibling: chosen + 1 - 2 * (chosen % 2) if extra == none else 2 * chosen + 1 - marked
  forks: "[[0, [0], [0]] if extra != none and at == chosen else [0] for at in range(4)]"
  shape: tree_from([0, [0, forks[0], forks[1]], [0, forks[2], forks[3]]])
  # The tests below the root, and then the marked leaf's way down, as predictor, threshold and answer.
  tests: "[[second, at] for at in sides] + ([] if extra == none else [[first, extra]])"
  way: >-
    [[first, top, chosen < 2], [second, sides[chosen // 2], chosen % 2 == 0]]
    + ([] if extra == none else [[first, extra, marked == chosen]])
  short_line: pick(sides)
  offered: "[[first, top], [second, top], [second, short_line], [first, short_line]]"
require:
  - extra not in sides
verify:
  - "[at for at in range(1, 10) if not any([box[2 * first - 2] < at < box[2 * first - 1] for box in boxes])] == [top]"
  - all([any([box[2 * second - 2] < at < box[2 * second - 1] for box in boxes]) for at in range(1, 10)])
  - >-
    [region] == [name for name, box in zip(names, boxes)
    if all([box[2 * p - 1] <= at if passes else box[2 * p - 2] >= at for p, at, passes in way])]
given: {names: names, boxes: boxes, tests: tests, star: "[test[2] for test in way]"}

phrases:
  test_of(test): $x_{{ test[0] }} \le {{ test[1] }}$
  picture(): >-
    {{ partition(f"x₁: {setting[1]}", f"x₂: {setting[2]}", names, boxes) }}

text: |
  {{ setting[0] }}, from {{ setting[1] }} ($x_1$) and {{ setting[2] }} ($x_2$). The partition
  shows how its tree divides their values, with one region for each leaf.

  {{ picture() }}

  In the tree below, the root's test is hidden, and one leaf is marked. Every test uses ≤.

  {{ tree_figure(shape, ['answers'], notes=[['A', '?'], [shape.tip_names[marked], 'marked']]
  + [[name, f"{'x₁' if test[0] == 1 else 'x₂'} ≤ {test[1]}"] for name, test in zip(shape.split_names[1:], tests)]
  + [[name, 'leaf'] for name in shape.tip_names]) }}

parts:
  - id: root
    kind: choice
    ask: What is the root's test?
    options:
      full: "{{ test_of(offered[0]) }}"
      full_swapped: "{{ test_of(offered[1]) }}"
      partial: "{{ test_of(offered[2]) }}"
      partial_swapped: "{{ test_of(offered[3]) }}"
    answer: full
    hints:
      - The root splits all the rows, so its line crosses the whole rectangle.
      - An upright line is a test on $x_1$, and a level line is a test on $x_2$.
    working:
      - >-
        The root splits all the rows, so its line must run from one side of the rectangle to the other. Only one line does.
        Next, ask whether that line is upright. The answer is
        {{ step(first == 1, 'Is the line that crosses the whole rectangle upright?') }}.
      - >-
        {{ 'An upright' if first == 1 else 'A level' }} line has one value of $x_{{ first }}$ all along it. Read it from that
        axis: {{ step(top, 'the value at which that line meets its axis') }}. So the root's test is {{ test_of(offered[0]) }}.
    mistakes:
      axes-swapped:
        gives: full_swapped
        did: mixed up the two axes
        say: That reads a line against the wrong axis. Along an upright line $x_1$ stays the same, and along a level one $x_2$ does.
      partial-cut-first:
        gives: partial
        did: took a later split for the first
        say: That line stops at another line, so it was drawn later, inside one part. The root's line crosses the whole rectangle.

  - id: region
    kind: choice
    ask: Which region belongs to the marked leaf?
    options:
      name in sorted(names): Region {{ name }}
    shuffle: no
    answer: names[marked]
    hints:
      - Write down what each branch on the way to the marked leaf says about $x_1$ or $x_2$.
      - A "yes" keeps the lower values, which lie to the left or below. A "no" keeps the higher ones.
    working:
      - |
        {% for test in way %}
        The {{ ['first', 'second', 'third'][loop.index - 1] }} test on the way to the marked leaf is {{ test_of(test) }}, and the branch taken is
        {{ step(test[2], f"On the way to the marked leaf, is the {['first', 'second', 'third'][loop.index - 1]} test true?") }}. So keep what lies
        {{ [['to the right of', 'to the left of'], ['above', 'below']][test[0] - 1][1 if test[2] else 0] }} the line $x_{{ test[0] }} = {{ test[1] }}$.
        ---
        {% endfor %}
      - >-
        That leaves $x_1$ from {{ boxes[marked][0] }} to {{ boxes[marked][1] }} and $x_2$ from {{ boxes[marked][2] }} to
        {{ boxes[marked][3] }}, which is region {{ names[marked] }}.
    mistakes:
      branches-swapped:
        gives: names[sibling]
        did: took the wrong branch of a split
        say: That region is on the other side of the last test. A "yes" keeps the lower values, and a "no" the higher ones.

lesson: The root's line crosses the whole partition, and each later test cuts only the part that its branch has kept.

examples:
  - {case: root-on-x1, top: 4, sides: [3, 7], chosen: 2, names: "['C', 'A', 'D', 'B']", expect: {region: "'D'"}}
