"""Puts the floor through what our bot has just been through: the same taps at the same moments."""

import asyncio
import contextlib
import json
import random
import time
from collections import Counter

from tests.support.processes import eventually, open_host

_SAMPLES = 100


def screen_calls(calls):
    """Sends and edits. For the floor, each is an edit. It is spared our deletes, which cost less."""
    return [call for call in calls if call.audience in ("group", "ephemeral") and call.ok and call.message]


class Floor:
    def __init__(self, host, process):
        self.host, self.process = host, process
        self._seats = {}
        self._owed = Counter()
        self._ordered = 0

    async def seat(self, tables):
        """Opens a table of its own for each of ours."""
        sandbox, opened = self.host.sandbox, {}
        for table in tables:
            person = sandbox.person("North", "en")
            opened[table.group.id] = person, (group := sandbox.group(person, bot="administrator"))
            person.send("/play", group)
        self._ordered += 2 * len(opened)
        await self._caught_up()
        self._seats |= {chat: (person, person.last(group)) for chat, (person, group) in opened.items()}

    async def repeat(self, taps, calls):
        """Returns once it has answered the taps, and made as many edits of each kind as there are calls."""
        made = Counter(call.audience for call in screen_calls(calls))
        taps, start, copies = sorted(taps, key=lambda tap: tap.time), time.monotonic(), []
        for tap in taps:
            await asyncio.sleep(start + (tap.time - taps[0].time).total_seconds() - time.monotonic())
            edits = [self._share(kind, made[kind] / len(taps)) for kind in ("ephemeral", "group")]
            person, panel = self._seats[tap.message.chat_id]
            copies.append(person.forge_tap(panel, "{}:{}".format(*edits)))
            self._ordered += sum(edits)
        await self._caught_up()
        assert all(tap.answer for tap in copies), "the floor left a tap unanswered"

    def _share(self, kind, average):
        self._owed[kind] += average
        whole = round(self._owed[kind])
        self._owed[kind] -= whole
        return whole

    async def _caught_up(self):
        def is_done():
            counts = self.host.sandbox.counts
            made = sum(n for (method, status), n in counts.items() if "Message" in method and status == 200)
            return made >= self._ordered and not self.host.sandbox.pending_updates

        await eventually(is_done)
        await asyncio.sleep(0.1)


@contextlib.asynccontextmanager
async def open_floor(postgres, calls):
    """Its screens are a sample of those that our bot showed in `calls`."""
    database_url = await asyncio.to_thread(postgres.create_database, migrated=False)
    async with open_host(database_url, log_calls=False) as host:
        screens = {"panels": _sample(calls, "ephemeral"), "boards": _sample(calls, "group")}
        path = host.folder / "screens.json"
        path.write_text(json.dumps(screens))
        process = await host.launch(path, fresh=True, module="tests.bench.floor_bot")
        yield Floor(host, await process.ready())
        assert not host.errors(), host.errors()


def _sample(calls, audience):
    shown = [call.message for call in calls if call.audience == audience and call.message]
    return [
        {"html": message.html, "keyboard": [[button.wire() for button in row] for row in message.keyboard]}
        for message in random.Random(0).choices(shown, k=_SAMPLES)
    ]
