"""Keys that were corrected after the papers were issued."""
