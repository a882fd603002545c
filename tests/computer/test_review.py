import random

import pytest

from bot.computer import Level, choose, coach_seat, review_seat
from bot.rules import Card, Mode, Move, Play, Rank, RecordError, Standing, Suit
from bot.rules.tricks import winning_play
from bot.views.coach import Why
from tests.computer.positions import (
    HANDS,
    any_deal,
    mover_view,
    random_states,
    record_of,
    redealt,
    states,
    written_deal,
)

# Seat 1 draws trumps, and seat 2 throws an ace on the second round.
BLUNDER = "0 pass,1 trump H,0 7S,1 AS,2 9S,3 JS,1 JH,2 7H,3 8H,0 TH,1 9H,2 AC"


def test_an_ace_thrown_on_the_opponents_trick_is_found_with_its_place_and_cost():
    (mistake,) = review_seat(record_of(written_deal(HANDS, BLUNDER)), 2)
    assert (mistake.deal, mistake.move, mistake.played) == (1, 12, Move.parse("2 AC"))
    assert mistake.better.card.points(1) < 10
    assert 8 < mistake.points < 40 and 3 * mistake.noise < mistake.points


def test_passing_with_the_top_trumps_is_a_mistake_and_taking_is_not():
    (mistake,) = review_seat(record_of(written_deal(HANDS, "0 pass,1 pass")), 1)
    assert mistake.better == Move.parse("1 trump H")
    assert review_seat(record_of(written_deal(HANDS, "0 pass,1 trump H")), 1) == []


def test_a_choice_between_equal_cards_is_no_mistake():
    opening = "0 pass,1 trump H,0 AD,1 8D,2 TD,3 9D,0 7D,1 QD,2 KD,3 JD,2 9S,3 JS,"
    for card in ("7S", "8S"):
        mistakes = review_seat(record_of(written_deal(HANDS, f"{opening}0 {card}")), 0)
        assert all(mistake.move != 15 for mistake in mistakes)


def test_the_review_does_not_depend_on_cards_that_the_player_could_not_see():
    deal = written_deal(HANDS, BLUNDER)
    assert review_seat(record_of(deal), 2) == review_seat(record_of(redealt(deal, 2, random.Random(0))), 2)


@pytest.mark.parametrize("mode", Mode)
def test_random_play_is_reviewed_in_every_mode_with_the_costliest_first(mode):
    lot, steps = random.Random(1), []
    start = any_deal(lot, mode)._replace(standing=Standing.opening(mode))
    *_, deal = states(start, lambda deal: lot.choice(deal.legal_moves()))
    mistakes = review_seat(record_of(deal), deal.declarer, progress=lambda *step: steps.append(step))
    assert mistakes and mistakes == sorted(mistakes, key=lambda mistake: -mistake.points)
    for mistake in mistakes:
        assert deal.moves[mistake.move - 1] == mistake.played != mistake.better
        assert mistake.better in start.apply_all(deal.moves[: mistake.move - 1]).legal_moves(deal.declarer)
    summary, _, _ = coach_seat(record_of(deal), deal.declarer)
    assert summary.cost.theirs <= max(0, *deal.result.written)
    assert steps == [(done, len(steps) - 1) for done in range(len(steps))]


def test_a_bad_record_or_seat_is_refused():
    deal = written_deal(HANDS)
    with pytest.raises(RecordError):
        review_seat(record_of(deal._replace(moves=(Move.parse("2 pass"),))), 0)
    with pytest.raises(ValueError, match="no seat 4"):
        review_seat(record_of(deal), 4)


def test_a_summary_counts_only_the_moves_asked_about_and_its_cost_is_that_of_the_mistakes():
    record = record_of(written_deal(HANDS, BLUNDER))
    (decisions, mistakes, cost), (comment,), _ = coach_seat(record, 2)
    good, bad = comment.comparison.written
    assert (decisions, mistakes) == (2, 1)
    assert cost == pytest.approx((good.ours - bad.ours, bad.theirs - good.theirs))
    assert sum(cost) == pytest.approx(comment.comparison.points, abs=0.5)
    assert all(0 <= points <= 162 for points in (*good, *bad))
    assert comment.comparison.explanations[0][:2] == (Why.THROWN, Card.parse("AC"))
    assert coach_seat(record, 2, only={(1, 5)}).summary[:2] == (1, 0)


@pytest.mark.parametrize("mode", [Mode.PAIRS, Mode.TWO])
def test_strong_throws_no_ten_or_ace_on_a_lost_trick_while_it_has_a_small_card_of_that_suit(mode):
    def is_tempting(view):
        cards, public = [move.card for move in view.legal], view.public
        if len(public.trick) != mode.seats - 1 or len({card.suit for card in cards}) > 1:
            return False
        points = [card.points(public.trump) for card in cards]
        winners = {winning_play((*public.trick, Play(view.seat, card)), public.trump).seat for card in cards}
        return min(points) < 10 <= max(points) and not winners & set(mode.seats_of(mode.side_of(view.seat)))

    views = list(filter(is_tempting, map(mover_view, random_states(mode, 60))))
    assert len(views) >= 10
    assert all(choose(view, Level.STRONG, seed=0).card.points(view.public.trump) < 10 for view in views)


def test_of_cards_that_come_to_the_same_strong_plays_the_one_that_normal_would():
    def is_level(view):
        ranks = {move.card and (move.card.suit, move.card.rank) for move in view.legal}
        return any(ranks == {(suit, Rank.SEVEN), (suit, Rank.EIGHT)} for suit in Suit)

    views = [
        view
        for view in map(mover_view, random_states(Mode.PAIRS, 150))
        if len(view.hand) == 2 and is_level(view)
    ]
    assert len(views) >= 3
    assert all(choose(view, Level.STRONG, seed=0) == choose(view, Level.NORMAL) for view in views)
