title: Cost-complexity pruning
skills:
  score: {title: The penalised score, lesson: score}
  links: {title: Weakest-link pruning, needs: [score], lesson: links}
  validation: {title: Choosing α on held-out rows, needs: [links], lesson: validation}
  alpha-scales: {title: α in the libraries, needs: [score], lesson: alpha-scales}
  comparisons: {title: Pruning beside other methods, needs: [links], lesson: comparisons}
templates:
  - penalised-score
  - subtree-wins
  - best-subtree
  - score-lines
  - alpha-range
  - nested-sequence
  - spot-pruning-error
  - weakest-link
  - pick-alpha
  - validation-curve
  - refit-and-test
  - kfold-alpha
  - one-se-rule
  - prune-and-validate
  - ccp-alpha
  - sklearn-path
  - rpart-cp
  - ridge-analogy
  - prune-vs-stop
extras: [one-se-rule, rpart-cp]
