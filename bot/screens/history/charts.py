"""The pictures of a match's running totals and of a rating. Drawing takes a while: call these in a thread."""

from collections.abc import Sequence
from math import ceil

from bot.rules import Mode
from bot.screens.history.parts import mode_name
from bot.screens.names import Names, player_name
from bot.screens.words import Words
from bot.views.history import RatingPoint
from bot.views.people import Player
from bot.views.table import FinalView

_MOST_LABELS = 10


def totals_chart(words: Words, final: FinalView) -> bytes:
    from bot.screens.history.drawing import Chart, Line, png

    options, deals = final.table.setup.options, final.deals
    mode, names = options.mode, Names(words, final.table.seats, options.mode)

    def name(seat: int) -> str:
        """The font has no 🤖."""
        return names[seat] if final.table.seats[seat] else f"{names[seat]} {words.plain('export-computer')}"

    lines = [
        Line(
            [name(seat) for seat in mode.seats_of(side)],
            words.plain("name-blank"),
            [0, *(deal.totals[side] for deal in deals)],
        )
        for side in range(mode.sides)
    ]
    labels = _numbered(len(deals))
    return png(Chart(words.plain("chart-totals-title", target=options.target), lines, labels, options.target))


def rating_chart(words: Words, player: Player, mode: Mode, points: Sequence[RatingPoint]) -> bytes:
    """A step for each match, so that a long break does not squeeze the rest."""
    from bot.screens.history.drawing import Chart, Line, png

    values = [points[0].before, *(point.after for point in points)]
    line = Line([player_name(words, player)], words.plain("name-blank"), values)
    labels = _numbered(len(points))
    return png(Chart(words.plain("chart-rating-title", mode=mode_name(words, mode)), [line], labels))


def _numbered(count: int) -> dict[int, str]:
    step = max(1, ceil(count / _MOST_LABELS))
    return {number: str(number) for number in range(step, count + 1, step)}
