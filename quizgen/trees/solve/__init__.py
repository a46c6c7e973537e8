"""Full working for the user's own numbers."""
