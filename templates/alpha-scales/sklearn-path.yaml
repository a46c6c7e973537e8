id: sklearn-path
title: Reading scikit-learn's pruning path
skill: alpha-scales
level: 3
terms: [root, leaf, branch, RSS, MSE, pruning, pruning path, training rows, scikit-learn, ccp_alpha]
settings: [claims, house-prices, patients]
cases: {repeat: 60, no-repeat: 40}
numbers: {places: 3}

draw:
  n: pick([20, 25, 40, 50, 100, 200])
  shape: tree_shape(between(4, 6))
  twigs: "[node.name for node in shape.splits if node.leaves == 2]"
  tied: sample(twigs, between(2, len(twigs))) if case == 'repeat' else []
  tied_gain: between(2, 15)
  # A bigger branch always has the bigger gain, so no node ties with one above it.
  gains: >-
    [tied_gain if node.name in tied else between(2, 15) if node.leaves == 2
    else between(4 * node.leaves ** 2 - 20, 4 * (node.leaves + 1) ** 2 - 21) for node in shape.splits]
  tree: with_gains(shape, gains, [0] * shape.leaves)
  ccp_alphas: "[0] + [cut.alpha / n for cut in weakest_links(tree) for _ in cut.names]"
  changes: unique(ccp_alphas[1:])
  repeated: "[value for value in changes if count(ccp_alphas, value) > 1]"
  twice: (repeated + changes)[0]
  wording: "[between(0, 2) for _ in range(3)]"
  # Part (a) stops at a round number, often short of the end, so that it does not tell the length of (b).
  stops: "[[low, high] for low, high in pairs(changes + [oo]) if low >= twice]"
  stop: stops[sum(wording) % len(stops)]
  up_to: "[value for value in [(floor(stop[0] * scale) + 1) / scale for scale in [1, 10, 100, 1000]] if value < stop[1]][0]"
  reached: "[value for value in changes if value < up_to]"
require:
  - (len(repeated) > 0) == (case == 'repeat')
verify:
  - trees == count([stage.alpha < up_to * n for stage in pruning_path(tree)])
  - alphas == [stage.alpha for stage in pruning_path(tree)][1:]
given: [n, ccp_alphas, wording, up_to]

phrases:
  how_often(): "{{ 'twice' if count(ccp_alphas, twice) == 2 else 'three times' }}"

text: |
  A scikit-learn tree for {{ setting('targets') }} is grown on {{ n }} training rows, with squared-error loss. Its
  `cost_complexity_pruning_path` gives this array, `ccp_alphas`.

  `[{{ ccp_alphas }}]`

  A textbook would prune the same tree by the score $\text{RSS} + \alpha \times \text{leaves}$.
  scikit-learn's score has the training MSE in place of the RSS, and `ccp_alpha` in place of $\alpha$.

