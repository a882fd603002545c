"""A deal's sheet, the score so far, and how a match ended."""

from collections.abc import Sequence

from bot.rules import DealResult, Mode, Outcome
from bot.screens import evening, sheet, verdict
from bot.screens.app.parts import Json, action, unmarked
from bot.screens.daily import results as daily
from bot.screens.names import Names
from bot.screens.words import Words
from bot.views.app import Act, FinishedDeal, Reader, SceneView
from bot.views.daily import ResultsView
from bot.views.table import DealLine, FinalView


def sheet_frame(words: Words, finished: FinishedDeal, *, stands_alone: bool = False) -> Json:
    """It names no card, since it is still shown when the next deal's have been dealt."""
    number, deal = finished
    result = deal.result
    assert result is not None
    frame = {"number": number, **_contract(words, deal.options.mode, result)}
    if result.outcome is Outcome.REDEAL:
        heading = sheet.passed_out(words, number, stands_alone=stands_alone)
        return frame | {"heading": unmarked(heading), "rows": [], "notes": []}
    heading = words("sheet-heading", number=number, outcome=words(f"outcome-{result.outcome}"))
    is_played = result.outcome is not Outcome.DEBERTZ
    rows = sheet.figures(words, deal, result, stands_alone=stands_alone) if is_played else []
    notes = sheet.explanations(words, deal, result, stands_alone=stands_alone)
    return frame | {
        "heading": unmarked(heading),
        "rows": [{"label": unmarked(label), "values": values} for label, values in rows],
        "notes": [unmarked(note) for note in notes],
    }


def score_frame(words: Words, mode: Mode, deals: Sequence[DealLine]) -> list[Json]:
    return [
        {
            "number": line.number,
            "written": line.written,
            "totals": line.totals,
            **_contract(words, mode, line),
        }
        for line in deals
    ]


def final_frame(words: Words, scene: SceneView, reader: Reader) -> Json | None:
    table, final = scene.table, scene.final
    if table.ending is None:
        return None
    if final is None:
        results = scene.results
        lines = _day_lines(words, results) if results else [words.plain(f"ending-{table.ending}")]
        closed: Json = {"lines": lines, "verdict": None, "winner": None, "ratings": [], "actions": []}
        own_deals = (
            [words("daily-own-deals"), *daily.own_deals(words, results)] if results and results.deals else []
        )
        return closed | {"evening": list(map(unmarked, own_deals)), "may_replay": bool(own_deals)}
    told = verdict.verdict(words, final, Names(words, table.seats, table.setup.options.mode))
    own = next((result for player, result in final.results if player.telegram_id == reader.telegram_id), None)
    return {
        "lines": unmarked(told).splitlines(),
        "verdict": own and own.verdict,
        "winner": final.winner,
        "ratings": [unmarked(line) for line in sheet.rating_lines(words, final)],
        "evening": _evening(words, final),
        "actions": _way_to_rematch(words, scene, reader),
        "may_replay": own is not None or not table.private,
    }


def _day_lines(words: Words, results: ResultsView) -> list[str]:
    awaited = [words("daily-awaits-par")] if results.standings.awaits_par else []
    told = (daily.own_place(words, results), *awaited, words("daily-rest-in-chat"))
    return [line for text in told for line in unmarked(text).splitlines()]


def _evening(words: Words, final: FinalView) -> list[str]:
    score = evening.score_lines(words, final)
    return [unmarked(line) for line in (words("evening-heading"), *score)] if score else []


def _way_to_rematch(words: Words, scene: SceneView, reader: Reader) -> list[Json]:
    """Once its lobby is open, not for those who have to wait."""
    lobby = scene.rematch
    is_queued = any(player.telegram_id == reader.telegram_id for player in (lobby or scene.table).queue)
    is_held = lobby is not None and any(hold.player.telegram_id == reader.telegram_id for hold in lobby.holds)
    may_ask = lobby is None if is_queued else is_held or reader.panel is not None
    return [action(Act.REMATCH, words.plain("button-rematch"), "primary")] if may_ask else []


def _contract(words: Words, mode: Mode, deal: DealResult | DealLine) -> Json:
    # A debertz need not be the declarer's, so its remark stands beside nobody.
    declarer = None if deal.outcome is Outcome.DEBERTZ else deal.declarer
    return {
        "trump": None if deal.trump is None else deal.trump.letter,
        "declaring": mode.side_of(declarer) if declarer is not None else None,
        "remark": None if deal.outcome is Outcome.MADE else words.plain(f"remark-{deal.outcome}"),
    }
