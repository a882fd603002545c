"""The Fluent messages of one language."""

import html
from functools import cache, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import FluentType, fluent_number

LOCALES = Path(__file__).parent.parent / "locales"

Argument = str | int


class Html(str):
    """Text that is already markup. Any other argument to a message is escaped."""

    __slots__ = ()


def escaped(text: str) -> Html:
    return text if isinstance(text, Html) else Html(html.escape(text, quote=False))


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


class Words:
    """An argument named `count` selects a plural. Numbers are printed as they are, ungrouped."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        for path in sorted((LOCALES / language).glob("*.ftl")):
            self._bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))
        self._format = lru_cache(maxsize=2048)(self._format_anew)

    def __call__(self, key: str, /, **arguments: Argument) -> Html:
        """For the text of a message."""
        safe = (
            (name, escaped(value) if isinstance(value, str) else value) for name, value in arguments.items()
        )
        return Html(self._format(key, tuple(safe)))

    def plain(self, key: str, /, **arguments: Argument) -> str:
        """For a button or a tap's answer, which take no markup."""
        return self._format(key, tuple(arguments.items()))

    def _format_anew(self, key: str, arguments: tuple[tuple[str, Argument], ...]) -> str:
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        values = {name: _count(value) if name == "count" else str(value) for name, value in arguments}
        text, errors = self._bundle.format_pattern(pattern, values)
        if errors:
            raise errors[0]
        return str(text)


def _count(value: Argument) -> FluentType:
    return fluent_number(int(value), useGrouping=False)


@cache
def words_in(language: str) -> Words:
    return Words(language)
