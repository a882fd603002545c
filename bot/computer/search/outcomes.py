"""What each move would write on the score sheet in each sampled deal, by two judges.

The solver is exact, but lets everybody see the cards. The instinct errs, but like people it has to guess.
"""

from bot.computer.search.bitboard import BELLA
from bot.computer.search.instinct import advance, finish_auction, play_out
from bot.computer.search.machine import local_copy, pointer
from bot.computer.search.native import Floats, Ints, entry, inner
from bot.computer.search.position import Position, begin_tricks, play, settle, side_of
from bot.computer.search.solver import points_left, solve
from bot.rules.runs import BELLA_POINTS

# A move is a bid, a card, a card plus QUIET to leave bella unannounced, or an answer to a question.
QUIET, AGREE, KEEP, WITHHOLD = 32, 64, 65, 66
TIED = 4  # an outcome is what each of four sides writes, then whether the deal hung
# One that has room goes on with how it came about. Each is 0 or 1, and from the mover's side.
DEBERTZ, OWN_BAIT, THEIR_BAIT, LAST_TRICK, CARDS = range(TIED + 1, TIED + 6)
DETAILED = CARDS + 32

_CARD_DOUBT, _BID_DOUBT = 0.7, 10.0


@inner
def _make(weights: Floats, p: Position, seat: int, move: int) -> None:
    """Makes the move, and whatever bids follow it."""
    if move >= AGREE:
        if move == KEEP:
            p.seven_swap = False
        p.withheld = (move == WITHHOLD) << seat
        begin_tricks(p)
    elif move >= QUIET:
        play(p, move - QUIET, False)
    else:
        advance(p, move)
        finish_auction(weights, p, _BID_DOUBT)


@inner
def _record(p: Position, seat: int, outcome: Floats) -> None:
    for side in range(4):
        outcome[side] = p.written[side]
    outcome[TIED] = p.tied
    if len(outcome) < DETAILED or p.trump < 0:
        return
    own = side_of(p, seat)
    outcome[DEBERTZ] = p.debertz_side >= 0
    outcome[OWN_BAIT if side_of(p, p.declarer) == own else THEIR_BAIT] = p.is_bait
    outcome[LAST_TRICK] = side_of(p, p.winner) == own
    for card in range(32):
        outcome[CARDS + card] = p.taken[own] >> card & 1


@entry
def played_out(weights: Floats, worlds: list[Position], seat: int, moves: Ints, outcomes: Floats) -> None:
    """Fills `outcomes[world, move]` with every seat playing on by instinct."""
    for w in range(len(worlds)):
        for m in range(len(moves)):
            p = local_copy(worlds[w])
            _make(pointer(weights), p, seat, moves[m])
            play_out(pointer(weights), p, _CARD_DOUBT)
            _record(p, seat, outcomes[w, m])


@inner
def _split(p: Position, side: int, ours: int, left: int) -> None:
    """Scores the deal as if `side` took `ours` of the points `left`, and any bella were announced."""
    for taker, points in ((side, ours), (1 - side, left - ours)):
        p.points[taker] += points
        p.tricks[taker] += points > 0
    for seat in range(p.seats):
        if p.hands[seat] & BELLA == BELLA:
            p.points[side_of(p, seat)] += BELLA_POINTS
    settle(p)


@entry
def solved(
    weights: Floats,
    workspace: Ints,
    values: Ints,
    worlds: list[Position],
    seat: int,
    moves: Ints,
    outcomes: Floats,
) -> None:
    """Fills `outcomes[world, move]` with both sides playing on perfectly. `values` is room for 32 numbers."""
    cards = 0
    for move in moves:
        cards |= 1 << (move & 31)
    for w in range(len(worlds)):
        in_play = worlds[w].hands[seat] != 0
        if in_play:
            solve(workspace, worlds[w], cards, values)
        for m in range(len(moves)):
            p = local_copy(worlds[w])
            if in_play:
                left = points_left(p)
                if moves[m] >= QUIET:
                    p.hands[seat] &= ~BELLA
                _split(p, side_of(p, seat), values[moves[m] & 31], left)
            else:
                _make(pointer(weights), p, seat, moves[m])
                if p.debertz_side >= 0:
                    settle(p)
                elif p.trump >= 0:
                    _split(p, side_of(p, p.turn), solve(workspace, p, 0, values), points_left(p))
            _record(p, seat, outcomes[w, m])
