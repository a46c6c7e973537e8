title: Classification trees
skills:
  reading: {title: Reading a tree, lesson: reading}
  impurity: {title: How mixed a node is, lesson: impurity}
  splitting: {title: Choosing a split for classes, needs: [impurity], lesson: splitting}
  class-pruning: {title: Pruning a classification tree, needs: [reading, splitting], lesson: class-pruning}
templates:
  - read-tree
  - tree-partition
  - node-impurity
  - impurity-gain
  - error-blind
  - best-class-split
  - class-scales
  - prune-by-errors
extras: [class-scales]
