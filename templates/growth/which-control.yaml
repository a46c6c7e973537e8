id: which-control
title: Which control does that?
skill: growth
level: 1
terms: [node, leaf, child, depth, squared error, gain, minimum gain, minimum leaf size, leaf cap, boosting, learning rate]
settings: [claims, house-prices, patients]
cases: {size: 34, gain: 33, cap: 33}

draw:
  limit: between(5, 30)
  aim:
    size: pick(['small-leaves', 'support', 'privacy', 'outliers'])
    gain: pick(['worthwhile', 'noise', 'pays-its-way', 'any-size'])
    cap: pick(['groups', 'updates', 'printed', 'splits'])
  dial: pick(['learning-rate', 'tree-count'])
given: [aim, limit, dial]

text: |
  An analyst predicts {{ setting('targets') }} by boosting, which adds up many small trees.
  {% if aim == 'small-leaves' %}
  Every leaf of every tree should hold at least {{ limit }} {{ nouns() }}.
  {% elif aim == 'support' %}
  Every update that a tree makes should rest on the evidence of at least {{ limit }} {{ nouns() }}.
  {% elif aim == 'privacy' %}
  For privacy, every value that a tree predicts must be an average over {{ limit }} or more {{ nouns() }}.
  {% elif aim == 'outliers' %}
  Trees keep putting a few unusual {{ nouns() }} in a group of their own. Each group that a tree makes should
  have at least {{ limit }} {{ nouns() }}.
  {% elif aim == 'worthwhile' %}
  A split should be made only if it lowers the squared error by {{ limit }} or more.
  {% elif aim == 'noise' %}
  A drop in squared error of less than {{ limit }} is thought to be noise, and should never lead to a split.
  {% elif aim == 'pays-its-way' %}
  Each extra leaf should earn its place, by removing at least {{ limit }} from the squared error.
  {% elif aim == 'any-size' %}
  A tree may have any number of leaves, but each of its splits should save at least {{ limit }} in squared error.
  {% elif aim == 'groups' %}
  Each tree, taken by itself, should sort the {{ nouns() }} into at most {{ limit }} groups.
  {% elif aim == 'updates' %}
  No single tree should hand out more than {{ limit }} different updates.
  {% elif aim == 'printed' %}
  Each tree will be printed as a table, with a line for each group of {{ nouns() }} that it treats alike. No table
  should have more than {{ limit }} lines.
  {% else %}
  No tree should make more than {{ limit - 1 }} splits in all, whatever its shape.
  {% endif %}

parts:
  - id: control
    kind: choice
    ask: Which setting makes sure of this, whatever the data?
    options:
      leaf_size: Set the minimum leaf size to {{ limit }}.
      least_gain: Set the minimum gain to {{ limit }}.
      leaf_cap: Set the leaf cap to {{ limit }}.
      depth_limit: Set the maximum depth to {{ limit }}.
      parent_size: Split only nodes with {{ limit }} or more {{ nouns() }}.
      boosting_dial: >-
        {% if dial == 'tree-count' %}Set the number of trees to {{ limit }}.{% else %}Divide the learning rate by {{ limit }}.{% endif %}
    answer:
      size: leaf_size
      gain: least_gain
      cap: leaf_cap
    hints:
      - Is the aim about how many {{ nouns() }} a leaf has, how much a split helps, or how many leaves there are?
      - For each setting, try to picture a tree that obeys it and still misses the aim.
    working:
      - >-
        {% if case == 'size' %}In one tree, a group of {{ nouns() }} that get the same update is a leaf. So the aim is about how few {{ nouns() }} a leaf may hold.
        {% elif case == 'gain' %}Each split adds one leaf, and the drop in squared error that it brings is its gain. So the aim is about how weak a split may be.
        {% elif aim == 'splits' %}A tree starts as one leaf and each split adds one, so {{ limit - 1 }} splits make
        {{ step(limit, f"the number of leaves in a tree with {limit - 1} splits") }} leaves. So the aim is about how many leaves a tree may have.
        {% else %}In one tree, each leaf is a group of {{ nouns() }} that all get the same update. So the aim is about how many leaves a tree may have.{% endif %}
      - >-
        {% if case == 'size' %}A minimum leaf size of {{ limit }} refuses any split that would give a child fewer than {{ limit }} {{ nouns() }}.
        A rule about the node being split is not enough, since {{ limit }} {{ nouns() }} could still divide into 1 and {{ limit - 1 }}.
        {% elif case == 'gain' %}A minimum gain of {{ limit }}, also called the minimum split loss or $\gamma$, refuses any split that gains less.
        Limits on {{ nouns() }}, leaves or depth never look at how much a split helps.
        {% else %}A leaf cap of {{ limit }}, also called the maximum leaf count, stops a tree at {{ limit }} leaves.
        A maximum depth of {{ limit }} does not, since the number of leaves can double at every level.{% endif %}
      - The learning rate and the number of trees control how the trees are added up. They set no limit on the splits inside a tree.
    mistakes:
      boosting-dial:
        gives: boosting_dial
        did: took a boosting setting for a limit on splits
        say: >-
          {% if dial == 'tree-count' %}That sets how many trees are added up{% else %}That shrinks what each tree adds to the model{% endif %},
          but puts no limit on the splits inside a tree. Look for a rule about those.
      cap-as-depth:
        gives: depth_limit
        when: case == 'cap'
        did: mixed up the leaf cap and the depth
        say: >-
          Depth limits only the longest path. A tree of depth {{ limit }} can have up to $2^{{ limit }}$
          leaves.
      checks-parent-size:
        gives: parent_size
        when: case == 'size'
        did: checked the parent's size, not the children's
        say: >-
          That tests the node before it is split. A node with {{ limit }} {{ nouns() }} could still divide into 1 and
          {{ limit - 1 }}.
      size-for-other-aim:
        gives: leaf_size
        did: chose the minimum leaf size for another control's job
        say: That sets the fewest {{ nouns() }} that a leaf may hold, and the {{ limit - 1 if aim == 'splits' else limit }} in this aim is not a number of {{ nouns() }}.
      gain-for-other-aim:
        gives: least_gain
        did: chose the minimum gain for another control's job
        say: That sets how much a split must lower the squared error, and this aim says nothing about error.
      cap-for-other-aim:
        gives: leaf_cap
        did: chose the leaf cap for another control's job
        say: >-
          That sets the most leaves that a tree may have. Even a tree with two leaves could miss this aim.

lesson: Minimum leaf size stops small leaves, minimum gain stops weak splits, and the leaf cap stops a tree from having too many leaves.

examples:
  - {case: size, aim: "'small-leaves'", limit: 5, expect: {control: leaf_size}}
  - {case: gain, aim: "'noise'", limit: 25, expect: {control: least_gain}}
  - {case: cap, aim: "'splits'", limit: 8, expect: {control: leaf_cap}}
