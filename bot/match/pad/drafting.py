"""Entering a deal step by step. It is written as soon as nothing more has to be asked.

Every step names its deal and sets a value outright, so the same step by two people counts once.
"""

from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from bot.match.pad import typed, writing
from bot.rules import RunKind
from bot.rules.pad import WHOLE_PACK, Fault, Impossible, Melds, PadDeal, with_the_rest
from bot.views.pad import NO_TENS, Draft, Pad, PadPage, Step
from bot.views.people import Player
from bot.views.refusals import Refusal, Refused


class Tap(NamedTuple):
    number: int
    step: Step
    subject: int = 0
    value: int = 0


def take_step(pad: Pad, tap: Tap, by: Player, now: datetime) -> Pad:
    number, step, subject, value = tap
    match step:
        case Step.DECLARER:
            return _name_declarer(pad, number, subject)
        case Step.TENS:
            return _count_next(pad, number, subject, None if value == NO_TENS else value)
        case Step.CARDS:
            return _set_cards(pad, number, subject, value, by)
        case Step.TERZES | Step.FIFTIES:
            return _set_runs(pad, number, subject, RunKind(step.value), value)
        case Step.BELLA:
            return _set_bella(pad, number, subject, bool(value))
        case Step.TRICK:
            return _set_trick(pad, number, subject, bool(value))
        case Step.DEBERTZ:
            return _debertz(pad, number, subject, by, now)
        case Step.REDEAL:
            return _redeal(pad, number, by, now)
        case Step.CORRECT:
            return _correct(pad, number)
        case Step.CANCEL:
            return _cancel(pad, number)


def type_in(pad: Pad, number: int | None, text: str, by: Player, now: datetime) -> Pad:
    """A number for every side, in the sheet's order, or else for the one that the pad is asking about."""
    draft = _open_draft(pad, number or (pad.draft.number if pad.draft else pad.next_number))
    counts = _by_side(pad, draft, typed.counts_in(text), by)
    points = {side: count.cards for side, count in counts.items()}
    if len(counts) == pad.mode.sides:
        fresh = writing.just_written_by_another(pad, by, now)
        if pad.draft is None and fresh is not None and dict(enumerate(fresh.cards)) == points:
            raise Refused(Refusal.ALREADY_WRITTEN)
        ticked = draft.melds if draft.is_ticked else Melds()
        draft = Draft(draft.number, (None,) * len(counts), draft.declarer, ticked)
    draft = draft._replace(melds=typed.melds_of(counts, draft.melds, pad.mode))
    return _holding(pad, _counted(pad, draft, points, by))


def write_if_whole(pad: Pad, by: Player, now: datetime) -> Pad:
    draft = pad.draft
    if draft is None or draft.declarer is None or draft.uncounted:
        return pad
    if draft.side_in_doubt(pad.options) is not None:
        return pad
    cards = tuple(points or 0 for points in draft.cards)
    empty_tricks = tuple(side for side, took_one in draft.took_tricks if took_one and not cards[side])
    return writing.write(
        pad, draft.number, PadDeal(draft.declarer, cards, draft.melds, empty_tricks), by, now
    )


def _by_side(pad: Pad, draft: Draft, counts: list[typed.Count], by: Player) -> dict[int, typed.Count]:
    if any(count.is_writers is not None for count in counts):
        return _by_we_and_they(pad, counts, by)
    if len(counts) == pad.mode.sides:
        return dict(enumerate(counts))
    if draft.declarer is None or not draft.uncounted or len(counts) > 1:
        raise Impossible(Fault.UNREADABLE_DEAL)
    # Two people have answered one question, and the pad is already asking the next.
    if draft.last_count and draft.last_count[0] != by.id and draft.last_count[1] == counts[0].cards:
        raise Refused(Refusal.JUST_COUNTED)
    return {draft.uncounted[0]: counts[0]}


def _by_we_and_they(pad: Pad, counts: list[typed.Count], by: Player) -> dict[int, typed.Count]:
    seat = pad.seat_of(by.id)
    if seat is None or pad.mode.sides != 2 or any(count.is_writers is None for count in counts):
        raise Impossible(Fault.UNREADABLE_DEAL)
    own = pad.mode.side_of(seat)
    by_side = {own if count.is_writers else 1 - own: count for count in counts}
    if len(by_side) < len(counts):
        raise Impossible(Fault.UNREADABLE_DEAL)
    return by_side


def _name_declarer(pad: Pad, number: int, seat: int) -> Pad:
    _require_among(seat, pad.mode.seats)
    draft = _open_draft(pad, number)
    return _holding(pad, draft if draft.declarer == seat else draft._replace(declarer=seat, tens=None))


