"""Each kind of reason, held to the real deal by the rules alone: the coach's own reading is not used."""

import random
from collections import defaultdict
from itertools import permutations
from statistics import mean
from typing import NamedTuple

import pytest

from bot.computer import coach_seat, hints
from bot.computer.explaining import explain
from bot.computer.observing import observe
from bot.computer.search.analysis import Analysis
from bot.rules import Action, Card, Deal, DebertzWins, Mode, Move, Options, Outcome, Rank, seat_view
from bot.rules.runs import find_runs
from bot.screens import coach
from bot.screens.words import words_in
from bot.views.coach import Comparison, Explanation, Hint, Why, Written
from bot.views.people import LANGUAGES
from tests.bench.arena import dealt
from tests.computer.positions import (
    HANDS,
    mover_view,
    normal_move,
    random_states,
    record_of,
    states,
    written_deal,
)
from tests.screens.support import table_for, units
from tests.screens.test_fit import HEAVIEST_NAMES

DEBERTZ_HANDS = (
    "7S 8S 9S TS JS QS KS 7D",
    "JH 9H AH AS 8C 8D 9C QD",
    "TH KC 7H TD KD 7C JC AC",
    "AD QH KH 9D JD TC QC 8H",
)


class Said(NamedTuple):
    """A reason, with the deal in which it was given, all cards open."""

    deal: Deal
    reason: Explanation
    good: Move
    bad: Move | None = None

    @property
    def hand(self):
        return self.deal.hands[self.good.seat]

    @property
    def later_opponents(self):
        mode = self.deal.options.mode
        seats = [(self.good.seat + step) % mode.seats for step in range(1, mode.seats - len(self.deal.trick))]
        return [seat for seat in seats if not self.is_ours(seat)]

    def is_ours(self, seat):
        return self.deal.options.mode.side_of(seat) == self.deal.options.mode.side_of(self.good.seat)

    def held_by(self, seats):
        return [card for seat in seats for card in self.deal.hands[seat]]

    def leader(self, *cards):
        """The seat and the card that are winning the trick, once these cards have joined it."""
        plays = [*self.deal.trick, *((None, card) for card in cards)]
        trump, led = self.deal.trump, plays[0][1].suit
        return max(
            plays, key=lambda play: (play[1].suit == trump, play[1].suit == led, play[1].strength(trump))
        )

    def is_out(self, card):
        return card not in self.hand and card not in [move.card for move in self.deal.moves]


def run_points(seat, cards):
    return sum(run.kind.points for run in find_runs(seat, cards))


def is_sure(said, *cards):
    best = said.leader(*cards)[1]
    return all(said.leader(*cards, other)[1] == best for other in said.held_by(said.later_opponents))


def is_cheapest(said):
    cards, trump = [move.card for move in said.deal.legal_moves(said.good.seat)], said.deal.trump
    is_theirs = not said.is_ours(said.leader()[0]) and all(said.leader(card)[1] != card for card in cards)
    return is_theirs and said.good.card.points(trump) == min(card.points(trump) for card in cards)


def is_highest(said):
    card, trump = said.good.card, said.deal.trump
    theirs = said.held_by(seat for seat in range(len(said.deal.hands)) if not said.is_ours(seat))
    return all(other.suit != card.suit or other.strength(trump) < card.strength(trump) for other in theirs)


def counts_trumps(said):
    deal, seat = said.deal, said.good.seat
    drawn = {deal.layout.turned} & set(deal.layout.draws[seat])
    trumps = sorted(
        (c for c in (*said.hand, *drawn) if c.suit == said.good.suit), key=lambda c: c.strength(c.suit)
    )
    return (len(trumps), trumps[-1]) == (said.reason.number, said.reason.card)


def swap_loses(said):
    seat, swapped = said.good.seat, said.deal.apply(said.good._replace(action=Action.SWAP))
    return run_points(seat, said.hand) - run_points(seat, swapped.hands[seat]) == said.reason.number > 0


def is_thrown(said):
    trick = played_on(said.deal, said.bad).tricks[len(said.deal.tricks)]
    return said.reason.card == said.bad.card and not said.is_ours(trick.winner)


def lacks_suit(said, seat):
    return said.reason.suit != said.deal.trump and all(
        c.suit != said.reason.suit for c in said.deal.hands[seat]
    )


def is_outranked(said):
    card, rival = said.bad.card, said.reason.rival
    return said.leader(card)[1] == card and said.leader(card, rival)[1] == rival and said.is_out(rival)


def stays(said):
    return said.reason.card in set(said.hand) - {said.good.card, said.bad.card}


