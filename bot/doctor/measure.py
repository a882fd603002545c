"""Measures a chat's limits by running into them, and prints the settings that follow."""

import contextlib
from datetime import datetime, timedelta
from typing import Literal

from aiogram import Bot
from aiogram.enums import ChatMemberStatus
from aiogram.exceptions import AiogramError, TelegramBadRequest

from bot.clock import Clock
from bot.doctor.checks import TELEGRAM_CALLS_PER_MINUTE
from bot.doctor.posts import BUTTON, Posts
from bot.doctor.probe import Burst, Probe, sleep_until
from bot.doctor.report import Report
from bot.doctor.taps import TapFinder
from bot.errors import SetupError
from bot.storage.database import Database

# At a call a second, the first two bursts fit into one minute together, and the third by itself.
_EPHEMERAL_EDITS = 25
_EDITS_AFTER = 28
_EDITS_ALONE = 50
# Calls of the set-up that may still be in the window.
_SLACK = 2
_FEWEST_TELLING = 5
_MINUTE = timedelta(minutes=1)
_TIME_TO_OBJECT = timedelta(seconds=5)


async def measure_chat(
    report: Report, bot: Bot, chat_id: int, database: Database | None, clock: Clock
) -> None:
    chat = await bot.get_chat(chat_id)
    if chat.type == "channel":
        raise SetupError("that chat is a channel. Give the id of a group or of a private chat.")
    measurement = _Measurement(report, bot, chat_id, clock)
    try:
        if chat.type == "private":
            advice = await measurement.of_private_chat()
        else:
            advice = await measurement.of_group(chat.title or "", TapFinder(bot, database, clock))
    finally:
        await measurement.clean_up()
    report.say("\nSettings to use:")
    for name, value in advice.items():
        report.say(f"{name}={value}")


def judge(ephemeral: Burst, after: Burst, alone: Burst) -> Literal["shared", "separate"] | None:
    """Budgets are separate if the two kinds of edit together passed what public ones get alone."""
    if ephemeral.accepted + after.accepted > alone.accepted + _SLACK:
        telling = min(ephemeral.accepted, after.accepted) >= _FEWEST_TELLING
        return "separate" if telling and alone.refused else None
    return "shared" if after.refused and after.accepted < alone.accepted - _SLACK else None


