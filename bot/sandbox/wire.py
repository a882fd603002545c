"""The JSON that travels between Telegram and a bot."""

from typing import Any

Json = dict[str, Any]


def present(**fields: Any) -> Json:
    """An object without its empty fields, which Telegram leaves out."""
    return {name: value for name, value in fields.items() if value is not None}


def utf16_length(text: str) -> int:
    """The length in the units that Telegram uses for entities' offsets."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
