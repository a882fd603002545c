"""Reads a Postgres address in the forms that hosts hand out."""

import re
from dataclasses import dataclass, field
from typing import Self
from urllib.parse import parse_qsl, quote, unquote, urlencode

# The password runs to the last @, so one pasted without escaping is never mistaken for the host and printed.
_URL = re.compile(
    r"postgres(?:ql)?(?:\+\w+)?://"
    r"(?:(?P<user>[^:/]*)(?::(?P<password>.*))?@)?"
    r"(?P<hosts>[^/?@\s]*)(?:/(?P<name>[^?@]*))?(?:\?(?P<query>.*))?",
    re.IGNORECASE,
)
_HOST = re.compile(r"(?:\[[^\]]+\]|[^:\[\]]*)(?::(?P<port>[0-9]{1,5}))?")
_SSL_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")
# Options of other clients, which asyncpg would pass on to a server that refuses them.
_FOREIGN_OPTIONS = ("channel_binding", "connect_timeout", "gssencmode", "pgbouncer", "supa")
_EXPECTED = "must look like postgresql://user:password@host:5432/database"


@dataclass(frozen=True)
class DatabaseUrl:
    dsn: str = field(repr=False)
    """The address as asyncpg takes it."""
    password: str = field(repr=False)
    location: str
    """The host and the database, safe to print."""

    @classmethod
    def parse(cls, text: str) -> Self:
        """Raises a ValueError that quotes nothing of the text."""
        url = _URL.fullmatch(text.strip())
        if url is None or not all(_is_host(host) for host in url["hosts"].split(",")):
            raise ValueError(_EXPECTED)
        options = _read_options(url["query"] or "")
        user = unquote(url["user"] or options.pop("user", ""))
        password = unquote(url["password"] or "") or options.get("password", "")
        options.pop("password", None)
        login = quote(user, safe="") + (f":{quote(password, safe='')}" if password else "")
        name = url["name"] or ""
        dsn = f"postgresql://{login}{'@' if login else ''}{url['hosts']}/{name}?{urlencode(options)}"
        return cls(dsn, password, f"{url['hosts'] or options.get('host', 'localhost')}/{name}")


def _is_host(text: str) -> bool:
    host = _HOST.fullmatch(text)
    return host is not None and int(host["port"] or 0) <= 65535


def _read_options(query: str) -> dict[str, str]:
    options = {name: value for name, value in parse_qsl(query) if name not in _FOREIGN_OPTIONS}
    if ssl := options.pop("ssl", None):
        options.setdefault("sslmode", {"true": "require", "false": "disable"}.get(ssl.lower(), ssl))
    if options.get("sslmode", "prefer") not in _SSL_MODES:
        raise ValueError(f"must have an sslmode that is one of {', '.join(_SSL_MODES)}")
    return options
