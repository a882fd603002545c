"""Matchpoints: on each deal, 1 for each result that is beaten and ½ for each that is tied."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping, Sequence

from bot.views.daily import Placing
from bot.views.day import DAILY_DEALS
from bot.views.people import Player

Field = Mapping[Player | None, Sequence[int]]
"""Everyone's scores for the deals that they finished. None is the strong computer."""


def field_of(people: Mapping[Player, Sequence[int]], par: Sequence[int]) -> Field:
    """The strong computer takes part only beside someone who is alone, once it has played every deal."""
    field: dict[Player | None, Sequence[int]] = {player: own for player, own in people.items() if own}
    if len(field) == 1 and len(par) == DAILY_DEALS:
        field[None] = par
    return field


def on_deal(field: Field, number: int) -> dict[Player | None, float]:
    """For those who finished it. Each of them has beaten whoever did not."""
    scores = {player: own[number - 1] for player, own in field.items() if len(own) >= number}
    ranked, missing = sorted(scores.values()), len(field) - len(scores)
    return {
        player: missing + (bisect_left(ranked, score) + bisect_right(ranked, score) - 1) / 2
        for player, score in scores.items()
    }


def of_day(field: Field) -> tuple[Placing, ...]:
    deals = [on_deal(field, number) for number in range(1, DAILY_DEALS + 1)]
    most = DAILY_DEALS * (len(field) - 1)
    return _placed(
        Placing(0, player, sum(deal.get(player, 0) for deal in deals), most, len(own))
        for player, own in field.items()
    )


def of_week(days: Iterable[Sequence[Placing]]) -> tuple[Placing, ...]:
    """People alone, by the sum of their days."""
    sums: dict[Player, Placing] = {}
    for day in days:
        for _, player, points, most, deals in day:
            if player is not None:
                old = sums.get(player, Placing(0, player, 0, 0, 0))
                sums[player] = Placing(0, player, old.points + points, old.most + most, old.deals + deals)
    return _placed(sums.values())


def _placed(placings: Iterable[Placing]) -> tuple[Placing, ...]:
    """Those who are level keep their order."""
    places: dict[float, int] = {}
    ranked = enumerate(sorted(placings, key=lambda placing: -placing.points), 1)
    return tuple(placing._replace(place=places.setdefault(placing.points, at)) for at, placing in ranked)
