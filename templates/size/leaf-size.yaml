id: leaf-size
title: Is each child big enough?
skill: size
level: 1
terms: [node, leaf, child, minimum leaf size]
settings: [claims, house-prices, patients]
cases: {passes: 25, exactly-m: 25, one-small: 30, both-small: 20}

draw:
  min_leaf: between(3, 40)
  smaller:
    passes: min_leaf + between(1, 6)
    exactly-m: min_leaf
    one-small, both-small: between(max(1, min_leaf - 6), min_leaf - 1)
  larger:
    both-small: between(smaller, min_leaf - 1)
    else: between(max(smaller, min_leaf), min_leaf + 25)
  sizes: shuffled([smaller, larger])
  left_size: sizes[0]
  right_size: sizes[1]
  rows: left_size + right_size
require:
  - rows >= min_leaf
verify:
  - allowed == (min_leaf <= left_size <= rows - min_leaf)
given: [left_size, right_size, min_leaf]

text: |
  A node holds {{ rows }} {{ nouns() }}. A proposed split would send {{ left_size }} {{ noun() }}(s) to the left child
  and {{ right_size }} {{ noun() }}(s) to the right child.

  The minimum leaf size is {{ min_leaf }}: no leaf may hold fewer than {{ min_leaf }} {{ nouns() }}. There
  are no other limits.

parts:
  - id: allowed
    kind: yesno
    words: [allowed, rejected]
    ask: Is the split allowed?
    answer: left_size >= min_leaf and right_size >= min_leaf
    hints:
      - Which nodes would be leaves once the split is made?
      - Compare each child's size with {{ min_leaf }}, one child at a time.
    working:
      - The split would turn one leaf into two, so each child needs at least {{ min_leaf }} {{ nouns() }}.
      - |
        {% for side, size in [['left', left_size], ['right', right_size]] %}
        {% set verdict = 'too small' if size < min_leaf else 'just big enough' if size == min_leaf else 'big enough' %}
        The {{ side }} child has {{ size }} {{ noun() }}(s), and ${{ versus(size, min_leaf) }}$, so it is
        {{ step(size >= min_leaf, f"Is the {side} child big enough to be a leaf?", shown=verdict) }}.
        ---
        {% endfor %}
      - >-
        Both children must be big enough, and one that is too small stops the split. So this split is
        {{ step(allowed, shown='allowed' if allowed else 'not allowed') }}.
    mistakes:
      checks-larger-child:
        gives: max(left_size, right_size) >= min_leaf
        did: checked the larger child, not the smaller
        say: >-
          The child with {{ max(left_size, right_size) }} {{ nouns() }} is big enough, but both must be. The
          other has only {{ min(left_size, right_size) }}.
      checks-parent-size:
        gives: rows >= min_leaf
        did: checked the parent's size, not the children's
        say: >-
          The parent's {{ rows }} {{ nouns() }} do reach {{ min_leaf }}, but the rule is about the leaves that
          the split would make. Check each child.
      strict-boundary:
        gives: min(left_size, right_size) > min_leaf
        did: refused a value that is exactly on the limit
        say: >-
          A child with exactly {{ min_leaf }} {{ nouns() }} is fine. Only fewer than {{ min_leaf }} breaks the rule.

lesson: Minimum leaf size is a test of the smaller child, and exactly the minimum is enough.

examples:
  - {left_size: 3, right_size: 9, min_leaf: 4, expect: {allowed: no}}
  - {left_size: 2, right_size: 4, min_leaf: 2, expect: {allowed: yes}}
