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
  bottom_row: count([len(nodes) == len(longest) for nodes in routes])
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
      - >-
        A node with two nodes below it is split, and is not a leaf. Here those are {{ tree.split_names }}, which
        makes {{ step(len(tree.splits), 'the number of nodes that are split') }}.
      - >-
        A tree starts as one leaf and each split adds one, so this tree has
        $1 + {{ leaves - 1 }} = {{ step(1 + len(tree.splits)) }}$ leaves.
      - As a check, count the nodes with nothing below them. They are {{ sorted(tree.tip_names) }}.
    mistakes:
      nodes-as-leaves:
        gives: len(tree.nodes)
        did: counted every node as a leaf
        say: >-
          That counts every node. {{ tree.split_names }} are split, so they are not leaves.
      bottom-row-only:
        gives: bottom_row
        when: bottom_row != leaves - 1
        did: counted only the leaves in the bottom row
        say: That is the number of nodes in the bottom row. A node higher up is a leaf too, if nothing is below it.
      assumes-balanced:
        gives: 2 ** tree.depth
        did: assumed that the tree is balanced
        say: >-
          That is how many leaves there would be if every path were as long as the longest. Some paths in
          this tree end sooner.

  - id: depth
    kind: count
    units: [split, level, edge]
    ask: What is the depth of this tree?
    answer: tree.depth
    hints:
      - Find a leaf that is as far from the root as any.
      - Walk down to it from the root, and count the steps that you take.
    working:
      - >-
        A longest path down from the root is {{ join(longest, ' → ') }}, which has
        {{ step(len(longest), 'the number of nodes on a longest path down from the root, with both ends counted') }} nodes.
      - >-
        Depth counts the splits on that path. Every node on it is split except the leaf at the end, so the
        depth is ${{ len(longest) }} - 1 = {{ step(len(longest) - 1) }}$.
    mistakes:
      depth-counts-nodes:
        gives: len(longest)
        did: counted nodes in place of splits for the depth
        say: >-
          That counts the nodes on the path {{ join(longest, ' → ') }}. Depth counts the splits, and the
          last node is not split.
      splits-as-depth:
        gives: len(tree.splits)
        did: counted every split for the depth
        say: That is the number of splits in the whole tree. Depth counts only those on one longest path.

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
      - >-
        A cap limits how many splits there are, but not where they go. If each split divides one of the two
        leaves that were just made, the tree is a chain. So all its splits
        {{ step(yes, 'Does a leaf cap let all the splits of a tree lie on one path?', shown='can lie on one path') }}.
      - >-
        A chain's depth is its number of splits. A tree starts as one leaf and each split adds one, so the
        greatest depth is ${{ cap }} - 1 = {{ step(cap - 1) }}$.
      - The same {{ cap }} leaves, spread evenly, would need a depth of only {{ shallowest }}.
    mistakes:
      cap-as-depth:
        gives: cap
        did: mixed up the leaf cap and the depth
        say: >-
          The cap of {{ cap }} counts leaves, not depth. A path with {{ cap }} splits on it would need
          {{ cap + 1 }} leaves.
      assumes-balanced:
        gives: shallowest
        did: assumed that the tree is balanced
        say: >-
          That is the depth when {{ cap }} leaves are spread evenly, which is the least that they need.
          A cap does not keep a tree even, so think of one long chain of splits.
      two-leaves-per-split:
        gives: cap // 2
        when: cap // 2 != shallowest
        did: counted two more leaves for each split
        say: >-
          That is what you get if each split adds two leaves. It does make two, but the leaf that was
          split is no longer a leaf.

lesson: A leaf cap limits how many splits a tree makes, not its shape, so the same cap allows both shallow and very deep trees.

examples:
  - {tree: "tree_from([0, [0], [0, [0], [0]]])", cap: 3, expect: {leaves: 3, depth: 2, deepest: 2}}
  - {tree: "tree_from([0, [0, [0], [0]], [0, [0], [0]]])", cap: 8, expect: {leaves: 4, depth: 2, deepest: 7}}
