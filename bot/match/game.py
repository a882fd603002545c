"""How a match moves on: deals begin, moves are made, and it ends."""

from collections.abc import Collection
from datetime import datetime

from bot.match import attendance, phrases
from bot.match.table import MadeMove, News, Table
from bot.rules import PRIVATE_PHASES, Deal, Move, Phase, Standing, shuffle
from bot.rules.deal import swappable_seven
from bot.rules.scoring import next_dealer
from bot.views.day import DAILY_DEALS
from bot.views.notices import NoticeKind
from bot.views.refusals import Refusal, Refused
from bot.views.table import Author, Ending, SetupPage


def start(table: Table, now: datetime) -> None:
    table.started_at = now
    table.page = SetupPage.MAIN
    table.sitters = table.seated
    _announce(table, NoticeKind.SHEET)
    _deal(table, shuffle.first_dealer(table.seed, table.mode), Standing.opening(table.mode), now)


def require_started(table: Table) -> None:
    if table.deal is None:
        raise Refused(Refusal.NOT_STARTED)


def deal_again(table: Table, now: datetime) -> None:
    assert table.deal is not None and table.deal.result is not None
    result = table.deal.result
    _deal(table, next_dealer(table.setup.options, result), result.standing, now)


def make_move(table: Table, move: Move, author: Author, now: datetime) -> None:
    """Raises `IllegalMove` before it changes anything."""
    before = table.deal
    assert before is not None
    table.deal = deal = before.apply(move)
    sitter = table.at_seat(move.seat)
    if sitter is not None:
        sitter.bella_card = sitter.chosen_card = None
    if before.phase not in PRIVATE_PHASES:
        phrases.clear_old(table, now)
    player_id = sitter.player.id if sitter else None
    table.unsaved.moves.append(MadeMove(table.deal_number, len(deal.moves), move, author, player_id))

    if before.trump is None and deal.trump is not None:
        _cover(table, Phase.SEVEN if swappable_seven(deal) is not None else Phase.RUNS)
    elif deal.result is not None:
        table.cover = None
    elif table.cover is not None:
        if deal.swapped_by != before.swapped_by or deal.scoring_runs:
            lift_cover(table, now)
        return
    if not (before.phase is deal.phase is Phase.RUNS):
        ask_anew(table, now)

    if deal.result is not None:
        table.unsaved.deals[table.deal_number] = deal
        _announce(table, NoticeKind.SHEET)
        _end_if_over(table, deal.result.standing, now)


def ask_anew(table: Table, now: datetime) -> None:
    """Whoever must decide has a new question, and so a new clock."""
    table.question += 1
    table.asked_at = now


def waiting_seats(table: Table) -> tuple[int, ...]:
    """The seats that may move now."""
    if table.deal is None or table.ending is not None or table.cover not in (None, table.deal.phase):
        return ()
    return table.deal.waiting


def lift_cover(table: Table, now: datetime) -> None:
    _cover(table, Phase.RUNS if table.cover is Phase.SEVEN else None)
    ask_anew(table, now)


def end(table: Table, ending: Ending, now: datetime, by: int | None = None) -> None:
    table.ending, table.ended_at, table.ended_by = ending, now, by
    table.put_away, table.pause = False, None
    for sitter in table.sitters:
        sitter.trigger = sitter.vote = sitter.voted_at = None
    if table.started_at is not None:
        _announce(table, NoticeKind.ENDING)


def call_off(table: Table, now: datetime, by: int | None = None) -> None:
    end(table, Ending.CANCELLED if table.deal is None else Ending.STOPPED, now, by)


def leader(table: Table, among: Collection[int]) -> int | None:
    """The one of these sides that is ahead on the written score."""
    best = max(table.totals[side] for side in among)
    leaders = [side for side in among if table.totals[side] == best]
    return leaders[0] if len(leaders) == 1 else None


def _end_if_over(table: Table, standing: Standing, now: datetime) -> None:
    if table.daily is not None:
        if table.deal_number == DAILY_DEALS:
            end(table, Ending.COMPLETED, now)
        return
    table.winner = standing.winner(table.setup.options.target)
    if table.winner is not None:
        attendance.forgive_silence(table)
        end(table, Ending.WON, now)


def _deal(table: Table, dealer: int, standing: Standing, now: datetime) -> None:
    table.deal_number += 1
    if table.daily is not None:
        table.deal = table.daily.dealt(table.deal_number)
    else:
        layout = shuffle.shuffled_layout(table.seed, table.deal_number, table.mode, dealer)
        table.deal = Deal.start(table.setup.options, dealer, layout, standing)
    table.unsaved.deals[table.deal_number] = table.deal
    ask_anew(table, now)


def _cover(table: Table, phase: Phase | None) -> None:
    # Between two people, an open question would name whom it asks, and computers that always declare hide
    # nobody. So they see one for a while in any case.
    table.cover = phase if 2 in (len(table.seated), len(table.present)) else None


def _announce(table: Table, kind: NoticeKind) -> None:
    table.unsaved.notices.append(News(kind, table.deal_number))
