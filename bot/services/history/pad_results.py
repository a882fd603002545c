"""A finished pad in its members' history. It reaches no rating, no group's table and no head to head."""

from bot.rules import Outcome
from bot.services.work import Work
from bot.storage.history import writing
from bot.views.history import Company, Counts, Verdict
from bot.views.pad import Pad
from bot.views.table import Ending


async def follow(work: Work, before: Pad, after: Pad) -> None:
    """A correction may change a result, or take it back."""
    old, new = _results(before), _results(after)
    if old != new:
        await writing.replace_pad_results(work, after.id, new)


def _results(pad: Pad) -> list[dict[str, object]]:
    if pad.ended_at is None or not pad.deals:
        return []
    return [_as_seen_from(pad, seat) for seat, place in enumerate(pad.places) if place.member]


def _as_seen_from(pad: Pad, seat: int) -> dict[str, object]:
    mode, side, totals = pad.mode, pad.mode.side_of(seat), pad.standing.totals
    ids = [place.member and place.member.id for place in pad.places]
    others = [mode.left_of(seat, step) for step in range(1, mode.seats)]
    verdict = Verdict.VOID if pad.winner is None else Verdict.WON if pad.winner == side else Verdict.LOST
    return {
        "pad_id": pad.id,
        "chat_id": pad.chat_id,
        "player_id": ids[seat],
        "seat": seat,
        "mode": mode,
        "company": Company.CARDS,
        "verdict": verdict,
        "ending": Ending.STOPPED if pad.winner is None else Ending.WON,
        "ended_at": pad.ended_at,
        "totals": [*totals[side:], *totals[:side]],
        "partner_ids": [ids[other] for other in others if mode.side_of(other) == side],
        "rival_ids": [ids[other] for other in others if mode.side_of(other) != side],
        **_counts(pad, seat),
    }


def _counts(pad: Pad, seat: int) -> dict[str, int | None]:
    """No melds are counted, since a pad knows only those that scored, and not which partner held them."""
    played = {
        number: result
        for number, result in enumerate(pad.results, 1)
        if result.outcome not in (Outcome.REDEAL, Outcome.DEBERTZ)
    }
    written = {number: result.written[pad.mode.side_of(seat)] for number, result in played.items()}
    declared = [result.outcome for result in played.values() if result.declarer == seat]
    counts = Counts(
        len(played), sum(written.values()), len(declared), *map(declared.count, (Outcome.MADE, Outcome.BAIT))
    )
    best = max(written, key=written.__getitem__, default=None)
    return {**counts._asdict(), "best_deal": best, "best_points": written[best] if best else None}
