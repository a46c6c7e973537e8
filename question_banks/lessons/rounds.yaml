values:
  stump: tree_from([0, [0], [0]])

idea:
  - |
    **Boosting** predicts a number by starting with a rough guess and mending it a little at a time. Say
    four patients stayed 2, 4, 8 and 10 days. These true values are the **targets**. The last two had surgery.

    We **start** by guessing the same for everyone: the mean, 6 (some books start at 0). What each guess is
    out by, target less prediction, is its **residual**: $-4, -2, 2, 4$.

    A **round** fits a small tree to the *residuals*. Here it **splits** the patients by surgery into two
    groups, called **leaves**. A leaf's value is its mean residual: $-3$ and $3$. We add only a share of
    that, the **learning rate**. With a rate of 0.5:

    - No surgery: $6 + 0.5 \times (-3) = 4.5$
    - Surgery: $6 + 0.5 \times 3 = 7.5$

    {{ tree_figure(stump, show=[], notes=[['A', 'start at 6'], ['B', 'no surgery'], ['B', 'now 4.5'], ['C', 'surgery'], ['C', 'now 7.5']]) }}

    To see how far off the model still is, take these from the targets, square the **new** residuals, and add:
    $(-2.5)^2 + (-0.5)^2 + 0.5^2 + 2.5^2 = 13$.
  - |
    A split has to pass two checks.

    - Each leaf must have enough **rows**, here patients: at least the **minimum leaf size**.
    - The split's **gain**, which says how much better two means fit the residuals than one does, must be at
      least $\gamma$ ("gamma").

    For groups of $n_1$ and $n_2$ rows, $n$ in all, whose means are some *gap* apart:

    $$\text{gain} = \frac{n_1 \times n_2}{n} \times \text{gap}^2$$

    The gap is the same for the residuals as for the targets, whose means are 3 and 9. So the gain is $\frac{2 \times 2}{4} \times 6^2 = 36$. The checks come **before** the learning
    rate, so compare 36 itself with $\gamma$.

    If the split is rejected, the tree is one leaf, and everybody moves by the rate times the mean of *all*
    the residuals. From a start at the mean, that is 0.

examples:
  boost-round:
    worked: case == 'mean-start'
    yours: case != 'refused' and sum(sizes) == 4
  boost-two-rounds:
    worked: case == 'new-threshold' and n == 4
    yours: n == 4
    idea:
      - |
        Each round of boosting fits a new tree to the **residuals**, target less prediction, that the rounds before
        it left. Here the start is the mean, 7, and each round adds half of a leaf's mean residual.

        {{ table(['$x$', 1, 2, 3, 4], [['Target', 0, 2, 10, 16], ['Residual at the start', -7, -5, 3, 9], ['Prediction after round one', 4, 4, 10, 10], ['New residual', -4, -2, 0, 6], ['Prediction after round two', 3, 3, 9, 13]]) }}

        A tree tries each **threshold** between two values of $x$, and takes the largest **gain**. With $n_1$ and $n_2$
        rows on the two sides, $n$ in all, and a *gap* between their mean residuals:

        $$\text{gain} = \frac{n_1 \times n_2}{n} \times \text{gap}^2$$

        In round one, 2.5 is best. Its leaves have means of $-6$ and 6, so the predictions move by $-3$ and 3.
      - |
        Round two starts afresh on the **new** residuals, $-4, -2, 0, 6$, so another threshold may win.

        - At 1.5: $\frac{1 \times 3}{4} \times \left(\frac{16}{3}\right)^2 \approx 21.3$
        - At 2.5: $\frac{2 \times 2}{4} \times 6^2 = 36$
        - At 3.5: $\frac{3 \times 1}{4} \times 8^2 = 48$, the largest

        Its leaves have means of $-2$ and 6. Add half of each to the predictions **from round one**, to get 3, 3, 9, 13.

        Skip any threshold that leaves too few rows on a side. If the best gain is below $\gamma$ ("gamma"), the tree
        does not split. The residuals here have a mean of 0, so the predictions would then stay as they were.
