"""Reading and checking what a message is to hold: its text, keyboard and file."""

import hashlib
import html
import io
import re
from urllib.parse import parse_qs, urlsplit

from PIL import Image

from bot.sandbox.api.request import Request
from bot.sandbox.chats import Chat
from bot.sandbox.errors import Unsupported, bad_request
from bot.sandbox.formatting import finish, parse_html
from bot.sandbox.messages import Button, File, Keyboard
from bot.sandbox.webhook import is_loopback
from bot.sandbox.wire import Json, utf16_length

MAX_TEXT = 4096
MAX_CAPTION = 1024
_MAX_PHOTO_BYTES = 10 * 2**20
_ACTIONS = ("callback_data", "url", "web_app", "copy_text", "disabled")
_PAYLOAD = re.compile(r"[A-Za-z0-9_-]{0,64}")


def read_text(request: Request, limit: int, too_long: str) -> Json:
    fields = _formatted(request, request.params, "text")
    if not fields["text"].strip():
        raise bad_request("message text is empty")
    if utf16_length(fields["text"]) > limit:
        raise bad_request(too_long)
    return fields


def read_caption(request: Request, source: Json) -> Json:
    fields = _formatted(request, source, "caption")
    if utf16_length(fields["text"]) > MAX_CAPTION:
        raise bad_request("message caption is too long")
    return fields


def read_media(request: Request, media: Json) -> Json:
    if media["type"] not in ("photo", "document"):
        raise Unsupported(f"media of type {media['type']}")
    return {"file": read_file(request, media["type"], media["media"]), **read_caption(request, media)}


def read_file(request: Request, kind: str, reference: str) -> File:
    upload = request.uploads.get(reference.removeprefix("attach://"))
    if upload is None:
        known = request.world.files.get(reference)
        if known is None or bool(known.size) != (kind == "photo"):
            raise bad_request("wrong file identifier/HTTP URL specified")
        return known
    if not upload.data:
        raise bad_request("file must be non-empty")
    size = _photo_size(upload.data) if kind == "photo" else None
    digest = hashlib.sha256(f"{kind} {upload.name} ".encode() + upload.data).hexdigest()[:32]
    return request.world.files.setdefault(digest, File(digest, upload.name, upload.data, size))


def read_keyboard(request: Request, chat: Chat) -> Keyboard:
    rows = request.params.get("reply_markup", {}).get("inline_keyboard", [])
    # Telegram drops the excess without a word, which a test would never notice.
    if any(len(row) > 8 for row in rows) or sum(map(len, rows)) > 100:
        raise Unsupported("a keyboard with over 8 buttons in a row or 100 in all")
    return tuple(tuple(_button(button, chat) for button in row) for row in rows if row)


def check_deep_link(url: str) -> None:
    query = parse_qs(urlsplit(url).query)
    for payload in query.get("start", []) + query.get("startgroup", []) + query.get("startapp", []):
        if not _PAYLOAD.fullmatch(payload):
            raise Unsupported(f"the deep-link payload {payload!r}, which apps would drop")


def _formatted(request: Request, source: Json, name: str) -> Json:
    written, mode = source.get(name, ""), source.get("parse_mode", "")
    if mode.lower() not in ("", "html"):
        raise Unsupported(f"parse_mode {mode}")
    text, entities = finish(*parse_html(written, request.world.users)) if mode else finish(written, [])
    return {"text": text, "entities": entities, "html": written if mode else html.escape(written, False)}


def _photo_size(data: bytes) -> tuple[int, int]:
    if len(data) > _MAX_PHOTO_BYTES:
        raise bad_request("file is too big for a photo")
    try:
        with Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP", "GIF")) as image:
            size = image.size
    except (OSError, Image.DecompressionBombError):
        raise bad_request("IMAGE_PROCESS_FAILED") from None
    if sum(size) > 10_000 or max(size) > 20 * min(size):
        raise bad_request("PHOTO_INVALID_DIMENSIONS")
    return size


def _check_web_app(url: str) -> None:
    if not url.startswith("https://") and not (url.startswith("http://") and is_loopback(url)):
        raise bad_request(
            f"inline keyboard button Web App URL '{url}' is invalid: Only HTTPS links are allowed"
        )


def _button(fields: Json, chat: Chat) -> Button:
    actions = [action for action in _ACTIONS if action in fields]
    if not actions:
        raise bad_request(
            "can't parse inline keyboard button: Text buttons are unallowed in the inline keyboard"
        )
    if len(actions) > 1:
        raise Unsupported(f"a button with both {' and '.join(actions)}")
    if not fields["text"].strip():
        raise Unsupported("a button without a label")
    if fields.get("style") not in (None, "primary", "success", "danger"):
        raise bad_request("can't parse inline keyboard button: invalid button style specified")
    if "callback_data" in fields and not 1 <= len(fields["callback_data"].encode()) <= 64:
        raise bad_request("BUTTON_DATA_INVALID")
    if "web_app" in fields and chat.type != "private":
        raise bad_request("BUTTON_TYPE_INVALID")
    if "web_app" in fields:
        _check_web_app(fields["web_app"]["url"])
    if "copy_text" in fields and not 1 <= len(fields["copy_text"]["text"]) <= 256:
        raise bad_request("BUTTON_COPY_TEXT_INVALID")
    if "url" in fields:
        if not re.match(r"(https?://|tg://|t\.me/)[\w.-]\S*$", fields["url"]):
            raise bad_request("BUTTON_URL_INVALID")
        check_deep_link(fields["url"])
    return Button(
        text=fields["text"],
        data=fields.get("callback_data"),
        url=fields.get("url"),
        style=fields.get("style"),
        disabled="disabled" in fields,
        copy_text=fields.get("copy_text", {}).get("text"),
        web_app=fields.get("web_app", {}).get("url"),
    )
