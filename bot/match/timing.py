"""Every span of time that a table lives by."""

from dataclasses import dataclass
from datetime import timedelta

QUESTION = timedelta(seconds=15)
"""For runs and the seven, at any table."""
START_BY_ANYONE = timedelta(minutes=1)
LOBBY_LIFE = timedelta(minutes=15)
DESERTED_LIFE = timedelta(minutes=5)
UNREACHABLE_LIFE = timedelta(minutes=10)
IDLE_LIFE = timedelta(hours=1)
PRIVATE_IDLE_LIFE = timedelta(days=1)
REMATCH_FROM_AFAR = timedelta(minutes=15)
"""For how long a tap in a private chat may open a lobby in a group that its author may have left."""
HOLD = timedelta(seconds=90)
"""For how long a lobby keeps a seat for its owner."""
JUST_ENDED = timedelta(minutes=30)
"""For how long a match's players and its queue are taken to be still about."""
EVENING_GAP = timedelta(hours=3)
"""A match that ends this long after the one before it begins a new evening."""
QUEUE_LIFE = timedelta(hours=12)
REMINDER_WITH_NO_CLOCK = timedelta(minutes=1)
VOTE_LIFE = timedelta(minutes=2)
NOTICE_LIFE = timedelta(minutes=10)
SHEET_LIFE = timedelta(days=1)
GRACE_AFTER_DOWNTIME = timedelta(minutes=5)
"""The most that a longer wait is stretched to, counted from the bot's return."""
LONG_OUTAGE = timedelta(minutes=5)
"""After one, nobody is taken to be still at the table."""
BACKLOG = timedelta(minutes=1)
"""For how long after a long outage the taps that arrive may be old ones."""
WAIT_FOR_THE_UNHEARD = timedelta(minutes=2)
LEAST_WARNING = timedelta(seconds=10)
"""Between the showing of a reminder and the end of its turn."""
IDLE_WARNING = timedelta(minutes=10)
BREAK = timedelta(minutes=5)
GATHERING_LIFE = timedelta(minutes=30)
KEPT_FOR = timedelta(days=30)
LEAST_NOTICE = timedelta(days=3)
"""A later call to a match that is put away costs nobody anything."""
LAST_CHANCE = timedelta(days=1)
"""The least that a match is still kept for after a long outage."""
CLOCK_SKEW = timedelta(seconds=5)
"""Copies' clocks may differ by this much without anyone taking it for a step."""
TIME_TO_CATCH_UP = timedelta(seconds=3)
"""A repeated tap sooner than this is a double tap, not a sign that the panel is stuck."""
APP_LEASE = timedelta(seconds=10)
"""For how long one heartbeat keeps a seat in the app."""
HEARTBEAT_CHECK = timedelta(seconds=1)
"""How often a turn that is up looks for the heartbeat which shows that its owner saw it run out."""
BETWEEN_PHRASES = timedelta(seconds=8)
PHRASE_LIFE = timedelta(seconds=30)
"""Long enough for every panel to have been redrawn."""

STRIKES_TO_LOSE_SEAT = 2
BREAKS_EACH = 2

# In units of `Timing.pause`.
MOVE_PAUSE = 1.0
TRICK_PAUSE = 2.0
DEAL_PAUSE = 3.0
FEIGNED_THOUGHT = (1.5, 5.0)
"""A move that is made for someone takes a while from this range, so that its speed tells nothing."""


@dataclass(frozen=True, slots=True)
class Timing:
    pause: timedelta = timedelta(seconds=1)
    sweep: timedelta = timedelta(seconds=2)
    """How often a copy looks for work that others left, and records that it is up."""
    lease: timedelta = timedelta(seconds=10)

    @staticmethod
    def with_pause(seconds: float) -> "Timing":
        return Timing(pause=timedelta(seconds=seconds))


def reminder_lead(turn: timedelta) -> timedelta:
    """How long before a turn runs out the player is reminded: 15, 20 or 60 s."""
    return min(max(turn / 3, timedelta(seconds=15)), timedelta(seconds=60))
