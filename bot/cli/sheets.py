"""What `replay` prints, and the bare figures of a review."""

from collections.abc import Iterable, Sequence

from bot.computer import Mistake
from bot.rules import RULES, DealResult, Record, Replay, shuffle


def score_json(played: Replay) -> dict[str, object]:
    return {
        "deals": [_deal_json(result) for result in played.results],
        "totals": played.standing.totals,
        "winner": played.winner,
        "legal": [str(move) for move in played.legal],
    }


def score_text(record: Record, played: Replay) -> str:
    options, mode = record.options, record.options.mode
    usual = {key: rule.default for key, rule in RULES.items()} | {"target": options.target, "mode": mode}
    unusual = [
        f"{key}={str(value).lower()}" for key, value in options.to_json().items() if value != usual[key]
    ]
    text = [", ".join([f"Debertz, {mode}, to {options.target}", *unusual])]
    text += [
        f"Side {side}: {', '.join(seat_name(record, seat) for seat in mode.seats_of(side))}"
        for side in range(mode.sides)
    ]
    table: list[tuple[str, ...]] = [
        ("Deal", "Dealer", "Declarer", "Trump", "Outcome", "Points", "Written", "Totals")
    ]
    table += [_deal_row(number, result) for number, result in enumerate(played.results, 1)]
    if played.results:
        text += _aligned(table)
    return "\n".join([*text, *_conclusion(record, played), ""])


def review_json(mistakes: Sequence[Sequence[Mistake]]) -> dict[str, object]:
    return {"mistakes": [mistake_json(seat, one) for seat, of_seat in enumerate(mistakes) for one in of_seat]}


def mistake_json(seat: int, mistake: Mistake) -> dict[str, object]:
    return {
        "seat": seat,
        "deal": mistake.deal,
        "move": mistake.move,
        "played": str(mistake.played),
        "better": str(mistake.better),
        "points": round(mistake.points, 1),
        "noise": round(mistake.noise, 1),
    }


def review_text(record: Record, mistakes: Sequence[Sequence[Mistake]]) -> str:
    text = []
    for seat, of_seat in enumerate(mistakes):
        text.append(f"{seat_name(record, seat)}:" + ("" if of_seat else " no clear mistakes"))
        text += [
            f"  deal {m.deal}, move {m.move}: '{m.better}' was better than '{m.played}' "
            f"by {m.points:.0f} ± {m.noise:.0f}"
            for m in of_seat
        ]
    return "\n".join([*text, ""])


def _deal_json(result: DealResult) -> dict[str, object]:
    return {
        "dealer": result.dealer,
        "declarer": result.declarer,
        "trump": None if result.trump is None else result.trump.letter,
        "outcome": result.outcome,
        "points": result.points,
        "written": result.written,
        "totals": result.standing.totals,
        "hanging": result.standing.hanging,
    }


def _deal_row(number: int, result: DealResult) -> tuple[str, ...]:
    hanging = f" {result.standing.hanging}" if result.standing.hanging else ""
    return (
        str(number),
        str(result.dealer),
        "-" if result.declarer is None else str(result.declarer),
        "-" if result.trump is None else result.trump.letter,
        result.outcome + hanging,
        *map(_by_side, (result.points, result.written, result.standing.totals)),
    )


def _conclusion(record: Record, played: Replay) -> Iterable[str]:
    totals, ending = _by_side(played.standing.totals), record.extras.get("ending")
    winner = record.extras.get("winner", played.winner)
    if played.winner is not None:
        # A side that has walked out does not win by reaching the target.
        feats = ("wins", "reaches the target")
        if played.standing.debertz_side is not None:
            feats = ("wins with a debertz", "declares a debertz")
        yield f"Side {played.winner} {feats[winner != played.winner]}, {totals}."
    elif isinstance(ending, str):
        yield f"Ended early at {totals}: {_printable(ending)}."
    else:
        yield f"Unfinished at {totals}." + (
            f" Open moves: {', '.join(map(str, played.legal))}." if played.legal else ""
        )
    if type(winner) is int and winner != played.winner:
        yield f"The record gives the win to side {winner}."
    for player in _players(record):
        if isinstance(verdict := player.get("verdict"), str) and isinstance(
            cause := player.get("cause"), str
        ):
            who = player.get("name") or f"Seat {player.get('seat')}"
            yield f"{_printable(str(who))}: {_printable(verdict)} ({_printable(cause).replace('_', ' ')})."
    if record.seed is not None:
        yield f"Every deal follows from the seed, whose hash is {shuffle.seed_hash(record.seed)}."


def _players(record: Record) -> list[dict[str, object]]:
    players = record.extras.get("players")
    return [player for player in players if isinstance(player, dict)] if isinstance(players, list) else []


def seat_name(record: Record, seat: int) -> str:
    holders = [player for player in _in_order_of_sitting(record) if player.get("seat") == seat]
    names = [_printable(name) for player in holders if isinstance(name := player.get("name"), str)]
    if names and holders[0].get("took_over") is True:
        names.insert(0, "a computer")
    return f"seat {seat}" + (f" ({', then '.join(names)})" if names else "")


def _in_order_of_sitting(record: Record) -> list[dict[str, object]]:
    """Those who began, and then the others by their first move."""
    by_deal = (deal.extras.get("movers") for deal in record.deals)
    movers = [mover for of_deal in by_deal if isinstance(of_deal, list) for mover in of_deal]
    players = _players(record)

    def arrival(place: int) -> int:
        return [*movers, place].index(place) if players[place].get("took_over") is True else -1

    return [players[place] for place in sorted(range(len(players)), key=arrival)]


def _printable(text: str) -> str:
    """A name must not be able to steer the terminal."""
    return "".join(char if char.isprintable() else " " for char in text[:64])


def _by_side(numbers: Iterable[int]) -> str:
    return ":".join(map(str, numbers))


def _aligned(table: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return [
        "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
        for row in table
    ]
