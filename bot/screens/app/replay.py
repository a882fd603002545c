"""A finished match with its cards face up, and the lessons of its review."""

from collections.abc import Sequence
from itertools import accumulate

from bot.rules import Deal, Phase, public_view
from bot.screens.app.deal import deal_frame
from bot.screens.app.parts import Json, unmarked
from bot.screens.app.sheets import sheet_frame
from bot.screens.cards import arranged, move_label, seatless
from bot.screens.deal_text import DealText
from bot.screens.words import Words
from bot.views.app import FinishedDeal
from bot.views.history import DealReplay, Lesson, ReviewState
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


def review_frame(words: Words, state: ReviewState, lessons: Sequence[Lesson]) -> Json:
    is_waiting = state is not ReviewState.READY
    told = words("review-answer-waiting") if is_waiting else None if lessons else words("review-clean")
    return {
        "waiting": is_waiting,
        "text": told and unmarked(told),
        "lessons": [_lesson(words, lesson) for lesson in sorted(lessons, key=_place)],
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


def _place(lesson: Lesson) -> tuple[int, int]:
    return lesson.deal_number, lesson.move_number


def _lesson(words: Words, lesson: Lesson) -> Json:
    played, better = move_label(words, lesson.played), move_label(words, lesson.better)
    return {
        "deal": lesson.deal_number,
        "step": lesson.move_number,
        "played": seatless(lesson.played),
        "better": seatless(lesson.better),
        "text": unmarked(words("review-verdict", played=played, better=better, count=round(lesson.points))),
    }
