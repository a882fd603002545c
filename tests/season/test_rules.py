from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.rules import Mode
from bot.screens import zones
from bot.screens.guide import zone_pages
from bot.screens.guide.buttons import ChooseZone, ZoneList, ZonesOf
from bot.screens.history import honours, top
from bot.screens.words import words_in
from bot.services.season.titles import honours_of, main_scope
from bot.storage.history.leaders import Leaders
from bot.storage.zones import zone_named
from bot.views.history import Company, Scope, Score, TopView
from bot.views.people import LANGUAGES, Player
from bot.views.season import ROLL_SIZE, Calendar, Honours, RollView, Season, TopChoice
from tests.screens.support import check_limits

PEOPLE, COMPUTERS = Company.PEOPLE, Company.COMPUTERS
at = datetime.fromisoformat


@pytest.mark.parametrize(
    ("zone", "month", "end"),
    [
        ("Europe/Kyiv", 2027_10, "2027-10-31T22:00Z"),  # The clocks went back that very day,
        ("Europe/Kyiv", 2030_03, "2030-03-31T21:00Z"),  # and forward on this one.
        ("Europe/Kyiv", 2027_12, "2027-12-31T22:00Z"),
        ("America/Asuncion", 2023_09, "2023-10-01T04:00Z"),  # There was no midnight,
        ("America/Havana", 2020_10, "2020-11-01T04:00Z"),  # and here there were two.
        ("Etc/GMT-14", 2028_02, "2028-02-29T10:00Z"),
    ],
)
def test_a_month_ends_at_the_first_moment_of_the_next(zone, month, end):
    calendar = Calendar(ZoneInfo(zone))
    assert calendar.end_of(month) == at(end)
    assert calendar.month_at(at(end) - timedelta(microseconds=1)) == month < calendar.month_at(at(end))


def test_an_honoured_month_keeps_its_end_in_a_zone_to_the_east_or_the_west():
    end = at("2027-03-31T21:00Z")
    for zone in ("Asia/Almaty", "America/New_York"):
        calendar = Calendar(ZoneInfo(zone), 2027_03, end)
        assert [calendar.month_at(end - timedelta(seconds=1)), calendar.month_at(end)] == [2027_03, 2027_04]


def table(company, mode, results, placed, won=4, pairs=False):
    line = Score((Player(results, None, "North"),) * (1 + pairs), won, 5 - won)
    return Leaders(2027_03, Scope(company, mode), pairs, results, placed, (line,))


@pytest.mark.parametrize(
    ("tables", "deciding"),
    [
        ([table(PEOPLE, Mode.PAIRS, 20, 4), table(PEOPLE, Mode.TWO, 22, 2)], 1),
        ([table(PEOPLE, Mode.FOUR, 20, 4), table(PEOPLE, Mode.PAIRS, 20, 4)], 1),
        ([table(PEOPLE, Mode.PAIRS, 40, 0), table(PEOPLE, Mode.TWO, 10, 2)], 1),
        ([table(COMPUTERS, Mode.PAIRS, 90, 3), table(PEOPLE, Mode.TWO, 10, 1)], 1),
        ([table(PEOPLE, Mode.PAIRS, 16, 0), table(COMPUTERS, Mode.PAIRS, 10, 2)], 1),
        ([table(COMPUTERS, Mode.PAIRS, 90, 1)], None),
        ([table(PEOPLE, Mode.PAIRS, 16, 0)], None),
        ([table(PEOPLE, Mode.TWO, 10, 1, won=0)], None),
    ],
)
def test_which_table_decides_a_month(tables, deciding):
    won = honours_of(tables)
    if deciding is None:
        assert won is None
    else:
        assert (won.scope, won.champions) == (main_scope(tables), tables[deciding].lines)
        assert won.scope == tables[deciding].scope


def test_the_best_pair_kept_the_champions_company_and_played_enough_together():
    champion, apart = table(PEOPLE, Mode.TWO, 30, 2), table(COMPUTERS, Mode.PAIRS, 9, 1, pairs=True)
    seldom, often = (table(PEOPLE, Mode.PAIRS, 10, placed, pairs=True) for placed in (0, 2))
    assert honours_of([champion, apart, seldom]).best_pairs == ()
    assert honours_of([champion, apart, often]).best_pairs == often.lines
    assert main_scope([champion, apart, seldom], pairs=True) == seldom.scope


def test_every_zone_is_reached_by_taps_and_an_offset_means_what_it_says():
    words, reached, now = words_in("en"), {}, at("2027-07-01T00:00Z")
    screens = [zone_pages.zone_list(words, which, "UTC") for which in ZoneList]
    waiting, seen = [button for screen in screens for row in screen.keyboard for button in row], set()
    for button in waiting:
        if choice := ChooseZone.unpack(button.data):
            reached[button.text] = choice.zone
        elif (page := ZonesOf.unpack(button.data)) and page.region and page not in seen:
            seen.add(page)
            check_limits(screen := zone_pages.cities(words, page.region, page.page, ""))
            waiting += [button for row in screen.keyboard for button in row]

    assert len(reached) > 400 and all(map(zones.is_on_offer, reached.values()))
    assert all(zone_pages.confirmation(words, zone, now) for zone in reached.values())
    hours = [now.astimezone(ZoneInfo(reached[label])).hour for label in ("UTC+14", "UTC+3", "UTC−5")]
    assert hours == [14, 3, 19]
    assert zones.zone_with_offset(words, reached["Kathmandu"], now) == "Kathmandu, UTC+5:45"
    assert zone_named("Europe/Atlantis").key == "UTC"


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_screens_keep_within_the_limits_and_a_name_stays_text(language):
    words = words_in(language)
    people = [Player(key, None, "<b>𝐍𝐍𝐍𝐍𝐍𝐍𝐍𝐍𝐍𝐍𝐍") for key in range(8)]
    pairs = tuple(Score((one, other), 100, 100) for one, other in zip(people[:4], people[4:], strict=True))
    scope = Scope(COMPUTERS, Mode.PAIRS)
    won = Honours(2027_09, scope, tuple(Score((one,), 100, 100) for one in people), pairs)
    season = Season(TopChoice(2027_11, scope, True, 999), 2027_11, "UTC", (), 2027_09, reigning=won)
    for screen in (
        honours.announcement(words, won),
        honours.roll(words, RollView((won,) * ROLL_SIZE, 1, True)),
        top.top_page(words, TopView(scope._replace(recent=True), True, 999, (), False), season),
        top.top_page(words, TopView(scope, True, 0, pairs, True)),
    ):
        check_limits(screen)
        assert "&lt;b&gt;𝐍" in screen.text and "<b>𝐍" not in screen.text
