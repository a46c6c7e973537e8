# The meanings that the built-in banks share: one plain sentence each.
residual: What is left to explain in a row, which is its target minus the current prediction.
node: A group of rows at one place in a tree.
root: The top node of a tree, which holds all the rows.
leaf: A node that is not split, so all its rows get the same prediction.
child: One of the two nodes that a split makes from their parent.
branch: A node together with everything below it.
ancestor: Any node on the way from a node up to the root.
depth: The number of splits on the longest path from the root to a leaf.
subtree: The tree that is left after some branches are cut back to single leaves.
squared error: Each value's distance from its node's mean, squared and then added up.
RSS: Residual sum of squares, which is the squared error of all of a tree's leaves added up.
MSE: Mean squared error, which is the total squared error divided by the number of rows.
gain: How much a split helps, which is the drop in squared error unless a question gives another measure.
minimum gain: The least gain, written γ (gamma), that a split must have to be made.
minimum leaf size: The fewest rows that a leaf may hold.
leaf cap: The most leaves that a tree may have.
best-first: A way to grow a tree that always makes the allowed split with the largest gain next.
early stopping: Refusing weak splits while a tree grows, in place of cutting them off afterwards.
boosting: Adding up many small trees, each fitted to the residuals that the earlier ones left.
learning rate: The fraction of each new tree's prediction that boosting adds to the model.
XGBoost: A popular boosting library.
pruning: Growing a tree too big on purpose, and then cutting branches off.
penalised score: A tree's training error plus a fee of α (alpha) for each leaf, where lower is better.
link strength: The error that a branch saves for each leaf that it adds, written g.
weakest link: The branch that saves the least error for each leaf that it adds, so it is cut first.
pruning path: The subtrees that win in turn as the fee α rises, from the biggest to the root alone.
nested: Said of trees when each is the one before with some branches cut off.
training rows: The rows that a tree is grown on.
validation rows: Rows that a tree is not grown on, which stand in for new data while a model is being developed.
test rows: Rows that a tree is not grown on, which stand in for the data that a finished model will meet.
training error: A tree's error on the rows that it was grown on.
validation error: A tree's error on the validation rows, which it was not grown on.
test error: A tree's error on the test rows, which it was not grown on.
overfit: To follow chance patterns in the training rows, and so do worse on new rows.
underfit: To be too simple to follow the real pattern, and so do badly on all rows.
cross-validation: A way to estimate the error on new rows, in which each group of rows takes a turn at being held out.
fold: One of the equal groups of rows that cross-validation holds out in turn.
standard deviation: A measure of how far values typically lie from their mean.
standard error: A measure of how far a mean would typically move if the data were drawn again.
one-standard-error rule: Choose the smallest tree whose mean error is within one standard error of the lowest.
ridge regression: A linear model that pays a penalty, λ (lambda), for large coefficients.
scikit-learn: A popular Python library for machine learning.
ccp_alpha: The name in scikit-learn for the fee per leaf, on that library's own scale.
min_impurity_decrease: The name in scikit-learn for the minimum gain, on that library's own scale.
rpart: The usual R package for fitting trees.
class: One of the groups that a row can belong to, such as spam or genuine.
predictor: A fact about a row that a tree may test, such as an age.
threshold: The value at which a split divides a predictor, with the rows at or below it going left.
majority class: The class with the most rows in a node.
misclassified: Said of a row whose class is not the one that its leaf predicts.
partition: The regions into which a tree's splits cut the predictors' values, one for each leaf.
impurity: A measure of how mixed a node's classes are, which is 0 when it holds only one class.
error rate: The share of a node's rows that lie outside its majority class.
Gini index: An impurity, which is the chance that two rows picked from a node, with replacement, differ in class.
entropy: An impurity, which measures in bits how uncertain the class of a row from the node is.
stump: A tree with a single split.
AdaBoost: Boosting for classes, in which each tree is fitted with more weight on the rows that the last one got wrong.
