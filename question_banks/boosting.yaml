title: Boosting
skills:
  rounds: {title: Rounds of boosting, lesson: rounds}
  dials: {title: The learning rate and the rounds, needs: [rounds], lesson: dials}
  reweighting: {title: AdaBoost's weights, needs: [rounds], lesson: reweighting}
templates:
  - boost-round
  - boost-two-rounds
  - rate-and-rounds
  - adaboost-round
