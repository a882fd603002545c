"""The buttons that open the Mini App. Telegram takes one kind in a private chat, and another in a group."""

from dataclasses import dataclass

from bot.screens.screen import Button, Screen
from bot.screens.words import Words
from bot.views.links import TableLink, replay_key


@dataclass(slots=True)
class AppLinks:
    """A bot with no app has none of these."""

    url: str
    username: str
    has_main_app: bool
    """The switch at @BotFather, which the host may flip while the bot runs."""

    def button(self, label: str, key: str, *, private: bool, style: str | None = None) -> Button:
        if private:
            return Button(label, style=style, web_app=f"{self.url}?table={key}")
        # With no Main Mini App, the link leads to the private chat, which answers with the button above.
        parameter = "startapp" if self.has_main_app else "start"
        return Button(label, style=style, url=f"https://t.me/{self.username}?{parameter}={key}")


def offer(words: Words, links: AppLinks, link: TableLink) -> Screen:
    """For someone whom a group's link has brought to the private chat."""
    if link.replay:
        text, label, key = words("offer-replay"), words.plain("button-open-replay"), replay_key(link.key)
    else:
        text, label, key = words("offer-table"), words.plain("button-open-app"), link.key
    return Screen(text, [[links.button(label, key, private=True, style="primary")]])
