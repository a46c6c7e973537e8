values:
  shape: tree_from([0, [0, [0], [0]], [0]])
  notes: >-
    [['A', 'weight ≤ 150'], ['B', 'width ≤ 60'], ['C', '9 apples'], ['C', '1 plum'],
    ['D', '1 apple'], ['D', '4 plums'], ['E', '3 apples'], ['E', '1 plum']]

idea:
  - |
    A **classification tree** sorts things into groups, called **classes**, by asking yes-or-no questions.
    This one tells apples from plums.

    {{ tree_figure(shape, ['name', 'answers'], notes=notes) }}

    Each question is a **test**, and a "yes" **passes** it. Start at the top box, the **root**, and follow your answers down to a box with no question: a **leaf**.
    The sign ≤ means "at most", so a value that is **equal takes "yes"**.

    Take a fruit of weight 150 and width 70. Is $150 \le 150$? Yes, so go to B. Is $70 \le 60$? No, so go to E.
  - |
    The tree was made from known fruit, its **training rows**, and a leaf shows those that reached it.
    Leaf E got 3 apples and 1 plum.

    - It predicts its largest class, the **majority class**: apple.
    - A class's **probability** is its share of **that leaf**: $3 \div 4 = 0.75$ for apple.

    The same tree can be drawn as a map, called a **partition**, with one region for each leaf.

    {{ partition('weight', 'width', ['C', 'D', 'E'], [[150, 250, 30, 90], [50, 150, 30, 60], [50, 150, 60, 90]]) }}

    The root's question cuts **all the way across**, at weight 150. B's question cuts only the part that is
    left of that line. A "yes" always keeps the smaller values: left of an upright line, or below a level one.

examples:
  read-tree:
    worked: case == 'on-threshold'
