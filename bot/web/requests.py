"""Answering what the page asks for, through the same services as the chat's buttons."""

from collections.abc import Awaitable, Callable, Mapping
from functools import partial

from bot.match.caller import Caller, has_played
from bot.rules import Malformed, Move, Reason
from bot.screens import answers, coach
from bot.screens.app import replay, sheets
from bot.screens.app.parts import Json
from bot.screens.cards import seatless
from bot.screens.words import Words, words_in
from bot.services import app_seats, breaks, lobby, panels, play, reviews, scenes, seating, stopping
from bot.services.daily import results
from bot.services.history import browsing, onlookers
from bot.services.looking import Advisor
from bot.services.work import Work, Workshop
from bot.storage import people, table_reading
from bot.storage.database import is_outage
from bot.telegram.flood import FloodLimit
from bot.telegram.gate import Gate
from bot.views.app import SETTINGS, Act
from bot.views.people import Player
from bot.views.refusals import Refusal, Refused
from bot.views.table import Decision, Vote
from bot.web import frames
from bot.web.visitor import Visitor
from bot.worker import log_failure

_ACTS: Mapping[Act, Callable[[Work, int, Caller], Awaitable[object]]] = {
    Act.START: lobby.start,
    Act.LEAVE: seating.leave,
    Act.TAKE_BACK: seating.take_back,
    Act.BREAK: breaks.pause,
    Act.RESUME: breaks.resume,
    Act.FINISH_LATER: breaks.finish_later,
    Act.STOP: partial(stopping.vote, choice=Vote.STOP),
    Act.CONCEDE: partial(stopping.vote, choice=Vote.CONCEDE),
    Act.AGREE_TO_STOP: partial(stopping.answer, choice=Vote.STOP),
    Act.AGREE_TO_CONCEDE: partial(stopping.answer, choice=Vote.CONCEDE),
    Act.AGREE_TO_PUT_AWAY: partial(stopping.answer, choice=Vote.PUT_AWAY),
    Act.PLAY_ON: app_seats.play_on,
}


class Requests:
    def __init__(self, workshop: Workshop, advisor: Advisor, flood: FloodLimit, gate: Gate) -> None:
        self._workshop, self._advisor, self._flood, self._gate = workshop, advisor, flood, gate

    async def answer(self, visitor: Visitor, request: frames.Request) -> None:
        """One at a time for each socket. The view that a request causes goes out before its answer."""
        async with visitor.turns:
            try:
                done = await self._commit(visitor, request)
            except Exception as error:
                done = {"again": True} if is_outage(error) else _apology(visitor, error)
            await visitor.room.caught_up()
            await visitor.line.send({"type": "done", "id": request.id, **done})

    async def _commit(self, visitor: Visitor, request: frames.Request) -> Json:
        async with self._workshop.begin() as work:
            answering = _Answering(work, self._advisor, self._gate, visitor)
            # These cost a call to Telegram or a search, so they count as taps there would.
            is_costly = request.type in ("act", "hint") or (
                request.type == "replay" and _is_onlooker(visitor)
            )
            if is_costly and not self._flood.allows(visitor.account.telegram_id, work.now):
                return {"refusal": answering.words.plain("answer-flood")}
            done = await answering.to(request)
            await work.commit()
            return done


def _is_onlooker(visitor: Visitor) -> bool:
    return not has_played(visitor.room.scene.table, visitor.account)


def _apology(visitor: Visitor, error: Exception) -> Json:
    log_failure("app", error)
    return {"refusal": words_in(visitor.reader.language).plain("answer-failed")}


