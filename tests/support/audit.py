"""Holds what a crowd did and saw against what the database kept. Each check returns the faults found."""

import json
import re
from collections import Counter, defaultdict
from typing import NamedTuple

from bot.rules import PRIVATE_PHASES, Move, Record, replay
from bot.rules.deal import phase_of
from bot.screens.names import SIDE_MARKS
from bot.screens.table_buttons import Decide
from bot.views.table import step_of
from tests.support.crowd import Turn
from tests.support.leaks import cards_in, find_leaks

_MOVES = """
    SELECT match_id, deal_number, telegram_id, move, author
    FROM moves JOIN players ON players.id = moves.player_id"""
_TIME_OUTS = """
    SELECT match_id, deal_number, telegram_id, move, made_at, ARRAY(
        SELECT move FROM moves earlier WHERE earlier.number < moves.number
            AND (earlier.match_id, earlier.deal_number) = (moves.match_id, moves.deal_number))
    FROM moves JOIN players ON players.id = moves.player_id WHERE author = 'timeout' ORDER BY made_at"""
# A seat may have been taken back, or forgiven, since.
_LOST_SEATS = """
    SELECT match_id, player_id FROM seats WHERE presence <> 'present' OR changed_at IS NOT NULL
    UNION SELECT match_id, player_id FROM moves WHERE author = 'computer' AND player_id IS NOT NULL"""
_COUNTS = """
    SELECT telegram_id, (SELECT count(*) FROM results WHERE player_id = players.id),
        (SELECT sum(matches) FROM tallies WHERE player_id = players.id),
        (SELECT sum(matches) FROM ratings WHERE player_id = players.id)
    FROM players"""
_DEALS = "SELECT match_id, totals FROM deals WHERE totals IS NOT NULL ORDER BY number"


class TimeOuts(NamedTuple):
    """Each maps turns to when they ran out."""

    deliberate: dict
    other: dict
    """A crowd answers as soon as it can, so these bids and cards are the bot's doing."""
    private: dict
    """Runs and the seven. They cost nothing, and run out by design when a panel cannot be sent."""


def is_confirmed(tap):
    return tap.answer is not None and tap.answer.text.startswith("✓")


async def audit(host, crowd, is_expected=lambda error: False):
    """Every check, for a crowd whose matches have all ended."""
    exported = (await host.command("export")).stdout.splitlines()
    records = [Record.from_json(json.loads(line)) for line in exported]
    return [
        *await check_moves(host, crowd),
        *await check_records(host, crowd, records),
        *await check_ratings(host, crowd),
        *await check_clocks(host, crowd),
        *check_leaks(host, crowd, records),
        *check_conduct(host, is_expected),
    ]


async def check_moves(host, crowd):
    """A tap that was confirmed, or that a crash left unanswered, is one stored move. No other is stored."""
    stored, played_itself = Counter(), set()
    for match, deal, person, move, author in await host.sql(_MOVES):
        if author == "person":
            stored[match, deal, person, _plain(move.partition(" ")[2])] += 1
        elif author == "auto":
            played_itself.add((match, deal, person, move.partition(" ")[2]))
    ran_out = await time_outs(host, crowd)
    timed_out = ran_out.other | ran_out.private
    taps = crowd.taps
    confirmed = Counter(_move_of(tap) for tap in taps if is_confirmed(tap))
    in_time = (tap for tap in taps if Turn.of(tap.user_id, tap.data) not in timed_out)
    unanswered = {_move_of(tap) for tap in in_time if not (tap.answer and tap.answer.text)}
    # The last trick plays itself, and may get to that very card before the tap does.
    unanswered -= played_itself
    return [
        *(f"a confirmed move is lost: {move}" for move in confirmed - stored),
        *(f"a tap is lost: {move}" for move in unanswered - stored.keys()),
        *(f"a move is doubled: {move}" for move in stored - Counter(map(_move_of, taps))),
    ]


