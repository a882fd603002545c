import socket

import pytest

from bot.sandbox import Fault
from tests.support.processes import eventually

PASSWORD = "pa55-w0rd"
WRONG_TOKEN = "4200000000:not-the-token"


@pytest.fixture
def deaf_port():
    """Ours, and nothing listens on it."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ({"BOT_TOKEN": None}, "BOT_TOKEN is not set. Send /newbot to @BotFather"),
        ({"BOT_TOKEN": WRONG_TOKEN}, "Telegram refused BOT_TOKEN"),
        ({"DATABASE_URL": f"postgres://bot:{PASSWORD}@127.0.0.1:DEAF/bot"}, "no Postgres answers"),
        ({"DATABASE_URL": f"mysql://bot:{PASSWORD}@127.0.0.1:DEAF/bot"}, "DATABASE_URL"),
        ({"TELEGRAM_API_URL": "http://127.0.0.1:DEAF"}, "Cannot reach Telegram"),
        ({"DEBERTZ_GROUP_CALLS_PER_MINUTE": "many"}, "DEBERTZ_GROUP_CALLS_PER_MINUTE"),
        ({"WEBHOOK_URL": "http://127.0.0.1:DEAF/hook"}, "WEBHOOK_SECRET"),
        ({"PORT": "DEAF"}, "Set another PORT"),
    ],
)
async def test_a_start_that_cannot_work_stops_with_one_line_of_advice(host, deaf_port, settings, advice):
    settings = {name: value and value.replace("DEAF", str(deaf_port)) for name, value in settings.items()}

    bot = await host.launch("run", **settings)

    assert await bot.ended() == 1
    (line,) = (bot.stdout + bot.stderr).splitlines()
    assert advice in line
    assert not any(secret in line for secret in (PASSWORD, WRONG_TOKEN, host.sandbox.token))


async def test_logs_are_json_that_name_the_update_chat_and_match_and_hold_no_secret(host, crowd):
    sandbox, url = host.sandbox, host.database_url.replace("@", f":{PASSWORD}@", 1)
    bot = await host.start(fresh=True, DATABASE_URL=url, DEBERTZ_LOG_LEVEL="debug")
    table = await crowd.table().open()

    # A dropped connection makes errors that quote the address, which holds the token.
    sandbox.inject(Fault("lost_response", "editEphemeralMessageText"))
    sandbox.inject(Fault("lost_response", "getUpdates"))
    sandbox.inject(Fault("bad_gateway", "answerCallbackQuery", rate=1))
    await table.play_moves(1)
    (tap,) = table.taps
    about_tap = await eventually(lambda: [e for e in bot.log if e.get("update") == tap.update["update_id"]])
    await host.sql(
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
        " WHERE datname = current_database() AND pid <> pg_backend_pid()"
    )
    await eventually(lambda: "database is unavailable" in bot.stderr)
    sandbox.revoke_token()

    assert await bot.ended() == 1
    *entries, last_words = bot.log
    assert "Telegram refused BOT_TOKEN" in last_words["event"]
    assert all({"timestamp", "level", "event"} <= entry.keys() for entry in entries)
    assert (about_tap[-1]["chat"], about_tap[-1]["match"]) == (table.group.id, 1)
    assert {entry["chat"] for entry in entries if "chat" in entry} == {table.group.id}
    assert not any(secret in bot.stdout + bot.stderr for secret in (PASSWORD, sandbox.token.split(":")[1]))
