"""The lobby's page for making pairs at a full table."""

from itertools import product

from bot.screens.names import Names
from bot.screens.screen import Row
from bot.screens.table_buttons import MakePairs, SwapSeats, TurnPage
from bot.screens.words import Words
from bot.views.evening import Pairing
from bot.views.table import SetupPage, TableView


def page_rows(words: Words, table: TableView) -> list[Row]:
    mode, match, arrangement = table.setup.options.mode, table.match_id, table.arrangement
    names = Names(words, table.seats, mode)
    return [
        [MakePairs(match, arrangement, how).button(words.plain(f"button-pairing-{how}")) for how in Pairing],
        *(
            [SwapSeats(match, arrangement, first, second).button(f"{names[first]} ⇄ {names[second]}")]
            for first, second in product(mode.seats_of(0), mode.seats_of(1))
        ),
        [TurnPage(match, SetupPage.MAIN).button(words.plain("button-back"))],
    ]
