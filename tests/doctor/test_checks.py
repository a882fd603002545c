import socket
from datetime import timedelta

import pytest

from bot.sandbox import Fault
from bot.storage.database import open_database
from tests.storage.toy_schema import sql


@pytest.fixture
def deaf_port():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        yield deaf.getsockname()[1]


async def test_a_sound_host_passes_and_nothing_is_touched(doctor, sandbox):
    healthy, printed = await doctor()
    assert healthy
    for finding in (
        "ok    Token: it belongs to @debertz_bot",
        "ok    Schema",
        "ok    Webhook",
        "ok    Database",
    ):
        assert finding in printed
    assert {call.method for call in sandbox.calls} == {"getMe", "getWebhookInfo"}


@pytest.mark.parametrize("token", [None, "1:wrong"])
async def test_a_missing_or_refused_token_points_to_botfather(doctor, token):
    healthy, printed = await doctor(bot_token=token)
    assert not healthy
    assert "@BotFather" in printed
    assert "ok    Schema" in printed


async def test_every_fault_is_reported_in_one_run(doctor, deaf_port):
    healthy, printed = await doctor(
        database_url=f"postgres://north:hunter2@127.0.0.1:{deaf_port}/cards",
        telegram_api_url=f"http://127.0.0.1:{deaf_port}",
    )
    assert not healthy
    assert "FIX   Database" in printed
    assert "TELEGRAM_API_URL" in printed
    assert "hunter2" not in printed


@pytest.mark.parametrize("kind", ["bad_gateway", "server_error", "flood"])
async def test_a_failing_telegram_gets_one_line(doctor, sandbox, kind):
    sandbox.inject(Fault(kind, "getMe"))
    healthy, printed = await doctor()
    assert not healthy
    assert printed.splitlines()[-1].startswith("FIX   Telegram")


async def test_a_new_database_is_no_fault_and_is_left_empty(doctor, empty_database_url):
    for _ in range(2):
        healthy, printed = await doctor(database_url=empty_database_url)
        assert healthy
        assert "`debertz run` will create it" in printed


async def test_a_newer_schema_asks_for_an_upgrade(doctor, database):
    await sql(database, "UPDATE alembic_version SET version_num = 'future'")
    healthy, printed = await doctor()
    assert not healthy
    assert "Upgrade this copy" in printed


@pytest.mark.parametrize(
    "statement",
    ["CREATE TABLE alembic_version AS SELECT '0001' AS version_num", "CREATE TABLE players (id int)"],
)
async def test_another_programs_database_is_a_fault(doctor, empty_database_url, statement):
    async with open_database(empty_database_url, None) as database:
        await sql(database, statement)
    healthy, printed = await doctor(database_url=empty_database_url)
    assert not healthy
    assert "another program" in printed
    assert "Upgrade" not in printed


async def test_risky_settings_are_noted(doctor, sandbox):
    sandbox.behaviour.privacy_mode = False
    healthy, printed = await doctor(group_calls_per_minute=60)
    assert healthy
    assert "/setprivacy" in printed
    assert "may refuse more than 20" in printed


async def test_a_webhook_is_compared_with_the_settings(doctor, sandbox, deaf_port):
    url = f"http://127.0.0.1:{deaf_port}/private-path"
    ours = {"webhook_url": url, "webhook_secret": "abc"}
    assert "not registered yet" in (await doctor(**ours))[1]
    sandbox.webhook.register(url, "abc", 40)
    assert (await doctor(**ours))[0]
    healthy, printed = await doctor()
    assert not healthy
    assert "that is not WEBHOOK_URL" in printed
    assert "private-path" not in printed


async def test_a_webhook_that_telegram_cannot_reach_is_a_fault(doctor, sandbox, clock, deaf_port):
    url = f"http://127.0.0.1:{deaf_port}/hook"
    sandbox.webhook.register(url, "abc", 40)
    sandbox.person().start()
    await sandbox.until(lambda: "last_error_date" in sandbox.webhook.info())
    clock.time += timedelta(minutes=1)
    healthy, printed = await doctor(webhook_url=url, webhook_secret="abc")
    assert not healthy
    assert "passes WEBHOOK_URL to port 8080" in printed


async def test_an_allowed_chat_that_changed_its_id_is_found(doctor, sandbox):
    group = sandbox.group(sandbox.person(), kind="group")
    allowed = {group.id}
    assert (await doctor(allowed_chats=allowed))[0]
    group.migrate()
    healthy, printed = await doctor(allowed_chats=allowed)
    assert not healthy
    assert f"Use its new id, {group.id}" in printed
