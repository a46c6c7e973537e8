id: pick-alpha
title: Which error chooses α?
skill: validation
level: 1
terms: [leaf, MSE, pruning, training rows, validation rows, test rows, training error]
settings: [claims, house-prices, patients]
cases: {best-alpha-low: 50, best-alpha-high: 50}

draw:
  # A real pruning path: cutting k leaves at α adds kα to the RSS, and so kα/n to the MSE.
  n: pick([40, 50, 60, 70, 80])
  held_out: sample([20, 25, 30, 35], 2)
  n_validation: held_out[0]
  n_test: held_out[1]
  fees: running([between(1, 2) for _ in range(5)])
  removed: "[between(1, 2), between(1, 2), 1, 1, 1]"
  # Each α lies between two cuts, so no two subtrees tie at it.
  alphas: "[0] + [between(n * fee + 10, n * (fee + 1) - 10, 10) for fee in fees]"
  leaves: reversed(running([1] + reversed(removed)))
  training: running([between(2, 12)] + [fee * cut for fee, cut in zip(fees, removed)])
  best:
    best-alpha-low: between(1, 2)
    best-alpha-high: between(3, 4)
  test_best: pick([row for row in range(1, 5) if 1 <= abs(row - best) <= 2])
  floor_mse: training[max(best, test_best)] + between(2, 6)
  slope: between(2, 4)
  validation: >-
    [floor_mse if row == best else max(floor_mse + slope * abs(row - best), training[row] + 2) + between(0, 1)
    for row in range(6)]
  test_floor: floor_mse + pick([-2, -1, 1, 2])
  test: >-
    [test_floor if row == test_best else max(test_floor + slope * abs(row - test_best), training[row] + 1) + between(0, 1)
    for row in range(6)]
  wording: between(0, 2)
verify:
  - alpha == sorted(alphas, by=validation)[0]
  - count(validation, min(validation)) == 1
given: [n, n_validation, n_test, alphas, leaves, training, validation, test, wording]

text: |
  Data on {{ setting('targets') }} are divided into {{ n }} training rows, {{ n_validation }} validation rows and {{ n_test }} test
  rows. A tree is grown on the training rows, and pruned with six values of $\alpha$, the fee for each leaf.

  {{ table(['$\alpha$', 'Leaves', 'Training MSE', 'Validation MSE', 'Test MSE'], zip(alphas, leaves, training, validation, test)) }}

  One $\alpha$ is to be chosen, without spoiling the final check of how well its tree predicts new data.

parts:
  - id: alpha
    kind: choice
    ask: Which $\alpha$ should you choose?
    shuffle: no
    options:
      fee in alphas: $\alpha = {{ fee }}$
    answer: alphas[index(validation, min(validation))]
    hints:
      - Each set of rows has one job. Which job belongs to which set?
      - Rule out the rows that the tree has already seen, and the rows that you need for the final check.
    working:
      - The training MSE cannot choose. {{ why_training_misleads() }} Here it rises from {{ training[0] }} to {{ training[-1] }}.
      - The test MSE must not choose. It is a fair final check only if the test rows play no part in the choice.
      - >-
        So go by the validation MSE: {{ validation }}. The lowest is
        {{ step(min(validation), 'the lowest MSE in the column that should make the choice') }}, so choose
        $\alpha = {{ alpha }}$, which gives {{ leaves[index(alphas, alpha)] }} leaves.
    mistakes:
      training-picks:
        gives: alphas[0]
        did: went by the training error
        say: >-
          $\alpha = 0$ has the lowest training MSE, {{ training[0] }}, but it always does: the biggest
          tree fits its own rows best. Compare the trees on the validation rows.
      test-picks:
        gives: alphas[index(test, min(test))]
        did: let the test rows choose
        say: >-
          That $\alpha$ has the lowest test MSE, {{ min(test) }}. Choosing by the test rows leaves none
          for a fair final check, so choose by the validation rows.
      simpler-always-better:
        gives: alphas[-1]
        did: assumed that a smaller tree is always better
        say: >-
          That is the smallest tree, but a tree can be too simple: its validation MSE is
          {{ validation[-1] }}. Look for the lowest validation MSE.

  - id: why
    kind: choice
    ask: Which is sound reasoning for the choice of $\alpha$?
    options:
      by_validation: >-
        {{ [f"Go by the {n_validation} validation rows, since they did not shape the tree and are not the final check.",
        f"The {n_validation} validation rows should decide, though the winner's MSE on them will be a little hopeful.",
        f"The tree that does best on the {n_validation} validation rows is the one to take, even if another fits more closely."][wording] }}
      by_training: >-
        {{ [f"Go by the {n} training rows, since they are the rows that the tree was built to predict well.",
        f"The {n} training rows should decide, since the largest set of rows gives the steadiest MSE.",
        f"The tree that does best on the {n} training rows has learnt the most, so it will predict new ones best."][wording] }}
      by_test: >-
        {{ [f"Go by the {n_test} test rows, since they did not shape the tree and stand in for new data.",
        f"The {n_test} test rows should decide, though they are few, since the final check will use them too.",
        f"The tree that does best on the {n_test} test rows is the one to take, as no tree was fitted to them."][wording] }}
      by_size: >-
        {{ [f"Go by the number of leaves, since with only {n} rows to learn from, the smallest tree is the safest.",
        f"The size of the fee should decide, since the more of the {leaves[0]} leaves are cut, the less noise is fitted.",
        f"The tree that keeps the fewest of the {leaves[0]} leaves is the one to take, as it is least able to follow noise."][wording] }}
    answer: by_validation
    hints:
      - Which rows have the trees already seen? Can those show how a tree does on new data?
      - An error that was picked for being the lowest looks better than it really is. Which column must be kept free of that?
    working:
      - >-
        The training MSE of {{ training[0] }} flatters the biggest tree, which has fitted the noise in
        those rows. Nor is smaller always better: the smallest tree has a validation MSE of {{ validation[-1] }}.
      - >-
        The test MSE of {{ min(test) }} is the lowest of six partly by luck. If it made the choice, it
        would be too hopeful as the final check.
      - >-
        The validation rows did not shape the tree and are not the final check, so their lowest
        MSE, {{ min(validation) }}, decides. The final check is then that tree's test MSE, {{ test[index(alphas, alpha)] }}.
    mistakes:
      training-picks:
        gives: by_training
        did: went by the training error
        say: >-
          The trees were fitted to those {{ n }} rows. {{ why_training_misleads() }} Judge the trees on rows that they have not seen.
      test-picks:
        gives: by_test
        did: let the test rows choose
        say: >-
          The {{ n_test }} test rows are unseen, but once they have made the choice they
          can no longer check it.
      simpler-always-better:
        gives: by_size
        did: assumed that a smaller tree is always better
        say: >-
          Pruning helps only up to a point. At $\alpha = {{ alphas[-1] }}$ the tree is too simple to follow
          the real pattern, so size alone cannot decide.

lesson: Training rows grow the tree, validation rows choose $\alpha$, and test rows are used once, to report.

examples:
  - alphas: [0, 40, 80, 120, 200, 280]
    validation: [30, 26, 21, 24, 29, 35]
    test: [31, 27, 25, 22, 28, 36]
    expect: {alpha: 80, why: by_validation}
