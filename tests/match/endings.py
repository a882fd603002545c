"""Matches that have ended, built from their facts. Players are numbered by seat, and side 0 is behind."""

from dataclasses import MISSING, fields
from datetime import UTC, datetime, timedelta

from bot.match.table import Sitter, Table
from bot.match.verdict import Ended, Participant
from bot.rules import Deal, Mode, Options, Standing, shuffle
from bot.views.people import Player, Setup
from bot.views.table import Presence
from tests.screens.support import PLAIN_NAMES

END = datetime(2027, 3, 15, tzinfo=UTC)
THREE = {"mode": Mode.THREE, "totals": (100, 300, 200)}


def ended(ending, left=(), mode=Mode.PAIRS, totals=(200, 400), stand_ins=(), **facts):
    """`left` lists the seats that were given up, in that order, and a tuple in it those given up at once.

    `computers` and `no_shows` list seats too.
    """
    computers, no_shows = facts.pop("computers", ()), facts.pop("no_shows", ())
    times = {
        seat: END - timedelta(minutes=10 - order)
        for order, seats in enumerate(left)
        for seat in (seats if isinstance(seats, tuple) else [seats])
    }
    people = [
        Participant(seat, seat, left_at=times.get(seat), no_show=seat in no_shows)
        for seat in range(mode.seats)
        if seat not in computers
    ]
    people += [Participant(10 + seat, seat, took_over=True) for seat in stand_ins]
    return Ended(1, mode, ending, END, tuple(people), totals, **facts)


def table_of(match, names=PLAIN_NAMES, private=False):
    """The table that left such a match behind. A stand-in is called Sub and their seat."""
    mode, replaced = match.mode, {person.seat for person in match.people if person.took_over}
    options = Options.from_json({"mode": mode})

    def sitter(person):
        name = f"Sub{person.seat}" if person.took_over else names[person.seat]
        presence = Presence.LEFT if person.left_at else Presence.PRESENT
        if person.seat in replaced and not person.took_over:
            presence = Presence.GONE
        player = Player(person.player_id, 1000 + person.player_id, name)
        return Sitter(player, person.seat, presence, person.took_over, person.left_at, no_show=person.no_show)

    standing = Standing.opening(mode)._replace(totals=match.totals)
    required = (f.name for f in fields(Table) if f.default is f.default_factory is MISSING)
    known = {
        name: getattr(match, name) for name in ("ending", "ended_at", "ended_by", "winner", "conceded_by")
    }
    known |= {"id": 1, "seed": bytes(32), "private": private, "setup": Setup(options, 0, "normal", "en")}
    known |= {"deal": Deal.start(options, 0, shuffle.shuffled_layout(bytes(32), 1, mode, 0), standing)}
    known |= {"sitters": list(map(sitter, match.people)), "stopped_anonymously": match.stopped_anonymously}
    return Table(**dict.fromkeys(required) | known)
