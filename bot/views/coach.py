"""What the coach says about a move. All of it follows from what the mover could know."""

from enum import StrEnum
from typing import NamedTuple

from bot.rules import Card, Move, Suit


class Why(StrEnum):
    """A kind of reason. In these notes one move is *advised*, and the other is *passed over*."""

    # From the position alone.
    ONLY_MOVE = "only_move"
    SURE_TRICK = "sure_trick"
    """No opponent who is still to play can hold a card that beats it."""
    PARTNERS_TRICK = "partners_trick"
    """The same is true of the partner's card."""
    CHEAPEST = "cheapest"
    """No card that may be played beats the opponents', and none is worth less."""
    HIGHEST_LEFT = "highest_left"
    CHEAP_LEAD = "cheap_lead"
    TRUMPS_HELD = "trumps_held"
    NO_JACK = "no_jack"
    """Of any suit that may be named."""
    BELLA = "bella"
    RUNS = "runs"
    DEBERTZ = "debertz"
    SWAP = "swap"
    KEEPS_RUN = "keeps_run"

    # From the samples: how often the mover's side ends up with `card`.
    THROWN = "thrown"
    """The card passed over, on a trick that is the opponents' for certain."""
    UNDERPLAYED = "underplayed"
    """The card passed over, under the opponents' `rival`, which the partner may yet beat."""
    RUFFED = "ruffed"
    """The card passed over, in a suit that the opponent in `seat` is known to lack."""
    OUTRANKED = "outranked"
    """The card passed over, while `rival` is still out."""
    EXPOSED = "exposed"
    """The card passed over, for any other cause."""
    FEEDS = "feeds"
    """The card advised, on a trick that the partner is winning."""
    CASHES = "cashes"
    """The card advised, in any other trick."""
    DRAWS_TRUMPS = "draws_trumps"
    """Another card of the hand, after a lead of trumps."""
    BARES = "bares"
    """Another card of the hand, which the card passed over leaves alone in its suit."""
    KEEPS = "keeps"
    """Another card of the hand."""
    CATCHES = "catches"
    """A card that the mover cannot see."""

    # From the samples: how often something else happens.
    TAKES_TRICK = "takes_trick"
    PARTNER_VOID = "partner_void"
    """The side takes this trick, and the partner is known to lack the suit led."""
    LAST_TRICK = "last_trick"
    OWN_BAIT = "own_bait"
    THEIR_BAIT = "their_bait"
    BID_FAILS = "bid_fails"
    """The bid passed over goes bait."""
    BID_HOLDS = "bid_holds"
    """The bid advised does not."""
    MELDS_LOST = "melds_lost"
    """The side goes bait if it announces them."""
    LEVEL = "level"
    """No other move does measurably better or worse."""


class Explanation(NamedTuple):
    why: Why
    card: Card | None = None
    suit: Suit | None = None
    seat: int | None = None
    rival: Card | None = None
    number: int = 0
    """Points or cards, where the kind names any."""
    advised: int = 0
    passed_over: int = 0
    """In how many likely deals of ten, after each of the two moves."""


class Written(NamedTuple):
    """On average over the likely deals. With several opponents, `theirs` is their mean."""

    ours: float
    theirs: float


class Comparison(NamedTuple):
    advised: Move
    passed_over: Move
    points: float
    """The gain in the side's written lead over its opponents."""
    noise: float
    """The standard error of `points`."""
    written: tuple[Written, Written] | None = None
    """After each of the two moves. The first release's reviews lack this and the explanations."""
    explanations: tuple[Explanation, ...] = ()

    @property
    def on_the_sheet(self) -> tuple[Written, Written] | None:
        """A debertz wins the match and writes nothing, so figures would say the opposite of the truth."""
        return None if any(one.why is Why.DEBERTZ for one in self.explanations) else self.written


class Comment(NamedTuple):
    """On one decision in a match. Both numbers count from 1, the move among all of its deal's."""

    deal: int
    move: int
    comparison: Comparison


class Summary(NamedTuple):
    decisions: int
    mistakes: int
    cost: Written
    """How much less the side wrote by its mistakes, and how much more its opponents did."""


class Review(NamedTuple):
    summary: Summary | None
    """None in the first release's reviews."""
    mistakes: tuple[Comment, ...]
    """The costliest first."""
    best: Comment | None = None
    """The move that gained most over what `normal` would have played."""


class Hint(NamedTuple):
    move: Move
    explanations: tuple[Explanation, ...] = ()
    comparison: Comparison | None = None
    """With the nearest move that is measurably worse."""
