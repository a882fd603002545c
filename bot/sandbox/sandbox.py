"""The sandbox as its users hold it: a server to start, people and groups to make, a log to read."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from functools import partial
from itertools import count
from typing import Literal, Self, TypeVar

from aiohttp import web

from bot.sandbox.api.delays import Delays, Wait
from bot.sandbox.api.server import ApiServer
from bot.sandbox.calls import Call
from bot.sandbox.chats import Membership
from bot.sandbox.errors import ApiError
from bot.sandbox.faults import Fault
from bot.sandbox.groups import SUPERGROUP_IDS_BELOW, Group
from bot.sandbox.launch import sign_launch
from bot.sandbox.limits import Limits
from bot.sandbox.messages import Change
from bot.sandbox.people import Person
from bot.sandbox.wire import Json, present
from bot.sandbox.world import World

HOST = "127.0.0.1"
_MAX_UPLOAD_BYTES = 50 * 2**20

T = TypeVar("T")


class Sandbox:
    """A Bot API server on loopback, running while it is entered with `async with`."""

    def __init__(
        self,
        token: str = "4200000000:sandbox-token",
        now: Callable[[], datetime] | None = None,
        limits: Limits | None = None,
        *,
        port: int = 0,
        username: str = "debertz_bot",
        log_calls: bool = True,
        first_id: int = 1,
        wait: Wait | None = None,
    ) -> None:
        self.token = token
        self.port = port
        self.username = username
        self.bot_id = int(token.partition(":")[0])
        bot = {"id": self.bot_id, "is_bot": True, "first_name": "Debertz", "username": username}
        self.world = World(bot, now or partial(datetime.now, UTC), limits or Limits(), first_id)
        self.behaviour = self.world.behaviour
        self.webhook = self.world.webhook
        self._delays = Delays(self.world.now, wait)
        self._api = ApiServer(self.world, token, self._delays, log_calls=log_calls)
        self.calls: list[Call] = self._api.calls
        # Calls by method and status, kept even when the log is off.
        self.counts: Counter[tuple[str, int]] = self._api.counts
        # Unknown fields and methods, and whatever else Telegram would have mangled in silence.
        self.violations: list[str] = self._api.violations
        self.app = web.Application(client_max_size=_MAX_UPLOAD_BYTES)
        self.app.router.add_route("*", "/bot{token}/{method}", self._api.handle)
        self._runner = web.AppRunner(
            self.app, access_log=None, handler_cancellation=True, shutdown_timeout=0.2
        )
        # Real ids have outgrown 32 bits, so these do too.
        self._ids = count(5_000_000_001)

    async def __aenter__(self) -> Self:
        await self._runner.setup()
        try:
            await web.TCPSite(self._runner, HOST, self.port, backlog=1024).start()
        except BaseException:
            await self._runner.cleanup()
            raise
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_: object) -> None:
        self.world.updates.end_poll()
        self.clear_faults()
        await self._runner.cleanup()
        await self.webhook.close()
        await self._delays.close()
        if self.world.crashes:
            raise self.world.crashes[0]

    @property
    def url(self) -> str:
        """The value for TELEGRAM_API_URL."""
        return f"http://{HOST}:{self.port}"

    @property
    def limits(self) -> Limits:
        return self.world.limiter.limits

    @limits.setter
    def limits(self, limits: Limits) -> None:
        self.world.limiter.limits = limits

    @property
    def pending_updates(self) -> int:
        """How many updates the bot has yet to confirm, by a higher offset or a webhook's 2xx."""
        return len(self.world.updates.waiting())

    @property
    def sleeping_calls(self) -> int:
        """How many calls are asleep on the injected clock while their callers wait."""
        return self._delays.sleeping_calls

    def person(
        self,
        first_name: str = "North",
        language_code: str | None = "en",
        *,
        last_name: str | None = None,
        username: str | None = None,
        user_id: int | None = None,
        started: bool = False,
    ) -> Person:
        """A new person. With `started`, the bot may already write to them."""
        user = present(
            id=user_id or next(self._ids),
            is_bot=False,
            first_name=first_name,
            last_name=last_name,
            username=username,
            language_code=language_code,
        )
        person = Person(self.world, user)
        if started:
            person.private_chat.members[self.bot_id] = Membership()
        return person

    def group(
        self,
        owner: Person,
        *members: Person,
        title: str = "Card club",
        kind: Literal["group", "supergroup", "forum", "direct_messages"] = "supergroup",
        admins: Iterable[Person] = (),
        bot: Literal["member", "administrator", "left"] = "member",
        chat_id: int | None = None,
    ) -> Group:
        """A group that has always been so: the bot gets no update about it."""
        basic = kind == "group"
        chat_id = chat_id or (0 if basic else SUPERGROUP_IDS_BELOW) - next(self._ids)
        chat = self.world.add_chat(chat_id, "group" if basic else "supergroup", {"title": title})
        chat.forum, chat.direct_messages = kind == "forum", kind == "direct_messages"
        chat.members |= {member.id: Membership() for member in members}
        chat.members |= {admin.id: Membership("administrator") for admin in admins}
        chat.members |= {owner.id: Membership("creator"), self.bot_id: Membership(bot)}
        # A forum's first message stands for the General topic, so no other topic has the id 1.
        chat.next_message_id += chat.forum
        return Group(self.world, chat, owner)

    def launch_data(self, person: Person, start_param: str | None = None) -> str:
        """What a Mini App gets when this person opens it now. Only a `startapp` link has a parameter."""
        return sign_launch(self.token, person.user, self.world.now(), start_param)

    def on_change(self, listener: Callable[[Change], object]) -> Callable[[], None]:
        """Call `listener` as each message is sent, edited or deleted. Returns what unsubscribes it."""
        self.world.listeners.append(listener)
        return partial(self.world.listeners.remove, listener)

    async def until(self, condition: Callable[[], T | None], within: float = 10.0) -> T:
        """The condition's first true value, or TimeoutError after `within` real seconds."""
        async with asyncio.timeout(within):
            while True:
                if value := condition():
                    return value
                await asyncio.sleep(0.005)

    def inject(self, fault: Fault) -> Fault:
        self._api.faults.append(fault)
        return fault

    def clear_faults(self) -> None:
        """Remove every fault, and drop the connections that hang."""
        self._api.faults.clear()
        self._api.release_hangs()

    def revoke_token(self) -> None:
        self._api.token = None
        self.world.updates.end_poll(ApiError(401, "Unauthorized"))

    def push_update(self, body: Json) -> Json:
        """Queue anything as an update, such as {"message": 7}. Returns it with its update_id."""
        return self.world.updates.push(body)

    def repeat_update(self, update: Json | None = None) -> None:
        """Deliver an update again under the same update_id: the given one, or else the newest."""
        self.world.updates.enqueue(update or self.world.updates.newest)

    def repeat_updates(self, rate: float, seed: int = 0) -> None:
        """From now on, deliver this share of confirmed updates again."""
        self.world.updates.repeat_rate = rate
        self.world.updates.random.seed(seed)

    def restart_update_ids(self, first_id: int) -> None:
        """Number updates from here on, as Telegram does after a week of silence."""
        self.world.updates.next_id = first_id
