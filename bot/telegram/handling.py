"""Handling one stored update: its effect, its replies and its mark as done commit together."""

import asyncio
import contextlib

import structlog
from aiogram import Dispatcher, types
from pydantic import ValidationError

from bot.screens.words import words_in
from bot.services.work import Workshop
from bot.storage import inbox
from bot.storage.database import is_outage
from bot.telegram import reply_chains, stray_taps
from bot.telegram.exchange import Answer, Exchange, Outlet
from bot.telegram.failures import CallFailed
from bot.telegram.inbox import Arrival, RawUpdate
from bot.telegram.origin import Origin, origin_of
from bot.telegram.wire import Place
from bot.views.people import language_for

_RETRY_SECONDS = (0.05, 0.2, 0.5, 1.0)
_UNREAD = frozenset({"reply_markup", "entities", "from", "receiver_user", "link_preview_options"})

log = structlog.get_logger()


class Handling:
    def __init__(self, workshop: Workshop, dispatcher: Dispatcher, outlet: Outlet) -> None:
        self._workshop, self._dispatcher, self._outlet = workshop, dispatcher, outlet
        self.answering: set[asyncio.Task[None]] = set()

    async def handle(self, arrival: Arrival) -> None:
        """Waits out a database outage. Any other fault is logged, and the update is skipped."""
        structlog.contextvars.clear_contextvars()
        structlog.contextvars.bind_contextvars(update=arrival.update_id)
        update, origin = self._parse(arrival)
        answer, result, failures = Answer(), "handled" if origin else "ignored", 0
        troubles = self._workshop.troubles
        while True:
            try:
                answer = (
                    await self._commit(arrival, update, origin if result == "handled" else None) or answer
                )
                break
            except Exception as error:
                if is_outage(error):
                    troubles.failed("inbox", error)
                    await asyncio.sleep(_RETRY_SECONDS[min(failures, len(_RETRY_SECONDS) - 1)])
                    failures += 1
                elif result == "handled" and origin is not None:
                    troubles.failed("inbox", error, "A handler failed, and the update is skipped")
                    answer, result = _apology(origin), "failed"
                else:
                    raise
        self._workshop.metrics.updates.labels(result).inc()
        if result == "handled":
            troubles.worked("inbox")
        if origin is not None and origin.tap_id is not None:
            # Apart from the chat's queue, so that a slow answer holds up no other tap.
            task = asyncio.create_task(self._answer(origin, answer, arrival))
            self.answering.add(task)
            task.add_done_callback(self.answering.discard)

    def _parse(self, arrival: Arrival) -> tuple[types.Update | None, Origin | None]:
        try:
            update = types.Update.model_validate(
                _without_screen(arrival.body), context={"bot": self._outlet.wire.bot}
            )
        except ValidationError as error:
            places = [".".join(map(str, problem["loc"])) for problem in error.errors()]
            log.warning("An update cannot be parsed, and is skipped", fields=places[:5])
            return None, None
        return update, origin_of(update, arrival.received_at)

    async def _commit(
        self, arrival: Arrival, update: types.Update | None, origin: Origin | None
    ) -> Answer | None:
        async with self._workshop.begin() as work:
            answer = None
            if update is not None and origin is not None:
                structlog.contextvars.bind_contextvars(chat=origin.chat if not origin.private else "private")
                self._outlet.wire.heard_from(origin.chat, has_topics=origin.has_topics)
                origin = await reply_chains.placed_by_table(work, origin)
                exchange = Exchange(origin, work, self._outlet, self._workshop.clock, arrival.step_aside)
                await self._dispatcher.feed_update(self._outlet.wire.bot, update, ex=exchange)
                answer = exchange.tap_answer
            chat = origin.chat if origin else None
            has_strays = await inbox.finish(work, arrival.update_id, chat, stray_taps.old_lease(work))
            if has_strays is None:
                return None
            if has_strays and origin is not None:
                await stray_taps.note(work, origin, arrival.body)
            await work.commit()
            return answer

    async def _answer(self, origin: Origin, answer: Answer, arrival: Arrival) -> None:
        assert origin.tap_id is not None
        try:
            await self._outlet.wire.answer(origin.tap_id, answer.text, alert=answer.alert, url=answer.url)
        except CallFailed as error:
            if self._workshop.troubles.is_news(f"answer {error.failure}"):
                log.info("A tap could not be answered", reason=str(error))
        waited = self._workshop.clock.now() - arrival.received_at
        self._workshop.metrics.tap_seconds.observe(waited.total_seconds())
        if answer.removing and origin.personal_message_id is not None and origin.account is not None:
            receiver = None if origin.private else origin.account.telegram_id
            with contextlib.suppress(CallFailed):
                await self._outlet.wire.delete(Place(origin.chat), origin.personal_message_id, receiver)


def _without_screen(body: RawUpdate) -> RawUpdate:
    """A tap brings the whole tapped message back, and its keyboard and markup are most of the parsing."""
    match body:
        case {"callback_query": {"message": dict(message)} as tap}:
            bare = {key: value for key, value in message.items() if key not in _UNREAD}
            return {**body, "callback_query": {**tap, "message": bare}}
    return body


def _apology(origin: Origin) -> Answer:
    language = language_for(origin.account.language_code if origin.account else None)
    return Answer(words_in(language).plain("answer-failed"))
