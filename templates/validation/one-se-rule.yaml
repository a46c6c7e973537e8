id: one-se-rule
title: The one-standard-error rule
skill: validation
level: 4
terms: [root, leaf, subtree, MSE, pruning, cross-validation, fold, standard deviation, standard error, one-standard-error rule]
cases: {minimum-stays: 25, smaller-wins: 50, on-the-limit: 25}

draw:
  # Four distances from the mean whose standard error is exact, followed by that standard error.
  pattern: pick([[-3, 1, 1, 1, 1], [-6, 2, 2, 2, 2], [-4.5, 1.5, 1.5, 1.5, 1.5], [7, -5, -5, 3, 3], [3.5, -2.5, -2.5, 1.5, 1.5], [6.5, -5.5, -1.5, 0.5, 2.5], [2.6, -2.2, -0.6, 0.2, 1]])
  sign: pick([-1, 1])
  margin: pattern[4]
  bottom: between(12, 30)
  fold_errors: "[bottom + sign * gap for gap in shuffled(pattern[:4])]"
  sizes: "[1] + sorted(sample(range(2, 13), 6))"
  at: between(4, 5)
  # How far above the lowest error each smaller tree is, working down in size, and then each bigger one.
  inside:
    minimum-stays: "[]"
    smaller-wins: sorted(sample(range(2, 10 * margin - 1), between(1, 2)))
    on-the-limit: sample(range(2, 10 * margin - 1), between(0, 1)) + [10 * margin]
  outside: running([between(10 * margin + 2, 20 * margin - 1)] + [between(12, 40) for _ in range(at - len(inside) - 1)])
  bigger: running([between(2, 10 * margin - 2)] + [between(4, 20) for _ in range(5 - at)])
  errors: "[bottom + tenths / 10 for tenths in reversed(inside + outside) + [0] + bigger]"
  lowest: min(errors)
  lowest_size: sizes[index(errors, lowest)]
  deviation: sqrt(sse(fold_errors) / 3)
verify:
  - mean(fold_errors) == lowest
  # The variance is also the mean of half the squared difference of every two folds.
  - limit > lowest and 4 * (limit - lowest) ** 2 == sum([(a - b) ** 2 for a in fold_errors for b in fold_errors]) / 24
  - leaves == smallest_within(sizes, errors, limit)
given: [sizes, errors, fold_errors]

text: |
  Several fees for pruning a regression tree are compared by cross-validation with 4 equal folds. Each
  fee's error is the mean of its 4 folds' MSEs. In the table, each fee is labelled by the leaves of the
  subtree that it gives when the tree is grown on all the rows.

  {{ table(['Leaves'] + sizes, [['Error'] + errors]) }}

  {{ chart('Leaves', 'Cross-validation error', [series('line', sizes, errors), series('points', sizes, errors)], tabled=yes) }}

  For the fee with the lowest error, the folds' MSEs are {{ fold_errors }}.

  {{ smallest_within_rule() }}

  The standard error of a mean over $k$ folds is $\frac{s}{\sqrt{k}}$. Here $s$ is the standard deviation
  of the folds' MSEs: add up their squared distances from their mean, divide by $k - 1$, and take the square root.

parts:
  - id: limit
    kind: number
    ask: What limit does the rule set on the cross-validation error?
    answer: lowest + deviation / 2
    hints:
      - The standard error says how much a mean of 4 folds would vary, which is less than single folds vary.
      - Start with the distance of each fold's MSE from their mean, and work out the standard deviation.
      - Turn the standard deviation into a standard error, with $k = 4$, before you add it to the lowest error.
    working:
      - The lowest error is {{ lowest }}, with {{ lowest_size }} leaves. It is the mean of the folds' MSEs, {{ fold_errors }}.
      - >-
        Taking {{ lowest }} from each gives {{ [error - lowest for error in fold_errors] }}. Square these and add:
        ${{ added([(error - lowest) ** 2 for error in fold_errors]) }} = {{ sse(fold_errors) }}$.
      - >-
        Divide by $4 - 1 = 3$ and take the square root. The standard deviation is
        $\sqrt{ {{ sse(fold_errors) }} \div 3 } = \sqrt{{ deviation ** 2 }} = {{ deviation }}$.
      - >-
        A mean of 4 folds varies less than one fold does, so divide by $\sqrt{4} = 2$. The standard error
        is ${{ deviation }} \div 2 = {{ deviation / 2 }}$.
      - The limit is ${{ lowest }} + {{ deviation / 2 }} = {{ limit }}$.
    mistakes:
      sd-not-se:
        gives: lowest + deviation
        say: >-
          You added the standard deviation, {{ deviation }}, which is the spread of single folds. Divide
          it by $\sqrt{4} = 2$ first, to get the standard error of their mean.
      minimum-only:
        gives: lowest
        say: That is the lowest error itself. The limit is one standard error above it.

  - id: leaves
    kind: count
    units: [leaf, node, terminal node]
    ask: How many leaves does the subtree chosen by the one-standard-error rule have?
    answer: min([size for size, error in zip(sizes, errors) if error <= limit])
    hints:
      - The rule treats every subtree within the limit as about equally good.
      - Tick each subtree whose error is at or below the limit, and then compare their sizes.
    working:
      - |
        Compare each subtree's error with the limit.
        {{ against_limit(sizes, errors, limit) }}
      - >-
        The smallest subtree within the limit has {{ leaves }} leaves.
        {% if leaves == lowest_size %}It is also the one with the lowest error, as no smaller subtree comes close enough.
        {% elif errors[index(sizes, leaves)] == limit %}Its error is exactly on the limit, which counts.
        {% else %}Its error, {{ errors[index(sizes, leaves)] }}, is so near to {{ lowest }} that the gap could be chance.{% endif %}
        {{ chart('Leaves', 'Cross-validation error', [series('line', sizes, errors), series('points', sizes, errors)], [[leaves, 'chosen']], [[limit, 'limit']], tabled=yes) }}
    mistakes:
      minimum-only:
        gives: lowest_size
        say: >-
          The subtree with {{ lowest_size }} leaves has the lowest error, but the rule goes on from there.
          It takes the smallest subtree whose error is within one standard error of {{ lowest }}.
      dial-reversed:
        gives: max([size for size, error in zip(sizes, errors) if error <= limit])
        say: >-
          That is the biggest subtree within the limit. Among trees that do about equally well, the rule
          takes the one with the fewest leaves.
      sd-not-se:
        gives: smallest_within(sizes, errors, lowest + deviation)
        say: >-
          That subtree is within one standard deviation, {{ deviation }}, of the lowest error, but not
          within one standard error. Divide by $\sqrt{4} = 2$ before you add.

lesson: Errors within one standard error of the lowest are too close to tell apart, so take the smallest tree among them.

examples:
  - sizes: [1, 2, 3, 5, 8]
    errors: [31, 23, 22, 20, 21]
    fold_errors: [14, 22, 22, 22]
    expect: {limit: 22, leaves: 3}
  - sizes: [1, 2, 4, 6]
    errors: [30, 23.5, 20, 21]
    fold_errors: [27, 15, 15, 23]
    expect: {limit: 23, leaves: 4}
