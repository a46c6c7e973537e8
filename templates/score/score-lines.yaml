id: score-lines
title: Two scores as formulas in α
skill: score
level: 3
terms: [leaf, branch, subtree, squared error, training rows, RSS, pruning, penalised score]
cases: {one-leaf-apart: 35, several-apart: 65}

draw:
  # The big subtree splits one leaf of the small one. The crossing comes first, then errors that have it.
  kept: "[between(2, 30) for _ in range(between(1, 3))]"
  extra:
    one-leaf-apart: 1
    several-apart: between(2, 3)
  pieces: "[between(1, 15) for _ in range(extra + 1)]"
  tie: between(3, 30) / pick([1, 1, 2]) if extra == 2 else between(2, 25)
  small_errors: kept + [sum(pieces) + extra * tie]
  big_errors: kept + pieces
  small_rss: sum(small_errors)
  big_rss: sum(big_errors)
  few: len(small_errors)
  many: len(big_errors)
  alpha: variable('alpha')
verify:
  - small == sum([error + alpha for error in small_errors])
  - big == sum([error + alpha for error in big_errors])
  - crossing == (small_rss - big_rss) / (many - few)
given: [small_errors, big_errors]

phrases:
  score_of(name, errors): |
    Subtree {{ name }}'s RSS is the total of its leaves' squared errors:
    ${{ added(errors) }} = {{ step(sum(errors), f"subtree {name}'s RSS") }}$.
    ---
    It pays the fee $\alpha$ once for each leaf. Count the errors in its row, one for each leaf, to get
    {{ step(len(errors), f"the number of leaves in subtree {name}") }}.
    ---
    The RSS does not depend on $\alpha$, and the fees do. So its score is
    $\text{RSS} + \alpha \times \text{leaves} = {{ step(sum(errors) + len(errors) * alpha) }}$.

text: |
  A regression tree predicts how many minutes a bus will be late. Two of its subtrees are compared. Subtree A
  is subtree B with one branch pruned. The table gives the squared error of the training rows in each leaf.

  {{ table(['Subtree', 'Squared error in each leaf'], [['A', small_errors], ['B', big_errors]]) }}

  {{ score_rule() }}