class _Measurement:
    def __init__(self, report: Report, bot: Bot, chat_id: int, clock: Clock) -> None:
        self._report = report
        self._bot = bot
        self._chat_id = chat_id
        self._clock = clock
        self._probe = Probe(clock, report.say)
        self._posts = Posts(bot, chat_id, clock.now())

    async def of_private_chat(self) -> dict[str, object]:
        await self._announce("one message in that private chat", "two")
        await self._probe.patiently(lambda: self._posts.send_public(asking=False))
        alone = await self._edits_alone()
        return {"DEBERTZ_PRIVATE_CALLS_PER_MINUTE": _budget(alone.accepted)}

    async def of_group(self, title: str, taps: TapFinder) -> dict[str, object]:
        posts, probe = self._posts, self._probe
        receiver_id = await self._receiver_without_a_tap()
        if receiver_id is None:
            await taps.check_possible()
        await self._announce(f"one message in {title!r} and one that only one member sees", "three")
        await probe.patiently(lambda: posts.send_public(asking=receiver_id is None))
        if receiver_id is None:
            self._report.say(f'Tap "{BUTTON}" in the group.')
            tap = await taps.wait_for(posts.tap_data)
            await probe.patiently(lambda: posts.send_ephemeral(tap.from_user.id, tap.id))
        else:
            await probe.patiently(lambda: posts.send_ephemeral(receiver_id, None))
        sent = self._clock.now()
        self._report.say(
            "Telegram does not tell a bot what apps show, so look, in an old app too if you have one: "
            "the public message should have a green button and a running time, "
            "and the other should count its edits."
        )
        began, ephemeral = sent, await self._ephemeral_edits(_EPHEMERAL_EDITS)
        if ephemeral.held_back:
            # While that call slept the budget came back, so spend it again and stop short of the limit.
            await probe.rest()
            began, again = self._clock.now(), await self._ephemeral_edits(ephemeral.accepted)
            ephemeral = Burst(again.accepted, refused=again.accepted == ephemeral.accepted)
        # Later edits would pass in the room that the first ones leave, and look like a budget of their own.
        after = await probe.burst(posts.edit_public, _EDITS_AFTER, until=began + _MINUTE)
        alone = await self._edits_alone()
        await self._report_lifetime(sent)
        return self._conclude(ephemeral, after, alone)

    async def clean_up(self) -> None:
        if self._posts.ephemeral_id is not None:
            # It may have expired, and will if it has not.
            with contextlib.suppress(AiogramError):
                await self._probe.patiently(self._posts.delete_ephemeral)
        if self._posts.public_id is not None:
            try:
                await self._probe.patiently(self._posts.delete_public)
            except AiogramError:
                self._report.note(
                    "Chat", "the doctor could not remove its message. Delete it if it is there."
                )

    async def _receiver_without_a_tap(self) -> int | None:
        """An administrator bot may write to any member unasked. It picks the owner where it can."""
        me = await self._bot.get_chat_member(self._chat_id, self._bot.id)
        if me.status != ChatMemberStatus.ADMINISTRATOR:
            return None
        admins = await self._bot.get_chat_administrators(self._chat_id)
        people = [admin for admin in admins if not admin.user.is_bot]
        people.sort(key=lambda admin: admin.status != ChatMemberStatus.CREATOR)
        return people[0].user.id if people else None

    async def _announce(self, what: str, minutes: str) -> None:
        self._report.say(
            f"\nThe doctor will post {what}, edit until Telegram refuses or slows down, "
            f"and remove what it posted. That takes about {minutes} minutes, and would stall a table there. "
            "Ctrl-C stops it."
        )
        await sleep_until(self._clock, self._clock.now() + _TIME_TO_OBJECT)

    async def _ephemeral_edits(self, most: int) -> Burst:
        before = self._posts.ephemeral_edits
        try:
            return await self._probe.burst(self._posts.edit_ephemeral, most)
        except TelegramBadRequest:
            return Burst(self._posts.ephemeral_edits - before, refused=False)

    async def _edits_alone(self) -> Burst:
        await self._probe.rest()
        alone = await self._probe.burst(self._posts.edit_public, _EDITS_ALONE)
        if alone.accepted < _FEWEST_TELLING:
            raise SetupError("it refused the edits almost at once. Let the chat rest, then measure again.")
        ending = "then refused one or held it back" if alone.refused else "and refused none"
        self._report.ok("Limit", f"Telegram took {alone.accepted} edits in a minute, {ending}.")
        return alone

    async def _report_lifetime(self, sent: datetime) -> None:
        try:
            await self._probe.patiently(self._posts.edit_ephemeral)
            say, fate = self._report.ok, "could still"
        except TelegramBadRequest:
            say, fate = self._report.note, "could no longer"
        age = (self._clock.now() - sent).total_seconds()
        say("Ephemeral message", f"it {fate} be edited after {age:.0f} s.")

    def _conclude(self, ephemeral: Burst, after: Burst, alone: Burst) -> dict[str, object]:
        verdict = judge(ephemeral, after, alone)
        evidence = f"after {ephemeral.accepted} ephemeral edits the group took {after.accepted} public ones"
        allowed = alone.accepted
        if verdict is None:
            self._report.note("Ephemeral budget", f"not settled, so let the bot find out: {evidence}.")
        else:
            self._report.ok("Ephemeral budget", f"{verdict}: {evidence}.")
        if verdict == "separate" and ephemeral.refused:
            # The same setting paces each receiver, whose budget the send had spent from too.
            allowed = min(allowed, ephemeral.accepted + 1)
        return {
            "DEBERTZ_GROUP_CALLS_PER_MINUTE": _budget(allowed),
            "DEBERTZ_EPHEMERAL_BUDGET": verdict or "auto",
        }


def _budget(allowed: int) -> int:
    """Never above Telegram's stated limit: one good minute does not show what it takes for an hour."""
    return min(allowed, TELEGRAM_CALLS_PER_MINUTE) - 1
