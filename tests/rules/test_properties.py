import contextlib
import json
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.rules import (
    PACK,
    SUITS,
    Action,
    IllegalMove,
    Layout,
    Move,
    Outcome,
    Phase,
    Record,
    replay,
    seat_view,
    shuffle,
)
from bot.rules.deal import Deal
from tests.rules.playouts import all_options, positions, random_deal, random_match

seeded = settings(derandomize=True, deadline=None, max_examples=150, database=None)
games = given(all_options, st.integers().map(Random))

EVERY_MOVE = [
    move
    for seat in range(4)
    for move in (
        *(Move(seat, action) for action in Action if action not in (Action.PLAY, Action.TRUMP)),
        *(Move.trump(seat, suit) for suit in SUITS),
        *(Move.play(seat, card, bella) for card in PACK for bella in (False, True)),
    )
]


@seeded
@games
def test_no_card_appears_or_vanishes(options, random):
    for deal in positions(random_deal(options, random), random):
        layout = deal.layout
        dealt = {
            card
            for cards in layout.hands + (layout.draws if deal.trump is not None else ())
            for card in cards
        }
        if deal.swapped_by is not None:
            dealt ^= {layout.turned, PACK[layout.turned.suit * 8]}
        played = [move.card for move in deal.moves if move.card is not None]
        assert sorted([*played, *(card for hand in deal.hands for card in hand)]) == sorted(dealt)


@seeded
@games
def test_every_point_taken_is_written_or_hangs(options, random):
    record, standing = random_match(options, random, most_deals=8)
    results = replay(record).results
    for deal, result in zip(record.deals, results, strict=True):
        if result.outcome is not Outcome.REDEAL:
            in_play = sum(move.card.points(result.trump) for move in deal.moves if move.card is not None)
            assert sum(taken.cards + taken.last_trick for taken in result.takings) == in_play + 10
            assert options.mode.has_stock or in_play + 10 == 162
    taken = sum(sum(result.points) for result in results)
    penalties = sum(sum(result.bait_penalties + result.no_trick_penalties) for result in results)
    assert sum(standing.totals) + standing.hanging == taken - penalties


@settings(seeded, max_examples=60)
@games
def test_apply_accepts_exactly_the_legal_moves(options, random):
    for deal in positions(random_deal(options, random), random):
        accepted = set()
        for move in EVERY_MOVE:
            with contextlib.suppress(IllegalMove):
                deal.apply(move)
                accepted.add(move)
        assert sorted(map(str, deal.legal_moves())) == sorted(map(str, accepted))


@settings(seeded, max_examples=60)
@games
def test_every_match_ends(options, random):
    record, standing = random_match(options, random, most_deals=400)
    assert replay(record).winner == standing.totals.index(max(standing.totals))


@seeded
@games
def test_a_record_round_trips(options, random):
    record, _ = random_match(options, random, most_deals=3)
    assert Record.from_json(json.loads(json.dumps(record.to_json()))) == record


@seeded
@given(all_options, st.binary(min_size=32, max_size=32), st.integers(1, 99))
def test_a_shuffle_is_a_sound_deal(options, seed, number):
    dealer = shuffle.first_dealer(seed, options.mode)
    layout = shuffle.shuffled_layout(seed, number, options.mode, dealer)
    layout.check(options.mode, dealer)
    assert layout != shuffle.shuffled_layout(seed, number + 1, options.mode, dealer)


def test_a_view_is_the_same_when_the_cards_that_it_cannot_see_are_redealt():
    random, compared = Random(0), dict.fromkeys(Phase, 0)

    @seeded
    @given(all_options)
    def check(options):
        for deal in positions(random_deal(options, random), random):
            seat = random.randrange(options.mode.seats)
            if (other := _redealt(deal, seat, random)) is not None:
                compared[deal.phase] += other.hands != deal.hands
                assert seat_view(other, seat) == seat_view(deal, seat)

    check()
    assert all(compared[phase] for phase in (Phase.BIDDING, Phase.SEVEN, Phase.RUNS, Phase.PLAY))


def _redealt(deal, seat, random):
    """The same public moves with the unseen cards elsewhere, or None if they could not have been made so."""
    layout, drawn = deal.layout, deal.trump is not None
    seen = {*layout.hands[seat], layout.turned, *(move.card for move in deal.moves)}
    seen |= {*layout.draws[seat], layout.bottom} if drawn else set()
    seen |= {card for run in deal.scoring_runs for card in run.cards}
    hidden = [card for card in PACK if card not in seen]
    moved = dict(zip(hidden, random.sample(hidden, len(hidden)), strict=True))
    hands, draws = (
        tuple(tuple(moved.get(card, card) for card in cards) for cards in part) for part in layout[:2]
    )
    other = Deal.start(
        deal.options,
        deal.dealer,
        Layout(hands, draws, layout.turned, moved.get(layout.bottom, layout.bottom)),
    )
    try:
        for move in deal.moves:
            # Who else withholds or keeps is no part of the public story, nor who has answered so far.
            if move.seat == seat or not _is_silent(move, deal):
                other = _hushed(other, move, seat).apply(move)
    except IllegalMove:
        return None
    if deal.phase is Phase.PLAY:
        other = _hushed(other, Move(seat, Action.PLAY), seat)
    same_declarations = deal.phase is Phase.RUNS or _declarations(other) == _declarations(deal)
    return other if other.phase is deal.phase and same_declarations else None


def _is_silent(move, deal):
    return move.action in (Action.WITHHOLD, Action.KEEP) or (
        move.action is Action.DECLARE and deal.phase is Phase.RUNS
    )


def _hushed(deal, coming, seat):
    """Has the others keep and withhold whatever stands in the way of the coming move."""
    while others := [waiting for waiting in deal.waiting if waiting != seat]:
        if deal.phase is Phase.SEVEN and coming.action not in (Action.SWAP, Action.KEEP):
            deal = deal.apply(Move(others[0], Action.KEEP))
        elif deal.phase is Phase.RUNS and coming.action is Action.PLAY:
            deal = deal.apply(Move(others[0], Action.WITHHOLD))
        else:
            break
    return deal


def _declarations(deal):
    return [(run.seat, run.kind) for run in deal.declared], deal.scoring_runs
