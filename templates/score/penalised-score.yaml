id: penalised-score
title: The penalised score of a tree
skill: score
level: 1
terms: [node, root, leaf, RSS, pruning, penalised score]
settings: [claims, house-prices, patients]
cases: {root-only: 20, several-leaves: 80}

draw:
  # With two leaves, paying once and paying for each split would give the same score.
  leaves:
    root-only: 1
    several-leaves: between(3, 7)
  pictured: leaves > 1 and chance(1 / 2)
  tree: tree_shape(leaves)
  alpha: between(2, 9)
  rss: alpha * leaves + between(1, 60)
verify:
  - score == sum([rss] + [alpha for node in tree.nodes if node.is_leaf])
given:
  rss: rss
  alpha: alpha
  leaves: none if pictured or leaves == 1 else leaves
  split_nodes: tree.split_names if pictured else none

text: |
  {% if pictured %}
  This tree for {{ setting('targets') }} has a training RSS of {{ rss }}.

  {{ tree_figure(tree, show=['name']) }}
  {% elif leaves == 1 %}
  A tree for {{ setting('targets') }} is just its root, with no splits. Its training RSS is {{ rss }}.
  {% else %}
  A tree for {{ setting('targets') }} has {{ leaves }} leaves and a training RSS of {{ rss }}.
  {% endif %}

  Pruning compares trees by their penalised score, which counts the RSS and a fee of $\alpha$
  for each leaf. Lower is better.

parts:
  - id: score
    kind: number
    ask: What is this tree's penalised score at $\alpha = {{ alpha }}$?
    answer: rss + alpha * leaves
    hints:
      - The score has two pieces, one for how badly the tree fits and one for how big it is.
      - >-
        {% if pictured or leaves == 1 %}First count the leaves. A leaf is any node that is not split.
        {% else %}First find the total fee, remembering that every leaf pays it.{% endif %}
    working:
      - >-
        {% if pictured %}The leaves are the nodes that are not split: {{ sorted(tree.tip_names) }}.
        {% elif leaves == 1 %}The root is not split, so it is itself a leaf.{% endif %}
        {% if pictured or leaves == 1 %}That makes {{ step(leaves, 'the number of leaves') }} in all.{% endif %}
      - Each leaf pays {{ alpha }}, so the total fee is ${{ alpha }} \times {{ leaves }} = {{ step(alpha * leaves, 'the total fee for the leaves') }}$.
      - >-
        Add the fee to the RSS:
        $\text{RSS} + \alpha \times \text{leaves} = {{ rss }} + {{ alpha * leaves }} = {{ step(rss + alpha * leaves) }}$.
    mistakes:
      splits-as-leaves:
        gives: rss + alpha * (leaves - 1)
        did: counted splits in place of leaves
        say: >-
          {% if leaves == 1 %}That is the RSS with no fee. The fee is for leaves, not splits, and a root that is
          not split is a leaf.
          {% else %}That charges for the {{ leaves - 1 }} splits. The fee is for each leaf, and a tree has
          one more leaf than it has splits.{% endif %}
      nodes-as-leaves:
        gives: rss + alpha * (2 * leaves - 1)
        when: leaves > 1
        did: counted every node as a leaf
        say: That charges for all {{ 2 * leaves - 1 }} nodes. Only the leaves pay, and they are the nodes that are not split.
      fee-once:
        gives: rss + alpha
        when: leaves > 1
        did: charged the fee only once
        say: That adds the fee only once. Every leaf pays it, so multiply it by the number of leaves.
      fee-left-out:
        gives: rss
        when: leaves > 1
        did: left out the fee for the leaves
        say: That is the RSS alone. The penalised score also counts the fee for each leaf.
      adds-before-multiplying:
        gives: (rss + alpha) * leaves
        when: leaves > 1
        did: added the fee to the error before multiplying
        say: >-
          That is $({{ rss }} + {{ alpha }}) \times {{ leaves }}$, which counts the RSS once for every leaf.
          Multiply only the fee by the leaves, and then add the RSS.
      fee-on-error:
        gives: alpha * rss + leaves
        when: alpha * rss + leaves not in [(rss + alpha) * leaves, rss + alpha * (2 * leaves - 1)]
        did: multiplied the error by the fee
        say: That multiplies the RSS by $\alpha$. The fee is for each leaf, so it multiplies the number of leaves.
      sign-flipped:
        gives: rss - alpha * leaves
        did: got a sign the wrong way round
        say: >-
          That takes the fee of {{ alpha * leaves }} away from the RSS. Lower is better, so it would
          reward a tree for its size. Add the fee.

lesson: The penalised score is $\text{RSS} + \alpha \times \text{leaves}$, so every leaf has to earn its fee.

examples:
  - {rss: 1, alpha: 5, leaves: 4, expect: {score: 21}}
  - {rss: 0, alpha: 5, leaves: 6, expect: {score: 30}}
  - {rss: 73.5, alpha: 5, leaves: 1, expect: {score: 78.5}}
