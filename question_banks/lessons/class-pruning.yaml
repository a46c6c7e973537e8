values:
  tree: with_counts(tree_from([0, [0, [0], [0]], [0]]), [[8, 1], [1, 3], [1, 9]])

idea:
  - |
    A big tree learns flukes, so we cut splits off. That is **pruning**. To decide what goes, count mistakes.

    {{ counts_figure(tree, ['spam', 'genuine']) }}

    A **leaf**, a box that is not split, predicts its larger class. So its **errors** are its **smaller count**.
    The leaves D, E and C get $1 + 1 + 1 = 3$ wrong.

    Any box can be made a leaf. B would then get 4 wrong, and A would get 10 wrong.
  - |
    A **branch** is a box with all that is below it. Its **link strength** says what it saves for each leaf that it adds:

    $$g = \frac{\text{errors added by cutting it}}{\text{leaves removed}}$$

    - B: $(4 - 2) \div 1 = 2$
    - A: $(10 - 3) \div 2 = 3.5$

    Each leaf costs a fee, $\alpha$ ("alpha"). The **weakest** branch, B, stops paying its way at $\alpha = 2$, and is cut.

    Now **work out $g$ again**. The leaves B and C get $4 + 1 = 5$ wrong, so A has $(10 - 5) \div 1 = 5$.
    The tree has 3 leaves below $\alpha = 2$, then 2 leaves, and from $\alpha = 5$ only one.

    If both children predict the same class, their split saves nothing, and goes at $\alpha = 0$.

examples:
  prune-by-errors:
    worked: case == 'single-cuts' and tree.leaves == 4
    yours: tree.leaves == 4
