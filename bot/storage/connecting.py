"""Making a connection to the server that `DATABASE_URL` names, and saying why one cannot be made."""

import socket
import ssl

import asyncpg

from bot.database_url import DatabaseUrl
from bot.storage.catalog import RawConnection

_CONNECT_SECONDS = 10


async def connect(url: DatabaseUrl, application: str, statement_seconds: float | None) -> RawConnection:
    return await asyncpg.connect(
        url.dsn,
        timeout=_CONNECT_SECONDS,
        command_timeout=statement_seconds,
        server_settings={"application_name": application},
    )


def advice(refusal: BaseException | None) -> str:
    match refusal:
        case asyncpg.InvalidAuthorizationSpecificationError():
            return "it refused the login. Check the user, the password and the sslmode in DATABASE_URL"
        case asyncpg.InvalidCatalogNameError():
            return "there is no such database. Create it, or correct its name in DATABASE_URL"
        case asyncpg.PostgresError():
            return f"{refusal.args[0]}. Check the server and DATABASE_URL, then start again"
        case socket.gaierror():
            return "the host is unknown. Check its name in DATABASE_URL"
        case cause if isinstance(cause, ssl.SSLError) or "SSL" in str(cause) or "certificate" in str(cause):
            return "no secure connection could be made. Check sslmode and sslrootcert in DATABASE_URL"
        case _:
            return "no Postgres answers. Start it, correct DATABASE_URL, or unset that for the embedded one"
