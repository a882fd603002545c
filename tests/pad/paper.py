"""A pad with no database, written on through its own buttons, and played deals as people would count them."""

from datetime import UTC, datetime, timedelta

from bot.match.pad import drafting
from bot.rules import Options, Outcome, RunKind
from bot.screens.names import SIDE_MARKS
from bot.screens.pad import pad_screen
from bot.screens.pad.buttons import EnterStep
from bot.screens.words import words_in
from bot.views.pad import Pad, PadPage, PadPlace
from tests.match.room import NAMES, player
from tests.screens.support import check_limits, shown


class Paper:
    def __init__(self, options=None, language="en", **fields):
        options = options or Options()
        places = tuple(PadPlace(player(seat)) for seat in range(options.mode.seats))
        given = {"places": places, "opening": (0,) * options.mode.sides, "page": PadPage.SHEET} | fields
        self.pad = Pad(10**17, 1, 0, False, 1, options, **given)
        self.words, self.now, self.by = words_in(language), datetime(2027, 1, 1, tzinfo=UTC), player(0)

    @property
    def screen(self):
        check_limits(screen := pad_screen(self.words, self.pad))
        return screen

    @property
    def text(self):
        return shown(self.screen)

    def button(self, label):
        buttons = [button for row in self.screen.keyboard for button in row]
        found = [b for b in buttons if b.text == label] or [b for b in buttons if label in b.text]
        step = EnterStep.unpack(found[0].data)
        return drafting.Tap(step.number, step.step, step.subject, step.value)

    def tap(self, *labels):
        for label in labels:
            self.take(self.button(label))

    def take(self, tap):
        self.apply(drafting.take_step(self.pad, tap, self.by, self.now))

    def type(self, text):
        self.apply(drafting.type_in(self.pad, None, text, self.by, self.now))

    def apply(self, pad):
        self.pad = drafting.write_if_whole(pad, self.by, self.now)
        self.now += timedelta(seconds=1)

    def enter(self, declarer, text):
        self.tap(NAMES[declarer])
        self.type(text)


def taps_for(deal):
    """The labels to tap, in English. The melds are as announced, even where a house rule then wipes them."""
    result, mode = deal.result, deal.options.mode
    if result.outcome is Outcome.REDEAL:
        return ["All passed"]
    taps = [NAMES[result.declarer]]
    if result.outcome is Outcome.DEBERTZ:
        return [*taps, f"{SIDE_MARKS[result.standing.debertz_side]} Debertz"]
    taps += [f"{SIDE_MARKS[mode.side_of(run.seat)]} {run.kind.capitalize()}" for run in deal.scoring_runs]
    taps += [] if deal.bella is None else [f"{SIDE_MARKS[mode.side_of(deal.bella)]} Bella"]
    for step in range(1, mode.sides + mode.has_stock):
        points = _cards(result, (result.declarer + step) % mode.sides)
        taps += [f"{points // 10 * 10}…", str(points)]
    return taps + answers_about_tricks(deal)


def answers_about_tricks(deal):
    if not (deal.options.melds_need_trick or deal.options.no_trick_penalty):
        return []
    empty = (taken for side, taken in enumerate(deal.result.takings) if not _cards(deal.result, side))
    return ["A trick" if taken.tricks else "No trick" for taken in empty]


def typed_for(deal):
    mode, words = deal.options.mode, {RunKind.TERZ: "терц", RunKind.FIFTY: "полтинник"}

    def of_side(side):
        melds = [words[run.kind] for run in deal.scoring_runs if mode.side_of(run.seat) == side]
        melds += ["20"] if deal.bella in mode.seats_of(side) else []
        return "+".join([str(_cards(deal.result, side)), *melds])

    return " : ".join(map(of_side, range(mode.sides)))


def _cards(result, side):
    return result.takings[side].cards + result.takings[side].last_trick
