id: alpha-range
title: The range of fees at which a subtree wins
skill: score
level: 3
terms: [leaf, subtree, RSS, pruning, penalised score]
settings: [claims, house-prices, patients]
cases: {middle: 25, full-tree: 20, root: 20, skipped-size: 35}

draw:
  shape: tree_shape(pick([4, 5, 5, 6, 6]))
  # A weak split above a strong one is what makes a size never win.
  weak: pick([node.name for node in shape.splits if node.leaves > 2]) if case == 'skipped-size' or chance(1 / 2) else ''
  gains: >-
    [between(2, 14) if node.leaves == 2 or node.name == weak else between(4 * node.leaves, 10 * node.leaves)
    for node in shape.splits]
  tree: with_gains(shape, gains, [between(0, 6) for _ in shape.tips])
  rss: rss_by_size(tree)
  sizes: range(1, len(rss) + 1)
  path: reversed(table_path(sizes, rss))
  winning: "[stage.leaves for stage in path]"
  skipped: "[size for size in sizes if size not in winning]"
  suitable:
    middle: "[size for size in winning if size - 1 in winning and size + 1 in winning]"
    full-tree: "[sizes[-1]]"
    root: "[1]"
    skipped-size: "[size for size in winning[1:-1] if size - 1 in skipped or size + 1 in skipped]"
  size: pick(suitable)
  own_rss: rss[size - 1]
  ties: "[abs((rss[other - 1] - own_rss) / (other - size)) if other != size else 0 for other in sizes]"
  # The winners on either side of this one; at an end of the table, itself.
  before: max([other for other in winning if other < size] or [size])
  after: min([other for other in winning if other > size] or [size])
  gapped: "[other for other in [before, after] if abs(other - size) > 1]"
  # The winners that give an end which the next row of the table would not.
  rivals: "[other for other in gapped if ties[other - 1] != ties[size if other > size else size - 2]]"
  undivided: "[own_rss - rss[after - 1], rss[before - 1] - own_rss if size > 1 else oo]"
  # For each size that never wins: the winners on either side, and where it ties with each.
  squeezes: >-
    [[low, lost, high, (rss[low - 1] - rss[lost - 1]) / (lost - low), (rss[lost - 1] - rss[high - 1]) / (high - lost)]
    for low, high in pairs(winning) for lost in range(low + 1, high)]
  # The widest range that any two ties give, and the range from dividing by the bigger subtree's leaves.
  loosest: "[min(ties[size:] or [0]), max(ties[:size - 1] or [oo])]"
  neighbourly: "[ties[size] if size < sizes[-1] else 0, ties[size - 2] if size > 1 else oo]"
  overdivided: "[undivided[0] / after, undivided[1] / size if size > 1 else oo]"
require:
  - len(winning) >= 3 and friendly([stage.alpha for stage in path])
  - len(suitable) > 0
  - friendly(ties)
  - undivided[0] < undivided[1]
  - friendly(squeezes)
verify:
  - alphas == [max([0] + ties[size:]), min(ties[:size - 1] + [oo])]
  - alphas == [path[index(winning, size)].alpha, path[index(winning, size) - 1].alpha if size > 1 else oo]
  - never == [one for one in sizes if not wins_somewhere(rss, one)]
given: {leaves: sizes, rss: rss, size: size}

phrases:
  tie_between(small, big, name=none): >-
    {% set saved = f"{rss[small - 1]} - {rss[big - 1]}" %}{% set extra = big - small %}{% set tie = (rss[small - 1] - rss[big - 1]) / extra
    %}{{ saved if extra == 1 else frac(saved, f"{big} - {small}") }}
    = {{ step(tie, name, by=(rss[small - 1] - rss[big - 1]) / extra) if name else tie }}
  tie_with(other): >-
    {{ tie_between(min(size, other), max(size, other),
    f"the $\alpha$ at which the subtrees with {min(size, other)} and {max(size, other)} leaves tie") }}

