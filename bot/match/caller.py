"""Whoever acts at a table: a person, and what proves that the table is open to them."""

from typing import NamedTuple

from bot.match.table import Sitter, Table, Trigger
from bot.views.people import Account
from bot.views.refusals import Refusal, Refused
from bot.views.table import Presence


class Caller(NamedTuple):
    account: Account
    chat: int | None = None
    """The Telegram chat in which they tapped or wrote. With none, only their seat speaks for them."""
    trigger: Trigger | None = None

    def is_in_chat_of(self, table: Table) -> bool:
        return self.chat is not None and self.chat in table.chat_telegram_ids

    def may_act_at(self, table: Table) -> bool:
        """A button in neither the table's chat nor a panel of theirs was forged or carried off."""
        if self.chat is None:
            return own_seat(table, self.account) is not None
        sitter = seat_of(table, self.account)
        return (sitter is not None and sitter.private_chat_id is not None) or self.is_in_chat_of(table)


def seat_of(table: Table, account: Account) -> Sitter | None:
    return next((sitter for sitter in table.seated if sitter.player.telegram_id == account.telegram_id), None)


def own_seat(table: Table, account: Account) -> Sitter | None:
    """One that speaks for its owner anywhere. Whoever gave theirs up may have left the group."""
    sitter = seat_of(table, account)
    return None if sitter is None or sitter.presence is Presence.LEFT else sitter


def has_place(table: Table, account: Account) -> bool:
    """A seat of their own, or one that is held for them."""
    is_held = any(hold.player.telegram_id == account.telegram_id for hold in table.holds)
    return is_held or own_seat(table, account) is not None


def has_played(table: Table, account: Account) -> bool:
    return any(sitter.player.telegram_id == account.telegram_id for sitter in table.sitters)


def seated(sitter: Sitter | None) -> Sitter:
    if sitter is None:
        raise Refused(Refusal.NOT_SEATED)
    return sitter
