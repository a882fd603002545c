"""What stands on a pad: writing a deal, undoing one, and ending the pad."""

from dataclasses import replace
from datetime import datetime, timedelta

from bot.rules.pad import Fault, Impossible, PadDeal, allows_redeal, check_deal
from bot.views.pad import Pad, PadPage, Writing
from bot.views.people import Player
from bot.views.refusals import Refusal, Refused

CORRECTABLE_FOR = timedelta(days=1)
"""After its end, which a slip of the finger may have brought about."""
MOST_WRITINGS = 1000
_SAME_DEAL_WITHIN = timedelta(minutes=1)


def write(pad: Pad, number: int, deal: PadDeal, by: Player, now: datetime) -> Pad:
    """The next deal, or a correction. The later deals are then scored anew."""
    check_deal(deal, pad.options, pad.standing_before(number))
    pad = replace(pad, draft=None, page=PadPage.SHEET)
    is_repeat = number == pad.next_number and deal == just_written_by_another(pad, by, now)
    if is_repeat or deal in pad.deals[number - 1 : number]:
        return pad
    pad = _with(pad, Writing(number, deal, by, now))
    for later in range(number + 1, pad.next_number):
        if pad.deals[later - 1].declarer is None and not allows_redeal(
            pad.options, pad.standing_before(later)
        ):
            raise Impossible(Fault.LATER_REDEAL, number=later)
    return pad


def undo(pad: Pad, writings_seen: int, by: Player, now: datetime) -> Pad:
    """Two people who tap the same Undo take off one deal."""
    if writings_seen != len(pad.writings) or not pad.deals:
        raise Refused(Refusal.PAD_CHANGED)
    return _with(replace(pad, draft=None, page=PadPage.SHEET), Writing(len(pad.deals), None, by, now))


def close(pad: Pad, by: Player, now: datetime) -> Pad:
    if pad.ended_at is not None:
        raise Refused(Refusal.PAD_ENDED)
    page = PadPage.SETUP if pad.page.is_before_start else PadPage.SHEET
    return replace(pad, ended_at=now, closed_by=by, draft=None, page=page)


def reopen(pad: Pad) -> Pad:
    if pad.closed_by is None:
        raise Refused(Refusal.PAD_CHANGED)
    return replace(pad, ended_at=None, closed_by=None)


def require_unsealed(before: Pad, after: Pad, now: datetime) -> None:
    """A sealed pad can still be leafed through, and a correction that was left open can be given up."""
    if before.ended_at is None or now <= before.ended_at + CORRECTABLE_FOR:
        return
    if after != replace(before, page=after.page, draft=None):
        raise Refused(Refusal.PAD_SEALED)


def just_written_by_another(pad: Pad, by: Player, now: datetime) -> PadDeal | None:
    """The same figures again mean the same deal, since none is played that fast. A redeal is."""
    if not pad.writings:
        return None
    number, deal, writer, at = pad.writings[-1]
    is_fresh = now - at < _SAME_DEAL_WITHIN and writer.id != by.id and number == len(pad.deals)
    return deal if is_fresh and deal is not None and deal.declarer is not None else None


def _with(pad: Pad, writing: Writing) -> Pad:
    if len(pad.writings) >= MOST_WRITINGS:
        raise Refused(Refusal.PAD_USED_UP)
    pad = replace(pad, writings=(*pad.writings, writing), closed_by=None)
    return replace(pad, ended_at=None if pad.winner is None else pad.ended_at or writing.at)
