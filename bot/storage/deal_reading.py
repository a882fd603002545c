"""A deal from its stored text. One that was read lately is not replayed from its first move again."""

import json
from functools import lru_cache

from bot.rules import Deal, Layout, Move, Options, Standing

_DEALS_KEPT = 512
"""More than one copy can have in play. Only what the rows say is kept, so nothing here can be out of date."""


class _Replay:
    def __init__(self, start: Deal) -> None:
        self._start = self._deal = start
        self._moves = ""

    def after(self, moves: str) -> Deal:
        if moves != self._moves:
            goes_on = moves.startswith(f"{self._moves},")
            deal, rest = (self._deal, moves[len(self._moves) + 1 :]) if goes_on else (self._start, moves)
            self._deal = deal.apply_all(map(Move.parse, rest.split(","))) if rest else deal
            self._moves = moves
        return self._deal


@lru_cache(256)
def options_from(stored: str) -> Options:
    return Options.from_json(json.loads(stored))


def deal_from(options: Options, dealer: int, layout: str, opening: str, moves: str | None) -> Deal:
    """`layout` and `opening` are JSON, and `moves` have commas between them."""
    return _replay(options, dealer, layout, opening).after(moves or "")


@lru_cache(_DEALS_KEPT)
def _replay(options: Options, dealer: int, layout: str, opening: str) -> _Replay:
    before = json.loads(opening)
    standing = Standing(
        tuple(before["totals"]), tuple(before["baits"]), before["hanging"], before["hanging_side"]
    )
    return _Replay(Deal.start(options, dealer, Layout.from_json(json.loads(layout)), standing))
