id: best-subtree
title: The winning subtree at several fees
skill: score
level: 2
terms: [leaf, subtree, RSS, training rows, pruning, penalised score, class, misclassified]
settings: [claims, house-prices, patients]
cases: {full-tree: 25, middle: 20, root: 25, tie: 30}

draw:
  shape: tree_shape(between(4, 7))
  gains: "[between(2, 8) if node.leaves == 2 else between(2 * node.leaves, 5 * node.leaves) for node in shape.splits]"
  path: pruning_path(with_gains(shape, gains, [between(0, 5) for _ in shape.tips]))
  sizes: reversed([stage.leaves for stage in path])
  errors: reversed([stage.rss for stage in path])
  classifies: chance(1 / 4)
  changes: "[stage.alpha for stage in path[1:]]"
  # For each subtree, biggest first, the whole fees at which it wins outright.
  clear: "[range(floor(low) + 1, ceil(high)) for low, high in pairs([0] + changes + [changes[-1] + 7])]"
  featured:
    full-tree: pick(clear[0])
    middle: pick(flatten(clear[1:-1]))
    root: pick(clear[-1])
    tie: pick(changes)
  others: "[pick(fees) for fees in sample(clear[1:-1] if case == 'middle' else clear, 2)]"
  alphas: sorted([featured] + others)
  first: alphas[0]
  winners: "[stage_at(table_path(sizes, errors), fee).leaves for fee in alphas]"
  biggest_winners: >-
    [sorted(reversed(sizes), by=reversed([error + fee * size for size, error in zip(sizes, errors)]))[0]
    for fee in alphas]
  tied: "[at for at in range(3) if winners[at] != biggest_winners[at]]"
  losers: "[sorted(sizes, by=[-error - fee * size for size, error in zip(sizes, errors)])[0] for fee in alphas]"
  lowest_scores: "[errors[index(sizes, size)] + fee * size for size, fee in zip(winners, alphas)]"
require:
  - 4 <= len(path) <= 5
  - all([len(fees) > 0 for fees in clear])
  - distinct(alphas) and friendly(alphas) and alphas[0] > 1
  - len(unique(winners)) > 1
verify:
  - scores == [sum([error] + [first] * size) for size, error in zip(sizes, errors)]
  - >-
    leaves == [sorted(sizes, by=[error + fee * size for size, error in zip(sizes, errors)])[0] for fee in alphas]
  - leaves == winners
given:
  leaves: sizes
  rss: none if classifies else errors
  misclassified: errors if classifies else none
  alphas: alphas

phrases:
  measure(): "{{ 'count of misclassified rows' if classifies else 'RSS' }}"

text: |
  {% if classifies %}
  Pruning a tree that classifies {{ nouns() }} gives these subtrees. Each misclassifies some training rows:
  it puts them in the wrong class.

  {{ table(['Leaves', 'Rows misclassified'], zip(sizes, errors)) }}

  A subtree's penalised score is $\text{rows misclassified} + \alpha \times \text{leaves}$. The lowest
  score wins, and the smaller subtree wins a tie.
  {% else %}
  Pruning a tree for {{ setting('targets') }} gives these subtrees.

  {{ subtree_table(sizes, errors) }}

  {{ score_rule() }}
  {% endif %}

