"""One person's record with and against another, as they see it and as their group does."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from math import ceil

from bot.rules import Mode
from bot.screens.history.buttons import HeadToHead, OpenMatch, PickPerson, ShowHeadToHead, StatsPage, arrows
from bot.screens.history.parts import Roster, local_date, score_of
from bot.screens.screen import Button, Screen, in_rows_of, lines, paragraphs, rows
from bot.screens.words import Words
from bot.views.head_to_head import Acquaintance, Count, Fortune, HeadToHeadView, Meeting
from bot.views.history import PAGE_SIZE, Company, Remark
from bot.views.table import Ending

PEOPLE_ON_A_PAGE = 10
_MARKS = {Fortune.WON: "✅", Fortune.LOST: "❌", Fortune.LEVEL: "🟰", Fortune.VOID: "➖"}


def people_page(words: Words, people: Sequence[Acquaintance], page: int, play_command: str) -> Screen:
    pages, roster = ceil(len(people) / PEOPLE_ON_A_PAGE), Roster(words, (one.player for one in people))
    page = page if 0 <= page < pages else 0
    buttons = [
        HeadToHead(player.id).button(f"{roster.joined([player])} · {matches}")
        for player, matches in people[page * PEOPLE_ON_A_PAGE :][:PEOPLE_ON_A_PAGE]
    ]
    back = StatsPage().button(words.plain("button-back"))
    return Screen(
        words("rivals-pick") if people else words("rivals-nobody", command=play_command),
        rows(*in_rows_of(2, buttons), arrows(page, pages, PickPerson), [back]),
    )


def own_page(words: Words, view: HeadToHeadView, *, in_group: bool) -> Screen:
    """The record heads the first page of the matches."""
    other, first = view.other.id, view.place.page * PAGE_SIZE + 1
    numbered = list(enumerate(view.meetings, first))
    heading = lines(
        words("rivals-heading", other=Roster(words, [view.other]).joined([view.other])), _total(words, view)
    )
    can_show = in_group and view.here > 0
    note = None if in_group else words("rivals-show-there")
    if can_show and view.here < view.total:
        note = words("rivals-only-here", matches=view.here)
    text = paragraphs(
        heading,
        *(_record(words, view.counts, "rivals-against") if first == 1 else ()),
        lines(*(_own_line(words, number, meeting) for number, meeting in numbered)),
        note,
    )
    at = HeadToHead(other, *view.place).at
    keyboard = rows(
        [OpenMatch(meeting.match_id, 0, at).button(str(number)) for number, meeting in numbered],
        _turning(view),
        [ShowHeadToHead(other).button(words.plain("rivals-button-show"))] if can_show else [],
        [PickPerson().button(words.plain("rivals-button-people"))],
    )
    return Screen(text, keyboard)


def public_page(words: Words, view: HeadToHeadView, now: datetime) -> Screen:
    """It stays in the chat, so it bears its date."""
    roster = Roster(words, (view.player, view.other))
    names = {"player": roster.joined([view.player]), "other": roster.joined([view.other])}
    text = paragraphs(
        lines(words("rivals-public-heading", date=local_date(now), **names), _total(words, view)),
        *_record(words, view.counts, "rivals-public-against", **names),
        lines(words("rivals-public-latest"), *(_public_line(words, one, **names) for one in view.meetings)),
    )
    return Screen(text, [[PickPerson().button(words.plain("rivals-button-own"))]])


def _total(words: Words, view: HeadToHeadView) -> str:
    total, void = words("rivals-matches", matches=view.total), _sums(view.counts)[Fortune.VOID]
    return f"{total}, {words('rivals-void', matches=void)}" if void else total


def _record(words: Words, counts: Sequence[Count], against_key: str, **names: str) -> list[str]:
    counted = [count for count in counts if count.fortune is not Fortune.VOID]
    as_rivals, as_partners = ([c for c in counted if c.together is together] for together in (False, True))
    told = []
    for key, part in ((against_key, as_rivals), ("rivals-together", as_partners)):
        if part:
            sums = _sums(part)
            headline = words(key, won=sums[Fortune.WON], lost=sums[Fortune.LOST], **names)
            rule = words("rivals-by-places") if any(count.mode.sides > 2 for count in part) else None
            told.append(lines(_with_level(words, headline, sums), *_by_kind(words, part), rule))
    return told


def _by_kind(words: Words, counts: Iterable[Count]) -> list[str]:
    """Matches with computers stand apart, as in the statistics. A single mode needs no line."""
    kinds: dict[Mode | None, list[Count]] = defaultdict(list)
    for count in counts:
        kinds[count.mode if count.company is Company.PEOPLE else None].append(count)
    if len(kinds) == 1 and None not in kinds:
        return []
    told = []
    for mode in (kind for kind in (*Mode, None) if kind in kinds):
        label, sums = words(f"mode-short-{mode}" if mode else "rivals-with-computers"), _sums(kinds[mode])
        told.append(_with_level(words, f"{label} — {sums[Fortune.WON]}:{sums[Fortune.LOST]}", sums))
    return told


def _with_level(words: Words, score: str, sums: Counter[Fortune]) -> str:
    return f"{score}, {words('rivals-level', matches=sums[Fortune.LEVEL])}" if sums[Fortune.LEVEL] else score


def _sums(counts: Iterable[Count]) -> Counter[Fortune]:
    sums: Counter[Fortune] = Counter()
    for count in counts:
        sums[count.fortune] += count.matches
    return sums


def _own_line(words: Words, number: int, meeting: Meeting) -> str:
    notes = [words(f"rivals-own-{meeting.fortune}"), *_oddity(words, meeting)]
    if meeting.together:
        notes.insert(1, words("rivals-as-partners"))
    return lines(f"{number}. {_MARKS[meeting.fortune]} {_outline(words, meeting)}", " · ".join(notes))


def _public_line(words: Words, meeting: Meeting, player: str, other: str) -> str:
    fortune = meeting.fortune
    if fortune not in (Fortune.WON, Fortune.LOST):
        result = words(f"rivals-own-{fortune}")
    elif meeting.together:
        result = words(f"rivals-public-{fortune}")
    else:
        result = words("rivals-public-winner", name=player if fortune is Fortune.WON else other)
    return lines(_outline(words, meeting), " · ".join([result, *_oddity(words, meeting)]))


def _outline(words: Words, meeting: Meeting) -> str:
    score = score_of(meeting.totals)
    if meeting.places is not None:
        score = words("rivals-places", own=meeting.places[0], other=meeting.places[1])
    return f"{score} · {local_date(meeting.ended_at)}"


def _oddity(words: Words, meeting: Meeting) -> list[str]:
    """Why the score may not tell the result."""
    if meeting.remarks:
        # Every other remark comes of someone's walking out.
        absences = (remark for remark in (Remark.TOOK_OVER, Remark.NO_SHOW) if remark in meeting.remarks)
        return [words(f"rivals-remark-{next(absences, Remark.WALKED_OUT)}")]
    return [] if meeting.ending is Ending.WON else [words(f"history-ending-{meeting.ending}")]


def _turning(view: HeadToHeadView) -> list[Button | None]:
    def to(page: int) -> HeadToHead:
        anchor = -view.meetings[0].id if page < view.place.page else view.meetings[-1].id
        return HeadToHead(view.other.id, page, anchor)

    return arrows(view.place.page, ceil(view.total / PAGE_SIZE), to)
