"""One deal as an immutable state: `apply` gives the next state or raises `IllegalMove`."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from bot.rules.cards import SUITS, Card, Cards, Rank, Suit
from bot.rules.errors import IllegalMove, Reason
from bot.rules.layout import Layout
from bot.rules.moves import Action, Move
from bot.rules.options import FirstLead, Options
from bot.rules.runs import BELLA_POINTS, Run, debertz_runs, find_runs, may_announce_bella, scoring_runs
from bot.rules.scoring import DealResult, Standing, Takings, score_deal, score_debertz, score_redeal
from bot.rules.tricks import LAST_TRICK_POINTS, Play, Trick, duties, playable, winning_play


class Phase(StrEnum):
    BIDDING = "bidding"
    SEVEN = "seven"
    RUNS = "runs"
    PLAY = "play"
    OVER = "over"


_ACTIONS = {
    Phase.BIDDING: (Action.PASS, Action.TRUMP),
    Phase.SEVEN: (Action.SWAP, Action.KEEP),
    Phase.RUNS: (Action.DECLARE, Action.WITHHOLD),
    Phase.PLAY: (Action.PLAY,),
}
PRIVATE_PHASES = (Phase.SEVEN, Phase.RUNS)


class Deal(NamedTuple):
    """Holds every hidden card. Give players and screens a `SeatView` instead."""

    options: Options
    dealer: int
    layout: Layout
    standing: Standing
    """Before this deal."""
    hands: tuple[Cards, ...]
    waiting: tuple[int, ...]
    """The seats that may move, lowest first. Who they are is secret in a private phase."""
    phase: Phase = Phase.BIDDING
    moves: tuple[Move, ...] = ()
    declarer: int | None = None
    trump: Suit | None = None
    swapped_by: int | None = None
    declared: tuple[Run, ...] = ()
    bella: int | None = None
    trick: tuple[Play, ...] = ()
    tricks: tuple[Trick, ...] = ()
    result: DealResult | None = None

    @staticmethod
    def start(options: Options, dealer: int, layout: Layout, standing: Standing | None = None) -> "Deal":
        standing = standing or Standing.opening(options.mode)
        return Deal(options, dealer, layout, standing, layout.hands, (options.mode.left_of(dealer),))

    @property
    def forced_bid(self) -> bool:
        return self.options.forced_bid or self.standing.hanging_side is not None

    @property
    def first_leader(self) -> int | None:
        if self.options.first_lead is FirstLead.DECLARER:
            return self.declarer
        return self.options.mode.left_of(self.dealer)

    @property
    def scoring_runs(self) -> tuple[Run, ...]:
        """Empty until everyone has answered. After a debertz, the two runs that it is made of."""
        if self.phase is Phase.RUNS or self.trump is None or self.first_leader is None:
            return ()
        debertz = debertz_runs(self.declared, self.trump, self.first_leader, self.options)
        return debertz or scoring_runs(self.declared, self.trump, self.first_leader, self.options.mode)

    def legal_moves(self, seat: int | None = None) -> tuple[Move, ...]:
        """Exactly the moves that `apply` accepts, for one seat or for all."""
        return tuple(
            move for mover in self.waiting if seat in (None, mover) for move in _legal_moves(self, mover)
        )

    def apply(self, move: Move) -> "Deal":
        if reason := _refusal(self, move):
            raise IllegalMove(reason)
        deal = self._replace(moves=(*self.moves, move))
        if self.trump is None:
            return _bid(deal, move)
        if move.card is not None:
            return _play(deal, move, move.card, self.trump)
        if self.phase is Phase.SEVEN:
            return _ask_runs(_swap(deal, move.seat) if move.action is Action.SWAP else deal)
        return _answer_runs(deal, move)

    def apply_all(self, moves: Iterable[Move]) -> "Deal":
        deal = self
        for move in moves:
            deal = deal.apply(move)
        return deal


def phase_of(move: Move) -> Phase:
    return next(phase for phase, actions in _ACTIONS.items() if move.action in actions)


def _legal_moves(deal: Deal, seat: int) -> list[Move]:
    if deal.trump is None:
        bids = [Move(seat, Action.PASS), *(Move.trump(seat, suit) for suit in SUITS)]
        return [bid for bid in bids if _bid_refusal(deal, bid) is None]
    if deal.phase in PRIVATE_PHASES:
        return [Move(seat, action) for action in _ACTIONS[deal.phase]]
    hand = deal.hands[seat]
    cards = playable(seat, hand, deal.trick, deal.trump, deal.options)
    bellas = [Move.play(seat, card, True) for card in cards if may_announce_bella(hand, card, deal.trump)]
    return [Move.play(seat, card) for card in cards] + bellas


def _refusal(deal: Deal, move: Move) -> Reason | None:
    if deal.phase is Phase.OVER:
        return Reason.DEAL_OVER
    private = deal.phase in PRIVATE_PHASES
    if move.action not in _ACTIONS[deal.phase]:
        return Reason.QUESTION_OPEN if private and move.action is Action.PLAY else Reason.NOT_NOW
    if move.seat not in deal.waiting:
        return Reason.NOT_ASKED if private else Reason.NOT_YOUR_TURN
    if deal.trump is None:
        return _bid_refusal(deal, move)
    return None if private else _card_refusal(deal, move, deal.trump)


def _bid_refusal(deal: Deal, move: Move) -> Reason | None:
    second_round = len(deal.moves) >= deal.options.mode.seats
    if move.action is Action.PASS:
        return Reason.MUST_BID if second_round and deal.forced_bid and move.seat == deal.dealer else None
    if move.suit == deal.layout.turned.suit:
        return Reason.NOT_TURNED_SUIT if second_round else None
    return None if second_round else Reason.ONLY_TURNED_SUIT


def _card_refusal(deal: Deal, move: Move, trump: Suit) -> Reason | None:
    hand = deal.hands[move.seat]
    if move.card is None or move.card not in hand:
        return Reason.NOT_IN_HAND
    for duty, cards in duties(move.seat, hand, deal.trick, trump, deal.options):
        if move.card not in cards:
            return duty
    if move.bella and not may_announce_bella(hand, move.card, trump):
        return Reason.NO_BELLA
    return None


def _bid(deal: Deal, move: Move) -> Deal:
    mode = deal.options.mode
    if move.suit is not None:
        hands = tuple(hand + draw for hand, draw in zip(deal.hands, deal.layout.draws, strict=True))
        return _ask_seven(deal._replace(hands=hands, declarer=move.seat, trump=move.suit))
    if len(deal.moves) == 2 * mode.seats:
        return deal._replace(phase=Phase.OVER, waiting=(), result=score_redeal(deal.dealer, deal.standing))
    return deal._replace(waiting=(mode.left_of(move.seat),))


def swappable_seven(deal: Deal) -> Card | None:
    """The card that may be swapped for the turned one, as far as public facts tell."""
    seven = Card.of(Rank.SEVEN, deal.layout.turned.suit)
    allowed = deal.options.seven_swap and deal.options.mode.has_stock and deal.trump == seven.suit
    return seven if allowed and seven not in (deal.layout.turned, deal.layout.bottom) else None


def _ask_seven(deal: Deal) -> Deal:
    seven = swappable_seven(deal)
    holders = tuple(seat for seat, hand in enumerate(deal.hands) if seven in hand)
    return deal._replace(phase=Phase.SEVEN, waiting=holders) if holders else _ask_runs(deal)


def _swap(deal: Deal, seat: int) -> Deal:
    seven = swappable_seven(deal)
    hand = tuple(deal.layout.turned if card == seven else card for card in deal.hands[seat])
    return deal._replace(hands=_with_hand(deal, seat, hand), swapped_by=seat)


def _ask_runs(deal: Deal) -> Deal:
    return _await_answers(deal, tuple(seat for seat, hand in enumerate(deal.hands) if find_runs(seat, hand)))


def _answer_runs(deal: Deal, move: Move) -> Deal:
    if move.action is Action.DECLARE:
        # By seat, since the order of the answers is nobody's business.
        declared = sorted(deal.declared + find_runs(move.seat, deal.hands[move.seat]))
        deal = deal._replace(declared=tuple(declared))
    return _await_answers(deal, tuple(seat for seat in deal.waiting if seat != move.seat))


def _await_answers(deal: Deal, seats: tuple[int, ...]) -> Deal:
    if seats:
        return deal._replace(phase=Phase.RUNS, waiting=seats)
    assert deal.first_leader is not None and deal.trump is not None
    if debertz := debertz_runs(deal.declared, deal.trump, deal.first_leader, deal.options):
        side = deal.options.mode.side_of(debertz[0].seat)
        result = score_debertz(side, deal.declarer, deal.trump, deal.dealer, deal.standing)
        return deal._replace(phase=Phase.OVER, waiting=(), result=result)
    return deal._replace(phase=Phase.PLAY, waiting=(deal.first_leader,))


def _play(deal: Deal, move: Move, card: Card, trump: Suit) -> Deal:
    mode = deal.options.mode
    hands = _with_hand(deal, move.seat, tuple(held for held in deal.hands[move.seat] if held != card))
    bella = move.seat if move.bella else deal.bella
    plays = (*deal.trick, Play(move.seat, card))
    if len(plays) < mode.seats:
        return deal._replace(hands=hands, bella=bella, trick=plays, waiting=(mode.left_of(move.seat),))
    winner = winning_play(plays, trump).seat
    tricks = (*deal.tricks, Trick(plays, winner))
    deal = deal._replace(hands=hands, bella=bella, trick=(), tricks=tricks, waiting=(winner,))
    if hands[winner]:
        return deal
    assert deal.declarer is not None
    takings = [_takings(deal, mode.seats_of(side), trump) for side in range(mode.sides)]
    result = score_deal(takings, deal.declarer, trump, deal.dealer, deal.standing, deal.options)
    return deal._replace(phase=Phase.OVER, waiting=(), result=result)


def _takings(deal: Deal, seats: range, trump: Suit) -> Takings:
    won = [trick for trick in deal.tricks if trick.winner in seats]
    return Takings(
        tricks=len(won),
        cards=sum(trick.points(trump) for trick in won),
        last_trick=LAST_TRICK_POINTS * (deal.tricks[-1].winner in seats),
        runs=sum(run.kind.points for run in deal.scoring_runs if run.seat in seats),
        bella=BELLA_POINTS * (deal.bella in seats),
    )


def _with_hand(deal: Deal, seat: int, hand: Cards) -> tuple[Cards, ...]:
    return (*deal.hands[:seat], hand, *deal.hands[seat + 1 :])
