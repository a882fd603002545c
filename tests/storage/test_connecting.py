import asyncio
import secrets

import pytest

from bot import database_options
from bot.database_url import DatabaseUrl
from bot.errors import SetupError
from bot.storage import pooler
from bot.storage.backup import backup
from bot.storage.database import open_database
from bot.storage.migrate import migrate
from tests.storage.toy_schema import sql

USUAL_OPTIONS = {
    "Prisma": "schema=public&connection_limit=1&pool_timeout=10&socket_timeout=5&statement_cache_size=0",
    "JDBC": "currentSchema=public&ApplicationName=app&tcpKeepAlive=true&prepareThreshold=0&loginTimeout=9",
    "libpq": "keepalives=1&keepalives_idle=30&client_encoding=auto&sslcompression=0&gssencmode=disable",
    "node-postgres": "uselibpqcompat=true&query_timeout=1000&connectionTimeoutMillis=500&max=5",
    "pgx": "pool_max_conns=4&pool_min_conns=1&default_query_exec_mode=simple_protocol",
    "SQLAlchemy": "prepared_statement_cache_size=0&command_timeout=60&pool_size=5&max_overflow=0",
    "Rails": "pool=5&encoding=unicode&timeout=5000&prepared_statements=false&schema_search_path=public",
    "Neon": "channel_binding=require&options=endpoint%3Dep-one",
    "Supabase": "supa=base-pooler.x&pgbouncer=true&workaround=supabase-pooler.vercel&options=reference%3Dabc",
}


async def test_other_clients_options_connect_and_server_settings_apply(database_url):
    for client, options in USUAL_OPTIONS.items():
        async with open_database(f"{database_url}&{options}&work_mem=7MB", None) as database:
            assert await sql(database, "SHOW work_mem") == [("7MB",)], client


async def test_settings_beside_a_name_for_a_providers_proxy_still_apply(database_url):
    async with open_database(
        f"{database_url}&options=endpoint%3Dep-one%20-c%20work_mem%3D7MB", None
    ) as database:
        assert await sql(database, "SHOW work_mem") == [("7MB",)]


async def test_no_server_setting_is_mistaken_for_a_clients_option(database):
    settable = "SELECT lower(name) FROM pg_settings WHERE context NOT IN ('internal', 'postmaster', 'sighup')"
    settings = {name for (name,) in await sql(database, settable)}
    assert settings & database_options.KNOWN == {"application_name", "client_encoding"}


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("sslmod=require", "refuses the option sslmod"),
        ("work_mem=plenty", "refuses the option work_mem"),
        ("options=-c%20absent%3D1", "refuses the option options.*absent"),
        ("target_session_attrs=standby", "of the kind that target_session_attrs asks for"),
        ("target_session_attrs=best", "target_session_attrs is expected"),
    ],
)
async def test_an_option_that_is_refused_is_named(postgres, option, cause):
    with pytest.raises(SetupError, match=cause):
        await open_database(f"{postgres.cluster.url()}&{option}", None).__aenter__()


async def test_a_lack_of_connections_is_named_wherever_it_is_met(empty_database_url, tmp_path):
    role = f"few_{secrets.token_hex(4)}"
    async with open_database(empty_database_url, None) as database:
        await sql(database, f"CREATE ROLE {role} LOGIN CONNECTION LIMIT 1")
    url = empty_database_url.replace("debertz@", f"{role}@")
    async with open_database(url, None) as only:
        for attempt in (
            open_database(url, None).__aenter__(),
            migrate(only),
            backup(only, tmp_path / "file"),
        ):
            with pytest.raises(SetupError, match="it has too many connections"):
                await attempt


async def test_a_silent_server_is_waited_for_as_long_as_the_address_says():
    async def keep_silent(reader, writer):
        await reader.read()
        writer.close()

    async with await asyncio.start_server(keep_silent, "127.0.0.1", 0) as server, asyncio.timeout(8):
        url = f"postgres://127.0.0.1:{server.sockets[0].getsockname()[1]}/cards?connect_timeout=1"
        with pytest.raises(SetupError, match="no Postgres answers in time"):
            await open_database(url, None).__aenter__()


@pytest.mark.parametrize(
    ("host", "cure"),
    [
        ("ep-one-pooler.example.org", "On Neon, take -pooler out"),
        ("aws-0.pooler.example.org:6543", "from 6543 to 5432"),
        ("db:6432", "5432 in place of 6432"),
    ],
)
def test_the_advice_on_a_pooler_fits_its_address(host, cure):
    assert cure in pooler.advice(DatabaseUrl.parse(f"postgres://{host}/cards"))
