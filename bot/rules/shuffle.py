"""A shuffle that players can check: everything follows from the match's secret seed."""

import hashlib
import hmac

from bot.rules.cards import PACK
from bot.rules.layout import Layout
from bot.rules.options import Mode

SEED_BYTES = 32


def seed_hash(seed: bytes) -> str:
    """What the table is shown before the first card, so that the seed cannot be changed later."""
    return hashlib.sha256(seed).hexdigest()


def first_dealer(seed: bytes, mode: Mode) -> int:
    return int.from_bytes(_digest(seed, "dealer")) % mode.seats


def shuffled_layout(seed: bytes, deal_number: int, mode: Mode, dealer: int) -> Layout:
    """Deals count from 1. The pack is sorted by the HMAC of texts such as `1:TH`."""
    pack = sorted(PACK, key=lambda card: _digest(seed, f"{deal_number}:{card!r}"))
    return Layout.from_pack(pack, mode, dealer)


def _digest(seed: bytes, message: str) -> bytes:
    return hmac.digest(seed, message.encode(), "sha256")
