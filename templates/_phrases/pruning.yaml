# Wording that several templates, and `quizgen solve`, share.

score_rule(): >-
  A subtree's penalised score is $\text{RSS} + \alpha \times \text{leaves}$. The lowest score wins,
  and the smaller subtree wins a tie.

subtree_table(leaves, rss): >-
  {{ table(['Leaves', 'Training RSS'], zip(leaves, rss)) }}

# In a classification tree, the cost is `counted` in errors.
link_rule(counted=none): >-
  A branch's link strength is $g = {% if counted %}\frac{\text{errors added by cutting it}}{% else %}\frac{\text{RSS added by cutting it}}{% endif %}{\text{leaves removed}}$,
  where cutting makes its top node a leaf.

# With a `name`, the link strength is a step.
link_of(node, name=none): >-
  {% set removed = node.leaves - 1 %}{% set result = quotient(node.cost - node.rss, removed)
  %}{{ frac(f"{node.cost} - ({added([tip.cost for tip in node.tips])})", f"{node.leaves} - 1") }}
  = {{ step(node.link, name, by=(node.cost - sum([tip.cost for tip in node.tips])) / removed, shown=result) if name else result }}

cut_steps(cuts): |-
  {% set cost = 'errors' if cuts and cuts[0].before.counts else '$S$' %}
  {% for last_cut, cut in pairs([none] + cuts) %}
  {% set fresh = [node for node in cut.before.splits if loop.first or any([name in node.tip_names for name in last_cut.names])] %}
  {% set same = [f"{node.link} at {node.name}" for node in cut.before.splits if node.name not in [one.name for one in fresh]] %}
  {% if loop.first %}
  For each split node, take the {{ cost }} of the leaves below it from its own {{ cost }}, and divide by the
  leaves that a cut would remove, which is one fewer than it has.
  {% else %}
  A cut changes every branch above it, so work out $g$ again there, from the leaves that it has now.
  {% endif %}

  {% for node in fresh %}
  {% set closed = sorted([name for name in node.tip_names if name in cuts[0].before.split_names]) %}
  {% set moment = f"once {closed} {plural(len(closed), 'is a leaf', 'are leaves')}" if closed else 'in the full tree' %}
  - Node {{ node.name }}: $g = {{ link_of(node, f"node {node.name}'s link strength {moment}") }}$
  {% endfor %}

  {% if same %}
  Elsewhere $g$ is still {{ same }}.
  {% endif %}
  ---
  {% if cut.before.leaves == 2 %}
  This is the last split, so at $\alpha = {{ cut.alpha }}$ only the root is left.
  {% else %}
  The smallest $g$ is at {{ cut.names }}. Cutting there takes the number of leaves from {{ cut.before.leaves }} to
  {{ step(cut.after.leaves, 'the number of leaves left after the first cut') if loop.first else cut.after.leaves }}.
  So at $\alpha = {{ cut.alpha }}$ {{ plural(len(cut.names), 'node', 'the tied nodes') }} {{ cut.names }}
  {{ plural(len(cut.names), 'becomes a leaf', 'become leaves together') }}.
  {{ tree_figure(cut.before, cut=cut.names, caption=f"The cut at α = {cut.alpha}") }}
  {% endif %}
  ---
  {% endfor %}
