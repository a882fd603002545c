"""What a tap is answered with. Only the person who tapped sees it, and it takes no markup."""

from bot.rules import Move, MustTrump, Overtrump, Phase, Reason, Suit
from bot.screens.cards import arranged, card_label, cards_label, ladder, move_label, rank_label
from bot.screens.names import Names
from bot.screens.screen import lines, paragraphs
from bot.screens.words import Words
from bot.views.refusals import Refused
from bot.views.table import PanelView


def refusal(words: Words, refused: Refused) -> str:
    reason, view = refused.reason, refused.panel
    key = f"refused-{reason.replace('_', '-')}"
    if not isinstance(reason, Reason) or view is None or view.table.deal is None:
        return words.plain(key)
    deal, options = view.table.deal, view.table.setup.options
    if reason is Reason.NOT_YOUR_TURN and deal.turn is not None:
        return words.plain("refused-their-turn", name=Names(words, view.table.seats, options.mode)[deal.turn])
    if reason is Reason.NOT_NOW and deal.phase is Phase.BIDDING:
        return words.plain("refused-still-bidding")
    if reason is Reason.MUST_FOLLOW:
        return words.plain(key, suit=deal.trick[0].card.suit.sign)
    if reason is Reason.MUST_TRUMP and deal.trump is not None:
        by_house_rule = options.must_trump is MustTrump.UNLESS_PARTNER_WINS
        return words.plain("refused-must-trump-house" if by_house_rule else key, suit=deal.trump.sign)
    if reason is Reason.MUST_OVERTRUMP and options.overtrump is Overtrump.TRUMP_LEAD:
        return words.plain("refused-must-overtrump-lead")
    return words.plain(key)


def confirmation(words: Words, move: Move) -> str:
    return words.plain("answer-move", move=move_label(words, move))


def bella_question(words: Words, move: Move) -> str:
    assert move.card is not None
    return words.plain("answer-bella", card=card_label(words, move.card))


def hand(words: Words, view: PanelView) -> str:
    """The cards alone, for when a panel cannot come at once."""
    if view.hand is None or not view.hand.hand:
        return words.plain("answer-no-cards")
    held = arranged(view.hand.hand, view.hand.public.trump, view.occupant.player.preferences.card_order)
    return words.plain("answer-hand", cards=cards_label(words, held))


def hint(words: Words, move: Move) -> str:
    return words.plain("answer-hint", move=move_label(words, move))


def ranks(words: Words, trump: Suit | None) -> str:
    """The cards from high to low with their points, in trumps and in the other suits."""

    def steps(*, trumps: bool) -> str:
        return ", ".join(f"{rank_label(words, card)}={points}" for card, points in ladder(trumps=trumps))

    heading = words.plain("ranks-trumps", suit="" if trump is None else f" {trump.sign}")
    return paragraphs(
        lines(heading, steps(trumps=True)),
        lines(words.plain("ranks-plain"), steps(trumps=False)),
        words.plain("ranks-last"),
    )
