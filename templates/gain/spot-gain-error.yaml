id: spot-gain-error
title: Check a worked gain
skill: gain
level: 3
terms: [residual, node, child, squared error, gain]
settings: [claims, house-prices, patients]
cases: {wrong-total: 36, uncentred-parent: 22, children-only: 20, no-slip: 22}

draw:
  sizes: shuffled(pick([[2, 2], [2, 3], [3, 3], [3, 3], [2, 4], [2, 4], [4, 4], [4, 4]]))
  means: means_around(between(-2, 6), sizes[0], sizes[1])
  left: sorted(with_mean(means[0], sizes[0]))
  right: sorted(with_mean(means[1], sizes[1]))
  slip:
    wrong-total: pick([1, 1, 3, 4])
    uncentred-parent: 2
    children-only: 5
    no-slip: none
  shift: pick([-1, 1])
  # What the student wrote for the parent and each child, with the slip carried through.
  groups: [left + right, left, right]
  totals: "[sum(group) + (shift * len(group) if slip == at else 0) for group, at in zip(groups, [1, 3, 4])]"
  centres: "[total / len(group) for total, group in zip(totals, groups)]"
  gaps: >-
    [[value - (0 if slip == at else centre) for value in group]
    for group, centre, at in zip(groups, centres, [2, 0, 0])]
  errors: "[sum([gap ** 2 for gap in row]) for row in gaps]"
  claimed: errors[1] + errors[2] if slip == 5 else errors[0] - errors[1] - errors[2]
  slipped: groups[0 if slip in [none, 1, 2, 5] else slip - 2]
  from_mses: sse(left + right) / len(left + right) - sse(left) / len(left) - sse(right) / len(right)
require:
  - max([abs(value) for value in left + right]) <= 12
  # With a mean of 0, leaving it out would be no slip.
  - sum(left + right) != 0
  - claimed > 0
  - split_gain(left, right) / len(left + right) not in [mean(left + right), mean(left), mean(right)]
verify:
  - gain == gain_from_means(left, right)
  - (claimed == gain) == (step == none)
given: [left, right, totals, centres, gaps, errors, claimed]

phrases:
  mean_line(at): >-
    ${{ added(groups[at]) }} = {{ totals[at] }}$, so its mean is
    ${{ totals[at] }} \div {{ len(groups[at]) }} = {{ centres[at] }}$

text: |
  {{ residuals_split(left, right) }} {{ gain_meaning() }}

  A student works out the gain with at most one slip, which later steps carry forward.

  **Step 1.** The parent's total is {{ mean_line(0) }}.

  **Step 2.** The parent's squared error is $S_P = {{ squares(gaps[0]) }} = {{ errors[0] }}$.

  **Step 3.** The left child's total is {{ mean_line(1) }} and $S_L = {{ squares(gaps[1]) }} = {{ errors[1] }}$.

  **Step 4.** The right child's total is {{ mean_line(2) }} and $S_R = {{ squares(gaps[2]) }} = {{ errors[2] }}$.

  **Step 5.** The gain is ${{ added(errors[1:]) if slip == 5 else join(errors, ' - ') }} = {{ claimed }}$.

