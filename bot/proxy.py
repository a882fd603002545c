"""A proxy's address, and which of the usual variables names the proxy for a server."""

import contextlib
import ipaddress
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Self
from urllib.parse import unquote, urlsplit

from pydantic import SecretStr

# Lower case first, which is the order of curl and of Python.
_VARIABLES_FOR = {
    "https": ("https_proxy", "HTTPS_PROXY", "all_proxy", "ALL_PROXY"),
    "http": ("http_proxy", "HTTP_PROXY", "all_proxy", "ALL_PROXY"),
}
_EXCEPTIONS = ("no_proxy", "NO_PROXY")
USUAL_VARIABLES = frozenset((*_VARIABLES_FOR["https"], *_VARIABLES_FOR["http"], *_EXCEPTIONS))

_KINDS: Mapping[str, Literal["http", "socks5"]] = {
    "http": "http",
    "socks5": "socks5",
    "socks5h": "socks5",
    "socks": "socks5",
}
_DEFAULT_PORTS = {"http": 80, "https": 443, "socks5": 1080}
_SCHEME = r"(?P<scheme>[A-Za-z0-9]+)://"
# The login runs to the last @, so that a password needs no escapes for / ? # : and @.
_LOGIN = r"(?:(?P<user>[^:]*)(?::(?P<password>.*))?@)?"
_SERVER = r"(?P<host>[\w.-]+|\[[0-9A-Fa-f:.]+\])(?::(?P<port>[0-9]{1,5}))?/?"
_LONGEST_LOGIN = 255


@dataclass(frozen=True, slots=True)
class Proxy:
    kind: Literal["http", "socks5"]
    host: str
    port: int
    user: str = field(repr=False)
    password: str = field(repr=False)
    variable: str
    """The setting that named it."""

    @classmethod
    def parse(cls, address: str, variable: str) -> Self:
        """Raises a `ValueError` that quotes no part of the address."""
        scheme = re.match(_SCHEME, address)
        if not scheme or (kind := _KINDS.get(scheme["scheme"].lower())) is None:
            raise ValueError("must begin with http:// or socks5:// (an MTProto proxy carries no bot's calls)")
        parts = re.fullmatch(_SCHEME + _LOGIN + _SERVER, address)
        if not parts or not 0 < (port := int(parts["port"] or _DEFAULT_PORTS[kind])) <= 65535:
            raise ValueError(f"must be like {kind}://host:port or {kind}://user:password@host:port")
        user, password = unquote(parts["user"] or ""), unquote(parts["password"] or "")
        if not (user + password).isascii() or max(len(user), len(password)) > _LONGEST_LOGIN:
            raise ValueError(
                f"must have a user and a password of at most {_LONGEST_LOGIN} Latin letters, digits and "
                "signs, with %25 for a % sign"
            )
        return cls(kind, parts["host"].strip("[]"), port, user, password, variable)

    def __str__(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"{self.kind}://{host}:{self.port} (from {self.variable})"


class NamedProxy(NamedTuple):
    """An address that nobody has checked yet."""

    variable: str
    address: SecretStr

    @property
    def secrets(self) -> list[str]:
        address = self.address.get_secret_value()
        login = re.match(f"(?:{_SCHEME})?{_LOGIN}", address)
        password = login and login["password"]
        return [password, unquote(password)] if password else []


def usual_proxy(variables: Mapping[str, str], url: str) -> NamedProxy | None:
    """The proxy that other programs would take to `url`."""
    server = urlsplit(url)
    exceptions = next((variables[name] for name in _EXCEPTIONS if name in variables), "")
    host, port = server.hostname or "", server.port or _DEFAULT_PORTS[server.scheme]
    if any(_covers(entry, host, port) for entry in re.findall(r"[^\s,;]+", exceptions.lower())):
        return None
    for name in _VARIABLES_FOR[server.scheme]:
        if address := variables.get(name):
            return NamedProxy(name, SecretStr(address if re.match(_SCHEME, address) else f"http://{address}"))
    return None


def _covers(entry: str, host: str, port: int) -> bool:
    """urllib's own check knows no networks, no `*.name`, and no `*` among other entries."""
    with contextlib.suppress(ValueError):
        return ipaddress.ip_address(host) in ipaddress.ip_network(entry, strict=False)
    domain = entry.removesuffix(f":{port}").lstrip("*.").strip("[]")
    return entry == "*" or f".{host}".endswith(f".{domain}")
