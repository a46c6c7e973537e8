values:
  three: tree_from([0, [0, [0], [0]], [0]])
  fees: [0, 2, 4, 6, 8]
  training: [1, 2, 3, 5, 8]
  validation: [8, 6, 4, 6, 9]
  curves: "[series('line', fees, training, 'training'), series('line', fees, validation, 'validation')]"
  fitted: with_leaves(three, [2, 2, 2], [2, 4, 9], [2, 2, 2], [2.5, 4.5])

idea:
  - |
    A **tree** predicts a number by sorting **rows** of data into groups, called **leaves**. **Pruning**
    charges a fee $\alpha$ ("alpha") for each leaf, so a higher $\alpha$ gives a smaller tree. Which
    $\alpha$ is best? The one whose tree does best on rows that it has **never seen**.

    So the rows are divided in three, like the stages of a course.

    {{ tree_figure(three, show=[], notes=[['A', 'all the rows'], ['B', 'used to build'], ['D', 'Training'], ['D', 'like homework'], ['D', 'grows the tree'], ['E', 'Validation'], ['E', 'like a mock exam'], ['E', 'chooses α'], ['C', 'Test'], ['C', 'like the real exam'], ['C', 'used once, last']]) }}
  - |
    The error is the **MSE**, the mean of the squared misses. Lower is better. Going right, the fee
    rises and the tree shrinks.

    {{ chart('α', 'MSE', curves, x_guides=[[4, 'best']]) }}

    **Take the $\alpha$ with the lowest validation MSE**, which here is 4. Those rows did not shape the
    tree, and are not the final check. The winner's MSE on them is a little hopeful, because we picked the
    best. That is why the test rows are kept back.

    - **Not the training MSE.** It always favours the biggest tree, which has learnt flukes by heart: it
      **overfits**.
    - **Not the test MSE.** Choosing by it is like peeking at the exam. The final check would no longer be honest.
    - **Not just the smallest tree.** It can be too simple to follow the real pattern: it **underfits**.

examples:
  pick-alpha:
  validation-curve:
    idea:
      - |
        As the fee $\alpha$ rises, the tree shrinks, and its two errors behave differently.

        {{ chart('α', 'MSE', curves, x_guides=[[4, 'best']]) }}

        The **training** error never falls, as a smaller tree cannot fit its own rows better. The
        **validation** error usually falls and then rises, in a U.

        - **Left** of the U's bottom, the tree is too big. It has learnt flukes, and **overfits**.
        - At the **bottom**, it is the best on offer.
        - **Right** of the bottom, it is too small to follow the pattern, and **underfits**.
  refit-and-test:
    idea:
      - |
        Once the fee is chosen, the validation rows have done their job. More data makes a better tree, so
        **refit** on them and the training rows together.

        {{ tree_figure(three, show=[], notes=[['A', '100 rows'], ['B', 'refit on these 80'], ['D', '60 training'], ['E', '20 validation'], ['C', '20 test'], ['C', 'report on these']]) }}

        **Report the final tree's error on the test rows**, even if another error looks better. Only they had
        no part in growing the tree or in choosing the fee.

        If you tune again later, choose on validation rows again. Rows that help to make a choice can never
        give an honest final check of it.
  kfold-alpha:
    idea:
      - |
        One validation set can be lucky. **Cross-validation** cuts the training rows into equal **folds**.
        Each takes a turn at being held out (○), while a tree is grown on the rest (●). This table has the
        error, or MSE, on the fold that was held out.

        {{ table(['Folds', '$\alpha = 2$', '$\alpha = 6$'], [['○ ● ●', 3, 5], ['● ○ ●', 9, 6], ['● ● ○', 9, 7], ['Mean', 7, 6]]) }}

        1. For each $\alpha$, take the **mean** over the folds.
        2. Choose the lowest mean, at $\alpha = 6$. The single lowest cell, 3, was luck.
        3. Throw the folds' trees away. Grow one on **all the training rows**, and prune it with that $\alpha$.
  one-se-rule:
    idea:
      - |
        Cross-validation errors are noisy, so a near miss is as good as a win. The **standard error** (SE)
        measures that noise. Say that the best tree's four folds gave 4, 12, 12 and 12, with a mean of 10.

        1. Square their distances from the mean, and add: $36 + 4 + 4 + 4 = 48$.
        2. Divide by one fewer than the folds, and take the root: $\sqrt{48 \div 3} = 4$. That is the
           **standard deviation**.
        3. Divide by the root of the number of folds: the SE is $4 \div \sqrt{4} = 2$.

        The **limit** is the lowest error plus one SE, $10 + 2 = 12$.

        {{ chart('Leaves', 'Error', [series('points', [1, 3, 5, 8], [15, 12, 11, 10])], y_guides=[[12, 'limit']]) }}

        Take the **smallest** tree at or below the limit, which has 3 leaves.
  prune-and-validate:
    idea:
      - |
        This is two jobs. **First find the subtrees**, from the training errors $S$.

        {{ tree_figure(fitted, show=['name', 'threshold', 'mean', 'cost']) }}

        A branch's strength is the error that cutting it adds, over the leaves that it removes. B has
        $(8 - 4) \div 1 = 4$, and A has $(58 - 6) \div 2 = 26$. The weaker, B, is cut at $\alpha = 4$. Work A
        out again, and it goes at $(58 - 10) \div 1 = 48$.
      - |
        **Then try each subtree on the validation rows.** Follow a row's $x$ down to a leaf, and predict that
        leaf's **training** mean. Square the misses, and take their mean, the MSE.

        Take two rows: $x = 1$ with target 4, and $x = 6$ with target 8.

        {{ table(['Leaves', 'Range of $\alpha$', 'Predicts', 'MSE'], [[3, '$[0, 4)$', '2 and 9', '$(4 + 1) \div 2 = 2.5$'], [2, '$[4, 48)$', '3 and 9', '$(1 + 1) \div 2 = 1$'], [1, '$[48, \infty)$', '5 and 5', '$(1 + 9) \div 2 = 5$']]) }}

        The 2-leaf tree does best. So choose any $\alpha$ from 4 up to, but not including, 48.
