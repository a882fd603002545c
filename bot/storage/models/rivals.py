"""Who has played with and against whom."""
