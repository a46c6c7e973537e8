id: wrong-key
title: wrong-key
skill: test
level: 5

draw:
  k: between(10,99)
given: [k]
text: |
  A parent has error {{ k }}, and its children 2 and 3.
parts:
  - id: a
    kind: number
    ask: What is the gain?
    answer: k - 5
    hints:
      - Think.
    working:
      - >-
        Work it out.
lesson: Done.
