"""The part of a connection's TLS that asyncpg lacks: trusting the machine's own authorities."""

import os
import ssl
from pathlib import Path

from bot.database_url import SYSTEM_ROOTS, DatabaseUrl

_FILES = ("sslrootcert", "sslcert", "sslkey", "sslcrl")


def system_context(url: DatabaseUrl) -> ssl.SSLContext | None:
    """None unless the address asks for `sslrootcert=system`, since asyncpg then makes its own."""
    if _option(url, "sslrootcert") != SYSTEM_ROOTS or _option(url, "sslmode") == "disable":
        return None
    context = ssl.create_default_context()
    context.set_alpn_protocols(["postgresql"])
    if certificate := _option(url, "sslcert"):
        context.load_cert_chain(
            certificate, _option(url, "sslkey"), lambda: _option(url, "sslpassword") or ""
        )
    if revoked := _option(url, "sslcrl"):
        context.load_verify_locations(revoked)
        context.verify_flags |= ssl.VERIFY_CRL_CHECK_CHAIN
    if oldest := _option(url, "ssl_min_protocol_version"):
        context.minimum_version = _version(oldest)
    if newest := _option(url, "ssl_max_protocol_version"):
        context.maximum_version = _version(newest)
    return context


def named_files(url: DatabaseUrl) -> dict[str, Path]:
    """The certificates and keys, by option."""
    named = {name: _option(url, name) for name in _FILES}
    return {name: Path(file) for name, file in named.items() if file and file != SYSTEM_ROOTS}


def _option(url: DatabaseUrl, name: str) -> str | None:
    """From the address, or else from libpq's variable, as asyncpg does."""
    return url.options.get(name) or os.environ.get("PG" + name.replace("_", "").upper())


def _version(name: str) -> ssl.TLSVersion:
    try:
        return ssl.TLSVersion[name.replace(".", "_")]
    except KeyError:
        raise ValueError(f"no such TLS version: {name}") from None
