values:
  pair: tree_from([0, [0], [0]])
  tree: tree_from([0, [0, [0], [0]], [0]])

idea:
  - |
    A **tree** predicts a number by sorting **rows** of data, such as houses, into groups. It grows by
    **splitting** a group (a **node**) in two. The final groups are its **leaves**. All the rows in a leaf
    get the same prediction, or **update**, which is an average over them.

    A split's **gain** is how much it lowers the **squared error**, the measure of how far off the tree is.

    {{ tree_figure(tree, show=[], notes=[['A', '20 rows'], ['A', 'split gains 50'], ['B', '12 rows'], ['B', 'split gains 6'], ['C', 'leaf: 8 rows'], ['D', 'leaf: 2 rows'], ['E', 'leaf: 10 rows']]) }}

    Left alone, a tree splits until it has learnt every fluke. Any of three **controls** would have
    stopped the second split here: a minimum leaf size of 5, a minimum gain of 10, or a leaf cap of 2.
  - |
    To pick a control, ask **what is being counted**.

    {{ table(['The aim is about', 'Control'], [['**Rows** in each group, or behind each value', 'Minimum leaf size'], ['**Error** that each split, or extra leaf, must remove', 'Minimum gain'], ['**How many** groups, different values or splits a tree has', 'Leaf cap']]) }}

    A tree has one more leaf than splits, so "at most 9 splits" is a leaf cap of 10.

    Three other settings look alike, but promise none of these.

    - **Maximum depth** limits the splits on one way down. Depth 5 still allows 32 leaves.
    - **Splitting only big nodes** checks the parent. A node of 20 rows can still split into 19 and 1.
    - **Boosting** adds up many trees. The **number of trees**, and the **learning rate** that scales
      each one down, put no limit on one tree's splits.

examples:
  which-control:
    worked: case == 'size'
    yours: case != 'size'
  tighten-control:
    idea:
      - |
        A **stricter** setting makes splitting harder, and so gives a smaller tree.

        {{ table(['Control', 'Stricter when'], [['Minimum leaf size', 'higher'], ['Minimum gain', 'higher'], ['Leaf cap', 'lower']]) }}

        Is stricter better? The **training error** cannot say. It is measured on the rows that the tree
        learnt from, so it flatters a big tree. Use the **validation error**, from rows that were kept back.

        {{ table(['Leaf cap', 'Training error', 'Validation error'], [[40, 1, 7], [10, 3, 4], [2, 8, 9]]) }}

        The lowest validation error wins, whether it is the stricter model's or the looser's. Here that is the
        cap of 10. With only training errors, you cannot tell.
  split-checks:
    idea:
      - |
        A split must pass **three separate checks**. Say that the tree has 4 leaves, and this split is proposed.

        {{ tree_figure(pair, show=[], notes=[['A', 'residuals 0, 1, 2, 9'], ['A', 'mean 3'], ['A', 'S = 9+4+1+36 = 50'], ['B', 'residuals 0, 1, 2'], ['B', 'mean 1'], ['B', 'S = 2'], ['C', 'residual 9'], ['C', 'S = 0']]) }}

        $S$ adds up the squared distances from a node's own mean. The gain is $50 - 2 - 0 = 48$.

        {{ table(['Control', 'Look at', 'Verdict'], [['Minimum leaf size 2', 'the smaller child: 1 row', 'broken'], ['Minimum gain 10', 'the gain: 48', 'met'], ['Leaf cap 5', 'the leaves afterwards: 5', 'met']]) }}

        One broken control refuses the split, however large its gain. Meeting a limit exactly is enough,
        unless the question says "more than".
  best-split:
    idea:
      - |
        A node tries every **threshold**, midway between neighbouring values of $x$. Say that $x$ is 1, 2, 3, 4,
        the targets are 0, 2, 2, 12, and the minimum leaf size is 2.

        {{ table(['Threshold', 'Children', 'Gain'], [[1.5, '(0) and (2, 2, 12)', 'about 21, but refused'], [2.5, '(0, 2) and (2, 12)', '36'], [3.5, '(0, 2, 2) and (12)', 'about 85, but refused']]) }}

        **First cross out** each threshold that leaves a child too small. **Then** take the largest gain
        that remains, which is at 2.5. The node stays a leaf only if nothing remains.

        The quick way to a gain is to multiply the two sizes, divide by their total, and multiply by the
        squared gap between the two means: $\frac{2 \times 2}{4} \times (7 - 1)^2 = 36$.
  greedy-growth:
    idea:
      - |
        **Best-first** growth is a contest between the leaves. Repeat these steps.

        1. In each leaf, find the best split that leaves enough rows on both sides.
        2. Drop any whose gain is below the minimum gain $\gamma$.
        3. Make the one with the **largest gain**, wherever it is. Stop if there is none, or the cap is reached.

        {{ tree_figure(pair, show=[], notes=[['A', '0, 0, 2, 2, 10, 10, 16, 16'], ['A', 'split first'], ['B', '0, 0, 2, 2'], ['B', 'best gain 4'], ['C', '10, 10, 16, 16'], ['C', 'best gain 36'], ['C', 'split next']]) }}

        With a cap of 3 leaves, or with $\gamma = 5$, the left leaf is never split. The **RSS** adds up the
        squared errors of the final leaves: $4 + 0 + 0 = 4$.

        A gain is $\frac{n_L \times n_R}{n_L + n_R} \times \text{gap}^2$, from the children's sizes and the
        gap between their means. On the right it is $\frac{2 \times 2}{4} \times 6^2 = 36$.
