# Wording that several templates, and `quizgen solve`, share.

score_rule(): >-
  A subtree's penalised score is $\text{RSS} + \alpha \times \text{leaves}$. The lowest score wins,
  and the smaller subtree wins a tie.

subtree_table(leaves, rss): >-
  {{ table(['Leaves', 'Training RSS'], zip(leaves, rss)) }}

link_rule(): >-
  A branch's link strength is $g = \frac{\text{RSS added by cutting it}}{\text{leaves removed}}$,
  where cutting makes its top node a leaf.

link_of(node): >-
  {{ frac(f"{node.cost} - ({added([tip.cost for tip in node.tips])})", f"{node.leaves} - 1") }}
  = {{ quotient(node.cost - node.rss, node.leaves - 1) }}

cut_steps(cuts): |-
  {% for cut in cuts %}
  {% if loop.first %}
  For each split node, take the $S$ of the leaves below it from its own $S$, and divide by the
  leaves that a cut would remove, which is one fewer than it has.
  {% else %}
  The tree now has {{ cut.before.leaves }} leaves. A cut changes every branch above it, so work out $g$ again.
  {% endif %}

  {% for node in cut.before.splits %}
  - Node {{ node.name }}: $g = {{ link_of(node) }}$
  {% endfor %}

  {% if cut.before.leaves == 2 %}
  This is the last split, so at $\alpha = {{ cut.alpha }}$ only the root is left.
  {% else %}
  The smallest is {{ cut.alpha }}, so at $\alpha = {{ cut.alpha }}$
  {{ plural(len(cut.names), 'node', 'the tied nodes') }} {{ cut.names }}
  {{ plural(len(cut.names), 'becomes a leaf', 'become leaves together') }}.
  That removes {{ cut.removed }} leaf//leaves, and {{ cut.after.leaves }} is//are left.
  {{ tree_figure(cut.before, cut=cut.names, caption=f"The cut at α = {cut.alpha}") }}
  {% endif %}
  ---
  {% endfor %}
