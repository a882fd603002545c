"""The reasons for a move that is advised during play."""

from bot.computer.explaining import explain
from bot.computer.observing import observe
from bot.rules import Move, SeatView
from bot.views.coach import Comparison, Explanation, Hint, Why

_ROUNDS = 12
_SURE = 2  # standard errors
_LEAST_POINTS = 2
_LEVEL_WITHIN = 4  # points, under which a review finds no mistake either


def at_a_glance(view: SeatView, move: Move) -> Hint:
    """Needs no search."""
    return Hint(move, tuple(filter(None, [observe(view, move)])))


def studied(view: SeatView, move: Move) -> Hint:
    """Sets the move against the nearest one that is worse for a reason, since that is the one that tempts."""
    from bot.computer.search.analysis import Analysis

    hint = at_a_glance(view, move)
    study = Analysis(view, seed=0).study(view.legal, _ROUNDS)
    if study is None:
        return hint
    gains = {other: study.gains(move, other)[1] for other in view.legal if other != move}
    worse = []
    for other, (points, noise) in sorted(gains.items(), key=lambda gain: gain[1].mean):
        if points >= max(_LEAST_POINTS, _SURE * noise):
            good, bad = study.evidence[move], study.evidence[other]
            reasons = explain(view, move, other, good, bad)
            worse.append(Comparison(move, other, points, noise, (good.written, bad.written), reasons))
    if not worse:
        is_level = all(abs(points) + _SURE * noise < _LEVEL_WITHIN for points, noise in gains.values())
        if is_level:
            return hint._replace(explanations=(*hint.explanations, Explanation(Why.LEVEL)))
        # Nothing is sure, so a hint that has no other reason gets the plain figures.
        other = max(gains, key=lambda other: gains[other].mean)
        written = study.evidence[move].written, study.evidence[other].written
        is_told = bool(hint.explanations) or gains[other].mean <= 0
        return hint if is_told else hint._replace(comparison=Comparison(move, other, *gains[other], written))
    return hint._replace(comparison=next((one for one in worse if one.explanations), worse[0]))
