id: odds
title: Log odds
skill: logistic
level: 2
terms: []

draw:
  sold: between(2, 40)
  unsold: between(2, 40)
require:
  - sold > 1.2 * unsold
verify:
  - houses - unsold == sold
  - 1 / (1 + exp(-logit)) == sold / (sold + unsold)
given: [sold, unsold]

text: |
  In one street, {{ sold }} house(s) sold within a month, and {{ unsold }} did not.

  ![A plan of the street](street.png)

parts:
  - id: houses
    kind: count
    units: [home]
    ask: How many houses were for sale?
    answer: sold + unsold
    hints:
      - Count both sorts.
    working:
      - There were ${{ sold }} + {{ unsold }} = {{ step(sold + unsold) }}$.

  - id: logit
    kind: number
    places: 3
    tolerance: 0.01
    ask: What is the natural logarithm of the odds that a house sells?
    answer: ln(sold / unsold)
    hints:
      - The odds compare the houses that sold with those that did not.
    working:
      - The odds are ${{ sold }} \div {{ unsold }} = {{ step(sold / unsold, 'the odds') }}$.
      - Their natural logarithm is {{ step(ln(sold / unsold)) }}.
    mistakes:
      share-not-odds:
        gives: ln(sold / (sold + unsold))
        say: The odds divide by the houses that did not sell.
        did: used the share, not the odds

numbers: {denominator: 40}
lesson: Log odds are 0 for an even chance.

examples:
  - {sold: 7, unsold: 3, expect: {houses: 10, logit: 0.847}}
