"""What the app's frames share."""

import html
import re
from datetime import datetime
from functools import lru_cache
from typing import Any

from bot.screens.names import COMPUTER
from bot.views.app import Act

Json = dict[str, Any]

_MARKUP = re.compile(r"<[^>]*>")


@lru_cache(maxsize=1024)
def unmarked(text: str) -> str:
    """A chat's wording as plain text. A name in it was escaped, so it comes out as it went in."""
    return html.unescape(_MARKUP.sub("", text)).removeprefix("👉 ")


def bare(name: str) -> str:
    """At a seat, the page marks a computer in its own way."""
    return name.removeprefix(f"{COMPUTER} ")


def millis(moment: datetime) -> int:
    return round(moment.timestamp() * 1000)


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves a card's rank alone."""
    return text[:1].upper() + text[1:]


def action(act: Act, label: str, style: str | None = None, confirm: str | None = None) -> Json:
    return {"act": act, "label": label, "style": style, "confirm": confirm}
