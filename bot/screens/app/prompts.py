"""What stands at a table beside the play, and what a player can do about it."""

from collections.abc import Iterator
from datetime import datetime

from bot.screens import evening, pauses, voting
from bot.screens.app.parts import Json, action, millis, unmarked
from bot.screens.names import player_name
from bot.screens.screen import lines
from bot.screens.words import Words
from bot.views.app import Act, Reader, SceneView
from bot.views.table import Pause, Presence, TableView, Vote


class Prompts:
    def __init__(self, words: Words, scene: SceneView, reader: Reader) -> None:
        self.words, self.scene, self.reader = words, scene, reader
        self.table, self.panel = scene.table, reader.panel

    def standing(self) -> list[Json]:
        if self.table.ending is not None:
            return [*self._rematch(), *self._company(self.scene.rematch or self.table)]
        if self.table.deal is None:
            return [self._lobby(), *self._company(self.table)]
        return [*self._own_seat(), *self._pause(), *self._votes()]

    def menu(self) -> list[Json]:
        table, words, left = self.table, self.words, self.reader.breaks_left
        if self.panel is None or table.deal is None or table.ending is not None or table.put_away:
            return []
        if table.day is not None:
            return [action(Act.FINISH_LATER, words.plain("button-finish-later"))]
        has_company = sum(bool(o and o.presence is Presence.PRESENT) for o in table.seats) > 1
        entries = []
        if table.pause is None and has_company and left:
            entries.append(action(Act.BREAK, words.plain("app-button-break", left=left)))
        entries += [
            self._finish_later(),
            action(Act.STOP, words.plain("button-stop"), "danger", self._stop_question()),
            self._conceding(Act.CONCEDE),
        ]
        if not table.private:
            question = lines(words.plain("app-confirm-leave"), self._cost_of_staying_away())
            entries.append(action(Act.LEAVE, words.plain("app-button-leave"), "danger", question))
        return entries

    def _lobby(self) -> Json:
        words = self.words
        if self.panel is None:
            return _prompt(words("app-join-in-chat"))
        level = words(f"level-adjective-{self.table.setup.level}")
        free = self.table.seats.count(None)
        note = "app-lobby-held" if self.table.holds else "lobby-computers" if free else "lobby-full"
        return _prompt(
            words(note, level=level),
            action(Act.START, words.plain("button-start"), "success"),
            action(Act.LEAVE, words.plain("button-leave")),
        )

    def _rematch(self) -> Iterator[Json]:
        seats = self.scene.rematch.seats if self.scene.rematch else ()
        if waiting := [player_name(self.words, occupant.player) for occupant in seats if occupant]:
            yield _prompt(self.words("app-rematch-waiting", names=", ".join(waiting)))

    def _company(self, table: TableView) -> Iterator[Json]:
        words = self.words
        if table.holds:
            names = ", ".join(player_name(words, hold.player) for hold in table.holds)
            yield _prompt(words("app-holds", names=names), until=min(hold.until for hold in table.holds))
        if queue := evening.queue_and_rule(words, table):
            yield _prompt(queue)

    def _own_seat(self) -> Iterator[Json]:
        words, reader = self.words, self.reader
        if self.panel is None:
            if any(o and o.player.telegram_id == reader.telegram_id for o in self.table.seats):
                yield _prompt(words("app-left"))
        elif self.panel.occupant.presence is Presence.AWAY and not self.table.put_away:
            text = lines(words("panel-kept"), self._cost_of_staying_away())
            yield _prompt(text, action(Act.TAKE_BACK, words.plain("button-take-back"), "primary"))
        elif reader.has_missed and self.table.pause is None:
            yield _prompt(words("app-missed"))

    def _pause(self) -> Iterator[Json]:
        words, table, pause = self.words, self.table, self.scene.pause
        resume = action(Act.RESUME, words.plain("button-resume"), "success")
        if pause is not None and table.put_away:
            yield _prompt(pauses.put_away(words, pause).text, *([resume] if self.panel else []))
        elif pause is not None and table.pause not in (Pause.DESERTED, Pause.UNREACHABLE):
            is_awaited = self.panel is not None and not self.panel.occupant.ready
            actions = [*([resume] if is_awaited else []), self._finish_later()] if self.panel else []
            if table.pause is Pause.BREAK:
                yield _prompt(pauses.break_taken(words, pause), *actions, until=pause.until)
            else:
                yield _prompt(pauses.gathering(words, pause).text, *actions)

    def _votes(self) -> Iterator[Json]:
        words, panel = self.words, self.panel
        cast = {occupant.vote for occupant in self.table.seats if occupant}
        for vote in (vote for vote in Vote if vote in cast):
            losers = self.scene.losers if vote is Vote.STOP else ()
            question = voting.vote_question(words, self.table, vote, losers, panel.seat if panel else None)
            if panel is None or not question.keyboard:
                yield _prompt(question.text)
            else:
                agreeing = [] if panel.occupant.vote is vote else [self._agreeing(vote)]
                yield _prompt(question.text, *agreeing, action(Act.PLAY_ON, words.plain("button-play-on")))

    def _agreeing(self, vote: Vote) -> Json:
        if vote is Vote.CONCEDE:
            return self._conceding(Act.AGREE_TO_CONCEDE)
        if vote is Vote.STOP:
            return action(Act.AGREE_TO_STOP, self.words.plain("button-stop"), "danger")
        return action(Act.AGREE_TO_PUT_AWAY, self.words.plain("button-put-away"))

    def _conceding(self, act: Act) -> Json:
        return action(
            act, self.words.plain("button-concede"), "danger", self.words.plain("app-confirm-concede")
        )

    def _finish_later(self) -> Json:
        label, question = self.words.plain("button-finish-later"), self.words.plain("app-confirm-later")
        return action(Act.FINISH_LATER, label, confirm=question)

    def _cost_of_staying_away(self) -> str | None:
        return self.words.plain("call-return-or-lose") if self.reader.has_stake else None

    def _stop_question(self) -> str:
        names = ", ".join(player_name(self.words, player) for player in self.scene.losers)
        return lines(
            self.words.plain("app-confirm-stop"), names and self.words.plain("call-losers", names=names)
        )


def _prompt(text: str, *actions: Json, until: datetime | None = None) -> Json:
    return {"text": unmarked(text), "actions": actions, "until": until and millis(until)}
