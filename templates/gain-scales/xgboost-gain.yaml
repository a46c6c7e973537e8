id: xgboost-gain
title: XGBoost's gain with λ
skill: gain-scales
level: 4
terms: [residual, node, leaf, child, squared error, gain, learning rate, XGBoost]
cases: {passes: 48, fails-through-lambda: 31, negative-gain: 21}

draw:
  sizes: "[between(2, 4), between(2, 4)]"
  lam: pick([1, 1, 2, 2, 3, 4])
  # The leaf values come first, so that both children's scores are friendly.
  left_target: pick([-1, 1, 1]) * between(1, 6, 1 if (sizes[0] + lam) % 2 == 1 else 0.5)
  right_target:
    negative-gain: round(left_target) + between(-1, 1)
    else: round(left_target) + pick([-1, 1]) * between(2, 7)
  left: sorted(with_mean(left_target * (sizes[0] + lam) / sizes[0], sizes[0]))
  right: sorted(with_mean(right_target * (sizes[1] + lam) / sizes[1], sizes[1]))
  groups: [left, right, left + right]
  scores: "[similarity(group, lam) for group in groups]"
  raised: scores[0] + scores[1] - scores[2]
  plain_gain: split_gain(left, right)
  gamma:
    passes: between(raised * 0.55, raised * 0.95)
    fails-through-lambda: between(raised * 1.05, min(raised + 15, plain_gain * 0.95))
    negative-gain: between(1, 8)
  unsummed: "[sum([r ** 2 for r in group]) / (len(group) + lam) for group in groups]"
require:
  - max([abs(value) for value in left + right]) <= 15
  - friendly(scores)
  - friendly(raised)
  - raised <= -1 if case == 'negative-gain' else raised >= 2
  - plain_gain > 0
  - case != 'fails-through-lambda' or friendly(plain_gain)
  - sum(left + right) != 0
verify:
  # The penalty acts as λ more rows with a residual of 0, and the gain is the drop in their error.
  - gain == sse(left + right + [0] * lam) - sse(left + [0] * lam) - sse(right + [0] * lam)
  # At the best value, the slope of the penalised error is 0.
  - sum([r - left_value for r in left]) == lam * left_value
given: [left, right, lam, gamma]

text: |
  XGBoost is fitting a tree under squared error. A split would send the residuals {{ left }} to the left
  child, and {{ right }} to the right child.

  With the penalty $\lambda = {{ lam }}$, a node with $n$ rows whose residuals add up to $G$ has the score
  $\frac{G^2}{n + \lambda}$. A split's gain, as the library reports it, is the two children's scores added,
  less the parent's. The split passes if its gain is at least $\gamma = {{ gamma }}$.

  A leaf's value is the mean of its residuals, worked out as if the leaf also held $\lambda$ extra rows,
  each with a residual of 0.

parts:
  - id: gain
    kind: number
    ask: What is the gain of this split?
    answer: xgboost_gain(left, right, lam)
    hints:
      - There are three nodes to score. Which residuals does the parent hold?
      - For each node, add up its residuals first, and square only that total.
    working:
      - |
        {% for name, group, score in zip(['The left child', 'The right child', 'The parent'], groups, scores) %}
        **{{ name }}** has {{ len(group) }} rows and $G = {{ added([sum(left), sum(right)] if loop.last else group) }} = {{ sum(group) }}$.
        Its score is ${{ frac(f"{sum(group)}^2", f"{len(group)} + {lam}") }} = {{ score }}$.
        ---
        {% endfor %}
      - >-
        The children take the parent's place, so the gain is ${{ scores[0] }} + {{ scores[1] }} - {{ scores[2] }} = {{ gain }}$.
        {% if gain < 0 %}It is negative because two leaves pay the penalty twice, and their values are too alike to make up for that.{% endif %}
    mistakes:
      lambda-ignored:
        gives: plain_gain
        say: >-
          That is the plain drop in squared error, which is the gain when $\lambda = 0$. Add $\lambda = {{ lam }}$
          to the number of rows in each of the three scores.
      half-factor:
        gives: gain / 2
        say: >-
          That is half the gain. XGBoost's tutorial writes a factor of $\frac{1}{2}$ in front, but the
          library leaves it out of the gain that it reports and compares with $\gamma$.
      squares-before-sum:
        gives: unsummed[0] + unsummed[1] - unsummed[2]
        say: >-
          {% set at = index([one != other for one, other in zip(scores, unsummed)], yes) %}
          You squared each residual and then added. Add first, and square the total: for the
          {{ ['left child', 'right child', 'parent'][at] }} that is ${{ sum(groups[at]) }}^2$, not ${{ squares(groups[at]) }}$.
      children-only:
        gives: scores[0] + scores[1]
        say: >-
          That is the two children's scores added up. They take the parent's place, so take away the
          parent's score, {{ scores[2] }}.

  - id: passes
    kind: yesno
    words: [passes, fails]
    ask: Does the split pass?
    answer: gain >= gamma
    hints:
      - XGBoost judges a split by its own gain, with $\lambda$ in it.
      - Compare that gain, sign and all, with $\gamma$.
    working:
      - >-
        Compare the gain with $\gamma$: ${{ versus(gain, gamma) }}$, so the split {{ 'passes' if passes else 'fails' }}.
        {% if gain < 0 %}A negative gain would fail even with $\gamma = 0$.
        {% elif not passes %}With $\lambda = 0$ the gain would be {{ plain_gain }}, which would pass, so it is the penalty that stops this split.{% endif %}
    mistakes:
      lambda-ignored:
        gives: plain_gain >= gamma
        when: not passes
        say: >-
          The plain drop in squared error would reach $\gamma = {{ gamma }}$, but XGBoost uses the gain with
          $\lambda = {{ lam }}$ in it, which is smaller here.
      half-factor:
        gives: gain / 2 >= gamma
        say: >-
          Half the gain would fall short of $\gamma = {{ gamma }}$, but the library compares the whole gain,
          {{ gain }}, with it.

  - id: left_value
    kind: number
    ask: If the split were made, what would the left leaf's value be, before any learning rate is applied?
    answer: sum(left) / (len(left) + lam)
    hints:
      - With no penalty the value is the plain mean. The penalty pulls it towards zero.
      - Write out the left residuals, and put {{ lam }} zero(s) after them. What does that change, the total or the count?
    working:
      - >-
        Counting in {{ lam }} more row(s) with a residual of 0 leaves the total $G$ as it is, and adds {{ lam }} to
        the number of rows. So a leaf's value is $\frac{G}{n + \lambda}$.
      - For the left leaf that is ${{ frac(sum(left), f"{len(left)} + {lam}") }} = {{ left_value }}$, which is nearer to 0 than its plain mean.
    mistakes:
      lambda-ignored:
        gives: mean(left)
        say: >-
          That is the plain mean of the left residuals. The penalty shrinks it, so divide their total by
          ${{ len(left) }} + {{ lam }}$, not by {{ len(left) }}.

lesson: XGBoost adds $\lambda$ to each node's row count, which shrinks leaf values and changes the gain that is compared with $\gamma$.

examples:
  # 4/3 + 784/5 - 900/7
  - {left: [0, 2], right: [4, 6, 8, 10], lam: 1, gamma: 40, expect: {gain: 3104/105, passes: no, left_value: 2/3}}
  - {left: [0, 2], right: [4, 6, 8, 10], lam: 0, gamma: 40, expect: {gain: 48, passes: yes, left_value: 1}}
  # 16 + 25 - 54
  - {left: [3, 5], right: [4, 6], lam: 2, gamma: 1, expect: {gain: -13, passes: no, left_value: 2}}
