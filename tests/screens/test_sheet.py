import pytest

from bot.rules import Mode
from bot.screens import sheet
from bot.screens.words import words_in
from tests.screens.support import HARSH, at, blocks, hard_standing, random_deal, table_for


@pytest.mark.parametrize("mode", Mode)
def test_a_sheets_column_adds_up_to_what_is_written(mode):
    """The exception is a declarer who did not make it, whose own points are shown but not written."""
    table, seen = table_for(mode=mode, **HARSH), set()
    for seed in range(40):
        *_, deal = random_deal(table.setup.options, seed, hard_standing(mode))
        view, result = at(table, deal), deal.result
        _, *parts, written, total = blocks(sheet.deal_sheet(words_in("en"), view, view.deal))
        seen.update(line.split()[0] for line in parts)
        assert tuple(map(int, total.split()[1:])) == result.standing.totals
        end = len("Last trick")
        for side, figure in enumerate(written.split()[1:]):
            start, end = end, written.index(figure, end) + len(figure)
            lost = result.points[side] * (result.outcome != "made" and side == mode.side_of(result.declarer))
            assert sum(int(line[start:end].strip() or 0) for line in parts) - lost == int(figure)
    assert seen >= {"Cards", "Last", "Terz", "Bella", "From", "Hanging", "Penalty"}
