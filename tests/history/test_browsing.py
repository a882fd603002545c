import re

import pytest

from bot.rules import replay
from bot.screens.history.buttons import ExportMatch, MatchChart, OpenDeal, OpenMatch, OpenReview
from bot.views.people import LANGUAGES
from tests.history.played import label_of

LONGEST = "Ж<&>'\"Щ" * 9


def scores_on(page):
    """Among three or four, one's own is marked and stands apart."""
    found = re.findall(r"\. \S+ (?:you (\S+) · (\S+:\S+)|([^:\s]+):([^:\s]+)) ·", page.text.replace("−", "-"))
    return [tuple(map(int, ":".join(filter(None, parts)).split(":"))) for parts in found]


def final_totals(table):
    return table.deal.result.standing.totals


async def test_pages_run_newest_first_and_are_edited_in_place(club):
    north = club.north
    expected = [final_totals(await club.play()) for _ in range(12)][::-1]

    page = first = await club.ask(north, "/history", club.group)
    assert page.text.startswith("Your matches, 1 to 5 of 12") and "with South against East, West" in page.text
    assert [entity["type"] for entity in page.entities].count("date_time") == 5
    for label, start in [("◀", 0), ("▶", 5), ("▶", 10), ("▶", 10), ("◀", 5), ("⏮", 0), ("⏭", 10), ("◀", 5)]:
        page = await club.tap(north, page, label, group=club.group)
        assert scores_on(page) == expected[start : start + 5]
        assert page.key == first.key and page.ephemeral and not club.east.can_see(page)

    assert (await club.tap(north, page, "7", "1", "‹ Match", "‹ Back", group=club.group)).text == page.text


async def test_filters_choose_by_group_result_company_and_mode(club):
    north, elsewhere = club.north, club.world.group(*club.people)
    here = [await club.play() for _ in range(3)]
    away = await club.play(chat=elsewhere)
    alone = await club.play([north, None, None, None], north)
    three = await club.play(club.people[:3], mode="three")
    everything = [*here, away, alone, three]
    chosen = {
        ("This group",): [*here, three],
        ("Won",): [table for table in everything if table.winner == 0],
        ("Lost",): [table for table in everything if table.winner != 0],
        ("With computers",): [alone],
        ("With people", "2 v 2"): [*here, away],
        ("This group", "With computers"): [],
        ("Three",): [three],
    }
    assert chosen["Won",] and chosen["Lost",]
    for labels, tables in chosen.items():
        page = await club.ask(north, "/history", club.group)
        page = await club.tap(north, page, "Filters", *labels, "Show", group=club.group)
        assert scores_on(page) == [final_totals(table) for table in tables[::-1]], labels


async def test_stopped_and_conceded_matches_are_listed_as_such_and_open(club):
    north = club.north
    for ending in ("/stop", "/concede"):
        await club.start([north, None, None, None], north)
        await club.world.send(north, ending)

    page = await club.ask(north, "/history")

    assert re.search(r"Lost · conceded.*Not counted · stopped", page.text, re.DOTALL)
    assert "The deal was not finished." in (await club.tap(north, page, "2", "1")).text


@pytest.mark.parametrize(("mode", "seats"), [("pairs", 4), ("two", 2)])
async def test_a_deal_opens_to_its_hands_and_bids_and_to_each_trick(club, mode, seats):
    await club.play(club.people[:seats], mode=mode)
    (record,) = await club.world.records()
    layout, moves = record.deals[0].layout, record.deals[0].moves
    names = [person.name for person in club.people]

    page = await club.tap(club.east, await club.ask(club.east, "/history"), "1", "1")

    _, hands, bids, *_ = page.text.split("\n\n")
    for line, hand, draw in zip(hands.splitlines()[1::2], layout.hands, layout.draws, strict=True):
        assert [set(part.split()) for part in line.split("+")] == [
            set(map(label_of, c)) for c in (hand, draw)
        ]
    assert bids.splitlines()[1:] == [
        f"{names[move.seat]}: " + ("pass" if move.suit is None else f"take {move.suit.sign}")
        for move in moves
        if move.action in ("pass", "trump")
    ]
    for trick in replay(record).deals[0].tricks:
        page = await club.tap(club.east, page, "▶")
        played = re.findall(r"(\w+): (\w+[♠♥♦♣])", page.text)
        assert played == [(names[play.seat], label_of(play.card)) for play in trick.plays]
        assert f"{names[trick.winner]} takes it" in page.text
    assert "Written" in (await club.tap(club.east, page, "▶")).text