parts:
  - id: scores
    kind: list
    length_stated: yes
    ask: List the penalised scores of the {{ len(sizes) }} subtrees at $\alpha = {{ first }}$, in the table's order.
    answer: "[error + first * size for size, error in zip(sizes, errors)]"
    hints:
      - Take one subtree at a time. The more leaves it has, the more it pays.
      - For each subtree, multiply its leaves by {{ first }} to get its total fee.
    working:
      - >-
        Each leaf pays {{ first }}, so add ${{ first }} \times \text{leaves}$ to each subtree's {{ measure() }}.
        {{ score_sums(sizes, errors, first) }}
    mistakes:
      fee-once:
        gives: "[error + first for error in errors]"
        did: charged the fee only once
        say: >-
          Those add {{ first }} just once to each subtree. Every leaf pays it, so the subtree with
          {{ sizes[-1] }} leaves, for example, pays ${{ first }} \times {{ sizes[-1] }} = {{ first * sizes[-1] }}$.
      splits-as-leaves:
        gives: "[error + first * (size - 1) for size, error in zip(sizes, errors)]"
        did: counted splits in place of leaves
        say: Those charge for each split. The fee is for each leaf, and a tree has one more leaf than it has splits.
      fee-left-out:
        gives: errors
        did: left out the fee for the leaves
        say: Those are the table's own numbers. A penalised score also counts the fee for each leaf.
      fees-only:
        gives: "[first * size for size in sizes]"
        did: gave the fee without the error
        say: Those are the total fees. Add each subtree's {{ measure() }} to its fee.
      adds-before-multiplying:
        gives: "[(error + first) * size for size, error in zip(sizes, errors)]"
        did: added the fee to the error before multiplying
        say: Those add {{ first }} first and multiply afterwards. Multiply only the fee by the leaves, and then add the {{ measure() }}.
      fee-on-error:
        gives: "[first * error + size for size, error in zip(sizes, errors)]"
        did: multiplied the error by the fee
        say: Those multiply the {{ measure() }} by $\alpha$. The fee is for each leaf, so it multiplies the number of leaves.
      sign-flipped:
        gives: "[error - first * size for size, error in zip(sizes, errors)]"
        did: got a sign the wrong way round
        say: Those take the fees away. Lower is better, so that would reward a subtree for its size. Add the fees.

  - id: leaves
    kind: list
    places: 0
    units: [leaf, node, terminal node]
    length_stated: yes
    ask: >-
      How many leaves does the winning subtree have at $\alpha = {{ alphas[0] }}$, at $\alpha = {{ alphas[1] }}$
      and at $\alpha = {{ alphas[2] }}$? List the three counts in that order.
    answer: "[sizes[index(scores, min(scores))]] + winners[1:]"
    hints:
      - The winner can change with $\alpha$, so each value needs its own set of scores.
      - Find the lowest score at $\alpha = {{ first }}$, and note that subtree's leaves. Then score every subtree again at $\alpha = {{ alphas[1] }}$.
      - If two subtrees share the lowest score, read the rule for ties again.
    working:
      - |
        {% for fee in alphas %}
        {% if loop.first %}
        At $\alpha = {{ fee }}$ the scores are {{ scores }}.
        {% else %}
        Score every subtree again at $\alpha = {{ fee }}$.
        {{ score_sums(sizes, errors, fee, yes) }}
        {% endif %}
        {{ lowest_score(sizes, errors, fee, f"the winner's number of leaves at $\alpha = {fee}$") }}
        ---
        {% endfor %}
      - >-
        So the winners' leaf counts are {{ [f"{size}" for size in leaves] }}.
        {% if not classifies %}In the chart each subtree's score is a line, and the lowest line wins.
        {{ score_chart(sizes, errors, alphas) }}{% endif %}
    mistakes:
      training-picks:
        gives: "[sizes[-1]] * 3"
        did: went by the training error
        say: >-
          That is the subtree with the lowest {{ measure() }} every time. The biggest always has the lowest,
          but it also pays the most in fees. Compare the scores, with the fees added.
      tie-to-bigger:
        gives: biggest_winners
        when: len(tied) > 0
        did: gave a tie to the bigger tree
        say: At $\alpha = {{ alphas[tied[0]] }}$ two subtrees share the lowest score, and that is the bigger of them. The smaller wins a tie.
      highest-score:
        gives: losers
        when: losers not in [winners, biggest_winners, [sizes[-1]] * 3]
        did: picked the highest score
        say: Those are the subtrees with the highest scores. A score counts error and fees, so the lowest wins.
      scores-for-leaves:
        gives: lowest_scores
        did: gave a score in place of the leaves
        say: Those are the lowest scores. The question asks how many leaves the subtree with each of those scores has.
      one-winner-throughout:
        gives: "[winners[0]] * 3"
        when: winners[0] not in [winners[1], sizes[-1]] and [winners[0]] * 3 not in [losers, biggest_winners]
        did: kept the same winner when the fee changed
        say: That keeps one winner throughout. The scores change with $\alpha$, so work them out again for each value.

lesson: For each $\alpha$ the lowest penalised score wins, and a higher fee never picks a bigger subtree.

examples:
  - sizes: [1, 2, 3, 4, 6]
    errors: [73.5, 13.33, 5.17, 1, 0]
    alphas: [5, 10, 70]
    expect: {scores: [78.5, 23.33, 20.17, 21, 30], leaves: [3, 2, 1]}
  - sizes: [1, 2, 3, 4, 6]
    errors: [147/2, 40/3, 31/6, 1, 0]
    alphas: [1/4, 1/2, 25/6]
    expect: {leaves: [6, 4, 3]}
