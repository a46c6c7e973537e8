"""The kept response files, and the rows that stand once each is laid over the earlier ones."""
