id: ccp-alpha
title: Between α and ccp_alpha
skill: alpha-scales
level: 1
terms: [leaf, RSS, MSE, pruning, training rows, validation rows, scikit-learn, ccp_alpha]
settings: [claims, house-prices, patients]
cases: {to-ccp-alpha: 50, to-alpha: 50}
numbers: {places: 3}

draw:
  n: pick([8, 10, 20, 25, 40, 50, 100, 200])
  held_out: pick([size for size in [4, 5, 8, 10, 20, 25, 40, 50, 100] if n / 5 <= size < n])
  fee: between(2, 60)
  alpha: fee if case == 'to-ccp-alpha' else none
  ccp_alpha: fee / n if case == 'to-alpha' else none
require:
  - fee != n
verify:
  # On either scale, a leaf that saves exactly its fee leaves the score as it was.
  - (converted if ccp_alpha == none else ccp_alpha) == (100 + (converted if alpha == none else alpha)) / n - 100 / n
given: [n, held_out, alpha, ccp_alpha]

text: |
  Data on {{ n + held_out }} {{ nouns() }} are divided into {{ n }} training rows and {{ held_out }}
  validation rows. A tree is grown on the training rows, ready for pruning.

  A textbook scores a tree by $\text{RSS} + \alpha \times \text{leaves}$. In scikit-learn the score
  has the training MSE in place of the RSS, and the fee for each leaf is called `ccp_alpha`.

parts:
  - id: converted
    kind: number
    ask: >-
      {% if ccp_alpha == none %}Which `ccp_alpha` prunes in the same way as $\alpha = {{ alpha }}$?
      {% else %}Which $\alpha$ prunes in the same way as a `ccp_alpha` of {{ ccp_alpha }}?{% endif %}
    answer: alpha / n if ccp_alpha == none else ccp_alpha * n
    hints:
      - How do you get from the RSS to the MSE?
      - Whatever you do to the RSS must be done to the whole score, fee included. Use only the rows that the tree was grown on.
    working:
      - >-
        The MSE is the RSS divided by the rows that the tree was grown on. That is the
        {{ step(n, 'the number of rows that the training MSE is a mean over') }} training rows;
        the {{ held_out }} validation rows play no part.
      - >-
        Dividing every tree's score by {{ n }} does not change which is lowest, and gives
        $\text{MSE} + \frac{\alpha}{{ n }} \times \text{leaves}$. So `ccp_alpha` is $\alpha \div {{ n }}$.
      - >-
        {% if ccp_alpha == none %}Here `ccp_alpha` is ${{ alpha }} \div {{ n }} = {{ step(alpha / n) }}$.
        {% else %}To go back, multiply: $\alpha = {{ ccp_alpha }} \times {{ n }} = {{ step(ccp_alpha * n) }}$.{% endif %}
    mistakes:
      scale-ignored:
        gives: alpha if ccp_alpha == none else ccp_alpha
        did: did not convert between scales
        say: >-
          The two fees are not the same number. The MSE is {{ n }} times smaller than the RSS, so the
          fee that goes with it must be {{ n }} times smaller too.
      scale-reversed:
        gives: alpha * n if ccp_alpha == none else ccp_alpha / n
        did: converted the wrong way round
        say: >-
          That is the fee {{ 'multiplied' if ccp_alpha == none else 'divided' }} by {{ n }}, which is the wrong way
          round. The MSE is smaller than the RSS, so `ccp_alpha` is the smaller of the two fees.
      wrong-n:
        gives: alpha / (n + held_out) if ccp_alpha == none else ccp_alpha * (n + held_out)
        did: used the wrong number of rows
        say: >-
          That converts with all {{ n + held_out }} rows. The tree never saw the validation rows, so its MSE is
          over the {{ n }} training rows alone.
      validation-n:
        gives: alpha / held_out if ccp_alpha == none else ccp_alpha * held_out
        did: used the wrong number of rows
        say: >-
          That converts with the {{ held_out }} validation rows. The score uses the training MSE, which is a
          mean over the rows that the tree was grown on.

lesson: "`ccp_alpha` is $\\alpha$ divided by the number of training rows."

examples:
  - {n: 6, held_out: 2, alpha: 25/6, ccp_alpha: none, expect: {converted: 25/36}}
  - {n: 200, held_out: 50, alpha: none, ccp_alpha: 0.015, expect: {converted: 3}}
