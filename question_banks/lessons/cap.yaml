values:
  one: tree_from([0, [0], [0]])
  two: tree_from([0, [0, [0], [0]], [0]])
  bushy: tree_from([0, [0, [0], [0]], [0, [0], [0]]])
  chain: tree_from([0, [0, [0, [0], [0]], [0]], [0]])

idea:
  - |
    A **tree** predicts a number, such as a house's price, by sorting houses into groups. A group that
    is not divided any further is a **leaf**. The tree starts as a single leaf, the **root**, and grows
    by **splitting** one leaf into two.

    {{ tree_figure(one, show=[], caption='1 split, 2 leaves', notes=[['A', 'split'], ['B', 'leaf'], ['C', 'leaf']]) }}

    {{ tree_figure(two, show=[], caption='2 splits, 3 leaves', notes=[['A', 'split'], ['B', 'split'], ['C', 'leaf'], ['D', 'leaf'], ['E', 'leaf']]) }}

    A split makes two leaves but uses one up, so it adds just **one**.

    $$\text{leaves} = \text{splits} + 1$$
  - |
    A tree with too many leaves learns its data by heart, flukes and all. The **leaf cap** is the most
    leaves that it may have. Think of seats on a bus, where each split takes one more. With a cap of 8:

    {{ table(['So far', 'Seats taken', 'More splits'], [['3 leaves', '●●●○○○○○', '$8 - 3 = 5$'], ['5 splits, so 6 leaves', '●●●●●●○○', '$8 - 6 = 2$'], ['8 leaves', '●●●●●●●●', '$8 - 8 = 0$']]) }}

    $$\text{more splits} = \text{cap} - \text{leaves now}$$

    If you are told the splits so far, first add 1 to get the leaves.

examples:
  leaf-cap:
    worked: case == 'several' and leaves == none
    yours: case != 'none' and leaves == none
  leaves-and-depth:
    idea:
      - |
        **Leaves** are the nodes with nothing below them. **Depth** is the number of splits on the longest
        way down: count the steps down, not the nodes. Both of these trees have 4 leaves.

        {{ tree_figure(bushy, show=['name'], caption='Bushy: depth 2') }}

        {{ tree_figure(chain, show=['name'], caption='A chain: depth 3') }}

        A leaf cap says how many splits there may be, which is the cap less 1. It does not say where they
        go. The deepest tree puts them all in one chain, so a cap of 4 allows a depth of 3, and a cap of 20
        a depth of 19.
