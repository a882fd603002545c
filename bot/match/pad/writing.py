"""What stands on a pad: writing a deal, undoing one, and ending the pad."""

from dataclasses import replace
from datetime import datetime, timedelta

from bot.rules.pad import PadDeal, check_deal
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
    if deal in pad.deals[number - 1 : number] or (number == pad.next_number and _repeats(pad, deal, by, now)):
        return pad
    return _with(pad, Writing(number, deal, by, now))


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


def require_unsealed(pad: Pad, now: datetime) -> None:
    if pad.ended_at is not None and now > pad.ended_at + CORRECTABLE_FOR:
        raise Refused(Refusal.PAD_SEALED)


def _repeats(pad: Pad, deal: PadDeal, by: Player, now: datetime) -> bool:
    """Someone else has only just written this very deal. No deal is played that fast, though a redeal is."""
    if not pad.writings or deal.declarer is None:
        return False
    last = pad.writings[-1]
    is_recent = now - last.at < _SAME_DEAL_WITHIN
    return is_recent and last.by.id != by.id and (last.number, last.deal) == (len(pad.deals), deal)


def _with(pad: Pad, writing: Writing) -> Pad:
    if len(pad.writings) >= MOST_WRITINGS:
        raise Refused(Refusal.PAD_USED_UP)
    pad = replace(pad, writings=(*pad.writings, writing), closed_by=None)
    return replace(pad, ended_at=None if pad.winner is None else pad.ended_at or writing.at)
