"""The screens for taking one's data away, and for erasing it."""

from bot.screens.history.buttons import ExportAll, FileKind, ForgetHistory, HistoryPage
from bot.screens.names import tidy_name
from bot.screens.screen import Screen
from bot.screens.words import Words, escaped


def export_menu(words: Words) -> Screen:
    kinds = [[ExportAll(kind).button(words.plain(f"export-button-{kind}"))] for kind in FileKind]
    return Screen(words("export-menu"), [*kinds, [HistoryPage().button(words.plain("stats-button-history"))]])


def file_caption(words: Words, kind: FileKind, matches: int, rest: ExportAll | None = None) -> Screen:
    keyboard = [[rest.button(words.plain("export-button-rest"), "primary")]] if rest else []
    return Screen(words(f"export-caption-{kind}", matches=matches), keyboard)


def forget_question(words: Words, player_id: int = 0, asked_at: int = 0) -> Screen:
    keyboard = [
        [ForgetHistory(False, player_id, asked_at).button(words.plain("forget-button-no"))],
        [ForgetHistory(True, player_id, asked_at).button(words.plain("forget-button-yes"), "danger")],
    ]
    return Screen(words("forget-question"), keyboard)


def spellings(*names: str | None) -> set[str]:
    """Every form in which these names can stand in a message."""
    forms = {form for name in names if name for form in (name, tidy_name(name)) if form}
    return forms | {escaped(form) for form in forms}
