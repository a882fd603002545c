"""Making a connection to the server that `DATABASE_URL` names, and saying why one cannot be made."""

import errno
import os
import re
import socket
import ssl
from urllib.parse import urlencode

import asyncpg

from bot import database_options
from bot.database_url import DatabaseUrl
from bot.storage import tls
from bot.storage.catalog import RawConnection, quoted

_CONNECT_SECONDS = 10
# In `options`, this tells Neon's or Supabase's proxy which server is meant. Postgres itself refuses it.
_ROUTING = re.compile(r"(?:^|\s)(?:endpoint|project|reference)=\S+")
_NAME_MISMATCHES = (62, 64)  # OpenSSL's codes for a host's name and for an IP address.
_OUT_OF_DATE = (9, 10)
_NO_SECURITY = "no secure connection could be made"
_HOW_TO_TRUST = (
    "Set sslrootcert in DATABASE_URL to the file of the provider's root certificate, "
    "or to `system` for a public authority"
)


async def connect(url: DatabaseUrl, application: str, statement_seconds: float | None) -> RawConnection:
    connection = await log_in(url, application, statement_seconds)
    if url.schema is not None:
        try:
            # Not a startup parameter, which PgBouncer would refuse or ignore.
            await connection.execute(f"SET search_path = {quoted(url.schema)}", timeout=_CONNECT_SECONDS)
        except BaseException:
            connection.terminate()
            raise
    return connection


async def log_in(url: DatabaseUrl, application: str, statement_seconds: float | None) -> RawConnection:
    """A connection on which no statement has run."""

    async def to(dsn: str) -> RawConnection:
        return await asyncpg.connect(
            dsn,
            ssl=tls.system_context(url),
            timeout=url.connect_seconds or _CONNECT_SECONDS,
            command_timeout=statement_seconds,
            server_settings={"application_name": application},
        )

    try:
        return await to(url.dsn)
    except (asyncpg.PostgresSyntaxError, asyncpg.ProtocolViolationError):
        options = url.options
        rest, found = _ROUTING.subn("", options.pop("options", ""))
        if not found:
            raise
    if rest.strip():
        options["options"] = rest.strip()
    return await to(f"{url.dsn.partition('?')[0]}?{urlencode(options)}")


def advice(refusal: BaseException | None, url: DatabaseUrl | None = None) -> str:
    """The cause and its cure. With the address, it can name the option at fault."""
    if isinstance(refusal, asyncpg.PostgresError):
        return _advice_on_answer(refusal, url)
    if cure := _advice_on_tls(refusal, url):
        return f"{_NO_SECURITY}, since {cure}"
    match refusal:
        case socket.gaierror():
            return "the host is unknown. Check its name in DATABASE_URL"
        case asyncpg.TargetServerAttributeNotMatched():
            return "no server there is of the kind that target_session_attrs asks for. Check DATABASE_URL"
        case ValueError():
            return f"DATABASE_URL cannot be used as it is ({str(refusal).splitlines()[0]}). Correct it"
        case PermissionError():
            return "this user may not connect there. Check the permissions of the socket, and the firewall"
        case TimeoutError():
            return (
                "no Postgres answers in time. Check the address in DATABASE_URL, the firewall, "
                "and that a pooler there has a connection to spare"
            )
        case OSError(errno=errno.ENETUNREACH | errno.EHOSTUNREACH | errno.EADDRNOTAVAIL):
            return (
                "this machine has no route to it. Check the network; "
                "if the host has only an IPv6 address, use the provider's pooler in session mode"
            )
        case _:
            return "no Postgres answers. Start it, correct DATABASE_URL, or unset that for the embedded one"


def _advice_on_answer(refusal: asyncpg.PostgresError, url: DatabaseUrl | None) -> str:
    # PgBouncer gives all its refusals one code, so only their words tell them apart.
    said = str(refusal.args[0])
    if isinstance(refusal, asyncpg.TooManyConnectionsError) or "no more connections allowed" in said:
        return f"it has too many connections ({said}). Close some, or raise the limit"
    if isinstance(refusal, asyncpg.InvalidCatalogNameError) or "no such database" in said:
        return "there is no such database. Create it, or correct its name in DATABASE_URL"
    if isinstance(refusal, asyncpg.InvalidAuthorizationSpecificationError) or "authentication failed" in said:
        return f"it refused the login ({said}). Check the user, the password and the sslmode in DATABASE_URL"
    if isinstance(refusal, asyncpg.ConnectionDoesNotExistError):
        return (
            "it closed the connection without a reason. Check the port in DATABASE_URL, and the server's log"
        )
    for name, value in (url.options if url else {}).items():
        words = [name, *re.findall(r"([\w.]+)=", value)] if name == "options" else [name]
        is_named = any(re.search(rf"(?<![\w.]){re.escape(word)}\b", said, re.IGNORECASE) for word in words)
        if is_named and name not in database_options.DRIVER:
            return f"it refuses the option {name} ({said}). Correct that in DATABASE_URL, or remove it"
    return f"{said}. Check the server and DATABASE_URL, then start again"


def _advice_on_tls(refusal: BaseException | None, url: DatabaseUrl | None) -> str | None:
    files = tls.named_files(url) if url else {}
    if isinstance(refusal, FileNotFoundError | PermissionError | IsADirectoryError | NotADirectoryError):
        for name, path in files.items():
            if not (os.access(path, os.R_OK) and path.is_file()):
                return f"the file {path} is missing or cannot be read. Correct {name} in DATABASE_URL"
    match refusal:
        case ssl.SSLCertVerificationError() if refusal.verify_code in _NAME_MISMATCHES:
            return "the server's certificate is for another host name. Use that name in DATABASE_URL"
        case ssl.SSLCertVerificationError() if refusal.verify_code in _OUT_OF_DATE:
            return f"the server's {refusal.verify_message}. Check this machine's clock, or have it renewed"
        case ssl.SSLCertVerificationError():
            return f"the server's certificate is not trusted ({refusal.verify_message}). {_HOW_TO_TRUST}"
        case ssl.SSLError() if files and ("PEM" in str(refusal) or "[X509" in str(refusal)):
            return f"a file is not the PEM certificate or key that it should be. Check {' and '.join(files)}"
        case ssl.SSLError():
            return f"the handshake failed ({refusal.reason}). Check the ssl options in DATABASE_URL"
        case ValueError() if "root certificate file" in str(refusal):
            return f"there is no root certificate to verify the server with. {_HOW_TO_TRUST}"
        case ConnectionError() if "rejected SSL upgrade" in str(refusal):
            return (
                "the server offers no TLS. Turn that on there, or check the port and sslmode in DATABASE_URL"
            )
        case ConnectionError() if "during SSL exchange" in str(refusal):
            return "the server answered with an error. Check its log"
    return None
