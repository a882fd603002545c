"""A deal with all its cards open, as the search's record."""

from bot.computer.search.position import begin_tricks, play
from bot.computer.search.setup import as_bits, board_card, table_position
from bot.rules import Action


def open_position(deal):
    p = table_position(deal.options, deal.standing, deal.dealer)
    for seat, (first, drawn) in enumerate(zip(deal.layout.hands, deal.layout.draws, strict=True)):
        p.first[seat], p.drawn[seat] = as_bits(first), as_bits(drawn)
    p.turned, p.bottom = deal.layout.turned, deal.layout.bottom or 0
    p.declarer, p.trump, p.seven_swap = deal.declarer, deal.trump, deal.swapped_by is not None
    p.withheld = as_bits(move.seat for move in deal.moves if move.action is Action.WITHHOLD)
    begin_tricks(p)
    for move in deal.moves:
        if move.card is not None:
            play(p, board_card(move.card, deal.trump), move.bella)
    return p
