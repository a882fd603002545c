"""A pad's places, rules and opening score."""

from collections.abc import Sequence
from dataclasses import replace

from bot.match.pad import typed_setup
from bot.rules import CHOICES, Malformed, Options
from bot.rules.pad import Fault, Impossible
from bot.views.pad import Pad, PadPage, PadPlace
from bot.views.people import Player
from bot.views.refusals import Refusal, Refused


def take_place(pad: Pad, player: Player, seat: int) -> Pad:
    """Someone who has a place already changes places with the guest, if there is one."""
    if not 0 <= seat < len(pad.places):
        raise Refused(Refusal.STALE)
    places, own = list(pad.places), pad.seat_of(player.id)
    if own == seat:
        raise Refused(Refusal.ALREADY_SEATED)
    if places[seat].member is not None:
        raise Refused(Refusal.SEAT_TAKEN)
    if own is None:
        places[seat] = places[seat]._replace(member=player)
    elif pad.page.is_before_start:
        places[own], places[seat] = places[seat], places[own]
    else:
        raise Refused(Refusal.ALREADY_SEATED)
    return replace(pad, places=tuple(places), page=PadPage.SHEET if pad.page is PadPage.PLACES else pad.page)


def rejoin(pad: Pad, last: Pad, player: Player) -> Pad:
    """The place that they had on the company's last pad, if they had one."""
    seat = last.seat_of(player.id)
    return pad if seat is None else take_place(pad, player, seat)


def leave(pad: Pad, player: Player) -> Pad:
    if (own := pad.seat_of(player.id)) is None:
        raise Refused(Refusal.NOT_SEATED)
    places = (place._replace(member=None) if seat == own else place for seat, place in enumerate(pad.places))
    return replace(pad, places=tuple(places))


def add_guests(pad: Pad, names: Sequence[str]) -> Pad:
    _require_unstarted(pad)
    free = [seat for seat, place in enumerate(pad.places) if place.is_free]
    if len(names) > len(free):
        raise Refused(Refusal.PAD_FULL)
    named = dict(zip(free, names, strict=False))
    places = (
        PadPlace(guest=named[seat]) if seat in named else place for seat, place in enumerate(pad.places)
    )
    return replace(pad, places=tuple(places), page=PadPage.SETUP)


def remove_guests(pad: Pad) -> Pad:
    _require_unstarted(pad)
    return replace(pad, places=tuple(PadPlace(place.member) for place in pad.places))


def choose_dealer(pad: Pad, seat: int) -> Pad:
    _require_unstarted(pad)
    return replace(pad, first_dealer=seat % pad.mode.seats)


def choose_option(pad: Pad, key: str, value: object) -> Pad:
    _require_unstarted(pad)
    try:
        options = pad.options.changed(key, value)
    except Malformed:
        raise Refused(Refusal.STALE) from None
    return replace(pad, options=options) if options.mode is pad.mode else _in_another_mode(pad, options)


def start_from(pad: Pad, totals: Sequence[int]) -> Pad:
    _require_unstarted(pad)
    if len(totals) != pad.mode.sides:
        raise Impossible(Fault.UNREADABLE_SCORE)
    return _unless_won(replace(pad, opening=tuple(totals), page=PadPage.SETUP))


def type_in(pad: Pad, text: str) -> Pad:
    """A target, a score to start from, or guests' names."""
    if not typed_setup.has_figures(text):
        return add_guests(pad, typed_setup.names_in(text))
    totals = typed_setup.totals_in(text)
    if len(totals) == 1 and totals[0] in CHOICES["target"]:
        return choose_option(pad, "target", totals[0])
    return start_from(pad, totals)


def turn_page(pad: Pad, page: PadPage, by: Player) -> Pad:
    """Starts the pad too, and goes back to its setup while nothing is written.

    Once it has started anyone may leaf through it, since that is the way to a free place.
    """
    if (page.is_before_start or pad.page.is_before_start) and not pad.is_kept_by(by.id):
        raise Refused(Refusal.PAD_PLAYERS_ONLY)
    if pad.ended_at is not None and (page.is_before_start or pad.page.is_before_start):
        raise Refused(Refusal.PAD_ENDED)
    if page.is_before_start and (pad.writings or pad.draft):
        raise Refused(Refusal.ALREADY_STARTED)
    if pad.draft is not None and page is not PadPage.SHEET:
        raise Refused(Refusal.PAD_CHANGED)
    return replace(pad if page.is_before_start else _unless_won(pad), page=page)


def _in_another_mode(pad: Pad, options: Options) -> Pad:
    mode, places = options.mode, [*pad.places, PadPlace(), PadPlace()]
    if any(not place.is_free for place in places[mode.seats :]):
        places.sort(key=lambda place: place.is_free)
    if any(not place.is_free for place in places[mode.seats :]):
        raise Refused(Refusal.TOO_MANY_SEATED)
    return replace(
        pad,
        options=options,
        places=tuple(places[: mode.seats]),
        opening=pad.opening if len(pad.opening) == mode.sides else (0,) * mode.sides,
        first_dealer=pad.first_dealer % mode.seats,
    )


def _unless_won(pad: Pad) -> Pad:
    if pad.standing_before(1).winner(pad.options.target) is not None:
        raise Impossible(Fault.WON_AT_THE_START, target=pad.options.target)
    return pad


def _require_unstarted(pad: Pad) -> None:
    if not pad.page.is_before_start or pad.ended_at is not None:
        raise Refused(Refusal.ALREADY_STARTED)
