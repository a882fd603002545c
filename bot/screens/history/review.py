"""A review: its summary, then the costliest decisions and the best one, each as the player saw it."""

from bot.rules import Mode
from bot.screens import coach
from bot.screens.cards import arranged, cards_label, move_label
from bot.screens.deal_text import DealText
from bot.screens.history.buttons import LeaveReview, OpenDeal, OpenMatch, OpenReview, arrows, from_review
from bot.screens.names import Names
from bot.screens.screen import Screen, lines, paragraphs, rows
from bot.screens.words import Words, escaped
from bot.views.coach import Summary
from bot.views.history import Lesson, ReviewState, ReviewView


def review_page(words: Words, view: ReviewView, at: str) -> Screen:
    match, lesson = view.table.match_id, view.lesson
    to_match = words.plain("replay-to-match")
    if view.state is not ReviewState.READY:
        again = OpenReview(match, 0, at).button(words.plain("review-button-again"))
        return Screen(words(f"review-{view.state}"), [[LeaveReview(match, at).button(to_match), again]])
    back = OpenMatch(match, 0, at).button(to_match)
    turning = arrows(view.place, view.total, lambda place: OpenReview(match, place, at))
    if lesson is None:
        text = opening(words, view.summary, view.best, view.table.setup.options.mode)
        return Screen(text, rows(turning, [back]))
    open_cards = OpenDeal(match, lesson.deal_number, _trick_of(lesson), from_review(view.place, at))
    below = [back, open_cards.button(words.plain("review-button-deal"))]
    return Screen(_lesson_page(words, view, lesson), rows(turning, below))


def opening(words: Words, summary: Summary | None, best: Lesson | None, mode: Mode) -> str:
    if summary is None:
        return words("review-clean")
    praise = best and words("review-best", move=move_label(words, best.played), where=_where(words, best))
    return paragraphs(words("review-summary"), escaped(coach.summary(words, summary, mode)), praise)


def verdict(words: Words, lesson: Lesson, names: Names) -> str:
    comparison, mode = lesson.comparison, lesson.position.public.options.mode
    good, bad = move_label(words, comparison.advised), move_label(words, comparison.passed_over)
    return paragraphs(
        words("review-praise" if lesson.is_praise else "review-verdict", good=good, bad=bad),
        escaped(lines(*coach.reasons(words, comparison, names.__getitem__))),
        escaped(coach.figures(words, comparison, mode)),
    )


def _lesson_page(words: Words, view: ReviewView, lesson: Lesson) -> str:
    position, public = lesson.position, lesson.position.public
    text = DealText(words, view.table, public, viewer=position.seat)
    if lesson.is_praise:
        heading = words("review-heading-best")
    elif view.summary is None:
        heading = words("review-heading", place=view.place + 1, total=view.total)
    else:
        heading = words("review-heading", place=view.place, total=view.total - 1 - (view.best is not None))
    return paragraphs(
        lines(heading, _where(words, lesson)),
        lines(text.scores(), text.contract(), text.stakes(), text.stock(), text.melds()),
        text.last_trick(len(public.tricks)),
        text.round_the_table(),
        words("review-hand", cards=cards_label(words, arranged(position.hand, public.trump))),
        verdict(words, lesson, text.names),
    )


def _trick_of(lesson: Lesson) -> int:
    return 0 if lesson.played.card is None else len(lesson.position.public.tricks) + 1


def _where(words: Words, lesson: Lesson) -> str:
    trick = _trick_of(lesson)
    return words("review-trick" if trick else "review-before-play", deal=lesson.deal_number, trick=trick)
