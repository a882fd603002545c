"""Tells a slip in a setting's name from another program's setting."""

import difflib
import re
import unicodedata
from collections.abc import Collection

_PREFIX = "DEBERTZ"
_LATIN_TWINS = str.maketrans("АВЕКМНОРСТУХІЅ0", "ABEKMHOPCTYXISO")
_COMMON_WITHOUT_PREFIX = ("DEBERTZ_APP_URL", "DEBERTZ_DATA_DIR", "DEBERTZ_LOG_LEVEL")
_OTHER_WORDINGS = {
    "DEBERTZ_ALLOWED_CHATS": ("ALLOWED_CHAT_IDS",),
    "TELEGRAM_PROXY": ("TELEGRAM_PROXY_URL",),
}
# Kubernetes sets these for every service whose name begins with "debertz".
_OF_A_SERVICE = re.compile(
    r"\w+_(SERVICE_(HOST|PORT\w*)=|PORT_\d+_(TCP|UDP|SCTP)\w*=|PORT=(tcp|udp|sctp)://)"
)


def claims_to_be_ours(name: str, value: str) -> bool:
    """Whether it has our prefix, however that is spelt."""
    first = next(iter(_words(name)), "")
    has_prefix = first.startswith(_PREFIX) or _within_one_slip(first, _PREFIX) or "ДЕБЕРЦ" in name.upper()
    return has_prefix and not _OF_A_SERVICE.match(f"{name}={value}")


def closest_setting(name: str, settings: Collection[str]) -> str | None:
    """The best guess for a name that has our prefix."""
    by_stem = {setting.removeprefix(f"{_PREFIX}_"): setting for setting in settings}
    guesses = difflib.get_close_matches("_".join(_words(name))[len(_PREFIX) :], by_stem, n=1)
    return by_stem[guesses[0]] if guesses else None


def resembled_setting(name: str, settings: Collection[str]) -> str | None:
    """The setting that a name without our prefix is all but equal to."""
    words = _words(name)
    for setting in settings:
        stem = setting if setting in _COMMON_WITHOUT_PREFIX else setting.removeprefix(f"{_PREFIX}_")
        if any(_resembles(words, known.split("_")) for known in (stem, *_OTHER_WORDINGS.get(setting, ()))):
            return setting
    return None


def _words(name: str) -> list[str]:
    plain = unicodedata.normalize("NFKC", name).upper().translate(_LATIN_TWINS)
    return re.findall(r"[^\W_]+", re.sub(r"^\s*(EXPORT|SET)\s+", "", plain))


def _resembles(words: list[str], known: list[str]) -> bool:
    if len(known) == 1:
        # One letter away from HOST and PORT are HOSTS, PORTS and POST, so only a swap counts.
        return (
            len(words) == 1 and sorted(words[0]) == sorted(known[0]) and _within_one_slip(words[0], known[0])
        )
    word_by_word = len(words) == len(known) and all(map(_within_one_slip, words, known))
    return word_by_word or _within_one_slip("".join(words), "".join(known))


def _within_one_slip(typed: str, meant: str) -> bool:
    """A letter added, dropped or changed, or two swapped. difflib's ratio would take in DATABASE_USER."""
    while typed and meant and typed[0] == meant[0]:
        typed, meant = typed[1:], meant[1:]
    while typed and meant and typed[-1] == meant[-1]:
        typed, meant = typed[:-1], meant[:-1]
    return max(len(typed), len(meant)) <= 1 or (len(typed) == 2 and typed == meant[::-1])
