import pytest

from bot.sandbox import Fault
from tests.support.players import play_out, play_until, seat


@pytest.mark.parametrize("bot", ["administrator", "member"])
async def test_a_panel_follows_the_new_board_down_the_chat_and_the_old_one_goes(
    paced_world, begin_match, bot
):
    match = await begin_match(paced_world, bot=bot)
    script, group = match.scripts[0], match.group

    await play_until(
        match.world, match.scripts, lambda: "Deal 2" in group.messages[-1].text and script.question(), think=2
    )
    if bot == "member":
        # The last tap of a deal may be too old by then, so it can take one of this deal.
        await paced_world.answer_to(script.act())
        await paced_world.advance(14)

    *_, sheet, board, panel = (m for m in script.person.sees(group) if not m.service)
    assert ("Deal 1" in sheet.text, "Deal 2" in board.text, panel) == (True, True, script.panel())
    assert sum(message.ephemeral for message in script.person.sees(group)) == 1


async def test_whoever_starts_without_joining_gets_their_cards_below_the_board(paced_world):
    (north,) = paced_world.people(1)
    group = paced_world.group(north)
    await paced_world.send(north, "/play", group)
    await paced_world.advance(10)

    await paced_world.press(north, "Start", group)
    await paced_world.advance(5)

    assert [message.ephemeral for message in north.sees(group)[-2:]] == [False, True]


async def test_a_panel_whose_send_got_no_answer_is_never_left_as_the_newest(world):
    (north,) = world.people(1)
    group = world.group(north)
    scripts = await seat(world, [north], group)

    def lose_the_answer_to_the_next_send(change):
        if change.kind == "sent" and "Deal 1" in change.message.text:
            world.sandbox.inject(Fault("lost_response", method="sendMessage"))

    world.sandbox.on_change(lose_the_answer_to_the_next_send)
    await world.press(north, "Start", group)
    await world.advance(0.5)
    await world.answer_to(scripts[0].act())

    await play_out(world, scripts)
    assert any(call.fault and call.audience == "ephemeral" for call in world.sandbox.calls)
    assert not await world.sql("SELECT 1 FROM moves WHERE author = 'timeout'")
