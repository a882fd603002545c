"""A score pad's one message, which everyone in its chat sees and its players write on."""

from bot.screens.pad import form, setup, sheet
from bot.screens.screen import Screen
from bot.screens.words import Words
from bot.views.pad import Pad


def pad_screen(words: Words, pad: Pad) -> Screen:
    if pad.page.is_before_start:
        return setup.setup_page(words, pad)
    return form.form(words, pad, pad.draft) if pad.draft else sheet.sheet_page(words, pad)
