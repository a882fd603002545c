"""Sending what a handler has answered to a command or a tap."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from datetime import timedelta
from functools import partial
from typing import Any

from bot.match.table import Trigger
from bot.screens.screen import Screen
from bot.storage import notices
from bot.storage.notices import Notice
from bot.telegram.budget import Cost, Rank, Want, with_patience
from bot.telegram.failures import CallFailed, Failure
from bot.telegram.memory import to_millis
from bot.telegram.visit import Visit
from bot.telegram.wire import EPHEMERAL_EDIT_LENGTH, Attachment

OPEN_BUTTON_LIFE = timedelta(minutes=1)
"""And that of any other fleeting reply."""
_UPLOAD_RETRIES = 2
_SCREENS = ("screen", "open_button", "without_media")
_NOTHING_MORE_TO_DO = (
    Failure.UNCHANGED,
    Failure.MESSAGE_GONE,
    Failure.NO_TRIGGER,
    Failure.NOT_A_MEMBER,
    Failure.NO_MEDIA,
)


@dataclass(frozen=True, slots=True)
class Reply:
    """The details of a reply's notice."""

    screen: Screen | None = None
    """None deletes `message_id`."""
    message_id: int | None = None
    """The message to edit, in place of sending one."""
    ephemeral: bool = False
    trigger: str | None = None
    open_button: Screen | None = None
    """What to post if an ephemeral reply cannot be sent."""
    attached: bool = False
    file_name: str | None = None
    without_media: Screen | None = None
    fleeting: bool = False
    """It speaks of this moment only, so it removes itself."""

    def to_json(self) -> dict[str, Any]:
        return asdict(self) | {key: screen.to_json() for key in _SCREENS if (screen := getattr(self, key))}

    @staticmethod
    def from_json(data: dict[str, Any]) -> "Reply":
        """Another version's keys are passed over."""
        known = {key: value for key, value in data.items() if key in Reply.__dataclass_fields__}
        screens: dict[str, Any] = {key: Screen.from_json(data[key]) for key in _SCREENS if data[key]}
        return Reply(**known | screens)


def wants(visit: Visit, notice: Notice) -> Iterator[Want]:
    reply = Reply.from_json(notice.details)
    is_pointless = _is_superseded(visit, notice) or (reply.ephemeral and notice.receiver is None)
    if is_pointless or not visit.strays.allow(notice.name):
        visit.done_with(notice)
        return
    if reply.ephemeral and reply.message_id is None and not _can_whisper(visit, notice, reply):
        if reply.open_button is None:
            visit.done_with(notice)
            return
        reply = Reply(open_button=reply.open_button)
    receiver = notice.player_id if reply.ephemeral else None
    want = Want(Rank.ASKED, to_millis(notice.due_at), partial(_send, visit, notice, reply), receiver)
    if reply.screen or reply.open_button:
        yield want._replace(asker=notice.player_id or 0)
    else:
        yield from with_patience(want._replace(rank=Rank.CLOSING, cost=Cost.DELETE))


def _is_superseded(visit: Visit, notice: Notice) -> bool:
    """Of several edits to one message, or repeats of the same words, only the last is worth a call."""

    def subject(reply: Notice) -> object:
        details = defaultdict(lambda: None, reply.details)
        if details["message_id"] is not None:
            return details["message_id"], details["ephemeral"] and reply.player_id
        return (
            reply.id
            if details["attached"]
            else (
                reply.thread_id,
                details["screen"] or details["open_button"],
                details["ephemeral"] and reply.player_id,
            )
        )

    later = (other for other in visit.notices if other.id > notice.id and other.kind is notice.kind)
    return any(subject(other) == subject(notice) for other in later)


def _can_whisper(visit: Visit, notice: Notice, reply: Reply) -> bool:
    return _trigger(visit, notice, reply) is not None or visit.lease.bot_is_admin


def _trigger(visit: Visit, notice: Notice, reply: Reply) -> str | None:
    return reply.trigger if reply.trigger and visit.is_fresh(Trigger(reply.trigger, notice.due_at)) else None


async def _send(visit: Visit, notice: Notice, reply: Reply) -> bool:
    with visit.dropping_if_faulty(notice):
        try:
            await _call(visit, notice, reply)
        except CallFailed as error:
            failure = error.failure
            if reply.attached and failure is Failure.TRANSIENT and visit.memory.failures >= _UPLOAD_RETRIES:
                failure = Failure.NO_MEDIA  # Or an upload that keeps failing would hold up the chat's table.
            if second_try := _second_try(reply, failure):
                visit.added.append(replace(notice, details=second_try.to_json()))
            elif failure not in _NOTHING_MORE_TO_DO:
                raise
        visit.done_with(notice)
    return True


def _second_try(reply: Reply, failure: Failure) -> Reply | None:
    if failure is Failure.MESSAGE_GONE and reply.screen is not None and reply.message_id is not None:
        return replace(reply, message_id=None)
    if failure is Failure.NO_MEDIA and reply.without_media is not None:
        return replace(reply, screen=reply.without_media, attached=False, file_name=None, without_media=None)
    if failure is Failure.NO_TRIGGER and reply.trigger is not None and not reply.attached:
        return replace(reply, trigger=None)  # An admin needs none.
    if failure is Failure.NO_TRIGGER and reply.screen is not None and reply.open_button is not None:
        return Reply(open_button=reply.open_button)
    return None


async def _call(visit: Visit, notice: Notice, reply: Reply) -> None:
    wire, place, screen = visit.wire, visit.place(notice.thread_id), reply.screen
    receiver = notice.receiver if reply.ephemeral else None
    if screen is None and reply.open_button is not None:
        await _send_new(visit, notice, Reply(fleeting=True), reply.open_button)
    elif screen is None:
        assert reply.message_id is not None
        await wire.delete(place, reply.message_id, receiver)
    elif reply.message_id is not None and not (reply.ephemeral and len(screen.text) > EPHEMERAL_EDIT_LENGTH):
        await wire.edit(place, reply.message_id, screen, receiver)
    else:
        await _send_new(visit, notice, reply, screen)


async def _send_new(visit: Visit, notice: Notice, reply: Reply, screen: Screen) -> None:
    wire, place = visit.wire, visit.place(notice.thread_id)
    attachment = await _attachment(visit, notice, reply)
    with visit.strays.counting(notice.name):
        if reply.ephemeral and notice.receiver is not None and notice.player_id is not None:
            trigger = _trigger(visit, notice, reply)
            message_id = await wire.whisper(place, notice.receiver, trigger, screen, attachment)
            visit.forget_ephemeral(notice.player_id, message_id)
        else:
            message_id = await wire.post(place, screen, silent=reply.fleeting, attachment=attachment)
    visit.note_sent(place, screen, notice.player_id if reply.ephemeral else None)
    if reply.fleeting:
        removal = Reply(message_id=message_id, ephemeral=reply.ephemeral).to_json()
        due_at = visit.now + OPEN_BUTTON_LIFE
        visit.added.append(
            replace(notice, details=removal, due_at=due_at, expires_at=due_at + timedelta(hours=1))
        )


async def _attachment(visit: Visit, notice: Notice, reply: Reply) -> Attachment | None:
    if not reply.attached:
        return None
    async with visit.workshop.autocommit() as work:
        data = await notices.attachment_of(work, notice.id)
    return None if data is None else Attachment(data, reply.file_name)
