idea:
  - |
    **AdaBoost** sorts rows into two classes, such as spam and real mail, by a vote among many **stumps**:
    trees that ask one question. Each row has a **weight**, which says how much it matters, and the
    weights add up to 1. Take five rows of weight 0.2, and a stump that gets only row 3 wrong.

    Its **error** $\epsilon$ ("epsilon") is the total *weight* of its wrong rows: 0.2.

    A lower error earns a bigger **vote**. Here ln is the natural logarithm, a key on your calculator.

    $$v = \frac{1}{2} \ln \frac{1 - \epsilon}{\epsilon} = \frac{1}{2} \ln \frac{0.8}{0.2} \approx 0.693$$

    Some books leave out the $\frac{1}{2}$, so use the formula that the question gives.
  - |
    Next the wrong rows are made heavier, so that the next stump attends to them. Each is multiplied by $e^v$,
    where the $e^x$ key undoes ln: here $e^{0.693} \approx 2$. With the $\frac{1}{2}$, each right row is also multiplied by $e^{-v}$,
    here 0.5. Then all are **rescaled**, or divided by their total, to add up to 1 again.

    With or without the $\frac{1}{2}$, the result is the same: **the wrong rows
    share half of the weight, and the right rows the other half.**

    {{ table(['Row', 1, 2, 3, 4, 5], [['The stump is', 'right', 'right', 'wrong', 'right', 'right'], ['Old weight'] + [0.2] * 5, ['New weight', 0.125, 0.125, 0.5, 0.125, 0.125]]) }}

    So there is a short way to a row's new weight from its old one, $w$.

    - A wrong row: $w \div \epsilon \times 0.5$. Here $0.2 \div 0.2 \times 0.5 = 0.5$.
    - A right row: $w \div (1 - \epsilon) \times 0.5$. Here $0.2 \div 0.8 \times 0.5 = 0.125$.
