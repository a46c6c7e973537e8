id: spot-pruning-error
title: Find the slip in a first cut
skill: links
level: 3
terms: [node, leaf, branch, subtree, squared error, RSS, pruning, penalised score, link strength, weakest link]
settings: [claims, house-prices, patients]
cases: {undivided: 27, wrong-divisor: 27, largest-cut: 22, no-slip: 24}

draw:
  shape: tree_shape(between(4, 5))
  # A weak split above strong ones makes a whole branch the weakest link.
  weak: pick([node.name for node in shape.splits if node.leaves > 2]) if case == 'undivided' or chance(1 / 2) else ''
  gains: >-
    [between(1, 6) if node.name == weak else between(6, 24) if node.leaves == 2 else between(6 * node.leaves, 14 * node.leaves)
    for node in shape.splits]
  tree: with_gains(shape, gains, [between(0, 9) for _ in shape.tips])
  links: "[node.link for node in tree.splits]"
  weakest: sorted(tree.splits, by=links)[0]
  strongest: sorted(tree.splits, by=links)[-1]
  upwards: chance(1 / 2)
  nodes: reversed(tree.splits) if upwards else tree.splits
  slipped:
    undivided: weakest
    wrong-divisor: pick([node for node in nodes if (node.cost - node.rss) / node.leaves < weakest.link])
    else: none
  divisors: "[node.leaves - 1 if node != slipped else 1 if case == 'undivided' else node.leaves for node in nodes]"
  shown: "[(node.cost - node.rss) / divisor for node, divisor in zip(nodes, divisors)]"
  shown_alpha: max(shown) if case == 'largest-cut' else min(shown)
  shown_cut: nodes[index(shown, shown_alpha)].name
  last: len(nodes) + 2
  # Whether each step but the last is right, given the steps before it.
  sound: "[link == node.link for link, node in zip(shown, nodes)] + [shown_alpha == min(shown)]"
  slip:
    undivided, wrong-divisor: index(nodes, slipped) + 1
    largest-cut: last - 1
    no-slip: none
  # The first cut by three wrong measures.
  least_rise: min([node.cost - node.rss for node in nodes])
  least_gain: min([node.gain for node in nodes])
  least_share: min([(node.cost - node.rss) / node.leaves for node in nodes])
require:
  - distinct(links) and friendly(links)
  - case != 'undivided' or weakest.leaves > 2
  - distinct(shown) and friendly(shown)
verify:
  - alpha == table_path(range(1, tree.leaves + 1), rss_by_size(tree))[1].alpha
  - step == (none if all(sound) else index(sound, no) + 1)
  - (shown_alpha == alpha) == (step == none)
given:
  tree: tree
  nodes: "[node.name for node in nodes]"
  divisors: divisors
  links: shown
  cut: shown_cut
  alpha: shown_alpha

phrases:
  true_link(node): >-
    {{ link_of(node, f"node {node.name}'s link strength") }}
  the_slip(): >-
    {% if case == 'largest-cut' %}It picks node {{ strongest.name }}, which has the largest $g$. The weakest link is the
    branch that saves least for each leaf, so it has the smallest.
    {% elif case == 'undivided' %}It does not divide node {{ slipped.name }}'s {{ slipped.cost - slipped.rss }} by the
    {{ slipped.leaves - 1 }} leaves that the cut removes.
    {% else %}It divides by the {{ slipped.leaves }} leaves below node {{ slipped.name }}. But {{ slipped.name }} itself becomes a
    leaf, so the cut removes only {{ slipped.leaves - 1 }}.{% endif %}

text: |
  In this tree for {{ setting('targets') }}, $S$ is a node's squared error if it were a leaf. A tree's RSS
  is the total $S$ of its leaves.

  {{ tree_figure(tree) }}

  {{ score_rule() }} Cutting a branch makes its top node a leaf. A branch's link strength $g$ is the
  $\alpha$ at which cutting it leaves the score unchanged.

  A student looks for the first cut that pruning makes as $\alpha$ rises from 0. The working has at
  most one slip, and later steps carry on from it.

  {% for node, divisor, link in zip(nodes, divisors, shown) %}
  **Step {{ loop.index }}.** Cutting at {{ node.name }} adds ${{ node.cost }} - ({{ added([tip.cost for tip in node.tips]) }}) = {{ node.cost - node.rss }}$ to the RSS, so $g = {% if divisor > 1 %}{{ node.cost - node.rss }} \div {{ divisor }} = {% endif %}{{ link }}$.

  {% endfor %}
  **Step {{ last - 1 }}.** Comparing these values, the first cut is at {{ shown_cut }}.

  **Step {{ last }}.** So the tree first shrinks at $\alpha = {{ shown_alpha }}$.

