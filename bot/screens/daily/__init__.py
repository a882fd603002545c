"""The screens of the deals of the day."""
