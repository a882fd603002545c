"""One update as a handler sees it: who sent it and where, its unit of work, and the ways to answer.

A handler never calls Telegram to answer. Replies are committed with its effect, and a tap is answered after
that commit, so whatever a player sees confirmed is stored.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from aiogram import methods, types

from bot.clock import Clock
from bot.match.caller import Caller
from bot.match.table import Trigger
from bot.match.timing import NOTICE_LIFE
from bot.screens.app_links import AppLinks
from bot.screens.button_data import ButtonData
from bot.screens.names import player_name
from bot.screens.screen import Screen
from bot.screens.words import Words, escaped, words_in
from bot.services import locating, tables, threads
from bot.services.work import Work
from bot.storage import findings, notices, people, queues
from bot.storage.notices import Notice, NoticeKind
from bot.telegram.budget import Allowance, Budget
from bot.telegram.failures import CallFailed
from bot.telegram.learning import allowance_in_force
from bot.telegram.memory import Memory, to_millis
from bot.telegram.origin import Origin
from bot.telegram.replies import Reply
from bot.telegram.wire import Returned, Wire
from bot.views.people import Account, Chat, Player, language_for
from bot.views.refusals import Refusal, Refused

_PANEL_PATIENCE = 4_000


class Answer(NamedTuple):
    text: str | None = None
    alert: bool = False
    url: str | None = None
    removing: bool = False
    """The tapped personal message goes. Nothing is stored for that, so it is tried only once."""


class Picture(NamedTuple):
    png: bytes
    instead: Screen
    """For a chat that forbids photos."""


@dataclass(frozen=True, slots=True)
class Outlet:
    """What every exchange shares."""

    wire: Wire
    username: str
    allowance: Allowance
    app_links: AppLinks | None = None


class Exchange:
    def __init__(
        self,
        origin: Origin,
        work: Work,
        outlet: Outlet,
        clock: Clock | None = None,
        step_aside: Callable[[], None] = lambda: None,
    ) -> None:
        self.origin, self.work, self.username = origin, work, outlet.username
        self.app_links, self.tap_answer = outlet.app_links, Answer()
        self._outlet, self._clock, self._step_aside = outlet, clock, step_aside
        self._player: Player | None = None
        self._chat: Chat | None = None

    @property
    def account(self) -> Account:
        if self.origin.account is None:
            raise Refused(Refusal.AS_CHANNEL if self.origin.is_channel else Refusal.ANONYMOUS)
        return self.origin.account

    @property
    def caller(self) -> Caller:
        origin = self.origin
        trigger = Trigger(origin.trigger, origin.sent_at) if origin.trigger else None
        return Caller(self.account, origin.chat, trigger)

    def command(self, name: str) -> str:
        """As it should be printed here: in a group, a bare command may never reach the bot."""
        return f"/{name}" if self.origin.private else f"/{name}@{self.username}"

    def link(self, payload: str) -> str:
        return f"https://t.me/{self.username}?start={payload}"

    async def player(self) -> Player:
        """Stores the sender as a player, if they are not one yet."""
        self._player = self._player or await people.ensure_player(self.work, self.account)
        return self._player

    async def known_player(self) -> Player | None:
        account = self.origin.account
        return self._player or (await people.find_player(self.work, account.telegram_id) if account else None)

    async def player_if_named(self) -> Player | None:
        """None for an anonymous admin or a channel."""
        return await self.player() if self.origin.account else None

    async def chat(self) -> Chat:
        if self._chat is None:
            owner = await self.player() if self.origin.private else None
            language = await self._chosen_language() or self._app_language()
            self._chat = await people.ensure_chat(self.work, self.origin.chat, language, owner)
        return self._chat

    async def table_id(self, number: int | None = None, *, anyones: bool = False) -> int:
        """The live table that a command here is about. `anyones` is for one that needs no seat."""
        chat = await self.chat()
        if chat.private:
            player = await self.player()
            return await tables.table_in_private(self.work, chat.id, player.id, self.origin.thread)
        found = await self.tables_here(number)
        if len(found) > 1:
            raise Refused(Refusal.SEVERAL_TABLES if anyones or found[0].is_own else Refusal.NOT_SEATED)
        if not found:
            raise Refused(Refusal.NO_TABLE if number is None else Refusal.TABLE_CLOSED)
        return found[0].id

    async def tables_here(self, number: int | None = None) -> list[locating.Located]:
        """The live tables that a command in a group can be about."""
        origin, chat, asker = self.origin, await self.chat(), await self.known_player()
        # A chain of replies that has no table of its own may be just a part of the main chat.
        thread_id = origin.thread if origin.reply_chain is None else threads.MAIN
        return await locating.tables_in_group(
            self.work, chat.id, thread_id, asker, has_topics=origin.has_topics, number=number
        )

    async def words(self) -> Words:
        """For the sender's eyes: their chosen language, or else the group's, or else their app's."""
        if chosen := await self._chosen_language():
            return words_in(chosen)
        return words_in(self._app_language()) if self.origin.private else await self.chat_words()

    async def chat_words(self) -> Words:
        return words_in((await self.chat()).setup.language)

    async def ask(self, method: methods.TelegramMethod[Returned]) -> Returned:
        """Call it before changing anything: it ends the transaction so far, and lets the chat's taps pass."""
        await self.work.rollback()
        self._player = self._chat = None
        self._step_aside()
        try:
            return await self._outlet.wire.insist(method)
        finally:
            if self._clock is not None:
                self.work.now = self._clock.now()

    async def is_admin(self) -> bool:
        """Asks Telegram: see `ask`."""
        origin = self.origin
        if origin.private or origin.account is None:
            return origin.private or origin.is_anonymous_admin
        try:
            member = await self.ask(
                methods.GetChatMember(chat_id=origin.chat, user_id=origin.account.telegram_id)
            )
        except CallFailed:
            return False
        return isinstance(member, types.ChatMemberOwner | types.ChatMemberAdministrator)

    async def panel_would_wait(self) -> bool:
        """Whether the group's budget would hold a fresh panel back for long."""
        memory = Memory.from_json(await queues.delivery_memory(self.work, (await self.chat()).id))
        known, now = await findings.known(self.work, self.work.now), to_millis(self.work.now)
        allowance = allowance_in_force(self._outlet.allowance, known, memory, now)
        budget = Budget(allowance, memory, private=self.origin.private)
        budget.carries_panels = budget.guards_a_table = not self.origin.private
        return budget.wait_for_panel((await self.player()).id, now) > _PANEL_PATIENCE

    def answer(
        self, text: str | None = None, *, alert: bool = False, url: str | None = None, removing: bool = False
    ) -> None:
        """Sets the answer to a tap. It does nothing for a command."""
        self.tap_answer = Answer(text, alert, url, removing)

    async def tell(
        self,
        text: str,
        *,
        alert: bool = False,
        button: tuple[ButtonData, str] | None = None,
        fleeting: bool = True,
    ) -> None:
        """A line of plain text that is no secret: a tap's answer, or the quietest reply to a command.

        It speaks of this moment, so it removes itself, unless it is not `fleeting`.
        """
        if self.origin.tap_id is not None:
            return self.answer(text, alert=alert)
        origin, keyboard = self.origin, [[button[0].button(button[1])]] if button else []
        if origin.trigger and origin.account:
            screen = Screen(escaped(text), keyboard, private=True)
            return await self._queue(Reply(screen, ephemeral=True, trigger=origin.trigger, fleeting=fleeting))
        if origin.account and not origin.private:
            words = await self.chat_words()
            text = words.plain("reply-to-one", name=player_name(words, await self.player()), text=text)
        return await self.post(Screen(escaped(text), keyboard), fleeting=fleeting)

    async def post(self, screen: Screen, *, fleeting: bool = False) -> None:
        """A message that everyone in the chat sees."""
        await self._queue(Reply(screen, fleeting=fleeting))

    async def show(
        self,
        screen: Screen,
        *,
        new: bool = False,
        reopen: ButtonData | None = None,
        picture: Picture | None = None,
    ) -> None:
        """A screen for the sender alone. It replaces a personal message that was tapped, unless it is `new`.

        A plain command in a group allows no private reply. It gets a public Open button for `reopen`.
        """
        origin, open_button = self.origin, None
        if reopen is not None and origin.tap_id is None and not origin.private:
            open_button = await self._open_button(reopen, "button-open")
        reply = Reply(
            screen._replace(private=True),
            message_id=None if new or picture else origin.personal_message_id,
            ephemeral=not origin.private,
            trigger=origin.trigger,
            open_button=open_button,
            attached=picture is not None,
            without_media=picture.instead._replace(private=True) if picture else None,
        )
        if origin.account is None:
            reply = Reply(open_button=open_button)
        if reply.screen or reply.open_button:
            await self._queue(reply, picture.png if picture else None)

    async def offer(self, data: ButtonData, label_key: str) -> None:
        """Posts a button that removes itself, for a tap that lets the bot answer in private."""
        await self._queue(Reply(open_button=await self._open_button(data, label_key)))

    async def send_file(self, file_name: str, data: bytes, caption: Screen) -> bool:
        """To the sender's private chat. False when the bot cannot write there."""
        chat_id = await people.open_private_chat_id(self.work, (await self.player()).id)
        if chat_id is not None:
            apology = Screen((await self.words())("answer-failed"))
            await self._queue(
                Reply(caption, attached=True, file_name=file_name, without_media=apology), data, chat_id
            )
        return chat_id is not None

    async def _open_button(self, data: ButtonData, label_key: str) -> Screen:
        words = await self.chat_words()
        return Screen(words("answer-open"), [[data.button(words.plain(label_key), "primary")]])

    async def _queue(
        self, reply: Reply, attachment: bytes | None = None, private_chat_id: int | None = None
    ) -> None:
        player, now = await self.player_if_named(), self.work.now
        chat_id = private_chat_id or (await self.chat()).id
        origin = self.origin
        thread_id = threads.MAIN if private_chat_id and not origin.private else origin.thread
        # Due from when its trigger began to run out.
        due_at = min(origin.sent_at if origin.trigger else origin.received_at, now)
        notice = Notice(
            chat_id, thread_id, NoticeKind.REPLY, due_at, now + NOTICE_LIFE, details=reply.to_json()
        )
        notice.player_id = player.id if player else None
        await notices.add(self.work, [notice], attachment)
        await self.work.wake_chats([chat_id])

    async def _chosen_language(self) -> str | None:
        player = await self.known_player()
        return player.preferences.language if player else None

    def _app_language(self) -> str:
        return language_for(self.origin.account.language_code if self.origin.account else None)
