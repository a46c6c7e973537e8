id: boost-round
title: One round of boosting
skill: rounds
level: 3
terms: [boosting, residual, learning rate, leaf, node, squared error, gain, minimum gain, minimum leaf size]
cases: {mean-start: 19, zero-start: 19, refused: 43, shrunk-gain-short: 19}

draw:
  # What is predicted, the group with the higher targets, and the other group.
  story: >-
    pick([['days in hospital', 'Had surgery', 'No surgery'], ['hours to repair', 'Needs parts', 'Needs none'],
    ['claims in thousands', 'Towed', 'Not towed'], ['weeks to sell a house', 'Rural', 'In town']])
  too_small: case == 'refused' and chance(2 / 5)
  sizes: shuffled(pick([[1, 3], [1, 4], [2, 3], [2, 4]] if too_small else [[2, 2], [2, 2], [3, 3], [2, 4], [2, 3]]))
  centre: between(5, 9)
  means: means_around(centre, sizes[0], sizes[1], widest=8)
  setting: story if means[0] > means[1] else [story[0], story[2], story[1]]
  first: sorted(with_mean(means[0], sizes[0], 2))
  second: sorted(with_mean(means[1], sizes[1], 2))
  from_zero: case == 'zero-start' or (case != 'mean-start' and chance(1 / 2))
  start: 0 if from_zero else centre
  rate: pick([0.5, 0.5, 0.2, 0.1])
  min_leaf: min(sizes) + 1 if too_small else between(1, min(sizes))
  gain: gain_from_means(first, second)
  gamma:
    refused: between(1, gain - 1) if too_small else floor(gain) + between(1, 6)
    shrunk-gain-short: between(floor(rate * gain) + 1, ceil(gain) - 1)
    else: between(1, max(1, floor(rate * gain)))
  # What the leaves hold if the split is made, and if it is not.
  split_values: "[means[0] - start, means[1] - start]"
  root_values: "[centre - start, centre - start]"
  made: min(sizes) >= min_leaf and gain >= gamma
  values: split_values if made else root_values
  before: sum([(y - start) ** 2 for y in first + second])
require:
  - min(first + second) >= 1 and gain >= 6 and whole(gain)
verify:
  - allowed == (grow([y - start for y in first + second], [0] * sizes[0] + [1] * sizes[1], min_leaf, gamma, 2).tree.leaves == 2)
  - >-
    predictions == [(1 - rate) * start + rate * mean(group if allowed else first + second) for group in [first, second]]
  # Each leaf takes η(2 − η) of what its whole value would take off the RSS.
  - rss == before - rate * (2 - rate) * sum([size * value ** 2 for size, value in zip(sizes, values)])
given: {first: first, second: second, start: "'zero' if from_zero else 'mean'", rate: rate, min_leaf: min_leaf, gamma: gamma}

