"""A deal as compiled code plays it: one flat record, changed in place. Tests hold it to `bot.rules`."""

from bot.computer.search.bitboard import (
    BELLA,
    DECK,
    RAISE_RUFF,
    RAISE_TRUMP_LEAD,
    TRUMP_OPPONENT,
    TRUMP_PARTNER,
    TRUMPS,
    above,
    playable,
    suit_of,
    to_board,
    worth,
)
from bot.computer.search.machine import highest
from bot.computer.search.native import Ints, entry, inlined, inner
from bot.rules.runs import BELLA_POINTS, RunKind
from bot.rules.tricks import LAST_TRICK_POINTS

_TERZ, _FIFTY = RunKind.TERZ.points, RunKind.FIFTY.points


class Position:
    """The layout of the record: make one with `new_struct`. Flags are 0 or 1, and "nobody" is -1."""

    # The table's rules, and what the match has at stake.
    seats: int
    sides: int
    duties: int
    forced_bid: int
    declarer_leads: int
    seven_swap: int
    melds_need_trick: int
    no_trick_penalty: int
    bait_penalties: Ints  # by side, what a bait in this deal would cost
    tie_hangs: int
    tie_is_bait: int
    debertz_of_trumps: int
    debertz_of_any_suit: int
    debertz_worth: Ints  # by side, points that would win the match as surely
    hanging: int
    hanging_side: int

    # The deal and the bidding, in the rules' card numbers.
    dealer: int
    turned: int
    bottom: int
    first: Ints  # the six cards that each seat bids on
    drawn: Ints
    passes: int
    declarer: int
    trump: int
    withheld: int  # a bit for each seat that does not declare its runs
    debertz_side: int

    # The tricks, as bitboards. All but `hands` is public.
    hands: Ints
    shown: Ints  # cards seen to go to a seat
    denied: Ints  # cards that a seat's play has proved it not to hold
    led_suits: Ints
    shed_suits: Ints
    gone: int  # played, or face up on the stock
    turn: int
    led: int  # the whole suit, or 0 before a lead
    best: int
    winner: int
    pot: int
    on_table: int  # the cards of this trick
    waiting: int  # how many play to this trick after `turn`

    # By side.
    points: Ints
    tricks: Ints
    taken: Ints  # the cards in its tricks
    written: Ints
    tied: int  # the declarer's points hang
    is_bait: int

    luck: int  # the random generator's state, so that copies of a position meet the same luck


@inlined
def random_bits(p: Position) -> int:
    """31 random bits, from the top of a 64-bit linear congruential generator."""
    p.luck = p.luck * 6364136223846793005 + 1442695040888963407
    return p.luck >> 33 & 0x7FFFFFFF


@inlined
def random_below(p: Position, limit: int) -> int:
    return random_bits(p) * limit >> 31


@inlined
def random_share(p: Position) -> float:
    return (random_bits(p) + 0.5) / (1 << 31)


@inlined
def side_of(p: Position, seat: int) -> int:
    return seat if seat < p.sides else seat - p.sides


@inlined
def left_of(p: Position, seat: int, steps: int) -> int:
    """For up to a full circle of steps."""
    return seat + steps if seat + steps < p.seats else seat + steps - p.seats


@inlined
def steps_to(p: Position, seat: int, other: int) -> int:
    return other - seat if other >= seat else other - seat + p.seats


@inlined
def first_leader(p: Position) -> int:
    return p.declarer if p.declarer_leads else left_of(p, p.dealer, 1)


@inlined
def _run_tops(hand: int) -> int:
    return hand & hand << 1 & hand << 2 & 0xFCFCFCFC


@entry
def run_rank(p: Position, seat: int, top: int, fifty: bool) -> int:
    """Higher for the better of two runs."""
    return 128 * fifty + 16 * (top & 7) + 8 * (top >> 3 == p.trump) + 4 - steps_to(p, first_leader(p), seat)


@inner
def find_runs(p: Position, seat: int, hand: int) -> tuple[int, int, int]:
    """The points of a hand's runs, their cards, and the rank of the best."""
    points = cards = rank = 0
    while _run_tops(hand):
        top = highest(_run_tops(hand))
        fifty = top & 7 >= 3 and hand >> (top - 3) & 1 == 1
        run = 15 << (top - 3) if fifty else 7 << (top - 2)
        points += _FIFTY if fifty else _TERZ
        cards |= run
        hand ^= run
        rank = max(rank, run_rank(p, seat, top, fifty))
    return points, cards, rank


@inner
def debertz_rank(p: Position, seat: int, hand: int) -> int:
    """0 unless the hand holds seven in a row that would win the match."""
    threes = _run_tops(hand)
    tops = threes & threes << 2 & threes << 4 & 0xC0C0C0C0
    if not tops:
        return 0
    top = highest(tops)
    counts = p.debertz_of_any_suit or (p.debertz_of_trumps and top >> 3 == p.trump)
    return run_rank(p, seat, top, True) if counts else 0


@inlined
def after_swap(p: Position, hand: int) -> int:
    seven = 1 << (p.turned & 24)
    swaps = p.seven_swap and p.trump == p.turned >> 3 and hand & seven
    return hand ^ seven ^ 1 << p.turned if swaps else hand