parts:
  - id: step
    kind: choice
    ask: Which is the first step that is wrong, if any?
    options:
      number in range(1, 6): Step {{ number }}
    shuffle: no
    otherwise: No step is wrong
    answer: slip
    hints:
      - Work each step out yourself before you read the student's version. Check the method as well as the sums.
      - Start by adding up the residuals. Then ask what is being squared, and what the last step measures.
    working:
      - >-
        **Step 1.** Add the parent's residuals afresh:
        ${{ added(left + right) }} = {{ step(sum(left + right), "the true total of the parent's residuals") }}$.
        {% if slip == 1 %}The student has {{ totals[0] }}, so step 1 is wrong. The mean is {{ mean(slipped) }}, not {{ centres[0] }}.
        {% else %}The mean is then {{ centres[0] }}, so step 1 is right.{% endif %}
      - >-
        {% if slip != 1 %}{% set distances = [value - centres[0] for value in left + right] %}
        **Step 2.** Take the mean of {{ centres[0] }} from each residual, then square and add: ${{ squares(distances) }} =
        {{ step(sum([distance ** 2 for distance in distances]), "the parent's true squared error") }}$.
        {% if slip == 2 %}The student squares the residuals themselves, so step 2 is wrong.
        {% else %}So step 2 is right.{% endif %}{% endif %}
      - |
        {% for number, side, group in [[3, 'left', left], [4, 'right', right]] %}
        {% if slip == none or slip >= number %}
        **Step {{ number }}.** Add the {{ side }} child's residuals afresh:
        ${{ added(group) }} = {{ step(sum(group), f"the true total of the {side} child's residuals") }}$.
        {% if slip == number %}
        The student has {{ totals[number - 2] }}, so step {{ number }} is wrong. The mean is {{ mean(group) }}, not {{ centres[number - 2] }}.
        {% else %}
        The mean is then {{ mean(group) }}, and the squared error about it is {{ sse(group) }}, so step {{ number }} is right.
        {% endif %}
        {% endif %}
        ---
        {% endfor %}
      - >-
        {% if slip in [none, 5] %}**Step 5.** A gain is the error that the split removes, so it
        {{ step(no, 'Is a gain the error that is still left after the split?', shown='is not') }} the error that is left.
        {% if slip == 5 %}The student adds up what is left in the children, so step 5 is wrong.
        {% else %}The student takes both children's errors from the parent's, which is right. No step is wrong.{% endif %}
        {% else %}Step 5 uses the right method, and is off only because it is given a wrong number.{% endif %}
    mistakes:
      trusts-working:
        gives: none
        did: trusted working that has a slip
        say: >-
          There is a slip.
          {% if slip in [2, 5] %}The sums are all right, so ask of each step whether it works out the right thing.
          {% else %}Each line follows from the one before, so do the sums yourself, starting from the residuals.{% endif %}
      blames-later-step:
        gives: 5
        when: slip != none
        did: blamed a step that only carries a slip forward
        say: >-
          The gain of {{ claimed }} is wrong, but step 5 does the right thing with the numbers that it is
          given. Look for where a wrong number first appears.
      blames-next-step:
        gives: 2
        when: slip == 1
        did: blamed the step after the slip
        say: >-
          That squared error is wrong, but the step does the right thing with the numbers that it is given.
          Look for where a wrong number first appears.

  - id: gain
    kind: number
    ask: What is the true gain of this split?
    answer: split_gain(left, right)
    hints:
      - Rely only on the numbers that you have checked yourself.
      - Find the squared error of the parent and of each child, each about its own mean.
    working:
      - "{{ gain_steps(left, right) }}"
    mistakes:
      trusts-working:
        gives: claimed
        when: slip != none
        did: trusted working that has a slip
        say: >-
          That is the student's result, but the working has a slip in it. Work the gain out again from
          the residuals.
      children-only:
        gives: sse(left) + sse(right)
        when: sse(left) + sse(right) not in [gain, claimed]
        did: gave the children's error in place of the gain
        say: >-
          That is the error still left in the two children, ${{ sse(left) }} + {{ sse(right) }}$.
          The gain is what the split removes, so take it from the parent's error.
      mean-not-sum:
        gives: gain / len(left + right)
        when: gain / len(left + right) not in [claimed, sse(left) + sse(right), sse(left), sse(right)]
        did: used a mean in place of a total
        say: >-
          That is the gain divided by the {{ len(left + right) }} {{ nouns() }}. Squared error is a total
          here, so do not average it.
      mse-gain:
        gives: from_mses
        when: from_mses not in [claimed, sse(left) + sse(right), sse(left), sse(right), gain / len(left + right)]
        did: worked out a gain from mean squared errors
        say: >-
          That is what you get if each node's squared error is divided by its {{ nouns() }}. Squared error is a
          total here, so add the squares and do not divide.

lesson: One early slip spoils every later line, so check working from the top, both its method and its sums.

examples:
  # Adding these up to 32, not 28, gives a parent's error of 80 and a gain of 60.8.
  - {left: [0, 0, 0], right: [4, 4, 4, 8, 8], slip: 1, shift: 0.5, expect: {step: 1, gain: 58.8}}
  - {left: [0, 2], right: [4, 6, 8, 10], slip: 5, expect: {step: 5, gain: 48}}
  - {left: [1, 1, 1], right: [5, 5, 5], slip: none, expect: {step: none, gain: 24}}
