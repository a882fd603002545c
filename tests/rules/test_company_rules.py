import pytest

from bot.rules import RULES, Mode, Options, Outcome, Standing, Suit, Takings, format_cards, seat_view
from bot.rules.scoring import next_dealer, score_deal, score_debertz, score_redeal
from tests.rules.playouts import position

# Hearts are turned. Seats 0 and 3 hold seven in a row to the king, and seat 1 a fifty to the ace.
TWO_SEVENS = (
    "7S 8S 9S TS JS QS KS 7D",
    "JD QD KD AD AS AH 7C 8C",
    "8D 9D TD 9C TC JC QC KC",
    "AC 7H 8H 9H TH JH QH KH",
)


def scored(points, declarer=0, dealer=3, baits=None, **options):
    options = Options.from_json(options)
    before = Standing.opening(options.mode)
    takings = [Takings(min(cards, 1), cards) for cards in points]
    before = before._replace(baits=baits or before.baits)
    return score_deal(takings, declarer, Suit.HEARTS, dealer, before, options)


def test_a_usual_match_is_written_with_the_options_of_the_first_release_alone():
    assert list(Options().to_json()) == [
        *("target", "forced_bid", "first_lead", "mode", "must_trump", "overtrump"),
        *("melds_need_trick", "bait_penalty", "no_trick_penalty", "seven_swap"),
    ]


@pytest.mark.parametrize("key", RULES)
def test_each_choice_is_stored_and_read_back(key):
    for choice in RULES[key].choices:
        stored = Options().changed(key, choice).to_json()
        assert getattr(Options.from_json(stored), key) == choice
        assert set(stored) - set(Options().to_json()) <= ({key} if choice != RULES[key].default else set())


@pytest.mark.parametrize(
    ("rule", "answers", "winner", "cards"),
    [
        ("any", "0 declare,3 declare", 1, "TH JH QH KH 7H 8H 9H"),
        ("any", "0 declare,3 withhold", 0, "TS JS QS KS 7S 8S 9S"),
        ("trumps", "0 declare,3 declare", 1, "TH JH QH KH 7H 8H 9H"),
        ("trumps", "0 declare,3 withhold", None, "JD QD KD AD"),
        ("any", "0 withhold,3 withhold", None, "JD QD KD AD"),
    ],
)
def test_the_best_declared_debertz_wins_even_against_a_higher_fifty(rule, answers, winner, cards):
    deal = position(TWO_SEVENS, f"0 trump H,1 declare,2 withhold,{answers}", debertz_wins=rule)
    assert (deal.result and deal.result.standing.winner(501)) == winner
    assert format_cards([card for run in deal.scoring_runs for card in run.cards]) == cards


def test_a_debertz_ends_nothing_until_everyone_has_answered_and_only_its_holder_knows():
    deal = position(TWO_SEVENS, "0 trump H,3 declare", debertz_wins="trumps")
    assert deal.result is None and not deal.scoring_runs
    assert [seat_view(deal, seat).holds_debertz for seat in range(4)] == [False, False, False, True]


def test_a_debertz_wins_from_behind_and_hanging_points_lapse():
    result = score_debertz(1, 0, Suit.HEARTS, 3, Standing((520, -100), (1, 2), 81, 0))
    assert result.standing == Standing((520, -100), (1, 2), debertz_side=1)
    assert (result.written, result.standing.winner(501)) == ((0, 0), 1)


@pytest.mark.parametrize(
    ("when", "costs"),
    [
        ("every_third", [0, 0, 100, 0, 0, 100]),
        ("from_third", [0, 0, 100, 100, 100, 100]),
        ("from_second", [0, 100, 100, 100, 100, 100]),
    ],
)
def test_which_baits_cost_a_penalty(when, costs):
    def cost(earlier, is_on):
        return -scored((62, 100), baits=(earlier, 0), bait_penalty=is_on, bait_penalty_when=when).written[0]

    assert [cost(earlier, True) for earlier in range(6)] == costs
    assert [cost(earlier, False) for earlier in range(6)] == [0] * 6


@pytest.mark.parametrize(
    ("tie", "outcome", "written", "hanging"),
    [
        ("hangs", Outcome.HANGING, (0, 81), 81),
        ("bait", Outcome.BAIT, (-100, 162), 0),
        ("keep", Outcome.TIED, (81, 81), 0),
    ],
)
def test_what_a_tie_is(tie, outcome, written, hanging):
    result = scored((81, 81), baits=(2, 0), tie=tie, bait_penalty=True)
    assert (result.outcome, result.written, result.standing.hanging) == (outcome, written, hanging)


@pytest.mark.parametrize(
    ("mode", "points", "dealer", "following"),
    [
        ("pairs", (100, 62), 3, 0),
        ("pairs", (62, 100), 3, 1),
        ("pairs", (81, 81), 0, 1),
        ("three", (30, 40, 70), 2, 2),
        ("four", (10, 60, 32, 60), 1, 2),
    ],
)
def test_the_winner_deals_next_or_else_the_left(mode, points, dealer, following):
    options = Options(mode=Mode(mode)).changed("next_dealer", "winner")
    assert next_dealer(options, scored(points, dealer=dealer, mode=mode)) == following
    redeal = score_redeal(dealer, Standing.opening(options.mode))
    assert next_dealer(options, redeal) == options.mode.left_of(dealer)


@pytest.mark.parametrize(("is_on", "cost", "written"), [(True, 100, -100), (True, 50, -50), (False, 50, 0)])
def test_what_a_deal_without_a_trick_costs(is_on, cost, written):
    assert scored((162, 0), no_trick_penalty=is_on, no_trick_cost=cost).written == (162, written)
