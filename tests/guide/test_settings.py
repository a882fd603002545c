from tests.support.players import next_question, start_match


async def open_group_settings(world, person, group):
    await world.send(person, "/debertz", group)
    await world.press(person, "Settings", group)
    return await world.press(person, "Group settings", group)


async def open_settings_in_play(world, people):
    group = world.group(*people)
    scripts = await start_match(world, people, group)
    await next_question(world, scripts)
    await world.send(people[0], "/debertz", group)
    await world.press(people[0], "Settings", group)
    return group, scripts


async def test_each_personal_setting_is_kept_and_a_double_tap_sets_it_once(world):
    (north,) = world.people(1)
    await world.send(north, "/settings")
    page = await world.until(north.last)

    for label in ("In private", "Low first", "Always declare", "only legal card", "Українська"):
        await world.tap(north, page, label)
        answer = await world.tap(north, page, label)
    await world.advance(1)

    stored = "SELECT language, hand_place, card_order, always_declare, auto_play FROM players"
    assert await world.sql(stored) == [("uk", "private", "low", True, True)]
    assert answer.text == "✓ Збережено"
    assert sum(label.startswith("✅") for label in north.last().labels) == 5

    await world.press(north, "Авто")
    await world.until(lambda: "Your settings" in north.last().text)


async def test_a_hand_in_play_follows_its_owners_settings_and_the_board_does_not(world):
    north, east = people = world.people(2)
    group, scripts = await open_settings_in_play(world, people)

    await world.press(north, "Русский", group)
    await world.until(lambda: "Очки карт" in scripts[0].panel().labels)
    assert "Card values" in scripts[1].panel().labels
    assert east.find("My cards", group)

    north.open_link((await world.press(north, "В личке", group)).url)
    await world.until(lambda: north.find("Очки карт"))


async def test_alerts_in_private_lead_to_the_bots_chat_and_leave_the_hand_in_the_group(world):
    north, _ = people = world.people(2)
    group, scripts = await open_settings_in_play(world, people)

    for label in ("Alerts", "Cards follow the chat"):
        await world.press(north, label, group)
    await world.until(lambda: north.find("⬜ Cards follow the chat", group))
    url = (await world.press(north, "In private", group)).url
    north.open_link(url)
    await world.until(lambda: north.sees() and north.last().from_bot)

    assert url.endswith("?start=alerts")
    stored = "SELECT hand_follows, turn_alert, hand_place FROM players WHERE name = 'North'"
    assert await world.sql(stored) == [(False, "private", "group")]
    assert scripts[0].panel().ephemeral
    assert north.last().text == "I will tell you here whenever it is your turn in a group."


async def test_an_admin_sets_the_groups_language_and_its_next_table(world):
    north, east = world.people(2)
    group = world.group(north, east, admins=[north])

    await open_group_settings(world, north, group)
    for label in ("301", "House rules", "Scoring", "Penalty for no tricks", "Back", "Русский", "Готово"):
        await world.press(north, label, group)
    await world.until(lambda: "Ваши настройки" in north.last(group).text)
    assert east.sees(group) == []

    await world.send(east, "/play", group)
    lobby = await world.until(lambda: east.find("Начать", group))
    assert "до 301" in lobby.text
    assert "❗ Сдача без взяток" in lobby.text


async def test_only_someone_who_is_an_admin_at_that_tap_changes_the_group(world):
    north, east = world.people(2)
    group = world.group(north, east, admins=[north])
    await open_group_settings(world, north, group)
    page = await world.until(lambda: north.find("1001", group))

    refusals = [await open_group_settings(world, east, group)]
    north.leave(group)
    north.join(group)
    await world.send(north, "/debertz", group)
    await world.press(north, "Settings", group)
    own_page = await world.until(lambda: north.find("Always declare", group))
    refusals.append(await world.answer_to(north.forge_tap(own_page, page.button("1001").data)))

    assert {answer.text for answer in refusals} == {"Only the group’s admins can do that."}
    assert await world.sql("SELECT options FROM chats") == [({},)]


async def test_in_private_the_defaults_are_for_matches_against_computers(world):
    (north,) = world.people(1)
    await world.send(north, "/settings")
    for label in ("Matches against computers", "Two", "101"):
        await world.press(north, label)

    await world.send(north, "/play")

    await world.until(lambda: any("Debertz for two, to 101" in message.text for message in north.sees()))


async def test_a_setting_that_is_not_on_offer_changes_nothing(world):
    (north,) = world.people(1)
    await world.send(north, "/settings")
    page = await world.until(north.last)
    before = await world.sql("SELECT * FROM players"), await world.sql("SELECT options, level FROM chats")

    for data in (
        "gp:name:x",
        "gp:language:de",
        "gp:auto_play:2",
        "o:0:target:7",
        "o:0:level:x",
        "o:0:x:y",
        "g:x",
    ):
        assert (await world.answer_to(north.forge_tap(page, data))).text == "That button is out of date."

    assert (
        await world.sql("SELECT * FROM players"),
        await world.sql("SELECT options, level FROM chats"),
    ) == before
