idea:
  - |
    A boosted model is a sum of small trees. Each **round** grows one tree on what the model still gets
    wrong, its **residuals**, and adds a share of it, the **learning rate**.

    A tree grows by **splitting** rows of data into groups, called **leaves**. Three **controls** limit that.

    - The **leaf cap** is the most leaves that it may have.
    - The **minimum leaf size** is the fewest rows that a leaf may hold.
    - The **minimum gain** is the least error that a split must remove.

    {{ table(['Setting', 'Acts', 'Can change the first tree?'], [['Any control', 'while each tree grows', 'yes'], ['Learning rate', 'after a tree has grown', 'no'], ['Number of rounds', 'on how many trees follow', 'no']]) }}

    The leaf cap limits each tree separately. A tree starts as one leaf and each split adds one, so
    a cap of 4 leaves allows 3 splits. Over 50 rounds that is at most $50 \times 3 = 150$ splits.
  - |
    How many rounds are best? The **training error** is measured on the rows that the model learnt from, and
    keeps falling. The **validation error** is measured on other rows. It falls, and then rises once the
    new trees fit only flukes.

    {{ chart('Rounds', 'Error', [series('line', [10, 20, 30, 40, 50], [50, 32, 22, 16, 12], 'training'), series('line', [10, 20, 30, 40, 50], [56, 41, 35, 37, 42], 'validation')], x_guides=[[30, 'stop']]) }}

    Stop where the **validation** error is lowest.

examples:
  rate-and-rounds:
    worked: lowest_at >= 2
