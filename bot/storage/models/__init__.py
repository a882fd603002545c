"""The schema. Importing this package puts every table into `Base.metadata`."""

from bot.storage.models import daily, pads, rivals, season
from bot.storage.models.base import Base
from bot.storage.models.history import RatingRow, ResultRow, ReviewRow, StandingRow, TallyRow
from bot.storage.models.matches import DealRow, MatchRow, MoveRow, SeatRow, WaiterRow
from bot.storage.models.people import ChatRow, PlayerRow
from bot.storage.models.wire import BroadcastRow, FindingRow, InboxRow, NoticeRow, PulseRow

__all__ = [
    "Base",
    "BroadcastRow",
    "ChatRow",
    "DealRow",
    "FindingRow",
    "InboxRow",
    "MatchRow",
    "MoveRow",
    "NoticeRow",
    "PlayerRow",
    "PulseRow",
    "RatingRow",
    "ResultRow",
    "ReviewRow",
    "SeatRow",
    "StandingRow",
    "TallyRow",
    "WaiterRow",
    "daily",
    "pads",
    "rivals",
    "season",
]
