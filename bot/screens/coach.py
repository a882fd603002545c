"""The coach's reasons and figures in a player's words. All of it is plain text."""

from collections.abc import Callable, Iterator

from bot.rules import Mode, Move
from bot.screens.answers import hint as bare_hint
from bot.screens.cards import card_label, move_label
from bot.screens.history.parts import score_of
from bot.screens.names import Names
from bot.screens.screen import lines
from bot.screens.words import Words, signed
from bot.views.coach import Comparison, Explanation, Hint, Summary, Why, Written
from bot.views.table import TableView

LONGEST_ANSWER = 200
"""Of the answer to a tap, in UTF-16 units."""

NameOf = Callable[[int], str]

_ABOUT_A_CARD = (
    *(Why.UNDERPLAYED, Why.RUFFED, Why.OUTRANKED, Why.EXPOSED, Why.FEEDS, Why.CASHES),
    *(Why.DRAWS_TRUMPS, Why.BARES, Why.KEEPS, Why.CATCHES),
)
_ODDS = {
    **dict.fromkeys(_ABOUT_A_CARD, "odds-card"),
    **dict.fromkeys((Why.TAKES_TRICK, Why.PARTNER_VOID), "odds-trick"),
    Why.THROWN: "odds-kept",
    Why.LAST_TRICK: "odds-last-trick",
    Why.OWN_BAIT: "odds-own-bait",
    Why.THEIR_BAIT: "odds-their-bait",
}
_RICH_TRICK = 10  # points
_TOLD_BY_ITS_ODDS = (Why.LAST_TRICK, Why.OWN_BAIT, Why.THEIR_BAIT)


def reasons(words: Words, comparison: Comparison, name_of: NameOf) -> list[str]:
    return [" ".join(_sentences(words, one, name_of, comparison)) for one in comparison.explanations]


def figures(words: Words, comparison: Comparison, mode: Mode) -> str:
    """What the sheet would say after each move. A review from the first release has only the lead."""
    if comparison.written is None:
        return words.plain("coach-lead-lost", count=round(comparison.points))
    if comparison.on_the_sheet is None:
        return ""
    moves = comparison.advised, comparison.passed_over
    return lines(
        words.plain("coach-written" if mode.sides == 2 else "coach-written-among-several"),
        *(
            f"{move_label(words, move)} → {_score(one)}"
            for move, one in zip(moves, comparison.written, strict=True)
        ),
    )


def summary(words: Words, summed: Summary, mode: Mode) -> str:
    if not summed.decisions:
        return words.plain("coach-no-decisions")
    ours, theirs = signed(-round(summed.cost.ours)), signed(round(summed.cost.theirs))
    cost = "coach-cost" if mode.sides == 2 else "coach-cost-among-several"
    # The one mistake may be a debertz that was withheld, which has no price in points.
    priced = words.plain(cost, ours=ours, theirs=theirs) if any(summed.cost) else None
    return lines(
        words.plain("coach-decisions", decisions=summed.decisions, sound=summed.decisions - summed.mistakes),
        lines(words.plain("coach-mistakes", mistakes=summed.mistakes), priced)
        if summed.mistakes
        else words.plain("coach-no-mistakes"),
    )


def hint(words: Words, advice: Hint, table: TableView) -> str:
    """As much of the reasons as fits a tap's answer, in whole sentences."""
    text, names = bare_hint(words, advice.move), Names(words, table.seats, table.setup.options.mode)
    for sentences in _hint_reasons(words, advice, names.__getitem__):
        for count in range(len(sentences), 0, -1):
            longer = lines(text, " ".join(sentences[:count]))
            if len(longer.encode("utf-16-le")) <= 2 * LONGEST_ANSWER:
                text = longer
                break
    return text


def _hint_reasons(words: Words, advice: Hint, name_of: NameOf) -> Iterator[list[str]]:
    yield from (_sentences(words, one, name_of) for one in advice.explanations)
    if (comparison := advice.comparison) is None:
        return
    others = [one for one in comparison.explanations if one not in advice.explanations]
    yield from (_sentences(words, one, name_of, comparison) for one in others)
    if not comparison.explanations and comparison.written is not None:
        good, bad = map(_score, comparison.written)
        yield [
            words.plain("coach-written-in-brief", good_score=good, bad_score=bad, **_moves(words, comparison))
        ]


def _sentences(
    words: Words, explanation: Explanation, name_of: NameOf, comparison: Comparison | None = None
) -> list[str]:
    """The cause, and then how often it tells."""
    why, card, suit, seat, rival, number, advised, passed_over = explanation
    arguments: dict[str, str | int] = {
        "card": "" if card is None else card_label(words, card),
        "rival": "" if rival is None else card_label(words, rival),
        "suit": "" if suit is None else suit.sign,
        "name": "" if seat is None else name_of(seat),
        "count": number,
        "often": advised,
        "seldom": passed_over,
        **(_moves(words, comparison) if comparison else {}),
    }
    has_cause = why not in _TOLD_BY_ITS_ODDS and not (why is Why.TAKES_TRICK and number < _RICH_TRICK)
    keys = f"why-{why.replace('_', '-')}" if has_cause else None, _ODDS.get(why)
    return [words.plain(key, **arguments) for key in keys if key]


def _moves(words: Words, comparison: Comparison) -> dict[str, str]:
    def in_a_sentence(move: Move) -> str:
        label = move_label(words, move)
        return label if move.card is not None and not move.bella else words.plain("coach-quoted", move=label)

    return {"good": in_a_sentence(comparison.advised), "bad": in_a_sentence(comparison.passed_over)}


def _score(written: Written) -> str:
    return score_of(map(round, written))
