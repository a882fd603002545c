"""Reading and writing score pads."""

from collections.abc import Collection
from datetime import datetime
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import delete, exists, insert, select, update

from bot.rules import Options
from bot.rules.pad import PadDeal
from bot.storage.models import ChatRow, PlayerRow
from bot.storage.models.pads import PadPlaceRow, PadRow, PadWritingRow
from bot.storage.people import PLAYER_COLUMNS, player_from
from bot.storage.transaction import Transaction
from bot.views.pad import Draft, Pad, PadPage, PadPlace, Writing

_DEAL, _DRAFT = TypeAdapter(PadDeal), TypeAdapter(Draft)
_BEFORE_START = [page for page in PadPage if page.is_before_start]


class OpenPad(NamedTuple):
    id: int
    thread_id: int
    is_kept_by_asker: bool
    has_started: bool
    has_draft: bool
    touched_at: datetime
    touched_by: int


async def add(tx: Transaction, pad: Pad, now: datetime, again_of: int | None = None) -> int:
    """Returns its id, which `pad` does not have yet."""
    owners = {"chat_id": pad.chat_id, "thread_id": pad.thread_id, "opener_id": pad.opener_id}
    statement = insert(PadRow).values(**owners, **_values(pad, pad.opener_id, now), again_of=again_of)
    pad_id: int = (await tx.execute(statement.returning(PadRow.id))).scalar_one()
    await _add_places(tx, pad_id, pad.places)
    return pad_id


async def load(tx: Transaction, pad_id: int, *, lock: bool = False) -> Pad | None:
    if lock:  # By a statement of its own, so that all that follows is read after the wait.
        await tx.execute(select(PadRow.id).where(PadRow.id == pad_id).with_for_update(key_share=True))
    query = (
        select(*PLAYER_COLUMNS, ChatRow.player_id.is_not(None).label("private"), *_OWN_COLUMNS)
        .select_from(PadRow)
        .join(ChatRow, ChatRow.id == PadRow.chat_id)
        .outerjoin(PlayerRow, PlayerRow.id == PadRow.closed_by)
    )
    if (row := (await tx.execute(query.where(PadRow.id == pad_id))).first()) is None:
        return None
    options, places = Options.from_json(row.options), await places_of(tx, [pad_id])
    return Pad(
        id=pad_id,
        chat_id=row.chat_id,
        thread_id=row.thread_id,
        private=row.private,
        opener_id=row.opener_id,
        options=options,
        places=tuple(places.get((pad_id, seat), PadPlace()) for seat in range(options.mode.seats)),
        opening=tuple(row.opening),
        first_dealer=row.first_dealer,
        page=PadPage(row.page),
        writings=await _writings(tx, pad_id),
        draft=None if row.draft is None else _DRAFT.validate_python(row.draft),
        ended_at=row.ended_at,
        closed_by=None if row[0] is None else player_from(row[: len(PLAYER_COLUMNS)]),
    )


async def save(tx: Transaction, pad: Pad, loaded: Pad, by: int, now: datetime) -> None:
    await tx.execute(update(PadRow).where(PadRow.id == pad.id).values(_values(pad, by, now)))
    if pad.places != loaded.places:
        await tx.execute(delete(PadPlaceRow).where(PadPlaceRow.pad_id == pad.id))
        await _add_places(tx, pad.id, pad.places)
    for position, (number, deal, writer, at) in list(enumerate(pad.writings))[len(loaded.writings) :]:
        values = {"number": number, "deal": _as_json(deal), "player_id": writer.id, "written_at": at}
        await tx.execute(insert(PadWritingRow).values(pad_id=pad.id, position=position, **values))


async def places_of(tx: Transaction, pad_ids: Collection[int]) -> dict[tuple[int, int], PadPlace]:
    """By pad and seat."""
    query = select(PadPlaceRow.pad_id, PadPlaceRow.seat, PadPlaceRow.guest, *PLAYER_COLUMNS)
    query = query.select_from(PadPlaceRow).outerjoin(PlayerRow).where(PadPlaceRow.pad_id.in_(pad_ids))
    return {
        (pad_id, seat): PadPlace(None if member[0] is None else player_from(member), guest)
        for pad_id, seat, guest, *member in await tx.execute(query)
    }


async def open_in(tx: Transaction, chat_id: int, asker_id: int, ended_since: datetime) -> list[OpenPad]:
    """With those that have lately ended and are being corrected. The latest to be used comes first."""
    is_being_corrected = PadRow.draft.is_not(None) & (PadRow.ended_at >= ended_since)
    has_place = exists().where(PadPlaceRow.pad_id == PadRow.id, PadPlaceRow.player_id == asker_id)
    query = select(
        *(PadRow.id, PadRow.thread_id, (PadRow.opener_id == asker_id) | has_place),
        *(PadRow.page.not_in(_BEFORE_START), PadRow.draft.is_not(None), PadRow.touched_at, PadRow.touched_by),
    ).where(PadRow.chat_id == chat_id, PadRow.ended_at.is_(None) | is_being_corrected)
    rows = await tx.execute(query.order_by(PadRow.touched_at.desc(), PadRow.id.desc()))
    return [OpenPad(*row) for row in rows]


