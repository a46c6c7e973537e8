id: rate-and-rounds
title: What the learning rate and the rounds change
skill: dials
level: 2
terms: [boosting, learning rate, residual, root, leaf, leaf cap, minimum leaf size, minimum gain, gain, training error, validation error, overfit]
cases: {rate-changes: 29, rounds-change: 25, control-changes: 46}

draw:
  subject: pick(['house prices', 'the cost of claims', 'hospital stays', 'delivery times'])
  rate: pick([0.1, 0.2, 0.3, 0.5])
  cap: between(3, 8)
  spacing: pick([4, 5, 6, 8, 10, 12, 20])
  rounds: 5 * spacing
  checked: "[spacing * turn for turn in range(1, 6)]"
  training: reversed(running([between(5, 20)] + sorted([between(2, 14) for _ in range(4)])))
  lowest_at: between(0, 3)
  least: training[lowest_at] + between(3, 12)
  # The validation error falls to its least, and then rises.
  falls: "[between(1, 4) + training[at] - training[at + 1] for at in range(lowest_at)]"
  validation: reversed(running([least] + reversed(falls))) + running([least] + [between(1, 5) for _ in range(4 - lowest_at)])[1:]
  change:
    rate-changes: pick([f"The learning rate is lowered to {rate / 2}", f"The learning rate is raised to {rate + 0.2}"])
    rounds-change: pick([f"The number of rounds is raised to {2 * rounds}", f"The number of rounds is lowered to {2 * spacing}"])
    control-changes: >-
      pick([f"The leaf cap is lowered to {cap - 1}", f"A minimum leaf size of {between(10, 40, 5)} is set",
      f"A minimum gain of {between(5, 30, 5)} is set"])
verify:
  - splits == sum([len(range(1, cap)) for _ in range(rounds)])
  - all([error > validation[index(checked, stop)] for turn, error in zip(checked, validation) if turn != stop])
given: [rate, cap, rounds, checked, training, validation, change]

text: |
  A boosted model of {{ subject }} runs for {{ rounds }} rounds, with a learning rate of {{ rate }} and a
  leaf cap of {{ cap }}. Each round fits a tree to the residuals, and only then
  multiplies its predictions by the learning rate.

  {{ table(['After round'] + checked, [['Training error'] + training, ['Validation error'] + validation]) }}

parts:
  - id: splits
    kind: count
    units: [split]
    ask: At most how many splits does the whole model hold?
    answer: rounds * (cap - 1)
    hints:
      - The cap is on each tree, and each round adds one tree.
      - A tree starts as one leaf, and each split adds one more.
    working:
      - >-
        A tree has one more leaf than it has splits, so under the cap each has at most
        ${{ cap }} - 1 = {{ step(cap - 1, 'the largest number of splits in one tree') }}$ splits.
      - Each round adds a tree, so the model has at most ${{ rounds }} \times {{ cap - 1 }} = {{ step(rounds * (cap - 1)) }}$.
    mistakes:
      cap-on-ensemble:
        gives: cap - 1
        did: applied one tree's cap to the whole model
        say: That is the most for one tree. The cap starts afresh with each tree, and every round adds one.
      splits-as-leaves:
        gives: rounds * cap
        did: counted leaves in place of splits
        say: That is the most leaves that the model can have. A tree has one split fewer than it has leaves.
      one-fewer-in-all:
        gives: rounds * cap - 1
        did: took one from the leaves once, and not for each tree
        say: That takes 1 from all the leaves together. Every tree has its own root, so take 1 for each tree.
      rate-on-splits:
        gives: rate * rounds * (cap - 1)
        when: whole(rate * rounds * (cap - 1)) and rate * rounds != 1
        did: took a boosting setting for a limit on splits
        say: That multiplies by the learning rate, which shrinks predictions and removes no splits.

  - id: reshapes
    kind: yesno
    ask: "{{ change }}, and the model is fitted again. Can that change the splits of the first tree?"
    answer: case == 'control-changes'
    hints:
      - What is the first tree fitted to, and what decides which splits it may make?
      - Ask whether this setting acts while the first tree grows, or only after it.
    working:
      - The first tree is fitted to the starting residuals. Only those and the controls decide its splits.
      - >-
        {% if case == 'control-changes' %}This change is to a control, which acts while each tree grows, so the splits can change.
        {% elif case == 'rate-changes' %}The learning rate scales that tree's predictions once it has grown. Later trees can change, but not the first.
        {% else %}The number of rounds says only how many trees follow it, so its splits stay.{% endif %}
    mistakes:
      boosting-dial:
        gives: yes
        did: took a boosting setting for a limit on splits
        say: That setting plays no part until the first tree has finished growing.
      control-overlooked:
        gives: no
        did: overlooked that controls act on every tree
        say: The controls act on every tree while it grows, and the first is no exception.

  - id: stop
    kind: choice
    ask: For the original model, after which of these rounds is it best to stop?
    shuffle: no
    options:
      turn in checked: Round {{ turn }}
    answer: checked[lowest_at]
    hints:
      - The model will be used on rows that it has not seen. Which error speaks for those?
    working:
      - >-
        More rounds keep lowering the training error, even once they overfit, so go by the validation error.
        Its lowest value is {{ step(least, 'the lowest validation error') }}.
      - That comes after round {{ stop }}.
    mistakes:
      training-picks:
        gives: checked[-1]
        did: went by the training error
        say: That round has the lowest training error, but the last round always does. Go by rows that the model has not seen.

lesson: The controls shape each tree, while the learning rate and the number of rounds decide how much of the trees is added up.

examples:
  - {case: rate-changes, cap: 4, spacing: 20, lowest_at: 1, expect: {splits: 300, reshapes: no, stop: 40}}
  - {case: control-changes, cap: 8, spacing: 4, lowest_at: 3, expect: {splits: 140, reshapes: yes, stop: 16}}
