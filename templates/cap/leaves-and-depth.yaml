id: leaves-and-depth
title: Leaves are not depth
skill: cap
level: 2
terms: [node, root, leaf, depth, leaf cap]
cases: {balanced: 30, chain: 25, mixed: 45}

draw:
  tree:
    balanced: tree_shape(between(4, 8), 'balanced')
    chain: tree_shape(between(4, 6), 'chain')
    mixed: tree_shape(between(6, 8))
  cap: between(tree.leaves + 1, 32)
  routes: "[route(tree, name) for name in tree.tip_names]"
  longest: "[node.name for node in sorted(routes, by=[-len(nodes) for nodes in routes])[0]]"
  shallowest: min([d for d in range(8) if 2 ** d >= cap])
require:
  - case != 'mixed' or 3 < tree.depth < min(6, tree.leaves - 1)
verify:
  - leaves == len(tree.splits) + 1
  - depth == len(longest) - 1
  # A tree of depth d has from d + 1 to 2^d leaves.
  - deepest == max([d for d in range(40) if d + 1 <= cap])
given:
  splits: "[[node.name, node.left.name, node.right.name] for node in tree.splits]"
  cap: cap

text: |
  In this tree, each letter names a node, and every split makes two new nodes. A tree's depth is the
  number of splits on its longest path down from the root, so the root alone has depth 0.

  {{ tree_figure(tree, show=['name']) }}

parts:
  - id: leaves
    kind: count
    units: [leaf, node, terminal node]
    ask: How many leaves does this tree have?
    answer: tree.leaves
    hints:
      - Not every node is a leaf. Where do the rows end up?
      - Count only the nodes that have nothing below them, at every level.
    working:
      - The leaves are the nodes that are not split. Here they are {{ sorted(tree.tip_names) }}, which makes {{ leaves }}.
      - As a check, the tree has {{ leaves - 1 }} splits, and a tree always has one more leaf than it has splits.
    mistakes:
      nodes-as-leaves:
        gives: len(tree.nodes)
        say: >-
          That counts every node. {{ tree.split_names }} are split, so they are not leaves.

  - id: depth
    kind: count
    units: [split, level, edge]
    ask: What is the depth of this tree?
    answer: tree.depth
    hints:
      - Find a leaf that is as far from the root as any.
      - Walk down to it from the root, and count the steps that you take.
    working:
      - A longest path down from the root is {{ join(longest, ' → ') }}.
      - It passes through the splits at {{ longest[:-1] }}, so the depth is {{ depth }}.
    mistakes:
      depth-counts-nodes:
        gives: len(longest)
        say: >-
          That counts the nodes on the path {{ join(longest, ' → ') }}. Depth counts the splits, and the
          last node is not split.

  - id: deepest
    kind: count
    units: [split, level, edge]
    ask: >-
      Another tree is grown with a leaf cap of {{ cap }}, so it may have at most {{ cap }} leaves. It has
      plenty of rows, and nothing else limits it. What is the greatest depth that it could have?
    answer: cap - 1
    hints:
      - A cap limits how many splits there are, but not where they go.
      - Work out how many splits the cap allows. What shape puts the most of them on one path?
    working:
      - A tree starts as one leaf and each split adds one, so the cap allows ${{ cap }} - 1 = {{ deepest }}$ splits.
      - >-
        If each split divides one of the two leaves that were just made, they all lie on one path. That
        chain has depth {{ deepest }}.
      - The same {{ cap }} leaves, spread evenly, would need a depth of only {{ shallowest }}.
    mistakes:
      cap-as-depth:
        gives: cap
        say: >-
          The cap of {{ cap }} counts leaves, not depth. A path with {{ cap }} splits on it would need
          {{ cap + 1 }} leaves.
      assumes-balanced:
        gives: shallowest
        say: >-
          That is the depth when {{ cap }} leaves are spread evenly, which is the least that they need.
          A cap does not keep a tree even, so think of one long chain of splits.

lesson: A leaf cap limits how many splits a tree makes, not its shape, so the same cap allows both shallow and very deep trees.

examples:
  - {tree: "tree_from([0, [0], [0, [0], [0]]])", cap: 3, expect: {leaves: 3, depth: 2, deepest: 2}}
  - {tree: "tree_from([0, [0, [0], [0]], [0, [0], [0]]])", cap: 8, expect: {leaves: 4, depth: 2, deepest: 7}}
