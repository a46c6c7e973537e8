id: refit-and-test
title: Refit, then test once
skill: validation
level: 2
terms: [leaf, MSE, RSS, training rows, validation rows, test rows, scikit-learn, ccp_alpha]
settings: [claims, house-prices, patients]
cases: {test-above-validation: 50, test-below-validation: 50}

draw:
  n_train: between(60, 120, 10)
  held_out: sample([20, 25, 30, 35, 40], 2)
  n_validation: held_out[0]
  n_test: held_out[1]
  total: n_train + n_validation + n_test
  ccp_alpha: between(0.2, 1.5, 0.1)
  training_mse: between(5, 20, 0.1)
  validation_mse: training_mse + between(4, 8, 0.1)
  test_mse:
    test-above-validation: validation_mse + between(0.6, 3, 0.1)
    test-below-validation: validation_mse - between(0.6, 2, 0.1)
  finals: shuffled([['Final', 'its own fitting rows', training_mse], ['Final', 'the test rows', test_mse]])
  n_new: pick([45, 50, 60])
  validation_rows: f"the {n_validation} validation rows"
  test_rows: f"the {n_test} test rows"
  new_rows: f"the {n_new} new rows"
  old_rows: f"all {total} old rows"
  wording: "[between(0, 1) for _ in range(4)]"
verify:
  - rows == total - n_test
  - "[report] == [mse for _, measured_on, mse in finals if measured_on == 'the test rows']"
  - report not in [training_mse, validation_mse]
given: [n_train, n_validation, n_test, ccp_alpha, training_mse, validation_mse, test_mse, n_new, wording]

phrases:
  plan(choosing, fitting, reporting): >-
    Choose the value on {{ choosing }}, refit on {{ fitting }}, and report the MSE on {{ reporting }}.

text: |
  Data on {{ setting('targets') }} are divided into {{ n_train }} training rows, {{ n_validation }} validation rows and
  {{ n_test }} test rows. In scikit-learn, a tree is grown on the training rows with many values of
  `ccp_alpha`, the fee for each leaf. The value {{ ccp_alpha }} does best on the validation rows.

  The final tree is then fitted with that `ccp_alpha`, on as many rows as can be used while still
  leaving an honest estimate of its error. These errors are recorded.

  {{ table(['Tree', 'Measured on', 'MSE'], [['Best in the search', 'the validation rows', validation_mse]] + finals) }}

