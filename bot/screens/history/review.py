"""A player's costliest decisions, one to a page, each as they saw it."""

from bot.screens.cards import arranged, cards_label, move_label
from bot.screens.deal_text import DealText
from bot.screens.history.buttons import OpenDeal, OpenMatch, OpenReview, arrows
from bot.screens.screen import Screen, lines, paragraphs, rows
from bot.screens.words import Words
from bot.views.history import ReviewState, ReviewView


def review_page(words: Words, view: ReviewView, at: str) -> Screen:
    match, lesson = view.table.match_id, view.lesson
    back = OpenMatch(match, 0, at).button(words.plain("replay-to-match"))
    if view.state is not ReviewState.READY:
        again = OpenReview(match, 0, at).button(words.plain("review-button-again"), "primary")
        return Screen(words(f"review-{view.state}"), [[again], [back]])
    if lesson is None:
        return Screen(words("review-clean"), [[back]])
    position, public = lesson.position, lesson.position.public
    text = DealText(words, view.table, public, viewer=position.seat)
    trick = len(public.tricks) + 1 if lesson.played.card is not None else 0
    body = paragraphs(
        lines(
            words("review-heading", place=view.place + 1, total=view.total),
            words("review-trick" if trick else "review-before-play", deal=lesson.deal_number, trick=trick),
        ),
        lines(text.scores(), text.contract(), text.stakes(), text.stock(), text.melds()),
        text.last_trick(len(public.tricks)),
        text.round_the_table(),
        words("review-hand", cards=cards_label(words, arranged(position.hand, public.trump))),
        words(
            "review-verdict",
            played=move_label(words, lesson.played),
            better=move_label(words, lesson.better),
            count=round(lesson.points),
        ),
    )
    open_cards = OpenDeal(match, lesson.deal_number, trick, at).button(words.plain("review-button-deal"))
    turning = arrows(view.place, view.total, lambda place: OpenReview(match, place, at))
    return Screen(body, rows(turning, [back, open_cards]))
