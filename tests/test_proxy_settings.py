import io
import logging

import pytest

from bot.config import Settings, load_settings
from bot.errors import SetupError
from bot.logs import configure_logging
from bot.proxy import Proxy
from tests.test_logs import capture  # noqa: F401

ONE, OTHER = "http://one.test:1", "socks5://other.test:2"


@pytest.fixture
def load(tmp_path, monkeypatch):
    def load_with(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        return load_settings(tmp_path / ".env")

    return load_with


@pytest.mark.parametrize(
    ("address", "parts"),
    [
        ("http://proxy.test", ("http", "proxy.test", 80, "", "")),
        ("SOCKS5://proxy.test/", ("socks5", "proxy.test", 1080, "", "")),
        ("socks5h://north:a%40b%2541@[::1]:9050", ("socks5", "::1", 9050, "north", "a@b%41")),
        ("http://north:1/p@s s:#?[%@proxy.test:3128", ("http", "proxy.test", 3128, "north", "1/p@s s:#?[%")),
        ("http://me@mail.test:word@proxy.test:3128", ("http", "proxy.test", 3128, "me@mail.test", "word")),
    ],
)
def test_an_address_is_read_with_or_without_escapes(load, address, parts):
    assert load(TELEGRAM_PROXY=address).usable_proxy() == Proxy(*parts, "TELEGRAM_PROXY")


@pytest.mark.parametrize(
    ("variables", "chosen"),
    [
        ({}, None),
        ({"HTTPS_PROXY": ONE}, "HTTPS_PROXY"),
        ({"HTTPS_PROXY": "one.test:1"}, "HTTPS_PROXY"),
        ({"HTTPS_PROXY": f'"{ONE}"'}, "HTTPS_PROXY"),
        ({"https_proxy": ONE, "HTTPS_PROXY": OTHER}, "https_proxy"),
        ({"HTTPS_PROXY": ONE, "all_proxy": "socks4://unusable"}, "HTTPS_PROXY"),
        ({"HTTPS_PROXY": "", "ALL_PROXY": ONE}, "ALL_PROXY"),
        ({"HTTP_PROXY": ONE}, None),
        ({"HTTP_PROXY": ONE, "HTTPS_PROXY": OTHER, "TELEGRAM_API_URL": "http://api.test"}, "HTTP_PROXY"),
        ({"TELEGRAM_PROXY": ONE, "HTTPS_PROXY": "socks4://unusable", "NO_PROXY": "*"}, "TELEGRAM_PROXY"),
        ({"TELEGRAM_PROXY": "None", "HTTPS_PROXY": ONE}, None),
        ({"HTTPS_PROXY": "socks4://unusable", "NO_PROXY": "localhost, telegram.org"}, None),
        ({"HTTPS_PROXY": ONE, "no_proxy": ".Telegram.org"}, None),
        ({"HTTPS_PROXY": ONE, "NO_PROXY": "*.telegram.org:443"}, None),
        ({"HTTPS_PROXY": ONE, "NO_PROXY": "a.test,*"}, None),
        ({"HTTPS_PROXY": ONE, "NO_PROXY": "gram.org,telegram.org:80,10.0.0.0/8,."}, "HTTPS_PROXY"),
        ({"ALL_PROXY": ONE, "NO_PROXY": "10.0.0.0/8", "TELEGRAM_API_URL": "http://10.1.2.3:8081"}, None),
        ({"TELEGRAM_PROXY": ONE, "TELEGRAM_API_URL": "http://localhost:8081"}, None),
        ({"TELEGRAM_PROXY": ONE, "TELEGRAM_API_URL": "http://[::1]:8081"}, None),
        ({"ALL_PROXY": "socks4://unusable", "TELEGRAM_API_URL": "http://127.0.0.2:8081"}, None),
    ],
    ids=str,
)
def test_the_proxy_is_the_one_that_other_programs_would_take(load, variables, chosen):
    assert load(**variables).usable_proxy() == (chosen and Proxy("http", "one.test", 1, "", "", chosen))


def test_a_usual_variable_counts_in_the_file_too(load, tmp_path):
    (tmp_path / ".env").write_text(f"HTTPS_PROXY={ONE}")
    assert str(load().usable_proxy()) == f"{ONE} (from HTTPS_PROXY)"


def test_settings_built_by_hand_and_the_demo_s_take_no_proxy(load, tmp_path):
    load(HTTPS_PROXY=ONE, TELEGRAM_PROXY=OTHER)
    assert Settings().usable_proxy() is None
    assert load_settings(tmp_path / ".env", only=["DEBERTZ_DATA_DIR"]).usable_proxy() is None


@pytest.mark.parametrize("name", ["TELEGRAM_PROXY", "HTTPS_PROXY"])
@pytest.mark.parametrize(
    "address",
    [
        "socks4://north:hunter2@proxy.test:1080",
        "https://t.me/proxy?server=proxy.test&secret=hunter2",
        "http://north:hunter2",
        "http://north:hunter2@proxy.test:70000",
        "socks5://proxy.test:1080:north:hunter2",
        "socks5://north:hunter2ж@proxy.test",
    ],
)
def test_an_unusable_address_is_named_and_never_quoted(load, name, address):
    with pytest.raises(SetupError, match=f"^{name} must") as refusal:
        load(**{name: address}).usable_proxy()
    assert "hunter2" not in str(refusal.value)


def test_an_unusable_usual_variable_stops_no_command_that_stays_off_telegram(load):
    assert load(HTTPS_PROXY="socks4://unusable", PORT="1").port == 1


@pytest.mark.parametrize("name", ["TELEGRAM_PROXY", "HTTPS_PROXY"])
@pytest.mark.parametrize("password", ["hunter2", "hunter2/#@?:", "hunter2%2F"])
def test_the_password_is_in_no_repr_and_no_log(load, capture, name, password):  # noqa: F811
    address = f"http://north:{password}@proxy.test:3128"
    settings, log = load(**{name: address}), capture(io.StringIO())
    proxy = settings.usable_proxy()
    configure_logging(settings, log)

    logging.getLogger("library").error("tried %s with %s", address, proxy.password)

    assert "proxy.test:3128" in log.getvalue()
    assert "hunter2" not in f"{log.getvalue()} {settings!r} {settings.model_dump()} {proxy!r} {proxy}"
