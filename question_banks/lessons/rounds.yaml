idea:
  - |
    **Boosting** predicts a number by starting with a rough guess and mending it a little at a time. Say
    four patients stayed 2, 4, 8 and 10 days. These true values are the **targets**. The last two had surgery.

    We **start** by guessing the same for everyone: the mean, 6 (some books start at 0). What each guess is
    out by, target less prediction, is its **residual**: $-4, -2, 2, 4$.

    A **round** fits a small tree to the *residuals*. Here it **splits** the patients by surgery into two
    groups, called **leaves**. A leaf's value is its mean residual: $-3$ and $3$. We add only a share of
    that, the **learning rate**. With a rate of 0.5:

    $$6 + 0.5 \times (-3) = 4.5 \qquad 6 + 0.5 \times 3 = 7.5$$

    {{ chart('Patient', 'Days', [series('points', [1, 2, 3, 4], [2, 4, 8, 10], 'targets'), series('envelope', [1, 2, 3, 4], [4.5, 4.5, 7.5, 7.5], 'after one round')], y_guides=[[6, 'start']], tabled=yes) }}

    The model's error, its **RSS**, squares the new residuals and adds them:
    $(-2.5)^2 + (-0.5)^2 + 0.5^2 + 2.5^2 = 13$.
  - |
    A split has to pass two checks.

    - Each leaf must have enough rows: the **minimum leaf size**.
    - The split's **gain**, the squared error that it removes, must be at least $\gamma$ ("gamma").

    For groups of $n_1$ and $n_2$ rows, $n$ in all, whose means are some *gap* apart:

    $$\text{gain} = \frac{n_1 \times n_2}{n} \times \text{gap}^2$$

    Our means are 3 and 9, so the gain is $\frac{2 \times 2}{4} \times 6^2 = 36$. The checks come **before** the learning
    rate, so compare 36 itself with $\gamma$.

    If the split is refused, the tree is one leaf, and everybody moves by the rate times the mean of *all*
    the residuals. From a start at the mean, that is 0.

examples:
  boost-round:
    worked: case == 'mean-start'
    yours: case != 'refused'
