"""What delivery remembers of a chat between rounds. Times are Unix milliseconds."""

from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import Any

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)


def to_millis(moment: datetime) -> int:
    return (moment - _EPOCH) // _MILLISECOND


def from_millis(millis: int) -> datetime:
    return _EPOCH + millis * _MILLISECOND


@dataclass
class Shown:
    """The state of one board or panel."""

    message_id: int | None = None
    sent_at: int = 0
    version: int = -1
    """The table's version when this was last found to be right."""
    digest: int = 0
    deal: int = 0
    stage: str = ""
    """Changes when a redraw cannot wait, such as for newly dealt cards."""
    own_moves: int = 0
    bella_card: int | None = None
    behind_since: int = 0
    served: int = 0
    """The latest request for a fresh message that has been met."""
    spent_trigger: str | None = None
    needs_trigger: bool = False
    """Telegram has refused a send without one, although the bot was thought to be an admin."""
    litter: list[int] = field(default_factory=list)
    """Messages that this one has replaced, to be deleted when there is room."""
    slow_turns: int = 0
    tipped: bool = False

    def lose_message(self) -> None:
        self.message_id, self.version, self.digest = None, -1, 0


@dataclass
class Memory:
    shown: dict[str, Shown] = field(default_factory=dict)
    """By `match` for a board, and by `match:player` for a panel."""
    upgraded: bool = False
    calls: dict[str, list[int]] = field(default_factory=dict)
    """The recent call times in each of the chat's budgets."""
    optional_at: dict[str, int] = field(default_factory=dict)
    favours: list[list[int]] = field(default_factory=list)
    """The time and the player of each recent call that someone asked for."""
    blocked_until: int = 0
    failures: int = 0
    shares_until: int = 0
    """A 429 has shown that ephemeral calls may not have budgets of their own here."""

    @staticmethod
    def from_json(data: dict[str, Any]) -> "Memory":
        shown = {key: Shown(**fields) for key, fields in data.get("shown", {}).items()}
        return Memory(**{**data, "shown": shown})

    def to_json(self) -> dict[str, Any]:
        return {**vars(self), "shown": {key: vars(shown) for key, shown in self.shown.items()}}

    @property
    def match_ids(self) -> set[int]:
        return {int(key.partition(":")[0]) for key in self.shown}

    def forget_ephemeral(self, player_id: int, message_id: int) -> None:
        """Telegram reuses the id of an ephemeral message that has expired."""
        for key, shown in self.shown.items():
            if key.endswith(f":{player_id}"):
                shown.litter = [old for old in shown.litter if old != message_id]
                if shown.message_id == message_id:
                    shown.lose_message()
