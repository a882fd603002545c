"""The key that opens a table in the app. It follows from the seed, so it outlives a change of token."""

import hmac

from bot.match.table import Table


def key_of(table: Table) -> str:
    return f"t{table.id}_{hmac.digest(table.seed, b'app key', 'sha256')[:12].hex()}"


def opens(key: str, table: Table) -> bool:
    return hmac.compare_digest(key, key_of(table))
