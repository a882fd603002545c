"""The few things that a player can say to the table with one tap."""

from datetime import datetime

from bot.match import timing
from bot.match.table import Sitter, Table
from bot.views.refusals import Refusal, Refused
from bot.views.table import Phrase


def say(sitter: Sitter, phrase: Phrase, now: datetime) -> None:
    if sitter.phrase_at is not None and now < sitter.phrase_at + timing.BETWEEN_PHRASES:
        raise Refused(Refusal.TOO_CHATTY)
    sitter.phrase, sitter.phrase_at = phrase, now


def clear_old(table: Table, now: datetime) -> None:
    """Only with a move that all can see: at any other time, the change would show that something happened."""
    for sitter in table.sitters:
        if sitter.phrase_at is not None and now > sitter.phrase_at + timing.PHRASE_LIFE:
            sitter.phrase = sitter.phrase_at = None
