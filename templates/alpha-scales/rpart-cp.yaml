id: rpart-cp
title: Reading rpart's cp table
skill: alpha-scales
level: 5
terms: [node, root, leaf, subtree, RSS, MSE, cross-validation, standard error, one-standard-error rule, training rows, training error, rpart]
settings: [claims, house-prices, patients]
cases: {steps-by-one: 45, jumps: 55}
numbers: {places: 3}

draw:
  n: pick([50, 100, 200])
  root_rss: pick([rss for rss in range(200, 1001, 100) if rss > n])
  hidden:
    steps-by-one: between(0, 3)
    jumps: between(1, 3)
  hidden_jump:
    steps-by-one: 1
    jumps: between(2, 3)
  jumps: "[hidden_jump if row == hidden else 1 if row == 0 else pick([1, 1, 2]) for row in range(4)]"
  # Each CP is what a split saves on the way to the next line. The last is rpart's default setting.
  cps: >-
    [between(0.25, 0.45, 0.005)]
    + reversed(running([0.01, between(0.002, 0.015, 0.001), between(0.005, 0.04, 0.001), between(0.02, 0.08, 0.001)]))
  nsplit: running([0] + jumps)
  rel_error: running([1] + [-saving * jump for saving, jump in zip(cps[:4], jumps)])
  # The root alone has fitted only a mean, so its xerror is about 1 + 2/n.
  optimism: running([between(1 / n, 4 / n, 0.001)] + [between(0.005, 0.06, 0.001) for _ in jumps])
  xerror: "[error + extra for error, extra in zip(rel_error, optimism)]"
  spread: 0.14 if n == 50 else 0.1 if n == 100 else 0.07
  xstd: "[round(error * between(spread, spread + 0.02, 0.005), 3) for error in xerror]"
  lowest_at: index(xerror, min(xerror))
  limit: xerror[lowest_at] + xstd[lowest_at]
  chosen: index([error <= limit for error in xerror], yes)
  drop: rel_error[hidden] - rel_error[hidden + 1]
  added_splits: nsplit[hidden + 1] - nsplit[hidden]
  sizes: "[splits + 1 for splits in nsplit]"
  xerror_slope: (xerror[hidden] - xerror[hidden + 1]) / added_splits
require:
  - rel_error[-1] >= 0.1
  - chosen > 0
  - count(xerror, min(xerror)) == 1
  - all([abs(error - limit) >= limit / 100 for error in xerror])
verify:
  - alpha == table_path(sizes, [error * root_rss for error in rel_error])[-1 - hidden].alpha
  - rel_error[hidden] + cp * sizes[hidden] == rel_error[hidden + 1] + cp * sizes[hidden + 1]
  - leaves == smallest_within(sizes, xerror, limit)
given:
  n: n
  root_rss: root_rss
  cps: "['?' if row == hidden else cps[row] for row in range(len(cps))]"
  nsplit: nsplit
  rel_error: rel_error
  xerror: xerror
  xstd: xstd

text: |
  R's rpart prints this for a tree that predicts {{ setting('targets') }} from {{ n }} training rows. Each line is a
  subtree with `nsplit` splits. One CP is hidden. Take the values as printed.

  `Root node error: {{ root_rss }}/{{ n }} = {{ root_rss / n }}`

  {{ table(['Line', 'CP', 'nsplit', 'rel error', 'xerror', 'xstd'],
  [[row + 1, '?' if row == hidden else fixed(cps[row], 3), nsplit[row], fixed(rel_error[row], 3), fixed(xerror[row], 3), fixed(xstd[row], 3)] for row in range(len(cps))]) }}

  - The root node error is the MSE of the root alone, and `rel error` is a subtree's training error
    as a share of the root's.
  - rpart scores a subtree by its `rel error` plus a fee for each leaf. The lowest score wins, and
    the smaller subtree wins a tie. CP is the smallest fee at which that line wins; on the last line
    it is just the setting at which growth stopped.
  - `xerror` is the cross-validation error on the same scale, and `xstd` is its standard error.

