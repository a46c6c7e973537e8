values:
  dial: [0, 6, 10, 22, 30]
  tree: tree_from([60, [14, [4], [6]], [10]])
  hidden: with_gains(tree_from([0, [0, [0], [0]], [0]]), [4, 30], [0, 0, 0])

idea:
  - |
    A model that fits its **training rows** too closely learns their flukes. Here are two cures, each with
    a dial.

    A **tree** sorts rows into groups, called **leaves**, and each leaf predicts its rows' mean. Its total
    error is the **RSS**. **Pruning** charges a fee $\alpha$ ("alpha") for each leaf. Of the cut-down
    **subtrees**, the lowest $\text{RSS} + \alpha \times \text{leaves}$ wins, and the smaller takes a tie.

    {{ table(['Leaves', 'RSS', 'Score at $\alpha = 2$', 'At $\alpha = 5$'], [[3, 20, '26 ★', '35'], [2, 24, '28', '34 ★'], [1, 60, '62', '65']]) }}

    A star marks each winner. Here is the 3-leaf tree, and the cut that $\alpha = 5$ makes.

    {{ tree_figure(tree, show=[], cut=['B'], notes=[['A', 'all rows'], ['B', 'predicts 3'], ['D', 'predicts 2'], ['E', 'predicts 4'], ['C', 'predicts 9'], ['C', 'before and after']]) }}

    The cut raises the RSS from 20 to 24. The leaf that stays has the same
    rows, so **its prediction does not change**. Raising $\alpha$ only to 3 would change nothing at all.
  - |
    **Ridge regression** predicts with a sum, such as 8 × size + 4 × age. Size and age are **predictors**,
    and 8 and 4 are their **coefficients**. Its dial, $\lambda$ ("lambda"), charges for big coefficients.

    {{ chart('λ', 'Coefficient', [series('line', dial, [80 / (10 + lam) for lam in dial], 'size'), series('line', dial, [40 / (10 + lam) for lam in dial], 'age')], y_guides=[0]) }}

    With **uncorrelated** predictors, which do not rise and fall together,
    every coefficient shrinks towards 0, but **none gets there**. So ridge
    always uses all its predictors. Pruning is a row of switches, and ridge is a dimmer.

    {{ table(['Dial', 'Pruning', 'Ridge'], [['Up', 'Fewer leaves and a higher RSS, or no change', 'Coefficients move towards 0'], ['Down', 'More leaves and a lower RSS, or no change', 'Coefficients move away from 0']]) }}

    To see whether the tree changes, score every subtree at the new $\alpha$.

examples:
  ridge-analogy:
    worked: case == 'up'
    yours: len(sizes) == 4
  prune-vs-stop:
    worked: case == 'rescued'
    idea:
      - |
        A weak split can open the way to a strong one. A split's **gain** is the error that it removes. Say
        that each split has to be worth 10.

        {{ tree_figure(hidden, show=['name', 'gain']) }}

        **Early stopping** works from the **top down**, and judges each split alone. Node A gains only 4, so it
        stops there, and never sees B. That leaves **1 leaf**.

        **Pruning** grows everything, and then works from the **bottom up**. B gains 30 for a fee of 10, so it
        stays. Node A is judged **together with the splits that remain below it**: $4 + 30 = 34$, against two
        fees, 20. That pays, so **3 leaves** stay.

        A strong split does not always save the branch. Had B gained 12, the total of 16 would not cover 20,
        and both would go.
