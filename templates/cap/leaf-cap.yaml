id: leaf-cap
title: Splits left under a leaf cap
skill: cap
level: 1
terms: [root, leaf, leaf cap]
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
  A tree starts as one leaf, the root, and every split turns one leaf into two. The leaf cap is
  {{ cap }}: the tree may have at most {{ cap }} leaves.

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
      - A split takes one leaf away and puts two in its place, so it adds exactly one leaf.
      - >-
        {% if leaves == none %}The tree began with one leaf, so after {{ splits }} split(s) it has
        $1 + {{ splits }} = {{ now }}$ leaves.{% endif %}
      - >-
        The cap leaves room for ${{ cap }} - {{ now }} = {{ more_splits }}$ more leaf//leaves.
        {% if more_splits == 0 %}The tree is full, so it can make no more splits, however good they are.
        {% else %}Each takes one split, so it can make {{ more_splits }} more split(s).{% endif %}
    mistakes:
      splits-as-leaves:
        gives: cap - splits
        when: leaves == none
        say: >-
          You took the {{ now - 1 }} split(s) from the cap, but the cap counts leaves. The tree began
          with one leaf, so it has {{ now }} already.
      ignores-current-leaves:
        gives: cap - 1
        say: >-
          That is how many splits a new tree could make in all. This one has already made
          {{ now - 1 }} of them.
      two-leaves-per-split:
        gives: (cap - now) // 2
        say: >-
          A split does make two leaves, but the leaf that was split is no longer one. So each split
          adds one leaf, not two.

lesson: Every split adds exactly one leaf, so a tree always has one more leaf than it has splits.

examples:
  - {cap: 4, leaves: 3, splits: none, expect: {more_splits: 1}}
  - {cap: 8, leaves: none, splits: 2, expect: {more_splits: 5}}
