title: Tree-level controls
skills:
  cap: {title: The leaf cap, lesson: cap}
  size: {title: Minimum leaf size, lesson: size}
  gain: {title: The gain of a split, lesson: gain}
  growth: {title: Growing under all three controls, needs: [gain, size, cap], lesson: growth}
  gain-scales: {title: Gain in the libraries, needs: [gain], lesson: gain-scales}
templates:
  - node-error
  - split-gain
  - gain-from-means
  - gamma-range
  - spot-gain-error
  - leaf-size
  - size-range
  - leaf-cap
  - leaves-and-depth
  - which-control
  - tighten-control
  - split-checks
  - best-split
  - greedy-growth
  - gain-scale
  - xgboost-gain
extras: [xgboost-gain]
