"""Ratings by openskill's Plackett-Luce model: after one match, and anew from all of them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import sqrt

from bot.match.verdict import FIRST_RULE, Ended, Judgement, judge
from bot.rules import Mode
from bot.storage.history import endings, ratings
from bot.storage.history.ratings import Skill
from bot.storage.transaction import Transaction
from bot.views.verdict import Remark, Verdict

_BATCH = 500
_USUAL_TARGET = 501


def weight_of(target: int) -> float:
    """Skill adds up with the number of deals and luck with its root, so the root is what a result tells."""
    return sqrt(target / _USUAL_TARGET)


def rate(match: Ended, judgement: Judgement, before: Mapping[int, Skill]) -> dict[int, Skill]:
    """The new skill of everyone whom a rated match moves."""
    places = judgement.places
    if places is None:
        return {}
    after = _update(match, places, before)
    for person in match.starters:
        verdict, remark = judgement.rulings[person.player_id]
        # The first rule also rated those who shared first place.
        if remark is Remark.PARTNER_LEFT or (verdict is Verdict.VOID and match.rule > FIRST_RULE):
            del after[person.player_id]
        elif remark is Remark.WALKED_OUT:
            last = list(places)
            last[match.mode.side_of(person.seat)] = len(places)
            after[person.player_id] = _update(match, last, before)[person.player_id]
    return after


async def rebuild(tx: Transaction) -> tuple[int, int]:
    """Rates every match again, in the order it was first rated. Returns the matches and the ratings mended.

    A match that ends meanwhile waits for the commit.
    """
    stored = await ratings.lock_all(tx)
    skills: dict[Mode, dict[int, Skill]] = defaultdict(lambda: defaultdict(Skill))
    order = await ratings.rated_matches(tx)
    for start in range(0, len(order), _BATCH):
        batch = order[start : start + _BATCH]
        matches, moves = await endings.load(tx, batch), []
        for match in (matches[match_id] for match_id in batch):
            known = skills[match.mode]
            after = rate(match, judge(match), known)
            for player_id in (person.player_id for person in match.starters):
                moves.append(ratings.Shift(match.match_id, player_id, known[player_id], after.get(player_id)))
            known.update(after)
        await ratings.rewrite_results(tx, moves)
    rebuilt = {
        (player_id, mode): skill for mode, known in skills.items() for player_id, skill in known.items()
    }
    wrong = {
        key: rebuilt.get(key, Skill())
        for key in stored.keys() | rebuilt.keys()
        if stored.get(key, Skill()) != rebuilt.get(key, Skill())
    }
    await ratings.save(tx, wrong)
    return len(order), len(wrong)


def _update(match: Ended, places: Sequence[int], before: Mapping[int, Skill]) -> dict[int, Skill]:
    from openskill.models import PlackettLuce

    model, mode = PlackettLuce(), match.mode
    seated = {person.seat: person.player_id for person in match.starters}
    sides = [[seated[seat] for seat in mode.seats_of(side)] for side in range(mode.sides)]
    teams = [[model.rating(before[key].mu, before[key].sigma) for key in side] for side in sides]
    return {
        key: _weighed(before[key], rating.mu, rating.sigma, match.rating_weight)
        for side, team in zip(sides, model.rate(teams, ranks=list(places)), strict=True)
        for key, rating in zip(side, team, strict=True)
    }


def _weighed(before: Skill, mu: float, sigma: float, weight: float) -> Skill:
    """openskill's own `weights` are shares within a team, and would enlarge a loss as they shrink a win."""
    if weight != 1:  # The arithmetic would change the last bits of ratings that are already stored.
        mu = before.mu + weight * (mu - before.mu)
        sigma = before.sigma * (sigma / before.sigma) ** weight
    return Skill(mu, sigma, before.matches + 1)
