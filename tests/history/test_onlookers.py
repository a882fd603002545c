"""A group's members replay its matches, unless a player has said no."""

import re

from bot.match import putting_away
from bot.screens.history.buttons import ExportMatch, MatchChart, OpenDeal, OpenMatch, OpenReview
from bot.services import threads
from bot.views.table import Pause
from tests.history.test_head_to_head import forge
from tests.table.support import prefer, said


async def test_a_member_replays_a_match_until_a_player_says_no_and_that_outlasts_forgetting(club):
    world, group, (north, east, south, west) = club.world, club.group, club.people
    match = (await club.play([north, east], mode="two")).id
    sheet = west.find("All the deals", group)

    page = await club.tap(west, sheet, "All the deals", group=group)
    assert {button.data.split(":")[0] for button in page.buttons} == {"hd", "hc"}
    hands = await club.tap(west, page, "1", group=group)
    seen = [page, hands, *[await club.tap(west, hands, label, group=group) for label in ("3", "Σ")]]
    assert all(m.ephemeral and not south.can_see(m) and not re.search(r"\b[Yy]ou", m.text) for m in seen)
    own = await club.tap(east, sheet, "All the deals", "1", group=group)
    assert own.text == hands.text
    assert (await club.tap(west, hands, "‹ Match", "Chart", group=group)).photo
    for data in (OpenReview(match), ExportMatch(match)):
        assert await forge(club, west, sheet, data) == said("refused-players-only")

    await prefer(world, east, shares_replays=False)
    for data in (OpenMatch(match), OpenDeal(match, 1, 2), MatchChart(match)):
        assert await forge(club, west, sheet, data) == said("refused-not-shared")
    assert await forge(club, north, sheet, OpenDeal(match, 1)) == ""
    await prefer(world, east, shares_replays=True)
    await world.tap(north, await club.ask(north, "/forget"), "Yes")
    assert await forge(club, west, sheet, OpenDeal(match, 1)) == ""
    await prefer(world, east, shares_replays=False)
    await world.tap(east, await club.ask(east, "/forget"), "Yes")
    await prefer(world, east, shares_replays=True)
    assert await forge(club, west, sheet, OpenDeal(match, 1)) == said("refused-not-shared")


async def test_only_a_tap_in_its_own_group_opens_a_match_and_some_never_open(club):
    world, group, (north, east, _, west) = club.world, club.group, club.people
    elsewhere = world.group(*club.people)
    match = (await club.play([north, east], mode="two")).id
    private = (await club.play([north, None], north, mode="two")).id
    sheet, away = west.last(group), [await club.ask(west, "/history", chat) for chat in (None, elsewhere)]
    sent = len(world.sandbox.calls)

    for message in away:
        for data in (OpenMatch(match), OpenDeal(match, 1), MatchChart(match)):
            assert await forge(club, west, message, data) == said("refused-not-a-member")
    for message in (sheet, away[0]):
        assert await forge(club, west, message, OpenDeal(private, 1)) == said("refused-players-only")
    for change, refusal in [
        ("open_to_group = false", "refused-not-shared"),
        (f"open_to_group = true, thread_id = {threads.pack(threads.Kind.DIRECT, 7)}", "refused-players-only"),
    ]:
        await world.sql(f"UPDATE matches SET {change}")
        assert await forge(club, west, sheet, OpenDeal(match, 1)) == said(refusal)

    assert {call.audience for call in world.sandbox.calls[sent:] if call.text} == {"tapper"}


async def test_no_card_is_shown_of_a_match_that_is_put_away_or_to_someone_who_has_left(club):
    world, group, (north, east, _, west) = club.world, club.group, club.people
    match = await club.start([north, east], mode="two", target=301)
    await club.finish(match, deals=1)
    async with club.table(match) as table:
        putting_away.put_away(table, Pause.BREAK, world.clock.now())
    for person in (west, north):
        assert await forge(club, person, west.last(group), OpenDeal(match, 1)) == said("refused-players-only")

    await club.play([north, east], mode="two")
    sheet = west.find("All the deals", group)
    page = await club.tap(west, sheet, "All the deals", group=group)
    west.leave(group)
    await world.advance(1)
    sent = len(world.sandbox.calls)
    for message, label in ((sheet, "All the deals"), (page, "1"), (page, "Chart")):
        await world.answer_to(west.forge_tap(message, message.button(label).data))
        await world.advance(1)

    tries = [call for call in world.sandbox.calls[sent:] if call.method != "answerCallbackQuery"]
    tries = [call for call in tries if call.method != "getUpdates"]
    assert len(tries) == 3 and all("USER_NOT_PARTICIPANT" in call.error for call in tries)
