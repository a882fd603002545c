"""What a person sees once their attempt has ended: their day, each deal, and how others played it."""

from bot.rules import Outcome
from bot.screens.daily import parts, standings
from bot.screens.daily.buttons import OpenDealResults, OpenResults, ReplayEntry
from bot.screens.history.buttons import arrows
from bot.screens.history.deal import turning_pages
from bot.screens.history.parts import Roster
from bot.screens.names import SIDE_MARKS
from bot.screens.screen import Screen, lines, paragraphs, rows
from bot.screens.words import Html, Words, escaped, signed
from bot.views.daily import DealEntry, DealResults, ResultsView
from bot.views.day import DAILY_DEALS, DAILY_SEAT
from bot.views.history import DealReplay


def of_day(words: Words, view: ResultsView) -> Screen:
    day, roster = view.standings.day, standings.roster_of(words, view.standings)
    is_open = view.as_of < day.ends_at or bool(view.standings.playing) or view.standings.awaits_par
    text = paragraphs(
        lines(parts.title(words, day), own_place(words, view)),
        standings.placings(words, view.standings, roster, view.reader),
        lines(words("daily-own-deals"), *own_deals(words, view)) if view.deals else None,
        lines(words("daily-may-change") if is_open else None, words("daily-pick-a-deal")),
    )
    deals = [OpenDealResults(day.id, number).button(str(number)) for number in range(1, DAILY_DEALS + 1)]
    refresh = OpenResults(day.id).button(words.plain("daily-button-refresh")) if is_open else None
    return Screen(text, rows(deals, [refresh]), private=True)


def own_place(words: Words, view: ResultsView) -> Html:
    placings = view.standings.placings
    own = next((placing for placing in placings if parts.is_reader(placing.player, view.reader)), None)
    if own is None or not own.most:
        return words("daily-own-uncompared" if own else "daily-own-none")
    points = parts.halves(own.points)
    return words("daily-own-place", place=own.place, field=len(placings), points=points, most=own.most)


def own_deals(words: Words, view: ResultsView) -> list[str]:
    others = len(view.standings.placings) - 1
    told = []
    for number, (score, best, points) in enumerate(view.deals, 1):
        line = [f"{number}. <b>{_score(score)}</b>"]
        if others:
            line.append(words("daily-share", points=parts.halves(points), most=others))
            line.append(words("daily-best", score=_score(best)) if best > score else "⭐")
        told.append(" · ".join(line))
    return told


def of_deal(words: Words, view: DealResults) -> Screen:
    daily, number, best, own = view.day.id, view.number, view.best, view.own
    roster = Roster(words, (entry.player for entry in view.entries))
    shown = [entry for at, entry in enumerate(view.entries) if at < parts.MOST_LINES or entry is own]
    text = paragraphs(
        lines(parts.title(words, view.day), words("daily-deal", number=number, deals=DAILY_DEALS)),
        lines(
            *(_entry(words, roster, entry, view) for entry in shown),
            parts.and_more(words, len(view.entries) - len(shown)),
        )
        or words("daily-deal-unplayed"),
        lines(words("daily-score-rule", own=SIDE_MARKS[0], other=SIDE_MARKS[1]), words("daily-rule")),
    )
    replays = []
    if best is not None and best is not own:
        label = words.plain("daily-button-replay", name=parts.name_of(words, roster, best.player))
        replays.append([ReplayEntry(daily, number, best.match_id).button(label, "primary")])
    if own is not None:
        replays.append([ReplayEntry(daily, number, own.match_id).button(words.plain("daily-button-own"))])
    turning = arrows(number - 1, DAILY_DEALS, lambda page: OpenDealResults(daily, page + 1))
    back = OpenResults(daily).button(words.plain("button-back"))
    return Screen(text, rows(*replays, turning, [back]), private=True)


def replay(words: Words, view: DealReplay, at: ReplayEntry) -> Screen:
    page = turning_pages(words, view, at.step, lambda step: ReplayEntry(at.daily, at.number, at.match, step))
    back = OpenDealResults(at.daily, at.number).button(words.plain("button-back"))
    return Screen(page.text, [*page.keyboard, [back]], private=True)


def _entry(words: Words, roster: Roster, entry: DealEntry, view: DealResults) -> str:
    line, name = entry.line, escaped(parts.name_of(words, roster, entry.player))
    if line.declarer is None or line.trump is None:
        contract: str = words("daily-all-passed")
    else:
        remark = "" if line.outcome is Outcome.MADE else f" {words(f'remark-{line.outcome}')}"
        contract = f"{SIDE_MARKS[(line.declarer - DAILY_SEAT) % 2]}{line.trump.sign}{remark}"
    points = f" · {parts.halves(entry.points)}" if len(view.entries) > 1 or entry.points else ""
    return (
        f"<b>{_score(entry.score)}</b> {f'<b>{name}</b>' if entry is view.own else name} · {contract}{points}"
    )


def _score(score: int) -> str:
    return signed(score) if score else "0"