async def test_a_match_opens_only_once_it_has_ended_and_an_old_one_only_to_those_who_played(club):
    world = club.world
    ended = (await club.play([club.north, club.east], mode="two")).id
    live = await club.start()
    await world.settle()
    board, sent = club.north.last(club.group), len(world.sandbox.calls)

    await world.sql("UPDATE matches SET open_to_group = false WHERE id = :id", id=ended)

    for person, match in [(club.west, ended), (club.north, live), (club.north, 10**17)]:
        for data in (
            OpenMatch(match),
            OpenDeal(match, 1),
            OpenReview(match),
            MatchChart(match),
            ExportMatch(match),
        ):
            answer = await world.answer_to(person.forge_tap(board, data.pack()))
            assert "played" in answer.text and answer.url is None

    assert {call.audience for call in world.sandbox.calls[sent:] if call.text} == {"tapper"}


async def test_someone_elses_button_opens_the_tappers_own_history(club):
    await club.play([club.north, club.east], mode="two")
    page = await club.ask(club.north, "/history")
    final = club.west.last(club.group)

    await club.world.answer_to(club.west.forge_tap(final, page.button("Stats").data))

    assert club.west.last(club.group).text.startswith("No matches yet")


async def test_nonsense_in_a_button_gets_an_answer_and_breaks_nothing(club):
    match = (await club.play()).id
    page, huge = await club.ask(club.north, "/history"), 10**18 - 1
    for data in (
        *("h:x", "h:0000.999999.999999999999", "h:0000.1.-5", "hf:9", "hs:99", f"hv::{huge}", "hg:two"),
        *(f"hm:{match}:-1:{'я' * 25}", f"hd:{match}:{huge}:0:", f"hd:{match}:1:-7:", f"ha:csv:{huge}"),
    ):
        answer = await club.world.answer_to(club.north.forge_tap(page, data))
        assert "went wrong" not in (answer.text or ""), data


async def test_a_newcomer_is_told_how_to_start(club):
    for person, command in zip(club.people, ["/history", "/stats", "/export"], strict=False):
        page = await club.ask(person, command)
        assert page.text.startswith("No matches yet. Send /play") and page.button("New table")


async def test_a_plain_command_in_a_group_gets_a_button_and_shows_the_group_nothing(club):
    await club.play()
    for anonymous, command, heading in [
        (False, "/history", "Your matches"),
        (True, "/stats", "Your statistics"),
    ]:
        club.group.promote(club.north)
        await club.world.send(club.north, command, club.group, ephemeral=False, anonymous=anonymous)
        page = await club.tap(club.north, club.east.last(club.group), "Open", group=club.group)
        assert heading in page.text and not any(heading in m.text for m in club.east.sees(club.group))


async def test_a_renamed_player_keeps_their_history_and_namesakes_stay_two(club):
    await club.play()
    club.west.change_profile(first_name="East")

    assert "1 to 1 of 1" in (await club.ask(club.west, "/history")).text
    assert "against East, East (2)" in (await club.ask(club.north, "/history")).text
    assert re.search(r"East — \d:\d\nEast \(2\) — \d:\d", (await club.ask(club.north, "/stats")).text)


async def test_every_screen_of_a_long_match_with_the_longest_names_fits_in_every_language(club):
    for person in club.people:
        person.change_profile(first_name=LONGEST, last_name=LONGEST)
    await club.play()
    table = await club.play(mode="four", target=1001, no_trick_penalty=True, bait_penalty=True)
    assert table.deal_number > 12

    for language in LANGUAGES:
        await club.world.sql("UPDATE players SET language = :language", language=language)
        kinds = await tap_everything(club, club.north)
        assert kinds > {"hf", "hm", "hd 0", "hd 9", "hc", "hs", "hv", "hg", "htm", "hx", "ha", "he"}
        assert kinds > {"hp", "hh"}
    assert not [call for call in club.world.sandbox.calls if call.error and "not modified" not in call.error]


async def tap_everything(club, person):
    """Taps one button of each kind but Review. The sandbox refuses whatever is too large for Telegram."""
    calls, kinds = club.world.sandbox.calls, {"hr"}
    waiting = [await club.ask(person, "/history"), await club.ask(person, "/top", club.group)]
    while waiting:
        page = waiting.pop()
        assert len(page.text) < 1024
        for button in page.buttons:
            prefix, *fields = button.data.split(":")
            if (kind := f"{prefix} {fields[2]}" if prefix == "hd" else prefix) not in kinds:
                kinds.add(kind)
                before = len(calls)
                await club.tap(person, page, button)
                waiting += [call.message for call in calls[before:] if call.ok and call.message]
    return kinds


async def test_the_final_sheet_offers_the_review_to_its_players_alone(club):
    await club.play()
    bystander = club.world.sandbox.person("Fifth", "en")
    bystander.join(club.group)

    await club.world.press(club.north, "All the deals", club.group)
    await club.world.press(bystander, "All the deals", club.group)

    assert club.north.find("Review", club.group).ephemeral
    assert bystander.find("Chart", club.group).ephemeral and not bystander.find("Review", club.group)
