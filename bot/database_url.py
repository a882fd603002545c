"""Reads a Postgres address in the forms that hosts hand out."""

import re
from dataclasses import dataclass, field
from typing import Self
from urllib.parse import parse_qsl, quote, unquote, urlencode

from bot import database_options as known

_SCHEME = r"(?P<jdbc>jdbc:)?postgres(?:ql)?(?:\+\w+)?://"
# The password runs to the last @, so one pasted without escaping is never mistaken for the host and printed.
_URL = re.compile(
    _SCHEME + r"(?:(?P<user>[^:/]*)(?::(?P<password>.*))?@)?"
    r"(?P<hosts>[^/?@\s]*)(?:/(?P<name>[^?@]*))?(?:\?(?P<query>.*))?",
    re.IGNORECASE,
)
# JDBC's form has the login among the options, where an @ ends nothing.
_URL_WITH_LOGIN_LAST = re.compile(
    _SCHEME + r"(?P<user>)(?P<password>)"
    r"(?P<hosts>[^/?@\s]*)/(?P<name>[^?@]*)\?(?P<query>(?:[^@]*&)?(?:user|password)=.*)",
    re.IGNORECASE,
)
_HOST = re.compile(r"(?P<name>\[[^\]]+\]|[^:\[\]]*)(?::(?P<port>[0-9]{1,5}))?")
_SSL_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")
_SSL_SWITCH = {"true": "require", "1": "require", "false": "disable", "0": "disable"}
_EXPECTED = "must look like postgresql://user:password@host:5432/database"

SYSTEM_ROOTS = "system"
"""As `sslrootcert`, the authorities that the machine trusts."""


@dataclass(frozen=True)
class DatabaseUrl:
    dsn: str = field(repr=False)
    """The address as asyncpg takes it."""
    password: str = field(repr=False)
    location: str
    """The host and the database, safe to print."""
    most_connections: int | None = field(default=None, repr=False)
    """The size of pool that the address asks for, as with `connection_limit`."""
    schema: str | None = field(default=None, repr=False)
    """Where the bot's tables go, if the address says."""
    connect_seconds: int | None = field(default=None, repr=False)
    unmet_options: tuple[str, ...] = field(default=(), repr=False)
    """Safeguards that the address requires and the bot goes without."""

    @classmethod
    def parse(cls, text: str) -> Self:
        """Raises a ValueError that quotes nothing of the text."""
        url = _URL_WITH_LOGIN_LAST.fullmatch(text.strip()) or _URL.fullmatch(text.strip())
        if url is None or not all(_is_host(host) for host in url["hosts"].split(",")):
            raise ValueError(_EXPECTED)
        options = {
            name.lower() if name.lower() in known.KNOWN else name: value
            for name, value in parse_qsl(url["query"] or "")
        }
        _settle_tls(options, is_jdbc=bool(url["jdbc"]))
        hosts = _settle_hosts(url["hosts"], options)
        user = unquote(url["user"] or options.pop("user", "")) or options.get("username", "")
        password = unquote(url["password"] or "") or options.get("password", "")
        options.pop("password", None)
        login = quote(user, safe="") + (f":{quote(password, safe='')}" if password else "")
        name = url["name"] or ""
        passed = {
            key: value for key, value in options.items() if key in known.DRIVER or key not in known.KNOWN
        }
        return cls(
            f"postgresql://{login}{'@' if login else ''}{hosts}/{name}?{urlencode(passed)}",
            password,
            f"{hosts or options.get('host', 'localhost')}/{name}",
            most_connections=_least(options, known.POOL_SIZES),
            schema=_schema(options),
            connect_seconds=_least(options, known.CONNECT_SECONDS),
            unmet_options=tuple(key for key in known.UNMET_IF_REQUIRED if options.get(key) == "require"),
        )

    @property
    def options(self) -> dict[str, str]:
        """What `dsn` passes on to asyncpg and the server."""
        return dict(parse_qsl(self.dsn.partition("?")[2]))


def _is_host(text: str) -> bool:
    host = _HOST.fullmatch(text)
    return host is not None and int(host["port"] or 0) <= 65535


