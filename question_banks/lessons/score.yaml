values:
  tree: tree_from([60, [14, [4], [6]], [10]])

idea:
  - |
    A **regression tree** predicts a number, such as a house's price, by asking yes-or-no questions. Each
    question **splits** a group of houses (a **node**) in two. The top node is the **root**.
    A node that is not split is a **leaf**, and gives all its houses the same prediction.

    {{ tree_figure(tree, show=['name', 'cost'], notes=[['B', 'split'], ['A', 'split'], ['C', 'leaf'], ['D', 'leaf'], ['E', 'leaf']]) }}

    This tree has 2 splits and 3 leaves, the nodes with nothing below them.
    There is always **one more leaf than splits**.

    $S$ is a node's error: how badly one prediction fits its houses. The tree's error, called **RSS**,
    adds up $S$ over the **leaves only**: $4 + 6 + 10 = 20$.
  - |
    The RSS is measured on the **training** data that the tree learnt from, so more leaves lower it,
    even when they only fit flukes. So we charge rent: a fee $\alpha$ ("alpha") for **every leaf**. That
    gives the **penalised score**.

    $$\text{score} = \text{RSS} + \alpha \times \text{leaves}$$

    Cutting splits off is **pruning**, and what is left is a **subtree**. Here are that tree's
    subtrees, at $\alpha = 5$.

    {{ table(['Subtree', 'RSS', 'Leaves', 'Score'], [['Whole tree', 20, 3, '$20 + 15 = 35$'], ['B made a leaf', 24, 2, '$24 + 10 = 34$'], ['Root alone', 60, 1, '$60 + 5 = 65$']]) }}

    The **lowest score wins**, so the 2-leaf tree does: the third leaf saved 4, but cost 5. In a tie,
    the smaller tree wins. The root alone is one leaf, so it still pays $\alpha$ once.

examples:
  penalised-score:
    worked: case != 'root-only'
    yours: case != 'root-only' and pictured
  subtree-wins:
    idea:
      - |
        A subtree's score is $\text{RSS} + \alpha \times \text{leaves}$, and the lowest wins. As the fee
        $\alpha$ rises, a big tree's score climbs faster, so a smaller tree catches up. Here are the scores of a big
        tree (5 leaves, RSS 10) and a small one (3 leaves, RSS 22).

        {{ table(['$\alpha$', 'Big', 'Small', 'Winner'], [[4, 30, 34, 'big'], [6, 40, 40, 'small, by the tie'], [8, 50, 46, 'small']]) }}

        {{ chart('α', 'Score', [series('line', [0, 10], [10, 60], '5 leaves'), series('line', [0, 10], [22, 52], '3 leaves')], x_guides=[[6, 'tie']], tabled=yes) }}

        The 2 extra leaves save $22 - 10 = 12$, which is 6 each. So they are worth keeping until a leaf costs 6.

        $$\alpha = \frac{\text{difference in RSS}}{\text{difference in leaves}}$$
  best-subtree:
    idea:
      - |
        To find the winner at a fee $\alpha$, give every subtree its score,
        $\text{error} + \alpha \times \text{leaves}$, and take the **lowest**. The error is the RSS, or a
        count of wrong rows if that is what you are given.

        {{ table(['Leaves', 'RSS', '$\alpha = 2$', '$\alpha = 4$', '$\alpha = 40$'], [[3, 20, '26 ★', '32', '140'], [2, 24, '28', '32 ★', '104'], [1, 60, '62', '64', '100 ★']]) }}

        A star marks each winner. At $\alpha = 4$ two subtrees tie, and the **smaller** takes it. Start
        afresh for each $\alpha$. As a check, a higher fee never picks a bigger tree.
  score-lines:
    idea:
      - |
        A subtree's score is $\text{RSS} + \alpha \times \text{leaves}$. If the fee $\alpha$ is not given, leave it as a
        letter. Add up the leaves' errors for the RSS, and count them for the leaves.

        {{ table(['Subtree', 'Error in each leaf', 'RSS', 'Leaves', 'Score'], [['A', '4, 18', 22, 2, '$22 + 2\alpha$'], ['B', '4, 1, 2, 3', 10, 4, '$10 + 4\alpha$']]) }}

        You can type the first as `22 + 2 alpha`. Each score is a straight line, and the lower one wins.

        {{ score_chart([2, 4], [22, 10], marks=[6]) }}

        They cross where $22 + 2\alpha = 10 + 4\alpha$. Take 10 and $2\alpha$ from both sides to get $12 = 2\alpha$, so $\alpha = 6$.
  alpha-range:
    idea:
      - |
        As the fee $\alpha$ rises from 0, the win passes from the biggest subtree to ever smaller ones. Two
        subtrees tie at

        $$\alpha = \frac{\text{difference in RSS}}{\text{difference in leaves}}$$

        {{ table(['Leaves', 4, 3, 2, 1], [['RSS', 10, 18, 20, 50]]) }}

        Start at 4 leaves, and find its tie with **every** smaller size. The earliest tie takes over.

        - With 3 leaves: $8 \div 1 = 8$.
        - With 2 leaves: $10 \div 2 = 5$, the earliest.
        - With 1 leaf: $40 \div 3$, about 13.

        So the win jumps to 2 leaves at $\alpha = 5$, and **3 leaves never wins**. Now repeat from 2 leaves,
        which ties with 1 leaf at $30 \div 1 = 30$.
      - |
        Each winner holds from the tie that brings it in to the tie that puts it out.

        {{ table(['Leaves', 'Wins from', 'Until', 'Written'], [[4, 0, 5, '$[0, 5)$'], [2, 5, 30, '$[5, 30)$'], [1, 30, 'for ever', '$[30, \infty)$']]) }}

        Each line below is one subtree's score. The winner is whichever line is lowest.

        {{ score_chart([4, 3, 2, 1], [10, 18, 20, 50], marks=[5, 30]) }}

        A square bracket includes its end, and a round one does not, because the smaller subtree wins a tie.
        You can type `5 to 30`, or `30 or more`.
