import pytest

from bot.database_url import DatabaseUrl


@pytest.mark.parametrize(
    ("given", "dsn"),
    [
        ("postgres://north:pw@db:5432/cards", "postgresql://north:pw@db:5432/cards?"),
        ("postgresql+asyncpg://db/cards?ssl=true", "postgresql://db/cards?sslmode=require"),
        (
            "postgresql://north@db/cards?sslmode=require&channel_binding=require",
            "postgresql://north@db/cards?sslmode=require",
        ),
        ("postgresql://[::1]:5433,db/cards", "postgresql://[::1]:5433,db/cards?"),
        (
            "postgresql:///cards?host=/run/db&user=north&password=pw",
            "postgresql://north:pw@/cards?host=%2Frun%2Fdb",
        ),
    ],
)
def test_the_forms_that_hosts_hand_out_are_understood(given, dsn):
    assert DatabaseUrl.parse(given).dsn == dsn


@pytest.mark.parametrize("written", ["p@ss/w#r?d:", "p%40ss%2Fw%23r%3Fd%3A"])
def test_a_password_is_read_whole_escaped_or_not(written):
    url = DatabaseUrl.parse(f"postgres://north:{written}@db/cards")
    assert (url.password, url.location) == ("p@ss/w#r?d:", "db/cards")
    assert repr(url) == "DatabaseUrl(location='db/cards')"
