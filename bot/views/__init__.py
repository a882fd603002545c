"""Plain data that services return and screens draw."""
