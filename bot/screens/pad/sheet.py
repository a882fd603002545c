"""A pad between deals and at its end: the score, who wrote what, and the ways to put it right."""

from collections.abc import Iterator

from bot.rules import Outcome
from bot.rules.pad import PadDeal, allows_redeal
from bot.screens import sheet
from bot.screens.history.buttons import list_at
from bot.screens.history.parts import local_date, score_of
from bot.screens.names import SIDE_MARKS, player_name
from bot.screens.pad import parts
from bot.screens.pad.buttons import EnterStep, PadAsk, UndoDeal
from bot.screens.pad.setup import unusual_rules
from bot.screens.screen import Button, Row, Screen, folded, in_rows_of, lines, paragraphs, rows
from bot.screens.words import Words, signed
from bot.views.pad import Pad, PadPage, Step
from bot.views.table import DealLine

_DEALS_IN_SIGHT, _DEALS_TO_CORRECT, _DEALS_IN_A_ROW = 6, 24, 6
_CHANGES_IN_SIGHT, _MOST_CHANGES = 2, 12
_DEALS_WITH_A_HINT = 2


def sheet_page(words: Words, pad: Pad) -> Screen:
    if pad.page is PadPage.MORE:
        hint = words("pad-which-deal") if pad.deals else None
        return Screen(paragraphs(_in_full(words, pad), hint), _more_rows(words, pad))
    if pad.page is PadPage.PLACES:
        text = paragraphs(lines(parts.title(words, pad), parts.totals(words, pad)), words("pad-how-to-join"))
        below = [_back(words, pad), parts.ask_button(words, pad, PadAsk.LEAVE)]
        return Screen(text, [*parts.place_rows(words, pad), below])
    text = paragraphs(
        lines(parts.title(words, pad), _ending(words, pad), parts.totals(words, pad)),
        _table(words, pad, _DEALS_IN_SIGHT),
        lines(*_last_deal(words, pad), *_changes(words, pad)[-_CHANGES_IN_SIGHT:]),
        _next_deal(words, pad) if pad.ended_at is None else None,
    )
    return Screen(text, _sheet_rows(words, pad))


def in_history(words: Words, pad: Pad, at: str) -> Screen:
    assert pad.ended_at is not None
    text = paragraphs(
        _in_full(words, pad), words("pad-in-history", date=local_date(pad.ended_at, with_time=True))
    )
    return Screen(text, [[list_at(at).button(words.plain("button-back"))]])


def written(words: Words, pad: Pad, number: int) -> str:
    """For the answer to the tap that wrote a deal."""
    result = pad.results[number - 1]
    gains = " ".join(f"{mark} {signed(gain)}" for mark, gain in zip(SIDE_MARKS, result.written, strict=False))
    outcome = "remark-redeal" if result.outcome is Outcome.REDEAL else f"outcome-{result.outcome}"
    told = words.plain("pad-answer-written", number=number, outcome=words.plain(outcome))
    return f"{told} {gains}" if any(result.written) else told


def _in_full(words: Words, pad: Pad) -> str:
    changes = _changes(words, pad)[-_MOST_CHANGES:]
    return paragraphs(
        lines(parts.title(words, pad), _ending(words, pad), parts.totals(words, pad)),
        lines(*unusual_rules(words, pad.options)),
        _table(words, pad, sheet.MOST_DEAL_LINES),
        folded(*changes) if changes else None,
    )


def _ending(words: Words, pad: Pad) -> str | None:
    if pad.closed_by is not None:
        return words("pad-closed", name=player_name(words, pad.closed_by))
    return (
        None
        if pad.winner is None
        else words("final-winner", side=parts.names_of(words, pad).side(pad.winner))
    )


def _table(words: Words, pad: Pad, most: int) -> str:
    deals = [
        DealLine(number, result.outcome, result.declarer, None, result.written, result.standing.totals)
        for number, result in enumerate(pad.results, 1)
    ]
    opening = words("pad-opening", score=score_of(pad.opening)) if any(pad.opening) else None
    return lines(opening, sheet.deal_table(words, deals, most))


