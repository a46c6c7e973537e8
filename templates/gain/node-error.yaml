id: node-error
title: A leaf's update and squared error
skill: gain
level: 1
terms: [residual, leaf, squared error, boosting, learning rate]
cases: {mean-positive: 42, mean-negative: 40, mean-zero: 18}
numbers: {places: 1}  # for the learning rate

draw:
  centre:
    mean-positive: between(1, 4)
    mean-negative: between(-4, -1)
    mean-zero: 0
  offsets: with_mean(centre, between(3, 4))
  predictions: "[between(max(1, 1 - offset), min(10, 10 - offset)) for offset in offsets]"
  targets: "[prediction + offset for prediction, offset in zip(predictions, offsets)]"
  rate: pick([0.1, 0.2, 0.5]) if chance(1 / 3) else none
  share: 1 if rate == none else rate
  residuals: "[target - prediction for target, prediction in zip(targets, predictions)]"
  average: mean(residuals)
  # The first row whose residual has a sign, and the same one as their mean.
  shown: index([r != 0 and r * average >= 0 for r in residuals] + [yes], yes)
require:
  - sse(residuals) > 0
verify:
  - update == share * (mean(targets) - mean(predictions))
  - error == sum([r ** 2 for r in residuals]) - sum(residuals) ** 2 / len(residuals)
given: [targets, predictions, rate]

text: |
  In boosting, each new tree is fitted to the residuals. A row's residual is its target minus its
  current prediction. One leaf of a new tree holds these {{ len(targets) }} rows.

  {{ table(['Target', 'Current prediction'], zip(targets, predictions)) }}

  The leaf's update, which is added to each of these predictions, is the mean of its residuals{% if rate != none %}
  times the learning rate of {{ rate }}{% endif %}.

parts:
  - id: update
    kind: number
    ask: What is the leaf's update?
    answer: share * average
    hints:
      - The leaf works with what the model still gets wrong, not with the targets themselves.
      - Find each row's residual, and keep its sign. One of them is ${{ targets[shown] }} - {{ predictions[shown] }}$.
    working:
      - >-
        Take each prediction from its target:
        {{ [f"${target} - {prediction} = {target - prediction}$" for target, prediction in zip(targets, predictions)] }}.
      - >-
        The mean of these residuals is
        $({{ added(residuals) }}) \div {{ len(residuals) }} = {{ sum(residuals) }} \div {{ len(residuals) }} = {{ average }}$.
      - >-
        {% if rate == none %}So the update is {{ update }}.{% else %}Multiply by the learning rate: the update is ${{ rate }} \times {{ average }} = {{ update }}$.{% endif %}
        {% if average > 0 %}The predictions were too low on average, so they go up.
        {% elif average < 0 %}The predictions were too high on average, so they go down.
        {% else %}The predictions were right on average, so they stay as they are.{% endif %}
    mistakes:
      sign-flipped:
        gives: -update
        when: average != 0
        say: >-
          The sign is the wrong way round. A residual is the target minus the prediction, as in
          ${{ targets[shown] }} - {{ predictions[shown] }} = {{ residuals[shown] }}$. These predictions are too
          {{ 'low' if average > 0 else 'high' }} on average, so the update must
          {{ 'raise' if average > 0 else 'lower' }} them.

  - id: error
    kind: number
    ask: What is the leaf's squared error $S$, the total of its residuals' squared distances from their mean?
    answer: sum([(r - update / share) ** 2 for r in residuals])
    hints:
      - $S$ measures how much the residuals differ from one another, not how far they are from zero.
      - Find how far each residual is from the mean residual, and square that distance.
    working:
      - >-
        The residuals are {{ residuals }}, and their mean is {{ average }}.
        {% if rate != none %}$S$ is measured from that mean, so the learning rate plays no part.{% endif %}
      - >-
        {% if average == 0 %}With a mean of 0, each residual is already its own distance from the mean.{% else %}Subtracting
        that mean from each gives {{ [r - average for r in residuals] }}.{% endif %}
      - >-
        Square these and add: $S = {{ added([(r - average) ** 2 for r in residuals]) }} = {{ error }}$.
    mistakes:
      uncentred:
        gives: sum([r ** 2 for r in residuals])
        when: average != 0
        say: >-
          You squared the residuals as they stand, which measures their distances from 0. Take their
          mean, {{ average }}, from each one first.
      mean-not-sum:
        gives: error / len(residuals)
        say: That is the mean of the {{ len(residuals) }} squared distances. $S$ is their total, so do not divide.

lesson: A leaf moves its rows towards their targets by way of the mean residual, and its squared error is the spread that is left around that mean.

examples:
  - {targets: [5, 9, 10], predictions: [4, 6, 5], rate: none, expect: {update: 3, error: 8}}
  - {targets: [1, 2, 6, 3], predictions: [5, 5, 5, 5], rate: 0.1, expect: {update: -0.2, error: 14}}
  - {targets: [2, 4, 6, 8], predictions: [5, 5, 5, 5], rate: none, expect: {update: 0, error: 20}}
