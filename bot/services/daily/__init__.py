"""The deals of the day: the same cards for every member of a group."""
