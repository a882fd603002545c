"""The score sheet of a deal, and of a whole match."""

from collections.abc import Callable, Sequence

from bot.rules import DealResult, Mode, Outcome, PublicView, RunKind, shuffle
from bot.screens import evening
from bot.screens.daily import attempt
from bot.screens.deal_text import DealText
from bot.screens.names import SIDE_MARKS
from bot.screens.screen import Screen, folded, in_rows_of, lines, paragraphs
from bot.screens.table_buttons import Ask, ask_button
from bot.screens.verdict import name_of, scores
from bot.screens.verdict import verdict as verdict
from bot.screens.words import Html, Words, escaped, signed
from bot.views.day import score_of
from bot.views.table import DealLine, FinalView, TableView

MOST_DEAL_LINES = 40
_LEAST_DIGITS = 4
_ALERT_ROOM = 145
_UNMADE = (Outcome.BAIT, Outcome.HANGING, Outcome.TIED)
_UNPLAYED = (Outcome.REDEAL, Outcome.DEBERTZ)


def deal_sheet(
    words: Words, table: TableView, deal: PublicView, *, with_tip: bool = False, with_tricks: bool = True
) -> Screen:
    result, text = deal.result, DealText(words, table, deal)
    assert result is not None
    tip, stands_alone = words("sheet-tip-private") if with_tip else None, table.day is not None
    if result.declarer is None or result.trump is None:
        return Screen(lines(passed_out(words, table.deal_number, stands_alone=stands_alone), tip))
    heading = words("sheet-heading", number=table.deal_number, outcome=words(f"outcome-{result.outcome}"))
    if result.outcome is Outcome.DEBERTZ:
        return Screen(lines(heading, text.contract(), text.debertz(), text.scores()))
    declaring = text.mode.side_of(result.declarer)
    sides = [escaped(text.names.side(side)) for side in range(text.mode.sides)]
    if result.outcome is not Outcome.MADE:
        sides[declaring] = Html(f"{sides[declaring]}: <b>{words(f'remark-{result.outcome}')}</b>")
    body = lines(
        heading,
        text.contract(),
        *sides,
        _figure_grid(figures(words, deal, result, stands_alone=stands_alone)),
        *explanations(words, deal, result, stands_alone=stands_alone),
        _tricks(text) if with_tricks else None,
        tip,
    )
    return Screen(body)


def passed_out(words: Words, number: int, *, stands_alone: bool) -> Html:
    return words("daily-sheet-passed" if stands_alone else "sheet-redeal", number=number)


def final_sheet(words: Words, final: FinalView) -> Screen:
    table = final.table
    assert table.deal is not None
    text = DealText(words, table, table.deal)
    body = paragraphs(
        verdict(words, final, text.names),
        scores(text, final),
        deal_table(words, final.deals),
        lines(*rating_lines(words, final)),
        evening.score(words, final),
        evening.call_to_queue(words, table),
    )
    keyboard = [
        [
            ask_button(words, table.match_id, Ask.REMATCH, "primary"),
            ask_button(words, table.match_id, Ask.LOOK_BACK),
        ],
        [ask_button(words, table.match_id, Ask.SEED)],
    ]
    return Screen(body, keyboard)


def rating_lines(words: Words, final: FinalView) -> list[Html]:
    return [
        words(
            "final-rating",
            name=name_of(words, final, change.player),
            rating=change.after,
            change=signed(change.after - change.before),
        )
        for change in final.ratings
    ]


def deal_table(words: Words, deals: Sequence[DealLine], most: int = MOST_DEAL_LINES) -> str | None:
    """A line for each deal: its trumps, and the totals after it. A bait stands beside its side's total."""
    if not deals:
        return None
    shown = deals[-most:]
    digits = max(2, len(str(deals[-1].number)))
    is_narrow = len(deals[0].totals) > 2

    def remark(outcome: Outcome) -> str:
        return words(f"remark-letter-{outcome}") if is_narrow else f"{words(f'remark-{outcome}')} "

    # A score pad is not told the trumps.
    has_trumps = any(line.trump is not None for line in deals)
    labels = [f"{line.number:>{digits}}{f' {_trump_sign(line)}' if has_trumps else ''}" for line in shown]
    # With a word between two totals, only a wide gap tells whose it is.
    head, *body = _grid(
        [(label, _remarked_totals(line, remark)) for label, line in zip(labels, shown, strict=True)],
        gap=1 if is_narrow else 3,
    )
    body = [
        f"{label} {words(f'remark-{line.outcome}')}" if line.outcome in _UNPLAYED else row
        for label, row, line in zip(labels, body, shown, strict=True)
    ]
    lettered = [kind for kind in _UNMADE if is_narrow and any(line.outcome is kind for line in shown)]
    return lines(
        words("table-running-totals"),
        f"<pre>{lines(head, '…' if len(shown) < len(deals) else None, *body)}</pre>",
        ", ".join(f"{words(f'remark-letter-{kind}')} — {words(f'outcome-{kind}')}" for kind in lettered),
    )


def score_alert(words: Words, table: TableView, deals: Sequence[DealLine]) -> str:
    """The latest totals that fit a tap's answer."""
    if table.day is not None:
        return attempt.score_alert(words, deals)
    if not deals:
        return words.plain("score-none", target=table.setup.options.target)

    def in_brief(line: DealLine) -> str:
        if line.outcome in _UNPLAYED:
            return words.plain(f"remark-{line.outcome}")
        totals = _remarked_totals(line, lambda outcome: f"{words.plain(f'remark-{outcome}')} ")
        return f"{_trump_sign(line)} {' : '.join(totals)}"

    recent = [f"{line.number}. {in_brief(line)}" for line in deals]
    while len("\n".join(recent)) > _ALERT_ROOM:
        recent.pop(0)
    return lines(words.plain("table-running-totals"), " : ".join(SIDE_MARKS[: len(deals[0].totals)]), *recent)


