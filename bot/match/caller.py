"""Whoever acts at a table: a person, and what proves that the table is open to them."""

from typing import NamedTuple

from bot.match.table import Sitter, Table, Trigger
from bot.views.people import Account
from bot.views.refusals import Refusal, Refused


class Caller(NamedTuple):
    account: Account
    chat: int | None = None
    """The Telegram chat in which they tapped or wrote. With none, only their seat speaks for them."""
    trigger: Trigger | None = None

    def is_in_chat_of(self, table: Table) -> bool:
        return self.chat is not None and self.chat in table.chat_telegram_ids

    def may_act_at(self, table: Table) -> bool:
        """A button in neither the table's chat nor a panel of theirs was forged or carried off."""
        sitter = seat_of(table, self.account)
        has_seat_here = sitter is not None and (self.chat is None or sitter.private_chat_id is not None)
        return has_seat_here or self.is_in_chat_of(table)


def seat_of(table: Table, account: Account) -> Sitter | None:
    return next((sitter for sitter in table.seated if sitter.player.telegram_id == account.telegram_id), None)


def seated(sitter: Sitter | None) -> Sitter:
    if sitter is None:
        raise Refused(Refusal.NOT_SEATED)
    return sitter
