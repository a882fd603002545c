"""Who may ask for what, how late, and whom a request may hold up."""

from bot.sandbox import Fault
from tests.support.players import Script, next_question, start_match
from tests.table.support import said, said_to

LIVE = "SELECT id FROM matches WHERE ended_at IS NULL"


async def test_a_channel_is_no_admin_and_a_forward_is_no_command(world):
    (north,) = world.people(1)
    group = world.group(north, admins=[north], bot="administrator")
    await start_match(world, [north], group)
    await world.advance(1)
    heard, after_commands = [], world.app.dispatcher.sub_routers[1]

    @after_commands.message.outer_middleware()
    async def hear(handler, message, data):
        heard.append(message)
        return await handler(message, data)

    for photo in (False, True):
        north.send("/stop", group, photo=photo, forwarded=True)
        group.publish_post("/stop", photo=photo)
        await world.settle()
        assert not group.messages[-1].from_bot
        group.send_as_channel("/stop", photo=photo)
        await world.settle()
        assert group.messages[-1].text == said("refused-as-channel")
    assert await world.sql(LIVE)
    assert len([message for message in heard if message.forward_origin]) == 4

    group.send_as_channel("/history")
    await world.until(lambda: north.find("Open", group), within=2)
    await world.send(north, "/stop", group, anonymous=True, photo=True)
    await world.press(north, "Stop now", group)
    assert not await world.sql(LIVE)


async def test_a_slow_admin_check_holds_up_no_card_and_keeps_the_order_of_commands(world):
    north, east = people = world.people(2)
    group = world.group(*people, admins=[east])
    script = await next_question(world, await start_match(world, people, group))
    (stopped,) = await world.sql(LIVE)
    await world.send(north, "/stop", group)
    world.sandbox.inject(Fault("slow", "getChatMember"))
    began = world.clock.now()

    east.send("/stop", group)
    north.send("/play", group)
    assert (await world.answer_to(script.act())).time == began

    await world.advance(9)
    (opened,) = await world.sql(LIVE)
    assert opened != stopped


async def test_a_private_bots_slow_gate_holds_up_no_card(world):
    (north,) = world.people(1)
    await world.send(north, "/play")
    await world.stop()
    await world.start(allowed_chats=frozenset({world.group(north).id}))
    script = await next_question(world, [Script(north)])
    world.sandbox.inject(Fault("slow", "getChatMember", rate=1))
    began = world.clock.now()

    north.send("/help")

    assert (await world.answer_to(script.act())).time == began


async def test_after_downtime_commands_count_from_when_they_were_sent(world):
    north, east = people = world.people(2)
    playing, idle = world.group(*people, admins=[north]), world.group(*people)
    await start_match(world, people, playing)
    await world.stop()
    north.send("/play", idle)
    for command in ("/stop", "/leave", "/concede"):
        north.send(command, playing)
    for _ in range(25):
        east.send("/help")
        await world.advance(15 * 60)
    east.send("/hand", playing)
    await world.advance(20)
    mark = len(world.sandbox.calls)

    await world.start()
    await world.advance(1)

    calls = world.sandbox.calls[mark:]
    assert [call for call in calls if call.error or said("answer-flood") in call.text] == []
    assert "/play" in east.last().text
    assert north.last(idle).text == said_to(north, "refused-too-late")
    assert len(await world.sql(LIVE)) == 1
    assert await world.sql("SELECT presence, vote FROM seats") == [("present", None)] * 2
