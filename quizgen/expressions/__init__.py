"""The small, safe and exact formula language of templates and follow-through rules."""
