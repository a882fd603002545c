"""What the screens of the deals of the day share."""

from collections.abc import Sequence
from datetime import date

from bot.screens.history.parts import Roster, local_date, percent
from bot.screens.names import COMPUTER
from bot.screens.screen import lines
from bot.screens.words import Html, Words, escaped
from bot.views.daily import Placing
from bot.views.day import DAILY_DEALS, Day
from bot.views.people import Player

MOST_LINES = 20


def short_date(day: date) -> str:
    return f"{day:%d.%m}"


def title(words: Words, day: Day) -> Html:
    return words("daily-title", date=short_date(day.date))


def until(words: Words, day: Day) -> Html:
    return words("daily-until", date=local_date(day.last_minute, with_time=True))


def halves(points: float) -> str:
    whole = int(points)
    return str(whole) if points == whole else f"{whole or ''}½"


def name_of(words: Words, roster: Roster, player: Player | None) -> str:
    return roster.joined([player]) if player else f"{COMPUTER} {words.plain('daily-par')}"


def is_reader(player: Player | None, reader: Player | None) -> bool:
    return player is not None and reader is not None and player.id == reader.id


def table_of(
    words: Words,
    roster: Roster,
    placings: Sequence[Placing],
    reader: Player | None = None,
    *,
    most: int = MOST_LINES,
    of_a_day: bool = True,
) -> str:
    """The first few, and the reader wherever they stand."""
    shown = [p for at, p in enumerate(placings) if at < most or is_reader(p.player, reader)]

    def line(placing: Placing) -> str:
        name = escaped(name_of(words, roster, placing.player))
        told = [f"{placing.place}. {f'<b>{name}</b>' if is_reader(placing.player, reader) else name}"]
        if placing.most:
            told.append(f"<b>{halves(placing.points)}</b>")
            told.append(f"{percent(round(2 * placing.points), 2 * placing.most)}%")
        if of_a_day and placing.deals < DAILY_DEALS:
            told.append(words("daily-partly", played=placing.deals, deals=DAILY_DEALS))
        return " · ".join(told)

    return lines(*map(line, shown), and_more(words, len(placings) - len(shown)))


def and_more(words: Words, count: int) -> Html | None:
    return words("daily-more", more=count) if count > 0 else None
