"""Holding a seat from the app, and what only the app can do with it."""

from contextlib import suppress
from datetime import datetime

from bot.match import app_seats, clocks, moves, phrases, votes
from bot.match.caller import Caller, own_seat, seated
from bot.match.table import Sitter, Table
from bot.services import tables
from bot.services.work import Duty, Work
from bot.storage import queues
from bot.views.people import Account
from bot.views.refusals import Refused
from bot.views.table import Decision, Phrase


async def hold(work: Work, match_id: int, account: Account, until: datetime) -> None:
    """An open app is no act of its owner's, so it does not count as a sign of life."""
    async with tables.editing(work, match_id) as table:
        app_seats.hold(seated(own_seat(table, account)), until)


async def hand_over(work: Work, match_id: int, account: Account) -> None:
    async with tables.editing(work, match_id) as table:
        app_seats.hand_over(table, seated(own_seat(table, account)), work.now)


async def start_clock(work: Work, table: Table, sitter: Sitter) -> None:
    """The table need not be locked or fresh: nothing happens if the question has been answered."""
    unseen = sitter.seen_question, sitter.seen_at
    clock = clocks.show_question(table, sitter, work.now)
    try:
        await queues.start_clocks(work, [clock])
    except BaseException:
        sitter.seen_question, sitter.seen_at = unseen
        raise
    if clock.due_at is not None:
        work.expect(Duty.TIMERS, clock.due_at)


async def choose(work: Work, match_id: int, caller: Caller, decision: Decision | None) -> None:
    """None takes the choice back."""
    async with tables.visiting(work, match_id, caller) as (table, sitter):
        app_seats.follow_owner(seated(sitter), caller)
        if decision is None:
            seated(sitter).chosen_card = None
        else:
            moves.choose(table, seated(sitter), decision, work.now)


async def say(work: Work, match_id: int, caller: Caller, phrase: Phrase) -> None:
    async with tables.visiting(work, match_id, caller) as (_, sitter):
        phrases.say(seated(sitter), phrase, work.now)


async def play_on(work: Work, match_id: int, caller: Caller) -> None:
    """Turns a vote down. The phrase tells the table who did."""
    async with tables.visiting(work, match_id, caller) as (table, sitter):
        votes.play_on(table, seated(sitter))
        with suppress(Refused):
            phrases.say(seated(sitter), Phrase.PLAY_ON, work.now)
