"""What the instinct looks at. Only the mover's own cards and public facts appear here.

A feature is a number under 256 that picks a row of weights. Any change here calls for training anew.
"""

from bot.computer.search.bitboard import DECK, TRUMPS, above, suit_of, total
from bot.computer.search.machine import count, highest, lowest
from bot.computer.search.native import inlined, inner
from bot.computer.search.position import (
    Position,
    after_swap,
    best_other,
    find_runs,
    has_bella,
    left_of,
    side_of,
    steps_to,
)

Features = tuple[int, ...]
# A decision has at most this many features of the situation, and this many of each choice.
SHARED, OWN = 16, 16
PASS = 4  # the bid after the four suits


@inner
def _ladder(mine: int, unseen: int) -> int:
    """Which of the four highest of these cards are mine, in 5 bits."""
    code, rest = 1, mine | unseen
    while rest and code < 16:
        top = highest(rest)
        code = 2 * code + (mine >> top & 1)
        rest ^= 1 << top
    return code


@inlined
def _few(cards: int, most: int) -> int:
    return min(count(cards), most)


@inlined
def _whose(card: int, mine: int, unseen: int) -> int:
    return (mine >> card & 1) + 2 * (unseen >> card & 1)


@inlined
def _may_hold(p: Position, seat: int, unseen: int) -> int:
    shown = p.shown[0] | p.shown[1] | p.shown[2] | p.shown[3]
    cards: int = unseen & ~p.denied[seat] & ~(shown ^ p.shown[seat])
    return cards


@inner
def _plain_suit(mine: int, unseen: int, suit: int) -> int:
    mine, unseen = mine & 255 << 8 * suit, unseen & 255 << 8 * suit
    masters = _few(mine & above(highest(unseen)), 2)
    return ((masters * 4 + _few(mine, 3)) * 3 + _whose(8 * suit + 6, mine, unseen)) * 5 + _few(unseen, 4)


@inner
def _player(p: Position, step: int, unseen: int) -> int:
    """What is known of the seat `step` places to the left: its trumps, and its danger to this trick."""
    if step >= p.seats:
        return 0
    seat = left_of(p, p.turn, step)
    cards = _may_hold(p, seat, unseen)
    trumps = 0 if not cards & TRUMPS else 1 + _few(cards & p.shown[seat] & TRUMPS, 2)
    code = 2 * trumps + (
        unseen & TRUMPS != 0 and cards >> highest(unseen) & p.shown[seat] >> highest(unseen) & 1
    )
    if p.led and step <= p.waiting:
        tops = cards & suit_of(p.best) & above(p.best)
        code += 8 * (1 + _few(cards & p.led, 4) + 5 * _few(tops, 2) + 15 * (tops & p.shown[seat] != 0))
    return code


@inner
def _player_in_suit(p: Position, step: int, unseen: int, card: int) -> int:
    """What that seat can do to this card."""
    if step >= p.seats:
        return 0
    seat, suit = left_of(p, p.turn, step), suit_of(card)
    cards = _may_hold(p, seat, unseen)
    shown = cards & p.shown[seat] & suit
    holding = 0 if not cards & suit else 1 if not cards & suit & above(card) else 2
    if shown:
        holding = 4 if shown & above(card) else 3
    ruffs = 2 if card >= 24 else int(cards & TRUMPS != 0)
    history = 1 if p.led_suits[seat] & suit else 2 if p.shed_suits[seat] & suit else 0
    moment = 0 if not p.led else 1 if step <= p.waiting else 2
    return ((holding * 3 + ruffs) * 3 + history) * 3 + moment


