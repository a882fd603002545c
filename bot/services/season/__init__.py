"""A group's months: their tables, their honours, and their turning."""
