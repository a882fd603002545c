import re
from pathlib import Path

import pytest

from bot.config import SETTING_NAMES, Settings, load_settings
from bot.errors import SetupError

ROOT = Path(__file__).parents[1]
TOKEN = "123456:" + "t" * 35


@pytest.fixture
def load(tmp_path):
    def load_from(content):
        (tmp_path / ".env").write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_settings(tmp_path / ".env")

    return load_from


def test_settings_built_by_hand_ignore_the_environment_and_the_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_URL", "postgres://real/data")
    (tmp_path / ".env").write_text(f"BOT_TOKEN={TOKEN}")
    settings = Settings(pause_seconds=0)
    assert (settings.bot_token, settings.database_url, settings.pause_seconds) == (None, None, 0)


def test_a_file_saved_on_windows_reads_like_a_clean_one(load):
    settings = load(f"\ufeffBOT_TOKEN={TOKEN} \r\nDEBERTZ_ALLOWED_CHATS=-1001, -5,\r\nOTHER=1\r\n")
    assert settings.require_token() == TOKEN
    assert settings.allowed_chats == {-1001, -5}
    assert TOKEN not in repr(settings)


def test_empty_values_count_as_unset(load):
    assert load("".join(f"{name}=\n" for name in SETTING_NAMES)) == Settings()


def test_the_environment_wins_over_the_file(load, monkeypatch):
    monkeypatch.setenv("PORT", "1234")
    assert load("PORT=99").port == 1234


def test_a_port_is_opened_by_default_only_for_a_webhook(load):
    assert load("").port is None
    assert load("WEBHOOK_URL=https://example.org/hook\nWEBHOOK_SECRET=abc").port == 8080


@pytest.mark.parametrize(
    ("url", "path"),
    [
        ("https://example.org/app", "/app"),
        ("https://example.org:8443/games/debertz-1.0/", "/games/debertz-1.0"),
        ("https://example.org", ""),
        ("http://localhost:8080/", ""),
        ("http://[::1]:8080/app", "/app"),
    ],
)
def test_the_app_is_served_under_the_path_of_its_address(load, url, path):
    settings = load(f"DEBERTZ_APP_URL={url}")
    assert (settings.app_url, settings.app_path, settings.port) == (url, path, 8080)


def test_a_missing_token_says_where_to_get_one(tmp_path):
    with pytest.raises(SetupError, match="@BotFather"):
        load_settings(tmp_path / "absent").require_token()


@pytest.mark.parametrize(
    "line",
    [
        "BOT_TOKEN=hunter2",
        "DATABASE_URL=mysql://north:hunter2@localhost/db",
        "DATABASE_URL=postgres://north:hunter2/db",
        "DATABASE_URL=postgres://localhost/db?sslmode=hunter2",
        "TELEGRAM_API_URL=hunter2",
        "WEBHOOK_URL=https://example.org:hunter2/",
        "WEBHOOK_URL=https://example.org/hunter2",
        "WEBHOOK_SECRET=hunter2!",
        "DEBERTZ_APP_URL=example.org/hunter2",
        "DEBERTZ_APP_URL=http://example.org/hunter2",
        "DEBERTZ_APP_URL=http://127.0.0.1.example.org/app",
        "DEBERTZ_APP_URL=https://north:hunter2@example.org/app",
        "DEBERTZ_APP_URL=https://example.org/app?hunter2",
        "DEBERTZ_APP_URL=https://example.org/app?",
        "DEBERTZ_APP_URL=https://example.org/app#hunter2",
        "DEBERTZ_APP_URL=https://example.org/{hunter2}",
        "DEBERTZ_APP_URL=https://example.org/my app",
        "DEBERTZ_APP_URL=https://example.org/a%20b",
        "DEBERTZ_APP_URL=https://example.org/стол",
        "DEBERTZ_APP_URL=https://example.org//app",
        "DEBERTZ_APP_URL=https://example.org/app/..",
        "DEBERTZ_APP_URL=https://example.org/metrics/",
        "DEBERTZ_APP_URL=https://t.me/a_bot/app",
        "DEBERTZ_APP_URL=https://a.org/hunter2/\nWEBHOOK_URL=https://b.org/hunter2\nWEBHOOK_SECRET=abc",
        "DEBERTZ_APP_URL=https://a.org\nWEBHOOK_URL=https://a.org/socket\nWEBHOOK_SECRET=abc",
        "PORT=hunter2",
        "PORT=70000",
        "DEBERTZ_GROUP_CALLS_PER_MINUTE=0",
        "DEBERTZ_EPHEMERAL_BUDGET=hunter2",
        "DEBERTZ_ALLOWED_CHATS=-1,hunter2",
        "DEBERTZ_ALLOWED_CHATS=,",
        "DEBERTZ_PAUSE_SECONDS=nan",
        "DEBERTZ_PAUSE_SECONDS=-1",
        "DEBERTZ_LOG_LEVEL=hunter2",
    ],
)
def test_a_bad_value_is_named_in_one_line_and_never_quoted(load, line):
    with pytest.raises(SetupError) as refusal:
        load(line)
    message = str(refusal.value)
    assert message.startswith(line.partition("=")[0])
    assert "hunter2" not in message
    assert "\n" not in message


def test_a_file_in_another_encoding_is_refused(load):
    with pytest.raises(SetupError, match="UTF-8"):
        load("PORT=1".encode("utf-16"))


def test_the_example_file_is_valid_with_every_line_switched_on(load):
    example = (ROOT / ".env.example").read_text().replace("WEBHOOK_SECRET=", "WEBHOOK_SECRET=abc")
    assert load(re.sub(r"(?m)^#(?=[A-Z])", "", example)).port == 8080


@pytest.mark.parametrize("page", [".env.example", "docs/hosting.md"])
def test_every_setting_is_documented(page):
    text = (ROOT / page).read_text()
    assert [name for name in SETTING_NAMES if not re.search(rf"\b{name}\b", text)] == []
