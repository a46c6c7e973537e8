title: Test
bank: course.yaml
instructions: Ten minutes.
total: 9
questions:
  - {template: odds, points: [1, 3]}
  - new page
  - {text: Why take the logarithm?, points: 5, scheme: It makes the scale symmetric.}
