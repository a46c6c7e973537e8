id: validation-curve
title: Reading the two error curves
skill: validation
level: 2
terms: [leaf, MSE, pruning, training rows, validation rows, training error, validation error, overfit, underfit]
settings: [claims, house-prices, patients]
cases: {overfits: 35, best: 30, underfits: 35}

draw:
  # A real pruning path on 20 rows: cutting one leaf at α adds α/20 to the training MSE.
  fees: running([between(2, 3)] + [between(1, 2) for _ in range(5)])
  starts: "[0] + [20 * fee for fee in fees]"
  training: running([between(1, 8)] + fees)
  lowest: between(2, 4)
  # The validation rows may happen to vary less, so that small trees do better on them than in training.
  dips: chance(2 / 5)
  bottom: training[lowest] + (pick([3, 5]) if dips else between(5, 9))
  falls: reversed(running([bottom] + [between(4, 7) for _ in range(lowest)]))
  extras: "[-2, -2, -2, -2, -4, -4] if dips else [between(0, 2) for _ in fees]"
  validation: falls + running([bottom] + [fee + extra for fee, extra in zip(fees, extras)][lowest:])[1:]
  marked:
    overfits: between(0, lowest - 1)
    best: lowest
    underfits: between(lowest + 1, 5)
  mark: (starts[marked] + starts[marked + 1]) / 2
  names: shuffled(['A', 'B'])
  curve_a: validation if names[0] == 'A' else training
  curve_b: training if names[0] == 'A' else validation
  here: count([start <= mark for start in starts]) - 1
  best_at: index(validation, min(validation))
verify:
  - (curve == 'A') == any([later < earlier for earlier, later in pairs(curve_a)])
  - (fit == 'overfits') == (min(validation[here:]) < validation[here])
  - (fit == 'underfits') == (min(validation[:here + 1]) < validation[here])
given: [starts, curve_a, curve_b, mark]

phrases:
  fee_and_size(): >-
    $\alpha$ is a fee for each leaf, so a higher $\alpha$ gives a
    {{ step(no, 'Does a higher α give a tree with more leaves?', shown='smaller tree') }}.

text: |
  A tree for {{ setting('targets') }} is pruned with a rising fee $\alpha$ for each leaf. One curve shows the pruned
  tree's MSE on the training rows, and the other on the validation rows.

  {{ chart('α', 'MSE', [series('steps', starts, curve_a, 'Curve A'), series('steps', starts, curve_b, 'Curve B')], [[mark, f"α = {mark}"]]) }}

parts:
  - id: curve
    kind: choice
    ask: Which curve is the validation error?
    shuffle: no
    options:
      name in ['A', 'B']: Curve {{ name }}
    answer: names[0]
    hints:
      - As $\alpha$ rises, does the tree get bigger or smaller?
      - Could cutting off a split ever make the tree fit its own training rows better?
    working:
      - "{{ fee_and_size() }} Each step in the curves is one more cut."
      - >-
        Every split was made because it lowered the training error, so a cut can
        {{ step(no, 'Can cutting off a split ever lower the training error?', shown='never') }} lower that error.
      - >-
        Curve {{ names[1] }} only rises, from {{ training[0] }}
        to {{ training[-1] }}, so it can be the training error.
      - >-
        Curve {{ names[0] }} falls from {{ validation[0] }} to {{ min(validation) }} before it rises, so it
        must be the validation error. The first cuts remove splits that only fitted noise, and later
        ones remove real pattern. This U shape is usual, though not guaranteed.
      - >-
        {% if validation[-1] < training[-1] %}Curve {{ names[0] }} ends below the other, which can happen by chance: a very small
        tree fits little noise, and the validation rows may vary less. Go by the shape, not the height.{% endif %}
    mistakes:
      training-picks:
        gives: names[1]
        did: went by the training error
        say: >-
          Curve {{ names[1] }} is lowest at $\alpha = 0$ and only rises, as training error does. The
          other curve falls at first, which only an error on unseen rows can do.

  - id: fit
    kind: choice
    ask: How does the tree at the marked fee, $\alpha = {{ mark }}$, compare with the other trees on the chart?
    shuffle: no
    options:
      overfits: It overfits.
      best: It is the best.
      underfits: It underfits.
    answer: overfits if here < best_at else best if here == best_at else underfits
    hints:
      - Judge a tree by its error on rows that it was not grown on. Where is that error lowest?
      - Trees to the left on the chart have more leaves, and trees to the right have fewer. Which way would you move from the mark, if at all?
    working:
      - "{{ fee_and_size() }}"
      - >-
        Judge by the validation error, which is curve {{ names[0] }}, the one that falls at first. To the left of the mark, it
        {{ step(best_at < here, 'Is the validation error lower anywhere to the left of the mark?', shown='is lower in places' if best_at < here else 'is never lower') }}.
        To the right, it
        {{ step(best_at > here, 'Is the validation error lower anywhere to the right of the mark?', shown='is lower in places' if best_at > here else 'is never lower') }}.
      - >-
        The validation error is lowest, at {{ min(validation) }}, for
        $\alpha$ from {{ starts[best_at] }} up to {{ starts[best_at + 1] }}.
        {{ chart('α', 'MSE', [series('steps', starts, validation, 'Validation'), series('steps', starts, training, 'Training')], [[mark, f"α = {mark}"]], [[min(validation), 'lowest']]) }}
      - >-
        {% if fit == 'best' %}The mark, $\alpha = {{ mark }}$, is on that step. Both bigger and smaller
        trees do worse on the validation rows, so this tree is the best.
        {% elif fit == 'overfits' %}The mark, $\alpha = {{ mark }}$, is to the left of that, where the
        validation error is {{ validation[here] }}. The fee is too low, so the tree keeps too many leaves and
        follows noise. It overfits.
        {% else %}The mark, $\alpha = {{ mark }}$, is to the right of that, where the validation error is
        {{ validation[here] }}. The fee is too high, so the tree has too few leaves to follow the real
        pattern. It underfits.{% endif %}
    mistakes:
      dial-reversed:
        gives: underfits if fit == overfits else overfits
        when: fit != best
        did: turned the control the wrong way
        say: >-
          That would be so if a higher $\alpha$ gave a bigger tree. But $\alpha$ is a fee for each leaf, so
          the trees get smaller to the right, and a tree that overfits is one with too many leaves.
      training-picks:
        gives: best if here == 0 else underfits
        did: went by the training error
        say: >-
          {% if here == 0 %}The training error is lowest here, at {{ training[0] }}, but it always is for the biggest tree.{% else %}The
          training error has risen from {{ training[0] }} to {{ training[here] }}, but every cut here raises it.{% endif %}
          Judge the fit by the validation error.

lesson: Training error never falls as $\alpha$ rises, while validation error usually makes a U, with overfitting to its left and underfitting to its right.

examples:
  - starts: [0, 20, 40, 80, 100]
    training: [2, 3, 5, 9, 14]
    validation: [20, 16, 12, 15, 19]
    names: "['B', 'A']"
    mark: 90
    expect: {curve: "'B'", fit: underfits}
  - starts: [0, 20, 40, 80, 100]
    training: [2, 3, 5, 9, 14]
    validation: [20, 16, 12, 15, 19]
    names: "['A', 'B']"
    mark: 30
    expect: {curve: "'A'", fit: overfits}
