"""What a whole group may see: the day's standings and the week's table."""

from datetime import timedelta

from bot.screens.daily import parts
from bot.screens.daily.buttons import OpenResults, OpenWeek, PlayToday
from bot.screens.history.parts import Roster
from bot.screens.screen import Screen, lines, paragraphs, rows
from bot.screens.words import Words
from bot.views.daily import StandingsView, WeekView
from bot.views.people import Player

_WEEKS_LEADERS, _MOST_PLAYING = 3, 8


def standings(words: Words, view: StandingsView) -> Screen:
    """True at any later time too, since nothing redraws it when the day ends."""
    day, roster = view.day, roster_of(words, view)
    leaders = parts.table_of(words, roster, view.week.placings, most=_WEEKS_LEADERS, of_a_day=False)
    text = paragraphs(
        lines(parts.title(words, day), words("daily-about"), parts.until(words, day)),
        placings(words, view, roster),
        lines(words("daily-this-week"), leaders) if view.week.days > bool(view.placings) else None,
    )
    keyboard = rows(
        [PlayToday().button(words.plain("daily-button-play"), "primary")],
        [
            OpenResults(day.id).button(words.plain("daily-button-results")) if view.placings else None,
            OpenWeek(day.id).button(words.plain("daily-button-week")),
        ],
    )
    return Screen(text, keyboard)


def placings(words: Words, view: StandingsView, roster: Roster, reader: Player | None = None) -> str:
    playing = roster.joined(view.playing[:_MOST_PLAYING]) + ("…" if view.playing[_MOST_PLAYING:] else "")
    is_compared = len(view.placings) > 1
    alone = "daily-awaits-par" if view.awaits_par else "daily-awaits-others"
    return lines(
        words("daily-matchpoints" if is_compared else "daily-played") if view.placings else None,
        parts.table_of(words, roster, view.placings, reader),
        words(alone) if len(view.placings) == 1 else None,
        words("daily-playing", names=playing) if playing else None,
    )


def week(words: Words, view: WeekView, reader: Player | None) -> Screen:
    first, last = (parts.short_date(view.monday + timedelta(days=days)) for days in (0, 6))
    roster = Roster(words, (placing.player for placing in view.placings))
    text = paragraphs(
        words("daily-week", first=first, last=last),
        parts.table_of(words, roster, view.placings, reader, of_a_day=False) or words("daily-week-empty"),
        lines(words("daily-rule"), words("daily-week-rule")),
    )
    arrows = ((view.earlier, "daily-button-earlier"), (view.later, "daily-button-later"))
    return Screen(text, rows(OpenWeek(day).button(words.plain(key)) for day, key in arrows if day))


def roster_of(words: Words, view: StandingsView) -> Roster:
    return Roster(words, (*view.playing, *(p.player for p in (*view.placings, *view.week.placings))))