text: |
  A boosted model predicts {{ setting[0] }}. It starts by predicting {{ '0' if from_zero else 'the mean target' }} for every row.

  {{ table(['Group', 'Targets'], [[setting[1], f"{first}"], [setting[2], f"{second}"]]) }}

  Round one fits a tree to the residuals, and its only possible split separates the two groups. That needs at least
  {{ min_leaf }} row(s) in each leaf, and a gain (the fall in the residuals' squared error) of at least $\gamma = {{ gamma }}$.
  If it is rejected, the tree is one leaf. Either way, the model adds each leaf's mean residual, times the learning rate of {{ rate }}.

parts:
  - id: allowed
    kind: yesno
    words: [allowed, rejected]
    ask: Is the split allowed?
    answer: min(sizes) >= min_leaf and gain >= gamma
    hints:
      - Check both controls. The learning rate comes in only after the tree has grown.
      - Taking the same start from every target does not change a split's gain.
    working:
      - >-
        The smaller group has {{ step(min(sizes), 'the number of rows in the smaller group') }} row(s), and a leaf needs {{ min_leaf }}.
        {% if too_small %}So the split is rejected, whatever it would gain.{% endif %}
      - |
        {% if not too_small %}
        Every residual is its target less the same start, so the groups' mean residuals are as far apart as their mean targets.
        That gap is ${{ max(means) }} - {{ min(means) }} = {{ step(max(means) - min(means), "the gap between the two groups' means") }}$.
        ---
        The gain is $\frac{n_1 \times n_2}{n} \times \text{gap}^2 = {{ frac(f"{sizes[0]} \times {sizes[1]}", sum(sizes)) }} \times {{ max(means) - min(means) }}^2
        = {{ step(gain, "the split's gain", by=sizes[0] * sizes[1] / sum(sizes) * (max(means) - min(means)) ** 2) }}$.
        ---
        It is compared with $\gamma$ before any shrinking: ${{ versus(gain, gamma) }}$, so the split is {{ 'allowed' if made else 'rejected' }}.
        {% endif %}
    mistakes:
      shrinks-gain:
        gives: min(sizes) >= min_leaf and rate * gain >= gamma
        did: shrank the gain by the learning rate
        say: The gain times {{ rate }} would fall short of $\gamma$, but the controls act before the learning rate does.
      gain-overrides:
        gives: gain >= gamma
        did: let a large gain override another control
        say: The gain is enough, but one group has fewer than {{ min_leaf }} rows. A split must pass both controls.
      any-gain-passes:
        gives: min(sizes) >= min_leaf
        did: let any gain pass, however small
        say: Both groups are big enough, but the gain must also reach $\gamma = {{ gamma }}$.

  - id: predictions
    kind: list
    length_stated: yes
    ask: After round one, what does the model predict for “{{ setting[1] }}”, and for “{{ setting[2] }}”?
    answer: "[start + rate * value for value in (split_values if allowed else root_values)]"
    hints:
      - Find the start, and take it from each target to get the residuals.
      - Multiply each leaf's mean residual by the learning rate, and add the start back.
    working:
      - |
        {% if not from_zero %}
        The start is the mean target, $({{ added(first + second) }}) \div {{ sum(sizes) }} = {{ step(start, 'the starting prediction', by=sum(first + second) / sum(sizes)) }}$.
        ---
        {% endif %}
        {% for name, group, value in zip(setting[1:], [first, second], values) %}
        {% set held = group if made else first + second %}
        {% if made or loop.first %}
        {{ f"The leaf “{name}”" if made else 'The tree is one leaf, which' }} holds the residuals {{ [y - start for y in held] }}. Their mean is
        ${{ sum(held) - start * len(held) }} \div {{ len(held) }} = {{ step(value, f"the mean residual for “{name}”" if made else "the mean residual of all the rows", by=sum([y - start for y in held]) / len(held)) }}$.
        ---
        {% endif %}
        {% endfor %}
        Shrink the leaf's value by the learning rate, and add it to the start.

        {% for name, value in zip(setting[1:], values) %}
        - {{ name }}: ${{ start }} + {{ rate }} \times {{ value }} = {{ step(start + rate * value, f"the new prediction for “{name}”") }}$
        {% endfor %}
    mistakes:
      rate-ignored:
        gives: "[start + value for value in values]"
        when: made or from_zero
        did: left out the learning rate
        say: That adds each leaf's whole value. Multiply it by the learning rate, {{ rate }}, first.
      drops-start:
        gives: "[rate * value for value in values]"
        when: not from_zero
        did: gave the update without the start
        say: That is only what this round adds. Add it to the starting prediction.
      fits-targets:
        gives: "[start + rate * (value + start) for value in values]"
        when: not from_zero
        did: fitted a tree to the targets, not the residuals
        say: That uses the mean target in each leaf. The tree is fitted to the residuals, so take the start off first.
      splits-anyway:
        gives: "[start + rate * value for value in split_values]"
        when: not made
        did: used a split that is rejected
        say: That is what the split would give. A rejected split leaves one leaf, which holds every row.

  - id: rss
    kind: number
    ask: After round one, what is the total of the model's squared residuals?
    answer: sum([(y - predictions[0]) ** 2 for y in first]) + sum([(y - predictions[1]) ** 2 for y in second])
    hints:
      - Take each row's new prediction from its target.
      - Square those new residuals, and add them all.
    working:
      - |
        {% for name, group, prediction in zip(setting[1:], [first, second], predictions) %}
        For “{{ name }}”, take {{ prediction }} from each target, square and add: ${{ squares([y - prediction for y in group]) }} =
        {{ step(sum([(y - prediction) ** 2 for y in group]), f"the total of the squared residuals for “{name}”") }}$.
        ---
        {% endfor %}
      - >-
        Add the two groups: ${{ added([sum([(y - prediction) ** 2 for y in group]) for group, prediction in zip([first, second], predictions)]) }} =
        {{ step(sum([sum([(y - prediction) ** 2 for y in group]) for group, prediction in zip([first, second], predictions)])) }}$.
    mistakes:
      rate-ignored:
        gives: sse(first) + sse(second) if made else sse(first + second)
        when: made or from_zero
        did: left out the learning rate
        say: That is the total if each leaf's whole value were added. Use the predictions that the learning rate gives.
      before-the-round:
        gives: before
        when: made or from_zero
        did: used the residuals from before the round
        say: That is the total for the starting prediction. Work out the residuals again, from the new predictions.
      mean-not-sum:
        gives: rss / sum(sizes)
        did: used a mean in place of a total
        say: That is the mean over the {{ sum(sizes) }} rows. The question asks for the total.

lesson: A round grows its tree on the residuals under the controls, and then adds the learning rate times each leaf's mean residual.

examples:
  - {case: mean-start, too_small: no, sizes: [2, 2], centre: 7, means: [1, 13], first: [0, 2], second: [10, 16], from_zero: no, rate: 0.5, min_leaf: 1, gamma: 10,
     expect: {allowed: yes, predictions: [4, 10], rss: 56}}
  - {case: refused, too_small: no, sizes: [2, 2], centre: 7, means: [1, 13], first: [0, 2], second: [10, 16], from_zero: yes, rate: 0.5, min_leaf: 1, gamma: 150,
     expect: {allowed: no, predictions: [3.5, 3.5], rss: 213}}
