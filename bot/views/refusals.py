"""Why a tap or a command changed nothing."""

from enum import StrEnum

from bot.rules import Reason
from bot.views.table import PanelView


class Refusal(StrEnum):
    NO_TABLE = "no_table"
    WHICH_TABLE = "which_table"
    TABLE_CLOSED = "table_closed"
    TABLE_BUSY = "table_busy"
    ALREADY_STARTED = "already_started"
    NOT_STARTED = "not_started"
    NOT_SEATED = "not_seated"
    ALREADY_SEATED = "already_seated"
    TABLE_FULL = "table_full"
    SIDE_FULL = "side_full"
    TOO_MANY_SEATED = "too_many_seated"
    OPENER_ONLY = "opener_only"
    TOO_EARLY_TO_START = "too_early_to_start"
    SEAT_TAKEN = "seat_taken"
    PLAYED_OTHER_SEAT = "played_other_seat"
    ALREADY_PLAYED = "already_played"
    STALE = "stale"
    PAUSED = "paused"
    NO_HINTS = "no_hints"
    NO_VOTE = "no_vote"
    NOT_YOUR_VOTE = "not_your_vote"
    PLAYERS_ONLY = "players_only"
    NOT_ENDED = "not_ended"
    ANONYMOUS = "anonymous"
    ADMINS_ONLY = "admins_only"
    AS_CHANNEL = "as_channel"
    TOO_LATE = "too_late"
    SEVERAL_TABLES = "several_tables"
    ON_A_BREAK = "on_a_break"
    GATHERING = "gathering"
    ALREADY_PAUSED = "already_paused"
    NOT_PAUSED = "not_paused"
    PUT_AWAY = "put_away"
    SET_ASIDE = "set_aside"
    UNREADABLE = "unreadable"
    NOTHING_TO_RESUME = "nothing_to_resume"
    PLACE_TAKEN = "place_taken"
    COST_CHANGED = "cost_changed"
    TOO_CHATTY = "too_chatty"
    TOO_MANY_TABLES = "too_many_tables"
    PLACE_AT_ANOTHER_TABLE = "place-at-another-table"
    AT_ANOTHER_TABLE = "at_another_table"
    SEATS_HELD = "seats_held"
    STILL_QUEUED = "still_queued"
    WAITING_FOR_OWNERS = "waiting_for_owners"
    NO_LATECOMERS = "no_latecomers"
    NOT_SHARED = "not_shared"
    NOT_A_MEMBER = "not_a_member"
    PLAY_FIRST = "play_first"
    NO_SECOND_TRY = "no_second_try"
    DAY_IS_OVER = "day_is_over"
    DAILY_IN_GROUP = "daily_in_group"
    DAILY_FOR_MEMBERS = "daily_for_members"
    PAD_PLAYERS_ONLY = "pad_players_only"
    PAD_FULL = "pad_full"
    PAD_CHANGED = "pad_changed"
    ALREADY_WRITTEN = "already_written"
    PAD_ENDED = "pad_ended"
    PAD_UNDER_WAY = "pad_under_way"
    JUST_COUNTED = "just_counted"
    PAD_SEALED = "pad_sealed"
    PAD_USED_UP = "pad_used_up"


class Refused(Exception):
    """Carries the asker's panel, where there is one, so that a screen can explain in full."""

    def __init__(self, reason: Refusal | Reason, panel: PanelView | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.panel = panel
