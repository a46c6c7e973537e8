title: Logistic regression
skills:
  logistic: {title: Log odds, lesson: lesson.yaml}
templates:
  - odds.yaml
