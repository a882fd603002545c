"""Who may replay a finished match without having sat in it."""

from bot.services import threads
from bot.storage.history import seating
from bot.storage.transaction import Transaction
from bot.views.refusals import Refusal, Refused


async def group_of(tx: Transaction, match_id: int) -> int:
    """The Telegram id of the group whose membership an onlooker has to prove."""
    return (await _audience(tx, match_id)).group


async def admit(tx: Transaction, match_id: int, member_of: int | None) -> None:
    """`member_of` is the Telegram id of a chat that the onlooker is proved to be in.

    Ask for every page: a player may say no at any time. An outsider is not told whether one has.
    """
    audience = await _audience(tx, match_id)
    if member_of is None or member_of not in (audience.group, audience.former_group):
        raise Refused(Refusal.NOT_A_MEMBER)
    if not audience.is_welcome:
        raise Refused(Refusal.NOT_SHARED)


async def _audience(tx: Transaction, match_id: int) -> seating.Audience:
    audience = await seating.audience(tx, match_id)
    # A channel's direct messages are one chat to Telegram, but each reader's topic is their own.
    if audience is None or threads.id_as(threads.Kind.DIRECT, audience.thread_id) is not None:
        raise Refused(Refusal.PLAYERS_ONLY)
    return audience