def seed_sheet(words: Words, seed: bytes) -> Screen:
    """The seed tells every card of the match, so it is for those who played."""
    codes = words("seed-codes", seed=seed.hex(), hash=shuffle.seed_hash(seed))
    return Screen(lines(words("seed"), folded(codes)), private=True)


def _tricks(text: DealText) -> str:
    """Latest first: no panel shows the last two, and a folded quote shows only its first lines."""
    told = []
    for number, trick in enumerate(text.deal.tricks, 1):
        pairs = (", ".join(pair) for pair in in_rows_of(2, text.taken_cards(trick)))
        told.append(f"<b>{number}.</b> {lines(*pairs)}")
    return folded(text.words("sheet-tricks"), *reversed(told))


def figures(
    words: Words, deal: PublicView, result: DealResult, *, stands_alone: bool = False
) -> list[tuple[str, Sequence[int]]]:
    """Labelled rows by side: whatever was scored, then what was written, then the totals.

    A deal of the day stands alone, and has the difference in place of totals.
    """
    takings = result.takings
    penalties = [
        -bait - empty for bait, empty in zip(result.bait_penalties, result.no_trick_penalties, strict=True)
    ]
    parts: list[tuple[str, Sequence[int]]] = [
        ("row-cards", [taken.cards for taken in takings]),
        ("row-last-trick", [taken.last_trick for taken in takings]),
        *((f"run-{kind}", _run_points(deal, result, kind)) for kind in RunKind),
        ("row-bella", [taken.bella for taken in takings]),
        ("row-bait", result.from_bait),
        ("row-hanging", result.from_hanging),
        ("row-penalty", penalties),
    ]
    score = score_of(result.written)
    return [
        *((words(key), values) for key, values in parts if any(values)),
        (words("row-written"), result.written),
        (words("daily-row-score"), (score, -score))
        if stands_alone
        else (words("row-total"), result.standing.totals),
    ]


def _figure_grid(rows: Sequence[tuple[str, Sequence[int]]]) -> str:
    *scored, written, totals = rows
    sparse = ((label, [value or "" for value in values]) for label, values in scored)
    return f"<pre>{lines(*_grid([*sparse, written, totals]))}</pre>"


def _run_points(deal: PublicView, result: DealResult, kind: RunKind) -> list[int]:
    """By side. A house rule may have wiped out a side's runs."""
    sides = [deal.options.mode.side_of(run.seat) for run in deal.scoring_runs if run.kind is kind]
    return [kind.points * sides.count(side) if taken.runs else 0 for side, taken in enumerate(result.takings)]


def explanations(
    words: Words, deal: PublicView, result: DealResult, *, stands_alone: bool = False
) -> list[Html]:
    return reckoning(words, deal.options.mode, result, stands_alone=stands_alone)


def reckoning(words: Words, mode: Mode, result: DealResult, *, stands_alone: bool = False) -> list[Html]:
    """Why a side wrote something other than its own points."""
    if result.standing.debertz_side is not None:
        return [words("sheet-debertz", side=SIDE_MARKS[result.standing.debertz_side])]
    assert result.declarer is not None
    declaring = mode.side_of(result.declarer)
    own, best = result.points[declaring], max(p for side, p in enumerate(result.points) if side != declaring)
    told = []
    if result.outcome is Outcome.BAIT:
        takers = [side for side, points in enumerate(result.points) if side != declaring and points == best]
        told.append(
            words(
                "sheet-bait",
                side=SIDE_MARKS[declaring],
                own=own,
                best=best,
                sides="".join(SIDE_MARKS[side] for side in takers),
            )
        )
    if result.outcome is Outcome.HANGING:
        key = "daily-sheet-hanging" if stands_alone else "sheet-hanging"
        told.append(words(key, own=own, side=SIDE_MARKS[declaring]))
    if result.outcome is Outcome.TIED:
        told.append(words("sheet-tied", own=own))
    for side, mark in enumerate(SIDE_MARKS[: mode.sides]):
        if cost := result.bait_penalties[side]:
            told.append(words("sheet-bait-penalty", side=mark, number=result.standing.baits[side], cost=cost))
        if cost := result.no_trick_penalties[side]:
            told.append(words("sheet-no-trick", side=mark, cost=cost))
    return told


def _grid(rows: Sequence[tuple[str, Sequence[object]]], gap: int = 1) -> list[str]:
    """Labelled rows in a column for each side, under a row of the sides' marks."""
    indent = max(len(label) for label, _ in rows)
    by_side = zip(*(values for _, values in rows), strict=True)
    widths = [gap + max(_LEAST_DIGITS, *(len(str(value)) for value in column)) for column in by_side]
    # An emoji takes about two columns.
    marks = "".join(" " * (width - 2) + mark for width, mark in zip(widths, SIDE_MARKS, strict=False))

    def cells(values: Sequence[object]) -> str:
        return "".join(str(value).rjust(width) for value, width in zip(values, widths, strict=True))

    return [" " * indent + marks, *((label.ljust(indent) + cells(values)).rstrip() for label, values in rows)]


def _remarked_totals(line: DealLine, remark: Callable[[Outcome], str]) -> list[str]:
    cells = [str(total) for total in line.totals]
    if line.outcome in _UNMADE and line.declarer is not None:
        side = line.declarer % len(cells)
        cells[side] = remark(line.outcome) + cells[side]
    return cells


def _trump_sign(line: DealLine) -> str:
    return "–" if line.trump is None else line.trump.sign
