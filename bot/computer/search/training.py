"""Teaches the instinct by self-play: `python -m bot.computer.search.training MODE DEALS`.

At each decision of a deal, every choice is played out on the true cards, and the network is moved toward
the differences in the written score. As it improves so do the play-outs, which is policy iteration.
"""

import argparse
import math
import random

import numpy as np

from bot.computer.search.features import OWN, SHARED
from bot.computer.search.instinct import (
    BID_SCALE,
    CARD_SCALE,
    MOST_CHOICES,
    ROWS,
    ROWS_OF_A_DECISION,
    add_rows,
    advance,
    appraise,
    choices,
    clear,
    describe,
    finish_auction,
    pick,
    play_out,
    save_weights,
)
from bot.computer.search.machine import (
    WIDTH,
    add_row,
    count,
    local_copy,
    local_floats,
    local_ints,
    lowest,
    pointer,
)
from bot.computer.search.native import Floats, Ints, aligned, entry, inner
from bot.computer.search.position import Position, random_below, random_bits, side_of
from bot.computer.search.setup import table_position
from bot.rules import CHOICES, Mode, Options, Standing
from bot.rules.options import FIRST_RULES

_RATE = 0.004
# The deals that it learns from are played more loosely than its play-outs, as people's are.
_LOOSE_CARDS, _LOOSE_BIDS, _TIGHT_CARDS, _TIGHT_BIDS = 2.5, 12.0, 0.5, 6.0
_AUCTIONS_PER_DEAL = 3  # a bid's lesson is noisier than a card's, and a deal has fewer of them
_DEALS_PER_TABLE = 20
_SLOPES = (MOST_CHOICES + 1) * WIDTH


@inner
def _shuffle(p: Position) -> None:
    pack = local_ints(32)
    for i in range(32):
        j = random_below(p, i + 1)
        pack[i] = pack[j]
        pack[j] = i
    size = 8 if p.seats == 4 else 9
    for seat in range(p.seats):
        for i in range(size):
            if i < 6:
                p.first[seat] |= 1 << pack[seat * size + i]
            else:
                p.drawn[seat] |= 1 << pack[seat * size + i]
    p.turned, p.bottom = (pack[p.dealer * size + 7], -1) if p.seats == 4 else (pack[30], pack[31])


@inner
def _learn(weights: Floats, seen: Ints, p: Position, rate: float) -> None:
    """One step of gradient descent on the mover's decision."""
    options, side = choices(p), side_of(p, p.turn)
    values, errors = local_floats(32), local_floats(MOST_CHOICES)
    appraise(weights, p, options, values)
    scale, size, rest, mean = CARD_SCALE if p.trump >= 0 else BID_SCALE, count(options), options, 0.0
    for i in range(size):
        end = local_copy(p)
        advance(end, lowest(rest))
        finish_auction(weights, end, _TIGHT_BIDS)
        play_out(weights, end, _TIGHT_CARDS)
        others = end.written[0] + end.written[1] + end.written[2] + end.written[3] - end.written[side]
        errors[i] = (end.written[side] - others / (p.sides - 1) - values[lowest(rest)]) / scale
        mean += errors[i] / size
        rest &= rest - 1

    rows, hidden = local_ints(ROWS_OF_A_DECISION), local_floats(WIDTH)
    output = describe(p, options, rows)
    slopes, to_output = local_floats(_SLOPES), local_floats(WIDTH)
    clear(slopes)
    clear(to_output)
    for i in range(size):
        error = np.float32(errors[i] - mean)
        clear(hidden)
        add_rows(weights, rows, 0, hidden)
        add_rows(weights, rows, SHARED + i * OWN, hidden)
        for j in range(WIDTH):
            slope = error * weights[output + j] if hidden[j] > 0 else np.float32(0)
            slopes[(i + 1) * WIDTH + j] = slope
            slopes[j] += slope
            to_output[j] += error * max(hidden[j], np.float32(0))
    for k in range(SHARED + size * OWN):
        seen[rows[k] // WIDTH] += 1
        # Rows that are seldom used take longer steps.
        step = rate * min(4.0, math.sqrt(math.sqrt(seen[output // WIDTH] / seen[rows[k] // WIDTH] + 1)))
        add_row(weights, rows[k], slopes, k // OWN * WIDTH, step)
    seen[output // WIDTH] += 1
    add_row(weights, output, to_output, 0, rate * 0.05)


@entry
def _practise(weights_: Floats, seen_: Ints, table: Position, rate: float) -> None:
    weights, seen = pointer(weights_), pointer(seen_)
    for number in range(_DEALS_PER_TABLE * _AUCTIONS_PER_DEAL):
        p = local_copy(table)
        p.luck = random_bits(table) << 31 | random_bits(table)
        _shuffle(p)
        while p.hands[p.turn] if p.trump >= 0 else p.passes < 2 * p.seats:
            if p.trump >= 0 and number % _AUCTIONS_PER_DEAL:
                break
            if count(choices(p)) > 1:
                _learn(weights, seen, p, rate)
            advance(p, pick(weights, p, _LOOSE_CARDS if p.trump >= 0 else _LOOSE_BIDS))


def _any_table(mode: Mode, lot: random.Random) -> Position:
    """Each house rule is at its default more often than not. Later rules only change a deal's score."""
    options = Options(mode=mode)
    for key in FIRST_RULES:
        if key != "mode" and lot.random() < 0.5:
            options = options.changed(key, lot.choice(CHOICES[key]))
    standing = Standing((0,) * mode.sides, tuple(lot.randrange(3) for _ in range(mode.sides)))
    table = table_position(options, standing, lot.randrange(mode.seats))
    table.luck = lot.getrandbits(62)
    return table


def train(mode: Mode, deals: int, seed: int = 0) -> Floats:
    lot, noise = random.Random(seed), np.random.default_rng(seed)
    networks = noise.normal(0, 0.03, (2, ROWS, WIDTH)).astype(np.float32)
    networks[:, -1] = np.resize([0.25, -0.25], WIDTH)
    weights, seen = aligned(networks.ravel()), np.zeros(2 * ROWS, np.int64)
    tables = math.ceil(deals / _DEALS_PER_TABLE)
    for number in range(tables):
        _practise(weights, seen, _any_table(mode, lot), _RATE * (1 - number / tables))
    weights.reshape(-1, WIDTH)[seen == 0] = 0
    return weights


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mode", type=Mode)
    parser.add_argument("deals", type=int)
    arguments = parser.parse_args()
    save_weights(arguments.mode, train(arguments.mode, arguments.deals))
