values:
  tree: tree_from([60, [14, [4], [6]], [10]])

idea:
  - |
    A **tree** predicts a number, such as a house's price, by asking yes-or-no questions. Each
    question **splits** a box of houses in two. The top box is the **root**. A box that is not split
    is a **leaf**, and gives all its houses the same prediction.

    {{ tree_figure(tree, show=['name', 'cost'], notes=[['B', 'a split'], ['A', 'a split'], ['C', 'a leaf'], ['D', 'a leaf'], ['E', 'a leaf']]) }}

    This tree has 2 splits and 3 leaves. There is always **one more leaf than splits**.

    $S$ is a box's error: how badly one prediction fits its houses. The tree's error, called **RSS**,
    adds up $S$ over the **leaves only**: $4 + 6 + 10 = 20$.
  - |
    More leaves always lower the RSS, even when they only fit flukes. So we charge rent: a fee
    $\alpha$ ("alpha") for **every leaf**.

    $$\text{score} = \text{RSS} + \alpha \times \text{leaves}$$

    Cutting splits off is **pruning**, and what is left is a **subtree**. Here are that tree's
    subtrees, at $\alpha = 5$.

    {{ table(['Subtree', 'RSS', 'Leaves', 'Score'], [['Whole tree', 20, 3, '$20 + 15 = 35$'], ['B made a leaf', 24, 2, '$24 + 10 = 34$'], ['Root alone', 60, 1, '$60 + 5 = 65$']]) }}

    The **lowest score wins**, so the 2-leaf tree does: the third leaf saved 4, but cost 5. In a tie,
    the smaller tree wins. The root alone is one leaf, so it still pays $\alpha$ once.

examples:
  penalised-score:
    worked: case != 'root-only'