parts:
  - id: cp
    kind: number
    places: 3
    ask: What is the hidden CP, on line {{ hidden + 1 }}?
    answer: drop / added_splits
    hints:
      - As the fee rises, smaller subtrees take over. Which line wins just before line {{ hidden + 1 }} does?
      - Find the fee at which lines {{ hidden + 1 }} and {{ hidden + 2 }} have the same score. Look at `nsplit` as well as `rel error`.
    working:
      - >-
        Line {{ hidden + 1 }} takes over from the next bigger subtree, on line {{ hidden + 2 }}, at the fee
        that makes their scores equal. Each split adds one leaf, so the number of extra leaves to pay for is
        ${{ nsplit[hidden + 1] }} - {{ nsplit[hidden] }} = {{ step(added_splits, f"the number of leaves that line {hidden + 2} adds to line {hidden + 1}", by=nsplit[hidden + 1] - nsplit[hidden]) }}$.
      - |
        {% set fall = f"{fixed(rel_error[hidden], 3)} - {fixed(rel_error[hidden + 1], 3)}" %}
        {% if added_splits == 1 %}
        The two lines tie when the fee equals the fall in `rel error` for each extra leaf, so CP is
        $({{ fall }}) \div 1 = {{ step(cp, by=(rel_error[hidden] - rel_error[hidden + 1]) / added_splits) }}$.
        {% else %}
        In `rel error`, the bigger subtree saves
        ${{ fall }} = {{ step(drop, f"the fall in `rel error` from line {hidden + 1} to line {hidden + 2}", by=rel_error[hidden] - rel_error[hidden + 1]) }}$.
        ---
        The two lines tie when the fee equals the saving for each extra leaf, so CP is
        ${{ drop }} \div {{ added_splits }} = {{ step(drop / added_splits) }}$.
        {% endif %}
    mistakes:
      cp-as-error:
        gives: rel_error[hidden]
        did: took an error for a fee
        say: >-
          That is the line's `rel error`. CP is not an error but a fee: the fall in `rel error` from
          this line to the next, for each split added.
      no-per-leaf:
        gives: drop
        when: added_splits > 1
        did: did not divide by the leaves removed
        say: >-
          That is the whole fall in `rel error`. Here `nsplit` jumps from {{ nsplit[hidden] }} to
          {{ nsplit[hidden + 1] }}, so divide by the {{ added_splits }} extra leaves.
      line-above:
        gives: cps[hidden - 1]
        when: hidden > 0 and cps[hidden - 1] != drop
        did: used the line above
        say: >-
          That is the CP of line {{ hidden }}, which comes from comparing it with line {{ hidden + 1 }}. A
          line takes over from the bigger subtree below it, so compare downwards.
      xerror-for-cp:
        gives: xerror_slope
        when: xerror_slope > 0
        did: worked out a CP from the cross-validation error
        say: >-
          That is the fall in `xerror` for each extra leaf. The score goes by the training error, so use `rel
          error`.
      all-splits:
        gives: drop / nsplit[hidden + 1]
        when: hidden > 0 and drop / nsplit[hidden + 1] != xerror_slope
        did: divided by all the splits, not the extra ones
        say: >-
          That is the fall in `rel error` divided by all {{ nsplit[hidden + 1] }} splits of line
          {{ hidden + 2 }}. Divide only by the splits that it adds to line {{ hidden + 1 }}.
      cp-interpolated:
        gives: (cps[hidden - 1] + cps[hidden + 1]) / 2
        when: hidden > 0 and (cps[hidden - 1] + cps[hidden + 1]) / 2 not in [cp, drop]
        did: guessed a CP from its neighbours
        say: >-
          That is halfway between the CPs above and below. CPs are not evenly spaced: each comes from the `rel
          error` and `nsplit` of two lines.

  - id: alpha
    kind: number
    ask: >-
      A textbook scores a subtree by $\text{RSS} + \alpha \times \text{leaves}$. What is the smallest
      $\alpha$ at which the subtree on line {{ hidden + 1 }} wins?
    answer: cp * root_rss
    hints:
      - This is the hidden CP on another scale. What turns a `rel error` back into an RSS?
      - The root node error is printed as a total divided by the rows. Which of its numbers is an RSS?
    working:
      - >-
        The root node error is the root's RSS divided by the {{ n }} rows, so the root's RSS is the
        top of that fraction, {{ step(root_rss, "the root's RSS") }}. Each `rel error` is an RSS divided by {{ root_rss }}.
      - >-
        On rpart's scale, line {{ hidden + 1 }} starts to win at its CP, which is the fall in `rel error` to the next line for each extra leaf:
        $({{ fixed(rel_error[hidden], 3) }} - {{ fixed(rel_error[hidden + 1], 3) }}) \div {{ added_splits }} = {{ step(cp, f"the CP of line {hidden + 1}", by=(rel_error[hidden] - rel_error[hidden + 1]) / added_splits) }}$.
      - >-
        Multiplying rpart's whole score by {{ root_rss }} gives the textbook's, so the fee is multiplied
        too: $\alpha = {{ cp }} \times {{ root_rss }} = {{ step(cp * root_rss) }}$.
    mistakes:
      mean-not-sum:
        gives: cp * root_rss / n
        did: used a mean in place of a total
        say: >-
          That is the CP times {{ root_rss / n }}, which is the root's MSE. The textbook's $\alpha$ goes with
          the RSS, so multiply by the total, {{ root_rss }}.
      cp-times-rows:
        gives: cp * n
        did: scaled a CP by the rows
        say: >-
          That is the CP times the {{ n }} rows, which suits a fee on the scale of the MSE. rpart's errors are shares
          of the root's RSS, so that is what scales its fee.
      line-below:
        gives: cps[hidden + 1] * root_rss
        when: cps[hidden + 1] * root_rss != cp * n
        did: used the line below
        say: >-
          That converts the CP of line {{ hidden + 2 }}. The smallest fee at which line {{ hidden + 1 }} wins
          is its own CP, the hidden one.
      line-above:
        gives: cps[hidden - 1] * root_rss
        when: hidden > 0 and cps[hidden - 1] != drop
        did: used the line above
        say: >-
          That converts the CP of line {{ hidden }}, where line {{ hidden + 1 }} stops winning. It starts to
          win at its own CP, the hidden one.
      cp-as-error:
        gives: rel_error[hidden] * root_rss
        when: hidden > 0
        did: took an error for a fee
        say: >-
          That is the RSS of the subtree on line {{ hidden + 1 }}. $\alpha$ is a fee and not an error, so
          convert the line's CP.
      no-per-leaf:
        gives: drop * root_rss
        when: added_splits > 1
        did: did not divide by the leaves removed
        say: >-
          That is the whole fall in RSS from line {{ hidden + 1 }} to line {{ hidden + 2 }}. The fee is for
          one leaf, so share it among the extra leaves.

  - id: leaves
    kind: count
    units: [leaf, node, terminal node]
    ask: "{{ smallest_within_rule() }} Using the `xstd` of the line with the lowest `xerror`, how many leaves does the chosen tree have?"
    answer: nsplit[chosen] + 1
    hints:
      - Find the lowest `xerror`, and add the `xstd` beside it.
      - Read down from the top to the first line within that limit. Mind what `nsplit` counts.
    working:
      - >-
        The rule starts from the cross-validation error, which is the `xerror` column. Its lowest value, on line {{ lowest_at + 1 }}, is
        {{ step(xerror[lowest_at], 'the lowest cross-validation error', shown=fixed(xerror[lowest_at], 3)) }}.
      - >-
        Add the `xstd` of that line to get the limit:
        ${{ fixed(xerror[lowest_at], 3) }} + {{ fixed(xstd[lowest_at], 3) }} = {{ step(limit, 'the limit that the rule sets', by=xerror[lowest_at] + xstd[lowest_at], shown=fixed(limit, 3)) }}$.
      - >-
        The trees get bigger down the table, so take the first line whose `xerror` is within the limit. Going down,
        {{ fixed(xerror[chosen - 1], 3) }} is still too high, but {{ fixed(xerror[chosen], 3) }} is within it. That line's `nsplit` is
        {{ step(nsplit[chosen], 'the number of splits on the line that the rule chooses') }}.
      - >-
        A tree starts as one leaf and each split adds one, so the chosen tree
        has ${{ nsplit[chosen] }} + 1 = {{ step(nsplit[chosen] + 1) }}$ leaves.
    mistakes:
      splits-as-leaves:
        gives: nsplit[chosen]
        did: counted splits in place of leaves
        say: >-
          That is the `nsplit` of the line that the rule chooses. It counts splits, and the question
          asks for leaves.
      minimum-only:
        gives: sizes[lowest_at]
        did: stopped at the lowest error
        say: >-
          That is the size of the tree with the lowest `xerror`. The rule goes on to take the smallest tree whose
          `xerror` is at most {{ fixed(limit, 3) }}.
      line-number:
        gives: chosen + 1
        did: took a line's number for its leaves
        say: >-
          That is the number of the line that the rule chooses. A line can add several splits, so work out its
          leaves from its `nsplit`.

lesson: rpart's CP is the textbook's $\alpha$ divided by the root's RSS, and a tree has `nsplit` + 1 leaves.

examples:
  - n: 50
    root_rss: 400
    hidden: 1
    cps: [0.5, 0.1, 0.04, 0.01]
    nsplit: [0, 1, 3, 4]
    rel_error: [1, 0.5, 0.3, 0.26]
    xerror: [1.02, 0.58, 0.43, 0.4]
    xstd: [0.11, 0.07, 0.05, 0.04]
    expect: {cp: 0.1, alpha: 40, leaves: 4}
