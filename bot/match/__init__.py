"""A match among people: a table, an action and `now` give the next table. No SQL, no Telegram, no clock.

An action that is not open raises `Refused`, and has then changed nothing in the game.
"""
