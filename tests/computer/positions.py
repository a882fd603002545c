"""Deals for the computer's tests: random ones under any rules, and ones written as text."""

import random

from bot.computer import normal
from bot.rules import (
    CHOICES,
    PACK,
    Deal,
    DealRecord,
    IllegalMove,
    Layout,
    Mode,
    Move,
    Options,
    Record,
    Standing,
    parse_cards,
    seat_view,
)
from tests.bench.arena import dealt

# Seat 1 is strong in the turned suit, and nobody has a run.
HANDS = (
    "7S 8S TH AD 7D KC 8C QS",
    "JH 9H AH AS TS 8D 9C QD",
    "9S KS 7H TD KD 7C JC AC",
    "JS QH KH 9D JD TC QC 8H",
)


def any_deal(lot, mode, rules=CHOICES):
    """Under random house rules, with baits on the sheet and sometimes points hanging."""
    options = Options.from_json({key: lot.choice(CHOICES[key]) for key in rules} | {"mode": mode})
    totals = tuple(lot.randrange(-100, options.target) for _ in range(mode.sides))
    standing = Standing(totals, tuple(lot.randrange(3) for _ in totals))
    if lot.random() < 0.3:
        standing = standing._replace(hanging=81, hanging_side=lot.randrange(mode.sides))
    return dealt(options, lot, lot.randrange(mode.seats), standing)


def states(deal, move_for):
    """The deal before each move, and at its end."""
    while deal.result is None:
        yield deal
        deal = deal.apply(move_for(deal))
    yield deal


def random_states(mode, deals, seed=0):
    """Every unfinished state of so many deals, played at random."""
    lot = random.Random(f"{mode} {seed}")
    for _ in range(deals):
        yield from list(states(any_deal(lot, mode), lambda deal: lot.choice(deal.legal_moves())))[:-1]


def mover_view(deal):
    return seat_view(deal, deal.waiting[0])


def normal_move(deal):
    return normal.choose(mover_view(deal))


def written_deal(hands, moves="", standing=None, **options):
    """Four hands of eight, the draw last. Seat 3 deals, and its last card is the turned one."""
    cards = [parse_cards(hand) for hand in hands]
    layout = Layout(tuple(hand[:6] for hand in cards), tuple(hand[6:] for hand in cards), cards[3][-1])
    layout.check(Mode.PAIRS, 3)
    deal = Deal.start(Options(**options), 3, layout, standing)
    return deal.apply_all(Move.parse(move) for move in moves.split(",") if move)


def record_of(deal):
    return Record(deal.options, deal.dealer, (DealRecord(deal.layout, deal.moves),))


def redealt(deal, seat, lot):
    """The same moves on other hidden cards, such that the seat sees no difference. None if none is found."""
    view, layout = seat_view(deal, seat), deal.layout
    seen = {*view.hand, *(play.card for play in view.public.plays), layout.turned, view.public.bottom}
    hidden = [card for card in PACK if card not in seen and card not in layout.hands[seat]]
    found = deal
    for _ in range(40):
        new = _traded(found.layout, *lot.choices(hidden, k=2))
        try:
            other = Deal.start(deal.options, deal.dealer, new, deal.standing).apply_all(deal.moves)
        except IllegalMove:
            continue
        if seat_view(other, seat) == view:
            found = other
    return None if found.layout == layout else found


def _traded(layout, a, b):
    def trade(cards):
        return tuple({a: b, b: a}.get(card, card) for card in cards)

    return Layout(tuple(map(trade, layout.hands)), tuple(map(trade, layout.draws)), *trade(layout[2:]))