parts:
  - id: small
    kind: expression
    ask: What is subtree A's penalised score, at any fee $\alpha$?
    answer: small_rss + few * alpha
    hints:
      - The score has two terms. One is the same whatever $\alpha$ is, and the other grows with $\alpha$.
      - Add up the leaves' errors, and count the leaves.
    working: ["{{ score_of('A', small_errors) }}"]
    mistakes:
      splits-as-leaves:
        gives: small_rss + (few - 1) * alpha
        did: counted splits in place of leaves
        say: That charges the fee for each split. It is charged for each leaf, and a tree has one more leaf than splits.
      fee-once:
        gives: small_rss + alpha
        when: few > 2
        did: charged the fee only once
        say: That charges the fee only once. Every leaf pays it.
      sign-flipped:
        gives: small_rss - few * alpha
        did: got a sign the wrong way round
        say: That takes the fees away, which would reward leaves. They are a penalty, so they add to the score.
      fee-on-error:
        gives: few + small_rss * alpha
        did: multiplied the error by the fee
        say: That multiplies the RSS by $\alpha$. The fee is charged on the leaves.
      adds-before-multiplying:
        gives: (small_rss + alpha) * few
        did: added the fee to the error before multiplying
        say: That adds $\alpha$ first and multiplies afterwards. Multiply only the fee by the leaves, and then add the RSS.
      fee-left-out:
        gives: small_rss
        did: left out the fee for the leaves
        say: That is the RSS alone. The score also has a fee of $\alpha$ for each leaf.
      mean-not-sum:
        gives: mean(small_errors) + few * alpha
        did: used a mean in place of a total
        say: That has the mean of the leaves' errors. The RSS is their total.

  - id: big
    kind: expression
    ask: What is subtree B's penalised score, at any fee $\alpha$?
    answer: big_rss + many * alpha
    hints:
      - Subtree B has its own RSS and its own number of leaves.
      - Add up the leaves' errors, and count the leaves.
    working: ["{{ score_of('B', big_errors) }}"]
    mistakes:
      splits-as-leaves:
        gives: big_rss + (many - 1) * alpha
        did: counted splits in place of leaves
        say: That charges the fee for each split. It is charged for each leaf, and a tree has one more leaf than splits.
      fee-once:
        gives: big_rss + alpha
        did: charged the fee only once
        say: That charges the fee only once. Every leaf pays it.
      sign-flipped:
        gives: big_rss - many * alpha
        did: got a sign the wrong way round
        say: That takes the fees away, which would reward leaves. They are a penalty, so they add to the score.
      fee-on-error:
        gives: many + big_rss * alpha
        when: many != big_rss
        did: multiplied the error by the fee
        say: That multiplies the RSS by $\alpha$. The fee is charged on the leaves.
      adds-before-multiplying:
        gives: (big_rss + alpha) * many
        did: added the fee to the error before multiplying
        say: That adds $\alpha$ first and multiplies afterwards. Multiply only the fee by the leaves, and then add the RSS.
      fee-left-out:
        gives: big_rss
        did: left out the fee for the leaves
        say: That is the RSS alone. The score also has a fee of $\alpha$ for each leaf.
      mean-not-sum:
        gives: mean(big_errors) + many * alpha
        did: used a mean in place of a total
        say: That has the mean of the leaves' errors. The RSS is their total.

  - id: crossing
    kind: number
    ask: At what value of $\alpha$ are the two scores equal?
    answer: solve(small == big, alpha)
    hints:
      - Set your two formulas equal to each other.
      - Gather the terms in $\alpha$ on one side, and the plain numbers on the other.
    working:
      - The scores are equal when ${{ small }} = {{ big }}$.
      - >-
        Take B's RSS from both sides. That leaves A with
        ${{ small_rss }} - {{ big_rss }} = {{ step(small_rss - big_rss, 'the difference in RSS between the two subtrees') }}$.
      - >-
        Take A's fees from both sides. That leaves B paying for its extra leaves, whose number is
        ${{ many }} - {{ few }} = {{ step(many - few, 'the number of extra leaves in the bigger subtree') }}$.
      - >-
        So the fee for each extra leaf must equal the RSS that it saves:
        $\alpha = {{ frac(f"{small_rss} - {big_rss}", f"{many} - {few}") }} = {{ step((small_rss - big_rss) / (many - few)) }}$.
      - |
        Each score is a straight line, which starts at the RSS and climbs by the number of leaves. B starts lower but
        climbs faster, so it wins below $\alpha = {{ crossing }}$, and A wins from there on.

        {{ score_chart([few, many], [small_rss, big_rss]) }}
    mistakes:
      no-per-leaf:
        gives: small_rss - big_rss
        when: many - few > 1
        did: did not divide by the leaves removed
        say: That is the whole difference in RSS. It must equal the fee for all the extra leaves, so divide by their number.
      divides-by-leaves:
        gives: (small_rss - big_rss) / many
        did: divided by all the leaves, not those removed
        say: That divides by all of B's leaves. A pays fees too, so only the difference in leaves counts.
      adds-leaves:
        gives: (small_rss - big_rss) / (many + few)
        did: added the two leaf counts
        say: That adds the two terms in $\alpha$. A term changes its sign when it moves to the other side.
      score-for-fee:
        gives: small_rss + few * crossing
        did: gave a score in place of the fee
        say: That is the score that both subtrees have when they tie. The question asks for the $\alpha$ at which that happens.
      sign-flipped:
        gives: -crossing
        did: got a sign the wrong way round
        say: That comes from one subtraction the wrong way round. A has more RSS and fewer leaves, and a fee is never negative.

lesson: A subtree's score is a straight line in $\alpha$, which starts at its RSS and climbs by its number of leaves.

examples:
  - small_errors: [4, 30]
    big_errors: [4, 1, 2, 3]
    expect: {small: 34 + 2 * variable('alpha'), big: 10 + 4 * variable('alpha'), crossing: 12}
