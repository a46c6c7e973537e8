title: Classification trees
skills:
  reading: Reading a tree
  impurity: How mixed a node is
  splitting: {title: Choosing a split for classes, needs: [impurity]}
  class-pruning: {title: Pruning a classification tree, needs: [reading, splitting]}
templates:
  - read-tree
  - tree-partition
  - node-impurity
  - error-blind
  - best-class-split
  - class-scales
  - prune-by-errors
extras: [class-scales]