async def check_records(host, crowd, records):
    """Each table has one record, which replays to a win, to the stored totals and to those on its sheet."""
    stored, faults = defaultdict(list), []
    for match, totals in await host.sql(_DEALS):
        stored[match].append(tuple(totals))
    tables = {match_of(table): table for table in crowd.tables}
    if sorted(record.extras["id"] for record in records) != sorted(tables):
        return [f"{len(tables)} tables left {len(records)} records"]
    for record in records:
        match, played = record.extras["id"], replay(record)
        if played.winner is None or played.winner != record.extras["winner"]:
            faults.append(f"match {match} ended as {record.extras['ending']}, and not by its moves")
        if [tuple(result.standing.totals) for result in played.results] != stored[match]:
            faults.append(f"match {match} does not replay to its stored score")
        if list(played.standing.totals) != totals_on(tables[match].final_sheet):
            faults.append(f"match {match} does not replay to the score that its players saw")
    return faults


async def check_ratings(host, crowd):
    """Everyone has played one match, which was rated if no computer was in it."""
    counted = {person: tuple(counts) for person, *counts in await host.sql(_COUNTS)}
    return [
        f"the match in {table.group.id} is not counted once for {person.name}: {counted.get(person.id)}"
        for table in crowd.tables
        for person in table.people
        if counted.get(person.id) != (1, 1, 1 if len(table.people) == 4 else None)
    ]


async def check_clocks(host, crowd):
    """Exactly the turns that were missed on purpose ran out, and nobody lost a seat."""
    ran_out = await time_outs(host, crowd)
    spared = _missed_on_purpose(crowd) - ran_out.deliberate.keys()
    return [
        *(f"the bot caused a time-out at {at:%X}: {turn}" for turn, at in ran_out.other.items()),
        *(f"a turn that was left to run out did not: {turn}" for turn in spared),
        *(f"a seat was lost: {seat}" for seat in await lost_seats(host)),
    ]


async def time_outs(host, crowd):
    found, on_purpose = TimeOuts({}, {}, {}), _missed_on_purpose(crowd)
    for match, deal, person, text, made_at, earlier in await host.sql(_TIME_OUTS):
        move = Move.parse(text)
        turn = Turn(match, deal, person, phase_of(move), step_of(move, map(Move.parse, earlier)))
        if turn.phase in PRIVATE_PHASES:
            found.private[turn] = made_at
        else:
            (found.deliberate if turn in on_purpose else found.other)[turn] = made_at
    return found


async def lost_seats(host):
    return [dict(seat) for seat in await host.sql(_LOST_SEATS)]


def check_leaks(host, crowd, records):
    # A tap's answer has no chat, but everyone in a crowd sits at one table only.
    places = {place.id: table for table in crowd.tables for place in (table.group, *table.people)}
    calls = defaultdict(list)
    # A retried answer can come a deal late. One that names just the card that its tap played, which
    # `check_moves` finds stored, tells nothing in any deal.
    played = {tap.id: Decide.unpack(tap.data).decision.move.card for tap in crowd.taps if is_confirmed(tap)}
    for call in host.sandbox.calls:
        if call.audience != "tapper" or cards_in(call) != {played.get(call.params["callback_query_id"])}:
            calls[places.get(call.chat_id or call.receiver_id)].append(call)
    tables, faults = {match_of(table): table for table in crowd.tables}, []
    for record in records:
        table = tables[record.extras["id"]]
        seats = {player["name"]: player["seat"] for player in record.extras["players"]}
        seat_of = {person.id: seats[person.name] for person in table.people}
        faults += [f"a card leaks: {leak}" for leak in find_leaks(calls[table], record, seat_of)]
    return faults


def check_conduct(host, is_expected=lambda error: False):
    return [
        *(f"an error is logged: {entry}" for entry in host.errors() if not is_expected(entry)),
        *(f"a call is malformed: {violation}" for violation in host.sandbox.violations),
    ]


def budget_overruns(sandbox):
    """The 429s that the limits gave of their own accord. Meaningless once a flood has been injected."""
    return [call for call in sandbox.calls if call.status == 429]


def match_of(table):
    return Decide.unpack(table.taps[0].data).match


def totals_on(final_sheet):
    sides = re.findall(rf"^[{''.join(SIDE_MARKS)}] .*?(-?\d+)$", final_sheet.text, re.MULTILINE)
    return [int(total) for total in sides[:2]]


def _missed_on_purpose(crowd):
    return {turn for table in crowd.tables for turn in table.missed_on_purpose}


def _move_of(tap):
    button = Decide.unpack(tap.data)
    return button.match, button.deal, tap.user_id, _plain(button.move)


def _plain(move):
    """A card that may be bella takes two taps, and is one move."""
    return move.removesuffix(" bella")
