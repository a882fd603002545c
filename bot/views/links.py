"""What a link to the app names. Anyone can write a link, so a table's key cannot be guessed."""

import re
from typing import NamedTuple

_LINK = re.compile(r"(?P<key>t(?P<match>[0-9]{1,18})_[0-9a-f]{24})(?P<replay>_r)?")


class TableLink(NamedTuple):
    match_id: int
    key: str
    replay: bool = False

    @staticmethod
    def parse(text: str) -> "TableLink | None":
        """Only the table itself can tell whether the key is right."""
        found = _LINK.fullmatch(text)
        return TableLink(int(found["match"]), found["key"], bool(found["replay"])) if found else None


def replay_key(key: str) -> str:
    return f"{key}_r"
