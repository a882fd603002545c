"""The lines about a deal that the board, the panels, the sheets and the history share."""

from datetime import datetime

from bot.rules import Action, Phase, Play, PublicView, Trick
from bot.screens.cards import card_label, cards_label, move_label
from bot.screens.names import Names
from bot.screens.screen import lines
from bot.screens.widths import packed
from bot.screens.words import Html, Words, escaped
from bot.views.table import TableView, Vote

WINNER = "✓"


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

    def name(self, seat: int) -> str:
        """Plain text, and "you" for the viewer."""
        return self.words.plain("name-you") if seat == self.viewer else self.names[seat]

    def side_totals(self, totals: tuple[int, ...], *, mentioning: bool = False) -> list[str]:
        named = self.names.mention_side if mentioning else lambda side: escaped(self.names.side(side))
        return [f"{named(side)}: <b>{total}</b>" for side, total in enumerate(totals)]

    def scores(self) -> str:
        return lines(*self.side_totals(self.totals))

    def contract(self) -> str:
        """The turned card while people bid, and then the trumps and who chose them."""
        words, deal = self.words, self.deal
        if deal.trump is not None and deal.declarer is not None:
            key = "deal-trumps-yours" if deal.declarer == self.viewer else "deal-trumps"
            return words(key, suit=deal.trump.sign, name=self.names[deal.declarer])
        key = "deal-dealer-you" if deal.dealer == self.viewer else "deal-dealer"
        dealer = words(key, name=self.names[deal.dealer])
        return lines(
            words("deal-dealer-forced", dealer=dealer) if deal.forced_bid else dealer,
            words("deal-turned", card=card_label(words, deal.turned), round=deal.bidding_round),
        )

    def turned(self) -> str:
        """With four players the turned card ends in the dealer's hand, so the two go together."""
        key = "deal-turned-by-you" if self.deal.dealer == self.viewer else "deal-turned-by"
        return self.words(
            key, card=card_label(self.words, self.deal.turned), name=self.names[self.deal.dealer]
        )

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
        swap = words("deal-swapped", name=self.names[deal.swapped_by], turned=turned)
        return packed([swap, words("deal-bottom", bottom=bottom)])

    def melds(self) -> str | None:
        """A run goes by its top card. One that was beaten is news only until the first trick is taken."""
        words, deal = self.words, self.deal
        if deal.phase is not Phase.PLAY:
            return None
        told = [
            words(
                "deal-run",
                run=words(f"run-{run.kind}"),
                top=card_label(words, run.top),
                name=self.name(run.seat),
            )
            for run in deal.scoring_runs
        ]
        scorers = {run.seat for run in deal.scoring_runs}
        for seat, kinds in enumerate(deal.declared):
            if kinds and seat not in scorers and not deal.tricks:
                runs = ", ".join(words.plain(f"run-{kind}") for kind in kinds)
                told.append(words("deal-run-beaten", run=runs, name=self.name(seat)))
        if deal.bella is not None:
            told.append(words("deal-bella", name=self.name(deal.bella)))
        return packed(told) or None

    def debertz(self) -> Html:
        runs = self.deal.scoring_runs
        cards = cards_label(self.words, sorted((card for run in runs for card in run.cards), reverse=True))
        return self.words("deal-debertz", name=self.names.with_mark(runs[0].seat), cards=cards)

    def round_the_table(self) -> str | None:
        """Who has passed in this round, or the cards of the open trick in a column."""
        if self.deal.phase is Phase.BIDDING:
            return self.passes()
        return lines(*map(self._in_column, self.deal.trick)) or None

    def passes(self) -> str | None:
        bids = self.deal.bids[(self.deal.bidding_round - 1) * self.mode.seats :]
        names = [self._with_role(bid.seat) for bid in bids if bid.action is Action.PASS]
        if not names:
            return None
        return packed([f"{move_label(self.words, bids[0]).capitalize()}: {names[0]}", *names[1:]], ", ")

    def named_card(self, play: Play) -> str:
        return f"{card_label(self.words, play.card)} {escaped(self.name(play.seat))}"

    def taken_cards(self, trick: Trick) -> list[str]:
        return [
            f"{WINNER if play.seat == trick.winner else ''}{self.named_card(play)}" for play in trick.plays
        ]

    def trick(self, number: int) -> str:
        """A finished trick, counted from 1."""
        first, *others = self.taken_cards(self.deal.tricks[number - 1])
        return packed([f"{self.words('deal-trick', number=number)} {first}", *others], ", ")

    def last_trick(self, count: int = 1) -> str | None:
        """The latest `count` finished tricks, oldest first."""
        finished = len(self.deal.tricks)
        return lines(*map(self.trick, range(max(0, finished - count) + 1, finished + 1))) or None

    def turn(self) -> str | None:
        if self.deal.turn is None:
            return None
        key = "deal-their-bid" if self.deal.phase is Phase.BIDDING else "deal-their-turn"
        return self.words(key, name=self.names[self.deal.turn])

    def phrase(self) -> str | None:
        """Only the latest of those said in the app, so that it never takes more than a line."""
        said = [
            (occupant.phrase_at, seat, occupant.phrase)
            for seat, occupant in enumerate(self.table.seats)
            if occupant and occupant.phrase
        ]
        if not said:
            return None
        _, seat, phrase = max(said)
        return self.words("deal-phrase", name=self.names[seat], phrase=self.words(f"phrase-{phrase}"))

    def pause(self) -> str | None:
        return self.words(f"pause-{self.table.pause}") if self.table.pause else None

    def interruptions(self) -> str:
        told = [self.pause()]
        for vote in Vote:
            if seats := [
                seat for seat, sitter in enumerate(self.table.seats) if sitter and sitter.vote is vote
            ]:
                told.append(self.words(f"vote-{vote.replace('_', '-')}", names=self.names.joined(seats)))
        return lines(*told)

    def clock(self) -> str:
        """It stays out of sentences: an app words it in the phone's language, and later in the past."""
        deadline = self.table.deadline
        if deadline is None or self.deal.turn is None:
            return ""
        return f"⏱ {countdown(deadline, self.words.plain(f'turn-{self.table.setup.turn_seconds}'))}"

    def _in_column(self, play: Play) -> str:
        return f"<b>{card_label(self.words, play.card)}</b> {self._with_role(play.seat)}"

    def _with_role(self, seat: int) -> str:
        side_of, viewer = self.mode.side_of, self.viewer
        if viewer is not None and seat != viewer and side_of(seat) == side_of(viewer):
            return self.words("deal-partner", name=self.names[seat])
        return escaped(self.name(seat))
