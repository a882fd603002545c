import asyncio

import pytest

from bot.sandbox import Fault, Limits
from bot.storage.database import open_database


@pytest.fixture
def north(sandbox):
    return sandbox.person("North", started=True)


@pytest.fixture
def group(sandbox, north):
    return sandbox.group(north)


@pytest.fixture
def tapping(north, group):
    return lambda line: line.startswith("Tap") and north.press("Tap to begin", group)


def advice(printed):
    return dict(line.split("=") for line in printed.partition("Settings to use:\n")[2].splitlines())


@pytest.mark.parametrize(
    ("limits", "calls", "budget"),
    [
        (Limits(ephemeral="shared"), "19", "shared"),
        (Limits(ephemeral="separate"), "19", "separate"),
        (Limits(ephemeral="shared", group_per_minute=12), "11", "shared"),
        (Limits(ephemeral="separate", group_per_minute=12), "11", "separate"),
        (Limits(ephemeral="shared", group_per_minute=40), "19", "shared"),
        (Limits(ephemeral="separate", group_per_minute=40), "19", "separate"),
    ],
)
async def test_the_advice_follows_telegrams_limits(
    doctor, sandbox, north, group, tapping, limits, calls, budget
):
    sandbox.limits = limits
    healthy, printed = await doctor(group.id, on_line=tapping)
    assert healthy
    assert f"ok    Ephemeral budget: {budget}" in printed
    assert advice(printed) == {"DEBERTZ_GROUP_CALLS_PER_MINUTE": calls, "DEBERTZ_EPHEMERAL_BUDGET": budget}
    assert "could still be edited" in printed
    assert north.sees(group) == []
    assert sum(call.status == 429 for call in sandbox.calls) <= 3


@pytest.mark.parametrize("budget", ["shared", "separate"])
@pytest.mark.parametrize("latency", [0, 1.2])
async def test_a_slow_answer_is_a_sign_of_the_limit_and_a_slow_network_is_not(
    doctor, sandbox, group, budget, latency
):
    sandbox.limits = Limits(ephemeral=budget, group_per_minute=12, sleeps_up_to=60)
    sandbox.behaviour.latency_seconds = latency
    group.promote_bot()
    _, printed = await doctor(group.id)
    assert not any(call.status == 429 for call in sandbox.calls)
    assert advice(printed) == {"DEBERTZ_GROUP_CALLS_PER_MINUTE": "11", "DEBERTZ_EPHEMERAL_BUDGET": budget}


@pytest.mark.parametrize("budget", ["shared", "separate"])
async def test_a_second_run_at_once_is_not_misled_by_the_spent_budget(
    doctor, sandbox, group, tapping, budget
):
    sandbox.limits = Limits(ephemeral=budget)
    for _ in range(2):
        assert f"ok    Ephemeral budget: {budget}" in (await doctor(group.id, on_line=tapping))[1]


async def test_without_a_refusal_nothing_is_concluded(doctor, sandbox, group, tapping):
    sandbox.limits = Limits.off()
    _, printed = await doctor(group.id, on_line=tapping)
    assert "not settled" in printed
    assert advice(printed)["DEBERTZ_EPHEMERAL_BUDGET"] == "auto"


async def test_it_says_what_it_will_post_first(doctor, sandbox, group):
    group.promote_bot()
    sent_by_then = []
    await doctor(
        group.id,
        on_line=lambda line: "will post" in line and sent_by_then.append(sandbox.counts["sendMessage", 200]),
    )
    assert sent_by_then == [0]


async def test_updates_that_wait_for_the_bot_are_not_taken(doctor, sandbox, north, group, tapping):
    north.send("/play@debertz_bot", group)
    assert (await doctor(group.id, on_line=tapping))[0]
    assert sandbox.world.updates.waiting()[0].update["message"]["text"] == "/play@debertz_bot"


async def test_a_running_bot_is_never_disturbed(doctor, sandbox, group, database_url, tmp_path):
    async with open_database(database_url, tmp_path):
        healthy, printed = await doctor(group.id)
        assert not healthy
        assert "Stop it, or make the bot an administrator" in printed
        assert sandbox.counts["sendMessage", 200] == 0
        group.promote_bot()
        assert advice((await doctor(group.id))[1])
    assert "getUpdates" not in {call.method for call in sandbox.calls}


async def test_a_short_life_of_ephemeral_messages_is_reported(doctor, sandbox, group, tapping):
    sandbox.behaviour.ephemeral_life_seconds = 10
    _, printed = await doctor(group.id, on_line=tapping)
    assert "could no longer be edited" in printed
    assert advice(printed)["DEBERTZ_EPHEMERAL_BUDGET"] == "shared"
    assert group.messages == []


async def test_a_private_chat_is_measured_too(doctor, sandbox, north):
    sandbox.limits = Limits(private_per_minute=15)
    _, printed = await doctor(north.id)
    assert advice(printed) == {"DEBERTZ_PRIVATE_CALLS_PER_MINUTE": "14"}
    assert north.sees() == []


async def test_when_nobody_taps_it_gives_up_and_tidies(doctor, group):
    healthy, printed = await doctor(group.id)
    assert not healthy
    assert "no tap came" in printed
    assert group.messages == []


async def test_a_failure_halfway_gives_no_advice_and_tidies(doctor, sandbox, north, group, tapping):
    sandbox.inject(Fault("server_error", "editMessageText"))
    healthy, printed = await doctor(group.id, on_line=tapping)
    assert (healthy, advice(printed), north.sees(group)) == (False, {}, [])


async def test_ctrl_c_removes_the_messages(doctor, clock, north, group, tapping):
    measuring = asyncio.create_task(doctor(group.id, on_line=tapping))
    clock.on_wait = lambda: len(north.sees(group)) == 2 and not measuring.cancelling() and measuring.cancel()
    with pytest.raises(asyncio.CancelledError):
        await measuring
    assert north.sees(group) == []


async def test_a_chat_that_the_bot_cannot_use_is_explained(doctor, group):
    group.mute_bot()
    for chat_id, reason in ((-1, "chat not found"), (group.id, "not enough rights")):
        healthy, printed = await doctor(chat_id)
        assert not healthy
        assert reason in printed
