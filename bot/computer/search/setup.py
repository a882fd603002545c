"""From the rules' objects to the search's records."""

from collections.abc import Iterable

from bot.computer.search.bitboard import RAISE_RUFF, RAISE_TRUMP_LEAD, TRUMP_OPPONENT, TRUMP_PARTNER, to_board
from bot.computer.search.native import new_struct
from bot.computer.search.position import Position
from bot.rules import Card, FirstLead, MustTrump, Options, Overtrump, Standing, Suit
from bot.rules.scoring import BAITS_PER_PENALTY, PENALTY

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
    p.no_trick_penalty = PENALTY * options.no_trick_penalty
    for side, baits in enumerate(standing.baits):
        p.bait_penalties[side] = PENALTY * (options.bait_penalty and (baits + 1) % BAITS_PER_PENALTY == 0)
    p.hanging = standing.hanging
    p.hanging_side = -1 if standing.hanging_side is None else standing.hanging_side
    p.dealer, p.turn = dealer, mode.left_of(dealer)
    p.declarer = p.trump = p.bottom = -1
    return p
