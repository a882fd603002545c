"""Views of every moment of random matches, and screens as Telegram would show them."""

import random
import re
import unicodedata
from datetime import UTC, datetime

from bot.rules import PACK, Deal, Layout, Mode, Options, Phase, Standing, public_view, seat_view
from bot.sandbox.formatting import parse_html
from bot.views.people import Player, Preferences, Setup
from bot.views.table import DealLine, Occupant, PanelView, TableView

PLAIN_NAMES = ("North", "East", "South", "West")
LONGEST_NAMES = tuple(letter * 64 for letter in "NESW")
BIGGEST_ID = 2**63 - 1
HARSH = {"melds_need_trick": True, "bait_penalty": True, "no_trick_penalty": True, "target": 1001}
_DEADLINE = datetime(2030, 1, 1, tzinfo=UTC)


class _AnyUser(dict):
    def __missing__(self, user_id):
        return {"id": user_id}

    def __contains__(self, user_id):
        return True

    def get(self, user_id, default=None):
        return self[user_id]


def parsed(screen):
    """The text and its entities. Raises on markup that Telegram would refuse."""
    return parse_html(screen.text, _AnyUser())


def shown(screen):
    return parsed(screen)[0]


def labels(screen):
    return [button.text for row in screen.keyboard for button in row]


def units(text):
    return len(text.encode("utf-16-le")) // 2


def columns(line):
    """An emoji takes two."""
    visible = (char for char in line if unicodedata.category(char) not in ("Cf", "Mn"))
    return sum(2 if unicodedata.east_asian_width(char) == "W" else 1 for char in visible)


def height(screen):
    """In short messages, and in lines and rows."""
    lines, rows = len(shown(screen).splitlines()), len(screen.keyboard)
    return 1 + (lines - 1) // 2 + rows, lines + rows


def green(screen):
    return {button.text for row in screen.keyboard for button in row if button.style == "success"}


def blocks(screen):
    """The lines of its monospaced tables."""
    return [
        line for block in re.findall(r"<pre>(.*?)</pre>", screen.text, re.S) for line in block.split("\n")
    ]


def check_limits(screen, length=4096):
    text = shown(screen)
    assert 0 < units(text) <= length, text
    assert not re.search(r"[{}]|\bNone\b|\b[a-z]+(-[a-z]+){2,}\b", " ".join([text, *labels(screen)])), text
    assert len(labels(screen)) <= 100
    for row in screen.keyboard:
        assert 0 < len(row) <= 8
        assert all(button.text and (button.url or len(button.data.encode()) <= 64) for button in row)


def table_for(language="en", mode=Mode.PAIRS, names=PLAIN_NAMES, **options):
    seats = tuple(
        None if name is None else Occupant(Player(seat, 1000 + seat, name))
        for seat, name in enumerate(names[: mode.seats])
    )
    setup = Setup(Options.from_json({"mode": mode, **options}), 60, "normal", language)
    return TableView(BIGGEST_ID // 10, setup, False, seats, seed_hash="0" * 64)


def random_deal(options, seed, standing=None):
    """Each position of one deal of random moves."""
    chance, mode = random.Random(seed), options.mode
    dealer = seed % mode.seats
    deal = Deal.start(options, dealer, Layout.from_pack(chance.sample(PACK, 32), mode, dealer), standing)
    yield deal
    while deal.phase is not Phase.OVER:
        deal = deal.apply(chance.choice(deal.legal_moves()))
        yield deal


def hard_standing(mode):
    """The widest totals, a bait away from a penalty, with points hanging."""
    return Standing((-1100, 990, -100, 995)[: mode.sides], (2,) * mode.sides, 131, 0)


def at(table, deal, number=12):
    return table._replace(deal=public_view(deal), deal_number=number, deadline=_DEADLINE)


def panel_of(table, deal, seat, **fields):
    return PanelView(at(table, deal), seat, table.seats[seat], seat_view(deal, seat), **fields)


def preferring(view, **preferences):
    player = view.occupant.player._replace(preferences=Preferences(**preferences))
    return view._replace(occupant=view.occupant._replace(player=player))


def line_of(deal, number):
    result = deal.result
    return DealLine(
        number, result.outcome, result.declarer, result.trump, result.written, result.standing.totals
    )
