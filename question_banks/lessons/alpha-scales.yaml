values:
  pair: tree_from([0, [0], [0]])

idea:
  - |
    A **tree** predicts a number by sorting **rows** of data into groups, called **leaves**. **Pruning**
    cuts it down by charging a fee for each leaf, and keeping the tree with the lowest error plus fees.

    There are two ways to count the error, as with a bill for the whole table or for each head.

    - Textbooks use the **RSS**, the **total** of the squared misses. Their fee is $\alpha$ ("alpha").
    - The Python library **scikit-learn** uses the **MSE**, which is that total **divided by the rows**.
      Its fee is `ccp_alpha`.

    Here is one tree, with 3 leaves and 50 rows, scored both ways.

    {{ table(['Scale', 'Error', 'Fee', 'Score'], [['Textbook', 200, 10, '$200 + 30 = 230$'], ['scikit-learn', 4, 0.2, '$4 + 0.6 = 4.6$']]) }}

    Everything in the second line is 50 times smaller, so the same tree wins on both scales.
  - |
    Which rows? Only the **training rows**, which the tree was grown on. **Validation rows** are kept back
    for checking, so they add nothing to its error.

    {{ tree_figure(pair, show=[], notes=[['A', '70 rows in all'], ['B', '50 training rows'], ['B', 'use this number'], ['C', '20 validation rows'], ['C', 'ignore these']]) }}

    - From $\alpha$ to `ccp_alpha`, **divide** by the training rows: $10 \div 50 = 0.2$.
    - From `ccp_alpha` to $\alpha$, **multiply** by them: $0.2 \times 50 = 10$.

    As a check, `ccp_alpha` is always the smaller of the two.

examples:
  ccp-alpha:
    worked: case == 'to-ccp-alpha'
    yours: case == 'to-alpha'
  sklearn-path:
    worked: case == 'repeat'
    idea:
      - |
        scikit-learn lists the fees at which it cuts a branch, in an array called `ccp_alphas`. Take
        `[0, 0.2, 0.2, 1.5]`, from 20 training rows.

        {{ table(['`ccp_alpha`', 'What happens', 'Textbook $\alpha$'], [[0, 'the full tree', 0], ['0.2, 0.2', 'two branches go together', '$0.2 \times 20 = 4$'], [1.5, 'only the root is left', '$1.5 \times 20 = 30$']]) }}

        - Each **different** value starts one tree, 0 included. So there are 3 trees, or 2 if `ccp_alpha` goes only up to 1.
        - A value **repeats** when separate branches are exactly as weak as each other. Both go at that fee.
        - The fees are per training row, so **multiply by the rows** to get the textbook's $\alpha$.
  rpart-cp:
    idea:
      - |
        R's package **rpart** gives errors and fees as **shares of the root's error**, the error with no splits.
        `Root node error: 400/20 = 20` says that the root's RSS is 400, over 20 rows.

        {{ table(['CP', 'nsplit', 'rel error', 'xerror', 'xstd'], [[0.5, 0, 1, 1.1, 0.2], [0.1, 1, 0.5, 0.55, 0.15], [0.01, 3, 0.3, 0.5, 0.1]]) }}

        - A line's tree has `nsplit` + 1 **leaves**.
        - **CP** is the fee at which that line starts to win. It is the drop in `rel error` to the next line,
          for each extra split. On line 2, it is $(0.5 - 0.3) \div (3 - 1) = 0.1$.
        - The textbook's $\alpha$ is CP times the root's **RSS**: $0.1 \times 400 = 40$.
        - The **one-standard-error rule** takes the lowest `xerror`, and adds that line's `xstd`:
          $0.5 + 0.1 = 0.6$. The smallest tree with `xerror` at or below that is on line 2, with 2 leaves.
