"""A group's months: what is kept of each once it is over."""
