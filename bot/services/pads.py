"""Opening a score pad, and the one way to change it."""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from bot.match.pad import drafting, setting_up, typed, writing
from bot.rules import CHOICES, Mode, Options
from bot.rules.pad import Impossible
from bot.services.history import pad_results
from bot.services.work import Work
from bot.storage import notices, pads, people
from bot.storage.notices import Notice, NoticeKind
from bot.views.pad import Pad, PadPlace
from bot.views.people import Account, Chat, Player
from bot.views.refusals import Refusal, Refused

_REDRAW_LIFE = timedelta(days=1)
_WORTH_REDRAWING = timedelta(days=1)
"""Since a pad's last use. An older one waits for `/score`."""
_GATHERING = timedelta(hours=1)
"""For this long after its last use, a pad that has not started is the one that people mean."""
_TYPING = timedelta(minutes=5)


class Access(Enum):
    ANYONE = auto()
    KEEPERS = auto()


class EntryRefused(Exception):
    """An impossible entry, with the mode that an example of a good one has to fit."""

    def __init__(self, impossible: Impossible, mode: Mode) -> None:
        super().__init__(impossible)
        self.impossible, self.mode = impossible, mode


class Change(NamedTuple):
    before: Pad
    after: Pad


class Asker(NamedTuple):
    player: Player
    chat: Chat
    thread_id: int


async def find(work: Work, asker: Asker) -> int | None:
    """The pad that `/score` is about: the asker's own, or else one that is gathering its players here."""
    found = await _in_use(work, asker.chat.id, asker.player)
    own = [pad for pad in found if pad.is_kept_by_asker]
    own.sort(key=lambda pad: not (pad.has_draft and pad.touched_by == asker.player.id))
    gathering = [
        pad
        for pad in found
        if not pad.has_started and pad.thread_id == asker.thread_id and work.now - pad.touched_at < _GATHERING
    ]
    if own:
        return own[0].id
    for candidate in gathering:
        pad = await pads.load(work, candidate.id)
        if pad is not None and any(place.member is None for place in pad.places):
            return pad.id
    return None


async def awaiting(work: Work, account: Account, chat_telegram_id: int, text: str) -> int | None:
    """The pad for which a message that replies to nothing is meant, if any."""
    is_private, is_numbers = chat_telegram_id > 0, typed.looks_like_numbers(text) or typed.is_a_count(text)
    if not (is_private or is_numbers):
        return None
    chat_id, player = (
        await people.find_chat_id(work, chat_telegram_id),
        await people.find_player(work, account.telegram_id),
    )
    if chat_id is None or player is None:
        return None
    for pad in await _in_use(work, chat_id, player):
        idle = work.now - pad.touched_at
        if is_private and (is_numbers if pad.has_started else idle < _GATHERING):
            return pad.id
        # People talk in a group, so there it takes a deal that this person has just begun to enter.
        if pad.has_draft and pad.touched_by == player.id and idle < _TYPING and typed.is_a_count(text):
            return pad.id
    return None


async def open_pad(work: Work, asker: Asker) -> int:
    """With the rules of the chat's last pad, unless an admin has set the chat's rules."""
    chat = asker.chat
    remembered = None if chat.defaults_locked else await pads.latest_options(work, chat.id)
    pad = _blank(asker, remembered or chat.setup.options)
    if chat.private:
        pad = setting_up.take_place(pad, asker.player, 0)
    else:  # A group that has never had a table has no language yet.
        await people.update_chat(work, chat.id, language=chat.setup.language)
    pad_id = await pads.add(work, pad, work.now)
    await show(work, asker, pad_id)
    return pad_id


async def open_again(work: Work, asker: Asker, pad_id: int) -> None:
    """The same rules and guests. Every other member takes their place with a tap of their own."""
    last = await _locked(work, asker, pad_id, Access.KEEPERS)
    if last.ended_at is None:
        raise Refused(Refusal.PAD_CHANGED)
    latest = last
    while (successor := await pads.successor_of(work, latest.id)) is not None:
        latest = await _locked(work, asker, successor, Access.ANYONE)
        if latest.ended_at is None:
            rejoin = partial(setting_up.rejoin, last=last, player=asker.player)
            await change(work, asker, successor, rejoin, Access.ANYONE)
            return
    guests = tuple(PadPlace(guest=place.guest) for place in last.places)
    pad = replace(_blank(asker, last.options), places=guests, first_dealer=last.dealer)
    await show(
        work, asker, await pads.add(work, setting_up.rejoin(pad, last, asker.player), work.now, latest.id)
    )


