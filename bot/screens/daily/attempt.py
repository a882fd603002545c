"""What an attempt says where a match would speak of its target, its score or its ending."""

from collections.abc import Mapping, Sequence

from bot.screens import setup
from bot.screens.daily import parts
from bot.screens.daily.buttons import OpenResults, PlayDay
from bot.screens.names import tidy_name
from bot.screens.screen import Screen, lines, paragraphs
from bot.screens.table_buttons import Ask, ask_button
from bot.screens.words import Words, signed
from bot.views.daily import OwnDay
from bot.views.day import DAILY_DEALS, Day, score_of
from bot.views.table import DealLine, Ending, TableView


def opening(words: Words, table: TableView, day: Day) -> Screen:
    level = words(f"level-adjective-{table.setup.level}")
    about = lines(parts.title(words, day), words("daily-opening", level=level), parts.until(words, day))
    return Screen(paragraphs(about, setup.summary(words, table.setup)))


def progress(words: Words, table: TableView) -> str:
    return f"📅 {words('daily-deal', number=table.deal_number, deals=DAILY_DEALS)}"


def score_alert(words: Words, deals: Sequence[DealLine]) -> str:
    if not deals:
        return words.plain("daily-no-deals")
    scores = (f"{line.number}. {signed(score_of(line.written))}" for line in deals)
    return lines(words.plain("daily-scores"), *scores)


def put_away(words: Words, table: TableView, day: Day) -> Screen:
    text = lines(
        words("daily-put-away", date=parts.short_date(day.date)),
        words("daily-deal", number=table.deal_number, deals=DAILY_DEALS),
        parts.until(words, day),
    )
    return Screen(text, [[ask_button(words, table.match_id, Ask.RESUME, "success")]])


def finished(words: Words, table: TableView, day: Day) -> Screen:
    """The results follow by themselves only when all six are played."""
    if table.ending is Ending.COMPLETED:
        return Screen(words("ending-completed"), private=True)
    return cut_short(words, day)


def cut_short(words: Words, day: Day) -> Screen:
    results = OpenResults(day.id).button(words.plain("daily-button-results"), "primary")
    return Screen(lines(parts.title(words, day), words("daily-cut-short")), [[results]], private=True)


def own_days(words: Words, days: Sequence[OwnDay], titles: Mapping[int, str]) -> Screen:
    """`titles` are by the groups' Telegram ids, for someone who plays in several."""
    keyboard = []
    for day, has_ended, group in days:
        title = tidy_name(titles.get(group or 0, ""))
        date = " · ".join(filter(None, (parts.short_date(day.date), title)))
        if has_ended:
            keyboard.append([OpenResults(day.id).button(words.plain("daily-button-results-of", date=date))])
        else:
            keyboard.append([PlayDay(day.id).button(words.plain("daily-button-go-on", date=date), "success")])
    return Screen(
        paragraphs(words("daily-own-days"), words("refused-daily-in-group")), keyboard, private=True
    )