async def used_in_group(tx: Transaction, chat_id: int, since: datetime) -> list[tuple[int, int]]:
    """The id and the thread of each."""
    query = select(PadRow.id, PadRow.thread_id).join(ChatRow).where(ChatRow.player_id.is_(None))
    query = query.where(PadRow.chat_id == chat_id, PadRow.touched_at >= since).order_by(PadRow.id)
    return [(pad_id, thread_id) for pad_id, thread_id in await tx.execute(query)]


async def touch(tx: Transaction, pad_id: int, now: datetime) -> None:
    await tx.execute(update(PadRow).where(PadRow.id == pad_id).values(touched_at=now))


async def debertz_winners(tx: Transaction, pad_ids: Collection[int]) -> dict[int, int | None]:
    """The winning side of each pad on which a debertz was ever written."""
    has_debertz = PadWritingRow.deal["debertz_side"].astext.is_not(None)
    query = select(PadWritingRow.pad_id).where(PadWritingRow.pad_id.in_(pad_ids), has_debertz).distinct()
    found = [await load(tx, pad_id) for pad_id in (await tx.execute(query)).scalars()]
    return {pad.id: pad.winner for pad in found if pad is not None}


async def latest_options(tx: Transaction, chat_id: int) -> Options | None:
    """Of the chat's newest pad that was started."""
    query = select(PadRow.options).where(PadRow.chat_id == chat_id, PadRow.page.not_in(_BEFORE_START))
    stored = (await tx.execute(query.order_by(PadRow.id.desc()).limit(1))).scalar()
    return None if stored is None else Options.from_json(stored)


async def successor_of(tx: Transaction, pad_id: int) -> int | None:
    return (await tx.execute(select(PadRow.id).where(PadRow.again_of == pad_id))).scalar()


async def open_with_member(tx: Transaction, player_id: int) -> list[int]:
    query = select(PadRow.id).join(PadPlaceRow, PadPlaceRow.pad_id == PadRow.id)
    query = query.where(PadPlaceRow.player_id == player_id, PadRow.ended_at.is_(None))
    return list((await tx.execute(query.order_by(PadRow.id))).scalars())


async def erase_guest_names(tx: Transaction, player_id: int) -> None:
    """Those typed in someone's private chat, and those that they went by before they took a guest's place."""
    own_chat = select(ChatRow.id).where(ChatRow.player_id == player_id)
    own_pads = select(PadRow.id).where(PadRow.chat_id.in_(own_chat))
    are_theirs = PadPlaceRow.pad_id.in_(own_pads) | (PadPlaceRow.player_id == player_id)
    await tx.execute(update(PadPlaceRow).where(are_theirs).values(guest=None))


_OWN_COLUMNS = (
    *(PadRow.chat_id, PadRow.thread_id, PadRow.opener_id, PadRow.options, PadRow.opening),
    *(PadRow.first_dealer, PadRow.page, PadRow.draft, PadRow.ended_at),
)


def _values(pad: Pad, by: int, now: datetime) -> dict[str, Any]:
    return {
        "options": pad.options.to_json(),
        "opening": list(pad.opening),
        "first_dealer": pad.first_dealer,
        "page": pad.page,
        "draft": _as_json(pad.draft),
        "touched_at": now,
        "touched_by": by,
        "ended_at": pad.ended_at,
        "closed_by": pad.closed_by and pad.closed_by.id,
    }


def _as_json(entry: PadDeal | Draft | None) -> dict[str, Any] | None:
    """By name, so that a later version can add fields."""
    return None if entry is None else entry._asdict() | {"melds": entry.melds._asdict()}


async def _add_places(tx: Transaction, pad_id: int, places: tuple[PadPlace, ...]) -> None:
    rows = [
        {"pad_id": pad_id, "seat": seat, "player_id": place.member and place.member.id, "guest": place.guest}
        for seat, place in enumerate(places)
        if not place.is_free
    ]
    if rows:
        await tx.execute(insert(PadPlaceRow), rows)


async def _writings(tx: Transaction, pad_id: int) -> tuple[Writing, ...]:
    query = select(PadWritingRow.number, PadWritingRow.deal, PadWritingRow.written_at, *PLAYER_COLUMNS)
    query = query.select_from(PadWritingRow).join(PlayerRow).where(PadWritingRow.pad_id == pad_id)
    return tuple(
        Writing(number, None if deal is None else _DEAL.validate_python(deal), player_from(writer), at)
        for number, deal, at, *writer in await tx.execute(query.order_by(PadWritingRow.position))
    )
