id: tighten-control
title: Stricter, but is it better?
skill: growth
level: 2
terms: [leaf, gain, minimum gain, minimum leaf size, leaf cap, MSE, training rows, validation rows, training error, validation error]
settings: [claims, house-prices, patients]
cases: {stricter-wins: 33, looser-wins: 33, cannot-tell: 34}

draw:
  control: pick(['minimum leaf size', 'minimum gain', 'leaf cap'])
  low: between(3, 12)
  high: low + between(4, 28)
  # Each of these pairs has the stricter model first.
  values: "[low, high] if control == 'leaf cap' else [high, low]"
  close_fit: between(4, 30, 0.1)
  fits: [close_fit + between(1, 6, 0.1), close_fit]
  best_check: fits[0] + between(0.5, 5, 0.1)
  worst_check: best_check + between(max(1.5, best_check / 8), 8, 0.1)
  checks: "[best_check, worst_check] if case == 'stricter-wins' else [worst_check, best_check]"
  order: shuffled([0, 1])
  settings: "[values[at] for at in order]"
  training: "[fits[at] for at in order]"
  validation: none if case == 'cannot-tell' else [checks[at] for at in order]
  names: ["A", "B"]
  strict: names[index(settings, min(settings) if control == 'leaf cap' else max(settings))]
  loose: "'B' if strict == 'A' else 'A'"
verify:
  - training[index(names, stricter)] == max(training)
given: [control, settings, training, validation]

text: |
  Two tree models of {{ setting('targets') }} share their training rows. They differ only in the {{ control }}, which is
  {% if control == 'leaf cap' %}the most leaves that a tree may have.
  {% elif control == 'minimum gain' %}the least that a split must lower the error by.
  {% else %}the fewest rows that a leaf may hold.
  {% endif %}
  {% if validation != none %}
  Both are then scored on the same large set of validation rows, which neither was fitted to.
  {% endif %}

  {% set heading = 'Leaf cap' if control == 'leaf cap' else 'Minimum gain' if control == 'minimum gain' else 'Minimum leaf size' %}
  {% if validation == none %}
  {{ table(['Model', heading, 'Training MSE'], zip(names, settings, training)) }}
  {% else %}
  {{ table(['Model', heading, 'Training MSE', 'Validation MSE'], zip(names, settings, training, validation)) }}
  {% endif %}

parts:
  - id: stricter
    kind: choice
    ask: Which model has the stricter setting, the one that makes splitting harder?
    options:
      name in names: Model {{ name }}
    shuffle: no
    answer: strict
    hints:
      - A bigger number is not always stricter. Is this control a floor or a ceiling?
      - Picture a split that one setting allows and the other refuses.
    working:
      - >-
        {% if control == 'leaf cap' %}A cap is a ceiling. A tree with {{ max(settings) }} leaves
        is allowed by a cap of {{ max(settings) }}, but not by a cap of {{ min(settings) }}.
        {% else %}A minimum is a floor.
        {% if control == 'minimum gain' %}A split with a gain of {{ min(settings) + 1 }}{% else %}A leaf with {{ min(settings) + 1 }} rows{% endif %}
        is allowed by a minimum of {{ min(settings) }}, but not by a minimum of {{ max(settings) }}.{% endif %}
        So raising the {{ control }} makes splitting
        {{ step(control != 'leaf cap', f"Does raising the {control} make splitting harder?", shown='easier' if control == 'leaf cap' else 'harder') }}.
      - Model {{ strict }} has the {{ 'lower' if control == 'leaf cap' else 'higher' }} setting, so it is the stricter.
    mistakes:
      dial-reversed:
        gives: loose
        did: turned the control the wrong way
        say: >-
          That is the wrong way round. A {{ control }} of {{ settings[index(names, loose)] }} allows every split
          that one of {{ settings[index(names, strict)] }} does, and more besides.

  - id: better
    kind: choice
    ask: Which model do these figures give good reason to prefer for predicting new rows?
    options:
      name in names: Model {{ name }}
    shuffle: no
    otherwise: These figures cannot tell us
    answer: none if validation == none else names[index(validation, min(validation))]
    hints:
      - Which rows can show how a model does on data that it has not seen?
      - Look for an error that was measured on rows that the models were not fitted to.
    working:
      - >-
        Model {{ loose }} has the lower training error, ${{ versus(min(training), max(training)) }}$. But a looser model usually
        fits its own rows more closely, whether it has found a real pattern or only noise, so training error
        {{ step(no, 'Is a lower training error enough to show that a model will predict new rows better?', shown='settles nothing') }}.
      - >-
        What counts is the error on rows that the models were not fitted to. The table
        {{ step(validation != none, 'Does the table give an error on rows that the models were not fitted to?', shown='has no such error' if validation == none else 'gives it as the validation MSE') }}.
      - >-
        {% if validation == none %}Being stricter settles nothing either, since model {{ strict }} may have left out noise or
        a real pattern. So these figures cannot tell us.
        {% else %}The validation rows stand in for new ones. There model {{ better }} has the lower error,
        ${{ versus(min(validation), max(validation)) }}$, so prefer model {{ better }}.
        {% if better == strict %}The detail that the stricter setting ruled out did more harm than good.
        {% else %}The stricter setting ruled out detail that was useful.{% endif %}{% endif %}
    mistakes:
      simpler-always-better:
        gives: strict
        did: assumed that a smaller tree is always better
        say: >-
          Model {{ strict }} is the more restricted, but a restriction can remove a real pattern as well as noise.
          {% if validation == none %}Only an error on unseen rows could show which it did.
          {% else %}Compare the validation errors, {{ validation[0] }} and {{ validation[1] }}.{% endif %}
      training-picks:
        gives: loose
        did: went by the training error
        say: >-
          Model {{ loose }} has the lower training error, {{ min(training) }}, but that may come from fitting noise.
          {% if validation == none %}Only an error on unseen rows could show whether it does.
          {% else %}Compare the validation errors, {{ validation[0] }} and {{ validation[1] }}.{% endif %}

lesson: A stricter control makes splitting harder, but only rows that were kept out of the fit can show whether that helps.

examples:
  - {control: "'leaf cap'", settings: [4, 16], training: [9, 5], validation: [12, 10], expect: {stricter: "'A'", better: "'B'"}}
  - {control: "'minimum gain'", settings: [5, 25], training: [5, 9], validation: none, expect: {stricter: "'B'", better: none}}
  - {control: "'minimum leaf size'", settings: [2, 10], training: [3, 6], validation: [11, 8], expect: {stricter: "'B'", better: "'B'"}}
