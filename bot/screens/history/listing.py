"""The list of a player's matches, and its filters."""

from bot.screens.history.buttons import (
    ExportMenu,
    HistoryFilters,
    HistoryPage,
    OpenMatch,
    OpenPad,
    StatsPage,
    pack_bookmark,
)
from bot.screens.history.parts import Roster, cause_of, local_date, mode_buttons, mode_name, score_of, signed
from bot.screens.screen import Button, Screen, chosen, lines, paragraphs, rows
from bot.screens.words import Html, Words
from bot.views.history import (
    AT_THE_BOTS_TABLE,
    PAGE_SIZE,
    Bookmark,
    Company,
    Entry,
    HistoryView,
    Selection,
    Verdict,
)
from bot.views.table import Ending

_MARKS = {Verdict.WON: "✅", Verdict.LOST: "❌", Verdict.VOID: "➖"}
_MEDALS = {2: "🥈", 3: "🥉"}


def page(words: Words, view: HistoryView, *, in_group: bool) -> Screen:
    at, first = pack_bookmark(view.bookmark), view.bookmark.page * PAGE_SIZE + 1
    roster = Roster(words, (player for e in view.entries for seat in e.company_by_seat for player in seat))
    numbered = list(enumerate(view.entries, first))
    heading = words("history-heading", first=first, last=first + len(numbered) - 1, total=view.total)
    text = paragraphs(
        lines(
            heading if numbered else words("history-no-such"),
            _in_force(words, view.bookmark.selection, in_group),
        ),
        *(_entry(words, number, entry, roster) for number, entry in numbered),
    )
    tools = [
        HistoryFilters(at).button(words.plain("history-button-filters")),
        StatsPage().button(words.plain("history-button-stats")),
        ExportMenu().button(words.plain("history-button-export")),
    ]
    opening = [
        (OpenPad(entry.pad_id, at) if entry.pad_id else OpenMatch(entry.match_id, 0, at)).button(str(number))
        for number, entry in numbered
    ]
    return Screen(text, rows(opening, _turning(view), tools))


def filters(words: Words, view: HistoryView, *, in_group: bool) -> Screen:
    selection = view.bookmark.selection

    def to(other: Selection) -> HistoryFilters:
        return HistoryFilters(pack_bookmark(Bookmark(other)))

    def button(key: str, other: Selection) -> Button:
        return to(other).button(chosen(words.plain(key), other == selection))

    verdicts, companies = (None, Verdict.WON, Verdict.LOST), (None, *AT_THE_BOTS_TABLE)
    keyboard = [
        [
            button("history-everywhere", selection._replace(here=False)),
            button(_here_key(in_group), selection._replace(here=True)),
        ],
        [button(f"history-{verdict or 'all'}", selection._replace(verdict=verdict)) for verdict in verdicts],
        [button(f"history-{kind or 'all'}", selection._replace(company=kind)) for kind in companies],
        *([[button("history-cards", selection._replace(company=Company.CARDS))]] if view.has_pads else []),
        *mode_buttons(words, selection.mode, lambda mode: to(selection._replace(mode=mode))),
        [HistoryPage(pack_bookmark(view.bookmark)).button(words.plain("history-button-show"), "primary")],
    ]
    text = lines(words("history-filters", total=view.total), _in_force(words, selection, in_group))
    return Screen(text, keyboard)


def _entry(words: Words, number: int, entry: Entry, roster: Roster) -> str:
    seats = entry.company_by_seat
    people = words(
        "history-with-against" if entry.partners else "history-against",
        partner=roster.seats(seats[: len(entry.partners)]),
        rivals=roster.seats(seats[len(entry.partners) :]),
    )
    mark, result = _result(words, entry)
    notes = [result, words("history-cards-mark")] if entry.pad_id else [result]
    if entry.ending is not Ending.WON:
        notes.append(words(f"history-ending-{entry.ending}"))
    if cause := cause_of(entry):
        notes.append(words(f"history-remark-{cause}"))
    if entry.rating_change is not None:
        notes[0] = words("history-rated", verdict=notes[0], change=signed(entry.rating_change))
    heading = f"{number}. {mark} {_score(words, entry.totals)} · {local_date(entry.ended_at)}"
    return lines(heading, " · ".join(notes), people)


def _score(words: Words, totals: tuple[int, ...]) -> str:
    """One's own comes first, which is plain enough only between two."""
    if len(totals) == 2:
        return f"<b>{score_of(totals)}</b>"
    return words("history-own-score", own=score_of(totals[:1]), others=score_of(totals[1:]))


def _result(words: Words, entry: Entry) -> tuple[str, Html]:
    """Among three or four, a lower place may well raise a rating, so it is not called a loss."""
    if entry.verdict is Verdict.LOST and entry.place is not None and entry.remark is None:
        mark = _MEDALS[entry.place] if 1 < entry.place < len(entry.totals) else _MARKS[entry.verdict]
        return mark, words("history-place", place=entry.place, sides=len(entry.totals))
    return _MARKS[entry.verdict], words(f"history-verdict-{entry.verdict}")


def _in_force(words: Words, selection: Selection, in_group: bool) -> str | None:
    here, verdict, company, mode = selection
    keys = (here and _here_key(in_group), verdict and f"history-{verdict}", company and f"history-{company}")
    named = [words.plain(key) for key in keys if key] + ([mode_name(words, mode)] if mode else [])
    return f"<i>{' · '.join(named).capitalize()}</i>" if named else None


def _here_key(in_group: bool) -> str:
    return "history-this-group" if in_group else "history-this-chat"


def _turning(view: HistoryView) -> list[Button]:
    """Always four, so that none slides under a thumb. At either end, two lead to the same page."""
    selection, number, _ = view.bookmark
    last = (view.total - 1) // PAGE_SIZE
    if last < 1 or not view.entries:
        return []
    newer = Bookmark(selection, number - 1, -view.entries[0].id) if number else view.bookmark
    older = Bookmark(selection, number + 1, view.entries[-1].id) if number < last else view.bookmark
    places = {"⏮": Bookmark(selection), "◀": newer, "▶": older, "⏭": Bookmark(selection, last)}
    return [HistoryPage(pack_bookmark(bookmark)).button(label) for label, bookmark in places.items()]
