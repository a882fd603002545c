"""The kinds of message that are sent once."""

from enum import StrEnum


class NoticeKind(StrEnum):
    REPLY = "reply"
    SHEET = "sheet"
    """What the board of a finished deal becomes. Deal 0 is the lobby."""
    ENDING = "ending"
    DAILY = "daily"
    """Has delivery post or redraw a group's standings for the deals of the day."""
    PAD = "pad"
    """Has delivery post or redraw a score pad."""
    REVIEW = "review"
    """A review has ended, and a message is waiting to show it."""
    HONOURS = "honours"
    """A month's champion and best pair, who are looked up when it is sent."""
    REMINDER = "reminder"
    SEAT_KEPT = "seat_kept"
    """This and `REMINDER` may wait in an upgraded database. Prompts say both, so they are passed over."""
    PUT_AWAY = "put_away"
    """Nothing to send: has delivery look at a match that is put away, which it otherwise passes over."""
    TAPPED = "tapped"
    """Nothing to send: tells delivery which message was tapped, in case that is a stray."""
    SET_ASIDE = "set_aside"
    """A table cannot be read. The notice names no match, since that would have to be loaded."""
