"""What several of a pad's pages share."""

from collections.abc import Sequence

from bot.rules import Mode
from bot.rules.pad import Impossible, Melds, PadDeal
from bot.screens.history.parts import score_of
from bot.screens.names import SIDE_MARKS, Names
from bot.screens.pad.buttons import EnterStep, PadAsk, PadButton, TakePlace, TurnPadPage
from bot.screens.screen import Button, Row, in_rows_of, lines
from bot.screens.words import Html, Words, escaped
from bot.views.pad import Pad, PadPage, Step
from bot.views.people import Player
from bot.views.table import Occupant

_SEATS_IN_A_ROW = 2
"""So that partners stand one above the other."""
_EXAMPLES = {
    2: ("100+20 : 62", "320:180"),
    3: ("70+20 : 40 : 25", "320:180:95"),
    4: ("70+20 : 40 : 30 : 22", "320:180:95:60"),
}


def names_of(words: Words, pad: Pad) -> Names:
    """A place that nobody has taken goes by its number."""
    players = (
        member or Player(0, None, guest or words.plain("pad-unnamed", number=seat + 1))
        for seat, (member, guest) in enumerate(pad.places)
    )
    return Names(words, tuple(map(Occupant, players)), pad.mode)


def title(words: Words, pad: Pad) -> Html:
    return words("pad-title", mode=words(f"mode-{pad.mode}"), target=pad.options.target)


def totals(words: Words, pad: Pad) -> str:
    names = names_of(words, pad)
    by_side = enumerate(pad.standing.totals)
    return lines(*(f"{escaped(names.side(side))}: <b>{score_of([total])}</b>" for side, total in by_side))


def counted(cards: Sequence[int | None], melds: Melds) -> str:
    """As it would be typed, such as `100+20 : 62`."""

    def of_side(side: int, points: int | None) -> str:
        added = (melds.runs_of(side), melds.bella_of(side))
        return "+".join(["?" if points is None else str(points), *(str(meld) for meld in added if meld)])

    return " : ".join(of_side(side, points) for side, points in enumerate(cards))


def in_brief(words: Words, pad: Pad, deal: PadDeal) -> str:
    """Plain text."""
    if deal.declarer is None:
        return words.plain("remark-redeal")
    if deal.debertz_side is not None:
        return f"{SIDE_MARKS[deal.debertz_side]} {words.plain('remark-debertz')}"
    name = names_of(words, pad).with_mark(deal.declarer)
    return words.plain("pad-brief", name=name, points=counted(deal.cards, deal.melds))


def examples(mode: Mode) -> dict[str, str]:
    return dict(zip(("deal", "score"), _EXAMPLES[mode.sides], strict=True))


def fault(words: Words, impossible: Impossible, mode: Mode) -> str:
    return words.plain(
        f"pad-fault-{impossible.fault.replace('_', '-')}", **impossible.figures, **examples(mode)
    )


def declarer_rows(words: Words, pad: Pad, number: int) -> list[Row]:
    names, seats = names_of(words, pad), range(pad.mode.seats)
    return in_rows_of(
        _SEATS_IN_A_ROW,
        [EnterStep(pad.id, number, Step.DECLARER, seat).button(names.with_mark(seat)) for seat in seats],
    )


def place_rows(words: Words, pad: Pad) -> list[Row]:
    """Always one for each place, so that none slides under a thumb."""
    names = names_of(words, pad)

    def label(seat: int) -> str:
        mark, place = SIDE_MARKS[pad.mode.side_of(seat)], pad.places[seat]
        if place.member is not None:
            return f"✓ {names.with_mark(seat)}"
        key = "pad-button-sit" if place.guest is None else "pad-button-guest"
        return f"{mark} {words.plain(key, number=seat + 1, name=names[seat])}"

    return in_rows_of(
        _SEATS_IN_A_ROW, [TakePlace(pad.id, seat).button(label(seat)) for seat in range(pad.mode.seats)]
    )


def page_button(words: Words, pad: Pad, page: PadPage, key: str, style: str | None = None) -> Button:
    return TurnPadPage(pad.id, page).button(words.plain(key), style)


def ask_button(words: Words, pad: Pad, ask: PadAsk, style: str | None = None) -> Button:
    return PadButton(pad.id, ask).button(words.plain(f"pad-button-{ask.replace('_', '-')}"), style)