async def change(
    work: Work,
    asker: Asker,
    pad_id: int,
    rule: Callable[[Pad], Pad],
    access: Access = Access.KEEPERS,
    *,
    anew: bool = False,
) -> Change:
    """Locks the pad, applies the rule, writes a deal that is now whole, and keeps the history in step."""
    before = await _locked(work, asker, pad_id, access)
    try:
        after = drafting.write_if_whole(rule(before), asker.player, work.now)
    except Impossible as impossible:
        raise EntryRefused(impossible, before.mode) from None
    writing.require_unsealed(before, after, work.now)
    await pads.save(work, after, before, asker.player.id, work.now)
    await pad_results.follow(work, before, after)
    if anew:
        await show(work, asker, pad_id)
    elif after != before:
        details = _details(asker, pad_id) | {"anew": False, "can_wait": _differ_in_ticks_alone(before, after)}
        await _notify(work, after.chat_id, after.thread_id, details)
    return Change(before, after)


async def type_to(
    work: Work,
    asker: Asker,
    pad_id: int,
    text: str,
    number: int | None = None,
    *,
    may_be_target: bool = False,
) -> Change:
    """`number` is the deal that the pad was asking about when the text was sent, if that is known."""

    def rule(pad: Pad) -> Pad:
        if pad.page.is_before_start:
            return setting_up.type_in(pad, text)
        if may_be_target and text.strip() in map(str, CHOICES["target"]):
            raise Refused(Refusal.PAD_UNDER_WAY)
        return drafting.type_in(pad, number, text, asker.player, work.now)

    # The typed message has pushed the pad up.
    return await change(work, asker, pad_id, rule, anew=True)


async def show(work: Work, asker: Asker, pad_id: int) -> None:
    """Brings the pad to the foot of the asker's thread."""
    await pads.touch(work, pad_id, work.now)
    await _notify(work, asker.chat.id, asker.thread_id, _details(asker, pad_id) | {"anew": True})


async def redraw_in_group(work: Work, chat_id: int) -> None:
    """For when the bot could not write there, or has lost its messages."""
    for pad_id, thread_id in await pads.used_in_group(work, chat_id, work.now - _WORTH_REDRAWING):
        await _redraw(work, chat_id, thread_id, pad_id)


async def forget(work: Work, player: Player) -> None:
    """Their places on open pads fall free. Finished pads keep an anonymous player, as matches do."""
    await pads.erase_guest_names(work, player.id)
    for pad_id in await pads.open_with_member(work, player.id):
        pad = await pads.load(work, pad_id, lock=True)
        if pad is not None and pad.ended_at is None and pad.seat_of(player.id) is not None:
            await pads.save(work, setting_up.leave(pad, player), pad, player.id, work.now)
            if not pad.private:
                await _redraw(work, pad.chat_id, pad.thread_id, pad_id)


async def _in_use(work: Work, chat_id: int, player: Player) -> list[pads.OpenPad]:
    return await pads.open_in(work, chat_id, player.id, work.now - writing.CORRECTABLE_FOR)


async def _redraw(work: Work, chat_id: int, thread_id: int, pad_id: int) -> None:
    await _notify(work, chat_id, thread_id, {"pad": pad_id, "anew": False, "can_wait": True})


def _blank(asker: Asker, options: Options) -> Pad:
    places, opening = (PadPlace(),) * options.mode.seats, (0,) * options.mode.sides
    return Pad(
        0, asker.chat.id, asker.thread_id, asker.chat.private, asker.player.id, options, places, opening
    )


async def _locked(work: Work, asker: Asker, pad_id: int, access: Access) -> Pad:
    pad = await pads.load(work, pad_id, lock=True)
    if pad is None or pad.chat_id != asker.chat.id:
        raise Refused(Refusal.STALE)
    if access is Access.KEEPERS and not pad.is_kept_by(asker.player.id):
        raise Refused(Refusal.PAD_PLAYERS_ONLY)
    return pad


def _differ_in_ticks_alone(before: Pad, after: Pad) -> bool:
    """The tap's answer shows those, and the next tap needs no new buttons."""
    old, new = before.draft, after.draft
    return (
        old is not None and new is not None and old._replace(melds=new.melds, is_ticked=new.is_ticked) == new
    )


def _details(asker: Asker, pad_id: int) -> dict[str, object]:
    return {"pad": pad_id, "language": asker.chat.setup.language, "asker": asker.player.id}


async def _notify(work: Work, chat_id: int, thread_id: int, details: dict[str, object]) -> None:
    notice = Notice(chat_id, thread_id, NoticeKind.PAD, work.now, work.now + _REDRAW_LIFE, details=details)
    await notices.add(work, [notice])
    await work.wake_chats([chat_id])
