id: node-impurity
title: Three measures of impurity
skill: impurity
level: 2
terms: [class, node, impurity, error rate, Gini index, entropy, majority class]
cases: {two-classes: 38, three-classes: 38, empty-class: 24}
numbers: {places: 3, denominator: 100}

draw:
  setting: >-
    pick([
    ['names the species of a sapling', 'saplings', 'ash', 'birch', 'oak'],
    ['predicts how a commuter travels', 'commuters', 'bike', 'bus', 'car'],
    ['sorts e-mail into folders', 'messages', 'work', 'spam', 'personal'],
    ['predicts the result of a football match', 'matches', 'won', 'lost', 'drawn']])
  size: pick([5, 6, 7, 8, 9, 10, 10, 12, 14, 15, 16, 18, 20, 20, 25])
  present: shares(size, 3 if case == 'three-classes' else 2)
  counts: shuffled(present + [0]) if case == 'empty-class' else present
  names: setting[2:2 + len(counts)]
  squared: sum([(rows / size) ** 2 for rows in present])
  terms: "[-rows / size * log2(rows / size) for rows in present]"
  least: min(present) / size
require:
  - majority(counts) != none
  - friendly(squared) and least >= 0.08
verify:
  - error == misclassified(counts) / size
  - gini == sum([a * (size - a) for a in counts]) / size ** 2
  - entropy == log2(size) - sum([rows * log2(rows) for rows in present]) / size
given: [names, counts]

text: |
  A tree {{ setting[0] }}. One of its nodes holds these {{ size }} {{ setting[1] }}.

  {{ table(['Class'] + names, [['Rows'] + counts]) }}

  Write $p$ for each class's share of the node's rows. The error rate is $1 - \max p$, and the Gini index is $1 - \sum p^2$.
  The entropy, in bits, is $-\sum p \log_2 p$, where an empty class adds 0.

parts:
  - id: error
    kind: number
    places: 3
    ask: What is the node's error rate?
    answer: 1 - max(counts) / size
    hints:
      - The node predicts its majority class. What share of its rows is that wrong for?
      - Divide the largest count by {{ size }}, and take the result from 1.
    working:
      - >-
        The majority class is “{{ names[majority(counts)] }}”, and its share is
        ${{ max(counts) }} \div {{ size }} = {{ step(max(counts) / size, "the majority class's share of the rows") }}$.
      - The error rate is the rest, $1 - {{ max(counts) / size }} = {{ step(1 - max(counts) / size) }}$.
    mistakes:
      purity-not-impurity:
        gives: max(counts) / size
        when: 2 * max(counts) != size
        did: measured how pure a node is, not how mixed
        say: That is the share that the node gets right. Take it from 1.
      sum-not-mean:
        gives: size - max(counts)
        did: used a total in place of a mean
        say: That is the number of rows outside the majority class. A rate divides it by all the rows.
      one-class-only:
        gives: least
        when: case == 'three-classes'
        did: counted only one of the classes
        say: That is the share of the smallest class alone. Every class but the largest is predicted wrongly.

  - id: gini
    kind: number
    places: 3
    tolerance: none if size in [5, 10] else 0.002
    ask: What is its Gini index?
    answer: 1 - squared
    hints:
      - Turn each count into a share of the {{ size }} rows, and square it.
      - Add up the squares, and take the total from 1.
    working:
      - |
        Square each class's share.

        {% for name, rows in zip(names, counts) %}
        {% if rows > 0 %}
        - “{{ name }}”: $\left({{ frac(rows, size) }}\right)^2 = {{ frac(rows ** 2, size ** 2) }}$
        {% endif %}
        {% endfor %}

        They add up to ${{ step(squared, "the total of the squared shares", by=sum([(rows / size) ** 2 for rows in present]), shown=quotient(sum([rows ** 2 for rows in present]), size ** 2)) }}$.
      - So the Gini index is $1 - {{ squared }} = {{ step(1 - squared) }}$.
    mistakes:
      purity-not-impurity:
        gives: squared
        did: measured how pure a node is, not how mixed
        say: That is the total of the squared shares, which is largest for a pure node. Take it from 1.
      one-class-only:
        gives: max(counts) / size * (1 - max(counts) / size)
        did: counted only one of the classes
        say: That is $p(1 - p)$ for one class alone. The index adds this up over every class, which comes to $1 - \sum p^2$.
      largest-square-only:
        gives: 1 - (max(counts) / size) ** 2
        when: least >= 0.2
        did: squared only the largest share
        say: That takes only the largest class's squared share from 1. Take every class's.
      no-square:
        gives: 0
        did: left out the squaring
        say: That is 1 less the shares as they stand, which always add up to 1. Square each share first.

  - id: entropy
    kind: number
    places: 3
    tolerance: 0.003
    ask: What is its entropy, in bits?
    answer: sum(terms)
    hints:
      - For each class, multiply its share $p$ by $\log_2 p$. On a calculator, $\log_2 p = \ln p \div \ln 2$.
      - Each product is negative. Add them up, and change the sign.
    working:
      - |
        Work out $-p \log_2 p$ for each class. On a calculator, $\log_2 p = \ln p \div \ln 2$.

        {% for name, rows in zip(names, counts) %}
        {% if rows > 0 %}
        {% set log = log2(rows / size) %}
        - “{{ name }}”: $-{{ frac(rows, size) }} \log_2 {{ frac(rows, size) }} {{ equals(log) }} -{{ frac(rows, size) }} \times {{ log if rational(log) else fixed(log, 4) }} {{ equals(log) }} {{ step(-rows / size * log2(rows / size), f"the term $-p \log_2 p$ for “{name}”") }}$
        {% else %}
        - “{{ name }}” is empty, so it adds 0.
        {% endif %}
        {% endfor %}
      - Their total is the entropy, $H {{ equals(entropy) }} {{ step(sum([-rows / size * log2(rows / size) for rows in counts if rows > 0])) }}$ bits.
    mistakes:
      wrong-base:
        gives: round(entropy * ln(2), 4)
        did: used the wrong base for a logarithm
        say: That is the entropy in nats, from natural logarithms. For bits, divide each logarithm by $\ln 2$.
      no-share-weight:
        gives: round(sum([-log2(rows / size) for rows in present]), 4)
        did: added the logarithms with no weights
        say: That adds up the logarithms alone. Multiply each by its class's share $p$ first.
      base-ten:
        gives: round(entropy * ln(2) / ln(10), 4)
        did: used logarithms to base ten
        say: That comes from a calculator's log key, which is to base 10. For bits, divide each logarithm by $\log 2$.
      sign-flipped:
        gives: -entropy
        did: got a sign the wrong way round
        say: The logarithm of a share is negative, and the minus sign in front undoes that. An entropy is never below 0.
      one-class-only:
        gives: terms[index(present, max(present))]
        did: counted only one of the classes
        say: That is the term $-p \log_2 p$ for one class alone. Add up the terms of every class.

lesson: All three measures are 0 for a node of one class, and largest when the classes are equally mixed.

examples:
  - {case: two-classes, size: 4, present: [3, 1], expect: {error: 1/4, gini: 3/8, entropy: 2 - 3/4 * log2(3)}}
