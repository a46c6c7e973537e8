values:
  pair: tree_from([20, [2], [2]])
  chain: with_gains(tree_from([0, [0, [0, [0], [0]], [0]], [0]]), [30, 8, 20], [0, 0, 0, 0])

idea:
  - |
    Say that we guess house prices. Each house is a **row** of data. Its true price is the **target**,
    and our guess is the **prediction**. What we missed by is the **residual**:

    $$\text{residual} = \text{target} - \text{prediction}$$

    {{ table(['House', 'Target', 'Prediction', 'Residual'], [['A', 4, 5, -1], ['B', 7, 6, 1], ['C', 8, 5, 3], ['D', 9, 4, 5]]) }}

    **Boosting** improves the guesses in rounds. Each round builds a **tree**, which sorts the rows into
    groups called **leaves**. A leaf's **update** is the **mean of its residuals**, and is added to their
    predictions. With these four in one leaf, it is $(-1 + 1 + 3 + 5) \div 4 = 2$.

    If there is a **learning rate**, take only that share of the mean. At 0.1, the update is
    $0.1 \times 2 = 0.2$.
  - |
    One update cannot suit every row. A leaf's **squared error** $S$ says how badly it fits: take each
    residual's distance from the mean, square it, and add up.

    {{ table(['Residual', 'Less the mean, 2', 'Squared'], [[-1, -3, 9], [1, -1, 1], [3, 1, 1], [5, 3, 9]]) }}

    So $S = 9 + 1 + 1 + 9 = 20$. It is a total, so do not divide. It is measured from the plain mean,
    whatever the learning rate.
  - |
    A tree grows by **splitting** a group (a **node**) into two **children**, each with its own mean.

    {{ tree_figure(pair, show=[], notes=[['A', 'residuals −1, 1, 3, 5'], ['A', 'mean 2'], ['A', 'S = 20'], ['B', 'residuals −1, 1'], ['B', 'mean 0'], ['B', 'S = 2'], ['C', 'residuals 3, 5'], ['C', 'mean 4'], ['C', 'S = 2']]) }}

    Similar rows are now together, so the error falls from 20 to $2 + 2$. That drop is the split's
    **gain**: $20 - 2 - 2 = 16$.

    It all rests on one leaf's mean and $S$, so we start there.

examples:
  node-error:
    worked: case != 'mean-zero' and rate != none
    yours: case != 'mean-zero' and rate == none
  split-gain:
    worked: len(left + right) <= 5
    yours: len(left + right) <= 5
    idea:
      - |
        A split cuts a group of rows (the **parent**) into two **children**. Its **gain** is the error that
        it removes.

        {{ tree_figure(pair, show=[], notes=[['A', 'residuals −1, 1, 3, 5'], ['A', 'mean 2'], ['A', 'S = 9+1+1+9 = 20'], ['B', 'residuals −1, 1'], ['B', 'mean 0'], ['B', 'S = 1+1 = 2'], ['C', 'residuals 3, 5'], ['C', 'mean 4'], ['C', 'S = 1+1 = 2']]) }}

        Do the same job in all three nodes: find **that node's own mean**, square each value's distance
        from it, and add. That is its squared error $S$. Then

        $$\text{gain} = S_\text{parent} - S_\text{left} - S_\text{right}$$

        Here it is $20 - 2 - 2 = 16$. A small gain may be a fluke, so we set a **minimum gain**, $\gamma$
        ("gamma"). This split passes at $\gamma = 16$, since equal is enough, and fails at $\gamma = 17$.
  gain-from-means:
    idea:
      - |
        There is a shortcut to a split's gain, which needs only each child's size and mean.

        {{ tree_figure(pair, show=[], notes=[['A', '8 rows'], ['B', '2 rows'], ['B', 'mean −1'], ['C', '6 rows'], ['C', 'mean 3']]) }}

        1. Find the **gap** between the means, and square it: $3 - (-1) = 4$, and $4^2 = 16$.
        2. Find the **weight**, which is the two sizes multiplied, over their total: $2 \times 6 \div 8 = 1.5$.
        3. Multiply: the gain is $1.5 \times 16 = 24$.

        $$\text{gain} = \frac{n_L \times n_R}{n_L + n_R} \times \text{gap}^2$$

        Here $n_L$ and $n_R$ are the rows on the left and right. It gives exactly the drop in squared
        error. A split is worth most when it pulls two large groups far apart.
  gamma-range:
    idea:
      - |
        A tree grows from the top. If a split's gain is below the minimum gain $\gamma$, growth stops
        there, and **nothing below it is ever tried**.

        {{ tree_figure(chain, show=['name', 'gain']) }}

        The split at D gains 20, but can be reached only through B, which gains 8. So both are lost as
        soon as $\gamma$ passes 8. A split's limit is the **smallest gain on the way down to it**, its own
        included.

        {{ table(['$\gamma$', 'Splits made', 'Leaves'], [['up to 8', 'A, B and D', 4], ['over 8, up to 30', 'A', 2], ['over 30', 'none', 1]]) }}

        Leaves are splits plus one. The range for 2 leaves is written $(8, 30]$: a square bracket includes
        its end, and a round one does not.
  spot-gain-error:
    idea:
      - |
        To check someone's working, redo it from the top, and stop at the **first** line that differs. The
        later lines only inherit the slip. Here is a sound gain.

        {{ tree_figure(pair, show=[], notes=[['A', 'residuals −1, 1, 3, 5'], ['A', 'mean 2'], ['A', 'S = 9+1+1+9 = 20'], ['B', 'residuals −1, 1'], ['B', 'mean 0'], ['B', 'S = 1+1 = 2'], ['C', 'residuals 3, 5'], ['C', 'mean 4'], ['C', 'S = 1+1 = 2']]) }}

        The gain is $20 - 2 - 2 = 16$. Ask three things.

        1. Is each total added up correctly, minus signs included?
        2. Was the mean taken off **before** squaring?
        3. Is the gain the parent's $S$ less both children's, and not just the children's?

        Sometimes there is no slip at all.
