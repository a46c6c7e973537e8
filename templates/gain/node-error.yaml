id: node-error
title: A leaf's update and squared error
skill: gain
level: 1
terms: [residual, leaf, squared error, boosting, learning rate]
settings: [flights, house-sales, patients]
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
  total: sum(residuals)
  average: mean(residuals)
  mean_size: mean([abs(r) for r in residuals])
  distance: sum([abs(r - average) for r in residuals])
  about_zero: sum([r ** 2 for r in residuals])
  # The first row whose residual has a sign, and the same one as their mean.
  shown: index([r != 0 and r * average >= 0 for r in residuals] + [yes], yes)
require:
  - sse(residuals) > 0
verify:
  - update == share * (mean(targets) - mean(predictions))
  - error == sum([r ** 2 for r in residuals]) - sum(residuals) ** 2 / len(residuals)
given: [targets, predictions, rate]

text: |
  A model predicts {{ setting('targets') }}, in {{ setting('unit') }}. Boosting adds a tree to correct its
  residuals: target (the true value) minus current prediction. One leaf holds these {{ len(targets) }} {{ nouns() }}.

  {{ table(['Target', 'Current prediction'], zip(targets, predictions)) }}

  The leaf's update, added to each prediction, is the mean of its residuals{% if rate != none %}
  times the learning rate of {{ rate }}{% endif %}.

parts:
  - id: update
    kind: number
    units: [minute, week, day, unit]
    ask: What is the leaf's update?
    answer: share * average
    hints:
      - The leaf works with what the model still gets wrong, not with the targets themselves.
      - Find each {{ noun() }}'s residual, and keep its sign. One of them is ${{ targets[shown] }} - {{ predictions[shown] }}$.
    working:
      - >-
        {% set target = targets[0] %}{% set prediction = predictions[0] %}
        A residual is the target minus the prediction. For the first {{ noun() }} that is
        ${{ target }} - {{ prediction }} = {{ step(target - prediction, f"the first {noun()}'s residual") }}$.
      - >-
        The other {{ nouns() }} give
        {{ [f"${target} - {prediction} = {target - prediction}$" for target, prediction in zip(targets[1:], predictions[1:])] }}.
        Keep the signs, and add them all: ${{ added(residuals) }} =
        {{ step(total, 'the total of the residuals', by=sum([target - prediction for target, prediction in zip(targets, predictions)])) }}$.
      - >-
        Divide the total by the number of {{ nouns() }} to get the mean:
        ${{ total }} \div {{ len(residuals) }} = {{ step(average, 'the mean residual', by=total / len(residuals)) }}$.
      - >-
        {% if rate == none %}So the update is {{ update }}.
        {% else %}Multiply the mean by the learning rate: the update is ${{ rate }} \times {{ average }} = {{ step(rate * average) }}$.{% endif %}
        {% if average > 0 %}The predictions were too low on average, so they go up.
        {% elif average < 0 %}The predictions were too high on average, so they go down.
        {% else %}The predictions were right on average, so they stay as they are.{% endif %}
    mistakes:
      sign-flipped:
        gives: -update
        when: average != 0
        did: got a sign the wrong way round
        say: >-
          The sign is the wrong way round. A residual is the target minus the prediction, as in
          ${{ targets[shown] }} - {{ predictions[shown] }}$. These predictions are too
          {{ 'low' if average > 0 else 'high' }} on average, so the update must
          {{ 'raise' if average > 0 else 'lower' }} them.
      rate-ignored:
        gives: average
        when: rate != none and average != 0
        did: left out the learning rate
        say: That is the mean residual. The update is only a share of it, so multiply by the learning rate.
      sum-not-mean:
        gives: share * total
        when: average != 0 and share * total != average
        did: used a total in place of a mean
        say: >-
          That is the total of the residuals{{ '' if rate == none else ' times the learning rate' }}. The update
          uses their mean, so divide by the number of {{ nouns() }}.
      targets-as-residuals:
        gives: share * mean(targets)
        when: share * mean(targets) not in [-update, average, share * total]
        did: used the targets in place of the residuals
        say: >-
          That is the mean of the targets{{ '' if rate == none else ' times the learning rate' }}. The leaf
          corrects what is still wrong, so take each prediction from its target first.
      signs-dropped:
        gives: share * mean_size
        when: mean_size not in [abs(average), total, mean(targets)] and share * mean_size != average
        did: dropped the minus signs
        say: >-
          That is what you get if every residual counts as positive. A prediction that is too high has a
          negative residual, so keep the signs when you add.

  - id: error
    kind: number
    ask: What is the leaf's squared error $S$, the total of its residuals' squared distances from their mean?
    answer: sum([(r - update / share) ** 2 for r in residuals])
    hints:
      - $S$ measures how much the residuals differ from one another, not how far they are from zero.
      - Find how far each residual is from the mean residual, and square that distance.
    working:
      - >-
        $S$ is measured from the mean residual{{ '' if rate == none else ', so the learning rate plays no part' }}.
        The residuals are {{ residuals }}, and their mean is
        ${{ total }} \div {{ len(residuals) }} = {{ step(average, 'the mean residual', by=sum(residuals) / len(residuals)) }}$.
      - >-
        {% set r = residuals[0] %}
        Take the mean from a residual, and square what is left. For the first {{ noun() }} that is
        $({{ r }} - {{ average }})^2 = {{ step((r - average) ** 2, f"the squared distance of the first {noun()}'s residual from the mean") }}$.
      - >-
        For each {{ noun() }}, the residual less the mean is {{ [r - average for r in residuals] }}. Square these and add:
        $S = {{ added([(r - average) ** 2 for r in residuals]) }} = {{ step(sum([(r - average) ** 2 for r in residuals])) }}$.
    mistakes:
      uncentred:
        gives: about_zero
        when: average != 0
        did: squared values without taking away their mean
        say: >-
          That is the total of the residuals squared as they stand, which measures their distances from 0.
          Take their mean from each one first.
      mean-not-sum:
        gives: error / len(residuals)
        did: used a mean in place of a total
        say: That is the mean of the squared distances. $S$ is their total, so do not divide.
      no-square:
        gives: distance
        when: distance not in [error, error / len(residuals)]
        did: left out the squaring
        say: That is the total of the distances from the mean as they stand. Square each one before you add.
      centres-on-update:
        gives: sum([(r - share * average) ** 2 for r in residuals])
        when: rate != none and average != 0
        did: measured distances from the update, not the mean
        say: >-
          That comes from measuring each distance from the update, which the learning rate has shrunk.
          Measure from the mean residual itself.
      rate-in-error:
        gives: share * error
        when: rate != none and share * error != distance
        did: put the learning rate into a squared error
        say: That is $S$ times the learning rate. The rate shrinks the update, and plays no part in $S$.
      targets-as-residuals:
        gives: sse(targets)
        when: sse(targets) not in [0, error, about_zero, error / len(residuals), distance, share * error]
        did: used the targets in place of the residuals
        say: That is the squared error of the targets about their own mean. $S$ is about the residuals, so find those first.

lesson: A leaf moves its rows towards their targets by way of the mean residual, and its squared error is the spread that is left around that mean.

examples:
  - {targets: [5, 9, 10], predictions: [4, 6, 5], rate: none, expect: {update: 3, error: 8}}
  - {targets: [1, 2, 6, 3], predictions: [5, 5, 5, 5], rate: 0.1, expect: {update: -0.2, error: 14}}
  - {targets: [2, 4, 6, 8], predictions: [5, 5, 5, 5], rate: none, expect: {update: 0, error: 20}}
