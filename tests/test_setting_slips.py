from pathlib import Path

import pytest

from bot.config import SETTING_NAMES, Settings, load_settings
from bot.errors import SetupError

NEAR_NAMES = [
    ("DEBERTZ_ALLOWED_CHAT", "DEBERTZ_ALLOWED_CHATS"),
    ("DEBERZ_ALLOWED_CHATS", "DEBERTZ_ALLOWED_CHATS"),
    ("DEBERTZALLOWED_CHATS", "DEBERTZ_ALLOWED_CHATS"),
    ("debertz_allowed_chats", "DEBERTZ_ALLOWED_CHATS"),
    ("DEBERTZ-ALLOWED-CHATS", "DEBERTZ_ALLOWED_CHATS"),
    ("DЕBЕRTZ_ALLOWED_СНАТS", "DEBERTZ_ALLOWED_CHATS"),
    ("ДЕБЕРЦ_ALLOWED_CHATS", "DEBERTZ_ALLOWED_CHATS"),
    ("ALLOWED_CHATS", "DEBERTZ_ALLOWED_CHATS"),
    ("ALLOWED_CHAT", "DEBERTZ_ALLOWED_CHATS"),
    ("ALLOWED_CHAT_IDS", "DEBERTZ_ALLOWED_CHATS"),
    ("GROUP_CALLS_PER_MINUTE", "DEBERTZ_GROUP_CALLS_PER_MINUTE"),
    ("DEBERTZ_BOT_TOKEN", "BOT_TOKEN"),
    ("DEBERTZ_PORT", "PORT"),
    ("bot_token", "BOT_TOKEN"),
    ("BOTTOKEN", "BOT_TOKEN"),
    ("B0T_T0KEN", "BOT_TOKEN"),
    ("ВОТ_ТОКЕN", "BOT_TOKEN"),
    ("DATABASE_URI", "DATABASE_URL"),
    ("WEBHOK_ULR", "WEBHOOK_URL"),
    ("TELEGRAM_PROXY_URL", "TELEGRAM_PROXY"),
    ("РОRТ", "PORT"),
    ("HOTS", "HOST"),
    ("DEBERTZ_WHITELIST", "Remove it"),
]
OTHER_PROGRAMS = {
    **dict.fromkeys(("POSTGRES_PASSWORD", "POSTGRES_HOST", "PGHOST", "PGPORT", "DATABASE_USER"), "x"),
    **dict.fromkeys(("CADDY_HOST", "CADDY_APP_PATH", "CADDY_WEBHOOK_PATH", "CADDY_UPSTREAM"), "x"),
    **dict.fromkeys(("LOG_LEVEL", "APP_URL", "DATA_DIR", "HOSTNAME", "HOSTS", "PORTS", "POST", "SHOT"), "x"),
    **dict.fromkeys(("DATABASE_SSL", "GH_TOKEN", "SLACK_BOT_TOKEN", "TELEGRAM_API_ID", "ALLOWED_HOSTS"), "x"),
    **dict.fromkeys(("DEBIAN_FRONTEND", "NUMBA_CACHE_DIR", "SLACK_WEBHOOK_URL", "TELEGRAM_PORT", "_"), "x"),
    "DEBERTZ_SERVICE_HOST": "10.0.0.1",
    "DEBERTZ_SERVICE_PORT_HTTP": "8080",
    "DEBERTZ_PORT": "tcp://10.0.0.1:8080",
    "DEBERTZ_PORT_8080_TCP": "tcp://10.0.0.1:8080",
    "DEBERTZ_DB_PORT_5432_TCP_ADDR": "10.0.0.2",
}
VALUES = {
    "BOT_TOKEN": "123456:token",
    "DATABASE_URL": "postgres://north:it's@db/cards",
    "TELEGRAM_API_URL": "http://api.test",
    "TELEGRAM_PROXY": "socks5://proxy.test",
    "WEBHOOK_URL": "https://example.org/hook",
    "WEBHOOK_SECRET": "abc",
    "DEBERTZ_APP_URL": "https://example.org/app",
    "HOST": "::1",
    "PORT": "81",
    "DEBERTZ_DATA_DIR": "/my data",
    "DEBERTZ_GROUP_CALLS_PER_MINUTE": "5",
    "DEBERTZ_PRIVATE_CALLS_PER_MINUTE": "6",
    "DEBERTZ_EPHEMERAL_BUDGET": "shared",
    "DEBERTZ_ALLOWED_CHATS": "-1, -2",
    "DEBERTZ_PAUSE_SECONDS": "0.5",
    "DEBERTZ_LOG_LEVEL": "debug",
}


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def load_from(text="", variables=None, **options):
        Path(".env").write_bytes(text.encode())
        for name, value in (variables or {}).items():
            monkeypatch.setenv(name, value)
        return load_settings(**options)

    return load_from


def refusal_of(load, *arguments):
    with pytest.raises(SetupError) as refusal:
        load(*arguments)
    assert "hunter2" not in str(refusal.value)
    return str(refusal.value)


