"""The screens of breaks, of matches that are put away, and of questions about stopping."""

from datetime import UTC, datetime

import pytest

from bot.screens import board, panel, pauses, voting
from bot.screens.words import words_in
from bot.views.people import LANGUAGES
from bot.views.table import Pause, PauseView, Vote
from tests.screens.support import at, check_limits, labels, panel_of, random_deal, shown, table_for

UNTIL = datetime(2026, 3, 31, tzinfo=UTC)


def paused(language="en", name="North", pause=Pause.BREAK):
    table = table_for(language, names=(name, "East", "South", "West"))
    deal = list(random_deal(table.setup.options, 1))[-6]
    return at(table, deal)._replace(pause=pause), deal


def screens_that_name(language, name):
    words, (table, _) = words_in(language), paused(language, name)
    first, view = table.seats[0], PauseView(table, UNTIL, by=0, breaks_left=1)

    def as_(pause, **changes):
        return view._replace(table=table._replace(pause=pause), **changes)

    def with_vote(vote):
        return table._replace(seats=(first._replace(vote=vote), *table.seats[1:]))

    return [
        pauses.on_a_break(words, view),
        pauses.going_on(words, table),
        *(pauses.gathering(words, as_(pause)) for pause in Pause if pause.is_gathering),
        pauses.put_away(words, as_(Pause.CALLED, came_back=(0,), owing=(1, 2))),
        pauses.put_away(words, as_(Pause.SILENCE, came_back=(1,), owing=(0,))),
        pauses.put_away(words, as_(Pause.UNREACHABLE, closed_by=0)),
        pauses.with_put_away(words, None, [view] * 50, first.player),
        *(voting.vote_question(words, with_vote(vote), vote) for vote in Vote),
        voting.vote_question(words, with_vote(Vote.STOP), Vote.STOP, losers=[first.player]),
        voting.vote_question(words, with_vote(Vote.CONCEDE), Vote.CONCEDE, reader=1),
        voting.admin_stop(words, table, [first.player], {0, 2}, anonymous=True),
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_they_keep_within_the_limits_and_a_name_stays_text(language):
    for screen in screens_that_name(language, "𝐍" * 64):
        check_limits(screen)
    name = "<b>&amp;</a>"
    for hostile, plain in zip(
        screens_that_name(language, name), screens_that_name(language, "North"), strict=True
    ):
        assert name in shown(hostile)
        assert shown(hostile).replace(name, "North") == shown(plain)


@pytest.mark.parametrize(
    ("came_back", "owing", "rated", "stakes"),
    [
        ((), (), True, "If nobody calls, the match does not count"),
        ((0,), (1, 2, 3), True, "East, South, West, tap Resume before that day"),
        ((0,), (), True, "by then, it does not count"),
        ((0, 1, 2, 3), (), True, "the score decides"),
        ((0, 1, 2, 3), (), False, "by then, it does not count"),
    ],
)
def test_a_match_that_is_put_away_says_what_its_lapse_would_mean(came_back, owing, rated, stakes):
    view = PauseView(paused()[0], UNTIL, came_back=came_back, owing=owing, rated=rated)

    text = shown(pauses.put_away(words_in("en"), view))

    assert stakes in text and "31.03.26" in text


def test_a_pause_moves_no_card_and_offers_the_way_on():
    table, deal = paused(pause=Pause.SILENCE)
    playing, waiting = (
        panel.panel(panel_of(t, deal, deal.waiting[0])) for t in (table._replace(pause=None), table)
    )

    assert len(playing.keyboard) == len(waiting.keyboard)
    assert "👉" in playing.text and "👉" not in waiting.text
    for screen in (waiting, board.public_screen(words_in("en"), table)):
        assert labels(screen)[-2:] == ["▶️ Resume", "📦 Finish later"]
