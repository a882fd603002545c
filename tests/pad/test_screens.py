from dataclasses import replace

import pytest

from bot.match.pad import drafting, writing
from bot.rules import Mode, Options
from bot.rules.pad import Fault, Impossible
from bot.screens.pad import parts, sheet
from bot.screens.words import words_in
from bot.views.pad import PadPage, PadPlace, Step
from bot.views.people import LANGUAGES, Player
from tests.pad.paper import Paper
from tests.screens.support import LONGEST_NAMES, check_limits, columns, height

HARSH = {"forced_bid": False, "bait_penalty": True, "no_trick_penalty": True, "debertz_wins": "any"}
TIES = {2: "81:81", 3: "50:50:40", 4: "50:50:40:22"}


def fits_a_phone(screen):
    """Its buttons are in sight together with the question above them."""
    return len(screen.keyboard) <= 9 and all(
        sum(columns(b.text) for b in row) <= 50 for row in screen.keyboard
    )


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("mode", Mode)
def test_every_page_of_a_long_pad_with_long_names_is_within_telegrams_limits(language, mode):
    places = tuple(PadPlace(Player(n + 1, n + 1, LONGEST_NAMES[n])) for n in range(mode.seats))
    paper = Paper(Options.from_json(HARSH | {"mode": mode}), language, places=places)
    paper.by = places[0].member
    for page in PadPage:
        paper.pad = replace(paper.pad, page=page)
        assert fits_a_phone(paper.screen)
        assert page is PadPage.SETUP or height(paper.screen)[0] <= 11

    # A match goes on for as long as points hang.
    for number in range(1, 61):
        for tap in (Step.DECLARER, 0, 0), (Step.TERZES, 0, 1), (Step.TENS, 1, 40), (Step.TERZES, 0, 0):
            paper.take(drafting.Tap(number, *tap))
            assert fits_a_phone(paper.screen)
        paper.type(TIES[mode.sides])
        paper.pad = writing.undo(paper.pad, len(paper.pad.writings), paper.by, paper.now)
        paper.take(drafting.Tap(number, Step.DECLARER))
        paper.type(TIES[mode.sides])
    assert len(paper.pad.deals) == 60 and fits_a_phone(paper.screen)
    paper.pad = replace(paper.pad, page=PadPage.MORE)
    assert fits_a_phone(paper.screen)
    check_limits(sheet.in_history(paper.words, writing.close(paper.pad, paper.by, paper.now), ""))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("fault", Fault)
def test_each_fault_has_words_that_fit_the_answer_to_a_tap(language, fault):
    impossible = Impossible(fault, total=9999, pack=162, least=95, number=100, target=1001)
    assert 0 < len(parts.fault(words_in(language), impossible, Mode.FOUR)) <= 200
