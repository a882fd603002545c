"""Computer players and the review. They see a `SeatView` and nothing else.

Importing this package loads neither Numba nor NumPy: the first search does.
"""

from bot.computer.levels import Level, choose
from bot.computer.review import Mistake, coach_seat, review_seat

__all__ = ["Level", "Mistake", "choose", "coach_seat", "review_seat"]
