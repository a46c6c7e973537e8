values:
  tree: with_counts(tree_from([0, [0], [0]]), [[2, 0], [3, 5]])

idea:
  - |
    A **split** asks one question of a group of rows, the **parent**, and so makes two **children**. A good
    split leaves them less mixed than the parent was. Here it splits ten e-mails.

    {{ counts_figure(tree, ['spam', 'genuine']) }}

    Measure how mixed each box is by its **impurity**. For the **Gini index**, find each class's share $p$ of the
    box's rows, square the shares, and take them all from 1. That is written $1 - \sum p^2$, where $\sum$ means "add up".

    - A: $1 - 0.5^2 - 0.5^2 = 0.5$
    - B holds one class, so it has 0.
    - C: $1 - \left(\frac{3}{8}\right)^2 - \left(\frac{5}{8}\right)^2 = \frac{15}{32}$
  - |
    C has four times B's rows, so it must count four times as much. **Weight each child by its share of the rows**:

    $$\frac{2}{10} \times 0 + \frac{8}{10} \times \frac{15}{32} = 0.375$$

    The **gain** is the impurity that the split removes: the parent's, less that mean.

    $$\text{gain} = 0.5 - 0.375 = 0.125$$

    The steps are the same with two other measures of impurity.

    - The **error rate**, $1 - \max p$, is the share outside the largest class. For C it is $\frac{3}{8}$.
    - The **entropy**, $-\sum p \log_2 p$, uses $\log_2 p = \ln p \div \ln 2$. For A it is $-(0.5 \times (-1) + 0.5 \times (-1)) = 1$.

    A tree tries every split, and makes the one with the
    **largest gain**, if both its children are big enough.

    A split can gain even when it corrects no prediction, since it can still make a child purer. The error
    rate cannot see that, so trees are grown by the Gini index or entropy.

examples:
  impurity-gain:
    worked: measure == 'gini' and sum(left) != sum(right)
    yours: measure == 'gini'
  best-class-split:
    idea:
      - |
        A tree tries every way to split a node. With a number, it can cut between any two neighbouring values:
        "rooms ≤ 1.5" sends the flats with 1 room one way, and the rest the other. A yes-or-no fact gives one split.

        Say that a node holds 3 let flats and 3 empty ones, and the **minimum leaf size** is 2. Count the classes
        on each side, as let + empty.

        {{ table(['Split', 'Yes', 'No', 'Weighted Gini index'], [['rooms ≤ 1.5', '1 + 0', '2 + 3', 'rejected: 1 row'], ['rooms ≤ 2.5', '2 + 0', '1 + 3', '0.25'], ['garden = yes', '1 + 1', '2 + 2', '0.5']]) }}

        First cross out any split with a child that is **too small**, however well it sorts the rows.

        For the others, find each child's Gini index, 1 less its squared shares, and weight it by its rows.
        The child with 1 + 3 has $1 - 0.25^2 - 0.75^2 = 0.375$, so its split has
        $\frac{2}{6} \times 0 + \frac{4}{6} \times 0.375 = 0.25$.

        The **lowest** wins. Its **gain** is the parent's Gini index less that: $0.5 - 0.25 = 0.25$.
