"""The score sheet of a deal, and of a whole match."""

from collections.abc import Sequence

from bot.rules import DealResult, Outcome, PublicView, RunKind, shuffle
from bot.screens.deal_text import DealText
from bot.screens.names import SIDE_MARKS, Names, player_name
from bot.screens.screen import Screen, lines, paragraphs
from bot.screens.table_buttons import Ask, ask_button
from bot.screens.words import Html, Words, escaped
from bot.views.table import DealLine, Ending, FinalView, TableView

MOST_DEAL_LINES = 40
_LEAST_DIGITS = 4


def deal_sheet(words: Words, table: TableView, deal: PublicView, *, with_tip: bool = False) -> Screen:
    result, text = deal.result, DealText(words, table, deal)
    assert result is not None
    tip = words("sheet-tip-private") if with_tip else None
    if result.declarer is None or result.trump is None:
        return Screen(paragraphs(words("sheet-redeal", number=table.deal_number), tip))
    heading = words(
        "sheet-heading",
        number=table.deal_number,
        suit=result.trump.sign,
        name=text.names[result.declarer],
        outcome=words(f"outcome-{result.outcome}"),
    )
    body = lines(heading, _figures(words, deal, result), *_explanations(words, deal, result))
    return Screen(paragraphs(body, text.scores(), text.last_trick(), tip))


def final_sheet(words: Words, final: FinalView) -> Screen:
    table = final.table
    assert table.deal is not None
    text = DealText(words, table, table.deal)
    ratings = (
        words(
            "final-rating",
            name=player_name(words, change.player),
            rating=change.after,
            change=f"{change.after - change.before:+}",
        )
        for change in final.ratings
    )
    body = paragraphs(
        verdict(words, final, text.names), text.scores(), deal_table(words, final.deals), lines(*ratings)
    )
    keyboard = [
        [ask_button(words, table.match_id, Ask.REMATCH, "primary")],
        [ask_button(words, table.match_id, Ask.LOOK_BACK), ask_button(words, table.match_id, Ask.SEED)],
    ]
    return Screen(body, keyboard)


def verdict(words: Words, final: FinalView, names: Names) -> str:
    """How the match ended, and who won."""
    ending, conceded_by = final.table.ending, final.conceded_by
    if conceded_by is not None:
        reason: str | None = words("final-conceded", side=names.side(conceded_by))
    else:
        reason = None if ending is Ending.WON else words(f"ending-{ending}")
    return lines(
        None if final.winner is None else words("final-winner", side=names.side(final.winner)), reason
    )


def deal_table(words: Words, deals: Sequence[DealLine]) -> str | None:
    """A line for each deal: its trumps, and the totals after it."""
    if not deals:
        return None
    shown = deals[-MOST_DEAL_LINES:]
    digits = max(2, len(str(deals[-1].number)))
    head, *body = _grid([(f"{line.number:>{digits}} {_trump_sign(line)}", line.totals) for line in shown])
    remarked = (f"{row} {_remark(words, line)}".rstrip() for row, line in zip(body, shown, strict=True))
    return f"<pre>{lines(head, '…' if len(shown) < len(deals) else None, *remarked)}</pre>"


def score_alert(words: Words, table: TableView, deals: Sequence[DealLine]) -> str:
    """The latest totals that fit a tap's answer."""
    if not deals:
        return words.plain("score-none", target=table.setup.options.target)
    marks = _in_brief(SIDE_MARKS[: len(deals[0].totals)])
    recent = [
        f"{line.number}. {_trump_sign(line)} {_in_brief(line.totals)} {_remark(words, line)}".rstrip()
        for line in deals
    ]
    while len("\n".join(recent)) > 160:
        recent.pop(0)
    return lines(marks, *recent)


def seed_sheet(words: Words, seed: bytes) -> Screen:
    """The seed tells every card of the match, so it is for those who played."""
    return Screen(words("seed", seed=seed.hex(), hash=shuffle.seed_hash(seed)), private=True)


def _figures(words: Words, deal: PublicView, result: DealResult) -> str:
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
    shown = [(words(key), [value or "" for value in values]) for key, values in parts if any(values)]
    shown += [
        (words("row-written"), list(result.written)),
        (words("row-total"), list(result.standing.totals)),
    ]
    return f"<pre>{lines(*_grid(shown))}</pre>"


def _run_points(deal: PublicView, result: DealResult, kind: RunKind) -> list[int]:
    """By side. A house rule may have wiped out a side's runs."""
    sides = [deal.options.mode.side_of(run.seat) for run in deal.scoring_runs if run.kind is kind]
    return [kind.points * sides.count(side) if taken.runs else 0 for side, taken in enumerate(result.takings)]


def _explanations(words: Words, deal: PublicView, result: DealResult) -> list[Html]:
    assert result.declarer is not None
    declaring = deal.options.mode.side_of(result.declarer)
    own, best = result.points[declaring], max(p for side, p in enumerate(result.points) if side != declaring)
    told = []
    if result.outcome is Outcome.BAIT:
        takers = [side for side, points in enumerate(result.points) if side != declaring and points == best]
        told.append(
            words("sheet-bait", own=own, best=best, sides="".join(SIDE_MARKS[side] for side in takers))
        )
    if result.outcome is Outcome.HANGING:
        told.append(words("sheet-hanging", own=own, side=SIDE_MARKS[declaring]))
    for key, penalties in (
        ("sheet-bait-penalty", result.bait_penalties),
        ("sheet-no-trick", result.no_trick_penalties),
    ):
        told += [words(key, side=SIDE_MARKS[side]) for side, penalty in enumerate(penalties) if penalty]
    return told


def _grid(rows: Sequence[tuple[str, Sequence[object]]]) -> list[str]:
    """Labelled rows in a column for each side, under a row of the sides' marks."""
    indent = max(len(label) for label, _ in rows)
    by_side = zip(*(values for _, values in rows), strict=True)
    widths = [1 + max(_LEAST_DIGITS, *(len(str(value)) for value in column)) for column in by_side]
    # An emoji takes about two columns.
    marks = "".join(" " * (width - 2) + mark for width, mark in zip(widths, SIDE_MARKS, strict=False))

    def cells(values: Sequence[object]) -> str:
        return "".join(str(value).rjust(width) for value, width in zip(values, widths, strict=True))

    return [" " * indent + marks, *((label.ljust(indent) + cells(values)).rstrip() for label, values in rows)]


def _in_brief(values: Sequence[object]) -> str:
    return " : ".join(map(str, values))


def _trump_sign(line: DealLine) -> str:
    return "–" if line.trump is None else line.trump.sign


def _remark(words: Words, line: DealLine) -> str:
    return "" if line.outcome is Outcome.MADE else escaped(words.plain(f"remark-{line.outcome}"))
