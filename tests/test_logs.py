import io
import json
import logging
import subprocess
import sys
import threading
from urllib.parse import parse_qsl, quote

import pytest
import structlog
from sqlalchemy import exc, text

from bot.config import Settings
from bot.logs import configure_logging
from bot.sandbox import Sandbox

SECRETS = ("42:short-token", 'pa"ss/w\\rd', "hook-secret")
SETTINGS = Settings(
    bot_token=SECRETS[0], database_url=f"postgres://north:{SECRETS[1]}@db/cards", webhook_secret=SECRETS[2]
)


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def capture(monkeypatch):
    """Configures logging for one test, and puts the process back as it was."""
    root = logging.getLogger()
    level = root.level
    monkeypatch.setattr(root, "handlers", [])
    for owner, name in ((sys, "excepthook"), (threading, "excepthook"), (logging, "raiseExceptions")):
        monkeypatch.setattr(owner, name, getattr(owner, name))

    def into(stream):
        configure_logging(SETTINGS, stream)
        return stream

    yield into
    root.setLevel(level)
    logging.captureWarnings(False)
    structlog.reset_defaults()


def test_both_kinds_of_logger_write_json_with_the_context(capture):
    stream = capture(io.StringIO())
    with structlog.contextvars.bound_contextvars(update=7, chat=-5):
        structlog.get_logger("ours").info("moved", match=3)
        logging.getLogger("theirs").warning("slow by %d s", 2)
        logging.getLogger("theirs").debug("below the level")
    ours, theirs = map(json.loads, stream.getvalue().splitlines())
    assert ours.items() >= {"event": "moved", "match": 3, "update": 7, "chat": -5, "level": "info"}.items()
    assert theirs.items() >= {"event": "slow by 2 s", "update": 7, "logger": "theirs"}.items()


@pytest.mark.parametrize("kind", [io.StringIO, Terminal])
def test_secrets_are_hidden_in_messages_fields_and_tracebacks(capture, kind):
    stream = capture(kind())
    hand = "-".join(["JH", "9H"])
    for secret in (*SECRETS, "987654321:" + "x" * 35):
        try:
            raise RuntimeError(f"failed at /bot{secret}/getMe")
        except RuntimeError as error:
            structlog.get_logger().exception(secret, nested={"list": [secret]}, error=error)
            logging.getLogger("theirs").exception("%r", secret)
    logged = stream.getvalue()
    assert logged.count("RuntimeError: failed at /bot[hidden]/getMe") == 8
    assert [part for part in ("short-token", "ss/w", "hook-secret", "xxxxx", hand) if part in logged] == []


def test_launch_data_is_hidden_however_it_is_wrapped(capture):
    stream, sandbox = capture(io.StringIO()), Sandbox()
    launch = sandbox.launch_data(sandbox.person("North O'Neil"), "key")
    fields = dict(parse_qsl(launch))
    for wrapped in (launch, json.dumps({"launch": launch}), f"GET /app#tgWebAppData={quote(launch)} failed"):
        structlog.get_logger().warning(wrapped, error=ValueError(wrapped))
    assert "North" not in stream.getvalue()
    assert "GET [hidden] failed" in stream.getvalue()
    logging.getLogger("theirs").warning("%r", fields)
    assert fields["hash"] not in stream.getvalue()


@pytest.mark.parametrize("statement", ["INSERT INTO hands VALUES (:cards)", "SELECT CAST(:cards AS integer)"])
async def test_a_failed_statement_is_logged_without_its_values(capture, database, statement):
    stream = capture(io.StringIO())
    values = {"cards": "JH\n\n9H"}
    async with database.engine.connect() as connection:
        await connection.execute(text("CREATE TEMP TABLE hands (cards text CHECK (cards = ''))"))
        with pytest.raises(exc.DBAPIError) as failure:
            await connection.execute(text(statement), values)
    structlog.get_logger().error("failed", exc_info=failure.value, cause=failure.value.orig.__cause__)
    logged = stream.getvalue()
    assert "[SQL: " + statement[:6] in logged
    assert "JH" not in logged
    assert "9H" not in logged


def test_an_uncaught_error_goes_through_the_log():
    program = (
        "from bot.config import Settings; from bot.logs import configure_logging\n"
        "configure_logging(Settings(bot_token='42:abc')); raise ValueError('42:abc')"
    )
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert json.loads(result.stderr)["exception"].endswith("ValueError: [hidden]")