def _settle_tls(options: dict[str, str], *, is_jdbc: bool) -> None:
    """Says in libpq's words what any client's options ask for, and never asks for less."""
    for name in known.UNSUPPORTED_SAFEGUARDS:
        if name in options:
            raise ValueError(f"has {name}, a safeguard that the bot cannot apply. Remove it")
    switch = options.get("ssl", "").lower()
    factory = options.get("sslfactory", "").rpartition(".")[2]
    if factory not in ("", "NonValidatingFactory", "DefaultJavaSSLFactory", "LibPQFactory"):
        raise ValueError("has an sslfactory that the bot cannot apply. Use sslmode and sslrootcert instead")
    if options.get("sslaccept", "strict") not in ("strict", "accept_invalid_certs"):
        raise ValueError("must have an sslaccept that is strict or accept_invalid_certs")
    if "sslaccept" in options and "sslcert" in options and "sslkey" not in options:
        # Prisma's name for the root certificate.
        options.setdefault("sslrootcert", options.pop("sslcert"))

    jdbc_verifies = is_jdbc and switch == "true" and factory != "NonValidatingFactory"
    prisma_verifies = options.get("sslaccept") == "strict" and options.get("sslmode") != "disable"
    if prisma_verifies or (jdbc_verifies and "sslmode" not in options):
        options["sslmode"] = "verify-full"
        options.setdefault("sslrootcert", SYSTEM_ROOTS)
    if options.get("requiressl") == "1":
        options.setdefault("sslmode", "require")
    if switch:
        options.setdefault("sslmode", _SSL_SWITCH.get(switch, switch))
    if factory == "DefaultJavaSSLFactory" and options.get("sslmode", "").startswith("verify"):
        options.setdefault("sslrootcert", SYSTEM_ROOTS)
    if options.get("sslmode") == "no-verify":
        options["sslmode"] = "require"
        options.pop("sslrootcert", None)
    if options.get("sslmode", "prefer") not in _SSL_MODES:
        raise ValueError(f"must have an sslmode that is one of {', '.join(_SSL_MODES)}")
    if options.get("sslrootcert") == SYSTEM_ROOTS and options.get("sslmode") != "disable":
        # Anyone can get a certificate from a public authority, so only the name in it proves anything.
        options["sslmode"] = "verify-full"


def _settle_hosts(hosts: str, options: dict[str, str]) -> str:
    """Lets options choose the server, as other clients do. asyncpg ignores them beside a host's name."""
    if options.get("targetservertype", "").lower() in ("primary", "master"):
        options.setdefault("target_session_attrs", "primary")
    if "hostaddr" in options and options.get("sslmode") == "verify-full":
        raise ValueError("has hostaddr, with which the bot cannot verify the host's name. Remove it")
    if place := options.get("hostaddr") or options.get("socket"):
        options["host"] = f"[{place}]" if ":" in place and not place.startswith("/") else place
    host = _HOST.fullmatch(hosts)
    if not hosts or host is None or "," in hosts:
        return hosts
    if place or options.get("host", "").startswith("/"):
        if host["port"]:
            options.setdefault("port", host["port"])
        return ""
    if "port" in options and not host["port"]:
        hosts += f":{options.pop('port')}"
        if not _is_host(hosts):
            raise ValueError("must have a port that is a number up to 65535")
    return hosts


def _least(options: dict[str, str], names: tuple[str, ...]) -> int | None:
    """The tightest of the limits given. Clients take 0 or less for none."""
    limits = []
    for name in names:
        if not re.fullmatch(r"-?[0-9]{1,9}", value := options.get(name, "0").strip()):
            raise ValueError(f"must have a whole number for {name}")
        limits.append(int(value))
    return min((limit for limit in limits if limit > 0), default=None)


def _schema(options: dict[str, str]) -> str | None:
    if "schema" in options:
        return options["schema"]
    # These two hold a search path in SQL's spelling, and tables go to its first schema.
    first = (options.get("currentschema") or options.get("schema_search_path", "")).split(",")[0].strip()
    name = first[1:-1] if first.startswith('"') else first.lower()
    return None if name in ("", "$user") else name
