"""A small network that values a seat's choices at a glance, in points, from what that seat can see.

It plays out sampled deals, and says how likely a person's bid or card was with a given hand. It learned by
playing itself (`training.py`), and has never met `normal`.
"""

import math
from functools import cache
from pathlib import Path

import numpy as np

from bot.computer.search.features import (
    OWN,
    PASS,
    SHARED,
    auction_features,
    bid_features,
    card_features,
    trick_features,
)
from bot.computer.search.machine import (
    WIDTH,
    add_row,
    local_floats,
    local_ints,
    lowest,
    pointer,
    rectified_dot,
)
from bot.computer.search.native import Floats, Ints, aligned, entry, inlined, inner
from bot.computer.search.position import (
    Position,
    begin_tricks,
    has_bella,
    left_of,
    legal_cards,
    play,
    random_share,
    settle,
)
from bot.rules import Mode

WEIGHTS_FOLDER = Path(__file__).with_name("weights")
# Two networks, for cards and for bids. Each is 256 rows of weights for a feature, then the output layer.
ROWS = (SHARED + OWN) * 256 + 1
MOST_CHOICES = 9
ROWS_OF_A_DECISION = SHARED + MOST_CHOICES * OWN
CARD_SCALE, BID_SCALE = 20.0, 100.0  # points for one unit of output


@cache
def load_weights(mode: Mode) -> Floats:
    with np.load(WEIGHTS_FOLDER / f"{mode}.npz") as stored:
        return aligned((stored["weights"] * stored["step"]).astype(np.float32).ravel())


def save_weights(mode: Mode, weights: Floats) -> None:
    """A byte a weight, with a scale for each row."""
    rows = weights.reshape(-1, WIDTH)
    step = np.maximum(np.abs(rows).max(axis=1, keepdims=True) / 127, 1 / 512).astype(np.float32)
    WEIGHTS_FOLDER.mkdir(exist_ok=True)
    np.savez_compressed(
        WEIGHTS_FOLDER / f"{mode}.npz", weights=np.round(rows / step).astype(np.int8), step=step
    )


@inlined
def choices(p: Position) -> int:
    """The mover's legal bids or cards, as bits."""
    if p.trump >= 0:
        return legal_cards(p)
    turned = 1 << (p.turned >> 3)
    must_bid = p.forced_bid and p.passes == 2 * p.seats - 1
    return (turned if p.passes < p.seats else 15 ^ turned) | (0 if must_bid else 1 << PASS)


@inlined
def _note(rows: Ints, at: int, first_row: int, features: tuple[int, ...]) -> None:
    for i in range(SHARED):
        rows[at + i] = (first_row + 256 * i + (features[i] if i < len(features) else 0)) * WIDTH


@inner
def describe(p: Position, options: int, rows: Ints) -> int:
    """Lists where the weights of the situation lie, then each option's. Returns the output layer's place."""
    first_row = 0 if p.trump >= 0 else ROWS
    if p.trump >= 0:
        _note(rows, 0, first_row, trick_features(p))
    else:
        _note(rows, 0, first_row, auction_features(p))
    at = SHARED
    while options:
        if p.trump >= 0:
            _note(rows, at, first_row + 256 * SHARED, card_features(p, lowest(options)))
        else:
            _note(rows, at, first_row + 256 * SHARED, bid_features(p, lowest(options)))
        options &= options - 1
        at += OWN
    return (first_row + ROWS - 1) * WIDTH


@inlined
def clear(row: Floats) -> None:
    for j in range(WIDTH):
        row[j] = 0


@inlined
def add_rows(weights: Floats, rows: Ints, at: int, hidden: Floats) -> None:
    for i in range(SHARED):
        add_row(hidden, 0, weights, rows[at + i], 1.0)


@inner
def appraise(weights: Floats, p: Position, options: int, values: Floats) -> int:
    """Sets `values[option]`, of which only the differences mean anything, and returns the best option."""
    rows, shared, hidden = local_ints(ROWS_OF_A_DECISION), local_floats(WIDTH), local_floats(WIDTH)
    output = describe(p, options, rows)
    clear(shared)
    add_rows(weights, rows, 0, shared)
    at, best = SHARED, lowest(options)
    while options:
        clear(hidden)
        add_row(hidden, 0, shared, 0, 1.0)
        add_rows(weights, rows, at, hidden)
        option = lowest(options)
        values[option] = rectified_dot(hidden, weights, output) * (CARD_SCALE if p.trump >= 0 else BID_SCALE)
        if values[option] > values[best]:
            best = option
        options &= options - 1
        at += OWN
    return best


@entry
def first_impression(weights: Floats, p: Position, values: Floats) -> None:
    """`appraise` for Python."""
    appraise(pointer(weights), p, choices(p), pointer(values))


@inner
def chances(weights: Floats, p: Position, options: int, doubt: float, shares: Floats) -> None:
    """Sets `shares[option]`: a choice that loses `doubt` points is e times rarer than the best."""
    top = shares[appraise(weights, p, options, shares)]
    whole, rest = 0.0, options
    while rest:
        shares[lowest(rest)] = math.exp((shares[lowest(rest)] - top) / doubt)
        whole += shares[lowest(rest)]
        rest &= rest - 1
    while options:
        shares[lowest(options)] /= whole
        options &= options - 1


@inner
def pick(weights: Floats, p: Position, doubt: float) -> int:
    options, roll = choices(p), random_share(p)
    if options & (options - 1):
        shares = local_floats(32)
        chances(weights, p, options, doubt, shares)
        while options & (options - 1) and roll > shares[lowest(options)]:
            roll -= shares[lowest(options)]
            options &= options - 1
    return lowest(options)


@inner
def advance(p: Position, choice: int) -> None:
    """Makes a bid, or plays a card and announces any bella."""
    if p.trump >= 0:
        play(p, choice, has_bella(p.hands[p.turn], choice))
    elif choice == PASS:
        p.passes += 1
        p.turn = left_of(p, p.turn, 1)
    else:
        p.declarer, p.trump = p.turn, choice
        begin_tricks(p)


@inner
def finish_auction(weights: Floats, p: Position, doubt: float) -> None:
    while p.trump < 0 and p.passes < 2 * p.seats:
        advance(p, pick(weights, p, doubt))


@inner
def play_out(weights: Floats, p: Position, doubt: float) -> None:
    """After the auction, plays every seat by instinct and scores the deal. A redeal writes nothing."""
    if p.trump >= 0:
        while p.hands[p.turn]:
            advance(p, pick(weights, p, doubt))
        settle(p)