IS_TRUE = {
    Why.ONLY_MOVE: lambda s: list(s.deal.legal_moves(s.good.seat)) == [s.good],
    Why.SURE_TRICK: lambda s: s.leader(s.good.card)[1] == s.good.card and is_sure(s, s.good.card),
    Why.PARTNERS_TRICK: lambda s: s.is_ours(s.leader()[0]) and is_sure(s),
    Why.CHEAPEST: is_cheapest,
    Why.HIGHEST_LEFT: is_highest,
    Why.CHEAP_LEAD: lambda s: not s.deal.trick and s.good.card.points(s.deal.trump) < 10,
    Why.TRUMPS_HELD: counts_trumps,
    Why.NO_JACK: lambda s: (
        not any(
            bid.suit is not None and Card.of(Rank.JACK, bid.suit) in s.hand
            for bid in s.deal.legal_moves(s.good.seat)
        )
    ),
    Why.BELLA: lambda s: s.deal.apply(s.good).bella == s.good.seat != s.deal.apply(s.bad).bella,
    Why.RUNS: lambda s: s.reason.number == run_points(s.good.seat, s.hand) > 0,
    Why.DEBERTZ: lambda s: played_on(s.deal, s.good).result.outcome is Outcome.DEBERTZ,
    Why.SWAP: lambda s: set(s.deal.apply(s.good).hands[s.good.seat]) - set(s.hand) == {s.reason.card},
    Why.KEEPS_RUN: swap_loses,
    Why.THROWN: is_thrown,
    Why.UNDERPLAYED: lambda s: s.leader(s.bad.card)[1] == s.reason.rival and not s.is_ours(s.leader()[0]),
    Why.RUFFED: lambda s: s.reason.seat in s.later_opponents and lacks_suit(s, s.reason.seat),
    Why.OUTRANKED: is_outranked,
    Why.EXPOSED: lambda s: s.reason.card == s.bad.card,
    Why.FEEDS: lambda s: s.reason.card == s.good.card and s.leader(s.good.card)[0] == (s.good.seat + 2) % 4,
    Why.CASHES: lambda s: s.reason.card == s.good.card,
    Why.DRAWS_TRUMPS: lambda s: stays(s) and not s.deal.trick and s.good.card.suit == s.deal.trump,
    Why.BARES: lambda s: (
        [c for c in s.hand if c.suit == s.bad.card.suit and c != s.bad.card] == [s.reason.card]
    ),
    Why.KEEPS: stays,
    Why.CATCHES: lambda s: s.is_out(s.reason.card),
    Why.TAKES_TRICK: lambda s: (
        s.reason.number == sum(play.card.points(s.deal.trump) for play in s.deal.trick)
    ),
    Why.PARTNER_VOID: lambda s: s.good.card.suit == s.reason.suit and lacks_suit(s, (s.good.seat + 2) % 4),
    Why.BID_FAILS: lambda s: s.bad.suit == s.reason.suit and s.good.action is Action.PASS,
    Why.BID_HOLDS: lambda s: s.good.suit == s.reason.suit and s.bad.action is Action.PASS,
    Why.MELDS_LOST: lambda s: s.is_ours(s.deal.declarer) and (s.bad.bella or s.bad.action is Action.DECLARE),
}


def played_on(deal, move):
    *_, end = states(deal.apply(move), normal_move)
    return end


def takes_card(said, end):
    return any(
        said.is_ours(t.winner) for t in end.tricks if said.reason.card in [play.card for play in t.plays]
    )


def takes_trick(said, end):
    return said.is_ours(end.tricks[len(said.deal.tricks)].winner)


def goes_bait(said, end):
    return end.result.outcome is Outcome.BAIT and said.is_ours(end.declarer)


_OF_A_CARD = "thrown underplayed ruffed outranked exposed feeds cashes draws_trumps bares keeps catches"
HAPPENS = {
    **dict.fromkeys(map(Why, _OF_A_CARD.split()), takes_card),
    Why.TAKES_TRICK: takes_trick,
    Why.PARTNER_VOID: takes_trick,
    Why.LAST_TRICK: lambda said, end: said.is_ours(end.tricks[-1].winner),
    Why.OWN_BAIT: goes_bait,
    Why.THEIR_BAIT: lambda said, end: end.result.outcome is Outcome.BAIT and not said.is_ours(end.declarer),
    Why.BID_FAILS: goes_bait,
    Why.BID_HOLDS: lambda said, end: not goes_bait(said, end),
    Why.MELDS_LOST: goes_bait,
}
ONE_SIDED = {Why.BID_FAILS: "bad", Why.BID_HOLDS: "good", Why.MELDS_LOST: "bad"}


