"""The doctor's findings, printed as they come."""

from collections.abc import Callable

from bot.config import Settings


class Report:
    def __init__(self, echo: Callable[[str], object], settings: Settings) -> None:
        self.healthy = True
        self._echo = echo
        self._token = settings.bot_token

    def ok(self, subject: str, finding: str) -> None:
        self.say(f"ok    {subject}: {finding}")

    def note(self, subject: str, finding: str) -> None:
        """Worth knowing, though the bot works."""
        self.say(f"note  {subject}: {finding}")

    def fault(self, subject: str, finding: str) -> None:
        self.healthy = False
        self.say(f"FIX   {subject}: {finding}")

    def say(self, line: str) -> None:
        # A network error may quote its address, and the token is part of that.
        self._echo(line.replace(self._token.get_secret_value(), "[hidden]") if self._token else line)
