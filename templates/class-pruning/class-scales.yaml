id: class-scales
title: One split in scikit-learn and rpart
skill: class-pruning
level: 4
terms: [class, node, root, leaf, child, gain, impurity, Gini index, majority class, misclassified, training rows, pruning, scikit-learn, ccp_alpha, rpart]
cases: {root: 30, inner-node: 45, no-errors-saved: 25}
numbers: {places: 3, denominator: 100}

draw:
  setting: >-
    pick([['A bank predicts whether a loan is repaid', 'repaid', 'unpaid'], ['A mail filter predicts whether a message is spam', 'spam', 'genuine'],
    ['A factory predicts whether a part is faulty', 'sound', 'faulty'], ['A nursery predicts whether a cutting will grow', 'grew', 'died']])
  names: setting[1:]
  size: {root: "pick([10, 12, 15, 16, 18, 20, 20])", else: "pick([8, 10, 10, 12, 15, 16, 20])"}
  fewer: between(2, (size - 1) // 2)
  parent: shuffled([fewer, size - fewer])
  pool: >-
    [sides for sides in friendly_splits(parent) if (majority(sides[0]) == majority(sides[1])) == (case == 'no-errors-saved')]
  sides: pick(pool)
  # The third leaf is nearly pure in the other class, so that the root's split is the stronger.
  rest: {root: 0, else: "pick([n for n in [20, 25, 40, 50] if n >= 1.6 * size]) - size"}
  strays: between(0, 2)
  third: "[strays, rest - strays] if majority(parent) == 0 else [rest - strays, strays]"
  side: between(0, 1)
  leaves: {root: sides, else: "sides + [third] if side == 0 else [third] + sides"}
  shape:
    root: tree_shape(2)
    else: tree_from([0, [0, [0], [0]], [0]] if side == 0 else [0, [0], [0, [0], [0]]])
  tree: with_counts(shape, leaves)
  by_gini: with_counts(shape, leaves, 'gini')
  node: tree.splits[-1]
  left: node.left.counts
  right: node.right.counts
  total: tree.rows
  mixed: (sum(left) * gini_index(left) + sum(right) * gini_index(right)) / node.rows
  gain: gini_index(node.counts) - mixed
  saved: node.gain
  # What the mistaken methods give for cp. One that comes close to another value is not named.
  values: "[saved / tree.cost, node.rows * gain / by_gini.cost, tree.rss / tree.cost] + ([saved / total] if saved else [])"
  ambiguous: "[value for value in values if count([abs(value - other) <= 0.01 for other in values]) > 1]"
require:
  - len(pool) > 0
  - majority(tree.counts) != none and majority(leaves[0]) != none and majority(leaves[-1]) != none
  - case == 'root' or (node.link < tree.link and by_gini.splits[-1].link < by_gini.link)
  - gain >= 0.04 and friendly(node.rows * gain / total)
verify:
  - improve == node.rows * gini_gain(left, right)
  - ccp_alpha == pruning_path(by_gini)[1].alpha / total
  - cp == weakest_links(tree)[0].alpha / min(pooled(leaves))
given: {names: names, shape: shape, leaves: leaves}

text: |
  {{ setting[0] }}. Its tree was grown by the Gini index, and each node shows its training rows by class.

  {{ counts_figure(tree, names) }}

  {{ gini_rule() }} {{ class_gain_rule() }} A leaf predicts its majority class.

  The libraries scikit-learn and rpart both prune the split at {{ node.name }} first, when the fee for a leaf reaches the
  cost that the split saves. But they measure cost in different ways.

  - In scikit-learn, the fee is `ccp_alpha`. A leaf costs its rows × its Gini index, divided by the root's rows.
  - In rpart, the fee is `cp`. A leaf costs its misclassified rows, divided by those that the root alone would misclassify.

parts:
  - id: improve
    kind: number
    places: 3
    tolerance: 0.002 * node.rows
    ask: rpart reports a split's `improve`, which is its node's rows × its Gini gain. What is it for the split at {{ node.name }}?
    answer: node.rows * gain
    hints:
      - Find the Gini index of {{ node.name }}, and of its children {{ node.left.name }} and {{ node.right.name }}.
      - Work out the gain, and multiply it by the rows in {{ node.name }}.
    working:
      - Node {{ node.name }} has a Gini index of ${{ gini_of(node.counts, f"the Gini index of node {node.name}") }}$.
      - >-
        Its child {{ node.left.name }} has ${{ gini_of(left, f"the Gini index of node {node.left.name}") }}$, and {{ node.right.name }} has
        ${{ gini_of(right, f"the Gini index of node {node.right.name}") }}$.
      - >-
        Their weighted mean is ${{ weighted_sum(left, right, gini_index(left), gini_index(right)) }} =
        {{ step(mixed, "the children's weighted Gini index", by=sum(left) / node.rows * gini_index(left) + sum(right) / node.rows * gini_index(right)) }}$,
        so the gain is ${{ gini_index(node.counts) }} - {{ mixed }} = {{ step(gain, "the split's Gini gain", by=gini_index(node.counts) - mixed) }}$.
      - The node holds {{ node.rows }} rows, so `improve` is ${{ node.rows }} \times {{ gain }} = {{ step(node.rows * gain) }}$.
    mistakes:
      scale-ignored:
        gives: gain
        did: did not convert between scales
        say: That is the bare gain. rpart multiplies it by the rows in the node.
      wrong-n:
        gives: total * gain
        when: case != 'root'
        did: used the wrong number of rows
        say: That is the gain times all {{ total }} rows of the tree. Use only the rows in node {{ node.name }}.
      children-only:
        gives: node.rows * mixed
        when: mixed > 0
        did: gave the children's error in place of the gain
        say: That is the rows × the impurity still left in the children. The gain is what the split removes.

  - id: ccp_alpha
    kind: number
    places: 3
    tolerance: 0.002 * node.rows / total
    ask: At what `ccp_alpha` does scikit-learn prune that split?
    answer: improve / total
    hints:
      - The cut removes one leaf, so the fee must equal the cost that the split saves.
      - What the split saves in rows × Gini index is its `improve`. Put that on scikit-learn's scale.
    working:
      - The root holds ${{ added(tree.counts) }} = {{ step(total, 'the number of rows in the root', by=sum(tree.counts)) }}$ rows.
      - >-
        In rows × Gini index, the split saves its `improve`, and it adds one leaf. So `ccp_alpha` is
        ${{ improve }} \div {{ total }} = {{ step(improve / total) }}$.
    mistakes:
      scale-ignored:
        gives: gain
        when: case != 'root'
        did: did not convert between scales
        say: That is the bare gain. Node {{ node.name }} holds only {{ node.rows }} of the {{ total }} rows, and scikit-learn weights the gain by that share.
      prunes-on-errors:
        gives: saved / total
        did: pruned by errors where the cost is impurity
        say: That is the errors saved, divided by the rows. scikit-learn's cost is the Gini index, not the errors.

  - id: cp
    kind: number
    places: 3
    ask: At what `cp` does rpart prune that split?
    answer: saved / tree.cost
    hints:
      - rpart grows by the Gini index, but it prunes by misclassified rows.
      - Count the errors of {{ node.name }} as a leaf, and those of its children. Compare the saving with the root's errors.
    working:
      - >-
        As a leaf, {{ node.name }} gets its smaller class wrong, which is {{ step(node.cost, f"the number of rows that {node.name} misclassifies as a leaf") }} row(s).
        Its children get ${{ node.left.cost }} + {{ node.right.cost }} = {{ step(node.left.cost + node.right.cost, 'the number of rows that its children misclassify') }}$ wrong.
      - So the errors saved are ${{ node.cost }} - {{ node.rss }} = {{ step(saved, 'the number of errors that the split saves', by=node.cost - (node.left.cost + node.right.cost)) }}$.
      - >-
        The root alone misclassifies {{ tree.cost if case == 'root' else step(tree.cost, 'the number of rows that the root misclassifies as a leaf') }} rows, so `cp` is
        ${{ saved }} \div {{ tree.cost }} = {{ step(saved / tree.cost) }}$.
        {% if saved == 0 %}Both children predict the same class, so rpart drops this split even with no fee.{% endif %}
    mistakes:
      wrong-n:
        gives: saved / total
        when: saved > 0 and saved / total not in ambiguous
        did: used the wrong number of rows
        say: That divides by all {{ total }} rows. rpart divides by the rows that the root misclassifies.
      prunes-on-impurity:
        gives: values[1]
        when: values[1] not in ambiguous
        did: pruned by impurity where the cost is errors
        say: That is the share of the root's Gini cost that the split saves. rpart grows by the Gini index, but prunes by misclassified rows.
      cp-as-error:
        gives: values[2]
        when: values[2] not in ambiguous
        did: took an error for a fee
        say: That is the tree's errors over the root's, which rpart prints as `rel error`. The fee `cp` is how much the split lowers that.

lesson: scikit-learn prunes by impurity and rpart by misclassified rows, so no fixed factor turns one fee into the other.

examples:
  - case: root
    leaves: [[4, 0], [1, 5]]
    expect: {improve: 10/3, ccp_alpha: 1/3, cp: 4/5}