parts:
  - id: trees
    kind: count
    units: [tree, subtree]
    ask: As `ccp_alpha` takes every value from 0 to {{ up_to }}, how many different trees result?
    answer: len(reached) + 1
    hints:
      - Picture `ccp_alpha` rising slowly from 0. When does the tree change?
      - One setting of `ccp_alpha` gives one tree. Mark the array's values on a number line, and count the stretches that they make up to {{ up_to }}.
    working:
      - The first entry, 0, stands for the full tree. Each later entry is a `ccp_alpha` at which a branch is cut.
      - >-
        {% if len(repeated) > 0 %}The value {{ twice }} appears {{ how_often() }}. Those cuts
        happen at the same setting, so together they make only one new tree.
        {% else %}No value is repeated here, so each cut makes a new tree.{% endif %}
      - >-
        Between 0 and {{ up_to }} the array has only {{ reached }}, so the tree changes
        {{ step(len(reached), f"the number of times that the tree changes as `ccp_alpha` rises to {up_to}") }} time(s).
      - >-
        Each change makes a new tree. With the full tree, that makes
        ${{ len(reached) }} + 1 = {{ step(len(reached) + 1) }}$ trees.
    mistakes:
      repeats-counted:
        gives: count([value < up_to for value in ccp_alphas])
        did: counted a repeated value as another tree
        say: >-
          That counts every entry below {{ up_to }}. But {{ twice }} is there {{ how_often() }}, and
          one setting gives only one tree, so count each value once.
      drops-full-tree:
        gives: len(reached)
        did: left out the full tree
        say: >-
          That is how many times the tree changes. There is also the full tree, which you get at 0,
          before any cut.
      whole-path:
        gives: len(changes) + 1
        did: counted trees beyond the range asked
        say: That counts the trees along the whole path. Cuts above {{ up_to }} are not made yet.

  - id: alphas
    kind: list
    ask: >-
      On the textbook's scale, list the values of $\alpha$ above 0 at which the tree shrinks, each
      once, from smallest to largest.
    answer: "[value * n for value in changes]"
    hints:
      - scikit-learn weighs its fee against the training MSE, and the textbook against the RSS.
      - How do you get from an MSE back to the RSS? The fee must change in the same way.
    working:
      - >-
        scikit-learn scores a tree by its MSE plus `ccp_alpha` for each leaf. An MSE is an RSS divided by the
        training rows, so to get the RSS back, multiply by {{ step(n, 'the number that multiplies the training MSE to give the RSS') }}.
        The fee is multiplied too, so $\alpha$ is {{ n }} times `ccp_alpha`.
      - |
        Leave out the 0, where nothing is cut{{ ', and take each value once' if len(repeated) > 0 else '' }}. Multiply each by the {{ n }} rows.

        {% for value in changes %}
        - ${{ value }} \times {{ n }} = {{ step(value * n, f"the textbook's α for a `ccp_alpha` of {value}") }}$
        {% endfor %}
    mistakes:
      scale-ignored:
        gives: changes
        did: did not convert between scales
        say: >-
          Those are still on scikit-learn's scale, which goes with the MSE. The RSS is {{ n }} times the
          MSE, so multiply each by {{ n }}.
      repeats-counted:
        gives: "[value * n for value in ccp_alphas[1:]]"
        when: len(repeated) > 0
        did: counted a repeated value as another tree
        say: >-
          The scale is right, but the tree shrinks only once at a `ccp_alpha` of {{ twice }}, however many
          branches go there. List each value once.
      scale-reversed:
        gives: "[value / n for value in changes]"
        did: converted the wrong way round
        say: >-
          Those are the values divided by {{ n }}, which is the wrong way round. The RSS is bigger than the
          MSE, so the textbook's fee is the bigger one.
      keeps-zero:
        gives: "[0] + [value * n for value in changes]"
        did: listed zero as a cut
        say: >-
          The scale is right, but the 0 stands for the full tree, and nothing is cut there. List only the
          values above 0.
      converts-whole-array:
        gives: "[value * n for value in ccp_alphas]"
        when: len(repeated) > 0
        did: kept the zero and the repeats of a path
        say: >-
          That is the whole array on the right scale. Nothing is cut at 0, and the tree shrinks only once at a
          repeated value.
      copies-array:
        gives: ccp_alphas
        did: copied a path without converting it
        say: >-
          That is the array as it is printed, on the scale of the MSE. Take each value above 0 once, and put
          it on the scale of the RSS.

  - id: why
    kind: choice
    ask: >-
      {% if len(repeated) > 0 %}What can make a value such as {{ twice }} appear more than once in `ccp_alphas`?{% else %}On
      other data, what could make a value such as {{ twice }} appear more than once in `ccp_alphas`?{% endif %}
    options:
      branches_tie: >-
        {{ [f"Two separate branches each save an MSE of {twice} for each leaf that they add.",
        f"Two splits in different parts of the tree each lower the MSE by {twice}, and both are listed.",
        f"Two branches are equally weak, at {twice}, and scikit-learn lists them one at a time."][wording[0]] }}
      rounding: >-
        {{ [f"Two branches save nearly {twice} for each leaf, and scikit-learn rounds what it stores.",
        f"The array keeps three decimal places, so two savings close to {twice} become equal.",
        f"Two branches are about equally weak, and scikit-learn rounds both to {twice} to prune faster."][wording[1]] }}
      several_trees: >-
        {{ [f"One cut at {twice} removes two leaves, and scikit-learn lists a tree for each leaf that goes.",
        f"Fitting with {twice} picks one of two pruned trees at random, and both are listed.",
        f"One cut at {twice} is listed for the tree before it, and again for the tree after it."][wording[2]] }}
    answer: branches_tie
    hints:
      - Each entry after the first belongs to one cut. What does its value measure?
      - Picture a tree whose left and right halves have the same shape, and targets that differ only by a constant. When is each half cut?
    working:
      - >-
        scikit-learn cuts one branch at a time. For each cut it lists the MSE that the branch saved for
        each leaf that it added.
      - >-
        Two separate branches can save exactly the same. For example, splitting the targets 1 and 2
        saves an RSS of 0.5, and so does splitting 7 and 8. No rounding is needed.
      - >-
        Each of the tied cuts gets an entry. But once `ccp_alpha` passes their shared value, all of them
        are made, so the repeat gives no extra tree.
    mistakes:
      repeat-is-rounding:
        gives: rounding
        did: took a tie for rounding
        say: >-
          scikit-learn does not round the values that it stores, so the repeats of {{ twice }} are not near misses.
          Think what each entry measures.
      repeats-counted:
        gives: several_trees
        did: counted a repeated value as another tree
        say: >-
          {{ ['A cut gets one entry, however many leaves it removes.', 'Pruning is not random: a fit makes every cut that is due.',
          'A cut gets one entry, and not one for each side of it.'][wording[2]] }}
          Think what each entry of {{ twice }} measures.

lesson: Each different value in `ccp_alphas` starts one tree, and multiplying it by the training rows gives the textbook's $\alpha$.

examples:
  # Targets 1, 2, 4, 7, 8, 11.
  - n: 6
    tree: tree_from([147/2, [14/3, [1/2, [0], [0]], [0]], [26/3, [1/2, [0], [0]], [0]]])
    ccp_alphas: [0, 1/12, 1/12, 25/36, 49/36, 361/36]
    up_to: 2
    expect: {trees: 4, alphas: [1/2, 25/6, 49/6, 361/6], why: branches_tie}
