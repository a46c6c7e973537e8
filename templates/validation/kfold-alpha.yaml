id: kfold-alpha
title: Choosing α by cross-validation
skill: validation
level: 3
terms: [leaf, MSE, pruning, training rows, training error, cross-validation, fold]
settings: [claims, house-prices, patients]
cases: {lowest-cell-wins: 35, lowest-cell-misleads: 65}

draw:
  folds: between(3, 5)
  n: folds * pick([20, 25, 30, 40])
  # A fee is weighed against the RSS, so it must grow with the rows to move the MSE this far.
  unit: 10 * ceil(n / 40)
  alphas: "[unit * times for times in sorted(sample([1, 2, 4, 6, 8, 10, 15], between(3, 4)))]"
  best: between(0, len(alphas) - 1)
  grain: 1 if folds == 3 else 1 / folds
  bottom: between(10, 24, grain)
  slope: between(1, 2, grain)
  means: "[bottom + slope * abs(row - best) + (between(0, 0.8, grain) if row > best else 0) for row in range(len(alphas))]"
  # Some folds are harder than others, whatever α is.
  hardness: with_mean(0, folds, 2)
  cells: "[[mse + extra for mse, extra in zip(with_mean(centre, folds, 4), hardness)] for centre in means]"
  lowest_cell: min(flatten(cells))
  lucky_row: index([min(row) for row in cells], lowest_cell)
  lucky_fold: index(cells[lucky_row], lowest_cell) + 1
  wording: between(0, 1)
require:
  - count(flatten(cells), lowest_cell) == 1
  - (lucky_row == best) == (case == 'lowest-cell-wins')
verify:
  # Pooling every held-out row gives the same MSE, because the folds are equal.
  - errors == [sum([mse * (n / folds) for mse in row]) / n for row in cells]
  - alpha == sorted(alphas, by=[sum(row) for row in cells])[0]
  - count(errors, min(errors)) == 1
given: [n, folds, alphas, cells, wording]

text: |
  Cross-validation will choose $\alpha$, the fee for each leaf, to predict {{ setting('targets') }}. The {{ n }} training rows are
  divided into {{ folds }} equal folds. Each fold is held out in turn, while a tree is grown on the
  others and pruned with each $\alpha$. The table gives the MSE on the held-out fold.

  {{ table(['$\alpha$'] + [f"Fold {fold}" for fold in range(1, folds + 1)], [[fee] + row for fee, row in zip(alphas, cells)]) }}

