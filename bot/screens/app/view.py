"""All that one person sees of a table.

It follows from the table alone, and never from the time: a view that changed by itself would be sent with
the next change of any kind, and so give away a private answer. Only the clock runs, and it is kept apart.
"""

from datetime import datetime
from typing import NamedTuple

from bot.rules import PRIVATE_PHASES, Phase
from bot.screens import setup
from bot.screens.app.deal import deal_frame, hand_frame
from bot.screens.app.parts import Json, bare, millis, unmarked
from bot.screens.app.prompts import Prompts
from bot.screens.app.sheets import final_frame, sheet_frame
from bot.screens.cards import card_label
from bot.screens.daily.parts import title as daily_title
from bot.screens.deal_text import DealText
from bot.screens.evening import HELD
from bot.screens.names import SIDE_MARKS, Names, player_name
from bot.screens.own_score import OwnScore
from bot.screens.words import words_in
from bot.views.app import SETTINGS, Reader, SceneView
from bot.views.day import DAILY_DEALS
from bot.views.table import Occupant, PanelView, Phrase, Presence

_OFFERED = [phrase for phrase in Phrase if phrase is not Phrase.PLAY_ON]


class Countdown(NamedTuple):
    seat: int
    until: datetime
    seconds: float

    def frame(self) -> Json:
        return {"seat": self.seat, "until": millis(self.until), "span": round(self.seconds * 1000)}


def countdown(scene: SceneView, reader: Reader) -> Countdown | None:
    table = scene.table
    if table.ending is not None or table.deal is None:
        return None
    if reader.panel is not None and reader.answer_by is not None:
        return Countdown(reader.panel.seat, reader.answer_by, reader.answer_seconds)
    if table.deal.turn is None or table.deadline is None:
        return None
    return Countdown(table.deal.turn, table.deadline, table.setup.turn_seconds)


class Stage:
    """A scene in one language. What is the same for all its readers is drawn once."""

    def __init__(self, scene: SceneView, language: str) -> None:
        self.scene, self.table = scene, scene.table
        self.words = words = words_in(language)
        table = scene.table
        self.mode = table.setup.options.mode
        self.text = table.deal and DealText(words, table, table.deal)
        self.names = self.text.names if self.text else Names(words, table.seats, self.mode)
        self._phrases = [{"phrase": phrase, "text": words.plain(f"phrase-{phrase}")} for phrase in _OFFERED]
        self._shared: Json = {
            "type": "view",
            "key": table.key,
            "language": language,
            "stage": "ended" if table.ending else "play" if table.deal else "lobby",
            "title": self._title(),
            "rules": unmarked(setup.summary(words, table.setup)).splitlines(),
            "target": table.setup.options.target,
            "deals": table.day and DAILY_DEALS,
            "seats": [self._seat(seat, occupant) for seat, occupant in enumerate(table.seats)],
            "deal": self.text and deal_frame(self.text, table.deal_number),
            "sheet": scene.finished
            and sheet_frame(words, scene.finished, stands_alone=table.day is not None),
        }

    def view(self, reader: Reader) -> Json:
        """Without its number, its time and its clock."""
        words, table, panel = self.words, self.table, reader.panel
        prompts = Prompts(words, self.scene, reader)
        may_speak = panel is not None and table.ending is None and not table.put_away
        return self._shared | {
            "settings": {name: getattr(reader.preferences, name) for name in SETTINGS},
            "me": panel and panel.seat,
            "sides": [self._side(side, panel) for side in range(self.mode.sides)],
            "hand": panel and hand_frame(words, panel),
            "status": unmarked(self._status(panel) or ""),
            "prompts": prompts.standing(),
            "menu": prompts.menu(),
            "phrases": self._phrases if may_speak else [],
            "final": final_frame(words, self.scene, reader),
        }

    def _title(self) -> str:
        words, table = self.words, self.table
        if table.day is not None:
            return unmarked(daily_title(words, table.day)).removeprefix("📅 ")
        title = unmarked(setup.title(words, table.setup)).removeprefix("🃏 ")
        number = unmarked(words("table-number", number=table.number))
        return f"{number} · {title}" if table.number > 1 else title

    def _seat(self, seat: int, occupant: Occupant | None) -> Json:
        name, kind, said = self.names[seat], "person", None
        if occupant is None:
            name, kind = (bare(name), "computer") if self.text else (self._free_seat(seat), "free")
        elif occupant.presence is not Presence.PRESENT:
            name, kind = bare(name), "kept"
        if occupant is not None and occupant.phrase and occupant.phrase_at:
            said = {"text": self.words.plain(f"phrase-{occupant.phrase}"), "at": millis(occupant.phrase_at)}
        return {"name": name, "side": self.mode.side_of(seat), "kind": kind, "said": said}

    def _free_seat(self, seat: int) -> str:
        owners = (player_name(self.words, hold.player) for hold in self.table.holds if hold.seat == seat)
        return next((f"{HELD} {owner}" for owner in owners), self.words.plain("app-free-seat"))

    def _side(self, side: int, panel: PanelView | None) -> Json:
        is_own = panel is not None and self.mode.side_of(panel.seat) == side
        if panel is not None and self.mode.sides < self.mode.seats:
            label = self.words.plain("app-we" if is_own else "app-they")
        elif is_own:
            label = self.words.plain("app-you")
        else:
            label = ", ".join(self._shared["seats"][seat]["name"] for seat in self.mode.seats_of(side))
        return {"mark": SIDE_MARKS[side], "label": label, "total": self.text.totals[side] if self.text else 0}

    def _status(self, panel: PanelView | None) -> str | None:
        words, text = self.words, self.text
        if text is None or self.table.ending is not None or self.table.put_away:
            return None
        if self.table.pause is not None:
            return text.pause()
        if text.deal.result is not None:
            return panel and OwnScore(text, panel.seat).outcome(text.deal.result)
        if panel is not None and panel.decisions:
            return self._question(text, panel)
        if text.deal.phase in PRIVATE_PHASES:
            return words("panel-declares-itself" if panel and panel.moves_itself else "deal-question-open")
        if len(text.deal.tricks) == self.mode.tricks - 1:
            return words("panel-last-trick")
        if panel is None or not panel.moves_itself:
            return text.turn()
        if panel.chosen_card is None:
            return words("panel-plays-itself")
        return words("app-plays-chosen", card=card_label(words, panel.chosen_card))

    def _question(self, text: DealText, panel: PanelView) -> str:
        words, deal = self.words, text.deal
        if deal.phase is Phase.SEVEN:
            return words("app-seven", suit=deal.turned.suit.sign, card=card_label(words, deal.turned))
        if deal.phase is Phase.BIDDING:
            may_pass = any(decision.move.suit is None for decision in panel.decisions)
            return words("panel-your-bid" if may_pass else "panel-must-bid")
        if deal.phase is Phase.RUNS and panel.hand is not None and panel.hand.holds_debertz:
            return words("panel-debertz")
        return words("panel-question-runs" if deal.phase is Phase.RUNS else "panel-your-turn")
