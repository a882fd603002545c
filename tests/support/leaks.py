"""Checks every call that the bot made against what the match's record says was public at that moment."""

import re
from datetime import datetime, timedelta

from bot.rules import Card, Deal, Phase, public_view, replay

_RANKS = {"10": "T", "В": "J", "Д": "Q", "К": "K", "Т": "A"}
_SHOWN_CARD = re.compile(r"(10|[789JQKAВДКТ])([♠♥♦♣])")
_DATA_CARD = re.compile(r"\b[789TJQKA][SHDC]\b")
_DEAL_NUMBER = re.compile(r"(?:Deal|Сдача|Роздача) (\d+)|\bm:\d+:(\d+):")


def cards_shown(text):
    """In any language's words."""
    found = _SHOWN_CARD.findall(text)
    return {Card.parse(_RANKS.get(rank, rank) + "SHDC"["♠♥♦♣".index(sign)]) for rank, sign in found}


def cards_named(data):
    """In the record's notation."""
    return set(map(Card.parse, _DATA_CARD.findall(data)))


def cards_in(call):
    labels = " ".join([call.text or "", *(button.text for button in call.buttons)])
    return cards_shown(labels) | cards_named(" ".join(button.data or "" for button in call.buttons))


def find_leaks(calls, record, seat_of):
    """`calls` are those of this one match, and `seat_of` maps a Telegram user id to a seat."""
    timeline = _Timeline(record)
    leaks = []
    for call in calls:
        if cards := cards_in(call):
            named = _DEAL_NUMBER.search(
                " ".join([call.text or "", *(button.data or "" for button in call.buttons)])
            )
            deals = (
                [timeline.at(int(named[1] or named[2]), call.time)] if named else timeline.around(call.time)
            )
            seat = None if call.audience == "group" else seat_of.get(call.receiver_id or call.chat_id)
            if all(cards - known_to(deal, seat) for deal in deals):
                leaks.append((call.method, call.audience, call.text))
    return leaks


def known_to(deal, seat):
    view = public_view(deal)
    known = {view.turned, view.bottom, *(play.card for play in view.plays)}
    known.update(card for run in view.scoring_runs for card in run.cards)
    if seat is not None:
        known.update(deal.hands[seat], deal.layout.hands[seat])
        known.update(() if deal.phase is Phase.BIDDING or deal.trump is None else deal.layout.draws[seat])
    return known


class _Timeline:
    def __init__(self, record):
        self.record, self.finished = record, replay(record).deals
        started = datetime.fromisoformat(record.extras["started_at"])
        # The record's times are rounded to the millisecond.
        self.times = [
            [started + timedelta(seconds=at - 0.002) for at in deal.extras["times"]] for deal in record.deals
        ]

    def at(self, number, moment):
        end = self.finished[number - 1]
        made = sum(at <= moment for at in self.times[number - 1])
        return Deal.start(end.options, end.dealer, end.layout, end.standing).apply_all(end.moves[:made])

    def around(self, moment):
        """A message that names no deal is about the latest one with a move, or the one just dealt."""
        begun = sum(bool(times) and times[0] <= moment for times in self.times)
        return [self.at(number, moment) for number in (begun, begun + 1) if 1 <= number <= len(self.times)]
