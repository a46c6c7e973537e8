values:
  tree: tree_from([0, [0, [0], [0]], [0]])
  pair: tree_from([0, [0], [0]])

idea:
  - |
    A **tree** predicts a number by splitting its **training rows**, the data that it learns from, into
    groups called **nodes**. The top node, the **root**, holds them all.

    Square each row's miss and add up, and you have the total **squared error**. A split's **gain** is
    how much it lowers that total.

    The Python library **scikit-learn** works with the error **per row** instead: the mean squared error,
    or **MSE**. It is like quoting a saving per head, and not for the whole party. Its name for the gain
    per row is the **impurity decrease**.

    $$\text{impurity decrease} = \frac{\text{gain}}{\text{all training rows}}$$
  - |
    Always divide by the rows of the **whole tree**, even when the node holds only a few of them.

    {{ tree_figure(tree, show=[], notes=[['A', 'all 50 rows'], ['A', 'gain 100'], ['A', '100 ÷ 50 = 2'], ['B', '10 rows'], ['B', 'gain 20'], ['B', '20 ÷ 50 = 0.4'], ['C', '40 rows'], ['D', '4 rows'], ['E', '6 rows']]) }}

    The setting `min_impurity_decrease` is the least that a split must achieve, on this scale. Equal is
    enough.

    Say that it is 0.5. The top split passes, as $2 \ge 0.5$. The lower one fails, as $0.4 < 0.5$, although
    its gain of 20 looks far bigger than 0.5.

examples:
  gain-scale:
    worked: case == 'inner-fails'
    yours: case in ['inner-passes', 'inner-fails']
  xgboost-gain:
    idea:
      - |
        The library **XGBoost** distrusts small groups. It acts as if each node held $\lambda$ ("lambda")
        extra rows, with residuals of 0. For a node with $n$ rows, whose residuals add up to $G$:

        $$\text{value} = \frac{G}{n + \lambda}$$

        $$\text{score} = \frac{G^2}{n + \lambda}$$

        Add first, and then square. With $\lambda = 1$:

        {{ tree_figure(pair, show=[], notes=[['A', 'residuals −2, 3, 9'], ['A', 'G = 10'], ['A', 'score 100 ÷ 4 = 25'], ['B', 'residual −2'], ['B', 'G = −2'], ['B', 'score 4 ÷ 2 = 2'], ['C', 'residuals 3, 9'], ['C', 'G = 12'], ['C', 'score 144 ÷ 3 = 48']]) }}

        A high score is good, so the gain is the **children less the parent**: $2 + 48 - 25 = 25$. It can be
        negative, and it must reach the minimum gain $\gamma$. The right leaf's value is $12 \div 3 = 4$,
        where the plain mean is 6.
