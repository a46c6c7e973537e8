id: adaboost-round
title: One round of AdaBoost
skill: reweighting
level: 4
terms: [AdaBoost, stump, class, misclassified]
cases: {equal-weights: 22, unequal-weights: 30, with-half: 24, without-half: 24}
numbers: {places: 3, denominator: 100}

draw:
  setting: pick([['messages', 'spam', 'real'], ['claims', 'fraud', 'fair'], ['patients', 'ill', 'well'], ['parts', 'bad', 'good']])
  equal: case == 'equal-weights' or (case != 'unequal-weights' and chance(1 / 3))
  halved: case == 'with-half' or (case != 'without-half' and chance(1 / 2))
  n: pick([5, 6, 7, 8, 9, 10, 10]) if equal else between(5, 7)
  old: "[1 / n] * n if equal else [share / 20 for share in shares(20, n)]"
  missed: sorted(sample(range(n), between(1, (n - 1) // 2) if equal else between(1, 3)))
  truth: "[pick(setting[1:]) for _ in range(n)]"
  said: "[setting[3 - index(setting, label)] if row in missed else label for row, label in numbered(truth, 0)]"
  wrong_row: pick(missed)
  right_row: pick([row for row in range(n) if row not in missed])
  epsilon: sum([old[row] for row in missed])
  factor: 1 / 2 if halved else 1
require:
  - len(unique(truth)) == 2 and 0.1 <= epsilon < 0.45
  - equal or (epsilon != len(missed) / n and max(old) <= 0.4)
  - friendly(old[wrong_row] / (2 * epsilon), old[right_row] / (2 - 2 * epsilon), old[wrong_row] * (1 - epsilon) / epsilon)
verify:
  - error == 1 - sum([weight for weight, label, guess in zip(old, truth, said) if label == guess])
  # The vote is what makes the wrong rows weigh as much as the right ones.
  - error * exp(vote / factor) == 1 - error
  - >-
    weights == [raw / (error * exp(vote) + (1 - error) * exp(-vote if halved else 0))
    for raw in [old[wrong_row] * exp(vote), old[right_row] * exp(-vote if halved else 0)]]
given: {weights: old, truth: truth, said: said, halved: halved, wrong_row: wrong_row + 1, right_row: right_row + 1}

text: |
  In one round of AdaBoost, a stump sorts {{ n }} weighted {{ setting[0] }} into two classes.

  {{ table(['Row', 'Weight', 'True class', 'Stump says'], zip(range(1, n + 1), [f"1/{n}"] * n if equal else old, truth, said)) }}

  The stump's error $\epsilon$ is the total weight of the rows that it gets wrong, and its vote is
  $v = {% if halved %}\frac{1}{2} {% endif %}\ln \frac{1 - \epsilon}{\epsilon}$. Each wrong row's weight is then multiplied by $e^v$,
  {{ "and each right row's by $e^{-v}$" if halved else "and each right row's is left alone" }}. Last, all are rescaled to add up to 1.

parts:
  - id: error
    kind: number
    places: 3
    ask: What is the stump's error $\epsilon$?
    answer: epsilon
    hints:
      - Find the rows where the stump's class is not the true one.
      - Add up their weights.
    working:
      - >-
        Compare the last two columns. They differ in {{ plural(len(missed), 'row', 'rows') }} {{ [f"{row + 1}" for row in missed] }},
        so the stump gets {{ step(len(missed), 'the number of rows that the stump gets wrong') }} wrong.
      - >-
        Their total weight is $\epsilon = {% if len(missed) > 1 %}{{ added([old[row] for row in missed]) }} = {% endif %}{{ step(sum([old[row] for row in missed])) }}$.
    mistakes:
      counts-rows:
        gives: len(missed) / n
        when: not equal
        did: counted rows and ignored their weights
        say: That is the share of the rows that are wrong. The rows have different weights, so add the weights.
      right-rows:
        gives: 1 - epsilon
        did: added up the right rows, not the wrong ones
        say: That is the weight of the rows that the stump gets right.

  - id: vote
    kind: number
    places: 3
    tolerance: working
    ask: What is its vote $v$?
    answer: factor * ln((1 - error) / error)
    hints:
      - First divide the weight of the right rows by that of the wrong rows.
      - The logarithm is the natural one, to base $e$.
    working:
      - >-
        Divide the right rows' weight by the wrong rows': $\frac{1 - \epsilon}{\epsilon} = {{ 1 - error }} \div {{ error }} =
        {{ step((1 - error) / error, 'the ratio $(1 - \epsilon) / \epsilon$') }}$.
      - >-
        {% if halved %}Take its natural logarithm, and halve that: $v \approx {{ step(ln((1 - error) / error) / 2) }}$.
        {% else %}Take its natural logarithm: $v \approx {{ step(ln((1 - error) / error)) }}$.{% endif %}
    mistakes:
      wrong-half:
        gives: 2 * vote if halved else vote / 2
        did: used the other convention for the half
        say: >-
          That is the vote {{ 'without' if halved else 'with' }} a factor of $\frac{1}{2}$. Books differ, so use the formula in the question.
      sign-flipped:
        gives: -vote
        did: got a sign the wrong way round
        say: That comes from the fraction upside down. A stump that is right more often than not has a positive vote.
      wrong-base:
        gives: vote / ln(10)
        did: used the wrong base for a logarithm
        say: That comes from a logarithm to base 10. Use the natural one, the ln key.
      counts-rows:
        gives: factor * ln((n - len(missed)) / len(missed))
        when: not equal and abs(len(missed) / n - epsilon) > 0.02
        did: counted rows and ignored their weights
        say: That comes from the share of the rows that are wrong. Use their total weight.

  - id: weights
    kind: list
    places: 3
    tolerance: 0.005
    length_stated: yes
    ask: After rescaling, what are the weights of row {{ wrong_row + 1 }} and of row {{ right_row + 1 }}?
    answer: "[old[wrong_row] / (2 * error), old[right_row] / (2 * (1 - error))]"
    hints:
      - Multiply every row's weight by its factor, and find the new total.
      - Divide each new weight by that total.
    working:
      - >-
        {% if halved %}A wrong row is multiplied by $e^{2v}$ times as much as a right one. Rescaling keeps only that ratio, so leave the
        right rows alone, and multiply the wrong ones by $e^{2v} = \frac{1 - \epsilon}{\epsilon} = {{ (1 - error) / error }}$.
        {% else %}The wrong rows are multiplied by $e^v = \frac{1 - \epsilon}{\epsilon} = {{ (1 - error) / error }}$.{% endif %}
        They then weigh ${{ error }} \times {{ (1 - error) / error }} = {{ 1 - error }}$ together, just as the right rows do. So after rescaling
        the wrong rows' total weight is {{ step(1 / 2, 'the total weight of the wrong rows after rescaling') }}, and so is the right rows'.
      - >-
        Row {{ wrong_row + 1 }} is wrong, and keeps its share of the wrong rows' half: ${{ old[wrong_row] }} \div {{ error }} \times {{ 1 / 2 }} =
        {{ step(old[wrong_row] / error * (1 / 2), f"the new weight of row {wrong_row + 1}") }}$.
      - >-
        Row {{ right_row + 1 }} is right, and keeps its share of the other half: ${{ old[right_row] }} \div {{ 1 - error }} \times {{ 1 / 2 }} =
        {{ step(old[right_row] / (1 - error) * (1 / 2), f"the new weight of row {right_row + 1}") }}$.
    mistakes:
      not-normalised:
        gives: "[old[wrong_row] * exp(vote), old[right_row] * exp(-vote if halved else 0)]"
        did: left the weights without rescaling
        say: Those are the weights before rescaling. Divide each by the new total of all the rows.
      weights-reversed:
        gives: >-
          [raw / (error ** 2 / (1 - error) + 1 - error) for raw in [old[wrong_row] * error / (1 - error), old[right_row]]]
        did: made the wrong rows lighter
        say: That makes the wrong rows lighter. They grow heavier, so that the next stump attends to them.

lesson: AdaBoost gives a better stump a bigger vote, and reweights so that the rows it got wrong hold half of all the weight.

examples:
  - {case: with-half, equal: yes, n: 10, missed: [0, 1, 2], wrong_row: 0, right_row: 5, expect: {error: 0.3, vote: ln(7/3) / 2, weights: [1/6, 1/14]}}
  - {case: without-half, equal: no, n: 5, old: [0.1, 0.2, 0.3, 0.25, 0.15], missed: [1], wrong_row: 1, right_row: 0,
     expect: {error: 0.2, vote: ln(4), weights: [1/2, 1/16]}}