@pytest.mark.parametrize(("name", "advice"), NEAR_NAMES)
def test_a_name_that_is_nearly_ours_stops_the_start(load, name, advice):
    in_file = refusal_of(load, f"# Mine\r\n\r\n{name}=hunter2\r\n")
    outside = refusal_of(load, "", {name: "hunter2"})

    assert in_file.startswith(f".env, line 3: {name} is not a setting")
    assert outside.startswith(f"In the environment, {name} is not a setting")
    assert advice in in_file.partition(name)[2]


@pytest.mark.parametrize("name", ["\ufeffBOT_TOKEN", "BOT_TOKEN ", "export BOT_TOKEN", "DEBERTZ_X:hunter2"])
def test_a_name_that_docker_passes_on_as_it_is_written_stops_the_start(load, name):
    assert "stray characters" in refusal_of(load, "", {name: "hunter2"})


@pytest.mark.parametrize(
    "lines",
    [
        "BOT_TOKEN: 1:hunter2",
        "BOT_TOKEN:1:hunter2",
        "BOT_TOKEN:1:hunter2=",
        "BOT_TOKEN 1:hunter2",
        "BOT_TOKEN",
        "DEBERTZ_ALLOWED_CHAT: hunter2",
        "1:hunter2",
        "hunter2",
        "=hunter2",
        "set BOT_TOKEN=1:hunter2",
        '$env:BOT_TOKEN="1:hunter2"',
        "- BOT_TOKEN=1:hunter2",
        "\u200bBOT_TOKEN=1:hunter2",
        '"BOT_TOKEN=1:hunter2"',
        "port=8080",
        "DEBERTZ_ALLOWED_CHAT=",
        'BOT_TOKEN="1:hunter2',
        'DEBERTZ_ALLOWED_CHATS="-1","-2"',
        'OTHER="hunter2\nDEBERTZ_ALLOWED_CHATS=-1\nLAST=a"',
        'OTHER="hunter2\nDEBERTZ_ALLOWED_CHATS=-1\nLAST="a"',
        'OTHER="hunter2\nDEBERTZ_ALLOWED_CHATS="-1"',
        "OTHER='hunter2\nALLOWED_CHATS=-1\n# It is the users'",
        "OTHER=hunter2DEBERTZ_ALLOWED_CHATS=-1",
        "HOST=::1 PORT=8080",
        'DEBERTZ_DATA_DIR="C:\\tables\\hunter2"',
    ],
)
def test_a_line_that_would_lose_a_setting_is_named(load, lines):
    assert refusal_of(load, f"DEBERTZ_LOG_LEVEL=info\n\n{lines}\n").startswith(".env, line 3: ")


def test_of_a_repeated_name_the_last_value_counts(load):
    assert load("PORT=1\nPORT=2").port == 2
    assert load("PORT=\nPORT=1\nPORT='1'\nPORT=\nOTHER=1\nOTHER=2").port == 1


def test_the_usual_ways_to_write_a_line_work(load):
    settings = load("export PORT = 1 # Mine\n  HOST='::1'\rDEBERTZ_DATA_DIR= # None yet\n")
    assert settings == Settings(port=1, host="::1")


def test_other_programs_settings_are_harmless(load):
    lines = [f"{name}={value}" for name, value in OTHER_PROGRAMS.items()]
    lines += ["PASSED_ON", "TZ: UTC", 'FLAGS="-a" "-b"', 'KEY="-----\nabc=\n-----"', "RUN='-e BOT_TOKEN=x'"]
    assert load("\n".join([*lines, "PORT=1"]), OTHER_PROGRAMS | {"host": "x", "port": "x"}) == Settings(
        port=1
    )


def test_a_near_name_beside_the_setting_itself_is_another_program_s(load):
    settings = load("DATABASE_URI=x\nDATABASE_URL=postgres://db/cards", {"DATABASE_URL2": "x"})
    assert settings.database_dsn == "postgres://db/cards"


def test_a_virtual_environment_called_env_is_no_file_of_settings(tmp_path):
    assert load_settings(tmp_path) == Settings()


def test_the_demo_minds_only_slips_in_the_settings_that_it_reads(load):
    assert load("BOT_TOKEN: x\nDEBERTZ_ALLOWED_CHAT=1", only=["DEBERTZ_DATA_DIR"]) == Settings()
    with pytest.raises(SetupError, match="line 1"):
        load("DEBERTZ_DATADIR=/data", only=["DEBERTZ_DATA_DIR"])


@pytest.mark.parametrize("form", ['"{}"', "'{}'", ' "{}"\r', '"{}" # Mine'])
def test_every_setting_may_keep_the_quotes_that_docker_passes_on(load, form):
    assert set(VALUES) == set(SETTING_NAMES)
    settings = load("", {name: form.format(value) for name, value in VALUES.items()})
    assert settings == Settings.model_validate(VALUES)


def test_empty_quotes_count_as_unset(load):
    assert load("PORT=1", {"PORT": '""', "BOT_TOKEN": "''"}) == Settings(port=1)


@pytest.mark.parametrize("value", ['"/hunter2', "'/hunter2\"", "“/hunter2”"])
def test_a_stray_quote_does_not_become_part_of_a_folder_s_name(load, value):
    assert refusal_of(load, "", {"DEBERTZ_DATA_DIR": value}).startswith("DEBERTZ_DATA_DIR has a stray quote")
