"""The tables that are open in apps on this copy, kept up with every change."""

from collections.abc import Iterator
from datetime import timedelta

from bot.match.table import Table
from bot.services import scenes
from bot.services.scenes import Scene
from bot.services.work import Workshop
from bot.storage import changes, heartbeats
from bot.views.app import Farewell
from bot.web.room import Room
from bot.web.tasks import Tasks
from bot.web.visitor import Visitor

LONGEST_SILENCE = timedelta(seconds=90)
"""A browser lets a hidden page ping only once a minute."""


class Rooms:
    def __init__(self, workshop: Workshop, tasks: Tasks) -> None:
        self._workshop, self._tasks = workshop, tasks
        self._rooms: dict[int, Room] = {}

    @property
    def visitors(self) -> Iterator[Visitor]:
        return (visitor for room in self._rooms.values() for visitor in room.visitors)

    def room_for(self, scene: Scene) -> Room:
        """Enter it at once: only a room with visitors is kept."""
        return self._rooms.get(scene.table.id) or Room(scene, self._workshop, self._tasks, self._show)

    async def enter(self, visitor: Visitor, room: Room) -> None:
        """The table is read once more, since word of a change may have passed before the room was here."""
        self.leave(visitor)
        visitor.room = self._rooms[room.id] = room
        room.visitors.append(visitor)
        room.changed()
        await room.caught_up()

    def leave(self, visitor: Visitor) -> None:
        room = visitor.room
        if visitor in room.visitors:
            room.visitors.remove(visitor)
            if not room.visitors:
                del self._rooms[room.id]

    def table_changed(self, match_id: int, table: Table | None) -> None:
        if room := self._rooms.get(match_id):
            room.changed(table)

    def player_forgotten(self, player_id: int) -> None:
        for visitor in self.visitors:
            if visitor.player is not None and visitor.player.id == player_id:
                self._tasks.start(visitor.line.turn_away(Farewell.FORGOTTEN, visitor.reader.language))
        self.reload()  # Their name may stand on the final sheet of any match.

    def reload(self) -> None:
        for room in self._rooms.values():
            room.changed()

    async def tend(self) -> None:
        """Renews the seats that are held, lets go of silent ones, and finds changes of which no word came."""
        for visitor in self.visitors:
            if visitor.line.silence > LONGEST_SILENCE:
                visitor.line.drop()
            self.attend(visitor)
        if not self._rooms:
            return
        async with self._workshop.autocommit() as work:
            if beats := [beat for visitor in self.visitors if (beat := visitor.hold.heartbeat)]:
                await heartbeats.renew(work, beats)
            versions = await changes.versions(work, self._rooms)
        for room in self._rooms.values():
            if room.is_behind or versions.get(room.id, 0) > room.scene.table.version:
                room.changed()

    def attend(self, visitor: Visitor) -> None:
        # One that is waiting behind another will see whatever has changed by then.
        if len(visitor.hold.keepers) < 2 and visitor.hold.has_duty:
            self._tasks.start(visitor.hold.keep(), visitor.hold.keepers)

    async def _show(self, room: Room) -> None:
        for visitor in list(room.visitors):
            next_id = None if visitor.stays else room.scene.leads_on(visitor.account)
            if next_id is None:
                await visitor.show()
                self.attend(visitor)
                continue
            async with self._workshop.autocommit() as work:
                scene = await scenes.load(work, next_id)
            if visitor in room.visitors:
                await self.enter(visitor, self.room_for(scene))
