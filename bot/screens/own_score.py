"""The score and a deal's result from one seat: "we" and "they" in pairs, and otherwise "you" and names."""

from bot.rules import DealResult, Outcome
from bot.screens.deal_text import DealText
from bot.screens.screen import lines
from bot.screens.widths import packed
from bot.screens.words import Html, escaped, signed
from bot.views.table import DealLine


class OwnScore:
    def __init__(self, text: DealText, seat: int) -> None:
        self.text, self.words, self.mode = text, text.words, text.mode
        self.own = self.mode.side_of(seat)
        self.in_pairs = self.mode.sides < self.mode.seats
        self.sides = [(self.own + step) % self.mode.sides for step in range(self.mode.sides)]
        """One's own first, and then round the table."""

    def totals(self) -> str:
        words, totals = self.words, self.text.totals
        target = words("panel-target", target=self.text.deal.options.target)
        own, *others = (totals[side] for side in self.sides)
        if self.in_pairs:
            return packed([words("panel-we-they", we=own, they=others[0]), target])
        named = (f"{escaped(self.text.names[side])} {totals[side]}" for side in self.sides[1:])
        return packed([words("panel-own-total", total=own), *named, target])

    def hanging(self) -> str | None:
        deal = self.text.deal
        if deal.standing.hanging_side is None or deal.result is not None:
            return None
        return self._about("panel-hanging", deal.standing.hanging_side, points=deal.standing.hanging)

    def outcome(self, result: DealResult | DealLine) -> Html:
        if result.declarer is None:
            return self.words("panel-deal-redeal")
        if isinstance(result, DealResult) and result.standing.debertz_side is not None:
            return self._about("panel-deal-debertz", result.standing.debertz_side)
        return self._about(f"panel-deal-{result.outcome}", self.mode.side_of(result.declarer))

    def written(self, result: DealResult | DealLine) -> str | None:
        if result.outcome in (Outcome.REDEAL, Outcome.DEBERTZ):
            return None
        own, *others = (result.written[side] for side in self.sides)
        if self.in_pairs:
            return self.words("panel-written", we=signed(own), they=signed(others[0]))
        gains = (
            f"{escaped(self.text.name(side))} {signed(result.written[side])}"
            for side in self.sides
            if result.written[side]
        )
        return packed(gains)

    def previous(self, line: DealLine) -> str:
        if line.outcome is Outcome.REDEAL:
            return self.words("panel-previous-redeal")
        heading = self.words("panel-previous")
        return lines(packed([heading, self.outcome(line)], " "), self.written(line))

    def _about(self, key: str, side: int, **arguments: int) -> Html:
        ours, theirs = ("we", "they") if self.in_pairs else ("you", "other")
        who = ours if side == self.own else theirs
        return self.words(key, who=who, name=self.text.names[side], **arguments)
