"""The panel: one player's hand, and enough of the table to play from."""

from bot.rules import PRIVATE_PHASES, Action, Card, Move, Outcome, Phase, SeatView
from bot.screens.board import vote_row
from bot.screens.cards import arranged, card_label, run_label
from bot.screens.deal_text import DealText
from bot.screens.names import SIDE_MARKS
from bot.screens.screen import Button, Row, Screen, in_rows_of, lines, paragraphs, rows
from bot.screens.table_buttons import Ask, Decide, TableButton, TakeSeat, ask_button
from bot.screens.words import Words, words_in
from bot.views.table import Decision, PanelView, Presence

_EMPTY_SLOT = "·"
_PLAYABLE = "•"


def panel(view: PanelView) -> Screen:
    words, table = words_in(view.language), view.table
    if view.occupant.presence is Presence.GONE:
        return Screen(words("panel-gone"), private=True)
    if table.ending is not None:
        return _finished(words, view)
    if view.hand is None:
        mark = SIDE_MARKS[table.setup.options.mode.side_of(view.seat)]
        return Screen(words("panel-waiting", side=mark), private=True)
    return _Panel(words, view, view.hand).screen()


def moved_panel(view: PanelView) -> Screen:
    """What stays behind when the hand has gone to the other chat. `in_private` tells where it is now."""
    words = words_in(view.language)
    if view.table.ending is not None or view.occupant.presence is Presence.GONE:
        return panel(view)
    text = words("panel-in-private" if view.in_private else "panel-in-group")
    back = ask_button(words, view.table.match_id, Ask.TO_GROUP if view.in_private else Ask.TO_PRIVATE)
    return Screen(text, [[back]], private=True)


def _finished(words: Words, view: PanelView) -> Screen:
    table = view.table
    if table.deal is None:
        return Screen(words(f"ending-{table.ending}"), private=True)
    text = lines(words("panel-finished"), DealText(words, table, table.deal).scores())
    return Screen(text, [[ask_button(words, table.match_id, Ask.REMATCH, "primary")]], private=True)


