"""What people do with a score pad. Each function takes a pad and gives the next one, or raises."""