def seen_at_a_glance():
    debertz = written_deal(DEBERTZ_HANDS, "0 pass,1 trump H", debertz_wins=DebertzWins.ANY)
    fresh = (dealt(Options(mode=Mode.TWO), random.Random(number), 0) for number in range(400))
    after_the_draw = (deal.apply(Move(1, Action.TRUMP, suit=deal.layout.turned.suit)) for deal in fresh)
    for deal in (debertz, *after_the_draw, *(deal for mode in Mode for deal in random_states(mode, 40))):
        view = mover_view(deal)
        yield from (Said(deal, reason, move) for move in view.legal if (reason := observe(view, move)))


def seen_in_samples():
    for number, mode in enumerate([Mode.PAIRS] * 24 + [Mode.TWO, Mode.THREE, Mode.FOUR] * 2):
        *positions, _ = states(dealt(Options(mode=mode), random.Random(number), 0), normal_move)
        for deal in positions:
            view = mover_view(deal)
            if len(view.legal) > 1 and (study := Analysis(view, 0).study(view.legal[:4], 8)):
                for good, bad in permutations(study.evidence, 2):
                    reasons = explain(view, good, bad, study.evidence[good], study.evidence[bad])
                    yield from (Said(deal, reason, good, bad) for reason in reasons)


def test_every_kind_of_reason_is_true_of_the_real_deal(compiled_search):
    by_kind = defaultdict(list)
    for said in (*seen_at_a_glance(), *seen_in_samples()):
        by_kind[said.reason.why].append(said)
    assert by_kind.keys() == IS_TRUE.keys() | HAPPENS.keys() == set(Why) - {Why.LEVEL}

    for why, is_true in IS_TRUE.items():
        assert [said for said in by_kind[why] if not is_true(said)] == [], why
    for why, happens in HAPPENS.items():
        cases = by_kind[why][:: 1 + len(by_kind[why]) // 40]
        claimed = {
            "good": mean(s.reason.advised for s in cases),
            "bad": mean(s.reason.passed_over for s in cases),
        }
        seen = {
            move: 10 * mean(happens(s, played_on(s.deal, getattr(s, move))) for s in cases)
            for move in claimed
        }
        # `normal` plays the real deal on, and not as the search does, so the shares agree only roughly.
        for move in ONE_SIDED.get(why, "good bad").split():
            assert abs(claimed[move] - seen[move]) < 2 + 8 / len(cases) ** 0.5, (
                why,
                claimed,
                seen,
                len(cases),
            )
        if why not in ONE_SIDED and len(cases) >= 15:
            assert (seen["good"] - seen["bad"]) * (claimed["good"] - claimed["bad"]) > 0, (why, claimed, seen)


def test_moves_are_called_level_when_they_come_to_the_same(compiled_search):
    deal = written_deal(
        HANDS, "0 pass,1 trump H,0 AD,1 8D,2 TD,3 9D,0 7D,1 QD,2 KD,3 JD,2 KS,3 JS,0 QS,1 AS,1 TS,2 9S,3 8H"
    )
    low, high = deal.legal_moves(0)
    assert played_on(deal, low).result.written == played_on(deal, high).result.written
    assert Why.LEVEL in [reason.why for reason in hints.studied(seat_view(deal, 0), low).explanations]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reason_has_words_and_a_hint_with_it_fits_a_taps_answer(language):
    words, table = words_in(language), table_for(language, Mode.PAIRS, HEAVIEST_NAMES)
    ten, move, other = Card.parse("TD"), Move.parse("0 KH bella"), Move.parse("0 TS")
    for why in Why:
        reason = Explanation(why, ten, ten.suit, 1, Card.parse("AD"), 22, 10, 10)
        comparison = Comparison(move, other, 9, 1, (Written(100, 62), Written(0, 162)), (reason,))
        (told,) = coach.reasons(words, comparison, str)
        hint = coach.hint(words, Hint(move, (), comparison), table)
        assert told.endswith(".") and "\n" in hint and units(hint) <= 200


def test_a_debertz_that_was_withheld_has_a_reason_and_no_price_in_points(compiled_search):
    deal = written_deal(DEBERTZ_HANDS, "0 pass,1 trump H,0 withhold", debertz_wins=DebertzWins.ANY)
    summary, (comment,), _ = coach_seat(record_of(deal), 0, only={(1, 3)})
    assert comment.comparison.explanations[0].why is Why.DEBERTZ
    assert coach.figures(words_in("en"), comment.comparison, Mode.PAIRS) == ""
    assert coach.summary(words_in("en"), summary, Mode.PAIRS).endswith("Mistakes: 1")
