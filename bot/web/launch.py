"""Checking the launch data that Telegram signs. It is as good as a password, so no error may quote it."""

import hmac
from datetime import datetime, timedelta
from typing import NamedTuple
from urllib.parse import parse_qsl

from pydantic import BaseModel, Field, ValidationError

from bot.views.app import Farewell, TurnedAway
from bot.views.people import Account, language_for

LIFE = timedelta(hours=48)
"""A reload uses the same data again, and some clients open the app with data that is a day old."""
_AHEAD = timedelta(hours=1)
"""The host's clock may be behind Telegram's."""


class Launch(NamedTuple):
    account: Account
    start_param: str | None


class _User(BaseModel):
    id: int = Field(gt=0, lt=2**63)
    first_name: str = ""
    last_name: str = ""
    language_code: str | None = None


def check(data: str, token: str, now: datetime) -> Launch:
    """Raises `TurnedAway`."""
    pairs = parse_qsl(data, keep_blank_values=True)
    signed = "\n".join(f"{name}={value}" for name, value in sorted(pairs) if name != "hash")
    secret = hmac.digest(b"WebAppData", token.encode(), "sha256")
    expected = hmac.digest(secret, signed.encode(errors="replace"), "sha256").hex()
    fields = dict(pairs)
    is_signed = hmac.compare_digest(fields.get("hash", "").encode(errors="replace"), expected.encode())
    user, date = _user(fields), fields.get("auth_date", "")
    if not is_signed or len(fields) != len(pairs) or user is None or not date.isdecimal():
        raise TurnedAway(Farewell.LAUNCH)
    if not (now - LIFE).timestamp() <= int(date) <= (now + _AHEAD).timestamp():
        raise TurnedAway(Farewell.EXPIRED)
    name = f"{user.first_name} {user.last_name}".strip().replace("\0", "")
    return Launch(Account(user.id, name, user.language_code), fields.get("start_param") or None)


def claimed_language(data: str) -> str:
    """Unchecked, and so fit only for the words of a refusal."""
    user = _user(dict(parse_qsl(data)))
    return language_for(user.language_code if user else None)


def _user(fields: dict[str, str]) -> _User | None:
    try:
        return _User.model_validate_json(fields.get("user", ""))
    except ValidationError:
        return None
