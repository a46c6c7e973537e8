id: subtree-wins
title: Where a smaller subtree starts to win
skill: score
level: 2
terms: [leaf, subtree, RSS, pruning, penalised score]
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
require:
  - leaves[-1] <= 8
verify:
  - alpha == solve(smaller_rss + smaller * fee == bigger_rss + bigger * fee, fee)
given: [leaves, rss, smaller, bigger]

text: |
  Pruning a regression tree gives these subtrees.

  {{ subtree_table(leaves, rss) }}

  {{ score_rule() }}

parts:
  - id: alpha
    kind: number
    ask: >-
      As $\alpha$ rises from 0, at what value does the subtree with {{ smaller }} leaf//leaves start to
      beat the one with {{ bigger }} leaves?
    answer: saved / (bigger - smaller)
    hints:
      - The winner changes at the $\alpha$ where the two scores are equal.
      - Write each subtree's score with $\alpha$ left as a letter, and set the two equal.
    working:
      - >-
        With {{ smaller }} leaf//leaves the score is ${{ smaller_rss }} + {{ smaller if smaller > 1 else '' }}\alpha$.
        With {{ bigger }} leaves it is ${{ bigger_rss }} + {{ bigger }}\alpha$.
      - >-
        The bigger subtree saves ${{ smaller_rss }} - {{ bigger_rss }} = {{ saved }}$ in RSS, but pays
        the fee $\alpha$ for ${{ bigger }} - {{ smaller }} = {{ bigger - smaller }}$ more leaf//leaves.
      - >-
        They tie when the extra fee equals the saving:
        {% if bigger - smaller == 1 %}$\alpha = {{ alpha }}$.
        {% else %}${{ bigger - smaller }}\alpha = {{ saved }}$, so $\alpha = {{ quotient(saved, bigger - smaller) }}$.{% endif %}
      - >-
        Check: ${{ smaller_rss }} + {{ smaller }} \times {{ alpha }} = {{ smaller_rss + smaller * alpha }}$ and
        ${{ bigger_rss }} + {{ bigger }} \times {{ alpha }} = {{ bigger_rss + bigger * alpha }}$. The smaller
        subtree wins this tie, and at every larger $\alpha$.
    mistakes:
      no-per-leaf:
        gives: saved
        when: bigger - smaller > 1
        say: >-
          That is the whole saving in RSS. It is shared by {{ bigger - smaller }} extra leaves, and
          $\alpha$ is a fee for each leaf, so divide by {{ bigger - smaller }}.
      divides-by-leaves:
        gives: saved / bigger
        say: >-
          You divided the saving by the {{ bigger }} leaves of the bigger subtree. Both subtrees pay
          for {{ smaller }} leaf//leaves, so only the difference, {{ bigger - smaller }}, counts.
      sign-flipped:
        gives: -alpha
        say: >-
          One subtraction is the wrong way round. The smaller subtree has more RSS and fewer leaves,
          and a fee is never negative.

lesson: A smaller subtree takes over once $\alpha$ reaches the RSS that each extra leaf saves.

examples:
  - {leaves: [1, 2, 3, 4, 6], rss: [147/2, 40/3, 31/6, 1, 0], smaller: 3, bigger: 4, expect: {alpha: 25/6}}
  - {leaves: [1, 2, 3, 4, 6], rss: [147/2, 40/3, 31/6, 1, 0], smaller: 4, bigger: 6, expect: {alpha: 1/2}}