parts:
  - id: errors
    kind: list
    length_stated: yes
    ask: List the cross-validation MSE for each $\alpha$, in the order $\alpha = {{ alphas }}$.
    answer: "[mean(row) for row in cells]"
    hints:
      - Each $\alpha$ was tried {{ folds }} times. You need one MSE that stands for all of those tries.
      - Start with $\alpha = {{ alphas[0] }}$, and use its whole line of the table. The folds are equal in size, so they count equally.
    working:
      - Each fold gives one estimate of the MSE on new rows. The folds are equal in size, so take the plain mean for each $\alpha$.
      - |
        {% for fee, row in zip(alphas, cells) %}
        For $\alpha = {{ fee }}$, add along its line: ${{ added(row) }} = {{ step(sum(row), f"the total of the folds' MSEs for α = {fee}") }}$.
        Divide by the {{ folds }} folds: ${{ sum(row) }} \div {{ folds }} = {{ step(sum(row) / folds, f"the cross-validation MSE for α = {fee}") }}$.
        ---
        {% endfor %}
    mistakes:
      sum-not-mean:
        gives: "[sum(row) for row in cells]"
        did: used a total in place of a mean
        say: Those are the totals over the folds. Divide each by the {{ folds }} folds to get an MSE.
      best-single-fold:
        gives: "[min(row) for row in cells]"
        did: went by the best single fold
        say: >-
          Those are the lowest MSEs of any one fold. A single fold can be lucky, so take the mean of
          all {{ folds }} for each $\alpha$.
      averages-columns:
        gives: "[mean([row[fold] for row in cells]) for fold in range(folds)]"
        did: averaged over the fees, not over the folds
        say: >-
          Those are the means down the columns, one for each fold. Each $\alpha$ needs its own mean, so go
          along its line.
      divides-by-fees:
        gives: "[sum(row) / len(alphas) for row in cells]"
        when: len(alphas) != folds
        did: divided by the wrong count
        say: >-
          Those are the totals divided by {{ len(alphas) }}. Each total adds one MSE from every fold, so
          divide by the number of folds.
      mse-divided-again:
        gives: "[sum(row) / n for row in cells]"
        did: divided an MSE by the rows again
        say: >-
          Those are the totals divided by the {{ n }} rows. Each entry is already a mean over its rows, so
          divide by the number of folds.

  - id: alpha
    kind: choice
    ask: Which $\alpha$ does cross-validation choose, if the aim is the lowest error on new rows?
    shuffle: no
    options:
      fee in alphas: $\alpha = {{ fee }}$
    answer: alphas[index(errors, min(errors))]
    hints:
      - One fold can be lucky. What uses the evidence from all of them?
      - Sum up each line of the table in one number, and compare those numbers.
    working:
      - |
        Judge each $\alpha$ by its mean over all the folds.

        {% for fee, row, error in zip(alphas, cells, errors) %}
        - For $\alpha = {{ fee }}$: $({{ added(row) }}) \div {{ folds }} = {{ step(error, f"the cross-validation MSE for α = {fee}", by=sum(row) / folds) }}$
        {% endfor %}
      - The lowest of these means is {{ min(errors) }}, so choose $\alpha = {{ alpha }}$.
      - >-
        {% if alphas[lucky_row] == alpha %}The lowest single MSE, {{ lowest_cell }}, happens to have the same $\alpha$, but it is the mean that decides.
        {% else %}The lowest single MSE, {{ lowest_cell }}, is at $\alpha = {{ alphas[lucky_row] }}$, but that is one
        lucky fold. Over all the folds, that $\alpha$ has a mean of {{ errors[lucky_row] }}.{% endif %}
    mistakes:
      best-single-fold:
        gives: alphas[lucky_row]
        did: went by the best single fold
        say: >-
          That $\alpha$ has the lowest single MSE, {{ lowest_cell }} on fold {{ lucky_fold }}, but its mean over
          all {{ folds }} folds is {{ errors[lucky_row] }}. Choose by the means.
      highest-error:
        gives: alphas[index(errors, max(errors))]
        when: count(errors, max(errors)) == 1
        did: chose the highest error
        say: >-
          That $\alpha$ has the highest mean over the folds, {{ max(errors) }}. An MSE is an error, so lower
          is better.

  - id: final_tree
    kind: choice
    ask: Once $\alpha$ is chosen, which tree should be the final model?
    # The wrong options grow with the folds, so that the right one is as often the shortest as the longest.
    options:
      regrown: >-
        {{ [f"A tree grown on all {n} training rows and pruned with the chosen fee, since it has the most rows to learn from.",
        f"A new tree, grown with no fold held out and pruned with the chosen fee, though its own MSE is nowhere in the table."][wording] }}
      fold_tree: >-
        {{ [f"The best of the {folds} trees that were pruned with the chosen fee, since it has done well on {n / folds} unseen rows",
        f"The tree with the lowest MSE in the chosen fee's line of the table, as it has proved itself on a held-out fold"][wording] }}{{ ' and is ready to use' if folds > 3 else '' }}.
      unpruned: >-
        {{ [f"A tree grown on all {n} training rows and left unpruned, since it has the lowest error on those rows",
        f"A new tree, grown with no fold held out and kept whole, as the extra {n / folds} rows let it support more leaves"][wording] }}{{ ' and so no detail is lost' if folds > 4 else '' }}.
    answer: regrown
    hints:
      - Did cross-validation choose a tree, or a setting?
      - How many of the {{ n }} rows did each tree in the table learn from? Is there still a reason to hold any back?
    working:
      - >-
        Each tree in the table had one fold held out, so the rows that it learnt from number only
        ${{ n }} - {{ n }} \div {{ folds }} = {{ step(n - n / folds, 'the number of rows that each tree in the table was grown on') }}$. Those trees were
        grown just to compare values of $\alpha$, and are now thrown away.
      - Grow one tree on all {{ n }} training rows, and prune it with the chosen $\alpha = {{ alpha }}$.
    mistakes:
      keeps-fold-tree:
        gives: fold_tree
        did: kept a tree from one fold
        say: >-
          That tree missed {{ n / folds }} of the rows, and its MSE of {{ min(cells[index(alphas, alpha)]) }} may only mean that
          its fold was an easy one. The folds were there to compare fees, not trees.
      training-picks:
        gives: unpruned
        did: went by the training error
        say: >-
          An unpruned tree fits its own {{ n }} rows best, but it follows their noise too. The folds were
          used to find how much to prune, and that tree ignores what they found.

lesson: Cross-validation chooses the $\alpha$ with the lowest mean error over the folds, and that $\alpha$ then prunes a tree grown on all the training rows.

examples:
  - folds: 3
    n: 60
    alphas: [2, 5, 10]
    cells: [[9, 18, 15], [12, 13, 11], [14, 16, 15]]
    expect: {errors: [14, 12, 15], alpha: 5, final_tree: regrown}
