"""A deal of a finished match with every card open: the hands and bids, each trick in turn, and the sheet."""

from collections.abc import Callable, Sequence

from bot.rules import Card, Outcome, Play, public_view
from bot.rules.runs import find_runs
from bot.screens import sheet
from bot.screens.button_data import ButtonData
from bot.screens.cards import arranged, card_label, cards_label, move_label
from bot.screens.deal_text import DealText
from bot.screens.history.buttons import OpenDeal, OpenMatch, OpenReview, review_at
from bot.screens.history.match import DEALS_ON_A_PAGE
from bot.screens.names import Names
from bot.screens.screen import Screen, in_rows_of, lines, paragraphs, rows
from bot.screens.words import Words, escaped
from bot.views.history import DealReplay

_STEPS_IN_A_ROW = 6


def deal_step(words: Words, view: DealReplay, step: int, at: str) -> Screen:
    match = view.table.match_id
    page = turning_pages(words, view, step, lambda other: OpenDeal(match, view.number, other, at))
    neighbours = [
        OpenDeal(match, number, 0, at).button(words.plain(key, number=number))
        for key, number in (("replay-previous", view.number - 1), ("replay-next", view.number + 1))
        if 1 <= number <= view.table.deal_number
    ]
    place, at = review_at(at)
    back = [
        OpenMatch(match, (view.number - 1) // DEALS_ON_A_PAGE, at).button(words.plain("replay-to-match")),
        None if place is None else OpenReview(match, place, at).button(words.plain("replay-to-review")),
    ]
    return Screen(page.text, rows(*page.keyboard, neighbours, back))


def turning_pages(words: Words, view: DealReplay, step: int, to: Callable[[int], ButtonData]) -> Screen:
    """One step, with buttons to the others. Step 0 is the hands, and a step past the last is the first."""
    deal = view.deal
    tricks = [trick.plays for trick in deal.tricks] + ([deal.trick] if deal.trick else [])
    steps = 1 + len(tricks) + bool(tricks and deal.result)
    step = step if 0 <= step < steps else 0
    pages = _Pages(words, view, tricks, _moves_shown(view, tricks, step))
    text = pages.opening() if step == 0 else pages.trick(step) if step <= len(tricks) else pages.sheet()
    labels = ["🃏", *map(str, range(1, len(tricks) + 1)), "Σ"][:steps]
    jumps = [to(n).button(f"· {label} ·" if n == step else label) for n, label in enumerate(labels)]
    turning = [to((step - 1) % steps).button("◀"), to((step + 1) % steps).button("▶")]
    return Screen(text, [turning, *in_rows_of(_STEPS_IN_A_ROW, jumps)] if tricks else [])


def _moves_shown(view: DealReplay, tricks: Sequence[Sequence[Play]], step: int) -> int:
    """How far into the deal a step is, since a seat may have changed hands on the way."""
    cards = [move.card for move in view.deal.moves]
    if step > len(tricks):
        return len(cards)
    return cards.index(tricks[step - 1][-1].card) + 1 if step else 0


class _Pages:
    def __init__(self, words: Words, view: DealReplay, tricks: Sequence[Sequence[Play]], moves: int) -> None:
        self.words, self.number, self.deal, self.tricks = words, view.number, view.deal, tricks
        self.view, self.table = view, view.table_after(moves)._replace(deal_number=view.number)
        self.public = public_view(view.deal)
        self.text = DealText(words, self.table, self.public)
        self.names, self.mode = self.text.names, view.deal.options.mode

    def opening(self) -> str:
        words, deal = self.words, self.deal
        heading = words(
            "replay-heading",
            number=self.number,
            dealer=self.names[deal.dealer],
            turned=card_label(words, deal.layout.turned),
        )
        hands = []
        for seat in range(self.mode.seats):
            draw = f" + {self._cards(deal.layout.draws[seat])}" if deal.trump is not None else ""
            hands += [self._name(seat), self._cards(deal.layout.hands[seat]) + draw]
        bids = [
            f"{escaped(self._names_after(made)[bid.seat])}: {move_label(words, bid)}"
            for made, bid in enumerate(self.public.bids, 1)
        ]
        outcome = words(f"replay-outcome-{deal.result.outcome}" if deal.result else "replay-unfinished")
        is_debertz = deal.result is not None and deal.result.outcome is Outcome.DEBERTZ
        return paragraphs(
            lines(heading, self.text.stakes()),
            lines(*hands),
            lines(*self._handovers()),
            lines(words("replay-bids"), *bids) if bids else None,
            lines(self.text.stock(), *([self.text.debertz()] if is_debertz else self._melds())),
            outcome,
        )

    def trick(self, number: int) -> str:
        words, deal = self.words, self.deal
        assert deal.trump is not None
        announced = {move.card: move for move in deal.moves if move.card is not None}
        plays = [
            f"{self._name(play.seat)}: <b>{move_label(words, announced[play.card])}</b>"
            for play in self.tricks[number - 1]
        ]
        taken = words("replay-unfinished")
        if number <= len(deal.tricks):
            trick = deal.tricks[number - 1]
            key = "replay-taken-last" if number == self.mode.tricks else "replay-taken"
            taken = words(key, name=self.names[trick.winner], points=trick.points(deal.trump))
        left = [
            f"{self._name(seat)}\n{self._cards(cards)}"
            for seat in range(self.mode.seats)
            if (cards := self._held_after(number, seat))
        ]
        return paragraphs(
            lines(words("replay-trick", deal=self.number, number=number), self.text.contract()),
            lines(*plays, taken),
            lines(words("replay-left"), *left) if left else None,
        )

    def sheet(self) -> str:
        return sheet.deal_sheet(self.words, self.table, self.public, with_tricks=False).text

    def _handovers(self) -> list[str]:
        first, last = self.table.seats, self.view.table.seats
        names = self._names_after(len(self.deal.moves))
        return [
            self.words("replay-handover", before=self.names[seat], after=names[seat])
            for seat, (before, after) in enumerate(zip(first, last, strict=True))
            if (before and before.player) != (after and after.player)
        ]

    def _names_after(self, moves: int) -> Names:
        return Names(self.words, self.view.table_after(moves).seats, self.mode)

    def _melds(self) -> list[str]:
        """Every run that was held, with what became of it."""
        words, deal, told = self.words, self.deal, []
        if deal.trump is None:
            return []
        for seat in range(self.mode.seats):
            for run in find_runs(seat, self._held_after(0, seat)):
                fate = (
                    "scored" if run in deal.scoring_runs else "beaten" if run in deal.declared else "withheld"
                )
                kind, cards = words(f"run-{run.kind}"), cards_label(words, run.cards)
                told.append(words(f"replay-run-{fate}", run=kind, name=self.names[seat], cards=cards))
        if deal.bella is not None:
            told.append(words("deal-bella", name=self.names[deal.bella]))
        return [*told] or [words("deal-no-melds")]

    def _held_after(self, tricks: int, seat: int) -> list[Card]:
        later = (play.card for plays in self.tricks[tricks:] for play in plays if play.seat == seat)
        return [*self.deal.hands[seat], *later]

    def _name(self, seat: int) -> str:
        return escaped(self.names.with_mark(seat))

    def _cards(self, cards: Sequence[Card]) -> str:
        return cards_label(self.words, arranged(cards, self.deal.trump))