@entry
def begin_tricks(p: Position) -> None:
    """With the declarer and trumps set: the draw, the seven and the runs. A debertz leaves no cards."""
    face_up = 1 << p.turned | 1 << p.bottom if p.seats < 4 else 0
    best_rank, best_side, best_debertz = 0, -1, 0
    for seat in range(p.seats):
        dealt = p.first[seat] | p.drawn[seat]
        hand = p.hands[seat] = after_swap(p, dealt)
        face_up ^= hand ^ dealt
        rank = 0 if p.withheld >> seat & 1 else find_runs(p, seat, hand)[2]
        if rank > best_rank:
            best_rank, best_side = rank, side_of(p, seat)
        debertz = debertz_rank(p, seat, hand) if rank else 0
        if debertz > best_debertz:
            best_debertz, p.debertz_side = debertz, side_of(p, seat)
    if best_debertz:
        for seat in range(p.seats):
            p.hands[seat] = 0
        return
    for seat in range(p.seats):
        hand = p.hands[seat]
        shown = hand & 1 << p.turned
        if side_of(p, seat) == best_side and not p.withheld >> seat & 1:
            points, cards, _ = find_runs(p, seat, hand)
            p.points[best_side] += points
            shown |= cards
        p.hands[seat], p.shown[seat] = to_board(hand, p.trump), to_board(shown, p.trump)
    p.gone = to_board(face_up, p.trump)
    p.turn, p.waiting = first_leader(p), p.seats - 1


@inlined
def partner_wins(p: Position) -> bool:
    return side_of(p, p.winner) == side_of(p, p.turn)


@inlined
def legal_cards(p: Position) -> int:
    hand: int = p.hands[p.turn]
    return playable(hand, p.led, p.best, partner_wins(p), p.duties) if p.led else hand


@inlined
def has_bella(hand: int, card: int) -> bool:
    return hand & BELLA == BELLA and BELLA >> card & 1 == 1


@inlined
def _denied_by(p: Position, card: int) -> int:
    """The cards that would have forbidden this one."""
    higher = TRUMPS & above(p.best) if card < p.best else 0
    if p.led >> card & 1:
        return higher if p.led == TRUMPS and p.duties & RAISE_TRUMP_LEAD else 0
    if not p.duties & (TRUMP_PARTNER if partner_wins(p) else TRUMP_OPPONENT):
        return p.led
    if card < 24:
        return p.led | TRUMPS
    return p.led | higher if p.duties & RAISE_RUFF else p.led


@entry
def play(p: Position, card: int, bella: bool) -> None:
    seat = p.turn
    p.hands[seat] &= DECK ^ 1 << card
    p.gone |= 1 << card
    p.pot += worth(card)
    p.on_table |= 1 << card
    if bella:
        p.points[side_of(p, seat)] += BELLA_POINTS
        p.shown[seat] |= BELLA
    if not p.led:
        p.led, p.best, p.winner = suit_of(card), card, seat
        p.led_suits[seat] |= p.led
    else:
        p.denied[seat] |= _denied_by(p, card)
        if not (p.led | TRUMPS) >> card & 1:
            p.shed_suits[seat] |= suit_of(card)
        elif card > p.best:
            p.best, p.winner = card, seat
    if p.waiting:
        p.turn = left_of(p, seat, 1)
        p.waiting -= 1
        return
    side = side_of(p, p.winner)
    p.points[side] += p.pot
    p.tricks[side] += 1
    p.taken[side] |= p.on_table
    p.on_table = 0
    if p.tricks[0] + p.tricks[1] + p.tricks[2] + p.tricks[3] == (8 if p.seats == 4 else 9):
        p.points[side] += LAST_TRICK_POINTS
    p.turn, p.led, p.pot, p.waiting = p.winner, 0, 0, p.seats - 1


@inner
def best_other(p: Position, side: int) -> int:
    best = 0
    for other in range(p.sides):
        if other != side:
            best = max(best, p.points[other])
    return best


@inner
def _give_away(p: Position, amount: int, loser: int) -> None:
    best, takers = best_other(p, loser), 0
    for side in range(p.sides):
        takers += side != loser and p.points[side] == best
    for step in range(1, p.sides + 1):
        side = side_of(p, left_of(p, p.dealer, step))
        if side != loser and p.points[side] == best:
            share = (amount + takers - 1) // takers
            p.written[side] += share
            amount -= share
            takers -= 1


@entry
def settle(p: Position) -> None:
    """From `points` and `tricks` to `written` and `tied`."""
    if p.debertz_side >= 0:
        p.written[p.debertz_side] = p.debertz_worth[p.debertz_side]
        return
    for side in range(p.sides):
        if p.melds_need_trick and not p.tricks[side]:
            p.points[side] = 0
        p.written[side] = p.points[side] - (0 if p.tricks[side] else p.no_trick_penalty)
    declaring = side_of(p, p.declarer)
    lead = p.points[declaring] - best_other(p, declaring)
    p.tied = lead == 0 and p.tie_hangs != 0
    p.is_bait = lead < 0 or (lead == 0 and p.tie_is_bait != 0)
    if p.is_bait or p.tied:
        p.written[declaring] -= p.points[declaring]
    if p.is_bait:
        p.written[declaring] -= p.bait_penalties[declaring]
        _give_away(p, p.points[declaring], declaring)
    if p.hanging_side >= 0:
        if p.points[p.hanging_side] > best_other(p, p.hanging_side):
            p.written[p.hanging_side] += p.hanging
        else:
            _give_away(p, p.hanging, p.hanging_side)
