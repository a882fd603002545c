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


@pytest.mark.parametrize(
    ("query", "passed_on"),
    [
        ("sslMode=verify-ca", {"sslmode": "verify-ca"}),
        ("ssl=true&sslmode=verify-full", {"sslmode": "verify-full"}),
        ("sslmode=no-verify&sslrootcert=ca.crt", {"sslmode": "require"}),
        ("sslmode=prefer&sslrootcert=system", {"sslmode": "verify-full", "sslrootcert": "system"}),
        ("targetServerType=primary", {"target_session_attrs": "primary"}),
        ("TimeZone=UTC&my.setting=1&keepalives=1", {"TimeZone": "UTC", "my.setting": "1"}),
        ("options=endpoint%3Dep-one", {"options": "endpoint=ep-one"}),
    ],
)
def test_options_reach_the_driver_in_its_own_words(query, passed_on):
    assert DatabaseUrl.parse(f"postgres://db/cards?{query}").options == passed_on


@pytest.mark.parametrize(
    ("query", "field", "value"),
    [
        ("", "most_connections", None),
        ("connection_limit=1", "most_connections", 1),
        ("connection_limit=0", "most_connections", None),
        ("pool_max_conns=4&pool=5", "most_connections", 4),
        ("maximumPoolSize=3", "most_connections", 3),
        ("connect_timeout=30", "connect_seconds", 30),
        ("schema=Cards", "schema", "Cards"),
        ("currentSchema=Cards,public", "schema", "cards"),
        ('schema_search_path="Cards"', "schema", "Cards"),
        ('schema_search_path="$user",public', "schema", None),
        ("channel_binding=require&gssencmode=prefer", "unmet_options", ("channel_binding",)),
    ],
)
def test_options_that_mean_something_to_the_bot_are_read(query, field, value):
    assert getattr(DatabaseUrl.parse(f"postgres://db/cards?{query}"), field) == value


@pytest.mark.parametrize(
    ("given", "dsn"),
    [
        (
            "jdbc:postgresql://db:5432/cards?user=north@site&password=p@ss",
            "postgresql://north%40site:p%40ss@db:5432/cards?",
        ),
        ("postgres://localhost/cards?host=/cloudsql/a:b", "postgresql:///cards?host=%2Fcloudsql%2Fa%3Ab"),
        ("postgres://db:5433/cards?hostaddr=127.0.0.1", "postgresql:///cards?host=127.0.0.1&port=5433"),
        ("postgres://db/cards?port=5433", "postgresql://db:5433/cards?"),
    ],
)
def test_options_may_name_the_server_and_the_login(given, dsn):
    assert DatabaseUrl.parse(given).dsn == dsn


@pytest.mark.parametrize(
    "query",
    [
        "require_auth=hunter2",
        "sslidentity=hunter2",
        "sslfactory=hunter2",
        "sslaccept=hunter2",
        "connection_limit=hunter2",
        "port=hunter2",
        "hostaddr=hunter2&sslmode=verify-full",
    ],
)
def test_an_option_that_cannot_be_honoured_is_named_without_its_value(query):
    with pytest.raises(ValueError, match=query.partition("=")[0]) as refusal:
        DatabaseUrl.parse(f"postgres://db/cards?{query}")
    assert "hunter2" not in str(refusal.value)
