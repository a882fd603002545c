"""Why something is refused. Malformed input and an illegal move are different errors."""

from enum import StrEnum


class Reason(StrEnum):
    """Why a move is illegal. Screens put each of these into the player's language."""

    DEAL_OVER = "deal_over"
    NOT_YOUR_TURN = "not_your_turn"
    NOT_NOW = "not_now"
    NOT_ASKED = "not_asked"
    QUESTION_OPEN = "question_open"
    ONLY_TURNED_SUIT = "only_turned_suit"
    NOT_TURNED_SUIT = "not_turned_suit"
    MUST_BID = "must_bid"
    NOT_IN_HAND = "not_in_hand"
    MUST_FOLLOW = "must_follow"
    MUST_TRUMP = "must_trump"
    MUST_OVERTRUMP = "must_overtrump"
    NO_BELLA = "no_bella"


_EXPLANATIONS = {
    Reason.DEAL_OVER: "the deal is over",
    Reason.NOT_YOUR_TURN: "it is another seat's turn",
    Reason.NOT_NOW: "that kind of move is not open at this point of the deal",
    Reason.NOT_ASKED: "that seat has no such question to answer",
    Reason.QUESTION_OPEN: "a question about runs or the seven is still unanswered",
    Reason.ONLY_TURNED_SUIT: "only the turned suit may be taken in round one",
    Reason.NOT_TURNED_SUIT: "the turned suit may not be named in round two",
    Reason.MUST_BID: "the bid is forced, so the dealer may not pass",
    Reason.NOT_IN_HAND: "that seat does not hold the card",
    Reason.MUST_FOLLOW: "the suit led must be followed",
    Reason.MUST_TRUMP: "a trump must be played",
    Reason.MUST_OVERTRUMP: "the best trump in the trick must be beaten",
    Reason.NO_BELLA: "bella needs the king and the queen of trumps in hand",
}


class Malformed(ValueError):
    """Text or data that does not describe cards, a move, options or a record."""


class IllegalMove(Exception):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason

    def __str__(self) -> str:
        return _EXPLANATIONS[self.reason]


def quoted(value: object) -> str:
    """A piece of input, short and on one line, for an error message."""
    text = repr(value)
    return text if len(text) <= 40 else text[:39] + "…"
