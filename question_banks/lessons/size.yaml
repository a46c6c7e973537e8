values:
  pair: tree_from([0, [0], [0]])

idea:
  - |
    A **tree** predicts a number, such as a house's price, by sorting past houses into groups. Each
    house is a **row** of data, and a group is a **node**. A **split** cuts a node into two **children**,
    left and right. A node that is not split is a **leaf**, and predicts the average of its rows.

    An average of one or two houses could be a fluke. So we set a **minimum leaf size**: the fewest rows
    that a leaf may hold.
  - |
    Both children start out as leaves, so **each** must reach the minimum. Say that it is 4, and each
    dot is a row.

    {{ tree_figure(pair, show=[], caption='Rejected: the left child is too small', notes=[['A', '10 rows'], ['B', '●●'], ['B', '2 rows: too few'], ['C', '●●●●●●●●'], ['C', '8 rows: enough']]) }}

    {{ tree_figure(pair, show=[], caption='Allowed: both children have 4 or more', notes=[['A', '10 rows'], ['B', '●●●●'], ['B', '4 rows: enough'], ['C', '●●●●●●'], ['C', '6 rows: enough']]) }}

    So look only at the **smaller child**. Exactly the minimum is enough. A big parent, or a big child
    on the other side, does not make up for a small one.

examples:
  leaf-size:
    worked: case == 'one-small'
    yours: case in ['exactly-m', 'passes']
  size-range:
    idea:
      - |
        Line the rows up by their value of $x$. A split cuts the line in one of the gaps, at a
        **threshold**. With 6 rows there are 5 gaps. Say that the minimum leaf size is $m = 2$.

        {{ table(['Left', 'Right', 'Allowed?'], [['●', '●●●●●', 'no'], ['●●', '●●●●', 'yes'], ['●●●', '●●●', 'yes'], ['●●●●', '●●', 'yes'], ['●●●●●', '●', 'no']]) }}

        So 3 thresholds are allowed. For $n$ rows it is $n - 2m + 1$, or none if that is below 1. Turned
        round, the largest $m$ that allows a split is the size of its smaller child.

        Some libraries measure size by **weight**. Then add up each child's weights, and do not count its
        rows: one row of weight 3 has a size of 3.
