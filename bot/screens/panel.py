"""The panel: one player's hand, and enough of the table to play from."""

from bot.rules import PRIVATE_PHASES, Action, Card, Move, Phase, SeatView
from bot.screens.app_links import AppLinks
from bot.screens.cards import answer_label, card_label, laid_out, run_label
from bot.screens.daily import attempt
from bot.screens.deal_text import DealText
from bot.screens.names import SIDE_MARKS
from bot.screens.own_score import OwnScore
from bot.screens.pauses import pause_row
from bot.screens.screen import Button, Row, Screen, in_rows_of, lines, rows
from bot.screens.table_buttons import Ask, Decide, TableButton, TakeSeat, ask_button
from bot.screens.words import Words, words_in
from bot.views.table import Decision, PanelView, Pause, Presence

_EMPTY_SLOT = "·"
_PLAYABLE = "•"
_TAPPED = "▸"


def panel(view: PanelView, app_links: AppLinks | None = None) -> Screen:
    words, table = words_in(view.language), view.table
    if view.occupant.presence is Presence.GONE:
        return Screen(words("panel-gone"), private=True)
    if table.ending is not None:
        return _finished(words, view)
    if table.put_away:
        # In the past tense, since it stays in the chat when the match goes on with a new panel.
        return Screen(words("put-away-past"), private=True)
    if view.hand is None:
        mark = SIDE_MARKS[table.setup.options.mode.side_of(view.seat)]
        return Screen(words("panel-waiting", side=mark), private=True)
    return _Panel(words, view, view.hand, app_links).screen()


def moved_panel(view: PanelView) -> Screen:
    """What stays behind when the hand has gone to the other chat. `in_private` tells where it is now."""
    words = words_in(view.language)
    if view.table.ending is not None or view.table.put_away or view.occupant.presence is Presence.GONE:
        return panel(view)
    text = words("panel-in-private" if view.in_private else "panel-in-group")
    back = ask_button(words, view.table.match_id, Ask.TO_GROUP if view.in_private else Ask.TO_PRIVATE)
    return Screen(text, [[back]], private=True)


def _finished(words: Words, view: PanelView) -> Screen:
    table = view.table
    if table.day is not None:
        return attempt.finished(words, table, table.day)
    if table.deal is None:
        return Screen(words(f"ending-{table.ending}"), private=True)
    text = lines(words("panel-finished"), DealText(words, table, table.deal).scores())
    return Screen(text, [[ask_button(words, table.match_id, Ask.REMATCH, "primary")]], private=True)


