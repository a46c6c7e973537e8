id: gain-from-means
title: Gain from sizes and means
skill: gain
level: 2
terms: [residual, node, child, squared error, gain]
settings: [claims, house-prices, patients]
cases: {equal-sizes: 28, unequal-sizes: 38, opposite-signs: 34}

draw:
  ratio:
    equal-sizes: [1, 1]
    unequal-sizes: shuffled(pick([[1, 2], [1, 3], [1, 4], [2, 3], [1, 5], [3, 5]]))
    opposite-signs: shuffled(pick([[1, 1], [1, 2], [1, 3], [1, 4], [2, 3], [3, 5]]))
  scale: between(2, 40 // sum(ratio))
  left_size: ratio[0] * scale
  right_size: ratio[1] * scale
  rows: left_size + right_size
  weight: left_size * right_size / rows
  means: means_around(between(-6, 8), left_size, right_size, 10)
  left_mean: means[0]
  right_mean: means[1]
  gap: abs(left_mean - right_mean)
  pooled: (left_size * left_mean + right_size * right_mean) / rows
  left_saves: left_size * (left_mean - pooled) ** 2
  right_saves: right_size * (right_mean - pooled) ** 2
  moves: (left_mean - pooled) ** 2 + (right_mean - pooled) ** 2
  unsigned: weight * (abs(left_mean) - abs(right_mean)) ** 2
  # A rarer mistake is named only where its value has no likelier cause.
  taken: "[weight * gap ** 2, gap ** 2, weight * gap, weight * gap ** 2 / rows, pooled, left_saves, right_saves]"
require:
  - friendly(weight)
  # Or else one number would have two likely causes.
  - weight * gap not in [left_saves, right_saves] and weight * gap ** 2 / rows != gap
  - max(abs(left_mean), abs(right_mean)) <= 12
  - (left_mean * right_mean < 0) == (case == 'opposite-signs')
  - gap >= 2
verify:
  - gain == split_gain([left_mean] * left_size, [right_mean] * right_size)
given: [left_size, right_size, left_mean, right_mean]

text: |
  In this split, the residuals are {{ setting('targets') }}, actual minus predicted, in {{ setting('unit') }}.

  {{ table(['Child', f'Size ({nouns()})', 'Mean residual'], [['Left', left_size, left_mean], ['Right', right_size, right_mean]]) }}

  {{ gain_meaning() }}

parts:
  - id: gain
    kind: number
    ask: What is the gain of this split?
    answer: weight * gap ** 2
    hints:
      - The spread inside each child is there both before and after the split, so only the sizes and means matter.
      - Find the parent's mean. How far does the prediction move for the {{ nouns() }} of each child?
      - Each {{ noun() }} saves the square of that move. Or use the shortcut ${{ shortcut_formula() }}$.
    working:
      - >-
        Before the split, all {{ rows }} {{ nouns() }} share the parent's mean. Each child's mean counts once for each of its {{ nouns() }}, so that is
        $({{ left_size }} \times {{ left_mean }} + {{ right_size }} \times {{ right_mean }}) \div {{ rows }} =
        {{ step(pooled, "the parent's mean", by=(left_size * left_mean + right_size * right_mean) / rows) }}$.
      - >-
        A child's squared error about the parent's mean is its error about its own mean, plus the
        squared distance between the two means for each of its {{ nouns() }}. The split removes just that extra part.
        So the left child saves ${{ left_size }} \times ({{ left_mean }} - {{ pooled }})^2 =
        {{ step(left_saves, f"the squared error that the split saves on the left child's {nouns()}", by=left_size * (left_mean - pooled) ** 2) }}$.
      - >-
        Each {{ noun() }} of the right child saves the squared distance from its child's mean to the parent's, so together they save
        ${{ right_size }} \times ({{ right_mean }} - {{ pooled }})^2 =
        {{ step(right_saves, f"the squared error that the split saves on the right child's {nouns()}", by=right_size * (right_mean - pooled) ** 2) }}$.
      - The gain is both savings together, ${{ left_saves }} + {{ right_saves }} = {{ step(left_saves + right_saves, 'the gain') }}$.
      - >-
        **The shortcut** is ${{ shortcut_formula() }}$. Here it gives the same gain:
        ${{ frac(f"{left_size} \times {right_size}", rows) }} \times {{ gap }}^2 = {{ weight }} \times {{ gap ** 2 }} = {{ gain }}$.
      - >-
        **Why it works.** The two means are {{ gap }} apart. The parent's mean is
        ${{ frac(right_size, rows) }}$ of that gap from the left mean and ${{ frac(left_size, rows) }}$ of it
        from the right mean. So for any sizes $n_L$ and $n_R$, with $n$ {{ nouns() }} in all, the two savings are
        $\text{gap}^2$ times $n_L \left(\frac{n_R}{n}\right)^2 + n_R \left(\frac{n_L}{n}\right)^2 = \frac{n_L n_R (n_R + n_L)}{n^2} = \frac{n_L n_R}{n}$.
    mistakes:
      no-size-weight:
        gives: gap ** 2
        did: left out the children's sizes
        say: >-
          That is only the squared gap between the means. The same gap saves more when more {{ nouns() }} share
          it, so multiply by ${{ frac(f"{left_size} \times {right_size}", rows) }}$.
      no-square:
        gives: weight * gap
        did: left out the squaring
        say: That is what the gap of {{ gap }} gives as it stands. The error is made of squares, so square the gap.
      mean-not-sum:
        gives: gain / rows
        did: used a mean in place of a total
        say: >-
          That is the gain divided by the {{ rows }} {{ nouns() }}. Squared error is a total here, so do not
          average it.
      gap-only:
        gives: gap
        when: gap not in taken + [weight]
        did: stopped at the gap between the means
        say: That is the gap between the two means. The gain depends on its square, and on how many {{ nouns() }} each child has.
      weight-only:
        gives: weight
        when: weight not in taken + [gap]
        did: left out the gap between the means
        say: >-
          That is ${{ frac(f"{left_size} \times {right_size}", rows) }}$, which uses only the sizes. Multiply it
          by the squared gap between the means.
      midpoint-as-mean:
        gives: rows * (gap / 2) ** 2
        when: left_size != right_size
        did: averaged two means without their sizes
        say: >-
          That is what you get if the parent's mean is halfway between the children's. The children differ
          in size, so weight each mean by its {{ nouns() }}.
      moves-unweighted:
        gives: moves
        when: moves not in taken + [gap, weight]
        did: counted each child once, not once for each row
        say: >-
          That adds the squared distance from each child's mean to the parent's just once. Every {{ noun() }} saves
          that much, so multiply each by the child's {{ nouns() }}.
      uncentred:
        gives: gain + rows * pooled ** 2
        when: gain + rows * pooled ** 2 not in taken + [rows * (gap / 2) ** 2, rows * gap ** 2, weight * rows * gap ** 2]
        did: squared values without taking away their mean
        say: >-
          That is each child's {{ nouns() }} times its squared mean, added up, which measures the means from 0.
          Measure them from the parent's mean.
      gap-for-every-row:
        gives: rows * gap ** 2
        did: weighted the gap by all the rows
        say: >-
          That is the squared gap times all {{ rows }} {{ nouns() }}. No {{ noun() }}'s prediction moves by the whole gap: it
          moves only from the parent's mean to its own child's.
      weight-undivided:
        gives: left_size * right_size * gap ** 2
        did: multiplied the children's sizes without dividing by the rows
        say: That is the squared gap times both sizes. The shortcut also divides by the {{ rows }} {{ nouns() }} in all.
      signs-dropped:
        gives: unsigned
        when: left_mean * right_mean < 0 and unsigned not in taken + [0, gap, weight, moves]
        did: dropped the minus signs
        say: >-
          That is what you get if both means count as positive. They lie on opposite sides of 0, so the gap
          between them is wider than that.

lesson: A split gains most when its children's means are far apart and both children are large.

examples:
  - {left_size: 2, right_size: 4, left_mean: 1, right_mean: 7, expect: {gain: 48}}
  - {left_size: 3, right_size: 5, left_mean: 0, right_mean: 5.6, expect: {gain: 58.8}}
  - {left_size: 5, right_size: 1, left_mean: 0, right_mean: 10, expect: {gain: 250/3}}
  - {left_size: 4, right_size: 4, left_mean: -1, right_mean: 3, expect: {gain: 32}}
