"""Reads a final sheet as a person would, and holds it against everyone's verdict. Needs no database."""

import re

from bot.match.final import final_view
from bot.match.outlook import as_ended
from bot.match.verdict import judge
from bot.screens import sheet
from bot.screens.words import words_in
from bot.views.verdict import Verdict
from tests.screens.support import shown


def ended_of(table):
    """What storage loads for a table that has ended."""
    match = as_ended(table, table.ending, table.ended_at, table.ended_by)
    return match._replace(stopped_anonymously=table.stopped_anonymously)


def sheet_of(table, language="en", match=None):
    view = final_view(table, match or ended_of(table), table.ended_at)
    return shown(sheet.final_sheet(words_in(language), view))


def verdict_on(text, name):
    """What an English sheet says of a person. Whoever it passes over in a decided match has lost."""
    told = text.split("\n\n")[0].splitlines()
    naming = [line for line in told if re.search(rf"\b{re.escape(name)}\b", line)]
    openings = {"🏆": Verdict.WON, "Lost": Verdict.LOST, "Placed": Verdict.LOST, "Not counted": Verdict.VOID}
    said = {verdict for line in naming for start, verdict in openings.items() if line.startswith(start)}
    if Verdict.WON in said and any(line.startswith("🏳") for line in naming):
        said.add(Verdict.LOST)
    if "It counts for nobody." in told:
        said.add(Verdict.VOID)
    assert len(said) < 2, f"the sheet contradicts itself about {name}:\n{text}"
    return said.pop() if said else Verdict.LOST


def disagreements(table, match=None):
    """Empty if the sheet of a started table that has ended gives everyone the verdict of their history.

    The people need different names.
    """
    match = match or ended_of(table)
    text, rulings = sheet_of(table, match=match), judge(match).rulings
    return [
        f"{player.name} has {rulings[player.id].verdict}, but the sheet says {said}:\n{text}"
        for player in (sitter.player for sitter in table.sitters)
        if (said := verdict_on(text, player.name)) is not rulings[player.id].verdict
    ]
