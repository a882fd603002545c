"""Choosing a group's time zone."""

from datetime import datetime
from zoneinfo import ZoneInfo

from bot.screens import zones
from bot.screens.guide.buttons import ChooseZone, ZoneList, ZonesOf
from bot.screens.screen import Button, Row, Screen, chosen, in_rows_of, paragraphs, rows
from bot.screens.table_buttons import NO_MATCH, TurnPage
from bot.screens.words import Words
from bot.views.table import SetupPage

_CITIES_ON_A_PAGE = 21


def zone_list(words: Words, which: ZoneList, current: str) -> Screen:
    back = ZonesOf().button(words.plain("button-back"))
    if which is ZoneList.HOURS:
        hours = [_zone_button(words, zone, current) for zone in zones.WHOLE_HOURS]
        return _page(words, current, words("zone-hours"), *in_rows_of(4, hours), [back])
    if which is ZoneList.REGIONS:
        regions = [
            ZonesOf(ZoneList.CITIES, region).button(words.plain("zone-region", region=region))
            for region in zones.zones_by_region()
        ]
        return _page(words, current, words("zone-regions"), *in_rows_of(2, regions), [back])
    return _page(
        words,
        current,
        words("zone-usual"),
        *in_rows_of(3, [_zone_button(words, zone, current) for zone in zones.USUAL_ZONES]),
        [
            ZonesOf(ZoneList.REGIONS).button(words.plain("zone-button-regions")),
            ZonesOf(ZoneList.HOURS).button(words.plain("zone-button-hours")),
        ],
        [TurnPage(NO_MATCH, SetupPage.OPTIONS).button(words.plain("button-back"))],
    )


def cities(words: Words, region: str, page: int, current: str) -> Screen | None:
    """None for a page that the region does not have."""
    pages = in_rows_of(_CITIES_ON_A_PAGE, zones.zones_by_region().get(region, []))
    if not 0 <= page < len(pages):
        return None
    listed = [ChooseZone(zone).button(chosen(zones.city_of(zone), zone == current)) for zone in pages[page]]
    tabs = [
        ZonesOf(ZoneList.CITIES, region, number).button(
            f"{zones.city_of(part[0])[:2]}–{zones.city_of(part[-1])[:2]}",
            "primary" if number == page else None,
        )
        for number, part in enumerate(pages)
        if len(pages) > 1
    ]
    back = ZonesOf(ZoneList.REGIONS).button(words.plain("button-back"))
    return _page(words, current, words("zone-cities"), *in_rows_of(3, listed), *in_rows_of(4, tabs), [back])


def confirmation(words: Words, zone: str, now: datetime) -> Screen:
    local = now.astimezone(ZoneInfo(zone))
    name = zones.zone_with_offset(words, zone, now)
    return Screen(
        words("zone-confirm", zone=name, time=f"{local:%H:%M}", date=f"{local:%d.%m}"),
        [
            [
                ZonesOf().button(words.plain("button-back")),
                ChooseZone(zone, sure=True).button(words.plain("zone-button-save"), "primary"),
            ]
        ],
    )


def _zone_button(words: Words, zone: str, current: str) -> Button:
    return ChooseZone(zone).button(zones.zone_name(words, zone), "primary" if zone == current else None)


def _page(words: Words, current: str, advice: str, *keyboard: Row) -> Screen:
    heading = words("zone-heading", zone=zones.zone_name(words, current))
    return Screen(paragraphs(heading, advice), rows(*keyboard))