@inlined
def trick_features(p: Position) -> Features:
    seat = p.turn
    mine = p.hands[seat]
    unseen = DECK & ~p.gone & ~mine
    role, side = steps_to(p, seat, p.declarer), side_of(p, seat)
    winner = steps_to(p, seat, p.winner) if p.led else 0
    kind = 0 if not p.led else 1 if p.led == TRUMPS else 2 if p.best < 24 else 3
    best = (p.best & 7) + 8 * (p.best >= 24) if p.led else 0
    left = total(mine | unseen) + p.pot + 10
    declaring = side_of(p, p.declarer)
    contract = max(-7, min(7, 6 * (p.points[declaring] - best_other(p, declaring)) // left)) + 7
    standing = max(-7, min(7, 6 * (p.points[side] - best_other(p, side)) // left)) + 7
    a, b, c = _plain_suit(mine, unseen, 0), _plain_suit(mine, unseen, 1), _plain_suit(mine, unseen, 2)
    low, high = min(a, b, c), max(a, b, c)
    return (
        ((p.waiting * 4 + winner) * 4 + kind) * 4 + role,
        (count(mine) * 4 + role) * 4 + (p.passes >= p.seats) + (p.passes == 2 * p.seats - 1),
        p.duties * 16 + kind * 4 + winner,
        (_ladder(mine & TRUMPS, unseen & TRUMPS) * 4 + role) * 2 + (p.led == 0),
        (_few(mine & TRUMPS, 5) * 8 + _few(unseen & TRUMPS, 7)) * 4 + role,
        (mine >> 28) * 16 + (unseen >> 28),
        min(p.pot // 3, 12) * 4 + winner,
        (best * 3 + (_few(unseen & suit_of(p.best) & above(p.best), 2) if p.led else 0)) * 4 + winner,
        contract * 4 + role,
        standing * 4 + (p.tricks[side] == 0) * (2 if p.no_trick_penalty else 1),
        low,
        a + b + c - low - high,
        high,
        _player(p, 1, unseen),
        _player(p, 2, unseen),
        _player(p, 3, unseen),
    )


@inlined
def card_features(p: Position, card: int) -> Features:
    hand = p.hands[p.turn]
    others = DECK & ~p.gone & ~hand
    suit, trump = suit_of(card), card >= 24
    mine, unseen, over = hand & suit, others & suit, above(card)
    rank = (card & 7) + 8 * trump
    # A lead, a card that takes the trick for now, one that follows under, or a discard.
    use = 0 if not p.led else 3 if not (p.led | TRUMPS) >> card & 1 else 1 if card > p.best else 2
    kind = 2 * use + trump
    winner = steps_to(p, p.turn, p.winner) if p.led else 0
    role = steps_to(p, p.turn, p.declarer)
    toppers, ten = _few(unseen & over, 3), (card & 24) + (4 if trump else 6)
    return (
        (rank * 4 + use) * 4 + winner,
        (rank * 4 + use) * 4 + p.waiting,
        (rank * 4 + toppers) * 4 + use,
        (kind * 4 + toppers) * 4 + role,
        _ladder(mine & over, unseen & over) * 8 + kind,
        _ladder(mine & ~over ^ 1 << card, unseen & ~over) * 8 + kind,
        (_few(mine, 4) - 1 + 4 * count(unseen)) * 8 + kind,
        ((_whose(ten, mine, unseen) * 3 + _whose(ten + 1, mine, unseen)) * 3 + _few(mine, 3) - 1) * 8 + kind,
        rank * 10 + count(hand),
        (kind * 4 + _few(others & TRUMPS, 3)) * 4 + toppers,
        mine >> (card & 24) if not trump else 0,
        (kind * 2 + has_bella(hand, card)) * 2 + (p.shown[p.turn] >> card & 1) + 32 * (card == lowest(mine)),
        (kind * 4 + winner) * 8 + min(p.pot // 5, 7),
        _player_in_suit(p, 1, others, card),
        _player_in_suit(p, 2, others, card),
        _player_in_suit(p, 3, others, card),
    )


@inlined
def _bidding_hand(p: Position) -> int:
    hand: int = p.first[p.turn]
    return hand | 1 << p.turned if p.seats == 4 and p.turn == p.dealer else hand


@inlined
def auction_features(p: Position) -> Features:
    hand, turned = _bidding_hand(p), p.turned >> 3
    aces, tens = hand & 0x80808080, hand & 0x08080808
    near_runs = (hand & hand << 1 & 0xFEFEFEFE) | (hand & hand << 2 & 0xFCFCFCFC)
    return (
        p.passes * 4 + 2 * p.forced_bid + p.declarer_leads,
        p.passes * 8 + (p.turned & 7),
        p.passes * 16 + p.duties,
        p.passes * 5 + count(aces),
        count(aces >> 4 & tens) * 5 + count(tens),
        count(hand & 0x10101010 & ~(255 << 8 * turned)) * 4 + count(hand & 0x04040404 & ~(255 << 8 * turned)),
        find_runs(p, p.turn, hand)[0],
        count(near_runs),
        (p.no_trick_penalty > 0) * 2 + (p.bait_penalties[side_of(p, p.turn)] > 0),
    )


@inlined
def bid_features(p: Position, bid: int) -> Features:
    hand = _bidding_hand(p)
    suit = p.turned >> 3 if bid == PASS else bid
    p.trump = bid
    hand = after_swap(p, hand)
    p.trump = -1
    a, b, c = hand >> 8 * (suit ^ 1) & 255, hand >> 8 * (suit ^ 2) & 255, hand >> 8 * (suit ^ 3) & 255
    low, high = min(a, b, c), max(a, b, c)
    own = hand >> 8 * suit & 255
    honours = (own >> 4 & 1) * 8 + (own >> 2 & 1) * 4 + (own >> 7) * 2 + (own >> 3 & 1)
    # A pass gains from the other suits as trumps, and a bid from their aces: each has rows of its own.
    named, passed = int(bid != PASS), int(bid == PASS)
    second = p.passes >= p.seats
    return (
        p.passes * 2 + named,
        named * own,
        named * (1 + honours * 8 + count(own)),
        named * (1 + (honours >> 2) * 8 + p.passes + 32 * _few(own, 5)),
        named * (1 + (0 if second else 1 + (p.turned & 7)) * 16 + p.passes * 2 + p.seven_swap),
        named * (1 + (own & 96 == 96) + 2 * find_runs(p, p.turn, hand)[0]),
        named * _side_suit(low),
        named * _side_suit(a + b + c - low - high),
        named * _side_suit(high),
        named * (1 + p.duties * 8 + count(own)),
        named * (1 + (honours >> 2) * 4 + 2 * p.declarer_leads + (p.passes % p.seats == 0)),
        passed * (1 + honours * 8 + count(own)),
        passed * _side_suit(low),
        passed * _side_suit(a + b + c - low - high),
        passed * _side_suit(high),
    )


@inner
def _side_suit(cards: int) -> int:
    """Its ace, king, jack, ten and nine, and its length."""
    return 1 + ((cards >> 6) * 8 + (cards >> 2 & 7)) * 5 + _few(cards, 4)
