"""Time zones: those on offer, and their names."""

import re
from datetime import datetime, timedelta
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from bot.screens.words import Words

USUAL_ZONES = (
    *("Europe/Kyiv", "Europe/Moscow", "Europe/Minsk", "Europe/Berlin", "Europe/Warsaw", "Europe/Chisinau"),
    *("Asia/Jerusalem", "Asia/Tbilisi", "Asia/Yerevan", "Asia/Almaty", "Asia/Tashkent", "Europe/Riga"),
    *("Europe/London", "America/New_York", "UTC"),
)
# The names of the fixed zones have their signs the other way round.
WHOLE_HOURS = tuple(f"Etc/GMT{-hours:+}" if hours else "UTC" for hours in range(-12, 15))

_FIXED = re.compile(r"Etc/GMT([+-]\d+)")


@cache
def zones_by_region() -> dict[str, list[str]]:
    """Every zone that has a place of its own, by city. From the package, so that all hosts offer the same."""
    listing = files("tzdata").joinpath("zoneinfo", "zone.tab").read_text(encoding="utf-8")
    zones = (line.split("\t")[2] for line in listing.splitlines() if not line.startswith("#"))
    regions: dict[str, list[str]] = {}
    for zone in sorted(zones, key=city_of):
        regions.setdefault(zone.partition("/")[0], []).append(zone)
    return dict(sorted(regions.items()))


def is_on_offer(zone: str) -> bool:
    return zone in WHOLE_HOURS or zone in zones_by_region().get(zone.partition("/")[0], ())


def city_of(zone: str) -> str:
    return zone.rpartition("/")[2].replace("_", " ")


def zone_name(words: Words, zone: str) -> str:
    if fixed := _FIXED.fullmatch(zone):
        return _offset_name(timedelta(hours=-int(fixed[1])))
    return words.plain("zone-city", zone=zone.rpartition("/")[2], city=city_of(zone))


def zone_with_offset(words: Words, zone: str, now: datetime) -> str:
    name, offset = zone_name(words, zone), _offset_name(now.astimezone(ZoneInfo(zone)).utcoffset())
    return name if name == offset else f"{name}, {offset}"


def _offset_name(offset: timedelta | None) -> str:
    if not offset:
        return "UTC"
    hours, minutes = divmod(abs(offset) // timedelta(minutes=1), 60)
    return f"UTC{'+' if offset > timedelta() else '−'}{hours}" + (f":{minutes:02}" if minutes else "")
