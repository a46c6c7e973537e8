id: xgboost-gain
title: XGBoost's gain with λ
skill: gain-scales
level: 4
terms: [residual, node, leaf, child, squared error, gain, learning rate, XGBoost]
settings: [flights, house-sales, patients]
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
  totals: "[sum(group) for group in groups]"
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
  XGBoost is fitting {{ setting('targets') }}, in {{ setting('unit') }}, under squared error. A split would send the
  residuals {{ left }} to the left child, and {{ right }} to the right.

  With the penalty $\lambda = {{ lam }}$, a node with $n$ {{ nouns() }} whose residuals add up to $G$ has the score
  $\frac{G^2}{n + \lambda}$. A split's gain, as the library reports it, is the two children's scores added,
  less the parent's. The split passes if its gain is at least $\gamma = {{ gamma }}$.

  A leaf's value is the mean of its residuals, as if it also held $\lambda$ extra {{ nouns() }},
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
        {% for at, name in [[0, 'left child'], [1, 'right child'], [2, 'parent']] %}
        {% set terms = totals[:2] if loop.last else groups[at] %}
        **The {{ name }}** has {{ len(groups[at]) }} {{ nouns() }}, and their residuals add up to $G = {{ added(terms) }} = {{
        step(totals[at], f"the total of the {name}'s residuals", by=totals[0] + totals[1] if loop.last else sum(terms)) }}$.
        Its score is ${{ frac(f"{totals[at]}^2", f"{len(groups[at])} + {lam}") }} = {{
        step(scores[at], f"the {name}'s score", by=totals[at] ** 2 / (len(groups[at]) + lam)) }}$.
        ---
        {% endfor %}
      - >-
        The children take the parent's place, so the gain is
        ${{ scores[0] }} + {{ scores[1] }} - {{ scores[2] }} = {{ step(scores[0] + scores[1] - scores[2], 'the gain') }}$.
        {% if gain < 0 %}It is negative because two leaves pay the penalty twice, and their values are too alike to make up for that.{% endif %}
    mistakes:
      lambda-ignored:
        gives: plain_gain
        did: left out λ
        say: >-
          That is the plain drop in squared error, which is the gain when $\lambda = 0$. Add $\lambda = {{ lam }}$
          to the number of {{ nouns() }} in each of the three scores.
      half-factor:
        gives: gain / 2
        did: halved XGBoost's gain
        say: >-
          That is half the gain. XGBoost's tutorial writes a factor of $\frac{1}{2}$ in front, but the
          library leaves it out of the gain that it reports and compares with $\gamma$.
      squares-before-sum:
        gives: unsummed[0] + unsummed[1] - unsummed[2]
        did: squared before adding
        say: >-
          {% set at = index([one != other for one, other in zip(scores, unsummed)], yes) %}
          That comes from squaring each residual and then adding. Add first, and square the total: for the
          {{ ['left child', 'right child', 'parent'][at] }} that is ${{ totals[at] }}^2$, not ${{ squares(groups[at]) }}$.
      children-only:
        gives: scores[0] + scores[1]
        did: gave the children's error in place of the gain
        say: That is the two children's scores added up. They take the parent's place, so take away the parent's score.
      gamma-subtracted:
        gives: gain - gamma
        when: gain - gamma not in scores + totals + [gain / 2]
        did: took γ off the gain
        say: >-
          That is the gain with $\gamma$ taken off. The library reports the gain without it, and compares the
          two afterwards.
      parent-without-lambda:
        gives: scores[0] + scores[1] - totals[2] ** 2 / sum(sizes)
        when: abs(totals[2]) >= sum(sizes)
        did: left λ out of the parent's score
        say: That is what you get with $\lambda$ in the children's scores but not in the parent's. All three have it.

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
        XGBoost uses its own gain, the children's scores less the parent's: ${{ scores[0] }} + {{ scores[1] }} - {{ scores[2] }} =
        {{ step(gain, 'the number that XGBoost compares with γ', by=scores[0] + scores[1] - scores[2]) }}$.
      - >-
        Compare the gain with $\gamma$: ${{ versus(gain, gamma) }}$, so the split {{ step(passes, shown='passes' if passes else 'fails') }}.
        {% if gain < 0 %}A negative gain would fail even with $\gamma = 0$.
        {% elif not passes %}With $\lambda = 0$ the gain would be {{ plain_gain }}, which would pass, so it is the penalty that stops this split.{% endif %}
    mistakes:
      lambda-ignored:
        gives: plain_gain >= gamma
        when: not passes
        did: left out λ
        say: >-
          The plain drop in squared error would reach $\gamma = {{ gamma }}$, but XGBoost uses the gain with
          $\lambda = {{ lam }}$ in it, which is smaller here.
      half-factor:
        gives: gain / 2 >= gamma
        did: halved XGBoost's gain
        say: >-
          Half the gain would fall short of $\gamma = {{ gamma }}$, but the library compares the whole gain,
          {{ gain }}, with it.

  - id: left_value
    kind: number
    units: [minute, week, day, unit]
    ask: If the split were made, what would the left leaf's value be, before any learning rate is applied?
    answer: sum(left) / (len(left) + lam)
    hints:
      - With no penalty the value is the plain mean. The penalty pulls it towards zero.
      - Write out the left residuals, and put {{ lam }} zero(s) after them. What does that change, the total or the count?
    working:
      - >-
        Extra {{ nouns() }} with a residual of 0 leave the total as it is:
        $G = {{ added(left) }} = {{ step(sum(left), "the total of the left leaf's residuals") }}$.
      - >-
        They do add to the number of {{ nouns() }}, which becomes
        $n + \lambda = {{ len(left) }} + {{ lam }} = {{ step(len(left) + lam, f"the left leaf's number of {nouns()}, with the extra ones counted in") }}$.
      - >-
        The value is the total divided by that count, ${{ sum(left) }} \div {{ len(left) + lam }} = {{ step(sum(left) / (len(left) + lam)) }}$.
        The penalty has pulled it nearer to 0 than the plain mean.
    mistakes:
      lambda-ignored:
        gives: mean(left)
        did: left out λ
        say: >-
          That is the plain mean of the left residuals. The penalty shrinks it, so count the extra {{ nouns() }} too
          when you divide their total.
      score-as-value:
        gives: scores[0]
        when: scores[0] not in [left_value, mean(left), sum(left)]
        did: gave a leaf's score in place of its value
        say: That is the left child's score, which squares the total. A leaf's value is a mean, so nothing is squared.
      lambda-in-total:
        gives: (sum(left) + lam) / (len(left) + lam)
        when: (sum(left) + lam) / (len(left) + lam) not in [mean(left), scores[0]]
        did: added λ to the total of the residuals
        say: >-
          That is what you get by adding $\lambda$ to the total as well as to the {{ nouns() }}. The extra {{ nouns() }} have a
          residual of 0, so the total stays as it is.
      wrong-n:
        gives: sum(left) / (len(left + right) + lam)
        did: used the wrong number of rows
        say: That is what you get with the parent's number of {{ nouns() }}. The left leaf holds only its own, and the extra ones.

lesson: XGBoost adds $\lambda$ to each node's row count, which shrinks leaf values and changes the gain that is compared with $\gamma$.

examples:
  # 4/3 + 784/5 - 900/7
  - {left: [0, 2], right: [4, 6, 8, 10], lam: 1, gamma: 40, expect: {gain: 3104/105, passes: no, left_value: 2/3}}
  - {left: [0, 2], right: [4, 6, 8, 10], lam: 0, gamma: 40, expect: {gain: 48, passes: yes, left_value: 1}}
  # 16 + 25 - 54
  - {left: [3, 5], right: [4, 6], lam: 2, gamma: 1, expect: {gain: -13, passes: no, left_value: 2}}
