"""The demo's people and their group. Their ids are fixed, since the bot's database outlives a run."""

from bot.sandbox.chats import Membership
from bot.sandbox.people import Person
from bot.sandbox.sandbox import Sandbox

SEATS = ("north", "east", "south", "west")
NAMES = {
    "ru": ("Север", "Восток", "Юг", "Запад"),
    "uk": ("Північ", "Схід", "Південь", "Захід"),
    "en": ("North", "East", "South", "West"),
}
TITLES = {"ru": "Карточный клуб", "uk": "Картярський клуб", "en": "Card club"}

_FIRST_PERSON_ID = 1001
_GROUP_ID = -1000000001000


class Cast:
    def __init__(self, sandbox: Sandbox) -> None:
        # The bot may write to everyone from the start, so that a match of an earlier run goes on.
        self.people = {
            seat: sandbox.person(name, user_id=_FIRST_PERSON_ID + number, started=True)
            for number, (seat, name) in enumerate(zip(SEATS, NAMES["en"], strict=True))
        }
        self.group = sandbox.group(*self.people.values(), title=TITLES["en"], chat_id=_GROUP_ID)
        self._bot_id = sandbox.bot_id
        self._introduced = False
        self.awaits_bot = False
        """It is not known yet whether a match resumes, and a tab of the last run may be back already."""
        self.app_url: str | None = None
        """The Main Mini App's address, as a host gives it to @BotFather."""

    def resume(self, *, bot_is_admin: bool) -> None:
        """The bot is in the group as an earlier run left it, and needs no introduction."""
        self._introduced = True
        self.group.chat.members[self._bot_id] = Membership("administrator" if bot_is_admin else "member")

    def enter(self, seat: str, language: str) -> Person:
        """The person behind a tab, who now speaks that tab's language."""
        person = self.people[seat]
        person.change_profile(first_name=NAMES[language][SEATS.index(seat)], language_code=language)
        # The bot hears that it was added only now, so that it greets in the first visitor's language.
        if not (self._introduced or self.awaits_bot):
            self._introduced = True
            self.group.chat.naming["title"] = TITLES[language]
            self.group.chat.members[self._bot_id] = Membership("left")
            self.group.add_bot(by=person)
        return person
