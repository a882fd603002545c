"""What a table says while it is paused or put away, and the list of matches that are put away."""

from collections.abc import Iterable, Sequence
from datetime import datetime

from bot.screens import evening
from bot.screens.daily import attempt
from bot.screens.deal_text import DealText, countdown
from bot.screens.history.parts import local_date
from bot.screens.names import Names
from bot.screens.screen import Row, Screen, lines, paragraphs
from bot.screens.table_buttons import Ask, TableButton, ask_button
from bot.screens.words import Html, Words
from bot.views.people import Player
from bot.views.table import Pause, PauseView, Presence, TableView, Vote

_MOST_LISTED = 12


def pause_row(words: Words, match_id: int, *, is_awaited: bool = True) -> Row:
    later = ask_button(words, match_id, Ask.FINISH_LATER)
    return [ask_button(words, match_id, Ask.RESUME, "success"), later] if is_awaited else [later]


def break_taken(words: Words, view: PauseView) -> Html:
    name = words.plain("name-blank") if view.by is None else _names(words, view.table)[view.by]
    return words("break-taken", name=name, left=view.breaks_left)


def on_a_break(words: Words, view: PauseView) -> Screen:
    text = lines(break_taken(words, view), f"⏱ {countdown(view.until, words.plain('turn-300'))}")
    return Screen(text, [pause_row(words, view.table.match_id)])


def gathering(words: Words, view: PauseView) -> Screen:
    table, names = view.table, _names(words, view.table)
    ready = [seat for seat in _present(table) if (occupant := table.seats[seat]) and occupant.ready]
    text = lines(
        words(f"gathering-{table.pause}"),
        _score(words, table) if table.pause is Pause.CALLED else None,
        words("gathering-ready", names=names.joined(ready)) if ready else None,
        words("gathering-awaited", names=_mentions(names, (s for s in _present(table) if s not in ready))),
    )
    return Screen(text, [pause_row(words, table.match_id)])


def going_on(words: Words, table: TableView) -> Screen:
    text = words("play-goes-on", names=_mentions(_names(words, table), _present(table)))
    return Screen(text, [[ask_button(words, table.match_id, Ask.MY_CARDS, "primary")]])


def about_to_be_put_away(words: Words, table: TableView, at: datetime) -> Screen:
    """It names nobody, since the question that waits may be a private one."""
    text = lines(words("idle-warning"), f"⏱ {countdown(at, words.plain('call-soon'))}")
    return Screen(text, [[ask_button(words, table.match_id, Ask.MY_CARDS, "primary")]])


def put_away(words: Words, view: PauseView) -> Screen:
    table = view.table
    if table.day is not None:
        return attempt.put_away(words, table, table.day._replace(ends_at=view.until))
    heading = lines(
        words("put-away-heading"),
        _reason(words, table),
        _score(words, table),
        words("put-away-until", date=local_date(view.until)),
    )
    resume = ask_button(words, table.match_id, Ask.RESUME, "success")
    return Screen(
        paragraphs(heading, _stakes(words, view), evening.release_of_queue(words, table)), [[resume]]
    )


def was_put_away(words: Words) -> Screen:
    return Screen(words("put-away-past"))


def with_put_away(words: Words, screen: Screen | None, kept: Sequence[PauseView], reader: Player) -> Screen:
    """Puts them above a page of history, if there is one."""
    told, buttons = [], []
    for number, view in enumerate(kept[:_MOST_LISTED], 1):
        table, score = view.table, _own_total_first(words, view.table, reader)
        people = _names(words, table).joined(seat for seat, occupant in enumerate(table.seats) if occupant)
        told.append(
            words("put-away-line", number=number, score=score, date=local_date(view.until), names=people)
        )
        label = words.plain("button-resume-listed", number=number, score=score)
        buttons.append([TableButton(table.match_id, Ask.RESUME).button(label, "success")])
    text = paragraphs(lines(words("put-away-list"), *told), screen.text if screen else None)
    return Screen(text, [*buttons, *(screen.keyboard if screen else ())], private=True)


def answer(words: Words, table: TableView, telegram_id: int) -> str:
    """To the tap that has left the table in this state."""
    own = next((o for o in table.seats if o and o.player.telegram_id == telegram_id), None)
    if table.put_away:
        return words.plain("answer-put-away")
    if own is not None and own.vote is Vote.PUT_AWAY:
        return words.plain("answer-voted-put-away")
    if table.pause is None:
        return words.plain("answer-play-on")
    return words.plain("answer-break" if table.pause is Pause.BREAK else "refused-gathering")


def _reason(words: Words, table: TableView) -> str | None:
    if table.pause in (Pause.SILENCE, Pause.OUTAGE, Pause.UNREACHABLE):
        return words(f"put-away-{table.pause}")
    return None


def _stakes(words: Words, view: PauseView) -> str | None:
    table, names = view.table, _names(words, view.table)
    if table.pause is Pause.UNREACHABLE:
        return None if view.closed_by is None else words("put-away-closed-by", name=names[view.closed_by])
    if view.owing:
        return words("put-away-owing", names=_mentions(names, view.owing), came=names.joined(view.came_back))
    if len(_present(table)) == 1:
        return None
    if len(view.came_back) == len(_present(table)):
        return words("put-away-all-came" if view.rated else "put-away-void")
    return words("put-away-void" if view.came_back else "put-away-rule")


def _score(words: Words, table: TableView) -> str:
    assert table.deal is not None
    return DealText(words, table, table.deal).scores()


def _own_total_first(words: Words, table: TableView, reader: Player) -> str:
    assert table.deal is not None
    seat = next(
        seat for seat, occupant in enumerate(table.seats) if occupant and occupant.player.id == reader.id
    )
    others = list(DealText(words, table, table.deal).totals)
    own = others.pop(table.setup.options.mode.side_of(seat))
    return ":".join(map(str, (own, *others)))


def _names(words: Words, table: TableView) -> Names:
    return Names(words, table.seats, table.setup.options.mode)


def _present(table: TableView) -> list[int]:
    return [
        seat
        for seat, occupant in enumerate(table.seats)
        if occupant and occupant.presence is Presence.PRESENT
    ]


def _mentions(names: Names, seats: Iterable[int]) -> Html:
    return Html(", ".join(map(names.mention, seats)))
