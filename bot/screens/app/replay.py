"""A finished match with its cards face up, and the lessons of its review."""

from itertools import accumulate

from bot.rules import Deal, Mode, Phase, public_view
from bot.screens.app.deal import deal_frame
from bot.screens.app.parts import Json, unmarked
from bot.screens.app.sheets import sheet_frame
from bot.screens.cards import arranged, move_label, seatless
from bot.screens.deal_text import DealText
from bot.screens.history.review import opening, verdict
from bot.screens.names import Names
from bot.screens.screen import lines
from bot.screens.words import Words
from bot.views.app import FinishedDeal
from bot.views.history import DealReplay, Lesson, ReviewState, WholeReview
from bot.views.people import CardOrder


def replay_frame(words: Words, view: DealReplay, seat: int, order: CardOrder) -> Json:
    ended = view.deal
    start = Deal.start(ended.options, ended.dealer, ended.layout, ended.standing)
    positions = list(accumulate(ended.moves, Deal.apply, initial=start))
    trick_ends = (n for n, deal in enumerate(positions) if deal.phase is Phase.PLAY and not deal.trick)
    finished = FinishedDeal(view.number, public_view(ended))
    return {
        "number": view.number,
        "deals": view.table.deal_number,
        "seat": seat,
        "steps": [_step(words, view, position, order) for position in positions],
        "stops": sorted({0, *trick_ends, len(ended.moves)}),
        "totals": ended.standing.totals,
        "sheet": ended.result and sheet_frame(words, finished, stands_alone=view.table.day is not None),
    }


def review_frame(words: Words, review: WholeReview, mode: Mode) -> Json:
    is_waiting, told = review.state is not ReviewState.READY, None
    if is_waiting:
        told = str(words("review-answer-waiting"))
    elif review.summary is not None or not review.lessons:
        best = next((lesson for lesson, _ in review.lessons if lesson.is_praise), None)
        told = opening(words, review.summary, best, mode)
    lessons = sorted(review.lessons, key=lambda one: (one[0].deal_number, one[0].move_number))
    return {
        "waiting": is_waiting,
        "text": told and _compact(told),
        "lessons": [_lesson(words, lesson, Names(words, table.seats, mode)) for lesson, table in lessons],
    }


def _step(words: Words, view: DealReplay, deal: Deal, order: CardOrder) -> Json:
    text = DealText(words, view.table, public_view(deal))
    return {
        "deal": deal_frame(text, view.number),
        "hands": [list(map(repr, arranged(hand, deal.trump, order))) for hand in deal.hands],
        "text": _what_happened(text, deal),
    }


def _what_happened(text: DealText, deal: Deal) -> str:
    words = text.words
    if not deal.moves:
        return words.plain("app-replay-dealt")
    move = deal.moves[-1]
    if move.card is None or deal.trick or deal.trump is None:
        return words.plain("app-replay-move", name=text.names[move.seat], move=move_label(words, move))
    trick, key = deal.tricks[-1], "replay-taken-last" if deal.result else "replay-taken"
    return words.plain(key, name=text.names[trick.winner], points=trick.points(deal.trump))


def _lesson(words: Words, lesson: Lesson, names: Names) -> Json:
    return {
        "deal": lesson.deal_number,
        "step": lesson.move_number,
        "played": "" if lesson.is_praise else seatless(lesson.played),
        "better": "" if lesson.is_praise else seatless(lesson.better),
        "text": _compact(verdict(words, lesson, names)),
    }


def _compact(text: str) -> str:
    """The page has little room, so each of a chat's paragraphs becomes one line."""
    return unmarked(
        lines(
            *(
                part.replace(":\n", ": ").replace(".\n", ". ").replace("\n", " · ")
                for part in text.split("\n\n")
            )
        )
    )
