import hashlib
import hmac

import pytest

from bot.rules import (
    IllegalMove,
    Mode,
    Move,
    Options,
    Reason,
    Standing,
    Suit,
    Takings,
    format_cards,
    parse_cards,
    public_view,
    shuffle,
)
from bot.rules.runs import find_runs
from bot.rules.scoring import score_deal
from tests.rules.playouts import position

# Hearts are turned. Only seat 0 holds a run, and seat 1 holds bella.
HANDS = (
    "7S 8S 9S AS AD 7D JH 7C",
    "KH QH 7H TD 8D KD 9C JC",
    "TS QS KS 9D JD AC TC 8H",
    "JS QD 8C QC KC AH TH 9H",
)
PLAYING = "0 trump H,0 withhold,"


@pytest.mark.parametrize(
    ("moves", "options", "move", "reason"),
    [
        ("", {}, "1 pass", Reason.NOT_YOUR_TURN),
        ("", {}, "0 AS", Reason.NOT_NOW),
        ("", {}, "0 trump S", Reason.ONLY_TURNED_SUIT),
        ("0 pass,1 pass,2 pass,3 pass", {}, "0 trump H", Reason.NOT_TURNED_SUIT),
        ("0 pass,1 pass,2 pass,3 pass,0 pass,1 pass,2 pass", {}, "3 pass", Reason.MUST_BID),
        ("0 pass,1 pass,2 pass,3 pass," * 2, {"forced_bid": False}, "0 pass", Reason.DEAL_OVER),
        ("0 trump H", {}, "1 declare", Reason.NOT_ASKED),
        ("0 trump H", {}, "0 AS", Reason.QUESTION_OPEN),
        (PLAYING, {}, "0 KH", Reason.NOT_IN_HAND),
        (PLAYING, {}, "0 JH bella", Reason.NO_BELLA),
        (PLAYING + "0 AD", {}, "1 KH", Reason.MUST_FOLLOW),
        (PLAYING + "0 AS", {}, "1 9C", Reason.MUST_TRUMP),
        (PLAYING + "0 AS", {"must_trump": "unless_partner_wins"}, "1 9C", Reason.MUST_TRUMP),
        (PLAYING + "0 7S,1 KH,2 QS,3 JS,1 QH,2 8H,3 TH,0 JH,0 AS,1 7H,2 TS", {}, "3 QD", Reason.MUST_TRUMP),
    ],
)
def test_a_refused_move_names_its_reason(moves, options, move, reason):
    with pytest.raises(IllegalMove) as refused:
        position(HANDS, moves, **options).apply(Move.parse(move))
    assert refused.value.reason is reason


def test_overtrumping_is_a_duty_only_by_house_rule():
    hands = (
        "KH 7S 9S JS AD 7D 9D 7C",
        "AH 7H 8S TS TD 8D QD 9C",
        "QS AS JD KD AC TC 8H QH",
        "KS 8C JC KC JH QC TH 9H",
    )
    moves = "0 trump H,3 withhold,0 KH"
    assert {str(move) for move in position(hands, moves).legal_moves()} == {"1 AH", "1 7H"}
    with pytest.raises(IllegalMove) as refused:
        position(hands, moves + ",1 7H", overtrump="trump_lead")
    assert refused.value.reason is Reason.MUST_OVERTRUMP


@pytest.mark.parametrize(
    ("hand", "runs"),
    [
        ("KS AS 7H 8H", []),
        ("9S TS JS", ["9S TS JS"]),
        ("7S 8S 9S TS JS QS", ["9S TS JS QS"]),
        ("8S 9S TS JS QS KS AS", ["JS QS KS AS", "8S 9S TS"]),
        ("7S 8S 9S TS JS QS KS AS", ["JS QS KS AS", "7S 8S 9S TS"]),
    ],
)
def test_a_row_of_cards_is_cut_into_runs_from_the_top(hand, runs):
    assert [format_cards(run.cards) for run in find_runs(0, parse_cards(hand))] == runs


def test_the_table_learns_nothing_of_a_withheld_run():
    assert public_view(position(HANDS, "0 trump H")).turn is None
    assert public_view(position(HANDS, PLAYING)).declared == ((), (), (), ())


def score(points, declarer, before=None, mode="pairs", dealer=0):
    options = Options.from_json({"mode": mode})
    takings = [Takings(tricks=1, cards=cards) for cards in points]
    return score_deal(
        takings, declarer, Suit.HEARTS, dealer, before or Standing.opening(options.mode), options
    )


def test_after_a_second_tie_the_old_points_go_to_the_opponents_and_the_new_ones_hang():
    second = score((91, 91), declarer=2, before=score((81, 81), declarer=0).standing)
    assert second.standing == Standing(totals=(0, 81 + 91 + 81), baits=(0, 0), hanging=91, hanging_side=0)


def test_the_odd_point_of_a_split_bait_goes_to_the_dealers_left():
    assert score((31, 50, 50), declarer=0, mode="three", dealer=1).written == (0, 65, 66)


def test_a_match_ends_neither_level_nor_with_points_hanging():
    assert Standing((510, 510), (0, 0)).winner(501) is None
    assert Standing((510, 0), (0, 0), 81, 1).winner(501) is None
    assert Standing((510, 509), (0, 0)).winner(501) == 0


def test_the_shuffle_is_the_documented_one():
    seed = bytes(range(32))
    names = [rank + suit for rank in "789TJQKA" for suit in "SHDC"]
    pack = sorted(names, key=lambda name: hmac.new(seed, f"2:{name}".encode(), hashlib.sha256).hexdigest())

    layout = shuffle.shuffled_layout(seed, 2, Mode.PAIRS, dealer=1).to_json()

    assert layout["hands"][1] == " ".join(pack[6:12])
    assert layout["draws"][2] == " ".join(pack[25:27])
    assert layout["draws"][1] == f"{pack[31]} {pack[24]}"
