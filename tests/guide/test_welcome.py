from urllib.parse import parse_qs, urlsplit

from tests.support.players import Script, next_question


def from_bot(group):
    return [message for message in group.messages if message.from_bot]


async def test_a_group_that_adds_the_bot_gets_two_lines_and_a_button_that_opens_a_table(world):
    (north,) = world.people(1, "uk")
    group = world.group(north, bot="left")

    group.add_bot(by=north)
    greeting = await world.until(lambda: north.last(group))
    group.promote_bot()
    group.mute_bot()
    group.unmute_bot()
    await world.advance(1)

    assert len(greeting.text.splitlines()) == 2
    assert from_bot(group) == [greeting]
    await world.tap(north, greeting, "Відкрити стіл")
    await world.until(lambda: north.find("Почати", group))


async def test_the_link_that_adds_the_bot_brings_one_greeting_and_works_again_later(world):
    (north,) = world.people(1)
    group = world.group(north, bot="left")
    north.start()
    link = (await world.until(north.last)).button("Add to a group").url
    (payload,) = parse_qs(urlsplit(link).query)["startgroup"]

    group.add_bot(by=north)
    await world.advance(2)
    await world.send(north, f"/start@debertz_bot {payload}", group)
    await world.advance(120)
    assert len(from_bot(group)) == 1

    await world.send(north, f"/start@debertz_bot {payload}", group)
    await world.advance(2)
    assert len(from_bot(group)) == 2


async def test_a_private_bot_greets_only_its_own_groups(world):
    (north,) = world.people(1)
    own, other = world.group(north, bot="left"), world.group(north, bot="left")
    await world.stop()
    await world.start(allowed_chats=frozenset({own.id}))

    own.add_bot(by=north)
    other.add_bot(by=north)
    await world.advance(2)

    assert (len(from_bot(own)), from_bot(other)) == (1, [])


async def test_each_offer_of_start_leads_somewhere(world):
    (north,) = world.people(1)
    north.start("a-payload-of-nobody")
    await world.press(north, "Rules")
    await world.press(north, "Menu")
    await world.press(north, "Help")
    await world.until(lambda: "/play — play against computers" in north.last().text)
    await world.press(north, "Menu")
    menu = await world.until(lambda: north.find("History"))
    assert [message for message in north.sees() if message.from_bot] == [menu]

    assert not (await world.tap(north, menu, "History")).text
    await world.until(lambda: north.last().text != menu.text)

    await world.tap(north, menu, "Choose the options first")
    await world.until(lambda: north.find("Options"))
    await world.tap(north, menu, "Play against computers")
    await next_question(world, [Script(north)])


async def test_help_in_a_group_is_for_the_asker_alone_and_names_the_bot_in_each_command(world):
    north, east = world.people(2)
    group = world.group(north, east)

    await world.send(north, "/debertz", group)
    page = await world.until(lambda: north.last(group))

    commands = [line.split()[0] for line in page.text.splitlines() if line.startswith("/")]
    assert "/play@debertz_bot" in commands
    assert all(command.endswith("@debertz_bot") for command in commands)
    for label in ("Rules", "Settings", "Stats"):
        shown = north.last(group).text
        await world.tap(north, page, label)
        await world.until(lambda shown=shown: north.last(group).text != shown, within=2)
    assert east.sees(group) == []


async def test_a_personal_command_that_came_in_the_open_gets_a_button(world):
    north, east = world.people(2)
    group = world.group(north, east)
    await world.send(north, "/play", group)
    for command, heading in (
        ("/help", "How to play"),
        ("/rules", "usual rules"),
        ("/settings", "Your settings"),
    ):
        anonymous = command == "/settings"
        await world.send(north, f"{command}@debertz_bot", group, anonymous=anonymous, ephemeral=False)
        await world.advance(1)
        await world.press(north, "Open", group)
        await world.advance(1)
        assert heading in north.last(group).text
        assert not [message for message in east.sees(group) if heading in message.text]


async def test_chatter_gets_a_pointer_in_private_and_nothing_in_a_group(world):
    (north,) = world.people(1)
    group = world.group(north, bot="administrator")
    for text in ("hello", "/nonsense"):
        await world.send(north, text)
        await world.send(north, text, group)
        await world.advance(1)

    assert [message.labels for message in north.sees() if message.from_bot] == [["‹ Menu", "❓ Help"]] * 2
    assert from_bot(group) == []


async def test_the_rules_are_those_of_the_table_in_play_and_turn_in_place(world):
    (north,) = world.people(1)
    group = world.group(north, admins=[north])
    await world.send(north, "/play 301", group)
    for label in ("Options", "House rules", "Scoring", "Penalty for baits", "Back", "Done", "Start"):
        await world.press(north, label, group)
    await world.send(north, "/settings", group)
    await world.press(north, "Open", group)
    await world.press(north, "Group settings", group)
    await world.tap(north, await world.until(lambda: north.find("1001", group)), "1001")

    await world.send(north, "/debertz", group)
    await world.press(north, "Rules", group)
    first = await world.until(lambda: north.find("This table", group))
    await world.tap(north, first, "Scoring")
    bait = await world.until(lambda: north.find("• Scoring •", group))

    assert "301 points" in first.text
    assert "❗ Every third bait costs 100." in first.text
    assert (bait.key, bait.ephemeral) == (first.key, True)
    assert "70 against 92" in bait.text
