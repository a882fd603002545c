"""Standings, results and replays. Whatever tells of one deal goes through `_admit` first."""

from collections.abc import Sequence
from datetime import date, timedelta

from bot.match import matchpoints, views
from bot.match.daily import Daily, monday_of
from bot.match.matchpoints import Field
from bot.rules import Deal
from bot.services.work import Work
from bot.storage import attempts, dailies, table_reading
from bot.storage.attempts import Attempt
from bot.storage.dailies import Par
from bot.views.daily import PAR, DealEntry, DealResults, OwnDeal, ResultsView, StandingsView, WeekView
from bot.views.day import DAILY_DEALS, score_of
from bot.views.history import DealReplay
from bot.views.people import Player
from bot.views.refusals import Refusal, Refused
from bot.views.table import DealLine, Occupant


class _Days:
    """Everything that was played on some days of one group."""

    def __init__(self, begun: Sequence[Attempt], pars: dict[int, Par]) -> None:
        self.begun, self.pars = begun, pars

    @staticmethod
    async def load(work: Work, daily_ids: Sequence[int]) -> "_Days":
        return _Days(await attempts.begun(work, daily_ids), await dailies.pars(work, daily_ids))

    @staticmethod
    async def of_week(work: Work, daily: Daily, until: date) -> "_Days":
        if daily.chat_id is None:
            return await _Days.load(work, [daily.day.id])
        return await _Days.load(work, await dailies.between(work, daily.chat_id, monday_of(until), until))

    def field(self, daily_id: int) -> Field:
        people = {a.player: a.scores for a in self.begun if a.day.id == daily_id and a.scores}
        return matchpoints.field_of(people, self.pars[daily_id].scores)

    def week(self, monday: date) -> WeekView:
        days = [placings for key in sorted(self.pars) if (placings := matchpoints.of_day(self.field(key)))]
        return WeekView(monday, len(days), matchpoints.of_week(days))

    def standings(self, daily: Daily) -> StandingsView:
        day, field = daily.day, self.field(daily.day.id)
        return StandingsView(
            day,
            matchpoints.of_day(field),
            tuple(a.player for a in self.begun if a.day.id == day.id and not a.has_ended),
            len(field) == 1 and self.pars[day.id].is_due,
            self.week(monday_of(day.date)),
        )


async def standings(work: Work, daily: Daily) -> StandingsView:
    return (await _Days.of_week(work, daily, daily.day.date)).standings(daily)


async def week(work: Work, daily_id: int, chat_id: int) -> WeekView:
    """The whole week of that day, for a reader in its group."""
    daily = await dailies.find(work, daily_id)
    if daily is None or daily.chat_id != chat_id:
        raise Refused(Refusal.STALE)
    monday = monday_of(daily.day.date)
    sunday = monday + timedelta(days=6)
    earlier, later = await dailies.around(work, chat_id, monday, sunday)
    return (await _Days.of_week(work, daily, sunday)).week(monday)._replace(earlier=earlier, later=later)


async def of_day(work: Work, player: Player | None, daily_id: int) -> ResultsView:
    daily, own = await _admit(work, player, daily_id)
    days = await _Days.of_week(work, daily, daily.day.date)
    field = days.field(daily_id)
    mine = next((key for key in field if key and key.id == own.player.id), None)
    deals = (
        OwnDeal(
            score,
            max(scores[number - 1] for scores in field.values() if len(scores) >= number),
            matchpoints.on_deal(field, number)[mine],
        )
        for number, score in enumerate(own.scores or (), 1)
    )
    return ResultsView(own.player, days.standings(daily), tuple(deals), work.now)


async def of_deal(work: Work, player: Player | None, daily_id: int, number: int) -> DealResults:
    daily, own = await _admit(work, player, daily_id, number)
    days = await _Days.load(work, [daily_id])
    points = matchpoints.on_deal(days.field(daily_id), number)
    matches = {a.match_id: a.player for a in days.begun if a.player in points and a.match_id}
    lines = await table_reading.lines_of_deal(work, matches, number)
    played: list[tuple[Player | None, int, DealLine]] = [(matches[key], key, lines[key]) for key in matches]
    if None in points:
        played.append((None, PAR, _line_of(await _par_deal(work, daily, number), number)))
    entries = (
        DealEntry(who, key, line, score_of(line.written), points[who], _may_replay(own.player, who))
        for who, key, line in played
    )
    return DealResults(daily.day, own.player, number, tuple(sorted(entries, key=lambda entry: -entry.score)))


async def replay(work: Work, player: Player | None, daily_id: int, number: int, match_id: int) -> DealReplay:
    """How one of those in `of_deal` played it."""
    daily, own = await _admit(work, player, daily_id, number)
    entries = (await of_deal(work, player, daily_id, number)).entries
    entry = next((entry for entry in entries if entry.match_id == match_id), None)
    if entry is None or not entry.may_replay:
        raise Refused(Refusal.STALE if entry is None else Refusal.NOT_SHARED)
    if match_id == PAR:
        deal: Deal | None = await _par_deal(work, daily, number)
    else:
        deal = await table_reading.load_deal(work, match_id, number, daily.options)
    # The reader's own table is the setting, so that nobody else's link to the app comes with it.
    table = await table_reading.load(work, own.match_id or 0, work.now)
    if deal is None or table is None:
        raise Refused(Refusal.UNREADABLE)
    view = views.table_view(table, work.now)
    seats = tuple(seat and entry.player and Occupant(entry.player) for seat in view.seats)
    return DealReplay(view._replace(seats=seats, deal_number=len(own.scores or ())), number, deal)


async def _admit(work: Work, player: Player | None, daily_id: int, number: int = 1) -> tuple[Daily, Attempt]:
    attempt = await attempts.find(work, daily_id, player.id) if player else None
    if attempt is None or not attempt.has_ended:
        raise Refused(Refusal.PLAY_FIRST)
    if not 1 <= number <= DAILY_DEALS:
        raise Refused(Refusal.STALE)
    return (await dailies.by_id(work, [daily_id]))[daily_id], attempt


def _may_replay(reader: Player, owner: Player | None) -> bool:
    return owner is None or owner.id == reader.id or owner.preferences.shares_replays


async def _par_deal(work: Work, daily: Daily, number: int) -> Deal:
    return daily.dealt(number).apply_all((await dailies.par_moves(work, daily.day.id))[number - 1])


def _line_of(deal: Deal, number: int) -> DealLine:
    result = deal.result
    assert result is not None
    return DealLine(number, result.outcome, result.declarer, result.trump, result.written, result.written)
