values:
  big: tree_from([60, [14, [4], [6]], [22, [5], [7]]])
  winner: collapse(big, ['B'])
  other: collapse(big, ['C'])
  tree: tree_from([60, [14, [4], [6]], [10]])

idea:
  - |
    A **tree** predicts a number by splitting data into groups, called **nodes**. Those that are not
    split are **leaves**, and a node with all that hangs from it is a **branch**. $S$ is a node's error,
    and the tree's error, the **RSS**, adds up its leaves' $S$.

    **Pruning** cuts a branch back to one leaf. What remains is a smaller **subtree**. Each leaf costs a fee
    $\alpha$ ("alpha"), and the subtree with the lowest $\text{RSS} + \alpha \times \text{leaves}$ wins.

    {{ tree_figure(big, cut=['B']) }}

    Cutting at B adds $14 - (4 + 6) = 4$ to the RSS, and saves one leaf's fee. So it pays once $\alpha$
    reaches 4. At C, that takes $22 - (5 + 7) = 10$. B is the **weakest link**, and goes first.
  - |
    When $\alpha$ rises, a cut still adds the **same RSS**, but it saves **more in fees**, for every leaf
    that it removes. So a cut that paid before still pays. **What is cut never comes back**, and nothing
    new is grown. The winners are **nested**, like Russian dolls.

    {{ tree_figure(winner, show=['name'], caption='The winner at α = 5, split at A and C') }}

    {{ tree_figure(other, show=['name'], caption='Cannot win at a higher α: D and E are back') }}

    To test whether a tree could win at a higher $\alpha$, read its letters.

    - If it has **any letter that the earlier winner lacks**, it cannot, however small it is.
    - Otherwise it could. It may have lost one split, many at once, or none.

examples:
  nested-sequence:
    worked: case == 'several-possible'
  weakest-link:
    worked: case == 'whole-branch'
    yours: case == 'one-split-a-step' and tree.leaves <= 5
    idea:
      - |
        Cutting a branch makes its top node a leaf. Its **link strength** $g$ is the error that this adds,
        for each leaf that it removes.

        $$g = \frac{\text{its own } S - \text{its leaves' } S}{\text{its leaves} - 1}$$

        {{ tree_figure(tree, cut=['B']) }}

        Find $g$ for **every** node that is split, using the leaves at the very bottom of its branch.

        - B: $(14 - 10) \div 1 = 4$.
        - A, with the leaves D, E and C: $(60 - 20) \div 2 = 20$.

        The smallest is the weakest link. So the tree first shrinks at $\alpha = 4$, where B is cut.
      - |
        Now **work $g$ out again**, since the branches above the cut have changed.

        {{ tree_figure(collapse(tree, ['B']), cut=['A']) }}

        A's leaves are now B and C, so its $g$ is $(60 - 24) \div 1 = 36$, and no longer 20. The tree shrinks
        at $\alpha = 4$ and $\alpha = 36$.

        The weakest link may be high up, and then its whole branch goes at once. Branches that tie go together.
  spot-pruning-error:
    idea:
      - |
        To check someone's first cut, redo each line, and stop at the **first** that differs.

        {{ tree_figure(tree, cut=['B']) }}

        {{ table(['Cut at', 'RSS added', 'Leaves removed', 'Strength $g$'], [['A', '$60 - 20 = 40$', '$3 - 1 = 2$', '$40 \div 2 = 20$'], ['B', '$14 - 10 = 4$', '$2 - 1 = 1$', '$4 \div 1 = 4$']]) }}

        The tree first shrinks at $\alpha = 4$, by a cut at B. Ask three things.

        1. Was the added RSS divided at all?
        2. Was it divided by the leaves **removed**, which is one fewer than the branch has?
        3. Was the **smallest** $g$ chosen?

        Sometimes there is no slip at all.
