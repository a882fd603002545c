"""A table under test: its people act through the sandbox, and a test may look behind their screens."""

import itertools
from datetime import timedelta

from bot.rules import CHOICES, Deal, Move, Options, Phase, shuffle
from bot.screens.table_buttons import Decide, SetOption, TableButton
from bot.screens.words import words_in
from bot.services import panels
from bot.storage import people as stored_people
from bot.storage import table_reading
from bot.views.people import Account
from tests.support.players import Script, play_until, seat
from tests.support.world import fixed_shuffles

INSTANT = 0.01


def said(key, **arguments):
    return words_in("en").plain(key, **arguments)


def said_to(person, key):
    """An answer to one person that the whole group sees."""
    return said("reply-to-one", name=person.name, text=said(key))


class Game:
    """`people` are in seat order."""

    def __init__(self, world, match_id, people, group, **where):
        self.world, self.id, self.people, self.group, self.where = world, match_id, people, group, where
        self.scripts = [Script(person, group, **where) for person in people]

    async def state(self):
        async with self.world.app.workshop.begin() as work:
            return await table_reading.load(work, self.id, work.now)

    async def deal(self):
        return (await self.state()).deal

    async def ending(self):
        return (await self.state()).ending

    async def presence(self, person):
        return next(s.presence for s in (await self.state()).sitters if s.player.telegram_id == person.id)

    async def seats(self):
        table = await self.state()
        return [sitter and sitter.player.name for sitter in map(table.at_seat, range(table.mode.seats))]

    async def moves(self):
        return await self.world.sql(
            "SELECT move, author FROM moves WHERE match_id = :id ORDER BY deal_number, number", id=self.id
        )

    async def on_turn(self):
        return self.people[(await self.deal()).waiting[0]]

    def board(self):
        """The newest public message with this table's buttons for everyone: a lobby or a board."""
        marks = {TableButton(self.id, "start").pack(), TableButton(self.id, "private").pack()}
        return next(m for m in reversed(self.group.messages) if marks & {b.data for b in m.buttons})

    def panel(self, person):
        return Script(person, self.group, **self.where).panel()

    def mentions_of(self, person, since=0):
        """The public messages that called on the person, from that index of the sandbox's calls."""
        sent = (call for call in self.world.sandbox.calls[since:] if call.method == "sendMessage" and call.ok)
        return [call for call in sent if person.id in call.message.mentions]

    async def send(self, person, command, **kwargs):
        """Returns the text of the newest message that the person then sees."""
        await self.world.advance(INSTANT)
        await self.world.send(person, command, self.group, **self.where, **kwargs)
        await self.world.advance(INSTANT)
        return person.last(self.group, **self.where).text

    async def stop_as_admin(self):
        await stop_as_admin(self.world, self.group, **self.where)

    async def press(self, person, label):
        await self.world.advance(INSTANT)
        return await self.world.press(person, label, self.group, **self.where)

    async def forge(self, person, data, message=None):
        """Any button's data, as from a screen that is long gone. Returns the answer's text."""
        await self.world.advance(INSTANT)
        data = data if isinstance(data, str) else data.pack()
        message = message or next(m for m in reversed(self.group.messages) if m.from_bot)
        return (await self.world.answer_to(person.forge_tap(message, data))).text

    async def choose(self, **options):
        for key, value in options.items():
            answer = await self.forge(self.people[0], SetOption(self.id, key, str(value)))
            assert answer == said("answer-saved")

    async def make(self, move):
        """Taps the move's button on its owner's panel."""
        await self.world.advance(INSTANT)
        person = self.people[move.seat]
        panel = await self.world.until(
            lambda: (shown := self.panel(person)) and button_for(shown, move) and shown
        )
        return await self.world.tap(person, panel, button_for(panel, move))

    async def make_any(self):
        await self.make((await self.deal()).legal_moves()[0])

    async def take_turned_suit(self):
        await self.make(_taking(await self.deal()))

    async def reach_first_lead(self):
        await self.take_turned_suit()
        while (await self.deal()).phase is not Phase.PLAY:
            await self.make_any()

    async def play_until(self, condition):
        return await play_until(self.world, self.scripts, condition)


def button_for(panel, move):
    decisions = ((button, Decide.unpack(button.data or "")) for button in panel.buttons)
    return next((b for b, data in decisions if data and data.decision.move == move._replace(seat=0)), None)


async def open_lobby(world, people, group=None, *, cards=None, seed=0, topic=None, **options):
    """A lobby with the people seated. `cards` tests the first deal, once its first bidder has taken."""
    group, where = group or world.group(*people), {} if topic is None else {"topic": topic}
    with fixed_shuffles(_seed_for(cards, options) if cards else seed):
        await seat(world, people, group, **where)
    ((match_id,),) = await world.sql("SELECT max(id) FROM matches")
    game = Game(world, match_id, people, group, **where)
    await game.choose(**options)
    return game


async def start_game(world, people, group=None, **kwargs):
    game = await open_lobby(world, people, group, **kwargs)
    await game.press(people[0], "Start")
    return game


async def stop_as_admin(world, group, admin=None, **where):
    admin = admin or group.owner
    await world.send(admin, "/stop", group, **where)
    assert (await world.press(admin, "Stop now", group, **where)).text == said("answer-ended")
    await world.advance(INSTANT)


async def skip_days(world, days):
    """The bot is down meanwhile, since sweeping through them would be slow. So it then waits one more."""
    await world.stop()
    world.clock.move_to(world.clock.now() + timedelta(days=days))
    sweep, world.sweep = world.sweep, timedelta(hours=6)
    await world.start()
    await world.advance(timedelta(days=1).total_seconds() + 1)
    await world.stop()
    world.sweep = sweep
    await world.start()


async def prefer(world, person, **preferences):
    async with world.app.workshop.begin() as work:
        player = await stored_people.ensure_player(work, Account(person.id, person.name))
        await panels.change_preferences(work, player, **preferences)
        await work.commit()
    await world.settle()


def north_bids_first(deal):
    return deal.declarer == 0


def _taking(deal):
    return Move.trump(deal.waiting[0], deal.layout.turned.suit)


def _seed_for(cards, chosen):
    options = Options.from_json({key: value for key, value in chosen.items() if key in CHOICES})
    for number in itertools.islice(itertools.count(), 50_000):
        seed = f"{number}:0".encode().ljust(32, b".")
        dealer = shuffle.first_dealer(seed, options.mode)
        deal = Deal.start(options, dealer, shuffle.shuffled_layout(seed, 1, options.mode, dealer))
        if cards(deal.apply(_taking(deal))):
            return number
    raise AssertionError("no such deal")