class _Panel:
    """What matters most is nearest the cards. In play the rows keep their number, so no card slides."""

    def __init__(self, words: Words, view: PanelView, hand: SeatView, app_links: AppLinks | None) -> None:
        self.words, self.view, self.hand, self.app_links = words, view, hand, app_links
        self.table, self.deal = view.table, hand.public
        self.text = DealText(words, view.table, hand.public, view.seat)
        self.score = OwnScore(self.text, view.seat)
        self.is_present = view.occupant.presence is Presence.PRESENT
        self.moves_itself, self.decisions = view.moves_itself, view.decisions
        self.legal = [decision.move for decision in self.decisions]
        self.bella_card = view.bella_card if self.legal else None

    def screen(self) -> Screen:
        score = attempt.progress(self.words, self.table) if self.table.day else self.score.totals()
        top = lines(self.text.phrase(), score, self.score.hanging())
        body = lines(top, *self._table_lines(), self._status())
        if self.bella_card is not None:
            below = [self._bella_answers()]
        else:
            below = [self._answers(), *(self._rows_of_tools() if self.is_present else [])]
        return Screen(body, rows(*self._cards(), *below), private=True)

    def _table_lines(self) -> list[str | None]:
        text, deal = self.text, self.deal
        tricks = text.last_trick(self.view.tricks_shown)
        if deal.result is not None:
            return [tricks]
        if deal.phase in PRIVATE_PHASES:
            return [text.stock(), text.contract(), self._question()]
        if deal.phase is Phase.BIDDING:
            return [self._previous_deal(), text.contract(), text.passes()]
        known = lines(text.stock(), text.melds()) or text.turned()
        return [known, tricks or self._previous_deal(), text.contract(), text.round_the_table()]

    def _status(self) -> str | None:
        words, deal = self.words, self.deal
        if not self.is_present:
            return lines(self.text.pause(), words("panel-kept"))
        if self.table.pause is not None:
            return self.text.pause()
        if deal.result is not None:
            return lines(f"<b>{self.score.outcome(deal.result)}</b>", self.score.written(deal.result))
        if self.bella_card is not None:
            return words("panel-bella", card=card_label(words, self.bella_card))
        if deal.phase in PRIVATE_PHASES:
            if self.moves_itself:
                return words("panel-declares-itself")
            return words(f"panel-question-{deal.phase}" if self.legal else "deal-question-open")
        if len(deal.tricks) == self.text.mode.tricks - 1:
            return words("panel-last-trick")
        chosen = None if self.view.chosen_card is None else card_label(words, self.view.chosen_card)
        if self.moves_itself:
            return words("panel-plays-chosen", card=chosen) if chosen else words("panel-plays-itself")
        if not self.legal:
            # A panel that is redrawn only now and then would name the wrong player most of the time.
            turn = self.text.turn() if self.table.keeps_up else words("panel-others-turn")
            return lines(chosen and words("panel-chosen", card=chosen), turn)
        return " · ".join(filter(None, (self._call_to_move(), self.text.clock())))

    def _call_to_move(self) -> str:
        if self.deal.phase is Phase.PLAY:
            return self.words("panel-your-turn")
        may_pass = any(move.action is Action.PASS for move in self.legal)
        return self.words("panel-your-bid" if may_pass else "panel-must-bid")

    def _previous_deal(self) -> str | None:
        """Someone who plays in the group may not scroll to the sheet."""
        line = self.table.previous
        return None if line is None or self.view.in_private else self.score.previous(line)

    def _question(self) -> str | None:
        words, deal = self.words, self.deal
        if not self.legal:
            return None
        if deal.phase is Phase.SEVEN:
            return words("panel-seven", suit=deal.turned.suit.sign, card=card_label(words, deal.turned))
        runs = words("panel-runs", runs=lines(*(run_label(words, run) for run in self.hand.runs)))
        return lines(runs, words("panel-debertz") if self.hand.holds_debertz else None)

    def _cards(self) -> list[Row]:
        hand, order = self.hand, self.view.occupant.player.preferences.card_order
        held = {decision.move.card: decision for decision in self.view.card_decisions}
        slots = [self._slot(card, held.get(card)) for card in laid_out(hand, order)]
        return in_rows_of(4 if len(slots) == 8 else 3, slots) if hand.hand else []

    def _slot(self, card: Card, decision: Decision | None) -> Button:
        if decision is None:
            return TableButton(self.table.match_id, Ask.EMPTY_SLOT).button(_EMPTY_SLOT)
        label = card_label(self.words, card)
        if card == self.bella_card:
            return self._decide(decision, _TAPPED + label, "primary")
        if decision.move in self.legal and self.bella_card is None:
            return self._decide(decision, _PLAYABLE + label, "success")
        return self._decide(decision, label)

    def _answers(self) -> Row:
        if not self.is_present:
            back = TakeSeat(self.table.match_id, self.view.seat)
            return [back.button(self.words.plain("button-take-back"), "primary")]
        answers = [decision for decision in self.decisions if decision.move.card is None]
        answers.sort(key=lambda decision: decision.move.action is Action.PASS)
        return [self._decide(decision, *self._answer_label(decision.move)) for decision in answers]

    def _answer_label(self, move: Move) -> tuple[str, str | None]:
        is_green = move.action in (Action.TRUMP, Action.DECLARE, Action.SWAP)
        return answer_label(self.words, move, self.deal.bidding_round), "success" if is_green else None

    def _bella_answers(self) -> Row:
        announced, quiet = self.decisions
        return [
            self._decide(announced, self.words.plain("button-declare"), "success"),
            self._decide(quiet, self.words.plain("button-withhold")),
        ]

    def _rows_of_tools(self) -> list[Row]:
        words, match = self.words, self.table.match_id
        if self.table.pause not in (None, Pause.UNREACHABLE):
            return [pause_row(words, match, is_awaited=not self.view.occupant.ready), self._way_to_app()]
        # In a group these buttons are on the board.
        last_row = [ask_button(words, match, Ask.PAUSE), *self._way_to_app()] if self.view.in_private else []
        return [self._tools(), last_row]

    def _way_to_app(self) -> Row:
        if self.app_links is None or not self.view.in_private:
            return []
        return [self.app_links.button(self.words.plain("tool-open-app"), self.table.key, private=True)]

    def _tools(self) -> Row:
        """Three fit a phone's row."""
        words, match = self.words, self.table.match_id
        aids = [Ask.RANKS, *([Ask.HINT] if self.view.hints else []), Ask.SCORE]
        buttons = [ask_button(words, match, ask) for ask in aids]
        if self.table.private:
            return buttons
        if self.view.in_private:
            return [*buttons[:2], TableButton(match, Ask.TO_GROUP).button(words.plain("tool-to-group"))]
        return [*buttons[:2], TableButton(match, Ask.TO_PRIVATE).button(words.plain("tool-to-private"))]

    def _decide(self, decision: Decision, label: str, style: str | None = None) -> Button:
        return Decide.of(self.table.match_id, decision).button(label, style)
