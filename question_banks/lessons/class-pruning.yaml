values:
  tree: with_counts(tree_from([0, [0, [0], [0]], [0]]), [[8, 1], [1, 3], [1, 9]])
  priced: with_counts(tree_from([0, [0, [0], [0]], [0]]), [[5, 0], [2, 3], [0, 10]])

idea:
  - |
    A big tree learns flukes, so we cut splits off. That is **pruning**. To decide what goes, count mistakes.

    {{ counts_figure(tree, ['spam', 'genuine']) }}

    A **leaf**, a box that is not split, predicts its larger class. So its **errors**, the rows that it
    **misclassifies**, are its **smaller count**.
    The leaves D, E and C get $1 + 1 + 1 = 3$ wrong.

    Any box can be made a leaf. B would then get 4 wrong, and A would get 10 wrong.
  - |
    A **branch** is a box with all that is below it. Its **link strength** says what it saves for each leaf that it adds:

    $$g = \frac{\text{errors added by cutting it}}{\text{leaves removed}}$$

    A cut turns all of a branch's leaves into one, so it removes **one fewer** than the branch has.

    - B would get 4 wrong in place of 2, and 2 leaves become 1: $(4 - 2) \div 1 = 2$.
    - A would get 10 wrong in place of 3, and 3 leaves become 1: $(10 - 3) \div 2 = 3.5$.

    Each leaf costs a fee, $\alpha$ ("alpha"). The **weakest** branch, B, stops paying its way at $\alpha = 2$, and is cut.
    Had A been weaker, it would have gone whole, and taken B with it.

    Now **work out $g$ again**. The leaves B and C get $4 + 1 = 5$ wrong, so A has $(10 - 5) \div 1 = 5$.
    So the tree shrinks at $\alpha = 2$ and at $\alpha = 5$.

    If both children predict the same class, their split saves nothing, and goes at $\alpha = 0$.
  - |
    What is left after some cuts is a **subtree**. At a given fee, the one with the lowest
    $\text{errors} + \alpha \times \text{leaves}$ **wins**, and the smaller takes a tie.

    {{ table(['Leaves', 'Errors', 'Wins when', 'Score at $\alpha = 3$'], [[3, 3, '$\alpha$ is below 2', '12'], [2, 5, 'from 2, until 5', '11 ★'], [1, 10, 'from 5 on', '13']]) }}

    So the winner is what you get by making every cut whose $\alpha$ has been reached.

examples:
  prune-by-errors:
    worked: case == 'single-cuts' and tree.leaves == 4
    yours: tree.leaves == 4
  class-scales:
    idea:
      - |
        Two libraries, scikit-learn and rpart, grow the same tree here, but price its splits differently. Take the split at B.

        {{ counts_figure(priced, ['spam', 'genuine']) }}

        A box's **Gini index** is 1 less its squared shares. Multiply that by its rows: B has $10 \times 0.42 = 4.2$,
        D has $5 \times 0 = 0$, and E has $5 \times 0.48 = 2.4$. So the split saves $4.2 - 0 - 2.4 = 1.8$, which
        rpart calls its `improve`. That is also B's rows × its Gini gain.

        A split is pruned once the fee for a leaf reaches what it saves.

        - **scikit-learn** divides that saving by the **root's rows**. So `ccp_alpha` is $1.8 \div 20 = 0.09$.
        - **rpart** prunes by **errors**, a box's smaller count. The split saves $3 - 0 - 2 = 1$, and the root
          alone makes 7. So `cp` is $1 \div 7 \approx 0.143$.
