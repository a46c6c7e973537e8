id: rpart-cp
title: Reading rpart's cp table
skill: alpha-scales
level: 5
terms: [node, root, leaf, subtree, RSS, MSE, cross-validation, standard error, one-standard-error rule, training rows, training error, rpart]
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
  R's rpart package prints this for a regression tree grown on {{ n }} training rows. Each line is a
  subtree with `nsplit` splits. One CP has been hidden. Take the values as printed.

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
        that makes their scores equal.
      - >-
        The bigger subtree saves ${{ fixed(rel_error[hidden], 3) }} - {{ fixed(rel_error[hidden + 1], 3) }} = {{ drop }}$
        in `rel error`. Each split adds one leaf, so it pays for
        ${{ nsplit[hidden + 1] }} - {{ nsplit[hidden] }} = {{ added_splits }}$ more leaf//leaves.
      - They tie when the fee equals the saving for each extra leaf, so CP is ${{ drop }} \div {{ added_splits }} = {{ cp }}$.
    mistakes:
      cp-as-error:
        gives: rel_error[hidden]
        say: >-
          That is the line's `rel error`. CP is not an error but a fee: the fall in `rel error` from
          this line to the next, for each split added.
      no-per-leaf:
        gives: drop
        when: added_splits > 1
        say: >-
          That is the whole fall in `rel error`. Here `nsplit` jumps from {{ nsplit[hidden] }} to
          {{ nsplit[hidden + 1] }}, so divide by the {{ added_splits }} extra leaves.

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
        The root node error is the root's RSS divided by the {{ n }} rows, so the root's RSS is
        {{ root_rss }}. Each `rel error` is an RSS divided by {{ root_rss }}.
      - >-
        Multiplying rpart's whole score by {{ root_rss }} gives the textbook's, so the fee is multiplied
        too: $\alpha = {{ cp }} \times {{ root_rss }} = {{ alpha }}$.
    mistakes:
      mean-not-sum:
        gives: cp * root_rss / n
        say: >-
          You multiplied by {{ root_rss / n }}, which is the root's MSE. The textbook's $\alpha$ goes with
          the RSS, so multiply by the total, {{ root_rss }}.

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
        The lowest `xerror` is {{ fixed(xerror[lowest_at], 3) }}, on line {{ lowest_at + 1 }}. Add its `xstd` to get the limit:
        ${{ fixed(xerror[lowest_at], 3) }} + {{ fixed(xstd[lowest_at], 3) }} = {{ fixed(limit, 3) }}$.
      - >-
        The trees get bigger down the table, so take the first line within the limit. Line {{ chosen }} has
        {{ fixed(xerror[chosen - 1], 3) }}, which is too high, and line {{ chosen + 1 }} has {{ fixed(xerror[chosen], 3) }}, which is within it.
      - >-
        That line has {{ nsplit[chosen] }} split(s). A tree starts as one leaf and each split adds one, so it
        has ${{ nsplit[chosen] }} + 1 = {{ leaves }}$ leaves.
    mistakes:
      splits-as-leaves:
        gives: nsplit[chosen]
        say: >-
          Line {{ chosen + 1 }} is the one to choose, but {{ nsplit[chosen] }} is its number of splits. A tree
          has one more leaf than it has splits.
      minimum-only:
        gives: sizes[lowest_at]
        say: >-
          That is the tree with the lowest `xerror`. The rule goes on to take the smallest tree whose
          `xerror` is at most {{ fixed(limit, 3) }}.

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
