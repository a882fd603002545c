"""Holds what happened in an evening against the records of its matches."""

import re
from collections import Counter, defaultdict
from datetime import datetime, timedelta
from itertools import pairwise
from typing import NamedTuple

from bot.match.timing import DEAL_PAUSE
from bot.rules import PACK, Record
from tests.support.company import move_times
from tests.support.leaks import cards_in, find_leaks

MOST_MATCHES_WAITED = 2
_PACED_METHODS = ("send", "edit", "pin", "unpin")
_MATCH_IN_DATA = re.compile(r"^(?:t|m|j|s):(\d+):")
_NUMBER = re.compile(r"^(?:Table |#)(\d)\b")
_ON_ITS_WAY = timedelta(seconds=2)
"""A message may have been drawn this long before it arrived."""


class Played(NamedTuple):
    id: int
    number: int
    created_at: datetime
    started_at: datetime
    ended_at: datetime
    record: Record

    @property
    def seats(self):
        return {player["name"]: player["seat"] for player in self.record.extras["players"]}

    @property
    def latecomers(self):
        return [player["name"] for player in self.record.extras["players"] if player["took_over"]]


class Audit:
    def __init__(self, evening, matches, calls):
        self.evening, self.matches, self.calls = evening, {match.id: match for match in matches}, calls
        self._taps = {tap.id: tap for guest in evening.guests for tap in guest.taps}
        self._match_of = dict(self._placed_calls())
        pauses = [call.time for call in self.calls if "takes a break" in call.text]
        returns = [call.time for call in self.calls if "play goes on" in call.text]
        self._breaks = [(pauses[0], returns[0])] if pauses and returns else []

    @classmethod
    async def of(cls, evening):
        records = {record.extras["id"]: record for record in await evening.world.records()}
        rows = await evening.world.sql("SELECT id, number, created_at, started_at, ended_at FROM matches")
        return cls(evening, [Played(*row, records[row.id]) for row in rows], evening.world.sandbox.calls)

    def faults(self):
        guests, matches = self.evening.guests, self.matches.values()
        latecomers = [guest.name for guest in guests if guest.role.way_in == "Take a seat"]
        has_a_queue = any(guest.role.way_in == "I'm next" for guest in guests)
        found = {
            "a 429": any(call.status == 429 for call in self.calls),
            "a time-out": self.time_outs(),
            "a long wait for a seat": has_a_queue
            and max(self.matches_waited().values()) > MOST_MATCHES_WAITED,
            "someone never played": not all(guest.turns for guest in guests),
            "no latecomer": [name for match in matches for name in match.latecomers] != latecomers,
            "no break": any(guest.role.takes_a_break for guest in guests) and not self._breaks,
            "a table is missing": len({match.number for match in matches}) != self.evening.tables,
        }
        return [
            *(fault for fault, is_so in found.items() if is_so),
            *(f"a card leaks: {leak}" for leak in self.leaks()),
            *(f"the wrong table is named: {text!r}" for text in self.misnumbered()),
        ]

    def time_outs(self):
        deals = (deal for match in self.matches.values() for deal in match.record.deals)
        return sum(deal.extras["authors"].count("timeout") for deal in deals)

    def leaks(self):
        """A message is held against its own match, in which the people of other tables have no seat."""
        for call in filter(cards_in, self.calls):
            own = self._match_of.get(id(call))
            # A sheet that was sent anew has no button to name its match.
            if all(self._is_a_leak(call, match) for match in ([own] if own else self.matches.values())):
                yield call.method, call.audience, call.text

    def misnumbered(self):
        for call in self.calls:
            if call.audience != "tapper" and call.text and (match := self._match_of.get(id(call))):
                named = int(found[1]) if (found := _NUMBER.match(call.text)) else None
                must = all(self._has_neighbour(match, at, at) for at in (call.time - _ON_ITS_WAY, call.time))
                may = self._has_neighbour(match, match.created_at, call.time)
                if must if named is None else not (may and named == match.number):
                    yield call.text

    def matches_waited(self):
        """By name: the most matches, at any table, that ended while the person was there and had no seat."""
        waited = {}
        for guest in self.evening.guests:
            run = waited[guest.name] = 0
            own = [match for match in self.matches.values() if guest.name in match.seats]
            for match in sorted(self.matches.values(), key=lambda match: match.ended_at):
                if any(played.created_at <= match.ended_at <= played.ended_at for played in own):
                    run = 0
                elif match.ended_at > guest.arrived_at:
                    run += 1
                waited[guest.name] = max(waited[guest.name], run)
        return waited

    def deal_seconds(self):
        """By table: the length of each deal that was played out while all the tables were in play."""
        lengths = defaultdict(list)
        for match in self.matches.values():
            ends = [match.started_at, *(times[-1] for times in move_times(match.record) if times)]
            for deal, (begin, end) in zip(match.record.deals, pairwise(ends), strict=False):
                is_whole = sum(move.card is not None for move in deal.moves) == len(PACK)
                is_telling = self._all_play(begin + (end - begin) / 2) and not self._touches_break(begin, end)
                if is_whole and is_telling:
                    lengths[match.number].append((end - begin).total_seconds())
        return lengths

    def calls_by_table(self):
        """The sends, edits and pins in the group while all the tables were in play."""
        return Counter(
            self._match_of[id(call)].number
            for call in self.calls
            if id(call) in self._match_of
            and call.chat_id == self.evening.group.id
            and call.method.startswith(_PACED_METHODS)
            and self._all_play(call.time)
            and not self._touches_break(call.time, call.time)
        )

    def turn_waits(self):
        """The seconds from each move, or each new deal, until the next player's hand asked them."""
        asked = {match.id: self._moments_of_asking(match) for match in self.matches.values()}
        for turn in (turn for guest in self.evening.guests for turn in guest.turns):
            moments = asked[int(_MATCH_IN_DATA.match(turn.tap.data)[1])]
            since = max(at for at in moments if at <= turn.shown_at)
            if not self._touches_break(since, turn.shown_at):
                yield (turn.shown_at - since).total_seconds()

    def _moments_of_asking(self, match):
        times = [made for made in move_times(match.record) if made]
        deals = (made[-1] + timedelta(seconds=DEAL_PAUSE) for made in times)
        arrivals = (guest.arrived_at for guest in self.evening.guests if guest.name in match.latecomers)
        return [match.started_at, *deals, *arrivals, *(at for made in times for at in made)]

    def _placed_calls(self):
        """A button names its match, and a message stays with the match that it once named."""
        by_message = {}
        for call in self.calls:
            tap = self._taps.get(call.params.get("callback_query_id")) if call.audience == "tapper" else None
            data = [tap.data] if tap else [button.data or "" for button in call.buttons]
            named = next((int(found[1]) for text in data if (found := _MATCH_IN_DATA.match(text))), None)
            key = call.message.key if call.message else None
            if named and key:
                by_message[key] = named
            if match := self.matches.get(named or by_message.get(key)):
                yield id(call), match

    def _is_a_leak(self, call, match):
        named = re.search(r"Deal (\d+)", call.text)
        if call.time < match.started_at or (named and int(named[1]) > len(match.record.deals)):
            return True
        seat_of = {
            guest.person.id: match.seats[guest.name]
            for guest in self.evening.guests
            if guest.name in match.seats and guest.arrived_at <= call.time
        }
        return find_leaks([call], match.record, seat_of)

    def _has_neighbour(self, match, begin, end):
        others = (other for other in self.matches.values() if other.number != match.number)
        return any(other.created_at <= end and begin < other.ended_at for other in others)

    def _all_play(self, at):
        return sum(m.started_at <= at <= m.ended_at for m in self.matches.values()) == self.evening.tables

    def _touches_break(self, begin, end):
        return any(begin <= back and paused <= end for paused, back in self._breaks)
