id: subtree-wins
title: Where a smaller subtree starts to win
skill: score
level: 2
terms: [leaf, subtree, RSS, pruning, penalised score]
settings: [claims, house-prices, patients]
cases: {one-leaf-apart: 40, several-apart: 60}

draw:
  # Each step up the table is one branch of a tree, and its saving per leaf falls as the tree grows.
  steps: between(3, 4)
  asked: between(0, steps - 1)
  asked_jump:
    one-leaf-apart: 1
    several-apart: between(2, 3)
  jumps: "[asked_jump if step == asked else pick([1, 1, 2]) for step in range(steps)]"
  savings: reversed(running([between(1, 12) for _ in jumps]))
  halves: "[1 / 2 if jump == 2 and chance(1 / 2) else 0 for jump in jumps]"
  drops: "[jump * (saving + half) for jump, saving, half in zip(jumps, savings, halves)]"
  leaves: running([1] + jumps)
  rss: reversed(running([between(1, 20)] + reversed(drops)))
  smaller: leaves[asked]
  bigger: leaves[asked + 1]
  smaller_rss: rss[index(leaves, smaller)]
  bigger_rss: rss[index(leaves, bigger)]
  saved: smaller_rss - bigger_rss
  extra: bigger - smaller
require:
  - leaves[-1] <= 8
verify:
  - alpha == saved / extra
given: [leaves, rss, smaller, bigger]

text: |
  A tree for {{ setting('targets') }} has these subtrees.

  {{ subtree_table(leaves, rss) }}

  {{ score_rule() }}

parts:
  - id: alpha
    kind: number
    ask: >-
      As $\alpha$ rises from 0, at what value does the subtree with {{ smaller }} leaf//leaves start to
      beat the one with {{ bigger }} leaves?
    answer: solve(smaller_rss + smaller * fee == bigger_rss + bigger * fee, fee)
    hints:
      - The winner changes at the $\alpha$ where the two scores are equal.
      - Write each subtree's score with $\alpha$ left as a letter, and set the two equal.
    working:
      - >-
        With {{ smaller }} leaf//leaves the score is ${{ smaller_rss }} + {{ smaller if smaller > 1 else '' }}\alpha$.
        With {{ bigger }} leaves it is ${{ bigger_rss }} + {{ bigger }}\alpha$.
      - >-
        The bigger subtree has the lower RSS. It saves
        ${{ smaller_rss }} - {{ bigger_rss }} = {{ step(saved, 'the difference in RSS between the two subtrees', by=smaller_rss - bigger_rss) }}$.
      - >-
        The bigger subtree also pays the fee $\alpha$ for each of its extra leaves. Their number is
        ${{ bigger }} - {{ smaller }} = {{ step(extra, 'the number of extra leaves in the bigger subtree', by=bigger - smaller) }}$.
      - >-
        They tie when the fee for the extra leaves equals the saving.
        {% if extra == 1 %}With one extra leaf, that fee is just $\alpha$, so $\alpha = {{ smaller_rss }} - {{ bigger_rss }}
        {% else %}That is ${{ extra }}\alpha = {{ saved }}$, so $\alpha = {{ saved }} \div {{ extra }}{% endif %}
        = {{ step(saved / extra) }}$.
      - >-
        Check: ${{ smaller_rss }} + {{ smaller }} \times {{ alpha }} = {{ smaller_rss + smaller * alpha }}$ and
        ${{ bigger_rss }} + {{ bigger }} \times {{ alpha }} = {{ bigger_rss + bigger * alpha }}$. The smaller
        subtree wins this tie, and at every larger $\alpha$.
    mistakes:
      no-per-leaf:
        gives: saved
        when: extra > 1
        did: did not divide by the leaves removed
        say: >-
          That is the whole saving in RSS. It is shared by {{ extra }} extra leaves, and
          $\alpha$ is a fee for each leaf, so divide by {{ extra }}.
      divides-by-leaves:
        gives: saved / bigger
        did: divided by all the leaves, not those removed
        say: >-
          That is the saving divided by the {{ bigger }} leaves of the bigger subtree. Both subtrees pay
          for {{ smaller }} leaf//leaves, so only the difference in leaves counts.
      divides-by-leaves-kept:
        gives: saved / smaller
        when: smaller not in [1, extra] and saved / smaller != extra
        did: divided by the leaves kept, not those removed
        say: >-
          That is the saving divided by the {{ smaller }} leaves of the smaller subtree. Both subtrees pay
          for those, so only the difference in leaves counts.
      adds-leaves:
        gives: saved / (bigger + smaller)
        when: saved / (bigger + smaller) != extra
        did: added the two leaf counts
        say: >-
          That is the saving divided by ${{ bigger }} + {{ smaller }}$. The fees that both subtrees pay
          cancel, so take one leaf count from the other.
      score-for-fee:
        gives: smaller_rss + smaller * alpha
        did: gave a score in place of the fee
        say: That is the score that both subtrees have when they tie. The question asks for the $\alpha$ at which that happens.
      sign-flipped:
        gives: -alpha
        did: got a sign the wrong way round
        say: >-
          That comes from one subtraction the wrong way round. The smaller subtree has more RSS and fewer leaves,
          and a fee is never negative.

lesson: A smaller subtree takes over once $\alpha$ reaches the RSS that each extra leaf saves.

examples:
  - {leaves: [1, 2, 3, 4, 6], rss: [147/2, 40/3, 31/6, 1, 0], smaller: 3, bigger: 4, expect: {alpha: 25/6}}
  - {leaves: [1, 2, 3, 4, 6], rss: [147/2, 40/3, 31/6, 1, 0], smaller: 4, bigger: 6, expect: {alpha: 1/2}}
