"""What delivery remembers of a chat between rounds. Times are Unix milliseconds."""

from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import Any

import structlog
from pydantic import TypeAdapter, ValidationError

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)
_SHEETS_KEPT = 8

log = structlog.get_logger()


def to_millis(moment: datetime) -> int:
    return (moment - _EPOCH) // _MILLISECOND


def from_millis(millis: int) -> datetime:
    return _EPOCH + millis * _MILLISECOND


@dataclass
class Shown:
    """The state of one board, panel or prompt."""

    message_id: int | None = None
    sent_at: int = 0
    version: int = -1
    """The table's version when this was last found to be right."""
    digest: int = 0
    deal: int = 0
    stage: str = ""
    """Changes when a redraw cannot wait, such as for newly dealt cards."""
    numbered: bool = False
    """It says which table it is of."""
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
    under: int = 0
    """How much the bot has put below it, in short messages."""
    chatter: int = 0
    """The table's count of what people had written when this was sent."""
    tricks_seen: int = 0
    reminded: int = 0
    """The latest question whose reminder has brought this panel again."""
    pinned: int | None = None
    """The message that the bot has pinned, or tried to."""
    relic: int | None = None
    """A message that is too old to delete, and is to lose its button instead."""
    dormant_until: int = 0
    """Its match is put away, so rounds need not load that. After this time it is forgotten."""

    def lose_message(self) -> None:
        self.message_id, self.version, self.digest = None, -1, 0


@dataclass
class Memory:
    shown: dict[str, Shown] = field(default_factory=dict)
    """By `match` for a board, by `match:player` for a panel, and by `match:name` for the rest."""
    upgraded: bool = False
    calls: dict[str, list[int]] = field(default_factory=dict)
    """The recent call times: of the chat's own messages, of each receiver's, and of deletes."""
    optional_at: dict[str, int] = field(default_factory=dict)
    favours: list[list[int]] = field(default_factory=list)
    """The time and the player of each recent call that someone asked for."""
    shares: dict[str, list[int]] = field(default_factory=dict)
    """While several tables divide the budget: the recent call times of each party."""
    contested_at: int = 0
    """When they last did."""
    blocked_until: int = 0
    failures: int = 0
    shares_until: int = 0
    """A 429 has shown that ephemeral calls may not have budgets of their own here."""
    deletes_share_until: int = 0
    trial_until: int = 0
    """Until then this group is the one in which the bot tries out separate budgets."""
    quickest: int = 0
    """How long a call takes when nothing holds it up."""
    slow_answers: int = 0
    unanswered: dict[str, int] = field(default_factory=dict)
    """For each message, how many of its sends may have left a stray."""
    strays_until: int = 0
    line_in_doubt: bool = False
    """Answers are being lost, so nothing is sent until a harmless call gets one."""
    last_sheet: int | None = None
    earlier_sheets: list[int] = field(default_factory=list)
    """A tap on a board can arrive after it has become a sheet, and after other tables' boards have too."""
    roll: dict[str, str] = field(default_factory=dict)
    """By `match:player`: the occasion on which Telegram was last asked whether they are in the group."""
    rights_checked_at: int = 0
    menu: str | None = None
    """Names the command menu that the chat has of its own."""
    menu_retry_at: int = 0
    rights_offered_in: int | None = None
    """The match whose opening has asked for admin rights."""
    as_of: int = 0
    """The latest time by the clock that the others were written by. See `memory_times`."""

    @staticmethod
    def from_json(data: dict[str, Any]) -> "Memory":
        """Another version's keys are passed over. What makes no sense is forgotten, and screens come anew."""
        try:
            memory = _READER.validate_python(data)
            if all(key.partition(":")[0].isdecimal() for key in memory.shown):
                return memory
        except ValidationError:
            pass
        log.warning("What was last shown in a chat cannot be read, so it is shown anew")
        return Memory()

    def to_json(self) -> dict[str, Any]:
        shown = {key: _unusual(shown, _NOTHING_SHOWN) for key, shown in self.shown.items()}
        return {**_unusual(self, _NO_MEMORY), "shown": shown}

    @property
    def match_ids(self) -> set[int]:
        return {int(key.partition(":")[0]) for key, shown in self.shown.items() if not shown.dormant_until}

    @property
    def numbered_match_ids(self) -> set[int]:
        return {int(key.partition(":")[0]) for key, shown in self.shown.items() if shown.numbered}

    def note_sheet(self, message_id: int) -> None:
        if self.last_sheet is not None and self.shares:
            self.earlier_sheets = [*self.earlier_sheets, self.last_sheet][-_SHEETS_KEPT:]
        self.last_sheet = message_id

    def forget_ephemeral(self, player_id: int, message_id: int) -> None:
        """Telegram reuses the id of an ephemeral message that has expired."""
        for key, shown in self.shown.items():
            if key.endswith(f":{player_id}"):
                shown.litter = [old for old in shown.litter if old != message_id]
                if shown.message_id == message_id:
                    shown.lose_message()


_NOTHING_SHOWN, _NO_MEMORY = Shown(), Memory()
_READER = TypeAdapter(Memory)


def _unusual(state: Shown | Memory, blank: Shown | Memory) -> dict[str, Any]:
    usual = vars(blank)
    return {key: value for key, value in vars(state).items() if value != usual[key]}
