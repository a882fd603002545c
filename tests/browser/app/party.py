"""People at one table, on phones or keyboards, who make the same moves in every run."""

import asyncio

from bot.match.clocks import must_decide
from bot.screens.cards import seatless
from tests.support.app import key_of, leaks_in
from tests.table.support import start_game

_THOUGHT_SECONDS = 0.25


def first_offered(deal, seat):
    """Takes, swaps and declares whenever it can, and otherwise plays the first card that the rules allow."""
    moves = sorted(deal.legal_moves(seat), key=lambda move: not move.bella)
    return next((move for move in moves if seatless(move) not in ("pass", "keep", "withhold")), moves[0])


def barred(deal, seat):
    return sorted(set(deal.hands[seat]) - {move.card for move in deal.legal_moves(seat)})


class Party:
    def __init__(self, game, key):
        self.world, self.game, self.key = game.world, game, key
        self.phones = {}
        """By seat. Anyone else plays on the chat's keyboard."""
        self.strategy = first_offered

    @classmethod
    async def start(cls, world, people, **options):
        game = await start_game(world, people, **options)
        return cls(game, await key_of(world, game.id))

    async def open(self, phones, seat, **options):
        self.phones[seat] = await phones.open(self.game.people[seat], self.key, **options)
        return self.phones[seat]

    async def play_until(self, condition=lambda deal, seat: False):
        """Returns the deal at the first decision that meets the condition, or None at the end."""
        for _ in range(1000):
            await self.world.advance(_THOUGHT_SECONDS)
            table = await self.game.state()
            if not table.is_live:
                return None
            if sitter := next((sitter for sitter in table.sitters if must_decide(table, sitter)), None):
                if phone := self.phones.get(sitter.seat):
                    await phone.offers([seatless(move) for move in table.deal.legal_moves(sitter.seat)])
                if condition(table.deal, sitter.seat):
                    return table.deal
                await self.make(self.strategy(table.deal, sitter.seat))
        raise AssertionError("the match goes on and on")

    async def make(self, move):
        made = len(await self.game.moves())
        if phone := self.phones.get(move.seat):
            await phone.play(seatless(move))
        else:
            if move.bella:  # A panel asks about it once the card is tapped.
                await self.game.make(move._replace(bella=False))
            await self.game.make(move)
        assert (await self.move_after(made)) == str(move)

    async def move_after(self, count):
        """Waits until the match has more moves than that, and returns the next."""
        async with asyncio.timeout(30):
            while len(moves := await self.game.moves()) <= count:  # noqa: ASYNC110
                await asyncio.sleep(0.01)
        return moves[count].move

    async def check_ending(self, *watchers):
        """Every page shows the true result, and none was sent a card that it may not see."""
        (record,), table = await self.world.records(), await self.game.state()
        for seat, phone in [*self.phones.items(), *((None, watcher) for watcher in watchers)]:
            await phone.page.locator(".final").wait_for()
            for side, total in enumerate(table.totals):
                shown = await phone.page.locator(f'.final .total[data-side="{side}"] b').inner_text()
                assert shown.replace("−", "-") == str(total)
            assert leaks_in(phone.frames, record, seat) == []
            # The check can fail: a player's frames hold what a watcher may not see.
            assert seat is None or leaks_in(phone.frames, record, None)
