"""What a bot says about itself: command menus and descriptions, by scope and language."""

from dataclasses import dataclass, field
from typing import NamedTuple

from bot.sandbox.chats import Chat
from bot.sandbox.wire import Json


class Scope(NamedTuple):
    type: str = "default"
    chat_id: int | None = None
    user_id: int | None = None


@dataclass(slots=True)
class Profile:
    commands: dict[tuple[Scope, str], list[Json]] = field(default_factory=dict)
    # By field ("description" or "short_description") and language.
    texts: dict[tuple[str, str], str] = field(default_factory=dict)

    def menu(self, chat: Chat, user_id: int, language: str) -> list[Json]:
        """The commands that this person's app lists: the narrowest scope that has any."""
        if chat.type == "private":
            scopes = [Scope("chat", chat.id), Scope("all_private_chats")]
        else:
            scopes = [
                Scope("chat_member", chat.id, user_id),
                Scope("chat_administrators", chat.id),
                Scope("chat", chat.id),
                Scope("all_chat_administrators"),
                Scope("all_group_chats"),
            ]
            if not chat.membership(user_id).admin:
                scopes = [scope for scope in scopes if "administrators" not in scope.type]
        menus = (self.commands.get((scope, code)) for scope in (*scopes, Scope()) for code in (language, ""))
        return next(filter(None, menus), [])

    def description(self, language: str) -> str:
        return self.texts.get(("description", language)) or self.texts.get(("description", ""), "")
