"""Looking through a group's months, and its roll of honour."""

from collections.abc import Sequence

from bot.rules import Mode
from bot.services.season import titles
from bot.services.work import Work
from bot.storage.history import leaders, seasons, standings
from bot.storage.transaction import Transaction
from bot.views.history import Scope
from bot.views.refusals import Refusal, Refused
from bot.views.season import (
    ALL_TIME,
    ROLL_SIZE,
    THIS_MONTH,
    Honours,
    RollView,
    Season,
    SeasonView,
    TopChoice,
)

_MOST_PAGES = 1_000
_FIRST_MONTH = 2000_01


async def table(work: Work, chat_id: int, choice: TopChoice) -> SeasonView | None:
    """None before the group's first result."""
    calendar = (await seasons.read(work, chat_id)).calendar
    this_month = calendar.month_at(work.now)
    month, pairs = _meant_month(choice.month, this_month), choice.pairs
    choice = choice._replace(month=month, page=_within_reach(choice.page))
    tables = [] if month == ALL_TIME else await leaders.of_months(work, chat_id, [month])
    scope = choice.scope or titles.main_scope(tables, pairs=pairs)
    if not (scope := scope or await standings.usual_scope(work, chat_id)):
        return None
    scope = Scope(scope.company, Mode.PAIRS if pairs and scope.mode else scope.mode, month == this_month)
    view, places = await standings.placed(work, chat_id, month, scope, pairs, choice.page)
    earlier, later = await standings.months_beside(work, chat_id, month or this_month, choice.scope, pairs)
    is_over = ALL_TIME < month < this_month
    honours = titles.honours_of(tables) if is_over else None
    reigning = await latest_honours(work, chat_id, this_month) if scope.recent and not view.lines else None
    season = Season(
        choice,
        this_month,
        str(calendar.zone),
        places,
        earlier,
        later=(later or this_month) if is_over else None,
        is_crowned=honours is not None and _is_decided_by(honours, scope, pairs),
        reigning=reigning,
    )
    return SeasonView(view, season)


async def roll(work: Work, chat_id: int, page: int) -> RollView:
    this_month, page = (await seasons.read(work, chat_id)).calendar.month_at(work.now), _within_reach(page)
    start = page * ROLL_SIZE
    months = await leaders.months_with_titles(work, chat_id, this_month, range(start, start + ROLL_SIZE + 1))
    if page and not months:
        raise Refused(Refusal.STALE)
    return RollView(await honours_in(work, chat_id, months[:ROLL_SIZE]), page, len(months) > ROLL_SIZE)


async def latest_honours(tx: Transaction, chat_id: int, before: int) -> Honours | None:
    """Of the months before that one."""
    found = await honours_in(tx, chat_id, await leaders.months_with_titles(tx, chat_id, before, range(1)))
    return found[0] if found else None


async def honours_in(tx: Transaction, chat_id: int, months: Sequence[int]) -> tuple[Honours, ...]:
    tables = await leaders.of_months(tx, chat_id, months) if months else []
    by_month = ([table for table in tables if table.month == month] for month in months)
    return tuple(filter(None, map(titles.honours_of, by_month)))


def _meant_month(month: int, this_month: int) -> int:
    """A change of zone can put a month that a button names back into the future."""
    if month == THIS_MONTH:
        return this_month
    if month != ALL_TIME and not (month >= _FIRST_MONTH and 1 <= month % 100 <= 12):
        raise Refused(Refusal.STALE)
    return min(month, this_month)


def _within_reach(page: int) -> int:
    return min(max(page, 0), _MOST_PAGES)


def _is_decided_by(honours: Honours, scope: Scope, pairs: bool) -> bool:
    if pairs:
        return bool(honours.best_pairs) and scope.company is honours.scope.company
    return scope == honours.scope
