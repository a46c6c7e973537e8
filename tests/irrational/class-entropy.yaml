id: class-entropy
title: Entropy, a vote and an error bar
skill: logs
level: 4
terms: []
draw:
  a: between(1, 12)
  b: between(1, 12)
  n: a + b
  bar: sqrt(a * b / n ** 3)
require: [a < b, n <= 20]
numbers: {denominator: 20}
variants: 50
verify:
  - entropy == log2(n) - (a * log2(a) + b * log2(b)) / n
  - exp(2 * vote) == b / a
  - odds == [exp(ln(b / a) / 2), exp(-ln(b / a) / 2)]
given: [a, b, bar]
text: A node has {{ a }} row(s) of one class and {{ b }} of another, with an error bar of {{ bar }}.
parts:
  - id: entropy
    kind: number
    places: 3
    tolerance: working
    ask: What is its entropy, in bits?
    answer: -a / n * log2(a / n) - b / n * log2(b / n)
    hints: [Start with each class's share.]
    working:
      - The first term is $-p \log_2 p \approx {{ step(-a / n * log2(a / n), "the first term") }}$.
      - The second is $-q \log_2 q = {{ step(-b / n * log2(b / n), "the second term") }}$.
      - Their sum is $H = {{ step(entropy, by=-a / n * log2(a / n) + -b / n * log2(b / n)) }}$.
    mistakes:
      wrong-base:
        gives: entropy * ln(2)
        say: That is in nats.
  - id: vote
    kind: number
    places: 3
    ask: What vote does it earn?
    answer: ln(b / a) / 2
    hints: [Start with the odds.]
    working:
      - The odds are {{ step(b / a, "the odds") }}.
      - The vote is $v = {{ step(ln(b / a) / 2) }}$, and $1 - v = 1 - {{ vote }}$.
  - id: odds
    kind: list
    tolerance: 1%
    ask: By what are wrong and right rows multiplied?
    answer: [exp(vote), exp(-vote)]
    hints: [Use the vote.]
    working:
      - They are {{ odds }}.
lesson: Logarithms turn products into sums.
examples:
  - {a: 1, b: 2, expect: {entropy: 0.918, vote: ln(2) / 2, odds: [1.41, 1 / sqrt(2)]}}
