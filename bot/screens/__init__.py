"""Pure functions from a view to text, keyboard and picture."""