parts:
  - id: rows
    kind: count
    units: [row, observation, claim, house, patient]
    ask: On how many rows should the final tree be fitted?
    answer: n_train + n_validation
    hints:
      - Once `ccp_alpha` is chosen, which rows have finished their job?
      - An honest estimate needs rows that the final tree has never seen. Set those aside, and count the rest.
    working:
      - >-
        The {{ n_validation }} validation rows were held out to choose `ccp_alpha`. That is done, so they
        {{ step(yes, 'May the validation rows help to fit the final tree?', shown='can now help') }} to fit the tree.
      - >-
        Some unseen rows must be left to measure the final tree on, so the {{ n_test }} test rows
        {{ step(no, 'May the test rows help to fit the final tree?', shown='must stay out') }}.
      - >-
        So fit on the training and validation rows together:
        ${{ n_train }} + {{ n_validation }} = {{ step(n_train + n_validation) }}$ rows. Keep `ccp_alpha` at {{ ccp_alpha }}:
        it is weighed against the MSE, which does not grow with the number of rows as the RSS does.
    mistakes:
      no-refit:
        gives: n_train
        did: left the validation rows out of the refit
        say: >-
          Those are the training rows alone. The {{ n_validation }} validation rows have done their job,
          so add them: more rows usually give a better tree.
      trains-on-test:
        gives: total
        did: fitted on the test rows
        say: >-
          That is every row, the {{ n_test }} test rows too. A tree that has seen them cannot be tested
          on them, so leave them out.
      sets-swapped:
        gives: n_train + n_test
        did: swapped the validation and test rows
        say: >-
          That is the training rows plus the {{ n_test }} test rows. The test rows are the ones that must stay
          unseen; it is the validation rows that have finished their job.

  - id: report
    kind: number
    places: 1
    ask: Which MSE should be reported as the estimate of the error on new data? Give its value.
    answer: test_mse
    hints:
      - An error looks too good on any rows that helped to build the tree or to choose it.
      - Go down the table, and ask of each set of rows whether it has already been used for something.
    working:
      - >-
        The final tree was grown to fit its own rows, so its MSE of {{ training_mse }} on them is
        {{ step(no, "Is the final tree's MSE on its own fitting rows a fair estimate for new data?", shown='too hopeful') }}.
      - >-
        The validation MSE, {{ validation_mse }}, was picked as the lowest of many, so it
        {{ step(no, 'Is the MSE that won the search a fair estimate for new data?', shown='tends to be too hopeful') }}.
        It also belongs to an earlier tree, not to the final one.
      - >-
        Only the test rows had no part in fitting or choosing, so report their MSE, {{ step(report) }}. That holds
        whether it comes out above or below the validation MSE.
    mistakes:
      reports-validation:
        gives: validation_mse
        did: reported the validation error
        say: >-
          That is the validation MSE. Those rows chose `ccp_alpha`, so they are not a fair
          check of the choice. Report the error on rows that had no part in it.
      training-picks:
        gives: training_mse
        did: went by the training error
        say: >-
          That is the final tree's error on the rows that it was fitted on, which flatters it.
          Report its error on rows that it has never seen.
      averages-errors:
        gives: (validation_mse + test_mse) / 2
        did: averaged the validation and test errors
        say: >-
          That is the mean of the validation and test MSEs. Rows that helped to choose the tree would make
          that mean too hopeful, so report one MSE from the table.

  - id: next_step
    kind: choice
    ask: >-
      Later, {{ n_new }} new rows arrive from the same source. More values of `ccp_alpha` are to be tried, each with
      a tree grown on the training rows. Which plan gives an honest estimate of its final tree's error?
    options:
      fresh_check: "{{ plan([validation_rows, test_rows][wording[0]], old_rows, new_rows) }}"
      retune: >-
        {{ [plan(test_rows, f"the {total + n_new - n_test} other rows", test_rows), plan(new_rows, old_rows, new_rows)][wording[1]] }}
      absorb: >-
        {{ [plan(new_rows, old_rows, test_rows), plan(validation_rows, f"all {total + n_new} rows, old and new", new_rows)][wording[2]] }}
      fall_back: >-
        {{ plan(validation_rows, [f"the {total + n_new - n_validation} other rows", f"the {n_train} training rows"][wording[3]], validation_rows) }}
    answer: fresh_check
    hints:
      - What matters is what a set of rows has been used for, and not what it is called.
      - In each plan, look at the rows whose MSE is reported. Did they help to choose the tree, or to fit it?
    working:
      - An MSE is an honest estimate only on rows that helped neither to choose the tree nor to fit it.
      - >-
        Two of the plans report on the very rows that made the choice, and one reports on rows that
        the tree was refitted on. All three would tend to look too good.
      - >-
        The plan that is left keeps {{ new_rows }} for the report alone. They are the test set now, so
        {{ [validation_rows + ' may choose again', 'the old test rows are free to choose'][wording[0]] }},
        and {{ old_rows }} may be fitted.
    mistakes:
      test-picks:
        gives: retune
        did: let the test rows choose
        say: >-
          That lets {{ [test_rows, new_rows][wording[1]] }} choose `ccp_alpha` and then test their own choice, so
          their MSE is too hopeful. Report on rows that had no part in choosing.
      trains-on-test:
        gives: absorb
        did: fitted on the test rows
        say: >-
          That tree is refitted on rows that include {{ [test_rows, new_rows][wording[2]] }}, so its MSE on them is
          too hopeful. Report on rows that it has never seen.
      reports-validation:
        gives: fall_back
        did: reported the validation error
        say: >-
          The value of `ccp_alpha` is picked for doing best on {{ validation_rows }}, so they flatter it, even
          after a refit without them. Report on rows that had no part in choosing.

lesson: Choose the fee on the validation rows, refit on training and validation rows together, and report on rows that had no part in either.

examples:
  - {n_train: 100, n_validation: 40, n_test: 30, training_mse: 9, validation_mse: 14.2, test_mse: 15.1, expect: {rows: 140, report: 15.1, next_step: fresh_check}}
