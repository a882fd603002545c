"""The bot's own account: how it gets updates, its menus and descriptions, and the chats that it is in."""

import re

from bot.sandbox.api.request import Request
from bot.sandbox.chats import Membership
from bot.sandbox.errors import bad_request, conflict
from bot.sandbox.profile import Scope
from bot.sandbox.webhook import is_loopback
from bot.sandbox.wire import Json, present

_TEXT_LIMITS = {"description": (512, "BOT_DESC_INVALID"), "short_description": (120, "BOT_SHARETEXT_INVALID")}
_GIFTS = ("unlimited_gifts", "limited_gifts", "unique_gifts", "premium_subscription", "gifts_from_channels")
_WIDE_SCOPES = ("default", "all_private_chats", "all_group_chats", "all_chat_administrators")
_CHAT_SCOPES = ("chat", "chat_administrators", "chat_member")
_WEBHOOK_ACTIVE = (
    "can't use getUpdates method while webhook is active; use deleteWebhook to delete the webhook first"
)


def get_me(request: Request) -> Json:
    reads_all = not request.world.behaviour.privacy_mode
    return {
        **request.world.bot,
        "can_join_groups": True,
        "can_read_all_group_messages": reads_all,
        "supports_inline_queries": False,
        "has_main_web_app": request.world.behaviour.has_main_web_app,
    }


async def get_updates(request: Request) -> list[Json]:
    updates, params = request.world.updates, request.params
    if request.world.webhook.url:
        raise conflict(_WEBHOOK_ACTIVE)
    updates.allowed = params.get("allowed_updates", updates.allowed)
    limit = min(max(params.get("limit", 100), 1), 100)
    return await updates.poll(params.get("offset", 0), limit, params.get("timeout", 0))


def set_webhook(request: Request) -> bool:
    world, params = request.world, request.params
    url, secret = params["url"], params.get("secret_token", "")
    if url and not url.startswith("https://") and not (url.startswith("http://") and is_loopback(url)):
        raise bad_request("bad webhook: An HTTPS URL must be provided for webhook")
    if not re.fullmatch(r"[A-Za-z0-9_-]{0,256}", secret):
        raise bad_request("secret token contains unallowed characters")
    delete_webhook(request)
    world.updates.allowed = params.get("allowed_updates", world.updates.allowed)
    if url:
        world.webhook.register(url, secret, min(max(params.get("max_connections", 40), 1), 100))
    return True


def delete_webhook(request: Request) -> bool:
    request.world.webhook.remove()
    if request.params.get("drop_pending_updates"):
        request.world.updates.clear()
    return True


def get_webhook_info(request: Request) -> Json:
    return request.world.webhook.info()


def get_chat(request: Request) -> Json:
    chat = request.chat(writing=False)
    pinned = [request.world.wire(message, nested=True) for message in chat.pinned_messages()]
    return {
        **chat.wire(),
        **present(linked_chat_id=chat.linked_channel, pinned_message=pinned[-1] if pinned else None),
        "accent_color_id": 0,
        "max_reaction_count": 11,
        "accepted_gift_types": dict.fromkeys(_GIFTS, False),
    }


def get_chat_member(request: Request) -> Json:
    chat = request.chat(writing=False)
    user = request.world.users.get(request.params["user_id"])
    if user is None:
        raise bad_request("member not found")
    if (
        user["id"] in request.world.behaviour.unseen_users
        and not chat.membership(request.world.bot["id"]).admin
    ):
        raise bad_request("user not found")
    return chat.membership(user["id"]).wire(user)


def get_chat_member_count(request: Request) -> int:
    return sum(member.inside for member in request.chat(writing=False).members.values())


def get_chat_administrators(request: Request) -> list[Json]:
    chat, users = request.chat(writing=False), request.world.users
    if chat.type == "private":
        raise bad_request("there are no administrators in the private chat")
    return [member.wire(users[user_id]) for user_id, member in chat.members.items() if member.admin]


def leave_chat(request: Request) -> bool:
    world, chat = request.world, request.chat(writing=False)
    if chat.type == "private":
        raise bad_request("chat member status can't be changed in private chats")
    world.set_membership(chat, world.bot, Membership("left"), by=world.bot)
    return True


def set_my_commands(request: Request) -> bool:
    """Also serves deleteMyCommands, which is the same call without commands."""
    commands = request.params.get("commands", [])
    if len(commands) > 100:
        raise bad_request("BOT_COMMANDS_TOO_MUCH")
    for command in commands:
        if not re.fullmatch(r"[a-z0-9_]{1,32}", command["command"]):
            raise bad_request("BOT_COMMAND_INVALID")
        if not 1 <= len(command["description"].strip()) <= 256:
            raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
    # Telegram gives a false flag back as no flag at all.
    stored = [{name: value for name, value in command.items() if value} for command in commands]
    request.world.profile.commands[_scope(request), _language(request)] = stored
    return True


def get_my_commands(request: Request) -> list[Json]:
    return request.world.profile.commands.get((_scope(request), _language(request)), [])


def set_my_text(field: str, request: Request) -> bool:
    text, (limit, refusal) = request.params.get(field, ""), _TEXT_LIMITS[field]
    if len(text) > limit:
        raise bad_request(refusal)
    request.world.profile.texts[field, _language(request)] = text
    return True


def get_my_text(field: str, request: Request) -> Json:
    return {field: request.world.profile.texts.get((field, _language(request)), "")}


def _scope(request: Request) -> Scope:
    scope = Scope(**request.params.get("scope", {}))
    if scope.type not in _WIDE_SCOPES + _CHAT_SCOPES:
        raise bad_request("can't parse BotCommandScope: Unsupported type specified")
    if scope.type in _CHAT_SCOPES and scope.chat_id not in request.world.chats:
        raise bad_request("chat not found")
    return scope


def _language(request: Request) -> str:
    code: str = request.params.get("language_code", "")
    if not re.fullmatch(r"([a-z]{2})?", code):
        raise bad_request("invalid language code specified")
    return code