parts:
  - id: step
    kind: choice
    ask: Which is the first step that is wrong, if any?
    shuffle: no
    options:
      number in range(1, last + 1): Step {{ number }}
    otherwise: No step is wrong
    answer: slip
    hints:
      - Work each step out yourself from the tree. Right arithmetic can still be the wrong calculation.
      - For each node, count the leaves before and after the cut. How many fees does the cut save?
      - Then ask which branch stops being worth its fee first, as the fee rises.
    working:
      - |
        A cut leaves the score unchanged when the fees that it saves equal the RSS that it adds, so
        $g = \frac{\text{RSS added}}{\text{leaves removed}}$. The top node stays as a leaf, so a cut removes one
        leaf fewer than the branch has.

        {% for node, link in zip(nodes, shown) %}
        - Step {{ loop.index }}, node {{ node.name }}: $g = {{ true_link(node) }}$. {% if link == node.link %}The student agrees.{% else %}The student has {{ link }}.{% endif %}

        {% endfor %}
      - >-
        A branch is cut once the fee reaches its $g$, so a rising fee first cuts the one whose $g$ is
        {{ step(no, 'Is the branch with the largest $g$ cut first?', shown='smallest') }}.
      - >-
        {% if step == none %}Step {{ last - 1 }} rightly picks node {{ weakest.name }}, which has the smallest $g$, and step
        {{ last }} reads off that value. No step is wrong.
        {% else %}Step {{ step }} is the first that is wrong. {{ the_slip() }}{% endif %}
    mistakes:
      trusts-working:
        gives: none
        did: trusted working that has a slip
        say: >-
          The arithmetic is right, but the method is not right throughout. Check what each rise in RSS is
          divided by, and which $g$ is chosen.
      blames-later-step:
        gives: last
        when: step != none
        did: blamed a step that only carries a slip forward
        say: The $\alpha$ in step {{ last }} is wrong, but only because it carries on from an earlier step. Look further up.
      blames-comparison:
        gives: last - 1
        when: case != 'largest-cut'
        did: blamed a sound comparison
        say: That step picks the smallest of the values above it, which is the right rule. Check those values themselves.

  - id: alpha
    kind: number
    ask: By your own working, at what value of $\alpha$ does the tree first shrink?
    answer: weakest.link
    hints:
      - Use link strengths that you have checked yourself.
      - As the fee rises from 0, which branch is the first whose saving no longer covers the fees for its extra leaves?
    working:
      - |
        For each split node, divide the RSS that a cut adds by the leaves that it removes, which is one fewer than the branch has.

        {% for node in nodes %}
        - Node {{ node.name }}: $g = {{ true_link(node) }}$
        {% endfor %}
      - >-
        A rising fee reaches the smallest link strength first, so the tree first shrinks at
        $\alpha = {{ step(min([node.link for node in nodes])) }}${% if step == none %}, as the student found{% endif %}.
        Node {{ weakest.name }} is the weakest link, and becomes a leaf.
        {{ tree_figure(tree, cut=[weakest.name], caption=f"The cut at α = {alpha}") }}
    mistakes:
      trusts-working:
        gives: shown_alpha
        when: step != none
        did: trusted working that has a slip
        say: That is the student's value, which comes from a slip in step {{ step }}. {{ the_slip() }}
      cuts-strongest:
        gives: strongest.link
        when: case != 'largest-cut'
        did: cut the strongest link first
        say: >-
          That is the largest link strength, at node {{ strongest.name }}. A rising fee reaches the smallest
          one first, so that is where the tree first shrinks.
      divides-by-leaves:
        gives: least_share
        when: least_share != shown_alpha
        did: divided by all the leaves, not those removed
        say: >-
          That comes from dividing by all the leaves of a branch. Its top node stays as a leaf, so a cut
          removes one fewer than that.
      no-per-leaf:
        gives: weakest.cost - weakest.rss
        when: weakest.cost - weakest.rss not in links + [shown_alpha]
        did: did not divide by the leaves removed
        say: >-
          That is all the RSS that cutting at {{ weakest.name }} adds. $\alpha$ is a fee for each leaf, so divide
          by the leaves that the cut removes.
      lowest-splits-only:
        gives: least_rise
        when: least_rise not in [alpha, shown_alpha, strongest.link]
        did: looked only at the lowest splits
        say: >-
          That is the least RSS that any cut adds. But a cut higher up removes several leaves, and can add less
          for each of them. Compare $g$ at every split node.
      own-gain-only:
        gives: least_gain
        when: least_gain not in links + [shown_alpha, least_share]
        did: judged a split by its own gain alone
        say: That is the error that one split saves by itself. Cutting there takes the splits below it too, so judge the branch as a whole.

lesson: The first cut is at the smallest $g$, which is the RSS that a cut adds divided by the leaves that it removes.

examples:
  # The root's g is (25 - 6) / 2, and its right child's is 21 - 5.
  - {case: undivided, tree: "tree_from([25, [1], [21, [5], [0]]])", upwards: yes, expect: {step: 2, alpha: 9.5}}
  - {case: largest-cut, tree: "tree_from([108, [0], [72, [0], [0]]])", upwards: no, expect: {step: 3, alpha: 54}}
  - {case: wrong-divisor, tree: "tree_from([60, [12, [1], [3]], [4]])", upwards: no, expect: {step: 2, alpha: 8}}
  - {case: no-slip, tree: "tree_from([60, [12, [1], [3]], [4]])", expect: {step: none, alpha: 8}}
