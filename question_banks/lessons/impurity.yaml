idea:
  - |
    A tree sorts rows, such as e-mails, into **classes**, such as spam and genuine. A group of rows is a
    **node**. A node of only one class is **pure**, and easy to predict. **Impurity** measures how mixed it is.

    Always start by turning counts into **shares**, written $p$. With 3 spam and 1 genuine, the shares are
    $\frac{3}{4} = 0.75$ and $\frac{1}{4} = 0.25$.

    - The **error rate** is the share outside the largest class: $1 - 0.75 = 0.25$.
    - The **Gini index** squares **every** share, and takes them all from 1: $1 - 0.75^2 - 0.25^2 = 0.375$.

    Questions write these as $1 - \max p$ and $1 - \sum p^2$. Here $\max p$ is the largest share, and $\sum$ means
    "add up, over the classes".
  - |
    The third measure is **entropy**. It uses $\log_2 p$, the power of 2 that gives $p$. So $\log_2 0.25 = -2$.
    On a calculator, use $\ln p \div \ln 2$.

    Multiply each share by its logarithm, add, and **change the sign**:

    $$-(0.75 \times (-0.415) + 0.25 \times (-2)) \approx 0.811$$

    The unit is the **bit**. A class with no rows adds nothing. The decimal is a full answer, though
    solutions also show an exact form.

    {{ chart('share of spam', 'impurity', [series('line', shares_of, entropies, 'entropy'),
    series('line', shares_of, [2 * p * (1 - p) for p in shares_of], 'Gini index'),
    series('line', shares_of, [min(p, 1 - p) for p in shares_of], 'error rate')]) }}

    All three are **0 for a pure node**, and largest for an even mix.

values:
  shares_of: "[0, 0.1, 0.25, 0.5, 0.75, 0.9, 1]"
  entropies: "[round(-p * log2(p) - (1 - p) * log2(1 - p), 2) if 0 < p < 1 else 0 for p in shares_of]"

examples:
  node-impurity:
    worked: case == 'two-classes'
    yours: case == 'two-classes'
