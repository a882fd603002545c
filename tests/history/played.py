"""Whole matches, played through the table's services in one transaction each, and read back independently."""

import itertools
import random
from contextlib import asynccontextmanager

from bot.computer import Level, choose
from bot.match import attendance, game
from bot.match.table import Sitter
from bot.rules import Options, Phase, seat_view
from bot.services import tables
from bot.storage import people, table_writing
from bot.storage.notices import NoticeKind
from bot.views.people import Account, Setup
from bot.views.table import Author

_PAUSE = 0.001
"""Between taps, or a stopped clock would make them a flood."""


def account_of(person):
    return Account(person.id, person.name)


async def open_match(work, seats, chat_id, seed, topic=0, **options):
    """Starts a match with these accounts by seat, where None is a computer. Returns its id."""
    players = [account and await people.ensure_player(work, account) for account in seats]
    chat = await people.ensure_chat(work, chat_id, "en", players[0] if chat_id > 0 else None)
    setup = Setup(Options.from_json({"target": 101} | options), 0, "normal", "en")
    await people.save_setup(work, chat.id, setup)
    shuffle = random.Random(seed).randbytes(32)
    match_id = await table_writing.open_lobby(work, chat.id, topic, setup, shuffle, None, None, work.now)
    async with tables.editing(work, match_id) as table:
        table.sitters = [Sitter(player, seat) for seat, player in enumerate(players) if player]
        game.start(table, work.now)
        for sitter in table.sitters:
            attendance.hear(table, sitter, work.now)
        table.unsaved.notices.clear()
    return match_id


def play_on(table, now, deals=None, pick=None, until_seat=None):
    """Plays to the end of the match, or of that deal. People play as `normal`, unless `pick` is given."""
    while table.ending is None and not (table.deal.phase is Phase.OVER and table.deal_number == deals):
        if table.deal.phase is Phase.OVER:
            game.deal_again(table, now)
        elif not (waiting := game.waiting_seats(table)):
            game.lift_cover(table, now)
        elif waiting[0] == until_seat:
            break
        else:
            view, sitter = seat_view(table.deal, waiting[0]), table.at_seat(waiting[0])
            in_person = sitter is not None and sitter.present
            move = pick(view) if pick and in_person else choose(view, Level.NORMAL)
            if in_person:
                attendance.hear(table, sitter, now)
            game.make_move(table, move, Author.PERSON if in_person else Author.COMPUTER, now)
    table.unsaved.notices[:] = [n for n in table.unsaved.notices if n.kind is NoticeKind.ENDING]


class Club:
    """Four people and their group, in a running world."""

    def __init__(self, world):
        self.world = world
        self.people = self.north, self.east, self.south, self.west = world.people()
        self.group = world.group(*self.people)
        self._seeds = itertools.count()
        self.north.start()

    async def start(self, seats=None, chat=None, **options):
        accounts = [person and account_of(person) for person in seats or self.people]
        async with self.world.app.workshop.begin() as work:
            match_id = await open_match(work, accounts, (chat or self.group).id, next(self._seeds), **options)
            await work.commit()
        return match_id

    @asynccontextmanager
    async def table(self, match_id):
        async with self.world.app.workshop.begin() as work:
            async with tables.editing(work, match_id) as table:
                yield table
            await work.commit()
        await self.world.settle()

    async def finish(self, match_id, **how):
        """Returns the table as it then stands."""
        async with self.table(match_id) as table:
            play_on(table, self.world.clock.now(), **how)
        return table

    async def play(self, seats=None, chat=None, pick=None, **options):
        await self.world.settle()
        return await self.finish(await self.start(seats, chat, **options), pick=pick)

    async def ask(self, person, command, group=None):
        """Sends a command, and returns the bot's newest message."""
        await self.world.send(person, command, group)
        return person.last(group)

    async def tap(self, person, message, *labels, group=None):
        """Taps each label in turn on the bot's newest message, and returns that."""
        for label in labels:
            exact = next((button for button in message.buttons if button.text == label), label)
            await self.world.advance(_PAUSE)
            await self.world.tap(person, message, exact)
            message = person.last(group)
        return message

    async def ratings(self):
        """The shown rating of everyone who has one, by name."""
        rows = await self.world.sql(
            "SELECT name, round(1500 + 20 * (mu - 25)) FROM ratings JOIN players ON id = player_id"
        )
        return {name: int(points) for name, points in rows}


def label_of(card):
    return repr(card)[0].replace("T", "10") + card.suit.sign