def _correct(pad: Pad, number: int) -> Pad:
    """The melds stay ticked, since the slip is more often in the figures."""
    _require_among(number - 1, len(pad.deals))
    if pad.draft is not None:
        if pad.draft.number != number:
            raise Refused(Refusal.PAD_CHANGED)
        return pad
    return _holding(pad, Draft(number, (None,) * pad.mode.sides, melds=pad.deals[number - 1].melds))


def _cancel(pad: Pad, number: int) -> Pad:
    _draft(pad, number)
    return replace(pad, draft=None)


def _count_next(pad: Pad, number: int, side: int, tens: int | None) -> Pad:
    """Chooses the side to count, and perhaps the tens of its points."""
    draft = _draft(pad, number)
    if side not in draft.uncounted or not 0 <= (tens or 0) <= WHOLE_PACK:
        raise Refused(Refusal.PAD_CHANGED)
    return _holding(pad, draft._replace(first_side=side, tens=tens))


def _set_cards(pad: Pad, number: int, side: int, points: int, by: Player) -> Pad:
    draft = _draft(pad, number)
    _require_among(side, pad.mode.sides)
    _require_among(points, WHOLE_PACK + 1)
    if draft.cards[side] == points:
        return pad
    if side not in draft.uncounted:
        raise Refused(Refusal.PAD_CHANGED)
    return _holding(pad, _counted(pad, draft, {side: points}, by))


def _set_runs(pad: Pad, number: int, side: int, kind: RunKind, count: int) -> Pad:
    """Only one side's runs score, so these replace another side's."""
    draft = _draft(pad, number)
    _require_among(side, pad.mode.sides)
    _require_among(count, pad.mode.tricks)
    melds = draft.melds if draft.melds.runs_side == side else Melds(side, bella_side=draft.melds.bella_side)
    melds = melds._replace(terzes=count) if kind is RunKind.TERZ else melds._replace(fifties=count)
    if not melds.fit_in(pad.mode):
        raise Impossible(Fault.TOO_MANY_RUNS)
    melds = melds if melds.terzes or melds.fifties else melds._replace(runs_side=None)
    return _holding(pad, draft._replace(melds=melds, is_ticked=True))


def _set_bella(pad: Pad, number: int, side: int, is_announced: bool) -> Pad:
    draft = _draft(pad, number)
    _require_among(side, pad.mode.sides)
    melds = draft.melds._replace(bella_side=side if is_announced else None)
    return _holding(pad, draft._replace(melds=melds, is_ticked=True))


def _set_trick(pad: Pad, number: int, side: int, took_one: bool) -> Pad:
    draft = _draft(pad, number)
    _require_among(side, pad.mode.sides)
    answers = dict(draft.took_tricks) | {side: took_one}
    return _holding(pad, draft._replace(took_tricks=tuple(sorted(answers.items()))))


def _redeal(pad: Pad, number: int, by: Player, now: datetime) -> Pad:
    _open_draft(pad, number)
    return writing.write(pad, number, PadDeal(), by, now)


def _debertz(pad: Pad, number: int, side: int, by: Player, now: datetime) -> Pad:
    _require_among(side, pad.mode.sides)
    if (declarer := _draft(pad, number).declarer) is None:
        raise Refused(Refusal.PAD_CHANGED)
    return writing.write(pad, number, PadDeal(declarer, debertz_side=side), by, now)


def _counted(pad: Pad, draft: Draft, points: dict[int, int], by: Player) -> Draft:
    cards = [points.get(side, known) for side, known in enumerate(draft.cards)]
    last_count = (by.id, [*points.values()][-1])
    return draft._replace(
        cards=with_the_rest(cards, pad.mode), tens=None, first_side=None, last_count=last_count
    )


def _holding(pad: Pad, draft: Draft) -> Pad:
    return replace(pad, draft=draft, page=PadPage.SHEET)


def _open_draft(pad: Pad, number: int) -> Draft:
    """The draft of that deal, or a blank one if it is the next and nobody is correcting another."""
    if pad.draft is None and number == pad.next_number and not pad.page.is_before_start:
        if pad.ended_at is not None:
            raise Refused(Refusal.PAD_ENDED)
        return Draft(number, (None,) * pad.mode.sides)
    return _draft(pad, number)


def _draft(pad: Pad, number: int) -> Draft:
    if pad.draft is None or pad.draft.number != number:
        raise Refused(Refusal.ALREADY_WRITTEN if 0 < number < pad.next_number else Refusal.PAD_CHANGED)
    return pad.draft


def _require_among(value: int, count: int) -> None:
    if not 0 <= value < count:
        raise Refused(Refusal.STALE)
