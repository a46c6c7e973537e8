id: nested-sequence
title: Which trees can come later
skill: links
level: 2
terms: [node, leaf, branch, subtree, RSS, pruning, penalised score, nested]
settings: [claims, house-prices, patients]
cases: {one-possible: 45, several-possible: 55}

draw:
  full: tree_shape(between(6, 7))
  closed: sample([node.name for node in full.splits[1:]], between(1, 2))
  winner: collapse(full, closed)
  kept: winner.split_names
  lost: splits_beyond(full, winner)
  cut_back: unique([collapse(winner, [one, two]) for one in kept for two in kept if one <= two])
  bigger: "[collapse(full, [name for name in lost if name != tip]) for tip in winner.tip_names if tip in lost]"
  recut: "[collapse(big, [name]) for big in bigger for name in kept[1:]]"
  swapped: "[tree for tree in recut if tree.leaves < winner.leaves and splits_beyond(tree, winner)]"
  right_count:
    one-possible: 1
    several-possible: pick([2, 2, 2, 3])
  impossible: "[pick(swapped), pick(bigger)]"
  spare: "[tree for tree in swapped + bigger if tree not in impossible]"
  trees: shuffled(sample(cut_back, right_count) + (impossible + sample(spare, min(len(spare), 1)))[:4 - right_count])
  regained: "[splits_beyond(tree, winner) for tree in trees]"
  numbers: range(1, 5)
  smaller: "[number for number in numbers if trees[number - 1].leaves < winner.leaves]"
  nested_in: "[number for number in numbers if not regained[number - 1]]"
  one_fewer: "[number for number in nested_in if trees[number - 1].leaves == winner.leaves - 1]"
  cuts: "[[name for name in tree.tip_names if name in kept] for tree in trees]"
  alpha: between(2, 9)
  later: alpha + between(2, 12)
  wording: "[between(1, 2) for _ in range(4)]"
require:
  - 4 <= winner.leaves <= 5
  - len(swapped) > 0
  - len(spare) > 0 or right_count > 1
verify:
  - possible == [number for number in numbers if collapse(winner, cuts[number - 1]) == trees[number - 1]]
given:
  alpha: alpha
  later_alpha: later
  split_nodes: kept
  candidates: "[tree.split_names for tree in trees]"
  wording: wording

text: |
  A big tree for {{ setting('targets') }} is pruned. {{ score_rule() }}

  The first picture shows the subtree that wins at $\alpha = {{ alpha }}$, without its errors.

  {{ tree_figure(winner, show=['name'], caption=f"The winner at α = {alpha}") }}

  Trees 1 to 4 are more subtrees of the same big tree. A node has the same letter in every picture.

  {% for tree in trees %}
  {{ tree_figure(tree, show=['name'], caption=f"Tree {loop.index}") }}
  {% endfor %}

