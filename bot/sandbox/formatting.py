"""Telegram's HTML, parsed into text and entities as strictly as Telegram parses it."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from bot.sandbox.errors import ApiError, bad_request
from bot.sandbox.wire import Json, present, utf16_length

_PLAIN_TAGS = {
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underline",
    "ins": "underline",
    "s": "strikethrough",
    "strike": "strikethrough",
    "del": "strikethrough",
    "tg-spoiler": "spoiler",
    "code": "code",
    "pre": "pre",
}
_TAGS = {*_PLAIN_TAGS, "a", "span", "blockquote", "tg-time", "tg-emoji"}
_NAMED_CHARACTERS = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}

_ATTRIBUTE = re.compile(r"""\s+([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([\w.-]+)))?""")
_TAG_NAME = re.compile(r"<(/?)([^\s>]*)")
_TAG_REST = re.compile(rf"(?:{_ATTRIBUTE.pattern})*\s*>")
_CHARACTER = re.compile(r"&(?:(lt|gt|amp|quot)(?![a-zA-Z])|#(\d{1,7})|#x([0-9a-fA-F]{1,6}));?")
_TIME_FORMAT = re.compile(r"r|w?[dD]?[tT]?")
_MENTION = re.compile(r"tg://user\?id=(\d+)")
COMMAND = re.compile(r"(?<![\w/<>])/([A-Za-z0-9_]{1,64})(?:@([A-Za-z0-9_]{3,32}))?(?![\w/<>])")


class _OpenTag(NamedTuple):
    name: str
    offset: int
    entity: Json | None


def parse_html(source: str, users: Mapping[int, Json]) -> tuple[str, list[Json]]:
    text, position, offset = "", 0, 0
    entities: list[Json] = []
    opened: list[_OpenTag] = []
    while tag := _TAG_NAME.search(source, position):
        piece = _unescape(source[position : tag.start()])
        text += piece
        offset += utf16_length(piece)
        closing, name = tag[1], tag[2].lower()
        where = f"at byte offset {len(source[: tag.start()].encode())}"
        if not closing and name not in _TAGS:
            raise _unparsable(f'Unsupported start tag "{name}" {where}')
        rest = _TAG_REST.match(source, tag.end())
        if rest is None:
            raise _unparsable(f"Unclosed {'end' if closing else 'start'} tag {where}")
        position = rest.end()
        if not closing:
            attributes = {a[0]: _unescape("".join(a[1:])) for a in _ATTRIBUTE.findall(rest[0])}
            opened.append(_OpenTag(name, offset, _entity(name, attributes, users, where)))
            continue
        if not opened:
            raise _unparsable(f"Unexpected end tag {where}")
        start = opened.pop()
        if name not in ("", start.name):
            raise _unparsable(f'Unmatched end tag {where}, expected "</{start.name}>", found "</{name}>"')
        inside_code = any(outer.name in ("pre", "code") for outer in opened)
        if start.entity and not inside_code:
            entities.append({**start.entity, "offset": start.offset, "length": offset - start.offset})
    if opened:
        raise _unparsable(f'Can\'t find end tag corresponding to start tag "{opened[-1].name}"')
    return text + _unescape(source[position:]), entities[::-1]


def finish(text: str, entities: list[Json]) -> tuple[str, tuple[Json, ...]]:
    """Trim the text and mark its commands, as Telegram does to every message."""
    cut = utf16_length(text) - utf16_length(text.lstrip(" \n"))
    text = text.strip(" \n")
    length = utf16_length(text)
    kept = []
    for entity in entities:
        start = max(entity["offset"] - cut, 0)
        end = min(entity["offset"] + entity["length"] - cut, length)
        if start < end:
            kept.append({**entity, "offset": start, "length": end - start})
    literal = [e for e in kept if e["type"] in ("code", "pre", "text_link", "text_mention")]
    for command in COMMAND.finditer(text):
        start = utf16_length(text[: command.start()])
        if not any(0 <= start - entity["offset"] < entity["length"] for entity in literal):
            kept.append({"type": "bot_command", "offset": start, "length": len(command[0])})
    return text, tuple(sorted(kept, key=lambda entity: (entity["offset"], -entity["length"])))


def _entity(tag: str, attributes: dict[str, str], users: Mapping[int, Json], where: str) -> Json | None:
    match tag:
        case "a":
            url = attributes.get("href", "")
            if mention := _MENTION.fullmatch(url):
                user = users.get(int(mention[1]))
                return {"type": "text_mention", "user": user} if user else None
            return {"type": "text_link", "url": url} if re.match(r"(https?|tg)://", url) else None
        case "span":
            if attributes.get("class") != "tg-spoiler":
                raise _unparsable(f'Tag "span" must have class "tg-spoiler" {where}')
            return {"type": "spoiler"}
        case "blockquote":
            return {"type": "expandable_blockquote" if "expandable" in attributes else "blockquote"}
        case "tg-emoji":
            if not attributes.get("emoji-id", "").isdecimal():
                raise _unparsable("Invalid custom emoji identifier specified")
            return {"type": "custom_emoji", "custom_emoji_id": attributes["emoji-id"]}
        case "tg-time":
            unix, style = attributes.get("unix", ""), attributes.get("format", "")
            if not unix.isdecimal() or not _TIME_FORMAT.fullmatch(style):
                raise _unparsable(f"Invalid date or date format {where}")
            return present(type="date_time", unix_time=int(unix), date_time_format=style or None)
    return {"type": _PLAIN_TAGS[tag]}


def _unescape(text: str) -> str:
    def character(found: re.Match[str]) -> str:
        if found[1]:
            return _NAMED_CHARACTERS[found[1]]
        code = int(found[2]) if found[2] else int(found[3], 16)
        if 0xD800 <= code <= 0xDFFF:
            raise _unparsable("Text contains invalid Unicode characters after decoding HTML entities")
        return chr(code) if 0 < code <= 0x10FFFF else found[0]

    return _CHARACTER.sub(character, text)


def _unparsable(reason: str) -> ApiError:
    return bad_request(f"can't parse entities: {reason}")
