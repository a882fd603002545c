"""A review as its row holds it. A mistake keeps the first release's keys, and fields go by name."""

from bot.rules import Move
from bot.rules.cards import Card, Suit
from bot.storage.models.base import Json
from bot.views.coach import Comment, Comparison, Explanation, Review, Summary, Why, Written


def columns_of(review: Review) -> dict[str, object]:
    best = review.best and _comment_json(review.best)
    summary = review.summary and review.summary._asdict() | {"best": best}
    return {"mistakes": list(map(_comment_json, review.mistakes)), "summary": summary}


def review_from(mistakes: list[Json], summary: Json | None) -> Review:
    comments = tuple(map(_comment, mistakes))
    if summary is None:
        return Review(None, comments)
    figures = Summary(summary["decisions"], summary["mistakes"], Written(*summary["cost"]))
    return Review(figures, comments, summary["best"] and _comment(summary["best"]))


def _comment_json(comment: Comment) -> Json:
    advised, passed_over, points, noise, written, explanations = comment.comparison
    return {
        "deal": comment.deal,
        "move": comment.move,
        "played": str(passed_over),
        "better": str(advised),
        "points": points,
        "noise": noise,
        "written": written,
        "explanations": [explanation._asdict() for explanation in explanations],
    }


def _comment(stored: Json) -> Comment:
    """A later version's kinds of reason are passed over."""
    known = (one for one in stored.get("explanations", ()) if one["why"] in list(Why))
    written = stored.get("written")
    comparison = Comparison(
        Move.parse(stored["better"]),
        Move.parse(stored["played"]),
        stored["points"],
        stored["noise"],
        written and (Written(*written[0]), Written(*written[1])),
        tuple(map(_explanation, known)),
    )
    return Comment(stored["deal"], stored["move"], comparison)


def _explanation(stored: Json) -> Explanation:
    card, rival = (None if stored[key] is None else Card(stored[key]) for key in ("card", "rival"))
    suit = None if stored["suit"] is None else Suit(stored["suit"])
    figures = stored["number"], stored["advised"], stored["passed_over"]
    return Explanation(Why(stored["why"]), card, suit, stored["seat"], rival, *figures)
