"""The screens, pictures and files of a player's history."""
