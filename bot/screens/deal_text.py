"""The lines about a deal in progress that the board and the panels share."""

from datetime import datetime

from bot.rules import Action, Phase, PublicView
from bot.screens.cards import card_label, cards_label, move_label
from bot.screens.names import Names
from bot.screens.screen import lines
from bot.screens.words import Html, Words, escaped
from bot.views.table import TableView, Vote


def countdown(deadline: datetime, fallback: str) -> Html:
    """The app keeps this up to date by itself. One that cannot shows the fallback."""
    return Html(f'<tg-time unix="{int(deadline.timestamp())}" format="r">{escaped(fallback)}</tg-time>')


class DealText:
    def __init__(self, words: Words, table: TableView, deal: PublicView, viewer: int | None = None) -> None:
        self.words, self.table, self.deal, self.viewer = words, table, deal, viewer
        self.mode = deal.options.mode
        self.names = Names(words, table.seats, self.mode)

    @property
    def totals(self) -> tuple[int, ...]:
        return (self.deal.result.standing if self.deal.result else self.deal.standing).totals

    def scores(self) -> str:
        return lines(
            *(f"{escaped(self.names.side(side))}: <b>{total}</b>" for side, total in enumerate(self.totals))
        )

    def contract(self) -> str:
        """The turned card while people bid, and then the trumps and who chose them."""
        words, deal = self.words, self.deal
        if deal.trump is not None and deal.declarer is not None:
            return words("deal-trumps", suit=deal.trump.sign, name=self.names[deal.declarer])
        turned = words("deal-turned", card=card_label(words, deal.turned), round=deal.bidding_round)
        return lines(turned, words("deal-dealer", name=self.names[deal.dealer]))

    def stakes(self) -> str | None:
        standing = self.deal.standing
        if standing.hanging_side is None or self.deal.result is not None:
            return None
        return self.words(
            "deal-hanging", points=standing.hanging, side=self.names.side(standing.hanging_side)
        )

    def stock(self) -> str | None:
        words, deal = self.words, self.deal
        if deal.bottom is None:
            return None
        turned, bottom = card_label(words, deal.turned), card_label(words, deal.bottom)
        if deal.swapped_by is None:
            return words("deal-stock", turned=turned, bottom=bottom)
        return words("deal-swapped", name=self.names[deal.swapped_by], turned=turned, bottom=bottom)

    def melds(self) -> str | None:
        """Once cards are being played, never less than one line: bella must not push the keyboard down."""
        words, deal = self.words, self.deal
        if deal.phase is not Phase.PLAY:
            return None
        told = []
        for seat, kinds in enumerate(deal.declared):
            scoring = [run for run in deal.scoring_runs if run.seat == seat]
            for run in scoring:
                cards = cards_label(words, run.cards)
                told.append(
                    words("deal-run", run=words(f"run-{run.kind}"), name=self.names[seat], cards=cards)
                )
            if kinds and not scoring:
                runs = ", ".join(words.plain(f"run-{kind}") for kind in kinds)
                told.append(words("deal-run-beaten", run=runs, name=self.names[seat]))
        bella = None if deal.bella is None else words("deal-bella", name=self.names[deal.bella])
        return lines(*told, bella or (words("deal-no-bella") if told else words("deal-no-melds")))

    def round_the_table(self) -> str | None:
        """A line for each seat, in the order that they bid or play."""
        words, deal = self.words, self.deal
        if deal.phase is Phase.BIDDING:
            first = self.mode.left_of(deal.dealer)
            bids = deal.bids[(deal.bidding_round - 1) * self.mode.seats :]
            made = {bid.seat: move_label(words, bid) for bid in bids if bid.action is Action.PASS}
        elif deal.phase is Phase.PLAY and deal.turn is not None:
            first = deal.trick[0].seat if deal.trick else deal.turn
            made = {play.seat: card_label(words, play.card) for play in deal.trick}
        else:
            return None
        seats = (self.mode.left_of(first, step) for step in range(self.mode.seats))
        return lines(*(self._seat_line(seat, made.get(seat)) for seat in seats))

    def last_trick(self) -> str | None:
        """Always two lines once cards are being played, so that nothing below it moves."""
        if self.deal.phase is not Phase.PLAY and not self.deal.tricks:
            return None
        if not self.deal.tricks:
            return self.words("deal-first-trick")
        trick = self.deal.tricks[-1]
        cards = cards_label(self.words, (play.card for play in trick.plays))
        is_final = len(self.deal.tricks) == self.mode.tricks
        return self.words(
            "deal-final-trick" if is_final else "deal-last-trick", name=self.names[trick.winner], cards=cards
        )

    def interruptions(self) -> str:
        told = [self.words(f"pause-{self.table.pause}")] if self.table.pause else []
        for vote in Vote:
            if seats := [
                seat for seat, sitter in enumerate(self.table.seats) if sitter and sitter.vote is vote
            ]:
                told.append(self.words(f"vote-{vote}", names=self.names.joined(seats)))
        return lines(*told)

    def clock(self) -> str:
        """A sentence of its own, since an app words the countdown as "in 40 seconds"."""
        words, deadline = self.words, self.table.deadline
        if deadline is None or self.deal.turn is None:
            return ""
        span = words.plain(f"turn-{self.table.setup.turn_seconds}")
        return words("deal-clock", when=countdown(deadline, words.plain("deal-clock-fallback", span=span)))

    def _seat_line(self, seat: int, made: str | None) -> str:
        name = escaped(self.names.with_mark(seat))
        if seat == self.viewer:
            name = self.words("deal-you", name=name)
        elif self.viewer is not None and self.mode.side_of(seat) == self.mode.side_of(self.viewer):
            name = self.words("deal-partner", name=name)
        if made is not None:
            return f"{name}: <b>{made}</b>"
        return f"<b>{name}</b> ◀" if seat == self.deal.turn else name