def _last_deal(words: Words, pad: Pad) -> Iterator[str]:
    if not pad.deals:
        return
    number, result = len(pad.deals), pad.results[-1]
    writer = next(writing.by for writing in reversed(pad.writings) if writing.number == number)
    brief = parts.in_brief(words, pad, pad.deals[-1])
    yield words("pad-last-deal", number=number, deal=brief, name=player_name(words, writer))
    if result.outcome is not Outcome.REDEAL:
        yield from sheet.reckoning(words, pad.mode, result)
    yield from (
        words("pad-hanging-settled", side=mark, points=points)
        for mark, points in zip(SIDE_MARKS, result.from_hanging, strict=False)
        if points
    )


def _changes(words: Words, pad: Pad) -> list[str]:
    """Each with what stood there before, so that nothing is lost by a slip."""
    standing: dict[int, PadDeal | None] = {}
    told: list[str] = []
    for number, deal, by, _ in pad.writings:
        if (old := standing.get(number)) is not None:
            key = "pad-undone" if deal is None else "pad-corrected"
            told.append(
                words(key, name=player_name(words, by), number=number, old=parts.in_brief(words, pad, old))
            )
        standing[number] = deal
    return told


def _next_deal(words: Words, pad: Pad) -> str:
    names, standing = parts.names_of(words, pad), pad.standing
    dealer, stakes = words("deal-dealer", name=names[pad.dealer]), None
    if standing.hanging_side is not None:
        dealer = words("deal-dealer-forced", dealer=dealer)
        stakes = words("deal-hanging", points=standing.hanging, side=names.side(standing.hanging_side))
    return lines(
        words("pad-next-deal", number=pad.next_number, dealer=dealer),
        stakes,
        words("pad-who-declared" if len(pad.deals) >= _DEALS_WITH_A_HINT else "pad-who-declared-at-first"),
    )


def _sheet_rows(words: Words, pad: Pad) -> list[Row]:
    more = parts.page_button(words, pad, PadPage.MORE, "pad-button-more")
    has_room = not pad.private and any(place.is_free for place in pad.places)
    joining = parts.page_button(words, pad, PadPage.PLACES, "pad-button-join") if has_room else None
    again = parts.ask_button(words, pad, PadAsk.AGAIN, "primary")
    if pad.closed_by is not None:
        return rows([parts.ask_button(words, pad, PadAsk.REOPEN), again])
    undo = UndoDeal(pad.id, len(pad.writings)).button(words.plain("pad-button-undo")) if pad.deals else None
    if pad.ended_at is not None:
        return rows([undo, more], [joining, again])
    passing = EnterStep(pad.id, pad.next_number, Step.REDEAL).button(words.plain("pad-button-redeal"))
    return rows(
        *parts.declarer_rows(words, pad, pad.next_number),
        [passing if allows_redeal(pad.options, pad.standing) else None, joining],
        [undo, more],
    )


def _more_rows(words: Words, pad: Pad) -> list[Row]:
    numbers = range(1, pad.next_number)[-_DEALS_TO_CORRECT:]
    corrections = [EnterStep(pad.id, number, Step.CORRECT).button(f"✏️ {number}") for number in numbers]
    return rows(
        *in_rows_of(_DEALS_IN_A_ROW, corrections),
        [
            parts.page_button(words, pad, PadPage.PLACES, "pad-button-places")
            if pad.writings
            else parts.page_button(words, pad, PadPage.SETUP, "pad-button-setup"),
            parts.ask_button(words, pad, PadAsk.CLOSE) if pad.ended_at is None else None,
        ],
        [_back(words, pad)],
    )


def _back(words: Words, pad: Pad) -> Button:
    return parts.page_button(words, pad, PadPage.SHEET, "button-back")
