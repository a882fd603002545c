"""A beginner: it bids by feel, counts no cards, and looks no further than the trick on the table."""

from random import Random

from bot.computer.bidding import answer, bid
from bot.computer.normal import with_bella
from bot.rules import Move, Phase, Rank, SeatView
from bot.rules.tricks import beats, winning_play

_CAUTION = (-20, 55)  # its idea of a biddable hand swings widely, and is mostly timid
_CARELESS = 0.45  # how often it plays a card without a thought, though never an ace or a top trump


def choose(view: SeatView, random: Random) -> Move:
    public, trump = view.public, view.public.trump
    if trump is None:
        return bid(view, caution=random.randint(*_CAUTION))
    if public.phase is not Phase.PLAY:
        return answer(view)
    cards = [move.card for move in view.legal if move.card is not None and not move.bella]
    cards.sort(key=lambda card: (card.suit == trump, card.points(trump), card))
    small = [card for card in cards if card.points(trump) <= 10] or cards[:1]
    if random.random() < _CARELESS:
        return with_bella(view, random.choice(small))
    if not public.trick:
        tops = [card for card in cards if card.rank is (Rank.JACK if card.suit == trump else Rank.ACE)]
        return with_bella(view, random.choice(tops or small))
    best, mode = winning_play(public.trick, trump), public.options.mode
    winners = [card for card in cards if beats(card, best.card, trump)]
    ours = mode.side_of(best.seat) == mode.side_of(view.seat)
    return with_bella(view, winners[0] if winners and not ours else cards[0])