text: |
  A tree for {{ setting('targets') }}, with {{ sizes[-1] }} leaves, is to be pruned. The table gives the lowest
  possible RSS for each size of subtree.

  {{ subtree_table(sizes, rss) }}

  {{ score_rule() }} The fee $\alpha$ can be any number from 0 upwards.

parts:
  - id: alphas
    kind: interval
    ask: For which values of $\alpha$ does the subtree with {{ size }} leaf//leaves win?
    answer: >-
      solve([fee >= 0]
      + [own_rss + size * fee <= rss[other - 1] + other * fee for other in sizes[size:]]
      + [own_rss + size * fee < rss[other - 1] + other * fee for other in sizes[:size - 1]], fee)
    hints:
      - To win, it must beat every other subtree in the table, not only its neighbours.
      - Find the $\alpha$ at which it ties with each of the others, by setting the two scores equal.
      - Below a tie the bigger of the two subtrees is ahead, and from the tie upwards the smaller is.
    working:
      - >-
        Two subtrees tie when the fee for the extra leaves equals the RSS that they save, so at
        $\alpha = \frac{\text{difference in RSS}}{\text{difference in leaves}}$. Below that the bigger one
        is ahead, and from there upwards the smaller one is.
      - |
        {% if size == sizes[-1] %}
        No subtree is bigger than this one, and it has the lowest RSS, so it wins even with no fee, from $\alpha = {{ step(0, 'the lowest $\alpha$ at which it wins') }}$.
        {% else %}
        It beats a bigger subtree once $\alpha$ reaches their tie, which is the difference in RSS for each extra leaf.

        {% for other in sizes[size:] %}
        - Against {{ other }} leaf//leaves: $\alpha \ge {{ tie_with(other) }}$
        {% endfor %}

        {% if size < sizes[-1] - 1 %}
        It must beat them all, so take the largest of those ties: $\alpha \ge {{ step(max([tie for tie in ties[size:]]), 'the $\alpha$ from which it beats every bigger subtree') }}$.
        {% endif %}
        {% endif %}
      - |
        {% if size == 1 %}
        No subtree is smaller than this one, so nothing takes over from it, however large $\alpha$ is.
        {% else %}
        It beats a smaller subtree only while $\alpha$ is below their tie, which is the difference in RSS for each extra leaf.

        {% for other in sizes[:size - 1] %}
        - Against {{ other }} leaf//leaves: $\alpha < {{ tie_with(other) }}$
        {% endfor %}

        {% if size > 2 %}
        It must beat them all, so take the smallest of those ties: $\alpha < {{ step(min([tie for tie in ties[:size - 1]]), 'the $\alpha$ at which a smaller subtree first takes over') }}$.
        {% endif %}
        {% endif %}
      - >-
        So it wins for $\alpha$ in ${{ interval(alphas[0], alphas[1]) }}$.
        {% if size < sizes[-1] %}It does win at {{ alphas[0] }}, where it is the smaller subtree in the tie.
        {% endif %}{% if size > 1 %}It does not win at {{ alphas[1] }}, where the tie goes to the subtree with {{ before }} leaf//leaves.{% endif %}
    mistakes:
      no-per-leaf:
        gives: undivided
        when: len(gapped) > 0
        did: did not divide by the leaves removed
        say: >-
          That uses the whole difference in RSS from the subtree with {{ gapped[0] }} leaf//leaves.
          The two are {{ abs(gapped[0] - size) }} leaves apart, and
          $\alpha$ is a fee for each leaf, so divide each difference in RSS by the difference in leaves.
      every-size-wins:
        gives: neighbourly
        when: len(rivals) > 0
        did: assumed that every size gets a turn
        say: >-
          That comes from comparing it only with what is next to it in the table. But the subtree with {{ rivals[0] }}
          leaf//leaves is a rival too. Compare it with every other size.
      beats-only-one:
        gives: loosest
        when: loosest not in [alphas, neighbourly, undivided]
        did: beat one rival, not all of them
        say: >-
          That range runs out to the furthest tie, so in part of it another subtree has a lower score.
          To win, it must beat all the others at once.
      divides-by-leaves:
        gives: overdivided
        when: overdivided[0] < overdivided[1] and overdivided not in [alphas, neighbourly, loosest]
        did: divided by all the leaves, not those removed
        say: >-
          That divides a difference in RSS by all the leaves of the bigger subtree. The fees that both
          subtrees pay cancel, so divide by the difference in leaves.

  - id: never
    kind: choices
    ask: Which of these subtrees, if any, never win, whatever $\alpha$ is?
    shuffle: no
    options:
      other in sizes:
        text: The one with {{ other }} leaf//leaves
        when: other != size
    otherwise: None of these
    answer: skipped
    hints:
      - A subtree wins only if some $\alpha$ is high enough for it to beat the bigger ones, yet low enough to beat the smaller ones.
      - Go down the table and write what each extra leaf saves in RSS. Do the savings keep falling?
    working:
      - |
        Going down the table, find the RSS that each extra leaf saves.

        {% for big in sizes[1:] %}
        - From {{ big - 1 }} to {{ big }} leaves: ${{ tie_between(big - 1, big, f"the RSS saved by going from {big - 1} to {big} leaves") }}$
        {% endfor %}
      - >-
        A size can win only if the leaves that lead up to it save more, per leaf, than those that come after it.
        The savings are {{ [f"{high - low}" for high, low in pairs(rss)] }}, which
        {{ step(not skipped, 'Does each extra leaf save less than the one before it?', shown='do not fall' if skipped else 'fall') }} at every step.
        {{ 'So look more closely.' if skipped else 'So every size has its turn.' }}
      - |
        {% for low, lost, high, below, above in squeezes %}
        The subtree with {{ lost }} leaves beats the one with {{ low }} leaf//leaves only if $\alpha < {{ tie_between(low, lost) }}$.
        It beats the one with {{ high }} leaves only if $\alpha \ge {{ tie_between(lost, high) }}$.
        No $\alpha$ does both, so it never wins.
        ---
        {% endfor %}
      - >-
        {% if skipped %}Between the sizes that are left, the savings per leaf do fall at every step, so each has its turn.
        {% else %}Each wins from what the next leaf would save, up to what its own last leaf saved.{% endif %}
        {{ table(['Leaves', 'Wins for $\alpha$ in'],
        [[stage.leaves, f"${interval(stage.alpha, end)}$"] for stage, end in zip(path, [oo] + [one.alpha for one in path[:-1]])]) }}
        {{ score_chart(sizes, rss) }}
    mistakes:
      every-size-wins:
        gives: "[]"
        did: assumed that every size gets a turn
        say: >-
          Being the best of its size does not give a subtree a turn, since the winner can jump past a size.
          Check whether the saving per leaf falls at every step down the table.
      root-never-wins:
        gives: "[1]"
        when: size > 1
        did: ruled out the root for its high error
        say: The single leaf has the highest RSS, but it pays the least in fees. So it wins once $\alpha$ is large enough.
      full-tree-never-wins:
        gives: "[sizes[-1]]"
        when: size < sizes[-1]
        did: ruled out the full tree for its size
        say: The full tree pays the most in fees, but it has the lowest RSS. So it wins at $\alpha = 0$, where leaves are free.

lesson: A subtree wins between its ties with the winners on either side, and a size can be skipped altogether.

examples:
  - {rss: [147/2, 40/3, 31/6, 1, 1/2, 0], size: 3, expect: {alphas: [25/6, 49/6], never: [5]}}
  - {rss: [147/2, 40/3, 31/6, 1, 1/2, 0], size: 6, expect: {alphas: [0, 1/2], never: [5]}}
  - {rss: [108, 72, 0], size: 1, expect: {alphas: [54, oo], never: [2]}}
  - {rss: [60, 30, 26, 10, 8], size: 2, expect: {alphas: [10, 30], never: [3]}}
  - {rss: [50, 20, 8, 5], size: 2, expect: {alphas: [12, 30], never: []}}
