id: leaf-cap
title: Splits left under a leaf cap
skill: cap
level: 1
terms: [root, leaf, leaf cap]
settings: [claims, house-prices, patients]
cases: {none: 19, one: 19, several: 62}

draw:
  cap: between(4, 100)
  room:
    none: 0
    one: 1
    several: between(2, min(20, cap - 2))
  counts_splits: chance(1 / 2)
  leaves: none if counts_splits else cap - room
  splits: cap - room - 1 if counts_splits else none
  now: splits + 1 if leaves == none else leaves
verify:
  # A full tree has made one split fewer than it has leaves.
  - (now - 1) + more_splits == cap - 1
given: [cap, leaves, splits]

text: |
  A tree for {{ setting('targets') }} starts as one leaf, the root. Every split turns one leaf into two.
  The leaf cap is {{ cap }}: at most {{ cap }} leaves are allowed.

  {% if leaves == none %}
  So far it has made {{ splits }} split(s).
  {% else %}
  So far it has {{ leaves }} leaves.
  {% endif %}

parts:
  - id: more_splits
    kind: count
    units: [split]
    ask: At most how many more splits can it make?
    answer: cap - now
    hints:
      - A split makes two new leaves, but what happens to the leaf that was split?
      - >-
        {% if leaves == none %}First work out how many leaves the tree has now, starting from the root alone.
        {% else %}Work out how far the tree is from its cap, and how much closer each split takes it.{% endif %}
    working:
      - >-
        {% if leaves == none %}The tree began with one leaf, and each split adds one, so after {{ splits }} split(s) the number of leaves is
        $1 + {{ splits }} = {{ step(now, 'the number of leaves that the tree has now', by=1 + splits) }}$.{% endif %}
      - >-
        A split takes one leaf away and puts two in its place, so it adds exactly one leaf. The tree can
        therefore make one split for each leaf that the cap has room for: ${{ cap }} - {{ now }} = {{ step(cap - now) }}$.
      - >-
        {% if more_splits == 0 %}The tree is full, so it can make no more splits, however good they are.{% endif %}
    mistakes:
      splits-as-leaves:
        gives: cap - (now - 1)
        when: leaves == none or now > 2
        did: counted splits in place of leaves
        say: >-
          That is the cap less the {{ now - 1 }} split(s) made so far, but the cap counts leaves. A tree
          has a leaf before it makes any split.
      ignores-current-leaves:
        gives: cap - 1
        did: left out the leaves that the tree already has
        say: >-
          That is how many splits a new tree could make in all. This one has already made some of them.
      two-leaves-per-split:
        gives: (cap - now) // 2
        did: counted two more leaves for each split
        say: >-
          That is what you get if each split adds two leaves. It does make two, but the leaf that was
          split is no longer a leaf.

lesson: Every split adds exactly one leaf, so a tree always has one more leaf than it has splits.

examples:
  - {cap: 4, leaves: 3, splits: none, expect: {more_splits: 1}}
  - {cap: 8, leaves: none, splits: 2, expect: {more_splits: 5}}