class _Answering:
    def __init__(self, work: Work, advisor: Advisor, gate: Gate, visitor: Visitor) -> None:
        self.work, self.advisor, self.gate, self.visitor = work, advisor, gate, visitor
        self.match_id, self.caller = visitor.room.id, visitor.caller

    @property
    def words(self) -> Words:
        return words_in(self.visitor.reader.language)

    async def to(self, request: frames.Request) -> Json:
        try:
            return await self._carry_out(request) or {}
        except Refused as refused:
            if refused.reason is Refusal.ALREADY_PLAYED:
                return {}  # It has been sent twice.
            return {"refusal": answers.refusal(self.words, refused)}

    async def _carry_out(self, request: frames.Request) -> Json | None:
        work, match_id, caller = self.work, self.match_id, self.caller
        match request:
            case frames.MakeMove():
                await play.decide(work, match_id, caller, _decision(request.deal, request.step, request.move))
                self.visitor.line.excuse()
            case frames.Choose(card=card):
                chosen = None if card is None else _decision(request.deal, request.step, card)
                await app_seats.choose(work, match_id, caller, chosen)
            case frames.DoAct(act=Act.REMATCH):
                return await self._rematch()
            case frames.DoAct():
                await _ACTS[request.act](work, match_id, caller)
            case frames.Say():
                await app_seats.say(work, match_id, caller, request.phrase)
            case frames.ChangeSetting():
                await self._change_setting(request.name, request.value)
            case frames.AskOfMatch(type="hint"):
                return await self._hint()
            case frames.AskOfMatch(type="score"):
                deals = await table_reading.deal_lines(work, match_id)
                return {"score": sheets.score_frame(self.words, self.visitor.room.scene.table.mode, deals)}
            case frames.AskOfMatch():
                review = await reviews.whole(work, await self._player(), match_id)
                return {"review": replay.review_frame(self.words, review, self.visitor.room.scene.table.mode)}
            case frames.AskOfDeal(type="sheet"):
                return await self._sheet(request.deal)
            case frames.AskOfDeal():
                return await self._replay(request.deal)
        return None

    async def _rematch(self) -> Json | None:
        # Whatever comes of it, the person may by now sit at the table that stands there.
        self.visitor.stays = False
        self.work.announce(self.match_id)
        try:
            view = await lobby.rematch(self.work, self.match_id, self.caller)
        except Refused as refused:
            if refused.reason is Refusal.TABLE_CLOSED:
                return {"refusal": self.words.plain("app-rematch-in-chat")}
            raise
        self.advisor.prepare(view.table.setup)
        return None

    async def _change_setting(self, name: str, value: object) -> None:
        choices = SETTINGS.get(name, ())
        if value not in choices:
            raise Refused(Refusal.STALE)
        player = await people.ensure_player(self.work, self.caller.account)
        changed = await panels.change_preferences(self.work, player, **{name: choices[choices.index(value)]})
        self.work.announce(self.match_id)
        self.work.after_commit(partial(setattr, self.visitor, "player", changed))

    async def _hint(self) -> Json:
        """Asking again costs no second search."""
        visitor, question = self.visitor, (self.match_id, self.visitor.room.scene.table.question)
        if visitor.hint is None or visitor.hint[0] != question:
            if visitor.reader.panel is None:
                raise Refused(Refusal.NOT_SEATED)
            hint, view = await self.advisor.advise(self.work, self.match_id, self.caller)
            text = coach.hint(self.words, hint, view.table)
            visitor.hint = question, {"move": seatless(hint.move), "text": text}
        return visitor.hint[1]

    async def _sheet(self, number: int) -> Json:
        table = self.visitor.room.scene.table
        finished = await scenes.finished_deal(self.work, table, number)
        if finished is None:
            raise Refused(Refusal.STALE)
        return {"sheet": sheets.sheet_frame(self.words, finished, stands_alone=table.daily is not None)}

    async def _replay(self, number: int) -> Json:
        player = await people.find_player(self.work, self.caller.account.telegram_id)
        table = self.visitor.room.scene.table
        sitter = player and table.sitter(player.id)
        if table.daily_id is not None:
            view = await results.replay(self.work, player, table.daily_id, number, table.id)
        else:
            member_of = None if sitter else await self._group_if_member()
            view = await browsing.deal(self.work, player, self.match_id, number, member_of)
        order = (player or self.visitor.reader).preferences.card_order
        return {"replay": replay.replay_frame(self.words, view, sitter.seat if sitter else 0, order)}

    async def _group_if_member(self) -> int | None:
        group = await onlookers.group_of(self.work, self.match_id)
        return group if await self.gate.is_member(self.work, self.caller.account.telegram_id, group) else None

    async def _player(self) -> Player:
        """Read anew, since they may have been forgotten."""
        player = await people.find_player(self.work, self.caller.account.telegram_id)
        if player is None:
            raise Refused(Refusal.PLAYERS_ONLY)
        return player


def _decision(deal: int, step: int, move: str) -> Decision:
    """The page has a control for a card with bella and one for it without, so there is nothing to ask."""
    try:
        return Decision(deal, step, Move.parse(f"0 {move}"), bella_answered=True)
    except Malformed:
        raise Refused(Reason.NOT_NOW) from None
