# Explained when a learner asks. Unlike the glossary's terms, no template has to list them.
mean: The average of some numbers, which is their total divided by how many there are.
split: A yes-or-no test on one predictor, which divides a node's rows between two children.
tree: A chain of splits that sends each row to one leaf, where it gets its prediction.
regression tree: A tree that predicts a number, by giving each row the mean target of its leaf.
decision tree: A tree of yes-or-no tests that predicts a number or a class.
row: One example in the data, such as one house or one patient.
sample: Another word for a row.
feature: Another word for a predictor.
target: The value that a model is meant to predict for a row, such as a house's price.
prediction: The value that a model gives for a row.
parent: The node that a split divides.
error: How far predictions are from their targets, usually measured as the squared error.
variance: The mean of the squared distances between some numbers and their mean.
regularisation: Holding a model back on purpose, so that it does not follow chance patterns.
cost-complexity pruning: Pruning that keeps the subtree with the lowest penalised score.
held-out rows: Rows that are kept aside while a tree is grown, to see how it does on new data.
greedy: Taking the best step for now, without looking ahead.
stump: A tree with only one split.
