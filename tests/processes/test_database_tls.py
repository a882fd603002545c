import asyncpg
import pytest

from bot.errors import SetupError
from bot.storage.database import open_database
from tests.storage.toy_schema import sql
from tests.support.servers import pgbouncer, tls_postgres

IS_ENCRYPTED = "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"


@pytest.fixture(scope="module")
def server():
    with tls_postgres() as running:
        yield running


@pytest.fixture
def address(server, monkeypatch, tmp_path):
    """Makes addresses on a machine that trusts one authority. `{}` in a query is the server's folder."""
    port, folder = server
    monkeypatch.setenv("HOME", str(tmp_path))

    def make(query, *, trusted="ca", host="127.0.0.1", prefix="", user="debertz"):
        monkeypatch.setenv("SSL_CERT_FILE", str(folder / f"{trusted}.crt"))
        return f"{prefix}postgresql://{user}@{host}:{port}/postgres?{query.replace('{}', str(folder))}"

    return make


async def answer(url, query=IS_ENCRYPTED):
    async with open_database(url, None) as database:
        return await sql(database, query)


VERIFYING = [
    ("", "sslmode=verify-full&sslrootcert=system"),
    ("", "sslrootcert=system"),
    ("", "sslmode=require&sslrootcert=system"),
    ("", "sslmode=require&sslaccept=strict"),
    ("jdbc:", "ssl=true"),
    ("jdbc:", "sslmode=verify-full&sslfactory=org.postgresql.ssl.DefaultJavaSSLFactory"),
]


@pytest.mark.parametrize(("prefix", "query"), VERIFYING)
async def test_the_machines_authorities_verify_the_server_and_its_name(address, prefix, query):
    assert await answer(address(query, prefix=prefix)) == [(True,)]
    with pytest.raises(SetupError, match="certificate is not trusted"):
        await answer(address(query, prefix=prefix, trusted="other-ca"))
    with pytest.raises(SetupError, match="for another host name"):
        await answer(address(query, prefix=prefix, host="localhost"))


@pytest.mark.parametrize(
    "query",
    [
        "sslmode=require",
        "sslmode=no-verify",
        "sslmode=require&sslaccept=accept_invalid_certs",
        "sslmode=verify-full&sslrootcert={}/ca.crt",
        "sslaccept=strict&sslcert={}/ca.crt",
    ],
)
async def test_other_addresses_need_none_of_the_machines_authorities(address, query):
    assert await answer(address(query, trusted="other-ca")) == [(True,)]


async def test_a_client_certificate_goes_with_the_machines_authorities(address):
    connection = await asyncpg.connect(address("sslmode=require"))
    await connection.execute("CREATE ROLE carded LOGIN")
    await connection.close()
    with_card = address("sslrootcert=system&sslcert={}/carded.crt&sslkey={}/carded.key", user="carded")
    assert await answer(with_card, "SELECT current_user") == [("carded",)]
    with pytest.raises(SetupError, match="requires a valid client certificate"):
        await answer(address("sslrootcert=system", user="carded"))


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("sslmode=verify-full&sslrootcert={}/absent.crt", r"absent\.crt is missing.*Correct sslrootcert"),
        ("sslmode=verify-full&sslrootcert={}", "cannot be read. Correct sslrootcert"),
        ("sslmode=verify-full&sslrootcert={}/data/PG_VERSION", "not the PEM certificate.*sslrootcert"),
        ("sslmode=verify-ca&sslrootcert={}/other-ca.crt", "certificate is not trusted"),
        ("sslmode=verify-full", "there is no root certificate"),
        ("sslrootcert=system&sslcert={}/carded.crt&sslkey={}/absent.key", "Correct sslkey"),
        ("sslrootcert=system&ssl_min_protocol_version=TLSv9", "no such TLS version"),
        ("sslmode=disable", "refused the login.*no encryption"),
    ],
)
async def test_a_failure_names_its_cause(address, query, cause):
    with pytest.raises(SetupError, match=cause):
        await answer(address(query))


@pytest.mark.parametrize("query", ["sslrootcert=system", "sslmode=no-verify", "requiressl=1", "ssl=1"])
async def test_a_server_without_tls_is_never_used_in_plain_text(postgres, database_url, query):
    with pgbouncer(postgres, database_url) as url, pytest.raises(SetupError, match="offers no TLS"):
        await answer(f"{url}?{query}")