class _Panel:
    """While cards are played, the lines and rows keep their number, so nothing slides under a thumb."""

    def __init__(self, words: Words, view: PanelView, hand: SeatView) -> None:
        self.words, self.view, self.hand = words, view, hand
        self.table, self.deal = view.table, hand.public
        self.text = DealText(words, view.table, hand.public, view.seat)
        self.is_present = view.occupant.presence is Presence.PRESENT
        self.legal = hand.legal if self.is_present else ()

    def screen(self) -> Screen:
        text = self.text
        contract = lines(text.contract(), text.stakes(), text.stock(), text.melds())
        # The clock and a vote come and go, so each takes the place of a blank line.
        parts = (
            lines(self._heading(), self._score()),
            text.clock() if self.legal else "",
            paragraphs(self._previous_deal(), contract),
            text.interruptions(),
            paragraphs(text.round_the_table() or self._question(), text.last_trick()),
        )
        body = "\n".join(parts).rstrip()
        answers = self._bella_answers() or self._answers()
        asks_bella = self.view.bella_card is not None and self.is_present
        tools = [] if asks_bella else vote_row(self.words, self.table) or self._tools()
        return Screen(body, rows(*self._cards(), answers, tools), private=True)

    def _heading(self) -> str:
        words, deal = self.words, self.deal
        if not self.is_present:
            return words("panel-kept")
        if self.view.bella_card is not None:
            return words("panel-bella", card=card_label(words, self.view.bella_card))
        if deal.result is not None:
            return words(f"panel-deal-{deal.result.outcome}")
        if deal.phase in PRIVATE_PHASES:
            return words(f"panel-question-{deal.phase}" if self.legal else "panel-draw")
        if deal.turn is not None and deal.turn != self.view.seat:
            return words("panel-their-turn", name=self.text.names[deal.turn])
        if deal.phase is Phase.PLAY:
            return words("panel-your-turn")
        may_pass = any(move.action is Action.PASS for move in self.legal)
        return words("panel-your-bid" if may_pass else "panel-must-bid")

    def _score(self) -> str:
        key = "panel-score-alone" if self.text.mode.sides > 2 else "panel-score"
        return self.words(key, score=self._by_side(self.text.totals), target=self.deal.options.target)

    def _by_side(self, numbers: tuple[int, ...]) -> str:
        mode = self.text.mode
        if mode.sides == mode.seats:
            return "  ".join(f"{SIDE_MARKS[side]}{number}" for side, number in enumerate(numbers))
        own = mode.side_of(self.view.seat)
        return self.words.plain("panel-we-they", we=numbers[own], they=numbers[1 - own])

    def _previous_deal(self) -> str | None:
        """Someone who plays in the group may not scroll to the sheet."""
        line = self.table.previous
        if self.deal.result is not None and self.deal.result.outcome is not Outcome.REDEAL:
            return self.words("panel-written", score=self._by_side(self.deal.result.written))
        if line is None or self.deal.phase is not Phase.BIDDING or self.view.in_private:
            return None
        if line.outcome is Outcome.REDEAL:
            return self.words("panel-previous-redeal")
        outcome = self.words(f"outcome-{line.outcome}")
        return self.words("panel-previous", outcome=outcome, score=self._by_side(line.written))

    def _question(self) -> str | None:
        words, deal = self.words, self.deal
        if deal.phase not in PRIVATE_PHASES:
            return None
        if not self.legal:
            return words("deal-question-open")
        if deal.phase is Phase.SEVEN:
            return words("panel-seven", suit=deal.turned.suit.sign, card=card_label(words, deal.turned))
        return words("panel-runs", runs=lines(*(run_label(words, run) for run in self.hand.runs)))

    def _cards(self) -> list[Row]:
        hand, order = self.hand, self.view.occupant.player.preferences.card_order
        # While people bid, the turned suit is laid out as the trumps that it may become.
        first = (
            self.deal.trump
            if self.deal.trump is not None or self.deal.bidding_round == 2
            else self.deal.turned.suit
        )
        slots = [self._slot(card) for card in arranged(hand.hand + hand.played, first, order)]
        return in_rows_of(4 if len(slots) == 8 else 3, slots) if hand.hand else []

    def _slot(self, card: Card) -> Button:
        if card not in self.hand.hand:
            return TableButton(self.table.match_id, Ask.EMPTY_SLOT).button(_EMPTY_SLOT)
        move, label = Move.play(self.view.seat, card), card_label(self.words, card)
        if move in self.legal:
            return self._decide(move, len(self.hand.played), _PLAYABLE + label, "success")
        return self._decide(move, len(self.hand.played), label)

    def _answers(self) -> Row:
        if not self.is_present:
            back = TakeSeat(self.table.match_id, self.view.seat)
            return [back.button(self.words.plain("button-take-back"), "primary")]
        step = (
            sum(bid.seat == self.view.seat for bid in self.deal.bids)
            if self.deal.phase is Phase.BIDDING
            else 0
        )
        moves = sorted(
            (move for move in self.legal if move.card is None), key=lambda move: move.action is Action.PASS
        )
        return [self._decide(move, step, *self._answer_label(move)) for move in moves]

    def _answer_label(self, move: Move) -> tuple[str, str | None]:
        if move.suit is None:
            style = "success" if move.action in (Action.DECLARE, Action.SWAP) else None
            return self.words.plain(f"button-{move.action}"), style
        if self.deal.bidding_round == 2:
            return move.suit.sign, "success"
        return self.words.plain("button-take", suit=move.suit.sign), "success"

    def _bella_answers(self) -> Row:
        card, step, words = self.view.bella_card, len(self.hand.played), self.words
        if card is None or not self.is_present:
            return []
        announced, quiet = (Move.play(self.view.seat, card, bella) for bella in (True, False))
        return [
            self._decide(announced, step, words.plain("button-declare"), "success", bella_answered=True),
            self._decide(quiet, step, words.plain("button-withhold"), bella_answered=True),
        ]

    def _tools(self) -> Row:
        asks = [Ask.RANKS, *([Ask.HINT] if self.view.hints else [])]
        if not self.table.private:
            asks.append(Ask.TO_GROUP if self.view.in_private else Ask.TO_PRIVATE)
        elif self.table.deal_number > 1:
            asks.append(Ask.SCORE)
        return [ask_button(self.words, self.table.match_id, ask) for ask in asks]

    def _decide(
        self, move: Move, step: int, label: str, style: str | None = None, bella_answered: bool = False
    ) -> Button:
        decision = Decision(self.table.deal_number, step, move, bella_answered)
        return Decide.of(self.table.match_id, decision).button(label, style)
