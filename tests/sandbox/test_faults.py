import pytest
from aiogram import exceptions

from bot.sandbox import Fault
from tests.sandbox.support import refused, texts


@pytest.mark.parametrize(
    ("kind", "error", "shown"),
    [
        ("server_error", exceptions.RestartingTelegram, []),
        ("bad_gateway", exceptions.ClientDecodeError, []),
        ("hang", exceptions.TelegramNetworkError, []),
        ("lost_response", exceptions.TelegramNetworkError, ["First"]),
    ],
)
async def test_a_fault_strikes_the_next_matching_call_only(sandbox, bot, group, kind, error, shown):
    sandbox.inject(Fault(kind, "sendMessage", hang_seconds=0.02))
    await bot.get_me()
    with pytest.raises(error):
        await bot.send_message(group.id, "First")
    await bot.send_message(group.id, "Second")
    assert texts(group.messages) == [*shown, "Second"]
    assert [call.fault for call in sandbox.calls] == [None, kind, None]


async def test_an_injected_429_holds_its_chat_alone_for_the_time_asked(sandbox, bot, group, north, time):
    sandbox.inject(Fault("flood", chat_id=group.id, retry_after=7))
    with refused("retry after 7"):
        await bot.send_message(group.id, "Board")
    await bot.send_message(sandbox.group(north).id, "Board")
    time.advance(5)
    with refused("retry after 2"):
        await bot.send_message(group.id, "Board")
    time.advance(2)
    await bot.send_message(group.id, "Board")
    assert sandbox.counts == {("sendMessage", 429): 2, ("sendMessage", 200): 2}


def test_a_rate_is_seeded_and_spares_polling():
    def strikes(seed, method="sendMessage"):
        fault = Fault("server_error", rate=0.2, seed=seed)
        return [fault.strikes(method, 1) for _ in range(500)]

    assert strikes(1) == strikes(1) != strikes(2)
    assert 70 < sum(strikes(1)) < 130
    assert not any(strikes(1, "getUpdates"))
