"""A group's deals of the day, and how its members played them."""
