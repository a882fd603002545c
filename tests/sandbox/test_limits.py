import pytest
from aiogram.exceptions import TelegramRetryAfter

from bot.sandbox import ApiError, Limits
from bot.sandbox.limits import RateLimiter
from tests.sandbox.support import only_for

GROUP, PRIVATE = -1, 1


def wait_asked(limiter, now, *where, **options):
    try:
        limiter.spend(now, *where, **options)
    except ApiError as error:
        return error.parameters["retry_after"]
    return 0


@pytest.mark.parametrize("chat", [GROUP, PRIVATE])
def test_a_chat_takes_twenty_calls_in_any_minute(chat):
    limiter = RateLimiter(Limits())
    assert [wait_asked(limiter, second, chat) for second in range(22)] == [0] * 20 + [40, 39]
    assert wait_asked(limiter, 22, chat * 2) == 0
    assert [wait_asked(limiter, second, chat) for second in (59.5, 60, 60.5, 61)] == [1, 0, 1, 0]


def test_after_a_short_burst_a_chat_takes_one_call_a_second():
    limiter = RateLimiter(Limits())
    assert [wait_asked(limiter, second, GROUP) for second in (0, 0, 0, 0, 1, 1, 2)] == [0, 0, 0, 1, 0, 1, 0]


def test_new_private_messages_are_limited_across_chats_and_edits_are_not():
    limiter = RateLimiter(Limits())
    assert [wait_asked(limiter, 0, chat, new=True) for chat in range(1, 32)] == [0] * 30 + [1]
    assert wait_asked(limiter, 0, 99) == 0


def test_scaled_limits_keep_their_shape():
    limiter = RateLimiter(Limits().scaled(10))
    assert [wait_asked(limiter, tenth / 10, GROUP) for tenth in range(201)] == [0] * 200 + [40]


async def test_sends_edits_pins_and_deletes_in_all_topics_share_a_budget(sandbox, bot, north, time):
    sandbox.limits = Limits(group_per_minute=4, burst=9, deletes="shared")
    forum = sandbox.group(north, kind="forum", bot="administrator")
    sent = await bot.send_message(forum.id, "Board", message_thread_id=forum.create_topic())
    await sent.edit_text("Sheet")
    await sent.pin()
    await sent.delete()
    time.advance(15)
    with pytest.raises(TelegramRetryAfter, match="Too Many Requests: retry after 45") as refusal:
        await bot.send_message(forum.id, "Board", message_thread_id=forum.create_topic())
    assert refusal.value.retry_after == 45


async def test_ephemeral_calls_share_the_groups_budget_or_have_one_for_each_receiver(
    sandbox, bot, north, east
):
    sandbox.limits = Limits(group_per_minute=1)
    group = sandbox.group(north, east, bot="administrator")
    await bot.send_message(group.id, "Board")
    with pytest.raises(TelegramRetryAfter):
        await bot.send_message(group.id, "Hand", **only_for(north))
    sandbox.limits = Limits(group_per_minute=1, ephemeral="separate")
    await bot.send_message(group.id, "Hand", **only_for(north))
    await bot.send_message(group.id, "Hand", **only_for(east))
    with pytest.raises(TelegramRetryAfter):
        await bot.send_message(group.id, "Hand", **only_for(north))


async def test_deletes_have_a_limit_of_their_own(sandbox, bot, north):
    group = sandbox.group(north, bot="administrator")
    boards = [await bot.send_message(group.id, "Board") for _ in range(2)]
    hand = await bot.send_message(group.id, "Hand", **only_for(north))
    sandbox.limits = Limits(group_per_minute=1, deletes_per_minute=2)
    await boards[0].delete()
    await bot.send_message(group.id, "Sheet")
    await bot.delete_ephemeral_message(group.id, north.id, hand.ephemeral_message_id)
    with pytest.raises(TelegramRetryAfter):
        await boards[1].delete()
