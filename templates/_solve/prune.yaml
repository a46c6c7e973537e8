text: |
  Prune this tree of {{ tree.leaves }} leaf//leaves. Its nodes are lettered level by level from the root, and $S$ is
  the squared error that a node would have as a leaf. The RSS is the total $S$ of the leaves.
  {{ score_rule() }}

  {% if tree.leaves <= 32 %}
  {{ tree_figure(tree) }}
  {% endif %}

working: |
  {{ link_steps(tree, path) }}
  ---
  {{ path_steps(path, alpha, n, best) }}

result: "{{ path_result(path, alpha, best) }}"
