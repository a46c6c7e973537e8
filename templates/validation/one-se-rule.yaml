id: one-se-rule
title: The one-standard-error rule
skill: validation
level: 4
terms: [root, leaf, subtree, MSE, pruning, cross-validation, fold, standard deviation, standard error, one-standard-error rule]
settings: [claims, house-prices, patients]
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
  # Only wrong methods need it, so it may be rounded.
  root_three: 1.7320508
verify:
  - mean(fold_errors) == lowest
  # The variance is also the mean of half the squared difference of every two folds.
  - limit > lowest and 4 * (limit - lowest) ** 2 == sum([(a - b) ** 2 for a in fold_errors for b in fold_errors]) / 24
  - leaves == smallest_within(sizes, errors, limit)
given: [sizes, errors, fold_errors]

text: |
  Several fees for pruning a tree for {{ setting('targets') }} are compared by cross-validation with 4 equal folds. Each
  fee's error is the mean of its 4 folds' MSEs. The table labels each fee by the leaves of the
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
      - >-
        The mean of the folds' MSEs, {{ fold_errors }}, is the lowest error in the table,
        {{ step(lowest, 'the lowest cross-validation error') }}.
      - >-
        Taking that mean, {{ lowest }}, from each fold's MSE gives {{ [error - lowest for error in fold_errors] }}. Square these and add:
        ${{ added([(error - lowest) ** 2 for error in fold_errors]) }} =
        {{ step(sse(fold_errors), "the total of the squared distances of the folds' MSEs from their mean", by=sum([(error - lowest) ** 2 for error in fold_errors])) }}$.
      - >-
        Divide by $k - 1 = 3$, which gives the square of the standard deviation:
        $s^2 = {{ sse(fold_errors) }} \div 3 = {{ step(sse(fold_errors) / (4 - 1), 's², the square of the standard deviation') }}$.
      - >-
        Take the square root. The standard deviation is
        $s = \sqrt{{ deviation ** 2 }} = {{ step(deviation, "the standard deviation of the folds' MSEs", by=sqrt(sse(fold_errors) / (4 - 1))) }}$.
      - >-
        A mean of 4 folds varies less than one fold does, so divide by $\sqrt{4} = 2$. The standard error
        is ${{ deviation }} \div 2 = {{ step(deviation / 2, 'the standard error') }}$.
      - >-
        The limit is one standard error above the lowest error:
        ${{ lowest }} + {{ deviation / 2 }} = {{ step(lowest + deviation / 2) }}$.
    mistakes:
      sd-not-se:
        gives: lowest + deviation
        did: used the standard deviation, not the standard error
        say: >-
          That is the lowest error plus the standard deviation, {{ deviation }}, which is the spread of single folds. Divide
          it by $\sqrt{4} = 2$ first, to get the standard error of their mean.
      minimum-only:
        gives: lowest
        did: stopped at the lowest error
        say: That is the lowest error itself. The limit is one standard error above it.
      k-not-root-k:
        gives: lowest + deviation / 4
        when: deviation > 2
        did: divided by the folds, not by their square root
        say: >-
          That adds the standard deviation divided by 4. The standard error divides it by $\sqrt{k}$, and not
          by $k$.
      sd-divides-by-k:
        gives: lowest + deviation * root_three / 4
        when: not whole(deviation / 2)  # or else it rounds to the key
        did: divided by the wrong count
        say: >-
          That is what you get if the squared distances are divided by 4 inside the standard deviation. Divide
          them by $k - 1$.
      one-division-only:
        gives: lowest + deviation * root_three / 2
        when: deviation > 3
        did: left out a division
        say: >-
          That adds $\sqrt{ {{ sse(fold_errors) }} \div 4 }$, which has only one division. Divide by $k - 1$
          before the square root, and by $\sqrt{k}$ after it.
      no-square-root:
        gives: lowest + deviation ** 2 / 2
        when: deviation != 2
        did: left out the square root
        say: >-
          That uses $s^2 = {{ deviation ** 2 }}$ as the standard deviation. Take its square root before you
          divide by $\sqrt{k}$.
      variance-not-se:
        gives: lowest + deviation ** 2
        did: used the variance, not the standard error
        say: >-
          That is the lowest error plus $s^2 = {{ deviation ** 2 }}$. Take the square root to get $s$, and
          turn that into a standard error.
      se-subtracted:
        gives: lowest - deviation / 2
        did: mixed up adding and taking away
        say: >-
          That is one standard error below the lowest error, where no subtree could be. The limit lies above
          it.

  - id: leaves
    kind: count
    units: [leaf, node, terminal node]
    ask: How many leaves does the subtree chosen by the one-standard-error rule have?
    answer: min([size for size, error in zip(sizes, errors) if error <= limit])
    hints:
      - The rule treats every subtree within the limit as about equally good.
      - Tick each subtree whose error is at or below the limit, and then compare their sizes.
    working:
      - >-
        The limit is the lowest error plus one standard error:
        ${{ lowest }} + {{ deviation / 2 }} = {{ step(limit, 'the limit that the rule sets', by=lowest + deviation / 2) }}$.
      - >-
        An error counts if it is at or below {{ limit }}. Reading the table from the left, the first such error is
        {{ step(errors[index(sizes, leaves)], 'the error of the smallest subtree that is within the limit') }}.
      - |
        Here is each subtree's error against the limit.
        {{ against_limit(sizes, errors, limit) }}
      - >-
        The rule takes the smallest subtree within the limit, which has {{ step(leaves) }} leaves.
        {% if leaves == lowest_size %}It is also the one with the lowest error, as no smaller subtree comes close enough.
        {% elif errors[index(sizes, leaves)] == limit %}Its error is exactly on the limit, which counts.
        {% else %}Its error, {{ errors[index(sizes, leaves)] }}, is so near to {{ lowest }} that the gap could be chance.{% endif %}
        {{ chart('Leaves', 'Cross-validation error', [series('line', sizes, errors), series('points', sizes, errors)], [[leaves, 'chosen']], [[limit, 'limit']], tabled=yes) }}
    mistakes:
      minimum-only:
        gives: lowest_size
        did: stopped at the lowest error
        say: >-
          The subtree with {{ lowest_size }} leaves has the lowest error, but the rule goes on from there.
          It takes the smallest subtree whose error is within one standard error of {{ lowest }}.
      dial-reversed:
        gives: max([size for size, error in zip(sizes, errors) if error <= limit])
        did: turned the control the wrong way
        say: >-
          That is the biggest subtree within the limit. Among trees that do about equally well, the rule
          takes the one with the fewest leaves.
      sd-not-se:
        gives: smallest_within(sizes, errors, lowest + deviation)
        did: used the standard deviation, not the standard error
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
