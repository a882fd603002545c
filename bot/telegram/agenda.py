"""Every call that a chat wants now or soon: for its notices, its tables' messages, and the errands."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain

from bot.match.table import Table
from bot.storage.notices import Notice, NoticeKind
from bot.telegram import announcements, daily, errands, honours, menu, pad, replies, review, setting_aside
from bot.telegram.budget import Want
from bot.telegram.memory import Shown, to_millis
from bot.telegram.roll_call import RollCall
from bot.telegram.shares import party_of
from bot.telegram.surfaces import Surface
from bot.telegram.visit import Visit

SurfacesByMatch = Mapping[int, Sequence[Surface]]

_SENDERS = {
    NoticeKind.REPLY: replies.wants,
    NoticeKind.DAILY: daily.wants,
    NoticeKind.PAD: pad.wants,
    NoticeKind.REVIEW: review.wants,
    NoticeKind.HONOURS: honours.wants,
    NoticeKind.SET_ASIDE: setting_aside.wants,
}


def wants(visit: Visit, surfaces: SurfacesByMatch, roll_call: RollCall, now: int) -> Iterator[Want]:
    if visit.memory.line_in_doubt:
        yield errands.line_check(visit)
        return
    announced: set[int] = set()
    for notice in list(visit.notices):
        with visit.dropping_if_faulty(notice):
            yield from _of_notice(visit, surfaces, notice, announced, now)
    for match_id, of_table in surfaces.items():
        try:
            found = [want for surface in of_table for want in surface.wants(now)]
            yield from _charged_to(visit, visit.tables[match_id], found)
        except Exception as error:
            # One table's fault must not silence its neighbours, or the replies.
            visit.workshop.troubles.failed("delivery", error)
    yield from errands.rights_check(visit, now)
    yield from menu.wants(visit)
    yield from roll_call.wants()


def _of_notice(
    visit: Visit, surfaces: SurfacesByMatch, notice: Notice, announced: set[int], now: int
) -> Iterator[Want]:
    is_orphan = notice.match_id is not None and notice.match_id not in visit.tables
    if to_millis(notice.expires_at) <= now or notice.kind is NoticeKind.PUT_AWAY or is_orphan:
        visit.done_with(notice)
    elif notice.kind in _SENDERS:
        yield from _SENDERS[notice.kind](visit, notice)
    elif notice.kind is NoticeKind.TAPPED:
        yield from errands.stray_removal(visit, notice, chain(*surfaces.values()))
    elif notice.match_id is not None and notice.match_id not in announced:
        # Sheets and the ending keep their order.
        if notice.player_id is None:
            announced.add(notice.match_id)
        table, of_table = visit.tables[notice.match_id], surfaces[notice.match_id]
        shown = of_table[0].shown if of_table else Shown()
        yield from _charged_to(visit, table, announcements.wants(visit, notice, table, shown))


def _charged_to(visit: Visit, table: Table, found: Iterable[Want]) -> Iterable[Want]:
    if not visit.budget.shares.are_contested:
        return found
    return (want._replace(party=party_of(table)) for want in found)
