values:
  tree: with_counts(tree_from([0, [0], [0]]), [[2, 0], [3, 5]])

idea:
  - |
    A **split** asks one question of a group of rows, the **parent**, and so makes two **children**. A good
    split leaves them less mixed than the parent was. Here it splits ten e-mails.

    {{ counts_figure(tree, ['spam', 'genuine']) }}

    Measure how mixed each box is by its **impurity**. The Gini index is 1 less each class's squared share.

    - A: $1 - 0.5^2 - 0.5^2 = 0.5$
    - B holds one class, so it has 0.
    - C: $1 - \left(\frac{3}{8}\right)^2 - \left(\frac{5}{8}\right)^2 = \frac{15}{32}$
  - |
    C has four times B's rows, so it must count four times as much. **Weight each child by its share of the rows**:

    $$\frac{2}{10} \times 0 + \frac{8}{10} \times \frac{15}{32} = 0.375$$

    The **gain** is the impurity that the split removes: the parent's, less that mean.

    $$\text{gain} = 0.5 - 0.375 = 0.125$$

    The steps are the same with entropy or the error rate. A tree tries every split, and makes the one with the
    **largest gain**, if both its children are big enough.

    A split can gain even when it corrects no prediction, since it can still make a child purer. The error
    rate cannot see that, so trees are grown by the Gini index or entropy.

examples:
  impurity-gain:
    worked: measure == 'gini' and sum(left) != sum(right) and size == 10
    yours: measure == 'gini'