parts:
  - id: possible
    kind: choices
    ask: Which of the four trees could be the winner at $\alpha = {{ later }}$?
    shuffle: no
    options:
      number in numbers: Tree {{ number }}
    otherwise: None of these
    answer: nested_in
    hints:
      - Think about a branch that was not worth its fee at $\alpha = {{ alpha }}$. Could it be worth it at {{ later }}?
      - Counting leaves is not enough. List the nodes that are split in the winner, and compare each tree's splits with that list.
    working:
      - >-
        A branch that is not worth a fee of {{ alpha }} a leaf is not worth {{ later }} either. So raising the fee can cut more off, but
        {{ step(no, 'Can a higher $\alpha$ bring back a split that has been cut?', shown='never brings a split back') }}.
      - |
        The new winner can split only nodes that are split now: {{ kept }}. Check each tree for a split that is not on that list.

        {% for tree, back, cut in zip(trees, regained, cuts) %}
        {% set ask = f"Does tree {loop.index} split a node that is not split in the first picture?" %}
        {% if back %}
        - Tree {{ f"{loop.index}" }} {{ step(yes, ask, shown=f"splits node {back[0]}") }}, which is already a leaf at $\alpha = {{ alpha }}$. So it cannot win{% if tree.leaves < winner.leaves %}, though it has fewer leaves{% endif %}.
        {% else %}
        - Tree {{ f"{loop.index}" }} {{ step(no, ask, shown='has no such split') }}, so it could win. It is the old winner with {{ plural(len(cut), 'node', 'nodes') }} {{ cut }} cut back to {{ plural(len(cut), 'a leaf', 'leaves') }}.
        {% endif %}
        {% endfor %}
      - How much is really cut depends on the errors. It could be nothing, one split, or several at once.
    mistakes:
      regrows-tree:
        gives: smaller
        did: let a higher fee bring a split back
        say: >-
          {% set number = [one for one in smaller if one not in nested_in][0] %}
          That is every tree with fewer leaves. But tree {{ number }} has a split at node {{ regained[number - 1][0] }},
          which was already cut at $\alpha = {{ alpha }}$, and a higher fee never brings a split back.
      dial-reversed:
        gives: "[number for number in numbers if number not in smaller]"
        when: len(smaller) < 4
        did: turned the control the wrong way
        say: >-
          That goes for more leaves than the winner's {{ winner.leaves }}. But $\alpha$ is a fee for each leaf,
          so raising it to {{ later }} can only keep the tree as it is or make it smaller.
      one-leaf-per-step:
        gives: one_fewer
        did: expected one leaf to go at a time
        say: >-
          That leaves out any tree that is more than one leaf smaller than the winner. A rise in $\alpha$
          can remove several splits, and even a whole branch at once.

  - id: why
    kind: choice
    ask: Which statement is true as $\alpha$ rises from {{ alpha }} to {{ later }}?
    options:
      cuts_last: >-
        {% if wording[0] == 1 %}Cutting a branch adds the same RSS at {{ later }} as at {{ alpha }}, but it saves more in fees.{% else %}Each
        leaf costs more at {{ later }} than at {{ alpha }}, while the RSS that a branch saves stays the same.{% endif %}
      afresh: >-
        {% if wording[1] == 1 %}Each leaf costs more at {{ later }} than at {{ alpha }}, so the big tree is grown again with new splits.{% else %}Cutting
        a branch saves more in fees at {{ later }} than at {{ alpha }}, and those can be spent on growing another.{% endif %}
      reward: >-
        {% if wording[2] == 1 %}Each leaf is worth more at {{ later }} than at {{ alpha }}, so an extra split does more to lower the score.{% else %}Cutting
        a branch adds the same RSS at {{ later }} as at {{ alpha }}, but it saves less in fees.{% endif %}
      one_leaf: >-
        {% if wording[3] == 1 %}Each leaf costs more at {{ later }} than at {{ alpha }}, but only the weakest split has to cover the rise.{% else %}Cutting
        a branch saves {{ later - alpha }} more in fees at {{ later }} than at {{ alpha }}, however many leaves it removes.{% endif %}
    answer: cuts_last
    hints:
      - A cut adds some RSS and saves some fees. Which of those two depends on $\alpha$?
      - Take a cut that was worth making at $\alpha = {{ alpha }}$, and ask what it adds and saves at {{ later }}.
    working:
      - >-
        Cutting a branch adds some RSS, and that amount does not depend on $\alpha$. In return it saves
        the fee on each leaf that goes, which rises from {{ alpha }} to {{ later }}.
      - >-
        So a cut that was worth making at {{ alpha }} is even more worth making at {{ later }}. No cut is ever
        undone, and any number of new cuts may start to pay.
    mistakes:
      regrows-tree:
        gives: afresh
        did: let a higher fee bring a split back
        say: >-
          The big tree is grown only once, and there is no budget to share out. Each branch must earn its own
          fees, and one that did not earn {{ alpha }} a leaf cannot earn {{ later }}.
      dial-reversed:
        gives: reward
        did: turned the control the wrong way
        say: >-
          That turns the dial the wrong way. $\alpha$ is a fee, so a leaf costs more at {{ later }} than at
          {{ alpha }}, and a cut saves more.
      one-leaf-per-step:
        gives: one_leaf
        did: expected one leaf to go at a time
        say: >-
          The rise of {{ later - alpha }} applies to every leaf, not just to one. So several cuts may start to pay
          between {{ alpha }} and {{ later }}, and a single cut can take a whole branch.

lesson: A cut that pays at one $\alpha$ still pays at every larger one, so the winning subtrees are nested.

examples:
  # Nodes A, B, C and D are split in the big tree, and C is a leaf of the winner.
  - full: tree_from([0, [0, [0, [0], [0]], [0]], [0, [0], [0]]])
    closed: "['C']"
    trees: >-
      [collapse(full, ['B']), collapse(full, ['B', 'C']), full, collapse(full, ['C', 'D'])]
    expect: {possible: [2, 4], why: cuts_last}
