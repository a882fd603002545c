"""From the rules' objects to the search's records."""

from collections.abc import Iterable

from bot.computer.search.bitboard import RAISE_RUFF, RAISE_TRUMP_LEAD, TRUMP_OPPONENT, TRUMP_PARTNER, to_board
from bot.computer.search.native import new_struct
from bot.computer.search.position import Position
from bot.rules import Card, DebertzWins, FirstLead, MustTrump, Options, Overtrump, Standing, Suit, Tie
from bot.rules.scoring import bait_penalty, no_trick_penalty

_LEAST_DEBERTZ_WORTH = 500  # more than playing the deal out could gain
_MUST_TRUMP = {
    MustTrump.ALWAYS: TRUMP_OPPONENT | TRUMP_PARTNER,
    MustTrump.UNLESS_PARTNER_WINS: TRUMP_OPPONENT,
    MustTrump.NEVER: 0,
}
_OVERTRUMP = {
    Overtrump.OFF: 0,
    Overtrump.TRUMP_LEAD: RAISE_TRUMP_LEAD,
    Overtrump.ALWAYS: RAISE_TRUMP_LEAD | RAISE_RUFF,
}


def as_bits(cards: Iterable[int]) -> int:
    return sum(1 << card for card in cards)


def board_card(card: Card, trump: Suit) -> int:
    return to_board(1 << card, int(trump)).bit_length() - 1


def table_position(options: Options, standing: Standing, dealer: int) -> Position:
    """A deal before any card is dealt."""
    p, mode = new_struct(Position), options.mode
    p.seats, p.sides = mode.seats, mode.sides
    p.duties = _MUST_TRUMP[options.must_trump] | _OVERTRUMP[options.overtrump]
    p.forced_bid = options.forced_bid or standing.hanging_side is not None
    p.declarer_leads = options.first_lead is FirstLead.DECLARER
    p.seven_swap = options.seven_swap and mode.has_stock
    p.melds_need_trick = options.melds_need_trick
    p.no_trick_penalty = no_trick_penalty(options)
    p.tie_hangs, p.tie_is_bait = options.tie is Tie.HANGS, options.tie is Tie.BAIT
    p.debertz_of_trumps = options.debertz_wins is DebertzWins.TRUMPS
    p.debertz_of_any_suit = options.debertz_wins is DebertzWins.ANY
    winning_total = max(options.target, max(standing.totals) + 1)
    for side, baits in enumerate(standing.baits):
        p.bait_penalties[side] = bait_penalty(options, baits + 1)
        p.debertz_worth[side] = max(_LEAST_DEBERTZ_WORTH, winning_total - standing.totals[side])
    p.hanging = standing.hanging
    p.hanging_side = -1 if standing.hanging_side is None else standing.hanging_side
    p.dealer, p.turn = dealer, mode.left_of(dealer)
    p.declarer = p.trump = p.bottom = p.debertz_side = -1
    return p
