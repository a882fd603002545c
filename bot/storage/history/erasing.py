"""Removing a person's name and Telegram id from every table that can hold them."""

import json
from collections.abc import Collection
from typing import Any

from sqlalchemy import Text, cast, delete, func, null, or_, select, union, update
from sqlalchemy.dialects.postgresql import JSONPATH

from bot.storage.models import ChatRow, InboxRow, MatchRow, NoticeRow, PlayerRow, SeatRow
from bot.storage.notices import NoticeKind
from bot.storage.transaction import Transaction
from bot.views.people import Preferences

_NOBODY = {"id": 0, "is_bot": False, "first_name": ""}
_WORDING = ("entities", "caption", "caption_entities", "reply_markup")
_LABELS = cast("$[*][*][0]", JSONPATH)


async def erase_player(tx: Transaction, player_id: int) -> None:
    """The rows stay, empty, since matches point at them. So does a no to replays of those matches."""
    blank = {"telegram_id": None, "name": None, "member_of": None, **Preferences()._asdict()}
    del blank["shares_replays"]
    await tx.execute(update(PlayerRow).where(PlayerRow.id == player_id).values(blank))
    await tx.execute(
        update(ChatRow)
        .where(ChatRow.player_id == player_id)
        .values(
            telegram_id=None,
            blocked=True,
            language=None,
            menu_language=None,
            delivery={},
            due_at=None,
            lease_until=None,
        )
    )


async def erase_notices(tx: Transaction, player_id: int, spellings: Collection[str]) -> None:
    """Drops what waits to be sent to the person, and the replies to their fellow players that name them."""
    own_chat = select(ChatRow.id).where(ChatRow.player_id == player_id)
    await tx.execute(
        delete(NoticeRow).where(or_(NoticeRow.player_id == player_id, NoticeRow.chat_id.in_(own_chat)))
    )
    # A sheet also names an admin who stopped the match without having a seat in it.
    matches = union(
        select(SeatRow.match_id).where(SeatRow.player_id == player_id).correlate(None),
        select(MatchRow.id).where(MatchRow.ended_by == player_id).correlate(None),
    )
    fellows = NoticeRow.player_id.in_(select(SeatRow.player_id).where(SeatRow.match_id.in_(matches)))
    their_groups = NoticeRow.chat_id.in_(select(MatchRow.chat_id).where(MatchRow.id.in_(matches)))
    text, keyboard = (NoticeRow.details["screen"][part] for part in (0, 1))
    labels = cast(func.jsonb_path_query_array(keyboard, _LABELS), Text)
    # A picture or a file cannot be searched, so any that might name them goes.
    names_them = or_(
        fellows & NoticeRow.attachment.is_not(None),
        *(text.astext.contains(spelling, autoescape=True) for spelling in spellings),
        *(labels.contains(json.dumps(one, ensure_ascii=False)[1:-1], autoescape=True) for one in spellings),
    )
    await tx.execute(
        delete(NoticeRow).where(NoticeRow.kind == NoticeKind.REPLY, fellows | their_groups, names_them)
    )


async def erase_updates(tx: Transaction, telegram_id: int, spellings: Collection[str], in_hand: int) -> None:
    """Drops the person's waiting updates, and takes them out of other people's, which must still count.

    The update `in_hand` is erased by the commit, as every handled one is.
    """
    traces = (str(telegram_id), *(json.dumps(spelling)[1:-1] for spelling in spellings))
    query = select(InboxRow.update_id, InboxRow.payload).where(
        InboxRow.due_at.is_not(None),
        InboxRow.update_id != in_hand,
        or_(*(InboxRow.payload.contains(trace, autoescape=True) for trace in traces)),
    )
    for update_id, payload in (await tx.execute(query)).all():
        body = json.loads(payload)
        waiting = update(InboxRow).where(InboxRow.update_id == update_id, InboxRow.due_at.is_not(None))
        if any(
            isinstance(event, dict) and _is_them(event.get("from"), telegram_id) for event in body.values()
        ):
            await tx.execute(waiting.values(payload=null(), due_at=None))
        else:
            await tx.execute(waiting.values(payload=json.dumps(_without(body, telegram_id))))


def _is_them(value: object, telegram_id: int) -> bool:
    return isinstance(value, dict) and value.get("id") == telegram_id


def _without(value: Any, telegram_id: int) -> Any:
    if isinstance(value, list):
        return [_without(item, telegram_id) for item in value]
    if not isinstance(value, dict):
        return value
    if _is_them(value, telegram_id):
        return _NOBODY
    sender = value.get("from")
    if isinstance(sender, dict) and sender.get("is_bot") and "sender_chat" not in value:
        # The bot's own message under a tap: it names players, and no handler reads its words.
        value = {key: "…" if key == "text" else item for key, item in value.items() if key not in _WORDING}
    return {key: _without(item, telegram_id) for key, item in value.items()}
