"""The launch data that Telegram signs for a Mini App."""

import hmac
import json
from datetime import datetime
from urllib.parse import quote, urlencode

from bot.sandbox.wire import Json, present


def sign_launch(token: str, user: Json, at: datetime, start_param: str | None) -> str:
    """As a query string. The `signature` for third parties is left out, since only Telegram can make it."""
    profile = {name: value for name, value in user.items() if name != "is_bot"}
    fields = present(
        user=json.dumps(profile, ensure_ascii=False, separators=(",", ":")),
        start_param=start_param,
        auth_date=int(at.timestamp()),
    )
    signed = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
    secret = hmac.digest(b"WebAppData", token.encode(), "sha256")
    return urlencode(fields | {"hash": hmac.digest(secret, signed.encode(), "sha256").hex()}, quote_via=quote)
