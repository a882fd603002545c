"""The queue, the held seats and the evening's score, in words."""

from collections.abc import Sequence

from bot.screens.deal_text import countdown
from bot.screens.history.parts import Roster
from bot.screens.names import mention, player_name
from bot.screens.screen import Button, lines
from bot.screens.table_buttons import Ask, TableButton
from bot.screens.widths import packed
from bot.screens.words import Html, Words, escaped
from bot.views.people import Player
from bot.views.table import FinalView, TableView

HELD = "⏳"
_MOST_NAMED = 6
_MOST_SCORE_LINES = 16


def queue_button(words: Words, table: TableView) -> Button | None:
    label = words.plain("button-queue") + (f" ({len(table.queue)})" if table.queue else "")
    return None if table.private else TableButton(table.match_id, Ask.QUEUE).button(label)


def queue_line(words: Words, table: TableView, *, most: int = _MOST_NAMED) -> str | None:
    names = escaped(Roster(words, table.queue).joined(table.queue[:most]))
    return _queue(words, "queue", table.queue, names, most)


def queue_and_rule(words: Words, table: TableView) -> str | None:
    """For a lobby. One with seats to spare calls the queue, but holds none: they may prefer their turn."""
    if table.queue and table.seats.count(None) > len(table.holds):
        return _call(words, "queue-may-sit", table.queue)
    return lines(queue_line(words, table), rotation_line(words, table)) if table.queue else None


def release_of_queue(words: Words, table: TableView) -> str | None:
    """For a match that is put away."""
    return _call(words, "queue-may-open", table.queue)


def rotation_line(words: Words, table: TableView) -> Html:
    return words(f"rotation-{table.setup.rotation}")


def call_to_queue(words: Words, table: TableView) -> str | None:
    """For the final sheet. It mentions them, since they may have stopped watching long ago."""
    called = _call(words, "queue", table.queue)
    return called and lines(called, rotation_line(words, table))


def holds_line(words: Words, table: TableView) -> str | None:
    if not table.holds:
        return None
    names = mentions(words, [hold.player for hold in table.holds])
    until = min(hold.until for hold in table.holds)
    return lines(words("holds", names=names), f"⏱ {countdown(until, words.plain('holds-soon'))}")


def queued(words: Words, table: TableView, telegram_id: int) -> str:
    """The answer to I'm next."""
    places = [place for place, player in enumerate(table.queue, 1) if player.telegram_id == telegram_id]
    if not places:
        return words.plain("answer-seat-held")
    rule = words.plain(f"rotation-{table.setup.rotation}")
    place = words.plain("answer-queued")
    if places[0] > 1:
        place = words.plain(
            "answer-queued-after", place=places[0], name=player_name(words, table.queue[places[0] - 2])
        )
    return lines(place, rule, words.plain("answer-queue-exit"))


def score(words: Words, final: FinalView) -> str | None:
    return lines(words("evening-heading"), packed(score_lines(words, final))) if final.evening else None


def score_lines(words: Words, final: FinalView) -> list[Html]:
    roster = Roster(words, (player for line in final.evening for player in line.players))
    return [
        words(
            "evening-wins",
            names=" + ".join(roster.joined([player]) for player in line.players),
            won=line.won,
            played=line.played,
        )
        for line in final.evening[:_MOST_SCORE_LINES]
    ]


def mentions(words: Words, players: Sequence[Player]) -> Html:
    roster = Roster(words, players)
    return Html(", ".join(mention(player, roster.joined([player])) for player in players))


def _call(words: Words, key: str, queue: Sequence[Player]) -> Html | None:
    return _queue(words, key, queue, mentions(words, queue[:_MOST_NAMED]), _MOST_NAMED)


def _queue(words: Words, key: str, queue: Sequence[Player], names: Html, named: int) -> Html | None:
    more = f" +{len(queue) - named}" if len(queue) > named else ""
    return words(key, names=Html(names + more)) if queue else None
