from bot.screens.guide.buttons import ChooseZone, ZoneList, ZonesOf
from bot.screens.table_buttons import NO_MATCH, SetOption, TurnPage
from bot.views.table import SetupPage
from tests.season.support import STALE

COMPANY = (TurnPage(NO_MATCH, SetupPage.COMPANY), SetOption(NO_MATCH, "rotation", "same"))
ZONE = (ZonesOf(), ChooseZone("Europe/Kyiv", sure=True))
STORED = "SELECT rotation, latecomers, time_zone FROM chats ORDER BY id"


async def test_a_person_keeps_their_replays_from_the_group_and_shares_them_again(club):
    page = await club.tap(club.north, await club.ask(club.north, "/settings"), "Replays")
    for shares, text in ((False, "Only those who played"), (True, "members can replay")):
        page = await club.tap(club.north, page, "The group may replay them")
        assert text in page.text and await club.world.sql("SELECT shares_replays FROM players") == [(shares,)]


async def test_only_a_groups_admin_sets_its_company_and_zone_and_only_to_what_is_on_offer(club):
    world, group, north, east = club.world, club.group, club.north, club.east
    group.promote(north)
    page = await club.tap(north, await club.ask(north, "/debertz", group), "Settings", group=group)
    page = await club.tap(north, page, "Group settings", "House rules", "Queue and latecomers", group=group)
    page = await club.tap(north, page, "Losers give up", "Latecomers replace", group=group)
    assert {"✅ Losers give up their seats", "⬜ Latecomers replace computers"} <= set(page.labels)
    stored = await world.sql(STORED)
    assert stored[-1] == ("losers", False, None)

    async def answers(person, message, *buttons):
        texts = set()
        for button in buttons:
            await world.advance(1)
            texts.add((await world.answer_to(person.forge_tap(message, button.pack()))).text)
        return texts

    not_on_offer = (
        TurnPage(NO_MATCH, SetupPage.PARTNERS),
        SetOption(NO_MATCH, "rotation", "winners"),
        ChooseZone("Europe/Atlantis", sure=True),
        ZonesOf(ZoneList.CITIES, "Europe", 9),
    )
    assert await answers(north, page, *not_on_offer) == {STALE}
    assert await answers(north, await club.ask(north, "/settings"), *COMPANY, *ZONE) == {STALE}
    (refusal,) = await answers(east, await club.ask(east, "/debertz", group), *COMPANY, *ZONE)
    assert "admin" in refusal and await world.sql(STORED) == stored
