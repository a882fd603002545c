"""The variables in `.env` and in the environment, and the slips that would lose a setting unnoticed.

No complaint quotes a value, or a line that cannot be read: either may be a secret.
"""

import os
import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from bot import near_names
from bot.env_file import Statement, read_statements

_NAME = re.compile(r"[^\W\d][\w.-]*")
_BEGINS_A_SETTING = re.compile(rf"\s*(?:(?:export|set)\s+)?({_NAME.pattern})\s*[=:]")
# Besides NAME=value, Compose takes NAME: value, and a bare NAME that it passes on.
_FIT_FOR_OTHERS = re.compile(rf"(?:export\s+)?({_NAME.pattern}(?=\s*=)|[A-Z][A-Z0-9_]*(?=:\s|$))")
_QUOTED = re.compile(r"""(["'])(.*?)\1(?:\s+#.*)?""")
_OPENING_QUOTES = tuple("\"'“‘«„")


class Slip(NamedTuple):
    setting: str | None
    """The one that was meant, if that can be told."""
    complaint: str


class Environment:
    def __init__(self, env_file: Path, settings: Collection[str]) -> None:
        self._file, self._settings = env_file, settings
        self._statements = list(read_statements(env_file))
        in_file = [(line.name, line.value.strip()) for line in self._statements if line.name and line.value]
        outside = [(name, _unquoted(value)) for name, value in os.environ.items()]
        self.values = {name: value for name, value in in_file + outside if value}
        """The environment wins over the file, and an empty value counts as unset in both."""

    def slips(self) -> Iterator[Slip]:
        for statement in self._statements:
            if slip := self._slip_in(statement):
                yield Slip(slip.setting, f"{self._file}, line {statement.line}: {slip.complaint}")
        for name, value in os.environ.items():
            # Shell scripts leave their own `host` and `port` about.
            if name not in ("host", "port") and (slip := self._misnamed(name, value)):
                yield Slip(slip.setting, f"In the environment, {slip.complaint}")
        for name in self._settings:
            if self.values.get(name, "").startswith(_OPENING_QUOTES):
                yield Slip(
                    name, f"{name} has a stray quote. Correct it in the environment or in {self._file}."
                )

    def _slip_in(self, statement: Statement) -> Slip | None:
        _, text, name, value = statement
        for later_line in text.split("\n")[1:]:
            if (start := _BEGINS_A_SETTING.match(later_line)) and self._is_meant_for_us(start[1]):
                return Slip(start[1], "a quote is left open, and swallows the settings below. Close it.")
        if name is None or value is None or not _NAME.fullmatch(name):
            return self._unreadable(text)
        is_quoted = text.partition("=")[2].lstrip().startswith(_OPENING_QUOTES)
        if not is_quoted:
            for setting in self._settings:
                # PORT= and HOST= may well be inside another program's value.
                if ("_" in setting or name in self._settings) and re.search(rf"(?<![?&]){setting}=", value):
                    return Slip(setting, f"{setting} needs a line of its own.")
        if name not in self._settings:
            return self._misnamed(name, value)
        if is_quoted and re.search(r"[\x00-\x1f]", value):
            return Slip(name, f"{name} must be on one line, and in 'single quotes' if it holds a backslash.")
        return None

    def _unreadable(self, text: str) -> Slip | None:
        mentioned = next((name for name in self._settings if re.search(rf"\b{name}\b", text)), None)
        start = _FIT_FOR_OTHERS.match(text)
        if start and not mentioned and not self._is_meant_for_us(start[1]):
            return None
        return Slip(
            mentioned,
            "this cannot be read. Write it as NAME=value with any quotes closed, or begin it with #.",
        )

    def _is_meant_for_us(self, name: str) -> bool:
        return name in self._settings or self._misnamed(name, "") is not None

    def _misnamed(self, name: str, value: str) -> Slip | None:
        if name in self._settings:
            return None
        if near_names.claims_to_be_ours(name, value):
            meant = near_names.closest_setting(name, self._settings)
        else:
            meant = near_names.resembled_setting(name, self._settings)
            # Beside the setting itself, a name that is like it is another program's.
            if meant is None or meant in self.values:
                return None
        shown = name if _NAME.fullmatch(name) else "a name with stray characters"
        letters = "" if name.isascii() else " (not all of it is in Latin letters)"
        advice = (
            f"Write {meant}, or remove it." if meant else "Remove it, or see docs/hosting.md for the names."
        )
        return Slip(meant, f"{shown} is not a setting{letters}. {advice}")


def _unquoted(value: str) -> str:
    """`docker run --env-file` passes on the quotes that a shell or Compose would take off."""
    quoted = _QUOTED.fullmatch(value.strip())
    return (quoted[2] if quoted else value).strip()
